//! Flying a route.

use glam::DVec2;

use crate::Vector;
use crate::pilot::job::arrival_distance;
use crate::pilot::{Entity, EntityKind, Job, Plan, View};

/// A body that will still cover a point after this many seconds is not waited for.
const PATIENCE: f64 = 5.0;
/// The share of its top speed below which a ship counts as held up.
const CRAWL: f64 = 0.05;

/// Keeps a flight to `route[*leg]` in the plan, and moves on to the next point when the ship is there, or
/// as near as a body lets it come.
pub(in crate::pilot) fn trade(view: &View, route: &[Vector], leg: &mut usize, plan: &mut Plan) {
    if !plan.is_empty() && !is_held_off(view, route[*leg].xy()) {
        return;
    }
    plan.clear();
    let is_at = |point: Vector| {
        view.ship.pose.position.distance(point.xy()) <= arrival_distance(view.ship, None)
            || is_held_off(view, point.xy())
    };
    if is_at(route[*leg]) {
        *leg = (*leg + 1) % route.len();
    }
    if !is_at(route[*leg]) {
        plan.set(Job::fly(route[*leg]));
    }
}

/// Whether the ship has stopped beside a body that covers `point`.
fn is_held_off(view: &View, point: DVec2) -> bool {
    let ship = view.ship;
    if ship.pose.speed > CRAWL * ship.engine.max_speed {
        return false;
    }
    let room = 4.0 * arrival_distance(ship, None);
    let mut is_held = false;
    view.world.solids_near(ship.pose.position, room, 0.0, &mut |body: &Entity| {
        let now = body.position.xy();
        if body.kind != EntityKind::Body || now.distance(ship.pose.position) >= body.radius + room {
            return;
        }
        let later = view
            .world
            .path_position(body.id, PATIENCE)
            .map_or(now + body.velocity.xy() * PATIENCE, |at| at.truncate());
        is_held |=
            view.world.covers(ship, point, body) && view.world.covers(ship, point + (now - later), body);
    });
    is_held
}
