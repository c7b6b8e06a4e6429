//! The fixed-tick simulation, where aiming, sweeps, missiles and pilots meet.
//!
//! Add a [`BodySpec`], a [`ShipSpec`] or a [`MissileSpec`] to a [`World`], and get an [`Id`](crate::Id) back.
//! Each frame, [`World::advance`] runs the ticks that are due and returns their [`Event`]s, and
//! [`World::entities`] lists what to draw. If your game has its own physics, mirror it with [`World::set`].
//!
//! In each tick the pilots decide in the order of their ids, guns fire, everything moves, and contacts happen in
//! the order of time. A world is deterministic, so lockstep peers can compare [`World::hash`], and a
//! [`World::snapshot`] goes on exactly as the original does.
//!
//! ```
//! use leadshot::world::{BodySpec, World};
//! use leadshot::{Collider, Part};
//!
//! let mut world = World::new(1);
//! let ball = Collider::new([Part::sphere([0.0, 0.0], 5.0)])?;
//! let rock = world.add_body(BodySpec::new([0.0, 0.0], ball).with_velocity([60.0, 0.0]))?;
//! let mut copy = World::restore(&world.snapshot())?;
//! world.advance(1.0)?;
//! copy.step(60)?;
//! assert_eq!((world.get(rock)?.position.x, world.hash()), (60.0, copy.hash()));
//! # Ok::<(), leadshot::Error>(())
//! ```

mod clearing;
mod commands;
mod contacts;
mod cores;
pub(crate) mod edge;
mod event;
mod firing;
pub(crate) mod hull;
mod lookout;
pub(crate) mod object;
mod orders;
mod placing;
mod solid;
pub(crate) mod spec;
mod state;
mod stride;
mod thinking;
mod tick;
pub(crate) mod track;

pub(crate) use self::edge::inside;
pub use self::event::{Event, EventKind};
pub use self::spec::{BodySpec, MissileSpec, Placement, ShipSpec};
pub use self::state::World;
pub(crate) use self::state::{MOST_ENTITIES, MOST_WITH_BULLETS, MOST_WRECKS};
