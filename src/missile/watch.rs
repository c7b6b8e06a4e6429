//! Notices a target that circles, from the velocities of successive steps.
//!
//! Leading such a target along its tangent can go round after it for ever. A weave is better taken as
//! straight, so a turn counts only once it has held steady.

use glam::DVec3;

/// A turn is steady once its rate has stayed within this share of one value for this many seconds.
const STEADY_WITHIN: f64 = 0.05;
const STEADY_FOR: f64 = 0.7;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TurnDetector {
    /// The last velocity seen, and when.
    pub velocity: DVec3,
    pub time: f64,
    /// The angular velocity that is being held, and since when.
    pub turn: DVec3,
    pub since: f64,
}

impl TurnDetector {
    pub fn see(&mut self, velocity: DVec3, time: f64) {
        let (pole, along) = (self.velocity.cross(velocity), self.velocity.dot(velocity));
        let across = pole.length();
        let rate = || libm::atan2(across, along) / (time - self.time).max(1e-9);
        let turned = across > 0.0 && across.is_finite() && along > 0.0;
        let turn = if turned { pole / across * rate() } else { DVec3::ZERO };
        if turn.distance(self.turn) > STEADY_WITHIN * self.turn.length() {
            (self.turn, self.since) = (turn, time);
        }
        (self.velocity, self.time) = (velocity, time);
    }

    /// In radians a second, or 0.
    pub fn steady_turn(&self) -> DVec3 {
        if self.time - self.since >= STEADY_FOR { self.turn } else { DVec3::ZERO }
    }
}
