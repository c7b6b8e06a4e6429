//! Pilots, the jobs that they queue, and how they keep from crashing.

pub(crate) mod avoid;
mod boxed;
mod cockpit;
mod custom;
mod engine;
pub(crate) mod gunnery;
pub(crate) mod job;
pub(crate) mod personality;
mod plan;
mod surroundings;
mod view;

pub use self::avoid::Avoidance;
pub(crate) use self::avoid::insight::Foresight;
pub(crate) use self::avoid::{Course, Goal, Manner, Navigator};
pub(crate) use self::cockpit::Cockpit;
pub(crate) use self::cockpit::insight::{Insight, JobLine, JobState};
pub use self::custom::{CustomPilot, Registry};
pub use self::engine::{Controls, Engine, Gun};
pub use self::job::custom::CustomJob;
pub use self::job::{Job, JobKind, Wish};
pub use self::personality::Pilot;
pub(crate) use self::plan::MAX_QUEUE;
pub use self::plan::Plan;
pub use self::surroundings::{Entity, EntityKind, Id, Team};
pub(crate) use self::surroundings::{Ship, Silhouette, Surroundings};
pub use self::view::View;
