//! The soonest meeting under a turn limit.
//!
//! The shortest way to a point is a Dubins path with a free final heading: a full-rate turn and a straight.
//! So each decision searches both ways round for the length of turn whose straight meets the target on time.
//! Flying such a plan keeps it valid, so the meeting never gets later and the missile cannot orbit.
//!
//! For a target inside a turning circle the only such plan starts by turning away. As soon as that has
//! put the target on the circle, turning back is sooner and takes over. Together they are the other
//! shortest path: a turn away and a turn back.
//!
//! In space the shortest way to a point lies in the plane of the nose and that point. So each trial is the same
//! as in two dimensions, in the plane that holds the target at the time of the meeting.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3};

use super::command::{Command, Sight, Turn, flattened};
use super::lead::meeting_bearing;
use super::motion::Leg;
use crate::builders::builders;
use crate::math::{Pose, TICK, angle};

/// The search tries a straight after every so many radians of turn, for a circle and a quarter.
const STRIDE: f64 = 0.11;
const STRIDES: u32 = 72;
/// The share of the target's radius that a plan may use up. The rest absorbs error.
const RIM: f64 = 0.85;
/// The afterburner waits until this little turn is left, since it widens the turn.
const ALIGNED: f64 = 0.35;
/// How many seconds a target is trusted to go on turning.
const FORESIGHT: f64 = 2.5;
/// The fuel kept for a second pass, in full circles: one to come round, and some to line up.
const SECOND_PASS: f64 = 1.3;
/// The share of its fuel that a boosted plan may otherwise burn. The rest allows for a target that dodges.
const BOOST_SHARE: f64 = 0.9;

/// The settings of [`Guidance::Intercept`](super::Guidance::Intercept).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct InterceptLaw {
    /// Whether it boosts when that hits sooner and the fuel allows. The default is true.
    pub afterburner: bool,
}

impl Default for InterceptLaw {
    fn default() -> Self {
        Self { afterburner: true }
    }
}

builders!(InterceptLaw { with_afterburner(afterburner: bool) });

impl InterceptLaw {
    pub(super) fn command(&self, sight: &Sight) -> Command {
        let search = |boost_in_turn, boost_after| Search { sight, boost_in_turn, boost_after }.soonest();
        let plan =
            |in_turn, after| search(in_turn, after).filter(|it| it.cost(sight, in_turn, after) < sight.fuel);
        let (airframe, unhurried) = (sight.airframe, search(false, false));
        let cruising = unhurried.filter(|plan| plan.time < sight.fuel);
        let has_afterburner = self.afterburner && airframe.boost_speed > airframe.cruise_speed;
        let dash = has_afterburner.then(|| plan(false, true)).flatten().filter(|dash| {
            let cost = dash.cost(sight, false, true);
            cruising.is_none_or(|cruising| dash.time < cruising.time && cost < budget(sight, &cruising))
        });
        let boosted = dash.filter(|dash| dash.angle.abs() < ALIGNED && airframe.can_boost(sight.pose.speed));
        if let Some(boosted) =
            boosted.and_then(|dash| plan(true, true).filter(|now| now.time < dash.time + TICK))
        {
            return Command::turn_by(boosted.turn(), true);
        }
        if let Some(plan) = dash.or(cruising) {
            return Command::turn_by(plan.turn(), false);
        }
        // A fast target may be in reach only by boosting through the turn.
        if let Some(plan) = has_afterburner.then(|| plan(true, true)).flatten() {
            return Command::turn_by(plan.turn(), true);
        }
        // A plan that outlasts the fuel is still worth flying, since the target may turn.
        Command::turn_by(unhurried.map_or_else(|| meeting_bearing(sight), |plan| plan.turn()), false)
    }
}

/// The fuel that a boosted plan may burn. If cruising would leave enough for a second pass, so must it.
fn budget(sight: &Sight, cruising: &Trial) -> f64 {
    let second_pass = SECOND_PASS * TAU / sight.airframe.turn_rate;
    if sight.fuel - cruising.time > second_pass { sight.fuel - second_pass } else { BOOST_SHARE * sight.fuel }
}

/// A turn, and how the straight after it passes the target.
#[derive(Clone, Copy)]
struct Trial {
    /// At the end of the turn.
    pose: Pose,
    angle: f64,
    roll: DVec2,
    turning: f64,
    /// When the straight passes closest, from now. It is less than `turning` if the target is behind.
    time: f64,
    /// How far to the side the target is then, with a sign.
    miss: f64,
}

impl Trial {
    fn turn(&self) -> Turn {
        Turn { angle: self.angle, roll: self.roll }
    }

    fn run(&self) -> f64 {
        self.time - self.turning
    }

    /// The fuel that it burns.
    fn cost(&self, sight: &Sight, boost_in_turn: bool, boost_after: bool) -> f64 {
        let burn = |boosting| if boosting { sight.airframe.boost_burn } else { 1.0 };
        self.turning * burn(boost_in_turn) + self.run() * burn(boost_after)
    }
}

struct Search<'a> {
    sight: &'a Sight<'a>,
    boost_in_turn: bool,
    boost_after: bool,
}

impl Search<'_> {
    fn soonest(&self) -> Option<Trial> {
        let start = self.trial(self.sight.pose, 0.0);
        let side = 1f64.copysign(start.miss);
        let near = self.meeting(start, side, f64::INFINITY);
        // With the nose almost on the meeting point, going round the other way cannot be sooner.
        if near.is_some_and(|near| near.angle.abs() < ALIGNED && self.outruns_target()) {
            return near;
        }
        let latest = near.map_or(f64::INFINITY, |near| near.time);
        self.meeting(start, -side, latest).filter(|far| far.time < latest).or(near)
    }

    fn outruns_target(&self) -> bool {
        self.sight.quarry.velocity.length() < self.sight.airframe.goal_speed(self.boost_after)
    }

    /// The soonest meeting to one side. Two headings meet a faster target, and the nearer may be the later.
    fn meeting(&self, start: Trial, side: f64, latest: f64) -> Option<Trial> {
        let first = self.first_meeting(start, side, latest)?;
        if self.outruns_target() {
            return Some(first);
        }
        let (leg, stride) = self.stride(&first, side);
        let second = self.first_meeting(self.trial(leg.at(stride), first.turning + stride), side, first.time);
        second.filter(|second| second.time < first.time).or(Some(first))
    }

    /// A full-rate turn from where a trial's turn ends, and the seconds that one stride of it takes.
    fn stride(&self, from: &Trial, side: f64) -> (Leg, f64) {
        let airframe = self.sight.airframe;
        let seconds = STRIDE / airframe.turn_limit(from.pose.speed);
        (airframe.leg(from.pose, side * f64::INFINITY, self.boost_in_turn, seconds), seconds)
    }

    /// The shortest turn to one side, ending before `latest`, whose straight meets the target.
    fn first_meeting(&self, start: Trial, side: f64, latest: f64) -> Option<Trial> {
        let rim = RIM * self.sight.quarry.radius;
        let mut from = start;
        // A plan that only grazes the target. It is used if turning further gets no nearer to the centre.
        let mut clip: Option<Trial> = None;
        for _ in 0..STRIDES {
            if from.run() >= 0.0 && from.miss.abs() <= clip.map_or(rim, |clip| clip.miss.abs()) {
                clip = Some(from);
            } else if clip.is_some() {
                break;
            }
            let (leg, stride) = self.stride(&from, side);
            if from.turning > latest || !stride.is_finite() {
                break;
            }
            let along = |turning: f64| self.trial(leg.at(turning - from.turning), turning);
            let next = along(from.turning + stride);
            // The miss is least where the turn itself passes the target, and may change sign twice around it.
            let passes = from.run() > 0.0 && next.run() <= 0.0;
            let to = if passes { zero(from, next, &along, Trial::run) } else { next };
            if from.miss * to.miss <= 0.0 && (from.run() > 0.0 || to.run() > 0.0) {
                let meeting = zero(from, to, &along, |trial| trial.miss);
                // A tiny target forgives no error, so a long turn must leave some straight to correct on.
                let tiny = rim < 0.1 * TICK * meeting.pose.speed;
                if meeting.run() > if tiny { TICK * (meeting.angle.abs() - 0.5) } else { -TICK } {
                    return Some(meeting);
                }
            }
            if passes && to.miss.abs() <= rim {
                return Some(to);
            }
            from = next;
        }
        clip
    }

    /// Where the target will be, if it goes on turning for a while.
    fn target(&self, seconds: f64) -> DVec3 {
        let Sight { quarry, carried, target_turn, stale, .. } = *self.sight;
        if target_turn == DVec3::ZERO {
            return quarry.after(seconds).position;
        }
        let (turning, rate) = (seconds.min(FORESIGHT), target_turn.length());
        let end = Pose { position: DVec2::ZERO, heading: rate * stale, speed: 1.0 }.after(turning, rate, 1.0);
        let beyond = if seconds > turning { end.velocity() * (seconds - turning) } else { DVec2::ZERO };
        let (way, velocity) = (end.position + beyond, quarry.velocity + carried);
        quarry.position + (velocity * way.x + (target_turn / rate).cross(velocity) * way.y)
            - carried * seconds
    }

    fn trial(&self, pose: Pose, turning: f64) -> Trial {
        let Sight { airframe, quarry, target_turn, is_spatial, .. } = *self.sight;
        let (there, nose) = (self.target(turning), angle::unit(pose.heading));
        let goal = airframe.goal_speed(self.boost_after);
        let straight = Leg { start: pose, turn: 0.0, goal, acceleration: airframe.acceleration };
        let pass = |speed: f64, velocity: DVec3, roll: DVec2| {
            let offset = flattened(there, roll) - pose.position;
            let relative = nose * speed - flattened(velocity, roll);
            let square = relative.length_squared().max(1e-200);
            (offset.dot(relative) / square, relative.perp_dot(offset) / square.sqrt())
        };
        // A changing velocity is replaced by its mean up to the pass, whose time is found by fixed-point iteration.
        // So is the plane.
        let mut roll = self.sight.roll(there);
        let (mut run, mut miss) = pass(goal, quarry.velocity, roll);
        let is_steady = pose.speed == goal && target_turn == DVec3::ZERO;
        for _ in 0..if is_spatial {
            4
        } else if is_steady {
            0
        } else {
            3
        } {
            let span = run.abs().max(1e-3);
            let then = self.target(turning + span);
            roll = self.sight.roll(then);
            (run, miss) = pass(straight.mean_speed(span).max(0.2 * goal), (then - there) / span, roll);
        }
        let angle = pose.heading - self.sight.pose.heading;
        Trial { pose, angle, roll, turning, time: turning + run, miss }
    }
}

/// Where `value` is zero between two trials of opposite sign, by a few rounds of false position.
fn zero(mut low: Trial, mut high: Trial, along: &dyn Fn(f64) -> Trial, value: fn(&Trial) -> f64) -> Trial {
    let mut best = low;
    for _ in 0..3 {
        let share = value(&low) / (value(&low) - value(&high));
        if !(share > 0.0 && share <= 1.0) {
            break;
        }
        best = along(low.turning + share * (high.turning - low.turning));
        if value(&best) * value(&low) > 0.0 { low = best } else { high = best }
    }
    best
}
