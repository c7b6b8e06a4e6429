//! The rule by which the classic laws boost.

use super::command::{Sight, Turn};
use crate::Result;
use crate::builders::builders;
use crate::math::check;

/// When a classic law lights the afterburner: once both range and bearing are under these.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Afterburner {
    /// The default is 300. At 0 it never lights.
    pub range: f64,
    /// Radians to either side of the nose. The default is 0.3.
    pub angle: f64,
}

impl Default for Afterburner {
    fn default() -> Self {
        Self { range: 300.0, angle: 0.3 }
    }
}

builders!(Afterburner { with_range(range: f64), with_angle(angle: f64) });

impl Afterburner {
    pub(super) fn check(&self) -> Result<()> {
        check::non_negative("boostRange", self.range)
            .and(check::non_negative("boostAngle", self.angle))
            .map(drop)
    }

    pub(super) fn lit(&self, sight: &Sight, bearing: Turn) -> bool {
        sight.offset().length() < self.range && bearing.angle.abs() < self.angle
    }
}
