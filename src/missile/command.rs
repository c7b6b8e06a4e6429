//! What a guidance law is given, and what it returns.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::frame::LEVEL;
use super::{Airframe, Quarry};
use crate::math::{Pose, TICK, angle};

/// All that a law knows, in the axes of the present leg. In space the missile is at their origin, and heads along x.
pub(super) struct Sight<'a> {
    pub airframe: &'a Airframe,
    pub pose: Pose,
    pub fuel: f64,
    pub is_spatial: bool,
    /// As seen from something that moves with `carried`.
    pub quarry: Quarry<DVec3>,
    /// The velocity that the missile has from its launcher.
    pub carried: DVec3,
    /// The angular velocity of the target's course if that is steady, and otherwise 0.
    pub target_turn: DVec3,
    /// The seconds since its velocity was given.
    pub stale: f64,
    /// How many decisions came before this one.
    pub tick: u64,
}

impl Sight<'_> {
    /// From the missile to the target.
    pub fn offset(&self) -> DVec3 {
        self.quarry.position - self.pose.position.extend(0.0)
    }

    /// The roll that brings `vector` into the plane of flight, on the side of a positive turn.
    pub fn roll(&self, vector: DVec3) -> DVec2 {
        if self.is_spatial { vector.yz().normalize_or(LEVEL) } else { LEVEL }
    }

    /// The turn that would point the nose along `direction`.
    pub fn bearing(&self, direction: DVec3) -> Turn {
        let roll = self.roll(direction);
        Turn { angle: angle::between(angle::unit(self.pose.heading), flattened(direction, roll)), roll }
    }
}

/// The part of `vector` in the plane of flight, once that has rolled.
pub(super) fn flattened(vector: DVec3, roll: DVec2) -> DVec2 {
    DVec2::new(vector.x, vector.yz().dot(roll))
}

/// An angle within the plane of flight, after a roll of that plane about the nose.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub angle: f64,
    pub roll: DVec2,
}

/// What a law asks for until its next decision. The airframe then limits it.
#[derive(Clone, Copy)]
pub(super) struct Command {
    /// In radians a second.
    pub turn: f64,
    pub roll: DVec2,
    pub boost: bool,
    /// A turn made at once.
    pub snap: f64,
}

impl Command {
    pub const STRAIGHT: Self = Self { turn: 0.0, roll: LEVEL, boost: false, snap: 0.0 };

    /// Makes the turn as fast as it may, and no further.
    pub fn turn_by(Turn { angle, roll }: Turn, boost: bool) -> Self {
        Self { turn: angle / TICK, roll, boost, snap: 0.0 }
    }
}
