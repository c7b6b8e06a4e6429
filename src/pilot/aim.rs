//! How a pilot brings its fixed guns to bear: by turning its whole ship.

use glam::DVec3;

use super::Ship;
use super::armament::Armament;
use super::gunnery::{BULLSEYE, Muzzle, Solution};
use super::prediction::Prediction;

/// Guns side by side are aimed as one if all then pass within this share of the target's radius. Otherwise they would
/// straddle it, and one alone is aimed.
const BRACKET: f64 = 0.9;

/// What a pilot does about a target.
pub(super) struct Aim<'a> {
    pub solution: Solution<'a>,
    /// Where the nose must point for the gun to bear.
    pub point: DVec3,
    pub steadiness: Steadiness,
}

/// A turning ship throws the bullets of a gun that is off its centre, if they inherit its velocity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Steadiness {
    arm: DVec3,
    /// The ship's turning that the aim allows for.
    turning: DVec3,
    /// The further speed sideways with which a bullet still lands.
    slack: f64,
}

impl Steadiness {
    /// Whether the shot lands though the ship is really `turning` so.
    pub fn allows(&self, ship: &Ship, turning: DVec3) -> bool {
        (turning - self.turning).cross(self.arm).cross(ship.nose()).length() <= self.slack
    }
}

impl Ship {
    /// `None` if it has no gun to aim. One that `stands` takes a long hull's near side, if only that can be hit.
    pub(super) fn aim<'a>(&self, prediction: &Prediction<'a>, stands: bool) -> Option<Aim<'a>> {
        let Armament { gun, arm, barrel, middle, spread } = self.armament?;
        let arm = if spread < BRACKET * prediction.radius { middle } else { arm };
        let (target, velocity) = (prediction.target, self.agent.state.velocity());
        // It will turn as fast as the line of sight does. Going by its last turn instead would feed back, and shake it.
        let sight = target.position.xyz() - self.position();
        let tracking = sight.cross(target.velocity.xyz() - velocity) / sight.length_squared();
        let turning = if tracking.is_finite() && !self.engine.is_walker() { tracking } else { DVec3::ZERO };
        let muzzle = Muzzle {
            gun,
            position: self.position() + arm,
            direction: barrel,
            carried: if gun.inherit { velocity + turning.cross(arm) } else { DVec3::ZERO },
            owner: self.id,
            team: self.team,
            radius: self.radius,
        };
        let solution =
            Solution::new(if stands { prediction.exposed_to(&muzzle) } else { *prediction }, muzzle);
        let (lead, nose) = (solution.lead, self.nose());
        let aside = (arm + (barrel - nose) * (gun.speed * lead.time)).reject_from_normalized(nose);
        let slack = if gun.inherit {
            (1.0 - BULLSEYE) * solution.prediction.radius / lead.time
        } else {
            f64::INFINITY
        };
        Some(Aim { solution, point: lead.point - aside, steadiness: Steadiness { arm, turning, slack } })
    }

    /// Where to point the nose. With no gun, that is at the target itself.
    pub(super) fn lead(&self, prediction: &Prediction) -> DVec3 {
        self.aim(prediction, true).map_or_else(|| prediction.at(0.0).point, |aim| aim.point)
    }
}
