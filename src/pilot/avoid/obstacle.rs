//! What shape a ship takes another thing to be.

use super::goal::{Goal, Manner};
use crate::math::capsule::Capsule;
use crate::pilot::{Entity, EntityKind, Ship, Silhouette, Surroundings};

/// A body this many times as large as the ship wastes too much room as a circle.
const LARGE: f64 = 4.0;
/// A body slower than this share of the ship's top speed counts as standing still.
const STILL: f64 = 1.0 / 16.0;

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
    let shape = if other.kind == EntityKind::Body { world.silhouette(other.id) } else { Silhouette::Round };
    // Detours are only for what stands still, so the hollows of a moving body would be traps.
    let is_still = other.velocity.xy().length() < ship.engine.max_speed * STILL;
    let has_outline = shape != Silhouette::Round
        && (holds(ship.pose.position)
            || (shape == Silhouette::Fixed && is_still && other.radius > LARGE * ship.radius)
            || (matches!(goal.manner, Manner::Arrive { .. })
                && holds(goal.point)
                && !world.covers(ship, goal.point, other)));
    if !has_outline {
        return visit(circle);
    }
    for capsule in world.outline(other.id, ship.pose.position, reach, ship.radius) {
        visit(Capsule { radius: capsule.radius + ship.radius, ..capsule });
    }
}
