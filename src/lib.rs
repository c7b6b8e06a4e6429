//! The maths of hitting and not hitting things in video games.
//!
//! Leadshot is what a game calls to lead a target, steer a missile or find a collision that a fixed step
//! would miss. It is not an engine, and each part works alone. Every item is also exported here at the root.
//!
//! | Module | What it answers | Start at |
//! |---|---|---|
//! | [`path`] | Where will the target be? | [`Path`] |
//! | [`aiming`] | Which way do I fire, and when does it hit? | [`aim()`] |
//! | [`collide`] | When and where do two moving bodies first touch, and where does a character end up? | [`sweep`], [`slide`] |
//! | [`missile`] | How does a homing missile fly? | [`Missile`] |
//! | [`pilot`] | How does a ship attack, flee or travel without crashing? | [`Pilot`] |
//! | [`world`] | What happens when all of these run together? | [`World`] |
//!
//! # Examples
//!
//! Lead a moving target, and check a fast bullet against a thin wall:
//!
//! ```
//! use leadshot::{Body, Collider, Part, Path, Query, Shooter, Shot, Sweep, aim, sweep};
//!
//! let target = Path::linear([400.0, 0.0], [0.0, 60.0])?;
//! let answer = aim(&Query::new(Shooter::at([0.0, 0.0]), &target, Shot::new(100.0)))?;
//! assert!(answer.hit && answer.time == 5.0);
//!
//! let bullet = Collider::new([Part::sphere([0.0, 0.0], 0.1)])?;
//! let wall = Collider::new([Part::triangle([0.0, -500.0], [0.0, 500.0], [0.01, 0.0])])?;
//! let fired = Body::new(&bullet, [0.0, 0.0]).with_velocity(answer.direction * 100.0);
//! let contact = sweep(&Sweep::new(fired, Body::new(&wall, [200.0, 0.0]), answer.time))?;
//! assert!(contact.is_some_and(|contact| contact.time < 2.5));
//! # Ok::<(), leadshot::Error>(())
//! ```
//!
//! Give a ship to a pilot, send a missile after it, and let a world run both:
//!
//! ```
//! use leadshot::{Collider, Engine, EventKind, Launch, Part, Pilot, ShipSpec, World};
//!
//! let mut world = World::new(1);
//! let hull = Collider::new([Part::sphere([0.0, 0.0], 10.0)])?;
//! let (engine, pilot) = (Engine::new(60.0, 40.0, 1.0), Pilot::coward());
//! let ship = world.add_ship(ShipSpec::new([500.0, 0.0], 0.0, hull, engine, pilot))?;
//! world.add_missile(Launch::new([0.0, 0.0], 1.0), ship)?;
//! let events = world.advance(5.0)?;
//! assert!(events.iter().any(|event| event.kind == EventKind::Destroyed { id: ship }));
//! # Ok::<(), leadshot::Error>(())
//! ```
//!
//! # Conventions
//!
//! - **Units.** Times are seconds, and angles are radians from +x toward +y. Lengths are in any one unit.
//! - **Vectors.** Calls take `impl Into<`[`Vector`]`>`, so arrays of two or three `f32` or `f64` will do.
//!   Everything works in 2D and 3D. A world from [`World::new`] is a plane, in which `z` must be 0, and one
//!   from [`World::new_3d`] is space.
//! - **Settings** start from `new` or `default`, and have a `with_` method for each optional field.
//! - **Errors.** Bad input gives an [`Error`] with an [`ErrorKind`] and the field's name, not a panic. A miss
//!   is an answer, not an error.
//! - **Determinism.** Within one version, the same input gives the same bits natively and in WebAssembly.
//!
//! # Features
//!
//! None is on by default.
//!
//! - `serde`: `Serialize` and `Deserialize` for settings, results and worlds, spelt as in the JavaScript API.
//! - `mint`: conversions for mint's vectors, points and quaternions.
//! - `glam-0-30`, `glam-0-32`, `glam-0-33`, `glam-0-34`: the same for that version of glam.

// Much is there only for the downloads and the figures, so only a build of everything can tell what is unused.
#![cfg_attr(not(feature = "_describe"), allow(dead_code, unused_imports, unused_macros))]

#[macro_use]
mod wire;

// Not `aim`, or `use leadshot::aim` would clash with a game's own module of that name.
pub mod aiming;
mod builders;
pub mod collide;
#[cfg_attr(all(target_arch = "wasm32", feature = "_web"), path = "web/decimal.rs")]
mod decimal;
mod error;
mod interop;
mod math;
pub mod missile;
mod navigation;
pub mod path;
pub mod pilot;
#[cfg(feature = "_figure")]
mod scene;
#[cfg(feature = "_web")]
mod web;
pub mod world;

pub use aiming::{
    Aim, BatchAims, BatchQuery, Hits, Integrator, Lob, LobQuery, LobShape, Method, MissReason, Motion, Mount,
    Query, Shooter, Shot, ShotArc, Tracker, Turret, aim, aim_all, aim_along, aim_batch, lob, trajectory,
};
pub use collide::{
    Body, Collider, Contact, Part, Rotation, Slid, Slide, Sweep, slide, sweep, sweep_all, sweep_stepped,
};
pub use error::{Error, ErrorKind, Result};
pub use math::Vector;
pub use missile::{
    Afterburner, Airframe, Guidance, InterceptLaw, Launch, LeadLaw, Missile, MissileState, MissileStatus,
    MissileTarget, ProportionalLaw, SeekerLaw, SimpleLaw,
};
pub use path::{Path, PathEnd, Waypoints};
pub use pilot::{
    Avoidance, Barrel, Blockage, Controls, CustomJob, CustomPilot, Engine, Entity, EntityKind, Gun,
    Hardpoint, Id, Job, JobKind, Pilot, Plan, Registry, Targets, Team, View, Wish,
};
#[cfg(all(fuzzing, feature = "playground"))]
pub use scene::fuzzing;
#[cfg(feature = "_describe")]
#[doc(hidden)]
pub use web::describe::typescript_files;
pub use world::{BodySpec, Event, EventKind, MissileSpec, Placement, ShipSpec, World};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/recipes.md")]
struct Recipes;

#[cfg(doctest)]
#[doc = include_str!("../docs/sliding.md")]
struct Sliding;

#[cfg(doctest)]
#[doc = include_str!("../docs/worlds.md")]
struct Worlds;

#[cfg(doctest)]
#[doc = include_str!("../docs/space.md")]
struct Space;

#[cfg(doctest)]
#[doc = include_str!("../docs/rust.md")]
struct Rust;
