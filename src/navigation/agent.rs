//! A ship, as navigation knows it.

use std::f64::consts::PI;

use glam::DVec3;

use super::id::Id;
use super::motion::{Controls, Engine, Goal, Manner, Motion, Setpoint, State};
use super::tuning::{FARTHEST, NIMBLE};
use crate::math::{Limit, TICK};

#[derive(Clone, Copy)]
pub(crate) struct Agent {
    pub id: Id,
    pub state: State,
    /// Of a sphere that holds it. It is never 0, since cells and margins are measured in it.
    pub radius: f64,
    pub motion: Motion,
}

impl Agent {
    #[inline]
    pub fn new(id: Id, state: State, top: DVec3, radius: f64, engine: Engine) -> Self {
        let radius = radius.max(engine.max_speed * TICK / 64.0).limit(1e-12, FARTHEST);
        Self { id, state, radius, motion: Motion::of(engine, top) }
    }

    pub fn engine(&self) -> &Engine {
        self.motion.engine()
    }

    /// Where its top is, for a ship that points along `direction`.
    pub fn top(&self, direction: DVec3) -> DVec3 {
        self.motion.rig().axes(direction).z_axis
    }

    /// What to reach for over the next `seconds`, with nothing in the way.
    pub fn setpoint(&self, goal: &Goal, seconds: f64) -> Setpoint {
        self.motion.pursue(&self.state, goal, goal.point - self.state.position, seconds)
    }

    /// The exact steering with nothing in the way.
    pub fn pursue(&self, goal: &Goal) -> Controls {
        let controls = self.motion.controls(&self.state, self.setpoint(goal, TICK));
        if goal.manner == Manner::Face { self.motion.aimed(&self.state, controls, goal) } else { controls }
    }

    /// Whether it stops and turns so sharply that it need not look far ahead.
    pub fn is_nimble(&self) -> bool {
        let speed = self.engine().max_speed;
        self.motion.stopping_distance(speed) + speed * self.motion.turn_time(1.0) < NIMBLE * self.radius
    }

    /// The seconds in which it can get going, stop and move its own width: the unit of its patience.
    pub fn reaction_time(&self) -> f64 {
        let Engine { max_speed, acceleration, .. } = *self.engine();
        2.0 * (2.0 * self.radius / acceleration).sqrt() + self.motion.lag(PI) + 2.0 * self.radius / max_speed
    }
}
