//! Proportional navigation: a line of sight that does not rotate means a collision.

use std::f64::consts::FRAC_PI_2;

use glam::DVec3;

use super::Afterburner;
use super::command::{Command, Sight, flattened};
use crate::builders::builders;

/// The settings of [`Guidance::Proportional`](super::Guidance::Proportional).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ProportionalLaw {
    /// How many times as fast as the line of sight it turns. The default is 4.
    pub gain: f64,
    /// When it boosts.
    pub afterburner: Afterburner,
}

impl Default for ProportionalLaw {
    fn default() -> Self {
        Self { gain: 4.0, afterburner: Afterburner::default() }
    }
}

builders!(ProportionalLaw { with_gain(gain: f64), with_afterburner(afterburner: Afterburner) });

impl ProportionalLaw {
    pub(super) fn command(&self, sight: &Sight) -> Command {
        let (offset, relative) = (sight.offset(), sight.quarry.velocity - sight.pose.velocity().extend(0.0));
        let bearing = sight.bearing(offset);
        // A line of sight is just as steady when flying straight away, so it first comes round.
        if bearing.angle.abs() > FRAC_PI_2 {
            return Command::turn_by(bearing, false);
        }
        // With Ω the line of sight's angular velocity, the nose swings at Ω × nose.
        let rotation = offset.cross(relative) / offset.length_squared().max(f64::MIN_POSITIVE);
        let swing = rotation.cross(DVec3::X);
        let (roll, boost) = (sight.roll(swing), self.afterburner.lit(sight, bearing));
        Command { turn: self.gain * flattened(swing, roll).y, roll, boost, snap: 0.0 }
    }
}
