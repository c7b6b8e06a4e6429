//! Numbers and vectors that every other part builds on.

#[cfg(feature = "playground")]
pub(crate) mod angle;
pub(crate) mod check;
pub(crate) mod interval;
pub(crate) mod nearest;
pub(crate) mod roots;
mod vector;

pub use vector::Vector;
