//! Numbers and vectors that every other part builds on.

pub(crate) mod check;
pub(crate) mod interval;
pub(crate) mod nearest;
pub(crate) mod roots;
mod vector;

pub use vector::Vector;
