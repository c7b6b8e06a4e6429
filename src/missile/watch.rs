//! Notices a target that circles, from the velocities of successive steps.
//!
//! Leading such a target along its tangent can go round after it for ever. A weave is better taken as
//! straight, so a turn counts only once it has held steady.

use glam::DVec2;

use crate::math::angle;

/// A turn is steady once its rate has stayed within this share of one value for this many seconds.
const STEADY_WITHIN: f64 = 0.05;
const STEADY_FOR: f64 = 0.7;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TurnDetector {
    /// The last velocity seen, and when.
    pub velocity: DVec2,
    pub time: f64,
    /// The rate of turn that is being held, and since when.
    pub turn: f64,
    pub since: f64,
}

impl TurnDetector {
    pub fn see(&mut self, velocity: DVec2, time: f64) {
        let turned = velocity != self.velocity && velocity.dot(self.velocity) > 0.0;
        let turn =
            if turned { angle::between(self.velocity, velocity) / (time - self.time).max(1e-9) } else { 0.0 };
        if (turn - self.turn).abs() > STEADY_WITHIN * self.turn.abs() {
            (self.turn, self.since) = (turn, time);
        }
        (self.velocity, self.time) = (velocity, time);
    }

    /// In radians a second, or 0.
    pub fn steady_turn(&self) -> f64 {
        if self.time - self.since >= STEADY_FOR { self.turn } else { 0.0 }
    }
}
