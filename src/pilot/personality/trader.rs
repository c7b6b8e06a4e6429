//! Flying a route.

use glam::DVec3;

use crate::Vector;
use crate::navigation::State;
use crate::pilot::job::arrival_distance;
use crate::pilot::{Entity, EntityKind, Job, Plan, View};

/// A body that will still cover a point after this many seconds is not waited for.
const PATIENCE: f64 = 5.0;
/// The share of its top speed below which a ship counts as held up.
const CRAWL: f64 = 0.05;

/// Keeps a flight to `route[*leg]` in the plan, and moves on to the next point when the ship is there, or
/// as near as a body lets it come.
pub(in crate::pilot) fn trade(view: &View, route: &[Vector], leg: &mut usize, plan: &mut Plan) {
    if !plan.is_empty() && !is_held_off(view, route[*leg].xyz()) {
        return;
    }
    plan.clear();
    let is_at = |point: Vector| {
        view.ship.position().distance(point.xyz()) <= arrival_distance(view.ship, None)
            || is_held_off(view, point.xyz())
    };
    if is_at(route[*leg]) {
        *leg = (*leg + 1) % route.len();
    }
    if !is_at(route[*leg]) {
        plan.set(Job::fly(route[*leg]));
    }
}

/// Whether the ship has stopped beside a body that covers `point`.
fn is_held_off(view: &View, point: DVec3) -> bool {
    let ship = view.ship;
    if ship.speed() > CRAWL * ship.engine.max_speed {
        return false;
    }
    let room = 4.0 * arrival_distance(ship, None);
    let mut is_held = false;
    view.world.solids_near(ship.position(), room, 0.0, &mut |body: &Entity| {
        let now = body.position.xyz();
        if body.kind != EntityKind::Body || now.distance(ship.position()) >= body.radius + room {
            return;
        }
        let later =
            view.world.path_position(body.id, PATIENCE).unwrap_or(now + body.velocity.xyz() * PATIENCE);
        let covers =
            |position| view.world.touches(ship.id, [&State { position, ..ship.agent.state }; 2], body.id);
        is_held |= covers(point) && covers(point + (now - later));
    });
    is_held
}
