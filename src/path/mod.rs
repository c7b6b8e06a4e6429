//! How targets move.

mod formula;
