//! The exports of the npm package, one file a part. Each has a namesake in `js/`.
//!
//! An entry's wasm is built with only its own parts, and so links only what they reach.

#[macro_use]
mod answer;

#[cfg(feature = "_js-aim")]
pub(super) mod aim;
#[cfg(feature = "_js-aim")]
pub(super) mod batch;
#[cfg(feature = "_js-collide")]
pub(super) mod collide;
mod host;
mod instances;
#[cfg(feature = "_js-missile")]
pub(super) mod missile;
#[cfg(feature = "_js-aim")]
pub(super) mod path;
#[cfg(feature = "_js-aim")]
pub(super) mod tracker;
#[cfg(feature = "js")]
pub(super) mod world;
