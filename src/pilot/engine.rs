//! What a ship can do, and how its controls move it.

use crate::Result;
use crate::builders::builders;
use crate::math::{Limit, Pose, TICK, angle, check};

/// A ship's limits. It moves along its heading, never backwards, and can turn at rest.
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
    /// It brakes as hard as it speeds up.
    pub acceleration: f64,
    /// In radians a second, at any speed.
    pub turn_rate: f64,
}

impl Engine {
    /// An engine with these limits.
    pub fn new(max_speed: f64, acceleration: f64, turn_rate: f64) -> Self {
        Self { max_speed, acceleration, turn_rate }
    }

    pub(crate) fn check(&self) -> Result<()> {
        check::positive("maxSpeed", self.max_speed)?;
        check::positive("acceleration", self.acceleration)?;
        check::positive("turnRate", self.turn_rate).map(drop)
    }

    /// One tick on: it moves in a straight line, at its mean speed and along its mean heading.
    pub(crate) fn advance(&self, pose: Pose, throttle: f64, turn: f64) -> Pose {
        // A ship that was pushed past its top speed brakes down to it.
        let top = self.max_speed.max(pose.speed - self.acceleration * TICK);
        let speed = (pose.speed + throttle.limit(-1.0, 1.0) * self.acceleration * TICK).limit(0.0, top);
        let swing = turn.limit(-1.0, 1.0) * self.turn_rate * TICK;
        let travel = angle::unit(pose.heading + swing / 2.0) * ((pose.speed + speed) / 2.0 * TICK);
        Pose { position: pose.position + travel, heading: angle::wrap(pose.heading + swing), speed }
    }

    pub(crate) fn stopping_distance(&self, speed: f64) -> f64 {
        speed * speed / (2.0 * self.acceleration)
    }
}

/// A gun that fires along the ship's nose.
///
/// ```
/// let cannon = leadshot::Gun::new(300.0, 400.0, 0.5).with_damage(25.0);
/// assert_eq!((cannon.range, cannon.damage), (400.0, 25.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gun {
    /// Of its bullets, which leave the ship's centre and do not inherit its velocity.
    pub speed: f64,
    /// How far they fly.
    pub range: f64,
    /// The seconds between shots.
    pub reload: f64,
    /// The health that a hit takes. The default is 1.
    pub damage: f64,
}

builders!(Gun { with_damage(damage: f64) });

impl Gun {
    /// A gun that does 1 damage.
    pub fn new(speed: f64, range: f64, reload: f64) -> Self {
        Self { speed, range, reload, damage: 1.0 }
    }

    pub(crate) fn check(&self) -> Result<()> {
        check::positive("speed", self.speed)?;
        check::positive("range", self.range)?;
        check::non_negative("reload", self.reload)?;
        check::non_negative("damage", self.damage).map(drop)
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
    /// From −1, the hardest braking, to 1. At 0 the ship keeps its speed.
    pub throttle: f64,
    /// From −1 to 1. Positive is toward +y.
    pub turn: f64,
    /// Whether the gun fires when it is loaded.
    pub fire: bool,
}

builders!(Controls { with_throttle(throttle: f64), with_turn(turn: f64), with_fire(fire: bool) });

impl Controls {
    /// Controls in these positions.
    pub fn new(throttle: f64, turn: f64, fire: bool) -> Self {
        Self { throttle, turn, fire }
    }
}
