//! What a missile can do, whatever steers it.

use super::motion::Leg;
use crate::Result;
use crate::builders::builders;
use crate::math::{Limit, Pose, check};

/// A missile's limits. The defaults suit a world measured in pixels.
///
/// A builder changes only its own field, so start from [`cruising_at`](Self::cruising_at) to scale the speeds.
///
/// ```
/// let torpedo = leadshot::Airframe::cruising_at(50.0).with_turn_rate(0.5).with_fuel(30.0);
/// assert_eq!(torpedo.boost_speed, 80.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Airframe {
    /// The speed without the afterburner. The default is 300.
    pub cruise_speed: f64,
    /// The speed with it. Equal to the cruise speed, there is none. The default is 480.
    pub boost_speed: f64,
    /// The rate of every change of speed. The default is 600.
    pub acceleration: f64,
    /// The most radians a second up to cruise speed. Above it the limit falls as 1/speed. The default is 3.
    pub turn_rate: f64,
    /// In seconds of cruise. The default is 10.
    pub fuel: f64,
    /// How many times as fast the afterburner burns fuel. The default is 2.5.
    pub boost_burn: f64,
}

impl Default for Airframe {
    fn default() -> Self {
        Self::cruising_at(300.0)
    }
}

builders!(Airframe {
    with_cruise_speed(cruise_speed: f64),
    with_boost_speed(boost_speed: f64),
    with_acceleration(acceleration: f64),
    with_turn_rate(turn_rate: f64),
    with_fuel(fuel: f64),
    with_boost_burn(boost_burn: f64),
});

impl Airframe {
    /// The default airframe at another scale: it boosts to 1.6 times this speed, and reaches it in half a second.
    pub fn cruising_at(speed: f64) -> Self {
        Self {
            cruise_speed: speed,
            boost_speed: 1.6 * speed,
            acceleration: 2.0 * speed,
            turn_rate: 3.0,
            fuel: 10.0,
            boost_burn: 2.5,
        }
    }

    pub(super) fn check(&self) -> Result<()> {
        check::positive("cruiseSpeed", self.cruise_speed)?;
        if check::finite("boostSpeed", self.boost_speed)? < self.cruise_speed {
            let rule = format!("at least the cruiseSpeed of {}", check::quote(self.cruise_speed));
            return Err(check::refuse("boostSpeed", &rule, self.boost_speed));
        }
        check::positive("acceleration", self.acceleration)?;
        check::non_negative("turnRate", self.turn_rate)?;
        check::non_negative("fuel", self.fuel)?;
        check::positive("boostBurn", self.boost_burn).map(drop)
    }

    /// The most radians a second at this speed.
    pub(crate) fn turn_limit(&self, speed: f64) -> f64 {
        if speed > self.cruise_speed { self.turn_rate * self.cruise_speed / speed } else { self.turn_rate }
    }

    /// Below cruise speed the afterburner would only waste fuel, since acceleration is the same.
    pub(super) fn can_boost(&self, speed: f64) -> bool {
        self.boost_speed > self.cruise_speed && speed >= self.cruise_speed
    }

    pub(super) fn goal_speed(&self, boosting: bool) -> f64 {
        if boosting { self.boost_speed } else { self.cruise_speed }
    }

    /// A leg that turns as near to `turn` as stays within the limit for all of `duration`.
    pub(super) fn leg(&self, start: Pose, turn: f64, boosting: bool, duration: f64) -> Leg {
        let goal = self.goal_speed(boosting);
        let limit = self.turn_limit(start.speed.max(goal.min(start.speed + self.acceleration * duration)));
        Leg { start, turn: turn.limit(-limit, limit), goal, acceleration: self.acceleration }
    }
}
