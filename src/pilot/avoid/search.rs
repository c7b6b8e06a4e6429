//! Finds the quickest manoeuvre that is clear and can end in a safe stop.

use glam::DVec2;

use super::course::{Course, Knot};
use super::forecast::Conflict;
use super::goal::{Goal, Manner};
use super::inertia::time_lost;
use super::lookahead::{Care, Lookahead};
use super::manoeuvre::{Manoeuvre, Trial};
use super::scale::{CRUISE, MOVING, Scale, WATCHED};
use crate::math::{Area, TICK, angle};

/// The cost of veering a right angle to the unfavoured side, as a share of the cruise.
const SIDE: f64 = 0.1;
/// The reward for veering to the favoured side, in the same measure, for each ship of a crowd.
const SWIRL: f64 = 0.04;
/// A ship on a pass keeps its aim while the first conflict is more than this many steps away.
const DISTANT: f64 = 14.0;
/// How much a later touch of the margin is worth beside a later crash. It is small, to act as a tie-break.
const MARGIN_WEIGHT: f64 = 1.0 / 8.0;
/// The steps at which a plan's progress is judged, each with its share of the cost.
const CHECKPOINTS: [(usize, f64); 3] = [(CRUISE / 6, 0.1), (CRUISE / 2, 0.2), (CRUISE, 0.7)];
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
/// A crowd is counted in a disc over the far part of the way ahead. Both are relative to that way's length.
const CROWD_CENTER: f64 = 0.75;
const CROWD_RADIUS: f64 = 0.55;
/// The cosine of about 45°. Ships within that of one's own course are not in the way.
const SAME_WAY: f64 = 0.7;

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
    pub ahead: Lookahead<'a>,
    pub start: Knot,
}

impl Search<'_> {
    pub(super) fn fly(&self, manoeuvre: &Manoeuvre) -> Vec<Knot> {
        manoeuvre.fly(self.goal, self.scale, self.start)
    }

    /// What veers are measured from. With inertia, a slow ship's nose and velocity say little of where it is bound.
    fn way(&self) -> DVec2 {
        let is_slow = self.start.track.is_some() && self.start.speed < self.scale.top_speed / 2.0;
        let toward = (self.goal.point - self.start.position).try_normalize();
        toward.filter(|_| is_slow && self.goal.travels()).unwrap_or(self.start.way())
    }

    /// The plan that keeps to the direct manoeuvre's `knots`, if nothing is a reason to do otherwise.
    pub(super) fn direct(&self, mut knots: Vec<Knot>, care: Care) -> Option<Vec<Knot>> {
        let mut least = (knots.len() - 1).min(CRUISE / 3);
        if let Some(conflict) = self.first_conflict(&knots, 0, care) {
            if self.goal.manner != Manner::Pass || !(conflict.is_target || conflict.when > DISTANT) {
                return None;
            }
            knots.truncate(conflict.step + 1);
            least = 1;
        }
        self.stop_safely(&mut knots, least, care).map(|_| knots)
    }

    /// Every manoeuvre, flown as if nothing were in the way.
    pub(super) fn options(&self) -> Options {
        let all = [Manoeuvre::DIRECT].into_iter().chain(Manoeuvre::all(self.way(), self.scale));
        // A goal that something will drift over is no place to stop, but a flight may end by passing through it.
        let is_swept = self.goal.reach() > 0.0
            && self.goal.velocity == DVec2::ZERO
            && self.ahead.forecast.sweeps(self.goal.point);
        let all = all.chain(Manoeuvre::DASHES.into_iter().filter(|_| is_swept));
        let mut trials: Vec<_> = all.map(|manoeuvre| Trial::new(manoeuvre, self.start)).collect();
        // Interleaved, so that the CPU can overlap them: within one flight, each step waits for the last.
        for index in 0..CRUISE {
            for trial in &mut trials {
                trial.step(self.goal, self.scale, index);
            }
        }
        self.ahead.now.world.traffic().spend(trials.iter().map(|trial| trial.knots.len() as u32).sum());
        let swirl = (f64::from(self.crowd().saturating_sub(NO_CROWD)) * SWIRL).min(MOST_SWIRL);
        let option = |Trial { manoeuvre, mut knots, .. }| {
            let bias = self.bias(&manoeuvre, swirl);
            let cost = self.cost(&knots) + bias;
            manoeuvre.run_on(self.scale, &mut knots);
            Candidate { cost, bias, knots }
        };
        Options(trials.into_iter().map(option).collect())
    }

    /// The cheapest plan that is clear.
    pub(super) fn best(&self, care: Care) -> Option<SafePlan> {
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
            if conflict.is_some() || kept < if intended < CRUISE { intended } else { CRUISE / 3 } {
                cost = cost.max(self.cost_of_waiting(&knots) + bias);
            }
            if self.ahead.forecast.in_lane(knots[knots.len() - 1].position) {
                cost += self.scale.cruise();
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
        for manoeuvre in Manoeuvre::all(self.way(), self.scale) {
            let mut knots = self.fly(&manoeuvre);
            self.scale.brake(&mut knots);
            // Touching the margin is the tie-break among those that touch the hull at the same time.
            let when = |care| self.contact(&knots, 0, care).map_or(WATCHED as f64, |conflict| conflict.when);
            let when = when(Care::Bare) + when(Care::Tight) * MARGIN_WEIGHT;
            if when > latest.1 {
                latest = (knots, when);
            }
        }
        latest.0
    }

    /// Whether what is left of a committed course is still clear.
    pub(super) fn is_clear(&self, course: &Course) -> bool {
        let (tick, mut knots) =
            (self.ahead.now.tick(), vec![Knot { speed: 1.01 * course.top_speed, ..self.start }]);
        while knots.len() <= MOVING && knots[knots.len() - 1].position != course.end {
            knots.push(Knot {
                position: course.position(tick + self.scale.time(knots.len()) / TICK),
                ..knots[0]
            });
        }
        self.contact(&knots, 0, Care::Tight).is_none()
    }

    /// The first contact along `knots`, from step `first` on.
    pub(super) fn first_conflict(&self, knots: &[Knot], first: usize, care: Care) -> Option<Conflict> {
        self.ahead.contact(knots, first..knots.len() - 1, care)
    }

    /// The first contact along `knots` or, after them, while the ship stands at their end.
    fn contact(&self, knots: &[Knot], first: usize, care: Care) -> Option<Conflict> {
        self.ahead.contact(knots, first..WATCHED, care)
    }

    /// Ends a clear flight in a clear stop, braking as late as it can. Gives the steps kept, at least `least`.
    fn stop_safely(&self, knots: &mut Vec<Knot>, least: usize, care: Care) -> Option<usize> {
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
        CHECKPOINTS
            .iter()
            .map(|&(step, weight)| weight * eta(if step < CRUISE { step.min(last) } else { last }))
            .sum()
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
        if engine.inertia {
            return run
                + time_lost(engine, from, offset / distance, *top_speed)
                    * (run / self.scale.time(2)).min(1.0);
        }
        let error = angle::between(from.nose, offset).abs();
        let turning =
            if error < WIDE_TURN { error * error * TURN_LOSS } else { error - 1.0 } / engine.turn_rate;
        let lacking = (top_speed - from.speed).max(0.0);
        let speeding = lacking * lacking / (2.0 * engine.acceleration * top_speed);
        run + (turning + speeding) * (run / self.scale.time(2)).min(1.0)
    }

    /// How many ships plan to be in the way ahead, other than by going the same way.
    fn crowd(&self) -> u32 {
        let way = (self.goal.point - self.start.position).clamp_length_max(self.scale.reach());
        let (center, radius) = (self.start.position + way * CROWD_CENTER, way.length() * CROWD_RADIUS);
        let (ahead, mut crowd) = (way.normalize_or_zero(), 0);
        self.ahead.now.world.traffic().crossing(Area::around(center, radius), &mut |other| {
            let travel = other.course.end - other.position;
            let is_there =
                other.course.end.distance_squared(center) < radius * radius && other.course.top_speed > 0.0;
            crowd += u32::from(
                is_there
                    && travel.dot(ahead) < SAME_WAY * travel.length()
                    && other.id != self.ahead.now.ship.id,
            );
        });
        crowd
    }

    /// Ships that all favour one side pass each other, and a crowd becomes a roundabout.
    fn bias(&self, manoeuvre: &Manoeuvre, swirl: f64) -> f64 {
        let ahead = if self.goal.travels() { self.goal.point - self.start.position } else { DVec2::ZERO };
        let ahead = ahead.normalize_or(self.start.nose);
        let side = manoeuvre.direction.map_or(0.0, |direction| direction.perp_dot(ahead));
        (side.max(0.0) * SIDE + side.max(-WIDEST_SWIRL) * swirl) * self.scale.cruise()
    }
}
