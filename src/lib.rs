//! The maths of hitting and not hitting things in video games.

// Much is there only for the downloads and the figures, so only a build of everything can tell what is unused.
#![cfg_attr(not(feature = "_describe"), allow(dead_code, unused_imports, unused_macros))]

#[macro_use]
mod wire;

mod aim;
mod collide;
#[cfg_attr(all(target_arch = "wasm32", feature = "_web"), path = "web/decimal.rs")]
mod decimal;
mod error;
mod interop;
mod math;
mod missile;
mod path;
mod pilot;
#[cfg(feature = "_figure")]
mod scene;
#[cfg(feature = "_web")]
mod web;
mod world;

pub use aim::{
    Aim, BatchAims, BatchQuery, Hits, Method, Motion, Query, Shooter, Shot, Tracker, Turret, aim, aim_all,
    aim_batch,
};
pub use collide::{Body, Collider, Contact, Part, Rotation, Sweep, sweep, sweep_stepped};
pub use error::{Error, Result};
pub use math::Vector;
pub use missile::{
    Afterburner, Airframe, Guidance, InterceptLaw, Launch, LeadLaw, Missile, MissileState, MissileStatus,
    MissileTarget, ProportionalLaw, SeekerLaw, SimpleLaw,
};
pub use path::{Path, Waypoints};
pub use pilot::{
    Avoidance, Controls, CustomJob, CustomPilot, Engine, Entity, EntityKind, Gun, Id, Job, JobKind, Pilot,
    Plan, Registry, Team, View, Wish,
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
