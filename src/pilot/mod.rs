//! Pilots, the jobs that they queue, and how they keep from crashing.

mod avoid;
mod engine;
mod surroundings;

pub use self::avoid::Avoidance;
#[cfg(feature = "playground")]
pub(crate) use self::avoid::Foresight;
pub(crate) use self::avoid::{Course, Goal, Manner, Navigator, pursue};
pub use self::engine::{Controls, Engine, Gun};
pub(crate) use self::engine::{Pose, TICK};
pub(crate) use self::surroundings::{Ship, Surroundings};
pub use self::surroundings::{Entity, EntityKind, Id, Team};
