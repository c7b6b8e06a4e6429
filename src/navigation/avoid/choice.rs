//! Finds the quickest manoeuvre that is clear and can end in a safe stop.

use glam::DVec3;

use super::forecast::Conflict;
use super::lookahead::{Care, Lookahead};
use super::manoeuvre::{Manoeuvre, Trial};
use super::scale::{MOVING, WATCHED};
use crate::math::turn::left;
use crate::math::{Area, TICK};
use crate::navigation::flight::Course;
use crate::navigation::motion::{Goal, Manner, State};
use crate::navigation::tuning::{CHECKPOINTS, CRUISE, DISTANT_STEPS, SEARCH_WORK, WRONG_SIDE};

/// A flight that ends in a stop.
pub(super) struct SafePlan {
    pub knots: Vec<State>,
    /// In seconds; only differences matter.
    pub cost: f64,
}

/// A manoeuvre as it would be flown in empty space.
pub(super) struct Candidate {
    pub knots: Vec<State>,
    /// It includes `bias`.
    cost: f64,
    bias: f64,
}

pub(super) struct Options(Vec<Candidate>);

impl Options {
    pub(super) fn pop_cheapest(&mut self) -> Option<Candidate> {
        let open = &mut self.0;
        let cheapest = (0..open.len()).reduce(|a, b| if open[b].cost < open[a].cost { b } else { a })?;
        Some(open.swap_remove(cheapest))
    }
}

pub(super) struct Choice<'a> {
    pub goal: &'a Goal,
    pub ahead: Lookahead<'a>,
}

impl Choice<'_> {
    pub(super) fn fly(&self, manoeuvre: &Manoeuvre) -> Vec<State> {
        manoeuvre.fly(self.goal, self.ahead.scale, self.ahead.now.agent.state)
    }

    /// What veers are measured from. With inertia, a slow ship's nose and velocity say little of where it is bound.
    fn way(&self) -> DVec3 {
        let is_slow = self.ahead.scale.motion.can_slip()
            && self.ahead.now.agent.state.speed < self.ahead.scale.top_speed / 2.0;
        let toward = (self.goal.point - self.ahead.now.agent.state.position).try_normalize();
        toward.filter(|_| is_slow && self.goal.travels()).unwrap_or(self.ahead.now.agent.state.track)
    }

    fn manoeuvres(&self) -> Vec<Manoeuvre> {
        Manoeuvre::all(self.way(), self.ahead.scale, self.ahead.now.dimensions())
    }

    /// The plan that keeps to the direct manoeuvre's `knots`, if nothing is a reason to do otherwise.
    pub(super) fn direct(&self, mut knots: Vec<State>, care: Care) -> Option<Vec<State>> {
        let mut least = (knots.len() - 1).min(CRUISE / 3);
        if let Some(conflict) = self.first_conflict(&knots, 0, care) {
            if self.goal.manner != Manner::Pass || !(conflict.is_target || conflict.when > DISTANT_STEPS) {
                return None;
            }
            knots.truncate(conflict.step + 1);
            least = 1;
        }
        self.stop_safely(&mut knots, least, care).map(|_| knots)
    }

    /// Every manoeuvre, flown as if nothing were in the way.
    pub(super) fn options(&self, only_gentle: bool) -> Options {
        let all = [Manoeuvre::DIRECT].into_iter().chain(self.manoeuvres());
        // A goal that something will drift over is no place to stop, but a flight may end by passing through it.
        let is_swept = self.goal.reach() > 0.0
            && self.goal.velocity == DVec3::ZERO
            && self.ahead.forecast.sweeps(self.goal.point);
        let all = all.chain(Manoeuvre::DASHES.into_iter().filter(|_| is_swept));
        let all = all.filter(|manoeuvre| !only_gentle || manoeuvre.is_gentle(self.way()));
        let mut trials: Vec<_> =
            all.map(|manoeuvre| Trial::new(manoeuvre, self.ahead.now.agent.state)).collect();
        // Interleaved, so that the CPU can overlap them: within one flight, each step waits for the last.
        for index in 0..CRUISE {
            for trial in &mut trials {
                trial.step(self.goal, self.ahead.scale, index);
            }
        }
        self.ahead.now.world.traffic().spend(trials.iter().map(|trial| trial.knots.len() as u32).sum());
        let near = Area::around(self.ahead.now.position(), self.ahead.scale.reach());
        let has_company = self.ahead.now.world.traffic().near(near, 2).len() > 1;
        let option = |Trial { manoeuvre, mut knots, .. }| {
            let bias = if has_company { self.bias(&manoeuvre) } else { 0.0 };
            let cost = self.cost(&knots) + bias;
            manoeuvre.run_on(self.ahead.scale, &mut knots);
            Candidate { cost, bias, knots }
        };
        Options(trials.into_iter().map(option).collect())
    }

    /// The cheapest plan that is clear. Given a `bargain`, it tries only the gentle ones, for one that costs less.
    pub(super) fn best(&self, care: Care, bargain: Option<f64>) -> Option<SafePlan> {
        let mut open = self.options(bargain.is_some());
        let mut best: Option<SafePlan> = None;
        // Among ships that plan, it can give up and keep its old course. A hazard leaves it no such choice.
        let traffic = self.ahead.now.world.traffic();
        let may_give_up = traffic.is_busy() && self.ahead.forecast.passes.is_empty();
        let work = self.ahead.now.dimensions().pick(SEARCH_WORK[0], SEARCH_WORK[1]);
        let most_spent = if may_give_up { traffic.spent().saturating_add(work) } else { u32::MAX };
        // Branch and bound: obstacles only add to a cost, so most manoeuvres need never be tested against them.
        while let Some(Candidate { mut cost, bias, mut knots }) = open.pop_cheapest() {
            let to_beat = best.as_ref().map_or(bargain.unwrap_or(f64::INFINITY), |best| best.cost);
            if cost >= to_beat || traffic.spent() > most_spent {
                break;
            }
            let intended = knots.len() - 1;
            // Speed at the end is worth nothing if it only carries the ship into something.
            self.ahead.scale.brake(&mut knots);
            let conflict = self.first_conflict(&knots, 0, care);
            knots.truncate(intended + 1);
            if let Some(conflict) = conflict {
                knots.truncate(conflict.when as usize + 1);
                if self.cost_of_waiting(&knots) + bias >= to_beat {
                    continue;
                }
            }
            let Some(kept) = self.stop_safely(&mut knots, 0, care) else { continue };
            if conflict.is_some() || kept < if intended < CRUISE { intended } else { CRUISE / 3 } {
                cost = cost.max(self.cost_of_waiting(&knots) + bias);
            }
            if self.ahead.forecast.in_lane(knots[knots.len() - 1].position) {
                cost += self.ahead.scale.cruise();
            }
            if cost < to_beat {
                best = Some(SafePlan { knots, cost });
            }
        }
        best
    }

    /// When nothing is clear: the plan whose contact comes last.
    pub(super) fn latest(&self) -> Vec<State> {
        let mut latest = (vec![self.ahead.now.agent.state], -1.0);
        for manoeuvre in self.manoeuvres() {
            let mut knots = self.fly(&manoeuvre);
            self.ahead.scale.brake(&mut knots);
            // Touching the margin is the tie-break among those that touch the hull at the same time.
            let when = |care| self.contact(&knots, 0, care).map_or(WATCHED as f64, |conflict| conflict.when);
            let when = when(Care::Bare) + when(Care::Tight) * 0.125;
            if when > latest.1 {
                latest = (knots, when);
            }
        }
        latest.0
    }

    /// Whether what is left of a committed course is still clear.
    pub(super) fn is_clear(&self, course: &Course, care: Care) -> bool {
        let (tick, mut knots) = (
            self.ahead.now.tick(),
            vec![State { speed: 1.01 * course.top_speed, ..self.ahead.now.agent.state }],
        );
        while knots.len() <= MOVING && knots[knots.len() - 1].position != course.end {
            knots.push(State {
                position: course.position(tick + self.ahead.scale.time(knots.len()) / TICK),
                ..knots[0]
            });
        }
        self.contact(&knots, 0, care).is_none()
    }

    /// The first contact along `knots`, from step `first` on.
    pub(super) fn first_conflict(&self, knots: &[State], first: usize, care: Care) -> Option<Conflict> {
        self.ahead.contact(knots, first..knots.len() - 1, care)
    }

    /// The first contact along `knots` or, after them, while the ship stands at their end.
    fn contact(&self, knots: &[State], first: usize, care: Care) -> Option<Conflict> {
        self.ahead.contact(knots, first..WATCHED, care)
    }

    /// Ends a clear flight in a clear stop, braking as late as it can. Gives the steps kept, at least `least`.
    fn stop_safely(&self, knots: &mut Vec<State>, least: usize, care: Care) -> Option<usize> {
        let mut kept = knots.len() - 1;
        while kept >= least {
            knots.truncate(kept + 1);
            self.ahead.scale.brake(knots);
            if self.contact(knots, kept, care).is_none() {
                return Some(kept);
            }
            kept = kept.checked_sub(1 + kept / 6)?;
        }
        None
    }

    /// Roughly when the goal is reached, by way of these knots.
    pub(super) fn cost(&self, knots: &[State]) -> f64 {
        let last = knots.len() - 1;
        if !self.goal.travels() {
            let flown: f64 = knots.iter().map(|knot| knot.speed).sum();
            return flown * self.ahead.scale.step.seconds / self.ahead.scale.top_speed;
        }
        // Judged by its end alone, a plan that dawdles first would tie with one that starts at once.
        let eta = |index: usize| {
            self.ahead.scale.time(index) + self.remaining(&knots[index], self.ahead.scale.time(index))
        };
        CHECKPOINTS
            .iter()
            .map(|&(step, weight)| weight * eta(if step < CRUISE { step.min(last) } else { last }))
            .sum()
    }

    /// The cost of a flight that is cut short, and stands at its end for the rest of the cruise.
    fn cost_of_waiting(&self, knots: &[State]) -> f64 {
        let mut padded = [State { speed: 0.0, ..knots[knots.len() - 1] }; CRUISE + 1];
        let shared = (knots.len() - 1).min(CRUISE);
        padded[..shared].copy_from_slice(&knots[..shared]);
        self.cost(&padded)
    }

    /// The seconds to the goal in empty space: the straight run, and what turning and speeding up lose.
    fn remaining(&self, from: &State, time: f64) -> f64 {
        let (scale, offset) = (self.ahead.scale, self.goal.point_at(time) - from.position);
        let distance = offset.length();
        let run = self.goal.gap(distance) / scale.top_speed;
        if run <= 0.0 {
            return 0.0;
        }
        run + scale.motion.time_lost(from, offset * (1.0 / distance), scale.top_speed)
            * (run / scale.time(2)).min(1.0)
    }

    /// Ships that all favour one side pass each other.
    fn bias(&self, manoeuvre: &Manoeuvre) -> f64 {
        let ahead = if self.goal.travels() {
            self.goal.point - self.ahead.now.agent.state.position
        } else {
            DVec3::ZERO
        };
        let ahead = ahead.normalize_or(self.ahead.now.agent.state.nose);
        let side = manoeuvre.direction.map_or(0.0, |direction| -left(ahead).dot(direction));
        side.max(0.0) * WRONG_SIDE * self.ahead.scale.cruise()
    }
}
