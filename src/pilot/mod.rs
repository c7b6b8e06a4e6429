//! Pilots, the jobs that they queue, and how they keep from crashing.

mod engine;
mod surroundings;

pub use self::engine::{Controls, Engine, Gun};
pub(crate) use self::engine::{Pose, TICK};
pub(crate) use self::surroundings::{Course, Ship, Surroundings};
pub use self::surroundings::{Entity, EntityKind, Id, Team};
