//! Whether a ship is getting any nearer to its goal.

use std::f64::consts::PI;

use glam::DVec2;

use super::situation::Situation;
use crate::math::TICK;

/// A ship has stalled after this share of a cruise without getting a radius nearer.
const STALLED: f64 = 0.25;
/// What drifts often clears by itself, so a detour waits for this share.
const DETOUR: f64 = 0.5;
/// It is stuck after so many cruises, and so many turns about.
const STUCK: [f64; 2] = [6.0, 4.0];
/// The share of its top speed below which it is not keeping up with a goal that moves.
const CRAWL: f64 = 0.1;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Progress {
    pub goal: DVec2,
    /// The way that was left at the last plan, and the least that it has been.
    pub remaining: f64,
    pub least: f64,
    /// The tick at which that last fell.
    pub gained_at: f64,
    /// The same, or the last tick at which it waited for a ship that was getting somewhere.
    pub hoped_at: f64,
}

impl Progress {
    pub(super) fn after(before: Option<Self>, now: &Situation, remaining: f64) -> Self {
        let (goal, tick, radius) = (now.goal.point, now.tick(), now.girth().radius);
        let fresh = Self { goal, remaining, least: remaining, gained_at: tick, hoped_at: tick };
        let Some(before) = before else { return fresh };
        let has_moved = goal.distance(before.goal) > radius;
        let is_chasing =
            now.goal.velocity != DVec2::ZERO && now.ship.pose.speed < CRAWL * now.scale.top_speed;
        let is_rerouted = remaining > before.remaining + 10.0 * radius + 0.25 * now.scale.reach();
        if remaining < (before.least - radius).max(1e-3 * radius) || is_rerouted || (has_moved && !is_chasing)
        {
            fresh
        } else if has_moved {
            Self { gained_at: before.gained_at, ..fresh }
        } else {
            Self { remaining, ..before }
        }
    }

    /// For how many cruises it has got no nearer.
    fn idle(&self, now: &Situation) -> f64 {
        (now.tick() - self.gained_at) * TICK / now.scale.cruise()
    }

    pub(super) fn has_stalled(&self, now: &Situation) -> bool {
        self.idle(now) > STALLED
    }

    pub(super) fn wants_detour(&self, now: &Situation) -> bool {
        self.idle(now) > DETOUR
    }

    fn patience(now: &Situation) -> f64 {
        (STUCK[0] * now.scale.cruise() + STUCK[1] * PI / now.ship.engine.turn_rate) / TICK
    }

    pub(super) fn is_advancing(&self, now: &Situation) -> bool {
        now.tick() - self.gained_at < Self::patience(now)
    }

    pub(super) fn is_stuck(&self, now: &Situation) -> bool {
        now.tick() - self.hoped_at > Self::patience(now)
    }
}
