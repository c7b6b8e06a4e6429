//! What a ship has committed to. Every flight ends in a stop, and other ships keep clear of all of it.

use std::sync::Arc;

use glam::DVec3;

use super::agent::Agent;
use super::motion::{Controls, Model, State};
use crate::math::capsule::Capsule;
use crate::math::{Area, TICK, greater};

#[derive(Clone, Debug)]
pub(crate) enum Flight {
    /// It flies a course exactly.
    Following(Course),
    /// It steers by its goal, which the course predicts.
    Tracking(Course),
    /// It flies one short step, which ends at the tick `until`, and could then brake to `stop`.
    Stepping { end: State, until: f64, stop: DVec3 },
    /// With nothing near, it steers by its goal until that tick, and could stop within `reserve`.
    Roaming { reserve: Capsule, until: f64 },
}

impl Flight {
    /// A stop as soon as it can, which is to be thought over at once.
    pub fn braking(Agent { state, motion, .. }: &Agent, tick: f64) -> Self {
        Self::Stepping { end: *state, until: tick, stop: motion.stop(state) }
    }

    pub fn course(&self) -> Option<&Course> {
        if let Self::Following(course) | Self::Tracking(course) = self { Some(course) } else { None }
    }

    pub fn has_expired(&self, tick: f64) -> bool {
        matches!(self, Self::Stepping { until, .. } | Self::Roaming { until, .. } if *until <= tick)
    }

    /// Where the ship stands if it commits to nothing more.
    pub fn end(&self) -> DVec3 {
        match self {
            Self::Following(course) | Self::Tracking(course) => course.end,
            Self::Stepping { stop, .. } => *stop,
            Self::Roaming { reserve, .. } => reserve.end(),
        }
    }

    /// Holds all that is left of it.
    #[inline]
    pub fn area(&self, position: DVec3) -> Area {
        match self {
            Self::Following(course) | Self::Tracking(course) => {
                course.area.with(position).grown(course.slack + course.tolerance)
            }
            Self::Stepping { end, stop, .. } => Area::at(position).with(end.position).with(*stop),
            Self::Roaming { reserve, .. } => reserve.area(),
        }
    }

    /// Visits capsules that hold every place where the centre of a ship, now at `position`, may yet be.
    #[inline]
    pub fn sweep(&self, position: DVec3, tick: f64, visit: &mut impl FnMut(Capsule)) {
        match self {
            Self::Following(course) | Self::Tracking(course) => {
                let mut from = position;
                for to in course.ahead(tick).chain([course.end]) {
                    visit(Capsule::between(
                        std::mem::replace(&mut from, to),
                        to,
                        course.slack + course.tolerance,
                    ));
                }
            }
            Self::Stepping { end, stop, .. } => {
                visit(Capsule::between(position, end.position, 0.0));
                if *stop != end.position {
                    visit(Capsule::between(end.position, *stop, 0.0));
                }
            }
            Self::Roaming { reserve, .. } => visit(*reserve),
        }
    }

    /// The controls that keep a ship to it, unless it steers by its goal.
    pub fn controls(&self, Agent { state, motion, .. }: &Agent, tick: f64) -> Option<Controls> {
        match self {
            Self::Following(course) => {
                let (_, to, ticks) = course.around(tick);
                Some(motion.follow(state, to, course.step - ticks))
            }
            Self::Stepping { end, until, .. } => Some(motion.follow(state, end, greater(until - tick, 1.0))),
            Self::Tracking(_) | Self::Roaming { .. } => None,
        }
    }
}

/// Where a ship will be at each moment until it has stopped, and there for ever after.
#[derive(Clone, Debug)]
pub(crate) struct Course {
    /// The tick of the first knot.
    pub start: f64,
    /// The ticks between knots.
    pub step: f64,
    /// Never empty.
    pub knots: Arc<[State]>,
    /// How far the ship may drift from it.
    pub tolerance: f64,
    /// How far its curve strays from the straight lines between its knots.
    pub slack: f64,
    /// Holds all of it.
    pub area: Area,
    pub end: DVec3,
    pub top_speed: f64,
}

/// The box about some knots, of which there is at least one.
pub(crate) fn area_of(knots: &[State]) -> Area {
    knots.iter().fold(Area::at(knots[0].position), |area, knot| area.with(knot.position))
}

impl Course {
    pub fn new(start: f64, step: f64, knots: &[State], tolerance: f64, slack: f64) -> Self {
        let (end, top_speed) =
            (knots[knots.len() - 1].position, knots.iter().map(|knot| knot.speed).fold(0.0, greater));
        Self { start, step, knots: knots.into(), tolerance, slack, area: area_of(knots), end, top_speed }
    }

    /// A chord is within a·t²/8 of its curve.
    pub fn top_acceleration(&self) -> f64 {
        8.0 * self.slack / (self.step * self.step * TICK * TICK)
    }

    /// The knots on either side of `tick`, and the ticks since the first.
    #[inline(always)]
    fn around(&self, tick: f64) -> (&State, &State, f64) {
        let (last, ticks) = (self.knots.len() - 1, greater(tick - self.start, 0.0));
        let index = ((ticks / self.step) as u32 as usize).min(last);
        let since = if index < last { ticks - index as f64 * self.step } else { self.step - 1.0 };
        (&self.knots[index], &self.knots[last.min(index + 1)], since)
    }

    /// The position at `tick`, interpolated linearly. The margins allow for the error.
    #[inline(always)]
    pub fn position(&self, tick: f64) -> DVec3 {
        let (from, to, ticks) = self.around(tick);
        from.position + (to.position - from.position) * (ticks / self.step)
    }

    /// How far off it a ship is, or will be in a step, as a multiple of the tolerance.
    pub fn drift(&self, state: &State, motion: &dyn Model, tick: f64) -> f64 {
        let (from, to, ticks) = self.around(tick);
        let due = motion.partway(from, to, ticks, self.step);
        let error = due.position.distance(state.position)
            + due.velocity().distance(state.velocity()) * self.step * TICK;
        error / self.tolerance
    }

    /// The knots that are still to come.
    pub fn ahead(&self, tick: f64) -> impl Iterator<Item = DVec3> {
        self.knots.iter().skip((((tick - self.start) / self.step) + 1.0) as usize).map(|knot| knot.position)
    }
}
