//! What a pilot can see. The world provides it.

use glam::DVec3;

use crate::math::Attitude;
use crate::navigation::{Blockage, Engine, Environment, Id};
use crate::{Rotation, Vector};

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
    /// In radians from +x toward +y. Three dimensions need [`direction`](Self::direction) or [`rotation`](Self::rotation).
    pub heading: f64,
    /// Of a sphere about its position that holds all its parts.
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
    /// For a body, in radians a second about +z. Three dimensions need [`spin`](Self::spin).
    pub angular_velocity: f64,
    /// For a bullet: the ship or body that fired it.
    pub by: Option<Id>,
    /// For a missile: what it homes on.
    pub target: Option<Id>,
    pub(crate) attitude: Attitude,
    pub(crate) spin: DVec3,
}

impl Entity {
    /// Where its nose points, as a unit vector.
    pub fn direction(&self) -> Vector {
        Vector::of(self.attitude.nose())
    }

    /// Where its top points, as a unit vector. In the plane that is +z.
    pub fn up(&self) -> Vector {
        Vector::of(self.attitude.top())
    }

    /// What takes its own axes, with the nose along +x and the top along +z, to the world's.
    pub fn rotation(&self) -> Rotation {
        Rotation::quaternion(self.attitude.quaternion())
    }

    /// For a body, its angular velocity about the world's axes.
    pub fn spin(&self) -> Vector {
        Vector::of(self.spin)
    }

    #[inline]
    pub(crate) fn set_attitude(&mut self, attitude: Attitude) {
        (self.attitude, self.heading) = (attitude, attitude.heading());
    }

    pub(crate) fn set_spin(&mut self, spin: DVec3) {
        (self.spin, self.angular_velocity) = (spin, spin.z);
    }

    /// Whether a bullet can hit it.
    pub(crate) fn can_be_shot(&self) -> bool {
        matches!(self.kind, EntityKind::Body | EntityKind::Ship) || self.radius > 0.0
    }

    pub(crate) fn is_enemy_of(&self, team: Option<Team>) -> bool {
        team.is_some() && self.team.is_some() && self.team != team
    }
}

/// A place to aim at, in a hull's own axes: a ball such that whatever passes through it meets the hull.
#[derive(Clone, Copy)]
pub(crate) struct Core {
    pub center: DVec3,
    pub radius: f64,
    /// If not, it is a disc in a surface or the hollow of a mesh, and something may pass close by it or through a gap.
    pub is_solid: bool,
}

pub(crate) trait Surroundings: Environment {
    /// A living entity.
    fn entity(&self, id: Id) -> Option<&Entity>;

    /// Visits, in a repeatable order, every living body and ship whose bounding sphere may come within `reach`
    /// of `center` in the next `seconds`. It may visit others too.
    fn solids_near(&self, center: DVec3, reach: f64, seconds: f64, visit: &mut dyn FnMut(&Entity));

    /// How far a point is from an entity's hull. It is 0 inside.
    fn gap(&self, entity: &Entity, from: DVec3) -> f64;

    /// Of the living entities that `wanted` accepts, the one with the least [`gap`](Self::gap), up to `range`. Bullets
    /// are not offered.
    fn nearest(&self, from: DVec3, range: f64, wanted: &dyn Fn(&Entity) -> bool) -> Option<&Entity>;

    /// A ship's limits.
    fn engine(&self, id: Id) -> Option<Engine>;

    /// Whether this has a gun that shoots at ships.
    fn is_armed(&self, id: Id) -> bool;

    /// The best place to aim at, if the entity has a hull.
    fn core(&self, id: Id) -> Option<Core>;

    /// A place to aim at that is as near as it can be to a gun of this `range`. `None` if the hull is too far to track.
    fn near_side(&self, id: Id, gun: DVec3, range: f64) -> Option<Core>;

    /// When a ball first runs into an entity's parts, as they are turned now, within `seconds`. The ball's
    /// start and velocity are relative to the entity.
    fn time_to_hull(&self, id: Id, from: DVec3, velocity: DVec3, radius: f64, seconds: f64) -> Option<f64>;
}
