//! Numbers and vectors that every other part builds on.

pub(crate) mod check;
pub(crate) mod interval;
pub(crate) mod nearest;
mod vector;

pub use vector::Vector;
