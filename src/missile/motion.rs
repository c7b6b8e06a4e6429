//! Flight at a steady rate of turn, in closed form.

use glam::DVec2;

use crate::math::{Pose, angle};

/// Under this half turn, in radians, Taylor series replace the closed form, in which sin h − h cos h cancels.
const SERIES_BELOW: f64 = 0.06;

impl Pose {
    /// With h the half turn, ∫(v + at)·e^(iωt) dt = T·e^(ih)·(v̄·sin(h)/h + i·(Δv/2)·(sin h − h cos h)/h²).
    pub fn after(self, seconds: f64, turn: f64, speed: f64) -> Self {
        let h = turn * seconds / 2.0;
        let (along, across) = if h.abs() < SERIES_BELOW {
            let square = h * h;
            let along = 1.0 - square / 6.0 * (1.0 - square / 20.0 * (1.0 - square / 42.0));
            (along, h / 3.0 * (1.0 - square / 10.0 * (1.0 - square / 28.0)))
        } else {
            let half = angle::unit(h);
            (half.y / h, (half.y - h * half.x) / (h * h))
        };
        let chord = DVec2::new((self.speed + speed) * along, (speed - self.speed) * across) * (seconds / 2.0);
        Self {
            position: self.position + angle::unit(self.heading + h).rotate(chord),
            heading: self.heading + 2.0 * h,
            speed,
        }
    }
}

/// From `start` it turns at `turn` radians a second, while its speed ramps to `goal` and stays there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leg {
    pub start: Pose,
    pub turn: f64,
    pub goal: f64,
    pub acceleration: f64,
}

impl Leg {
    pub fn coasting(start: Pose) -> Self {
        Self { start, turn: 0.0, goal: start.speed, acceleration: 1.0 }
    }

    /// How long the speed takes to reach its goal.
    pub fn ramp(&self) -> f64 {
        (self.goal - self.start.speed).abs() / self.acceleration
    }

    pub fn at(&self, age: f64) -> Pose {
        let (start, ramp) = (self.start, self.ramp());
        if age <= 0.0 {
            start
        } else if age < ramp {
            start.after(age, self.turn, start.speed + (self.goal - start.speed) * (age / ramp))
        } else if ramp > 0.0 {
            start.after(ramp, self.turn, self.goal).after(age - ramp, self.turn, self.goal)
        } else {
            start.after(age, self.turn, self.goal)
        }
    }

    /// The mean speed over its first `seconds`.
    pub fn mean_speed(&self, seconds: f64) -> f64 {
        let (change, ramp) = (self.goal - self.start.speed, self.ramp());
        if seconds < ramp {
            self.start.speed + change * seconds / (2.0 * ramp)
        } else if ramp > 0.0 {
            self.goal - change * ramp / (2.0 * seconds)
        } else {
            self.goal
        }
    }
}
