//! What a pilot can see. The world provides it.

use glam::DVec2;

use super::route::Still;
use super::traffic::Traffic;
use super::{Course, Engine, Gun};
use crate::Vector;
use crate::math::capsule::Capsule;
use crate::math::{Pose, angle};

/// Names one entity of a world. It is never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub u32);

/// A side. Anything on another team is an enemy, and anything without one is neutral.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Team(pub u32);

/// What an entity is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EntityKind {
    /// It holds its course whatever happens.
    Body,
    /// It has an engine and a pilot.
    Ship,
    /// It homes on a target.
    Missile,
    /// A gun's shot.
    Bullet,
}

/// Why a ship's job cannot get on. The job stays open, and goes on by itself once the cause is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blockage {
    /// The bodies that stand still leave no way that is wide enough. The ship goes as near as it can.
    NoWay,
    /// There is a way, but the ship has long got no further along it, for things that cannot or will not move.
    Obstructed,
}

/// One thing in a world, at one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entity {
    /// Its name.
    pub id: Id,
    /// What it is.
    pub kind: EntityKind,
    /// Where it is.
    pub position: Vector,
    /// In units a second.
    pub velocity: Vector,
    /// In radians from +x toward +y.
    pub heading: f64,
    /// Of a circle about its position that holds all its parts.
    pub radius: f64,
    /// Its side, if it has one.
    pub team: Option<Team>,
    /// False once it has been destroyed.
    pub alive: bool,
    /// For a ship, and a missile that has a radius.
    pub health: Option<f64>,
    /// For a missile, in seconds of cruise.
    pub fuel: Option<f64>,
    /// For a ship with planned avoidance that cannot get to where its job sends it.
    pub blocked: Option<Blockage>,
    /// For a body, in radians a second.
    pub angular_velocity: f64,
    /// For a bullet: the ship or body that fired it.
    pub by: Option<Id>,
    /// For a missile: what it homes on.
    pub target: Option<Id>,
}

impl Entity {
    /// Whether a bullet can hit it.
    pub(crate) fn can_be_shot(&self) -> bool {
        matches!(self.kind, EntityKind::Body | EntityKind::Ship) || self.radius > 0.0
    }
}

/// The ship that a pilot flies.
#[derive(Clone, Copy)]
pub(crate) struct Ship {
    pub id: Id,
    pub pose: Pose,
    /// With inertia, its direction of travel, which the pose's speed is along.
    pub track: Option<DVec2>,
    pub radius: f64,
    pub engine: Engine,
    pub gun: Option<Gun>,
    pub team: Option<Team>,
    pub health: f64,
}

impl Ship {
    /// Its direction of travel.
    pub fn way(&self) -> DVec2 {
        self.track.unwrap_or_else(|| angle::unit(self.pose.heading))
    }

    /// What its bullets inherit.
    pub fn carried(&self) -> DVec2 {
        if self.gun.is_some_and(|gun| gun.inherit) { self.way() * self.pose.speed } else { DVec2::ZERO }
    }
}

/// Whether avoidance can rely on a hull's outline, or only on its bounding circle.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Silhouette {
    /// It is its bounding circle.
    Round,
    Fixed,
    /// It has an angular velocity, or the game has lately turned it and may go on doing so.
    Spinning,
}

pub(crate) trait Surroundings {
    /// How many ticks have passed.
    fn tick(&self) -> u64;

    /// A living entity.
    fn entity(&self, id: Id) -> Option<Entity>;

    /// Visits, in a repeatable order, every living body and ship whose bounding circle may come within `reach`
    /// of `center` in the next `seconds`. It may visit others too.
    fn solids_near(&self, center: DVec2, reach: f64, seconds: f64, visit: &mut dyn FnMut(&Entity));

    /// The same, for only those that are neither [`still`](Self::still) nor in the [`traffic`](Self::traffic).
    fn loose_near(&self, center: DVec2, reach: f64, seconds: f64, visit: &mut dyn FnMut(&Entity));

    /// The bodies that stand still.
    fn still(&self) -> &Still;

    /// The ships that share their plans, with changes made earlier in this tick.
    fn traffic(&self) -> &Traffic;

    /// The nearest living entity within `range` of `from` that `wanted` accepts. Bullets are not offered.
    fn nearest(&self, from: DVec2, range: f64, wanted: &dyn Fn(&Entity) -> bool) -> Option<Entity>;

    fn silhouette(&self, id: Id) -> Silhouette;

    /// Capsules that cover the rim of a hull within `reach` of `eye`, with no detail finer than `grain`.
    fn outline(&self, id: Id, eye: DVec2, reach: f64, grain: f64) -> Vec<Capsule>;

    /// Whether a ship's hull, moved and turned steadily between two poses, touches `other` as it stands.
    fn touches(&self, ship: Id, poses: [Pose; 2], other: &Entity) -> bool;

    /// Whether a ship would overlap `other` if it stood at `point`.
    fn covers(&self, ship: &Ship, point: DVec2, other: &Entity) -> bool {
        self.touches(ship.id, [Pose { position: point, ..ship.pose }; 2], other)
    }

    /// A ship's limits.
    fn engine(&self, id: Id) -> Option<Engine>;

    /// Whether this has a gun that shoots at ships.
    fn is_armed(&self, id: Id) -> bool;

    /// The centre, before its heading turns it, and the radius of a disc that lies inside an entity's hull.
    fn core(&self, _id: Id) -> Option<(DVec2, f64)> {
        None
    }

    /// Where a body on a path will be in so many seconds. `None` for anything else.
    fn path_position(&self, id: Id, seconds: f64) -> Option<DVec2>;

    /// The committed plan of a ship that shares one.
    fn course(&self, id: Id) -> Option<&Course> {
        self.traffic().member(id).map(|member| &member.course)
    }

    /// When a disc first runs into an entity's parts, as they are turned now, within `seconds`. The disc's
    /// start and velocity are relative to the entity.
    fn time_to_hull(&self, id: Id, from: DVec2, velocity: DVec2, radius: f64, seconds: f64) -> Option<f64>;
}
