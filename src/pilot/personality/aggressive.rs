//! Attack runs: line up, run in firing, break off, and line up again.

use std::f64::consts::PI;

use super::sight::{BURST, LINED_UP, Sight};
use crate::math::check::LARGEST;
use crate::math::{Limit, TICK};
use crate::pilot::{Entity, Job, JobKind, Plan, View};

/// A phase is given up after the time for this turn and this many bursts, which is more than any should need.
const STALE_TURN: f64 = 1.5 * PI;
const STALE_BURSTS: f64 = 4.0;

/// How an attack is going. Its phase is the kind of the running job.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Attack {
    /// The ticks spent in this phase.
    pub ticks: u64,
    /// The ticks spent with the nose on target, since the last break-off.
    pub aimed: u64,
}

impl Attack {
    /// `side` is ±1, the way to break when nothing else decides.
    ///
    /// Returns whether avoidance can overlook the target for now. It would dodge one that is coming this way
    /// long before there is need, and the nose would never come round.
    pub fn press(&mut self, view: &View, target: Entity, side: f64, plan: &mut Plan) -> bool {
        let (ship, id) = (view.ship, target.id);
        let sight = Sight::new(view, target);
        self.ticks += 1;
        self.aimed += u64::from(sight.error * sight.distance <= target.radius.max(sight.distance / 100.0));
        let has_fired = self.aimed as f64 * TICK >= BURST;
        let is_stale = self.ticks as f64 * TICK > STALE_TURN / ship.engine.turn_rate + STALE_BURSTS * BURST;
        let has_room = sight.distance > sight.break_distance;
        let run = || Job::shoot_until_close(id, sight.break_distance.limit(0.0, LARGEST));
        let line_up = || if ship.gun().is_some() { Job::shoot_standing(id) } else { run() };
        let running = plan.tasks.front().map(|task| (task.job.kind(), task.is_done(0)));
        let next = match running {
            Some((JobKind::Fly { .. }, arrived)) => {
                (arrived || is_stale || sight.is_clear(ship)).then(line_up)
            }
            Some((JobKind::ShootStanding { .. }, _)) if has_room => {
                (sight.error < LINED_UP || is_stale).then(run)
            }
            Some((JobKind::ShootStanding { .. }, _)) => {
                (has_fired || is_stale || !sight.can_stand).then(|| sight.break_off(ship, side))
            }
            // A run goes on until its own job ends. An attack sets none of the others.
            Some((
                JobKind::ShootUntilClose { .. }
                | JobKind::Follow { .. }
                | JobKind::Wait { .. }
                | JobKind::Custom,
                _,
            )) => None,
            // A run has ended, or the attack begins.
            None if has_room => Some(if sight.error < LINED_UP { run() } else { line_up() }),
            None if has_fired
                || !sight.can_stand
                || ship.gun().is_none()
                || ship.speed() > ship.engine.max_speed / 2.0 =>
            {
                Some(sight.break_off(ship, side))
            }
            None => Some(line_up()),
        };
        if let Some(job) = next {
            let aimed = if matches!(job.kind(), JobKind::Fly { .. }) { 0 } else { self.aimed };
            *self = Self { ticks: 0, aimed };
            plan.set(job);
        }
        sight.is_far_menace && !matches!(plan.jobs().next().map(Job::kind), Some(JobKind::Fly { .. }))
    }
}
