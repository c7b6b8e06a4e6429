//! What jobs and pilots know.

use super::prediction::Prediction;
use super::{Engine, Entity, EntityKind, Gun, Id, Ship, Surroundings, Team};
use crate::math::{Limit, check};
use crate::{Rotation, Vector};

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
        Vector::of(self.ship.position())
    }

    /// Where its nose points, in radians.
    pub fn heading(&self) -> f64 {
        self.ship.attitude.heading()
    }

    /// Where its nose points, as a unit vector.
    pub fn direction(&self) -> Vector {
        Vector::of(self.ship.nose())
    }

    /// What takes its own axes to the world's.
    pub fn rotation(&self) -> Rotation {
        Rotation::quaternion(self.ship.attitude.quaternion())
    }

    /// How fast it goes.
    pub fn speed(&self) -> f64 {
        self.ship.speed()
    }

    /// Which way it goes too. With inertia that need not be along its nose.
    pub fn velocity(&self) -> Vector {
        Vector::of(self.ship.agent.state.velocity())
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

    /// The gun that it aims, if it has one.
    pub fn gun(&self) -> Option<Gun> {
        self.ship.gun()
    }

    /// An entity, while it lives.
    pub fn entity(&self, id: Id) -> Option<Entity> {
        self.world.entity(id).copied()
    }

    /// Of the other bodies, ships and missiles that `wanted` accepts, the one whose hull is nearest, within `range`.
    pub fn nearest(&self, range: f64, wanted: &dyn Fn(&Entity) -> bool) -> Option<Entity> {
        let (ship, range) = (self.ship, range.limit(0.0, check::LARGEST));
        self.world.nearest(ship.position(), range, &|other| other.id != ship.id && wanted(other)).copied()
    }

    /// The nearest body or ship of another team within `range`.
    pub fn nearest_enemy(&self, range: f64) -> Option<Entity> {
        self.ship.team?;
        self.nearest(range, &|other| other.kind != EntityKind::Missile && other.is_enemy_of(self.ship.team))
    }

    /// Where to point the nose, for its gun to hit a living target that keeps to its path or its velocity.
    pub fn lead(&self, target: Id) -> Option<Vector> {
        Some(Vector::of(self.ship.lead(&Prediction::glimpsed(self.world, self.world.entity(target)?))))
    }
}
