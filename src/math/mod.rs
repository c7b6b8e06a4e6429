//! Numbers and vectors that every other part builds on.

pub(crate) mod check;
mod vector;

pub use vector::Vector;
