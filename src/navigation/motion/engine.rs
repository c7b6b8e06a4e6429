//! What a ship can do, and the controls that ask for it.

use std::f64::consts::TAU;

use glam::DVec3;

use crate::builders::builders;
use crate::math::{TICK, check};
use crate::{Error, Result};

/// A ship's limits. It can turn at rest. It moves along its heading, unless it has inertia or is a walker.
///
/// ```
/// // It reaches 60 units a second in 1.5 s, and turns about in 6 s.
/// let freighter = leadshot::Engine::new(60.0, 40.0, std::f64::consts::PI / 6.0);
/// let soldier = leadshot::Engine::walker(90.0, 600.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Engine {
    /// In units a second.
    pub max_speed: f64,
    /// Along the nose or, for a walker, any way. Without inertia it brakes as hard.
    pub acceleration: f64,
    /// In radians a second, at any speed. A walker's is infinite.
    pub turn_rate: f64,
    /// Whether it keeps its velocity as it turns. The default is false.
    pub inertia: bool,
    /// With inertia, its acceleration sideways and backwards. The default is 0.
    pub strafe: f64,
}

builders!(Engine { with_inertia(inertia: bool), with_strafe(strafe: f64) });

/// The share of its top speed under which a ship is at rest, but for rounding.
const AT_REST: f64 = 1e-9;

impl Engine {
    /// An engine with these limits.
    pub fn new(max_speed: f64, acceleration: f64, turn_rate: f64) -> Self {
        Self { max_speed, acceleration, turn_rate, inertia: false, strafe: 0.0 }
    }

    /// An engine that accelerates in any direction. Its ship faces the way that it goes, or what it shoots at.
    pub fn walker(max_speed: f64, acceleration: f64) -> Self {
        Self::new(max_speed, acceleration, f64::INFINITY)
    }

    /// Whether it has no limit on turning.
    pub fn is_walker(&self) -> bool {
        self.turn_rate == f64::INFINITY
    }

    pub(crate) fn check(&self) -> Result<()> {
        check::positive("maxSpeed", self.max_speed)?;
        check::positive("acceleration", self.acceleration)?;
        check::non_negative("strafe", self.strafe)?;
        match self.is_walker() {
            true if self.inertia => Err(Error::new("turnRate", "is missing, and inertia needs it")),
            true => Ok(()),
            false => check::positive("turnRate", self.turn_rate).map(drop),
        }
    }

    /// The radians that a `turn` of 1 makes in a tick.
    pub(crate) fn swing(&self) -> f64 {
        (if self.is_walker() { TAU } else { self.turn_rate }) * TICK
    }

    /// The largest `turn` that it takes.
    pub(crate) fn most_turn(&self) -> f64 {
        if self.is_walker() { Controls::MOST_TURN } else { 1.0 }
    }

    /// A velocity's direction and speed.
    #[inline]
    pub(crate) fn split(&self, velocity: DVec3, at_rest: DVec3) -> (DVec3, f64) {
        let speed = velocity.length();
        if speed > AT_REST * self.max_speed { (velocity / speed, speed) } else { (at_rest, 0.0) }
    }
}

/// A ship's stick and trigger.
///
/// For a walker, `throttle` and `strafe` are the velocity to reach, as shares of its top speed, and `turn` is in
/// whole turns a second.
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
    /// For a walker, this and `strafe` are the velocity to reach, as shares of its top speed.
    pub throttle: f64,
    /// From −1 to 1, or for a walker from −30 to 30. Positive is toward +y.
    pub turn: f64,
    /// Whether its fixed guns fire when they are loaded.
    pub fire: bool,
    /// From −1 to 1, to the side of a positive turn. It needs inertia, or a walker.
    pub strafe: f64,
}

builders!(Controls { with_throttle(throttle: f64), with_turn(turn: f64), with_fire(fire: bool), with_strafe(strafe: f64) });

impl Controls {
    /// A walker's largest `turn`: half a turn in a tick.
    pub(crate) const MOST_TURN: f64 = 0.5 / TICK;

    /// Controls in these positions.
    pub fn new(throttle: f64, turn: f64, fire: bool) -> Self {
        Self { throttle, turn, fire, strafe: 0.0 }
    }
}
