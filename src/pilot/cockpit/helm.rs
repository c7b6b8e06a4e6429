//! From the jobs' wish to a goal that the engine can meet.

use std::f64::consts::FRAC_PI_2;

use glam::DVec2;

use super::Cockpit;
use crate::math::angle;
use crate::pilot::avoid::{Goal, Manner};
use crate::pilot::job::Verdict;
use crate::pilot::personality::Role;
use crate::pilot::{Avoidance, Id, Ship, View};

impl Cockpit {
    pub(super) fn goal(&self, view: &View, verdict: &Verdict) -> Goal {
        let here = view.ship.pose.position;
        let rest = Goal { point: here, velocity: DVec2::ZERO, manner: Manner::Rest, ignore: None };
        let mut goal = verdict.goal.unwrap_or(rest);
        if matches!(self.pilot.role, Role::Rammer) {
            goal.ignore = self.target;
        }
        // A classic pilot never slows to turn, which is why it circles.
        if matches!(goal.manner, Manner::Pass)
            && !matches!(self.pilot.avoidance, Avoidance::Classic)
            && is_too_tight(view.ship, goal.point)
            && !is_behind_something(view, goal.point, verdict.target)
        {
            goal.manner = Manner::Face;
        }
        goal
    }
}

/// Whether a turn at top speed would use more than half of the way to the point, or lead away from it.
fn is_too_tight(ship: &Ship, point: DVec2) -> bool {
    let offset = point - ship.pose.position;
    let turn = angle::between(angle::unit(ship.pose.heading), offset).abs();
    turn > FRAC_PI_2 || 2.0 * ship.engine.max_speed * turn > ship.engine.turn_rate * offset.length()
}

/// Then the nose is off the point because the ship is going round something, and must not be turned back.
fn is_behind_something(view: &View, point: DVec2, target: Option<Id>) -> bool {
    let (ship, offset) = (view.ship, point - view.ship.pose.position);
    let mut is_blocked = false;
    view.world.solids_near(
        ship.pose.position,
        offset.length().min(8.0 * ship.engine.max_speed),
        0.0,
        &mut |other| {
            let place = other.position.xy() - ship.pose.position;
            let share = place.dot(offset) / offset.length_squared();
            is_blocked |= other.id != ship.id
                && Some(other.id) != target
                && (0.0..1.0).contains(&share)
                && place.length() < 8.0 * ship.engine.max_speed
                && place.distance(offset * share) < other.radius + 2.0 * ship.radius;
        },
    );
    is_blocked
}
