//! The clock that missiles and ships share, and a missile's state in the plane that it turns in.

use glam::DVec2;

use super::angle;

/// Worlds tick, and missiles decide, this often.
pub(crate) const TICKS_A_SECOND: f64 = 60.0;
/// In seconds.
pub(crate) const TICK: f64 = 1.0 / TICKS_A_SECOND;

/// Something in the plane that moves along its heading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    pub position: DVec2,
    pub heading: f64,
    pub speed: f64,
}

impl Pose {
    pub fn velocity(&self) -> DVec2 {
        angle::unit(self.heading) * self.speed
    }
}
