//! The time step and the margins that suit one ship. The number of steps is fixed, and so is the cost.

use glam::DVec2;

use super::course::Knot;
use super::goal::Setpoint;
use super::inertia::Burn;
use crate::math::{Limit, TICK, angle, lesser};
use crate::pilot::{Engine, Ship};

/// The steps of a manoeuvre before it brakes.
pub(super) const CRUISE: usize = 24;
/// The steps by which any manoeuvre has stopped.
pub(super) const MOVING: usize = CRUISE + 8;
/// The steps of a forecast. Those from `MOVING` on check that the stop stays clear, and are `LONG` times as long.
pub(super) const WATCHED: usize = MOVING + 4;
const LONG: usize = 6;
/// The least margin, in the ship's radii. More absorbs more drift, but closes narrow gaps.
pub(super) const CLEARANCE: f64 = 0.3;
/// In seconds. A short cruise sees too little ahead, and a long one makes the steps coarse.
const SHORTEST_CRUISE: f64 = 4.0;
const LONGEST_CRUISE: f64 = 48.0;
/// The steps that braking may take: half a step fewer than there are, since a step is rounded to whole ticks.
const BRAKING_STEPS: f64 = (MOVING - CRUISE) as f64 - 0.5;

pub(super) struct Scale {
    pub engine: Engine,
    /// The ticks in a step: a whole number.
    pub ticks: f64,
    /// The seconds in a step.
    pub step: f64,
    /// The fastest that a plan goes: one that it can stop from in time.
    pub top_speed: f64,
    /// The room that a new plan leaves between bounding circles.
    pub margin: f64,
    /// A speed so low that a step needs hardly more room than the clearance.
    pub creep: f64,
    /// The most that it turns in a step, as a unit vector.
    swing: DVec2,
}

impl Scale {
    pub(super) fn of(ship: &Ship) -> Self {
        let (engine, speed) = (ship.engine, ship.pose.speed);
        // The cruise is long enough to turn about and to fly four lengths.
        let about_turn = std::f64::consts::PI / engine.turn_rate;
        let cruise =
            about_turn.max(8.0 * ship.radius / engine.max_speed).limit(SHORTEST_CRUISE, LONGEST_CRUISE);
        // An engine that takes very long to reach its top speed plans for the speeds that it will soon have.
        let (from_top, from_now) = (engine.max_speed / engine.acceleration, speed / engine.acceleration);
        let braking = (from_top / BRAKING_STEPS).min((from_now / 4.0).max(0.5)).max(from_now / BRAKING_STEPS);
        // With inertia, a stop begins with a turn about.
        let lag = engine.lag(std::f64::consts::PI);
        let braking = braking + lag / BRAKING_STEPS;
        let ticks = ((cruise / CRUISE as f64).max(braking) / TICK).round().min(1e9);
        let step = ticks * TICK;
        let top_speed = engine
            .max_speed
            .min(engine.acceleration * step * (MOVING - CRUISE) as f64 - engine.acceleration * lag);
        let swing = (engine.turn_rate * step).min(1.0);
        // How far a step's curve can stray from its chord.
        let curve = if engine.inertia { 0.0 } else { top_speed * swing };
        let bulge = (curve + top_speed.min(engine.acceleration * step)) * step / 8.0;
        let margin = CLEARANCE * ship.radius + 2.0 * bulge;
        let creep = lesser(CLEARANCE * ship.radius / step, top_speed / 4.0);
        Self { engine, ticks, step, top_speed, margin, creep, swing: angle::unit(swing) }
    }

    /// The seconds until step `index` begins.
    #[inline(always)]
    pub(super) fn time(&self, index: usize) -> f64 {
        (index + index.saturating_sub(MOVING) * (LONG - 1)) as f64 * self.step
    }

    /// The seconds of a manoeuvre before it brakes.
    pub(super) fn cruise(&self) -> f64 {
        self.time(CRUISE)
    }

    /// How far a plan can go.
    pub(super) fn reach(&self) -> f64 {
        self.top_speed * self.time(MOVING)
    }

    /// No less than the way that braking from `speed` takes, in whole steps.
    pub(super) fn stopping_distance(&self, speed: f64) -> f64 {
        speed * (speed / (2.0 * self.engine.acceleration) + self.step + self.engine.lag(std::f64::consts::PI))
    }

    /// Adds the steps that bring a flight to a stop.
    pub(super) fn brake(&self, knots: &mut Vec<Knot>) {
        while let Some(last) = knots.last().filter(|last| last.speed > 0.0 && knots.len() <= MOVING) {
            knots.push(self.advance(last, Setpoint::along(last.nose, 0.0)));
        }
    }

    /// One step toward `setpoint`.
    pub(super) fn advance(&self, from: &Knot, setpoint: Setpoint) -> Knot {
        if self.engine.inertia {
            let setpoint = Setpoint { speed: lesser(setpoint.speed, self.top_speed), ..setpoint };
            return Burn::toward(setpoint, &self.engine, from).flown(&self.engine, from, self.ticks);
        }
        let change = self.engine.acceleration * self.step;
        let speed = lesser(setpoint.speed, self.top_speed).limit(from.speed - change, from.speed + change);
        let nose = if from.nose.dot(setpoint.nose) >= self.swing.x {
            setpoint.nose
        } else {
            let side = if from.nose.perp_dot(setpoint.nose) < 0.0 { -1.0 } else { 1.0 };
            DVec2::new(self.swing.x, self.swing.y * side).rotate(from.nose)
        };
        from.glide(nose, speed, self.step)
    }
}
