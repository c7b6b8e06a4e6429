//! Putting a ship down where it will not crash.

use std::f64::consts::FRAC_PI_2;

use glam::DVec3;

use super::cast::Cast;
use super::params::USUAL_RADIUS;
use super::walls;
use crate::math::Dimensions;
use crate::math::capsule::Capsule;
use crate::{Entity, EntityKind, Id, Placement, Vector, World};

/// The room to leave round a usual ship. It also covers the square corners of walls.
const CLEARANCE: f64 = 5.0;
/// The seconds that a pilot may take to notice that something is in its way.
pub(super) const REACTION: f64 = 0.25;
/// The search tries so many places on each of so many circles.
const DIRECTIONS: u32 = 32;
const CIRCLES: usize = 64;

/// The seconds that a ship at rest needs to leave a drifting rock's way: a quarter turn, and then its own length.
pub(super) fn escape_time(cast: &Cast) -> f64 {
    FRAC_PI_2 / cast.engine.turn_rate + (4.0 * USUAL_RADIUS * cast.unit / cast.engine.acceleration).sqrt()
}

/// Moves a ship to the nearest place that is clear of everything, and that no rock drifts into for so many
/// `seconds`. It stops the ship if that could not brake in time.
pub(super) fn land(cast: &Cast, world: &mut World, id: Id, seconds: f64) {
    let Some(ship) = world.get(id).ok().filter(|ship| ship.kind == EntityKind::Ship) else { return };
    let others =
        world.entities().filter(|it| it.id != id && matches!(it.kind, EntityKind::Ship | EntityKind::Body));
    // A building has room inside it, so no capsule can stand for it.
    let (buildings, others): (Vec<_>, Vec<_>) =
        others.partition(|it| world.dimensions() == 3 && walls::is_wall(world, it));
    let taken: Vec<_> = others.iter().map(|other| footprint(world, other, seconds)).collect();
    let headroom = |at| buildings.iter().map(|it| walls::gap(world, it.id, at)).fold(f64::INFINITY, f64::min);
    let (own, clearance) = (footprint(world, &ship, seconds), CLEARANCE * cast.unit);
    let radius = own.radius + clearance;
    let overlap = |at| {
        taken.iter().map(|it| it.radius + radius - it.distance(at)).fold(radius - headroom(at), f64::max)
    };
    let Some(start) = nearest_free(own.start, clearance / 2.0, cast.dimensions(), &overlap) else { return };
    let is_doomed = own.axis != DVec3::ZERO
        && (headroom(start) < radius + own.axis.length()
            || taken.iter().any(|it| it.gap(&Capsule { start, radius, ..own }) < 0.0));
    let placement = Placement::default().with_position(Vector::of(start));
    if is_doomed || start != own.start {
        world.set(id, if is_doomed { placement.with_velocity(Vector::ZERO) } else { placement }).ok();
    }
}

/// Its shape, swept over the way that a ship needs to stop, or that a rock drifts in so many seconds.
fn footprint(world: &World, entity: &Entity, seconds: f64) -> Capsule {
    let (shape, velocity) = (walls::shape(world, entity), entity.velocity.xyz());
    let way = match world.find(entity.id).and_then(|index| world.objects[index].vessel()) {
        Some(ship) => {
            velocity.normalize_or_zero() * ship.engine.stopping_distance(velocity.length())
                + velocity * REACTION
        }
        None => velocity * seconds,
    };
    Capsule { axis: shape.axis + way, ..shape }
}

/// It tries ever wider circles or spheres, at first `step` apart. `overlap` gives the deepest at a place.
fn nearest_free(
    wanted: DVec3,
    mut step: f64,
    dimensions: Dimensions,
    overlap: &dyn Fn(DVec3) -> f64,
) -> Option<DVec3> {
    // No free place is nearer than the deepest overlap.
    let mut distance = overlap(wanted).max(0.0);
    for _ in 0..CIRCLES {
        let mut places = dimensions.around(DIRECTIONS).map(|direction| wanted + direction * distance);
        if let Some(free) = places.find(|at| overlap(*at) <= 0.0) {
            return Some(free);
        }
        distance += step;
        step *= 1.1;
    }
    None
}
