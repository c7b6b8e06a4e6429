//! A world's state as plain data. The snapshot and the hash both come from it, so they cover the same things.
//!
//! The order of fields, and whether one is null or left out, are part of the hash.

mod cockpit;
mod digest;
mod dispatcher;
mod guide;
mod missile;
mod navigator;
mod object;
mod outdated;
mod world;

pub(crate) use world::{LONGEST_SNAPSHOT, from_text};
#[cfg(feature = "serde")]
pub(crate) use world::{from_value, to_value};
