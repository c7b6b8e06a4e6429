//! The naive homing missile: at intervals it snaps round to face the target.

use std::f64::consts::FRAC_PI_2;

use super::command::{Command, Sight, Turn};
use crate::builders::builders;
use crate::math::{Limit, TICK};

/// The settings of [`Guidance::Simple`](super::Guidance::Simple).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SimpleLaw {
    /// The seconds between two turns, each of up to a right angle. The default is 0.2.
    pub interval: f64,
}

impl Default for SimpleLaw {
    fn default() -> Self {
        Self { interval: 0.2 }
    }
}

builders!(SimpleLaw { with_interval(interval: f64) });

impl SimpleLaw {
    pub(super) fn command(&self, sight: &Sight) -> Command {
        let period = ((self.interval / TICK).round() as u64).max(1);
        if !sight.tick.is_multiple_of(period) {
            return Command::STRAIGHT;
        }
        let Turn { angle, roll } = sight.bearing(sight.offset());
        Command { snap: angle.limit(-FRAC_PI_2, FRAC_PI_2), roll, ..Command::STRAIGHT }
    }
}
