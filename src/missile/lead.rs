//! Lead pursuit: steering at the aiming solver's meeting point, as if the missile could turn at once.

use glam::DVec3;

use super::Afterburner;
use super::command::{Command, Sight, Turn};
use crate::aiming::aim_straight;
use crate::builders::builders;

/// The settings of [`Guidance::Lead`](super::Guidance::Lead).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct LeadLaw {
    /// When it boosts. The bearing is that of the meeting point.
    pub afterburner: Afterburner,
}

builders!(LeadLaw { with_afterburner(afterburner: Afterburner) });

impl LeadLaw {
    pub(super) fn command(&self, sight: &Sight) -> Command {
        let bearing = meeting_bearing(sight);
        Command::turn_by(bearing, self.afterburner.lit(sight, bearing))
    }
}

/// The bearing of the meeting point or, if there is none before the fuel ends, of the closest pass.
pub(super) fn meeting_bearing(sight: &Sight) -> Turn {
    let speed = sight.pose.speed.max(sight.airframe.cruise_speed);
    let answer = aim_straight(DVec3::ZERO, sight.offset(), sight.quarry.velocity, speed, sight.fuel);
    sight.bearing(answer.map_or(sight.offset(), |answer| answer.direction.xyz()))
}
