//! How drag and a fixed tick shape a flight.
//!
//! A shot that leaves at the velocity v under the steady acceleration a has moved v·c + a·f at the age τ.
//! With the drag k, c = (1 − e^(−kτ))/k and f = (τ − c)/k.

use crate::{Integrator, Shot};

#[derive(Clone, Copy)]
pub(super) struct Ballistics {
    /// The engine's step, or 0 for a continuous flight.
    pub tick: f64,
    /// The rate λ at which the launch velocity fades: k, or −ln(1 − k·tick)/tick.
    fading: f64,
    /// λ/k.
    stretch: f64,
    /// 1 − k·tick, the share of its velocity that a shot keeps in one step.
    kept: f64,
    /// The time by which semi-implicit Euler leads the exact fall: half a tick without drag.
    lead: f64,
    is_explicit: bool,
}

/// c and f at one age, and their rates.
#[derive(Clone, Copy)]
pub(super) struct Weights {
    pub coast: f64,
    pub fall: f64,
    pub coast_rate: f64,
    pub fall_rate: f64,
}

impl Ballistics {
    pub fn new(shot: &Shot) -> Self {
        let tick = shot.tick.unwrap_or(0.0);
        let x = shot.drag * tick;
        let (stretch, lead) = if x == 0.0 {
            (1.0, 0.5)
        } else if x < 0.1 {
            // (1 − (1 − x)·stretch)/x = Σ xⁿ⁻¹/(n(n + 1)), which does not cancel.
            let lead = (1..=16).rev().fold(0.0, |sum, n| sum * x + 1.0 / f64::from(n * (n + 1)));
            ((1.0 - x * lead) / (1.0 - x), lead)
        } else {
            let stretch = -libm::log1p(-x) / x;
            (stretch, (1.0 - (1.0 - x) * stretch) / x)
        };
        Self {
            tick,
            fading: shot.drag * stretch,
            stretch,
            kept: 1.0 - x,
            lead: lead * tick,
            is_explicit: shot.integrator == Integrator::Explicit,
        }
    }

    #[inline]
    pub fn at(&self, age: f64) -> Weights {
        if self.tick == 0.0 {
            return continuous(self.fading, age);
        }
        if !self.is_explicit {
            return self.semi_implicit(age);
        }
        // Explicit Euler coasts for one step, and then does all that semi-implicit Euler does, a step later.
        if age < self.tick {
            return Weights { coast: age, fall: 0.0, coast_rate: 1.0, fall_rate: 0.0 };
        }
        let late = self.semi_implicit(age - self.tick);
        Weights { coast: late.coast + self.tick, ..late }
    }

    fn semi_implicit(&self, age: f64) -> Weights {
        // Summing the steps gives the curve of the rate λ, rescaled. From there the shot flies straight.
        let stepped = self.last_tick(age);
        let (curve, rest) = (continuous(self.fading, stepped), age - stepped);
        let coast_rate = self.kept * curve.coast_rate;
        let coast = self.kept * self.stretch * curve.coast;
        let fall_rate = coast + self.tick;
        Weights {
            coast: coast + coast_rate * rest,
            fall: self.stretch * curve.fall + self.lead * curve.coast + fall_rate * rest,
            coast_rate,
            fall_rate,
        }
    }

    /// The age at which the step in progress began.
    #[inline]
    pub fn last_tick(&self, age: f64) -> f64 {
        ((age / self.tick).floor() * self.tick).min(age)
    }
}

#[inline]
fn continuous(drag: f64, age: f64) -> Weights {
    let x = drag * age;
    let (coast, fall, coast_rate) = if x == 0.0 {
        (age, 0.5 * age * age, 1.0)
    } else if x < 0.5 {
        // f/τ² = 1/2! − x/3! + x²/4! − …, where τ − c would cancel.
        let share = INVERSE_FACTORIALS.iter().rev().fold(0.0, |sum, term| term - x * sum);
        let mean = 1.0 - x * share;
        (age * mean, age * age * share, 1.0 - x * mean)
    } else {
        let left = libm::exp(-x);
        let coast = (1.0 - left) / drag;
        (coast, (age - coast) / drag, left)
    };
    Weights { coast, fall, coast_rate, fall_rate: coast }
}

/// 1/2!, 1/3! and so on.
const INVERSE_FACTORIALS: [f64; 14] = {
    let (mut terms, mut index) = ([0.5; 14], 1);
    while index < terms.len() {
        terms[index] = terms[index - 1] / (index + 2) as f64;
        index += 1;
    }
    terms
};
