//! The fixed-tick simulation, where aiming, sweeps, missiles and pilots meet.

mod commands;
mod contacts;
pub(crate) mod edge;
mod event;
pub(crate) mod hull;
mod lookout;
pub(crate) mod object;
mod spec;
mod state;
mod stride;
mod tick;
pub(crate) mod track;
mod tree;

pub use self::event::{Event, EventKind};
pub use self::spec::{BodySpec, MissileSpec, Placement, ShipSpec};
pub use self::state::World;
pub(crate) use self::state::{MOST_WITH_BULLETS, MOST_WRECKS};
