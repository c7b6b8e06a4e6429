//! Whether a ship is getting any nearer to its goal.

use std::f64::consts::PI;

use glam::DVec3;

use super::agent::Agent;
use super::environment::Situation;
use super::tuning::{FARTHEST, LEAST_OBSTRUCTION, MOST_NEIGHBOURS, NEARBY, OBSTRUCTED, SLOW};
use crate::math::{Area, TICK};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Progress {
    pub goal: DVec3,
    /// The way that was left when it last looked, and the least that it has been.
    pub remaining: f64,
    pub least: f64,
    /// The last tick at which that fell, or at which a ship that it waits for had hope.
    pub hoped_at: f64,
    pub looked_at: f64,
    /// How many joint plans have been sought for it since it last got nearer.
    pub attempts: u32,
}

/// The ticks in which a ship can turn about and get out of another's way.
pub(crate) fn patience(agent: &Agent) -> f64 {
    ((2.0 * agent.reaction_time() + agent.motion.turn_time(PI)) / TICK).min(FARTHEST)
}

impl Progress {
    pub fn after(before: Option<Self>, now: &Situation, remaining: f64) -> Self {
        let (goal, radius, engine) = (now.goal.point, now.agent.radius, now.agent.engine());
        let fresh = Self {
            goal,
            remaining,
            least: remaining,
            hoped_at: now.tick(),
            looked_at: now.tick(),
            attempts: 0,
        };
        let Some(before) = before else { return fresh };
        let has_moved = goal.distance(before.goal) > radius;
        let is_left_behind =
            now.goal.velocity != DVec3::ZERO && now.agent.state.speed < SLOW * SLOW * engine.max_speed;
        // A follower that keeps pace with a slow target gets no nearer, and nothing is in its way.
        let pace = now.goal.velocity;
        let keeps_pace = now.agent.state.velocity().distance(pace) < SLOW * pace.length() && remaining < NEARBY * radius;
        let is_rerouted = remaining > before.remaining + 10.0 * radius + engine.max_speed;
        if remaining < (before.least - 0.5 * radius).max(1e-3 * radius)
            || is_rerouted
            || keeps_pace
            || (has_moved && !is_left_behind)
        {
            fresh
        } else if has_moved {
            Self { hoped_at: before.hoped_at, attempts: before.attempts, ..fresh }
        } else {
            // The clock stands while it makes up ground that it gave up.
            let ticks = now.tick() - before.looked_at;
            let is_gaining =
                before.remaining - remaining > SLOW * radius * ticks * TICK / now.agent.reaction_time();
            let hoped_at = (before.hoped_at + if is_gaining { ticks } else { 0.0 }).min(now.tick());
            Self { least: before.least, hoped_at, attempts: before.attempts, ..fresh }
        }
    }

    /// For how many ticks it has had no hope.
    pub fn wait(&self, tick: f64) -> f64 {
        tick - self.hoped_at
    }

    pub fn has_stalled(&self, now: &Situation) -> bool {
        self.wait(now.tick()) * TICK > now.agent.reaction_time()
    }

    /// It allows for the slowest ship nearby, which may be doing its best to make way.
    pub fn is_obstructed(&self, now: &Situation) -> bool {
        let (wait, near) =
            (self.wait(now.tick()), Area::around(now.position(), 4.0 * NEARBY * now.agent.radius));
        wait * TICK > LEAST_OBSTRUCTION
            && wait > OBSTRUCTED * patience(now.agent)
            && now
                .world
                .traffic()
                .near(near, MOST_NEIGHBOURS)
                .iter()
                .all(|other| wait > OBSTRUCTED * other.patience)
    }
}
