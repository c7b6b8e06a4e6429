//! Walls: bodies that are one rectangle, which can be drawn and dragged by their ends.

use glam::{DVec2, DVec3};

use crate::math::capsule::Capsule;
use crate::math::{angle, check};
use crate::scene::scale::{power_below, round_to};
use crate::{BodySpec, Collider, Entity, EntityKind, Id, Part, Placement, Result, Vector, World};

/// Half the thickness, beside a usual ship.
pub(super) const HALF_THICKNESS: f64 = 6.0;

/// It reaches past each end by half its thickness, so that walls which share an end make a square corner.
fn hull([from, to]: [DVec2; 2], unit: f64) -> Result<Collider> {
    let y = HALF_THICKNESS * unit;
    let x = check::finite("", from.distance(to) / 2.0 + y)?;
    Collider::new([Part::mesh([[x, y], [-x, y], [-x, -y], [x, -y]], Some(vec![0, 1, 2, 0, 2, 3]))])
}

pub(super) fn spec(ends @ [from, to]: [DVec2; 2], unit: f64) -> Result<BodySpec> {
    let spec = BodySpec::new(Vector::planar(from.midpoint(to)), hull(ends, unit)?);
    Ok(spec.with_heading(angle::of(to - from)))
}

/// Gives a wall other ends.
pub(super) fn span(world: &mut World, id: Id, ends @ [from, to]: [DVec2; 2], unit: f64) -> Result<()> {
    let (hull, middle) = (hull(ends, unit)?, Vector::planar(from.midpoint(to)));
    world.set(id, Placement::default().with_position(middle).with_heading(angle::of(to - from)))?;
    world.reshape(id, hull)
}

/// A hull's parts, in its own axes. A bullet or a missile has none.
pub(super) fn parts(world: &World, id: Id) -> &[Part] {
    let hull = world.find(id).and_then(|index| world.objects[index].hull.as_ref());
    hull.map_or(&[], |hull| hull.collider.parts())
}

/// How far a point is from a hull.
pub(super) fn gap(world: &World, id: Id, point: DVec3) -> f64 {
    world.find(id).map_or(f64::INFINITY, |index| world.objects[index].gap(point))
}

/// In space, one wall is a whole building.
pub(super) fn is_wall(world: &World, entity: &Entity) -> bool {
    entity.kind == EntityKind::Body && matches!(parts(world, entity.id), [Part::Mesh { .. }])
}

/// In the plane, a wall's centre line, with half its thickness.
pub(super) fn line(world: &World, entity: &Entity) -> Option<Capsule> {
    let is_flat = entity.kind == EntityKind::Body && world.dimensions() == 2;
    let (true, [Part::Mesh { positions, .. }]) = (is_flat, parts(world, entity.id)) else { return None };
    let half = angle::unit(entity.heading).extend(0.0) * (positions[0].x - positions[0].y);
    Some(Capsule { start: entity.position.xyz() - half, axis: 2.0 * half, radius: positions[0].y })
}

/// They are rounded to undo the error of a turn, so that they read as they were given.
pub(super) fn ends(world: &World, entity: &Entity) -> Option<[DVec2; 2]> {
    let line = line(world, entity)?;
    let step = power_below(entity.radius) * 1e-9;
    Some([line.start, line.end()].map(|end| end.truncate().map(|axis| round_to(axis, step))))
}

/// A wall's line, or anything else's bounding circle.
pub(super) fn shape(world: &World, entity: &Entity) -> Capsule {
    line(world, entity).unwrap_or(Capsule::sphere(entity.position.xyz(), entity.radius))
}

/// The end of a wall that is nearest to a point, if it is within `reach`.
pub(super) fn end_near(world: &World, at: DVec2, reach: f64, except: Option<Id>) -> Option<DVec2> {
    let all = world.entities().filter(|it| Some(it.id) != except).filter_map(|it| ends(world, &it)).flatten();
    all.filter(|end| end.distance(at) <= reach).min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))
}

/// The wall that is nearest to a point, if it is within `reach`.
pub(super) fn near(world: &World, at: DVec2, reach: f64) -> Option<Id> {
    let gaps = world
        .entities()
        .filter_map(|it| line(world, &it).map(|line| (it.id, line.distance(at.extend(0.0)) - line.radius)));
    gaps.filter(|gap| gap.1 <= reach).min_by(|a, b| a.1.total_cmp(&b.1)).map(|gap| gap.0)
}
