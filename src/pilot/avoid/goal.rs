//! What a ship is asked to do, and the steering that does it with nothing in the way.

use glam::DVec2;

use super::course::Knot;
use super::inertia::{self, Burn};
use crate::math::{Limit, TICK, angle, greater, lesser};
use crate::pilot::{Controls, Engine, Id, Ship};

/// The share of the brakes that an arrival counts on, so that it can correct itself.
pub(super) const BRAKING: f64 = 0.9;
/// The share of `within` at which an arrival stops, so that it does get inside.
const INSIDE: f64 = 0.95;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Goal {
    pub point: DVec2,
    /// The point's velocity.
    pub velocity: DVec2,
    pub manner: Manner,
    /// Whether its nose matters more than its velocity, where inertia lets the two differ.
    pub aims: bool,
    /// What not to avoid: a rammer's victim.
    pub ignore: Option<Id>,
    /// What it attacks or follows, and so needs no way round.
    pub target: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Manner {
    /// Get that close and then stop, or match the point's velocity.
    Arrive { within: f64 },
    /// Full speed, with the nose exactly on the point.
    Pass,
    /// Stand still with the nose exactly on the point.
    Face,
    /// Stop, but still dodge.
    Rest,
}

/// The direction and speed to have, as soon as the engine allows.
#[derive(Clone, Copy)]
pub(super) struct Setpoint {
    pub nose: DVec2,
    /// The direction of travel. Only with inertia can it differ from the nose.
    pub track: DVec2,
    pub speed: f64,
}

impl Setpoint {
    pub(super) fn along(nose: DVec2, speed: f64) -> Self {
        Self { nose, track: nose, speed }
    }

    /// The controls that come nearest to it in one tick.
    pub(super) fn controls(self, engine: &Engine, from: &Knot) -> Controls {
        if engine.inertia {
            return Burn::toward(self, engine, from).controls(engine, from, true);
        }
        let throttle = (self.speed - from.speed) / engine.acceleration / TICK;
        let turn = angle::between(from.nose, self.nose) / engine.turn_rate / TICK;
        Controls::new(throttle.limit(-1.0, 1.0), turn.limit(-1.0, 1.0), false)
    }
}

impl Goal {
    pub(super) fn travels(&self) -> bool {
        matches!(self.manner, Manner::Arrive { .. } | Manner::Pass)
    }

    pub(super) fn point_at(&self, time: f64) -> DVec2 {
        self.point + self.velocity * time
    }

    /// How far from the point the flight ends.
    pub(super) fn reach(&self) -> f64 {
        if let Manner::Arrive { within } = self.manner { within * INSIDE } else { 0.0 }
    }

    /// How much of `distance` to the point has to be flown.
    pub(super) fn gap(&self, distance: f64) -> f64 {
        greater(distance - self.reach(), 0.0)
    }

    /// Where a straight flight from `from` ends.
    pub(super) fn edge(&self, from: DVec2) -> DVec2 {
        self.point + (from - self.point).clamp_length_max(self.reach())
    }

    /// What a ship that is at `from` at `time` should reach for over the next `step` seconds.
    pub(super) fn setpoint(&self, engine: &Engine, from: &Knot, time: f64, step: f64) -> Setpoint {
        let offset = self.point_at(time) - from.position;
        if engine.inertia {
            return inertia::setpoint(self, engine, from, offset, step);
        }
        let distance = offset.length();
        let toward = if distance > 1e-9 { offset / distance } else { from.nose };
        let drift = self.velocity - from.velocity();
        // Where the point will bear after the step, unless the step passes it.
        let sight = || {
            let next = offset + drift * step;
            if next.dot(offset) > 0.0 { next.normalize_or(from.nose) } else { from.nose }
        };
        let (nose, speed) = match self.manner {
            Manner::Rest => (from.nose, 0.0),
            Manner::Face => (sight(), 0.0),
            Manner::Pass => {
                let nose = sight();
                (nose, engine.max_speed.min(turning_speed(engine, from.nose, nose, distance)))
            }
            Manner::Arrive { .. } => {
                let pace = self.velocity.length();
                let gap = self.gap(distance);
                let closing = lesser(
                    stopping_speed(engine, gap, -drift.dot(toward), step),
                    lesser(turning_speed(engine, from.nose, toward, distance), engine.max_speed) + pace,
                );
                if pace == 0.0 {
                    let nose = if gap > 0.0 { toward } else { from.nose };
                    return Setpoint::along(nose, if nose.dot(from.nose) > 0.0 { closing } else { 0.0 });
                }
                // Closing faster than the ship can swing back into line would make it weave.
                let closing = closing.min(gap * engine.turn_rate * engine.max_speed / (2.0 * pace));
                let velocity = self.velocity + toward * closing;
                let nose = velocity.normalize_or(if gap > 0.0 { toward } else { from.nose });
                // Flying on while facing away only adds distance.
                let speed = if nose.dot(from.nose) > 0.0 { velocity.length() } else { 0.0 };
                (nose, speed.min(engine.max_speed))
            }
        };
        Setpoint::along(nose, speed)
    }
}

/// The speed to have after `step` from which the brakes just stop within `gap`.
pub(super) fn stopping_speed(engine: &Engine, gap: f64, closing: f64, step: f64) -> f64 {
    let braking = engine.acceleration * BRAKING;
    let left = gap - greater(closing, 0.0) * step / 2.0;
    let half = braking * step / 2.0;
    if left > 1e-9 {
        2.0 * braking * left / ((half * half + 2.0 * braking * left).sqrt() + half)
    } else {
        0.0
    }
}

/// Half the speed at which the turning circle would pass through the point, so the nose gets there first.
fn turning_speed(engine: &Engine, nose: DVec2, toward: DVec2, distance: f64) -> f64 {
    let sine = if nose.dot(toward) > 0.0 { nose.perp_dot(toward).abs() } else { 1.0 };
    if sine > 0.0 { engine.turn_rate * distance / (4.0 * sine) } else { f64::INFINITY }
}

/// The exact steering with nothing in the way.
pub(crate) fn pursue(ship: &Ship, goal: &Goal) -> Controls {
    let now = Knot::of(ship);
    goal.setpoint(&ship.engine, &now, 0.0, TICK).controls(&ship.engine, &now)
}
