//! What a ship can do, and how its controls move it.

use std::f64::consts::PI;

use glam::DVec2;

use crate::Result;
use crate::builders::builders;
use crate::math::{Limit, Pose, TICK, angle, check};

/// A ship's limits. It can turn at rest. Without inertia it moves along its heading, and never backwards.
///
/// ```
/// // It reaches 60 units a second in 1.5 s, and turns about in 6 s.
/// let freighter = leadshot::Engine::new(60.0, 40.0, std::f64::consts::PI / 6.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Engine {
    /// In units a second.
    pub max_speed: f64,
    /// Along the nose. Without inertia it brakes as hard.
    pub acceleration: f64,
    /// In radians a second, at any speed.
    pub turn_rate: f64,
    /// Whether it keeps its velocity as it turns. The default is false.
    pub inertia: bool,
    /// With inertia, its acceleration sideways and backwards. The default is 0.
    pub strafe: f64,
}

builders!(Engine { with_inertia(inertia: bool), with_strafe(strafe: f64) });

/// The share of its top speed under which a ship with inertia is at rest, but for rounding.
const AT_REST: f64 = 1e-9;

impl Engine {
    /// An engine with these limits.
    pub fn new(max_speed: f64, acceleration: f64, turn_rate: f64) -> Self {
        Self { max_speed, acceleration, turn_rate, inertia: false, strafe: 0.0 }
    }

    pub(crate) fn check(&self) -> Result<()> {
        check::positive("maxSpeed", self.max_speed)?;
        check::positive("acceleration", self.acceleration)?;
        check::non_negative("strafe", self.strafe)?;
        check::positive("turnRate", self.turn_rate).map(drop)
    }

    /// One tick on: it moves in a straight line, at its mean velocity, with its thrust along its mean heading.
    /// The direction of travel is `track` with inertia, and `None` without.
    pub(crate) fn advance(
        &self,
        pose: Pose,
        track: Option<DVec2>,
        controls: Controls,
    ) -> (Pose, Option<DVec2>) {
        // A ship that was pushed past its top speed brakes down to it.
        let top = self.max_speed.max(pose.speed - self.acceleration * TICK);
        let swing = controls.turn.limit(-1.0, 1.0) * self.turn_rate * TICK;
        let (nose, heading) = (angle::unit(pose.heading + swing / 2.0), angle::wrap(pose.heading + swing));
        let throttle = controls.throttle.limit(-1.0, 1.0);
        let Some(track) = track else {
            let speed = (pose.speed + throttle * self.acceleration * TICK).limit(0.0, top);
            let travel = nose * ((pose.speed + speed) / 2.0 * TICK);
            return (Pose { position: pose.position + travel, heading, speed }, None);
        };
        let ahead = throttle * if throttle > 0.0 { self.acceleration } else { self.strafe };
        let thrust = nose.rotate(DVec2::new(ahead, controls.strafe.limit(-1.0, 1.0) * self.strafe));
        let before = track * pose.speed;
        let velocity = before + thrust * TICK;
        let (track, speed) = self.split(velocity, nose);
        let speed = speed.min(top);
        (
            Pose { position: pose.position + (before + track * speed) * (TICK / 2.0), heading, speed },
            Some(track),
        )
    }

    /// A velocity's direction and speed.
    pub(crate) fn split(&self, velocity: DVec2, at_rest: DVec2) -> (DVec2, f64) {
        let speed = velocity.length();
        if speed > AT_REST * self.max_speed { (velocity / speed, speed) } else { (at_rest, 0.0) }
    }

    /// The acceleration that it has whichever way it points.
    pub(crate) fn side_thrust(&self) -> f64 {
        self.strafe.min(self.acceleration)
    }

    /// The seconds of full thrust that are lost by having to turn through `angle` first.
    pub(crate) fn lag(&self, angle: f64) -> f64 {
        if self.inertia {
            angle / self.turn_rate * (1.0 - self.side_thrust() / self.acceleration) + TICK
        } else {
            0.0
        }
    }

    /// With inertia a stop is a turn about and a burn.
    pub(crate) fn stopping_distance(&self, speed: f64) -> f64 {
        speed * speed / (2.0 * self.acceleration) + speed * self.lag(PI)
    }
}

/// A ship's stick and trigger.
///
/// ```
/// use leadshot::Controls;
///
/// assert_eq!(Controls::default().with_throttle(1.0).with_fire(true), Controls::new(1.0, 0.0, true));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Controls {
    /// From −1, the hardest braking, to 1. At 0 the ship keeps its speed. With inertia, −1 is its strafe, astern.
    pub throttle: f64,
    /// From −1 to 1. Positive is toward +y.
    pub turn: f64,
    /// Whether its fixed guns fire when they are loaded.
    pub fire: bool,
    /// With inertia, the thrust to the side of a positive turn, from −1 to 1.
    pub strafe: f64,
}

builders!(Controls { with_throttle(throttle: f64), with_turn(turn: f64), with_fire(fire: bool), with_strafe(strafe: f64) });

impl Controls {
    /// Controls in these positions.
    pub fn new(throttle: f64, turn: f64, fire: bool) -> Self {
        Self { throttle, turn, fire, strafe: 0.0 }
    }
}
