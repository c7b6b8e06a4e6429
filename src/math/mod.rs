//! Numbers and vectors that every other part builds on.

pub(crate) mod angle;
pub(crate) mod capsule;
pub(crate) mod check;
pub(crate) mod interval;
mod limit;
pub(crate) mod nearest;
mod pose;
pub(crate) mod random;
pub(crate) mod roots;
pub(crate) mod text;
mod vector;

pub(crate) use limit::{Limit, greater, lesser};
pub(crate) use pose::{Pose, TICK, TICKS_A_SECOND};
pub use vector::Vector;
