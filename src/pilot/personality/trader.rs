//! Flying a route.

use crate::Vector;
use crate::pilot::job::arrival_distance;
use crate::pilot::{Job, Plan, View};

/// Keeps a flight to `route[*leg]` in the plan, and moves on to the next point when the ship is there.
pub(in crate::pilot) fn trade(view: &View, route: &[Vector], leg: &mut usize, plan: &mut Plan) {
    if !plan.is_empty() {
        return;
    }
    let is_at =
        |point: Vector| view.ship.pose.position.distance(point.xy()) <= arrival_distance(view.ship, None);
    if is_at(route[*leg]) {
        *leg = (*leg + 1) % route.len();
    }
    if !is_at(route[*leg]) {
        plan.set(Job::fly(route[*leg]));
    }
}
