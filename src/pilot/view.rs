//! What jobs and pilots know.

use super::gunnery::{Prediction, is_enemy};
use super::{Engine, Entity, EntityKind, Gun, Id, Ship, Surroundings, Team};
use crate::Vector;
use crate::math::{Limit, check};

/// A ship and its world at one tick, as a [`CustomJob`](super::CustomJob) or a
/// [`CustomPilot`](super::CustomPilot) sees them.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) ship: &'a Ship,
    pub(super) world: &'a dyn Surroundings,
}

impl View<'_> {
    /// How many ticks have passed.
    pub fn tick(&self) -> u64 {
        self.world.tick()
    }

    /// The ship's id.
    pub fn id(&self) -> Id {
        self.ship.id
    }

    /// Where the ship is.
    pub fn position(&self) -> Vector {
        Vector::planar(self.ship.pose.position)
    }

    /// Where its nose points, in radians.
    pub fn heading(&self) -> f64 {
        self.ship.pose.heading
    }

    /// How fast it goes.
    pub fn speed(&self) -> f64 {
        self.ship.pose.speed
    }

    /// Which way it goes too. With inertia that need not be along its nose.
    pub fn velocity(&self) -> Vector {
        Vector::planar(self.ship.way() * self.ship.pose.speed)
    }

    /// What is left of its health.
    pub fn health(&self) -> f64 {
        self.ship.health
    }

    /// Its side, if it has one.
    pub fn team(&self) -> Option<Team> {
        self.ship.team
    }

    /// Its limits.
    pub fn engine(&self) -> Engine {
        self.ship.engine
    }

    /// Its gun, if it has one.
    pub fn gun(&self) -> Option<Gun> {
        self.ship.gun
    }

    /// An entity, while it lives.
    pub fn entity(&self, id: Id) -> Option<Entity> {
        self.world.entity(id)
    }

    /// The nearest other body, ship or missile within `range` that `wanted` accepts.
    pub fn nearest(&self, range: f64, wanted: &dyn Fn(&Entity) -> bool) -> Option<Entity> {
        let (Ship { id, pose, .. }, range) = (self.ship, range.limit(0.0, check::LARGEST));
        self.world.nearest(pose.position, range, &|other| other.id != *id && wanted(other))
    }

    /// The nearest body or ship of another team within `range`.
    pub fn nearest_enemy(&self, range: f64) -> Option<Entity> {
        self.ship.team?;
        self.nearest(range, &|other| other.kind != EntityKind::Missile && is_enemy(self.ship, other))
    }

    /// Where to point the gun at a living target that keeps to its path or its velocity.
    pub fn lead(&self, target: Id) -> Option<Vector> {
        Some(Vector::planar(Prediction::glimpsed(self.world, self.entity(target)?).lead(self.ship).point))
    }
}
