//! What a ship can do, and the controls that ask for it.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3};

use crate::builders::builders;
use crate::math::{Attitude, Dimensions, TICK, check};
use crate::{Error, Result};

/// A ship's limits. It can turn at rest. It moves along its nose, unless it has inertia or is a walker.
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
    /// How fast its nose turns, whichever way, in radians a second at any speed. A walker's is infinite.
    pub turn_rate: f64,
    /// Whether it keeps its velocity as it turns. The default is false.
    pub inertia: bool,
    /// With inertia, its acceleration sideways and backwards. The default is 0.
    pub strafe: f64,
    /// In three dimensions, how fast it rolls about its nose. The default is as fast as it turns.
    pub roll_rate: Option<f64>,
}

builders!(Engine { with_inertia(inertia: bool), with_strafe(strafe: f64), with_roll_rate(roll_rate: f64) });

/// The share of its top speed under which a ship is at rest, but for rounding.
const AT_REST: f64 = 1e-9;

impl Engine {
    /// An engine with these limits.
    pub fn new(max_speed: f64, acceleration: f64, turn_rate: f64) -> Self {
        Self { max_speed, acceleration, turn_rate, inertia: false, strafe: 0.0, roll_rate: None }
    }

    /// An engine that accelerates in any direction. Its ship faces the way that it goes, or what it shoots at.
    pub fn walker(max_speed: f64, acceleration: f64) -> Self {
        Self::new(max_speed, acceleration, f64::INFINITY)
    }

    /// Whether it has no limit on turning.
    pub fn is_walker(&self) -> bool {
        self.turn_rate == f64::INFINITY
    }

    /// Whether it can move other than along its nose.
    #[inline]
    pub(crate) fn can_slip(&self) -> bool {
        self.inertia || self.is_walker()
    }

    pub(crate) fn check(&self) -> Result<()> {
        check::positive("maxSpeed", self.max_speed)?;
        check::positive("acceleration", self.acceleration)?;
        check::non_negative("strafe", self.strafe)?;
        check::non_negative("rollRate", self.roll_rate.unwrap_or(0.0))?;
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

    /// The turn that `controls` make in a tick, as a vector along its axis, in the ship's own axes.
    #[inline]
    pub(crate) fn spin(&self, Controls { turn, pitch, roll, .. }: Controls) -> DVec3 {
        let (stick, most) = (DVec2::new(-pitch, turn), self.most_turn());
        let stick = stick.clamp_length_max(most) * self.swing();
        DVec3::new(roll * self.roll_rate.map_or(self.swing(), |rate| rate * TICK), stick.x, stick.y)
    }

    /// The angular velocity that `controls` give a ship, as its guns feel it. A walker turns at once, and so has none.
    pub(crate) fn turning(&self, attitude: &Attitude, controls: Controls) -> DVec3 {
        if self.is_walker() { DVec3::ZERO } else { attitude.apply(self.spin(controls)) / TICK }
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
/// For a walker, `throttle`, `strafe` and `lift` are the velocity to reach, as shares of its top speed, and `turn` and
/// `pitch` are in whole turns a second.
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
    /// From −1 to 1, or for a walker from −30 to 30. Positive is toward its own +y.
    pub turn: f64,
    /// Whether its fixed guns fire when they are loaded.
    pub fire: bool,
    /// From −1 to 1, to the side of a positive turn. It needs inertia, or a walker.
    pub strafe: f64,
    /// In three dimensions, like `turn` but toward its top. Together they turn no faster than either can alone.
    pub pitch: f64,
    /// In three dimensions, from −1 to 1. Positive takes its own +y toward its top, which banks it to the right.
    pub roll: f64,
    /// In three dimensions, like `strafe` but toward its top. Together they push no harder than either can alone.
    pub lift: f64,
}

builders!(Controls {
    with_throttle(throttle: f64),
    with_turn(turn: f64),
    with_fire(fire: bool),
    with_strafe(strafe: f64),
    with_pitch(pitch: f64),
    with_roll(roll: f64),
    with_lift(lift: f64),
});

impl Controls {
    /// A walker's largest `turn`: half a turn in a tick.
    pub(crate) const MOST_TURN: f64 = 0.5 / TICK;

    /// Controls in these positions.
    pub fn new(throttle: f64, turn: f64, fire: bool) -> Self {
        Self { throttle, turn, fire, ..Self::default() }
    }

    pub(crate) fn check(&self, most_turn: f64, dimensions: Dimensions) -> Result<()> {
        let spatial = |most| dimensions.pick(0.0, most);
        for (field, value, most) in [
            ("throttle", self.throttle, 1.0),
            ("turn", self.turn, most_turn),
            ("strafe", self.strafe, 1.0),
            ("pitch", self.pitch, spatial(most_turn)),
            ("roll", self.roll, spatial(1.0)),
            ("lift", self.lift, spatial(1.0)),
        ] {
            if check::finite(field, value)?.abs() > most {
                let rule = match most {
                    0.0 => "0, because this is in the plane",
                    1.0 => "from -1 to 1",
                    _ => "from -30 to 30",
                };
                return Err(check::refuse(field, rule, value));
            }
        }
        Ok(())
    }
}
