//! The walk layout: two characters take the same input over one level. One uses `slide`, and the other is naive.

mod account;
mod model;
mod naive;
mod picture;
mod rules;
mod steering;
#[cfg(test)]
mod tests;
mod walker;

pub(super) use model::Walk;
