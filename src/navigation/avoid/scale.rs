//! The time step and the margins of one ship's courses. The number of steps is fixed, and so is the cost.

use std::f64::consts::PI;

use crate::math::{Limit, TICK, greater, lesser};
use crate::navigation::agent::Agent;
use crate::navigation::flight::Course;
use crate::navigation::motion::{Motion, Setpoint, State, Step};
use crate::navigation::tuning::{CLEARANCE, CRUISE, CRUISE_TIME, DRIFT};

/// The steps by which any manoeuvre has stopped.
pub(super) const MOVING: usize = CRUISE + CRUISE / 3;
/// The steps of a forecast. Those from `MOVING` on check that the stop stays clear, and together last another cruise.
pub(super) const WATCHED: usize = MOVING + 4;

pub(super) struct Scale {
    pub motion: Motion,
    pub step: Step,
    /// The fastest that a course goes: one that it can stop from in time.
    pub top_speed: f64,
    /// The room that a new course leaves between bounding spheres.
    pub margin: f64,
    /// A speed so low that a step needs hardly more room than the clearance.
    pub creep: f64,
}

impl Scale {
    pub(super) fn of(agent: &Agent) -> Self {
        let (engine, motion) = (agent.engine(), agent.motion);
        // The cruise is long enough to turn about and to fly four lengths.
        let cruise = motion
            .turn_time(PI)
            .max(8.0 * agent.radius / engine.max_speed)
            .limit(CRUISE_TIME[0], CRUISE_TIME[1]);
        // Braking has half a step fewer than there are, since a step is rounded to whole ticks. An engine that takes very
        // long to reach its top speed plans for the speeds that it will soon have.
        let (steps, lag) = ((MOVING - CRUISE) as f64 - 0.5, motion.lag(PI));
        let [from_top, from_now] =
            [engine.max_speed, agent.state.speed].map(|speed| speed / engine.acceleration);
        let braking = (from_top / steps).min((from_now / 4.0).max(0.5)).max(from_now / steps) + lag / steps;
        let step =
            Step::new(((cruise / CRUISE as f64).max(braking) / TICK).round().min(1e9), engine.turn_rate);
        let top_speed =
            engine.max_speed.min(engine.acceleration * (step.seconds * (steps + 0.5) - lag).max(TICK));
        // How far a step's curve can stray from its chord.
        let curve =
            if motion.can_slip() { 0.0 } else { top_speed * lesser(engine.turn_rate * step.seconds, 1.0) };
        let bulge = (curve + top_speed.min(engine.acceleration * step.seconds)) * step.seconds / 8.0;
        let creep = lesser(CLEARANCE * agent.radius / step.seconds, top_speed / 4.0);
        Self { motion, step, top_speed, margin: CLEARANCE * agent.radius + 2.0 * bulge, creep }
    }

    /// The seconds until step `index` begins.
    #[inline(always)]
    pub(super) fn time(&self, index: usize) -> f64 {
        (index + index.saturating_sub(MOVING) * (CRUISE / 4 - 1)) as f64 * self.step.seconds
    }

    /// The seconds of a manoeuvre before it brakes.
    pub(super) fn cruise(&self) -> f64 {
        self.time(CRUISE)
    }

    /// How far a course can go.
    pub(super) fn reach(&self) -> f64 {
        self.top_speed * self.time(MOVING)
    }

    /// Adds the steps that bring a flight to a stop.
    pub(super) fn brake(&self, knots: &mut Vec<State>) {
        while let Some(last) = knots.last().filter(|last| last.speed > 0.0 && knots.len() <= MOVING) {
            knots.push(self.advance(last, Setpoint::along(last.nose, 0.0)));
        }
    }

    /// One step toward `setpoint`.
    #[inline]
    pub(super) fn advance(&self, from: &State, setpoint: Setpoint) -> State {
        self.motion.predict(from, setpoint.no_faster_than(self.top_speed), &self.step)
    }

    pub(super) fn course(&self, tick: f64, knots: &[State]) -> Course {
        let bulges = knots.windows(2).map(|pair| self.motion.bulge(&pair[0], &pair[1], self.step.seconds));
        let slack = bulges.map(|[aside, along]| aside + along).fold(0.0, greater);
        Course::new(tick, self.step.ticks, knots, DRIFT * self.margin, slack)
    }
}
