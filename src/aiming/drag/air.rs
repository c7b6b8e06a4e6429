//! One flight under quadratic drag, by numerical integration.
//!
//! Through the air, a shot's velocity is w = w₀·E + G·F + T·d·B, where w₀ is that at launch, G gravity, T thrust
//! and d the aim. With κ = drag + quadraticDrag·|w|, the three weights obey E′ = −κE, F′ = 1 − κF, and
//! B′ = 1 − κB while the thrust lasts. So each flight gives a sphere, on which every shot would lie if all were
//! slowed as this one is. The true front is near it.

use std::cell::Cell;

use glam::DVec3;

use crate::aiming::front::Sphere;
use crate::{Integrator, Query, Shot};

/// A step lasts this share of the time in which drag changes the flight. The error falls as its fifth power.
const PACE: f64 = 0.06;
/// A slow shot turns sharply at the top of its arc. Steps shrink for that, by up to this many times.
const SHARPEST: f64 = 32.0;
/// A step that changes the weights by less than this share changes nothing.
const SETTLED: f64 = 1e-13;
/// The steps of all the flights of one query.
const MOST_STEPS: u32 = 1_000_000;

/// The fifth-order Runge–Kutta method of Dormand and Prince: how each stage weighs those before it, and last
/// how the step does.
const STAGES: [[f64; 6]; 6] = [
    [1.0 / 5.0, 0.0, 0.0, 0.0, 0.0, 0.0],
    [3.0 / 40.0, 9.0 / 40.0, 0.0, 0.0, 0.0, 0.0],
    [44.0 / 45.0, -56.0 / 15.0, 32.0 / 9.0, 0.0, 0.0, 0.0],
    [19372.0 / 6561.0, -25360.0 / 2187.0, 64448.0 / 6561.0, -212.0 / 729.0, 0.0, 0.0],
    [9017.0 / 3168.0, -355.0 / 33.0, 46732.0 / 5247.0, 49.0 / 176.0, -5103.0 / 18656.0, 0.0],
    [35.0 / 384.0, 0.0, 500.0 / 1113.0, 125.0 / 192.0, -2187.0 / 6784.0, 11.0 / 84.0],
];

pub(in crate::aiming) struct Air {
    shot: Shot,
    /// Where the shooter is when it fires.
    pub muzzle: DVec3,
    /// The shooter's velocity through the air.
    pub carried: DVec3,
    steps_left: Cell<u32>,
}

impl Air {
    pub fn new(Query { shooter, shot, .. }: &Query) -> Self {
        Self {
            shot: *shot,
            muzzle: shooter.position.xyz() + shooter.velocity.xyz() * shot.delay,
            carried: shooter.velocity.xyz() - shot.wind.xyz(),
            steps_left: Cell::new(MOST_STEPS),
        }
    }

    pub fn is_spent(&self) -> bool {
        self.steps_left.get() == 0
    }

    /// The sphere of the shot along `aim`. Once the work limit runs out, it is of a shot that no longer slows.
    pub fn fly(&self, aim: DVec3, age: f64) -> Sphere {
        let Shot { speed, drag, quadratic_drag, thrust, barrel, tick, integrator, .. } = self.shot;
        let (gravity, wind, burnout) = (self.shot.gravity.xyz(), self.shot.wind.xyz(), self.shot.burnout());
        let (launch, push, pull) = (self.carried + aim * speed, aim * thrust, gravity.length());
        let airspeed =
            |weights: DVec3| (launch * weights.x + gravity * weights.y + push * weights.z).length();
        // (E, F, B), and their integrals.
        let (mut weights, mut sums, mut flown) = (DVec3::X, DVec3::ZERO, 0.0);
        let (mut steps, most) = (0, self.steps_left.get());
        while flown < age && steps < most {
            steps += 1;
            let is_burning = flown + 0.5 * tick.unwrap_or(0.0) < burnout;
            let forcing = DVec3::new(0.0, 1.0, is_burning.into());
            let change = |weights: DVec3| forcing - weights * (drag + quadratic_drag * airspeed(weights));
            if let Some(tick) = tick {
                let (next, end) = (weights + change(weights) * tick, f64::from(steps) * tick);
                let moving = if integrator == Integrator::Explicit { weights } else { next };
                sums += moving * (end.min(age) - flown);
                (weights, flown) = (if end < age { next } else { moving }, end.min(age));
                continue;
            }
            // The step is a smooth function of the state, so that the result is one of the aim.
            let (now, force) = (airspeed(weights), pull + if is_burning { thrust } else { 0.0 });
            let usual = PACE / (drag + quadratic_drag * now + (quadratic_drag * force).sqrt());
            let step = usual.min((3.0 * PACE * now / force).max(usual / SHARPEST));
            // At terminal velocity nothing changes any more.
            if change(weights).length() * usual < SETTLED * weights.length() {
                let end = if is_burning { burnout.min(age) } else { age };
                (sums, flown) = (sums + weights * (end - flown), end);
                continue;
            }
            let end = (flown + step).min(age).min(if is_burning { burnout } else { age });
            let step = end - flown;
            let (mut changes, mut stage) = ([DVec3::ZERO; 6], weights);
            for (index, row) in STAGES.iter().enumerate() {
                changes[index] = change(stage) * step;
                sums += stage * (STAGES[5][index] * step);
                stage = weights;
                for earlier in 0..=index {
                    stage += changes[earlier] * row[earlier];
                }
            }
            (weights, flown) = (stage, end);
        }
        self.steps_left.set(most - steps);
        sums += weights * (age - flown);
        let [blown, carried, fallen] = [wind * age, self.carried * sums.x, gravity * sums.y];
        Sphere {
            center: self.muzzle + blown + carried + fallen,
            velocity: wind + self.carried * weights.x + gravity * weights.y,
            radius: barrel + speed * sums.x + thrust * sums.z,
            growth: speed * weights.x + thrust * weights.z,
            travel: (blown.abs() + carried.abs() + fallen.abs()).element_sum(),
        }
    }
}
