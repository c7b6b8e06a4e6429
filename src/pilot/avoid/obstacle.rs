//! What shape a ship takes another thing to be.

use std::sync::Arc;

use glam::DVec2;

use super::goal::{Goal, Manner};
use super::situation::Situation;
use crate::math::capsule::Capsule;
use crate::pilot::route::Outline;
use crate::pilot::{Entity, EntityKind, Ship, Silhouette, Surroundings};

/// A body this many times as large as the ship wastes too much room as a circle.
pub(super) const LARGE: f64 = 4.0;
/// A body slower than this share of the ship's top speed counts as standing still.
const STILL: f64 = 1.0 / 16.0;
/// One slower than this share is worth a detour, if it is within so many times the reach of a plan.
const SLOW: f64 = 0.25;
const DETOUR_RANGE: f64 = 4.0;
/// A gunner's goal leads its target, so a goal within this many seconds of a thing's travel points at it.
pub(super) const LONGEST_LEAD: f64 = 2.0;

/// Whether `other` is a large ship that lies still under attack. Its circle could keep a gun out of range.
pub(super) fn is_outlined_ship(ship: &Ship, goal: &Goal, other: &Entity, world: &dyn Surroundings) -> bool {
    goal.target == Some(other.id) && other.kind == EntityKind::Ship && lies_open(ship, other, world)
}

/// Whether a ship can fly up to the parts of `other`, and not only to its bounding circle.
pub(in crate::pilot) fn lies_open(ship: &Ship, other: &Entity, world: &dyn Surroundings) -> bool {
    other.radius > LARGE * ship.radius
        && other.velocity.xy().length() < ship.engine.max_speed * STILL
        && world.silhouette(other.id) == Silhouette::Fixed
        && (other.kind == EntityKind::Body || world.course(other.id).is_some_and(|course| !course.moves()))
}

/// The slow things nearby that are not on the charts, and will not make way.
pub(super) fn immovables(now: &Situation) -> Vec<Arc<Outline>> {
    let Situation { ship, goal, scale, world } = *now;
    let (range, mut outlines) = (DETOUR_RANGE * scale.reach(), Vec::new());
    world.loose_near(now.position(), range, 0.0, &mut |other| {
        let (velocity, mut capsules) = (other.velocity.xy(), Vec::new());
        // The arms of a body that spins are no walls to go round.
        let is_among_arms = other.angular_velocity != 0.0
            && other.position.xy().distance(now.position()) < other.radius + ship.radius + scale.margin;
        if velocity.length() < SLOW * scale.top_speed
            && !is_among_arms
            && ![Some(ship.id), goal.ignore, goal.target].contains(&Some(other.id))
        {
            // It is put where it will be when the ship gets there.
            let drift = velocity * (other.position.xy().distance(now.position()) - other.radius).max(0.0)
                / scale.top_speed;
            visit_capsules(ship, goal, other, range, world, &mut |it| {
                // A circle is drawn out over the time that the ship may be late.
                let smear =
                    if it.axis == DVec2::ZERO { velocity * (scale.cruise() / 2.0) } else { DVec2::ZERO };
                capsules.push(Capsule {
                    start: it.start + drift,
                    axis: it.axis + smear,
                    radius: it.radius - ship.radius,
                });
            });
            world.traffic().spend(8 * capsules.len() as u32);
            outlines.push(Outline::new(other.id, capsules));
        }
    });
    outlines
}

/// Visits the capsules that stand for `other`, each grown by the ship's radius. A bounding circle is cheapest,
/// and holds however the thing turns, so a body has an outline only where that circle would be in the way.
#[inline]
pub(super) fn visit_capsules(
    ship: &Ship,
    goal: &Goal,
    other: &Entity,
    reach: f64,
    world: &dyn Surroundings,
    visit: &mut dyn FnMut(Capsule),
) {
    let circle = Capsule::circle(other.position.xy(), other.radius + ship.radius);
    let holds = |point| circle.distance(point) < circle.radius;
    let may_have_outline = other.kind == EntityKind::Body || is_outlined_ship(ship, goal, other, world);
    // Routes are only for what stands still, so the hollows of a moving body would be traps.
    let has_outline = may_have_outline
        && world.silhouette(other.id) != Silhouette::Round
        && (holds(ship.pose.position)
            || lies_open(ship, other, world)
            || (matches!(goal.manner, Manner::Arrive { .. })
                && holds(goal.point)
                && (other.angular_velocity != 0.0 || !world.covers(ship, goal.point, other))));
    if !has_outline {
        return visit(circle);
    }
    for capsule in world.outline(other.id, ship.pose.position, reach, ship.radius) {
        visit(Capsule { radius: capsule.radius + ship.radius, ..capsule });
    }
}
