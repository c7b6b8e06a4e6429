//! Running away.

use crate::math::turn::pivot;
use crate::pilot::plan::fly_toward;
use crate::pilot::{Entity, EntityKind, Plan, View};

/// The default range, in seconds at top speed.
const WARINESS: f64 = 8.0;
/// Once it flees, it goes on to this many times its range, so that it does not dither at the edge.
const RELIEF: f64 = 1.25;

/// Sets `plan` to a flight from every threat, or empties it.
pub(in crate::pilot) fn flee(view: &View, range: Option<f64>, plan: &mut Plan) {
    let (here, engine) = (view.ship.position(), view.ship.engine);
    let range = range.unwrap_or(engine.max_speed * WARINESS) * if plan.is_empty() { 1.0 } else { RELIEF };
    let Some(nearest) = view.nearest(range, &|other| is_threat(view, other)) else {
        return plan.clear();
    };
    // A potential field: each threat pushes as 1/distance.
    let push = |other: &Entity| {
        let away = here - other.position.xyz();
        away.normalize_or_zero() / away.length().max(f64::MIN_POSITIVE)
    };
    let mut sum = push(&nearest);
    view.world.solids_near(here, range, 0.0, &mut |other| {
        if other.id != nearest.id && is_threat(view, other) && view.world.gap(other, here) <= range {
            sum += push(other);
        }
    });
    // Between threats whose pushes cancel, the way out is sideways.
    let nose = view.ship.nose();
    let first = push(&nearest);
    let sideways = pivot(first, nose, view.ship.attitude.top()).cross(first);
    let cancelled = (1.0 - 2.0 * sum.length() / first.length()).max(0.0);
    let away = (sum + sideways * cancelled).normalize_or(nose);
    // The goal is put far enough away that the ship never starts to brake for it.
    let seconds = engine.max_speed / engine.acceleration + 4.0 / engine.turn_rate + 2.0;
    plan.set(fly_toward(here + away * (engine.max_speed * seconds + 2.0 * view.ship.radius)));
}

fn is_threat(view: &View, other: &Entity) -> bool {
    let (velocity, toward) = (other.velocity.xyz(), view.ship.position() - other.position.xyz());
    let closing = velocity.dot(toward.normalize_or_zero());
    if other.kind == EntityKind::Missile {
        return closing > 0.0 && (other.team.is_none() || other.team != view.ship.team);
    }
    // An approach is within 60° of straight at it.
    other.is_enemy_of(view.ship.team) && (view.world.is_armed(other.id) || closing > velocity.length() / 2.0)
}
