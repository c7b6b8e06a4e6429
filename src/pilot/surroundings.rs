//! What a pilot can see. The world provides it.

use glam::DVec2;

use super::Gun;
use crate::Vector;
use crate::math::Pose;
use crate::navigation::{Agent, Blockage, Engine, Environment, Id, State};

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
    /// The same, as navigation knows it. The pose's speed is along its track.
    pub agent: Agent,
    pub radius: f64,
    pub engine: Engine,
    pub gun: Option<Gun>,
    pub team: Option<Team>,
    pub health: f64,
}

impl Ship {
    /// Its direction of travel.
    pub fn way(&self) -> DVec2 {
        self.agent.state.track.truncate()
    }

    /// What its bullets inherit.
    pub fn carried(&self) -> DVec2 {
        if self.gun.is_some_and(|gun| gun.inherit) { self.way() * self.pose.speed } else { DVec2::ZERO }
    }
}

pub(crate) trait Surroundings: Environment {
    /// A living entity.
    fn entity(&self, id: Id) -> Option<Entity>;

    /// Visits, in a repeatable order, every living body and ship whose bounding circle may come within `reach`
    /// of `center` in the next `seconds`. It may visit others too.
    fn solids_near(&self, center: DVec2, reach: f64, seconds: f64, visit: &mut dyn FnMut(&Entity));

    /// The nearest living entity within `range` of `from` that `wanted` accepts. Bullets are not offered.
    fn nearest(&self, from: DVec2, range: f64, wanted: &dyn Fn(&Entity) -> bool) -> Option<Entity>;

    /// Whether a ship would overlap `other` if it stood at `point`.
    fn covers(&self, ship: &Ship, point: DVec2, other: &Entity) -> bool {
        self.touches(ship.id, [&State { position: point.extend(0.0), ..ship.agent.state }; 2], other.id)
    }

    /// A ship's limits.
    fn engine(&self, id: Id) -> Option<Engine>;

    /// Whether this has a gun that shoots at ships.
    fn is_armed(&self, id: Id) -> bool;

    /// The centre, before its heading turns it, and the radius of a disc that lies inside an entity's hull.
    fn core(&self, _id: Id) -> Option<(DVec2, f64)> {
        None
    }

    /// When a disc first runs into an entity's parts, as they are turned now, within `seconds`. The disc's
    /// start and velocity are relative to the entity.
    fn time_to_hull(&self, id: Id, from: DVec2, velocity: DVec2, radius: f64, seconds: f64) -> Option<f64>;
}
