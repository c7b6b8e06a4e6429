//! Pilots, the jobs that they queue, and how they keep from crashing.
//!
//! A ship in a [`World`](crate::World) is flown in three layers:
//!
//! 1. Its [`Pilot`] chooses what to do, by editing a [`Plan`]: a queue of jobs.
//! 2. The first [`Job`], with any that run beside it, gives a [`Wish`]: where to go and whether to fire.
//! 3. [`Avoidance`] turns that wish into [`Controls`] that the [`Engine`] can fly without hitting anything.
//!
//! Replace the first layer with a [`CustomPilot`] or the second with a [`CustomJob`], and the rest still works.
//!
//! ```
//! use leadshot::pilot::{Engine, Job, Pilot};
//! use leadshot::{BodySpec, Collider, EventKind, Part, ShipSpec, World};
//!
//! let disc = |radius| Collider::new([Part::sphere([0.0, 0.0], radius)]);
//! let mut world = World::new(1);
//! world.add_body(BodySpec::new([200.0, 0.0], disc(40.0)?))?;
//! let pilot = Pilot::remote([Job::fly([400.0, 0.0])]);
//! world.add_ship(ShipSpec::new([0.0, 0.0], 0.0, disc(10.0)?, Engine::new(60.0, 40.0, 1.0), pilot))?;
//! // It goes round the rock.
//! assert!(matches!(world.advance(20.0)?[0].kind, EventKind::JobDone { .. }));
//! # Ok::<(), leadshot::Error>(())
//! ```

mod aim;
mod armament;
pub(crate) mod battery;
mod boxed;
mod cockpit;
mod custom;
mod facing;
mod gun;
pub(crate) mod gunnery;
pub(crate) mod job;
pub(crate) mod personality;
mod plan;
pub(crate) mod prediction;
mod ship;
mod surroundings;
mod view;

pub(crate) use self::armament::Armament;
pub(crate) use self::cockpit::Cockpit;
pub(crate) use self::cockpit::insight::{Insight, JobLine, JobState};
pub use self::custom::{CustomPilot, Registry};
pub(crate) use self::facing::{Facing, needs_space};
pub use self::gun::{Barrel, Gun, Hardpoint, Targets};
pub(crate) use self::gunnery::{Muzzle, NoShot};
pub use self::job::custom::CustomJob;
pub use self::job::{Job, JobKind, Wish};
pub use self::personality::Pilot;
pub(crate) use self::plan::MAX_QUEUE;
pub use self::plan::Plan;
pub(crate) use self::ship::Ship;
pub(crate) use self::surroundings::{Core, Surroundings};
pub use self::surroundings::{Entity, EntityKind, Team};
pub use self::view::View;
pub use crate::navigation::{Avoidance, Blockage, Controls, Engine, Id};
