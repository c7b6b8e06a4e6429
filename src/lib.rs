//! The maths of hitting and not hitting things in video games.

mod aim;
mod collide;
mod data;
mod error;
mod interop;
mod math;
mod missile;
mod path;
mod pilot;
#[cfg(feature = "playground")]
mod scene;
#[cfg(any(feature = "js", feature = "playground"))]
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
pub use world::{BodySpec, Event, EventKind, MissileSpec, Placement, ShipSpec, World};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/recipes.md")]
struct Recipes;
