//! Finds the quickest manoeuvre that is clear and can end in a safe stop.

use glam::DVec2;

use super::course::{Course, Knot};
use super::forecast::{Conflict, Forecast};
use super::goal::{Goal, Manner};
use super::manoeuvre::{Manoeuvre, Trial};
use super::scale::{CRUISE, Scale, WATCHED};
use crate::math::{TICK, angle};

/// The share of the margins that a plan must keep once it is made, or when no roomier one exists.
pub(super) const TIGHT: f64 = 0.5;
/// The cost of veering a right angle to the unfavoured side, as a share of the cruise.
const SIDE: f64 = 0.1;
/// The reward for veering to the favoured side, in the same measure, for each ship of a crowd.
const SWIRL: f64 = 0.04;
/// A ship on a pass keeps its aim while the first conflict is more than this many steps away.
const DISTANT: f64 = 14.0;
/// How much a later touch of the margin is worth beside a later crash. It is small, to act as a tie-break.
const MARGIN_WEIGHT: f64 = 1.0 / 8.0;
/// The share of a plan's cost that comes from its progress at half time.
const MIDWAY_WEIGHT: f64 = 0.25;
/// Turning through θ at full speed loses (θ − sin θ)/turn rate on the way to a far goal. From this angle on,
/// sin θ is taken as 1.
const WIDE_TURN: f64 = 1.5;
/// Under that angle the loss is this times θ², a parabola that about meets θ − 1 there: 0.5/1.5² ≈ 0.22.
const TURN_LOSS: f64 = 0.22;
/// Up to this many ships in the way earn no such reward.
const NO_CROWD: u32 = 2;
/// The cap on the reward, so that in any crowd progress still counts.
const MOST_SWIRL: f64 = 0.5;
/// The sine of the veer past which the reward stops growing, so that a ship does not fly square to its goal.
const WIDEST_SWIRL: f64 = 0.6;

/// A flight that ends in a stop.
pub(super) struct SafePlan {
    pub knots: Vec<Knot>,
    /// In seconds; only differences matter.
    pub cost: f64,
}

/// A manoeuvre as it would be flown in empty space.
pub(super) struct Candidate {
    pub knots: Vec<Knot>,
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

pub(super) struct Search<'a> {
    pub goal: &'a Goal,
    pub scale: &'a Scale,
    pub forecast: &'a Forecast,
    pub start: Knot,
}

impl Search<'_> {
    pub(super) fn fly(&self, manoeuvre: &Manoeuvre) -> Vec<Knot> {
        manoeuvre.fly(self.goal, self.scale, self.start)
    }

    /// The plan that keeps to the direct manoeuvre's `knots`, if nothing is a reason to do otherwise.
    pub(super) fn direct(&self, mut knots: Vec<Knot>) -> Option<Vec<Knot>> {
        let mut least = (knots.len() - 1).min(CRUISE / 3);
        if let Some(conflict) = self.first_conflict(&knots, 0, 1.0) {
            if self.goal.manner != Manner::Pass || !(conflict.is_target || conflict.when > DISTANT) {
                return None;
            }
            knots.truncate(conflict.when as usize + 1);
            least = 1;
        }
        self.stop_safely(&mut knots, least, 1.0).map(|_| knots)
    }

    /// Every manoeuvre, flown as if nothing were in the way.
    pub(super) fn options(&self) -> Options {
        let all = [Manoeuvre::DIRECT].into_iter().chain(Manoeuvre::all(self.start.nose));
        let mut trials: Vec<_> = all.map(|manoeuvre| Trial::new(manoeuvre, self.start)).collect();
        // Interleaved, so that the CPU can overlap them: within one flight, each step waits for the last.
        for index in 0..CRUISE {
            for trial in &mut trials {
                trial.step(self.goal, self.scale, index);
            }
        }
        let option = |Trial { manoeuvre, knots, .. }| {
            let bias = self.bias(&manoeuvre);
            Candidate { cost: self.cost(&knots) + bias, bias, knots }
        };
        Options(trials.into_iter().map(option).collect())
    }

    /// The cheapest plan that keeps `care` times the margins.
    pub(super) fn best(&self, care: f64) -> Option<SafePlan> {
        let mut open = self.options();
        let mut best: Option<SafePlan> = None;
        // Branch and bound: obstacles only add to a cost, so most manoeuvres need never be tested against them.
        while let Some(Candidate { mut cost, bias, mut knots }) = open.pop_cheapest() {
            let to_beat = best.as_ref().map_or(f64::INFINITY, |best| best.cost);
            if cost >= to_beat {
                break;
            }
            let intended = knots.len() - 1;
            // Speed at the end is worth nothing if it only carries the ship into something.
            self.scale.brake(&mut knots);
            let conflict = self.first_conflict(&knots, 0, care);
            knots.truncate(intended + 1);
            if let Some(conflict) = conflict {
                knots.truncate(conflict.when as usize + 1);
                if self.cost_of_waiting(&knots) + bias >= to_beat {
                    continue;
                }
            }
            let Some(kept) = self.stop_safely(&mut knots, 0, care) else { continue };
            if conflict.is_some() || kept < intended.min(CRUISE / 3) {
                cost = cost.max(self.cost_of_waiting(&knots) + bias);
            }
            if self.forecast.in_lane(knots[knots.len() - 1].position) {
                cost += self.scale.time(CRUISE);
            }
            if cost < to_beat {
                best = Some(SafePlan { knots, cost });
            }
        }
        best
    }

    /// When nothing is clear: the plan whose contact comes last.
    pub(super) fn latest(&self) -> Vec<Knot> {
        let mut latest = (vec![self.start], -1.0);
        for manoeuvre in Manoeuvre::all(self.start.nose) {
            let mut knots = self.fly(&manoeuvre);
            self.scale.brake(&mut knots);
            // Touching the margin is the tie-break among those that touch the hull at the same time.
            let when = |care| self.contact(&knots, 0, care).map_or(WATCHED as f64, |conflict| conflict.when);
            let when = when(0.0) + when(TIGHT) * MARGIN_WEIGHT;
            if when > latest.1 {
                latest = (knots, when);
            }
        }
        latest.0
    }

    /// Whether what is left of a committed course, at `tick`, is still clear.
    pub(super) fn is_clear(&self, course: &Course, tick: f64) -> bool {
        let place = |index| course.position(tick + self.scale.time(index) / TICK);
        (0..WATCHED)
            .all(|index| self.forecast.conflict(index, place(index), place(index + 1), TIGHT).is_none())
    }

    /// The first contact along `knots`, from step `first` on.
    pub(super) fn first_conflict(&self, knots: &[Knot], first: usize, care: f64) -> Option<Conflict> {
        (first..knots.len() - 1).find_map(|index| {
            self.forecast.conflict(index, knots[index].position, knots[index + 1].position, care)
        })
    }

    /// The first contact along `knots` or, after them, while the ship stands at their end.
    fn contact(&self, knots: &[Knot], first: usize, care: f64) -> Option<Conflict> {
        let last = knots.len() - 1;
        let end = knots[last].position;
        self.first_conflict(knots, first, care)
            .or_else(|| (last..WATCHED).find_map(|index| self.forecast.conflict(index, end, end, care)))
    }

    /// Ends a clear flight in a clear stop, braking as late as it can. Gives the steps kept, at least `least`.
    fn stop_safely(&self, knots: &mut Vec<Knot>, least: usize, care: f64) -> Option<usize> {
        let mut kept = knots.len() - 1;
        while kept >= least {
            knots.truncate(kept + 1);
            self.scale.brake(knots);
            if self.contact(knots, kept, care).is_none() {
                return Some(kept);
            }
            kept = kept.checked_sub(1 + kept / 6)?;
        }
        None
    }

    /// Roughly when the goal is reached, by way of these knots.
    pub(super) fn cost(&self, knots: &[Knot]) -> f64 {
        let last = knots.len() - 1;
        if !self.goal.travels() {
            let flown: f64 = knots.iter().map(|knot| knot.speed).sum();
            return flown * self.scale.step / self.scale.top_speed;
        }
        // Judged by its end alone, a plan that dawdles first would tie with one that starts at once.
        let eta =
            |index: usize| self.scale.time(index) + self.remaining(&knots[index], self.scale.time(index));
        (1.0 - MIDWAY_WEIGHT) * eta(last) + MIDWAY_WEIGHT * eta(last.min(CRUISE / 2))
    }

    /// The cost of a flight that is cut short, and stands at its end for the rest of the cruise.
    fn cost_of_waiting(&self, knots: &[Knot]) -> f64 {
        let mut padded = [Knot { speed: 0.0, ..knots[knots.len() - 1] }; CRUISE + 1];
        let shared = (knots.len() - 1).min(CRUISE);
        padded[..shared].copy_from_slice(&knots[..shared]);
        self.cost(&padded)
    }

    /// The seconds to the goal in empty space: the straight run, and what turning and speeding up lose.
    fn remaining(&self, from: &Knot, time: f64) -> f64 {
        let Scale { engine, top_speed, .. } = self.scale;
        let offset = self.goal.point_at(time) - from.position;
        let distance = offset.length();
        let run = self.goal.gap(distance) / top_speed;
        if run <= 0.0 {
            return 0.0;
        }
        let error = angle::between(from.nose, offset).abs();
        let turning =
            if error < WIDE_TURN { error * error * TURN_LOSS } else { error - 1.0 } / engine.turn_rate;
        let lacking = (top_speed - from.speed).max(0.0);
        let speeding = lacking * lacking / (2.0 * engine.acceleration * top_speed);
        run + (turning + speeding) * (run / self.scale.time(2)).min(1.0)
    }

    /// Ships that all favour one side pass each other, and a crowd becomes a roundabout.
    fn bias(&self, manoeuvre: &Manoeuvre) -> f64 {
        let ahead = if self.goal.travels() { self.goal.point - self.start.position } else { DVec2::ZERO };
        let ahead = ahead.normalize_or(self.start.nose);
        let side = manoeuvre.direction.map_or(0.0, |direction| direction.perp_dot(ahead));
        let swirl = (f64::from(self.forecast.crowd.saturating_sub(NO_CROWD)) * SWIRL).min(MOST_SWIRL);
        (side.max(0.0) * SIDE + side.max(-WIDEST_SWIRL) * swirl) * self.scale.time(CRUISE)
    }
}
