//! Lead aiming.
