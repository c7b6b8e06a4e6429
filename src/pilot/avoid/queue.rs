//! Sharing a goal with other ships. Crowded round it, each would block the rest for good.

use glam::DVec2;

use super::goal::{Goal, INSIDE, Manner};
use super::scale::Scale;
use crate::pilot::{Ship, Surroundings};

/// How far from the goal a ship counts as being in its queue, in this ship's radii with their margins.
const LONGEST: f64 = 16.0;

/// Where to go in place of the goal, if another ship is using it.
///
/// While nearer ships want it, that is a place to wait. The more of them there are, the further out it is,
/// which leaves gaps for the one that is done. Beside a parked ship it is the free part of the goal, if any.
pub(super) fn stand_in(ship: &Ship, goal: &Goal, scale: &Scale, world: &dyn Surroundings) -> Option<DVec2> {
    let Manner::Arrive { within } = goal.manner else { return None };
    let away = ship.pose.position - goal.point;
    let distance = away.length();
    if goal.velocity != DVec2::ZERO || distance > scale.reach() || distance <= within {
        return None;
    }
    let (mut ahead, mut widest, mut shift) = (0.0_f64, 0.0_f64, DVec2::ZERO);
    let reach = (distance + ship.radius).min(LONGEST * (ship.radius + scale.margin));
    world.solids_near(goal.point, reach, 0.0, &mut |other| {
        let (place, spacing) = (other.position.xy(), other.radius + ship.radius + scale.margin);
        let Some(course) = world.course(other.id).filter(|_| within < spacing && other.id != ship.id) else {
            return;
        };
        let nearness = place.distance(goal.point);
        let Some(bound) = course.bound_for else {
            let depth = spacing - nearness;
            if depth > 0.0 && depth < within && !course.moves() {
                shift += (goal.point - place) * ((depth + within) / (2.0 * nearness));
            }
            return;
        };
        let is_slow = other.velocity.xy().length() < scale.top_speed / 4.0;
        let is_leaving = nearness < spacing + within && is_slow && course.end.distance(bound) > other.radius;
        // Of two that stand on each other's goals, the lower id goes first.
        let has_priority = ship.id < other.id && bound.distance(ship.pose.position) < spacing + within;
        let wants_it = bound.distance(goal.point) < spacing - within || (is_leaving && !has_priority);
        if wants_it && (nearness, other.id) < (distance, ship.id) {
            (ahead, widest) = (ahead + 1.0, widest.max(spacing));
        }
    });
    if ahead > 0.0 {
        Some(goal.point + away * (widest * (2.0 + ahead.sqrt()) / distance))
    } else {
        (shift != DVec2::ZERO).then(|| goal.point + shift.clamp_length_max(INSIDE * within))
    }
}
