//! What a guidance law is given, and what it returns.

use glam::DVec2;

use super::{Airframe, Quarry};
use crate::math::{Pose, TICK, angle};

/// All that a law knows.
pub(super) struct Sight<'a> {
    pub airframe: &'a Airframe,
    pub pose: Pose,
    pub fuel: f64,
    pub quarry: Quarry,
    /// The target's rate of turn if that is steady, and otherwise 0.
    pub target_turn: f64,
    /// The seconds since its velocity was given.
    pub stale: f64,
    /// How many decisions came before this one.
    pub tick: u64,
}

impl Sight<'_> {
    /// From the missile to the target.
    pub fn offset(&self) -> DVec2 {
        self.quarry.position - self.pose.position
    }

    /// The turn that would point the nose along `direction`, within ±π.
    pub fn bearing(&self, direction: DVec2) -> f64 {
        angle::between(angle::unit(self.pose.heading), direction)
    }
}

/// What a law asks for until its next decision. The airframe then limits it.
#[derive(Clone, Copy)]
pub(super) struct Command {
    /// In radians a second.
    pub turn: f64,
    pub boost: bool,
    /// A turn made at once.
    pub snap: f64,
}

impl Command {
    pub const STRAIGHT: Self = Self { turn: 0.0, boost: false, snap: 0.0 };

    /// Turns through `angle` as fast as it may, and no further.
    pub fn turn_by(angle: f64, boost: bool) -> Self {
        Self { turn: angle / TICK, boost, snap: 0.0 }
    }
}
