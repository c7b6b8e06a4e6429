//! A committed plan: where a ship will be until it has stopped, and there for ever after.

use std::sync::Arc;

use glam::DVec2;

use super::goal::Setpoint;
use super::inertia::Burn;
use crate::math::{Area, TICK, angle, greater};
use crate::pilot::{Controls, Engine, Ship};

/// A ship's state between two steps of a plan. Within a step its throttle and turn are constant or, with
/// inertia, it makes one turn and burn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Knot {
    pub position: DVec2,
    /// A unit vector, which spares the search all trigonometry.
    pub nose: DVec2,
    pub speed: f64,
    /// With inertia, the direction of travel.
    pub track: Option<DVec2>,
}

impl Knot {
    pub(super) fn of(&Ship { pose, track, .. }: &Ship) -> Self {
        Self { position: pose.position, nose: angle::unit(pose.heading), speed: pose.speed, track }
    }

    /// The direction of travel.
    #[inline(always)]
    pub(super) fn way(&self) -> DVec2 {
        self.track.unwrap_or(self.nose)
    }

    pub(super) fn velocity(&self) -> DVec2 {
        self.way() * self.speed
    }

    /// How far the step to `next` strays from its chord, flown at an even speed: sideways, and along it.
    #[inline(always)]
    pub(super) fn bulge(&self, next: &Self, seconds: f64) -> [f64; 2] {
        if self.track.is_some() {
            // A burn may take only part of the step. At worst it is a kick in the middle.
            let (change, chord) = (next.velocity() - self.velocity(), next.position - self.position);
            let aside = chord.try_normalize().map_or(change.length(), |chord| chord.perp_dot(change).abs());
            return [aside, change.length() - aside].map(|change| change * seconds / 4.0);
        }
        let turn = self.nose.perp_dot(next.nose).abs() * 1.2;
        [greater(self.speed, next.speed) * turn, (next.speed - self.speed).abs()]
            .map(|change| change * seconds / 8.0)
    }

    /// After changing steadily to `nose`, by at most a radian, and to `speed`.
    pub(super) fn glide(&self, nose: DVec2, speed: f64, seconds: f64) -> Self {
        // A blend of two unit vectors s apart is shorter than the arc. This polynomial in 1 − cos s approximates
        // the correction, tan(s/2) / (s/2).
        let bend = 1.0 - self.nose.dot(nose);
        let stretch = 1.0 + bend * (1.0 / 6.0 + bend * 0.08);
        let travel = self.nose * (2.0 * self.speed + speed) + nose * (self.speed + 2.0 * speed);
        Self { position: self.position + travel * (stretch * seconds / 6.0), nose, speed, track: None }
    }
}

/// The box about some knots, of which there is at least one.
pub(super) fn area_of(knots: &[Knot]) -> Area {
    knots.iter().fold(Area::at(knots[0].position), |area, knot| area.with(knot.position))
}

/// A ship's committed plan, which others keep clear of.
#[derive(Clone, Debug)]
pub(crate) struct Course {
    /// The tick of the first knot.
    pub start: f64,
    /// The ticks between knots.
    pub step: f64,
    /// Never empty.
    pub knots: Arc<[Knot]>,
    /// Holds all of it.
    pub area: Area,
    pub end: DVec2,
    pub top_speed: f64,
    pub top_acceleration: f64,
    /// How far the ship may be from where [`position`](Self::position) puts it.
    pub slack: f64,
}

impl Course {
    pub(crate) fn new(start: f64, step: f64, knots: &[Knot]) -> Self {
        let (end, mut top_speed, mut bulge) = (knots[knots.len() - 1].position, knots[0].speed, 0.0);
        for pair in knots.windows(2) {
            let [aside, along] = pair[0].bulge(&pair[1], step * TICK);
            (top_speed, bulge) = (greater(pair[1].speed, top_speed), greater(aside + along, bulge));
        }
        let top_acceleration = 8.0 * bulge / (step * step * TICK * TICK);
        Self {
            start,
            step,
            knots: knots.into(),
            area: area_of(knots),
            end,
            top_speed,
            top_acceleration,
            slack: bulge,
        }
    }

    /// Whether the ship goes anywhere, or turns by more than rounding.
    pub(super) fn moves(&self) -> bool {
        self.knots.iter().any(|knot| knot.speed > 0.0 || knot.nose.distance(self.knots[0].nose) > 1e-6)
    }

    /// The knots on either side of `tick`, and how far it is between them.
    #[inline(always)]
    fn around(&self, tick: f64) -> (&Knot, &Knot, f64) {
        let last = self.knots.len() - 1;
        let steps = greater((tick - self.start) / self.step, 0.0);
        let index = (steps as u32 as usize).min(last);
        let share = if index < last { steps - index as f64 } else { 0.0 };
        (&self.knots[index], &self.knots[last.min(index + 1)], share)
    }

    /// The position at `tick`, interpolated linearly. The margins allow for the error.
    #[inline(always)]
    pub(super) fn position(&self, tick: f64) -> DVec2 {
        let (from, to, share) = self.around(tick);
        from.position + (to.position - from.position) * share
    }

    /// The state at `tick`, on the true curve.
    pub(super) fn state(&self, engine: &Engine, tick: f64) -> Knot {
        let (from, to, share) = self.around(tick);
        if engine.inertia {
            return Burn::to(to).flown(engine, from, (share * self.step).round());
        }
        let turns = from.nose != to.nose && share > 0.0;
        let nose = if turns {
            angle::unit(angle::between(from.nose, to.nose) * share).rotate(from.nose)
        } else {
            from.nose
        };
        let speed = from.speed + (to.speed - from.speed) * share;
        from.glide(nose, speed, share * self.step * TICK)
    }

    /// The controls that keep a ship that is at `now` to it.
    pub(super) fn controls(&self, engine: &Engine, now: &Knot, tick: f64) -> Controls {
        if engine.inertia {
            return Burn::to(self.around(tick + 0.5).1).controls(engine, now, false);
        }
        let due = self.state(engine, tick + 1.0);
        Setpoint::along(due.nose, due.speed).controls(engine, now)
    }

    /// The knots that are still to come.
    pub(super) fn ahead(&self, tick: f64) -> impl Iterator<Item = DVec2> {
        self.knots.iter().skip((((tick - self.start) / self.step) + 1.0) as usize).map(|knot| knot.position)
    }
}
