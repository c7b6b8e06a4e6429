//! Where a ship is and how it moves, and what it reaches for.

use glam::{DVec2, DVec3};

use crate::math::{TICK, angle, lesser};

#[derive(Clone, Copy, Debug)]
pub(crate) struct State {
    pub position: DVec3,
    /// A unit vector, which spares planning all trigonometry.
    pub nose: DVec3,
    /// The direction of travel, which is the nose at rest.
    pub track: DVec3,
    pub speed: f64,
}

impl State {
    #[inline(always)]
    pub fn velocity(&self) -> DVec3 {
        self.track * self.speed
    }
}

/// The direction and speed to have, as soon as the engine allows.
#[derive(Clone, Copy)]
pub(crate) struct Setpoint {
    pub nose: DVec3,
    /// The direction of travel. Only with inertia can it differ from the nose.
    pub track: DVec3,
    pub speed: f64,
}

impl Setpoint {
    #[inline(always)]
    pub fn along(nose: DVec3, speed: f64) -> Self {
        Self { nose, track: nose, speed }
    }

    #[inline(always)]
    pub fn no_faster_than(self, speed: f64) -> Self {
        Self { speed: lesser(self.speed, speed), ..self }
    }
}

/// A stretch of time that is predicted in one go.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    /// A whole number.
    pub ticks: f64,
    pub seconds: f64,
    /// The cosine and sine of the most that the ship turns in it, which is held to a radian.
    pub swing: DVec2,
}

impl Step {
    pub fn new(ticks: f64, turn_rate: f64) -> Self {
        let seconds = ticks * TICK;
        let swing = turn_rate * seconds;
        Self { ticks, seconds, swing: if swing < 1.0 { angle::unit(swing) } else { ONE_RADIAN } }
    }
}

const ONE_RADIAN: DVec2 = DVec2::new(0.540_302_305_868_139_8, 0.841_470_984_807_896_5);

/// A velocity changes at a steady rate for so many `ticks`, of which the last is flown whole however little of it is
/// needed. These are the seconds after which a sudden change would take the ship as far.
pub(crate) fn ramp_delay(ticks: f64) -> f64 {
    let whole = ticks.floor();
    if ticks > 0.0 { (whole * whole / 2.0 + (ticks - whole) * (whole + 0.5)) / ticks * TICK } else { 0.0 }
}
