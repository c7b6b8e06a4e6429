//! Steering at the aiming solver's meeting point, as if the missile could turn at once.

use super::Afterburner;
use super::guidance::{Command, Sight};
use crate::{Path, Query, Shooter, Shot, Vector, aim};

/// The settings of [`Guidance::Lead`](super::Guidance::Lead).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct LeadLaw {
    /// When it boosts. The bearing is that of the meeting point.
    pub afterburner: Afterburner,
}

impl LeadLaw {
    pub(super) fn command(&self, sight: &Sight) -> Command {
        let bearing = meeting_bearing(sight);
        Command::turn_by(bearing, self.afterburner.lit(sight, bearing))
    }
}

/// The bearing of the meeting point or, if there is none before the fuel ends, of the closest pass.
pub(super) fn meeting_bearing(sight: &Sight) -> f64 {
    let shot = Shot::new(sight.pose.speed.max(sight.airframe.cruise_speed));
    let target = Path::linear(Vector::planar(sight.offset()), Vector::planar(sight.quarry.velocity));
    let answer = target.and_then(|target| {
        aim(&Query::new(Shooter::at(Vector::ZERO), &target, shot).with_horizon(sight.fuel))
    });
    sight.bearing(answer.map_or(sight.offset(), |answer| answer.direction.xy()))
}
