//! Where on a hull to aim. All is in the hull's own axes.

use glam::DVec3;

use crate::collide::Convex;
use crate::collide::collider::POINT;
use crate::math::{Dimensions, Facet};
use crate::pilot::Core;
use crate::pilot::gunnery::WATCH;
use crate::{Body, Collider, Sweep, Vector, sweep};

/// A point is inside a mesh if rays in so many directions all meet the hull.
const RAYS: u32 = 64;
/// A disc in a surface is a poorer mark than a ball, since it may be seen edge on. It counts as this share of its size.
const FLAT_WORTH: f64 = 0.25;

pub(super) fn of_piece(piece: Convex, dimensions: Dimensions) -> Core {
    let (center, radius) = piece.inscribed(dimensions);
    Core { center, radius, is_solid: dimensions == Dimensions::Two || !piece.is_flat() }
}

/// The largest ball in one piece or, if that is larger, in what the triangles of polygons and meshes enclose together.
pub(super) fn largest<'a>(
    collider: &Collider,
    dimensions: Dimensions,
    rim: &dyn Fn() -> &'a [Facet],
) -> Core {
    let (mut best, mut most) = (Core { center: DVec3::ZERO, radius: 0.0, is_solid: false }, -1.0);
    for core in collider.pieces().map(|piece| of_piece(piece, dimensions)) {
        let worth = core.radius * if core.is_solid { 1.0 } else { FLAT_WORTH };
        if worth > most {
            (best, most) = (core, worth);
        }
    }
    for center in inner_points(collider, dimensions) {
        let radius = rim().iter().map(|it| it.distance(center) - it.radius).fold(f64::INFINITY, f64::min);
        let is_enclosed = || match dimensions {
            Dimensions::Two => collider.nearest_piece(center).1 == 0.0,
            Dimensions::Three => dimensions.around(RAYS).all(|way| cast(collider, center, way).is_some()),
        };
        // Of several that are as deep but for rounding, the first is the most central.
        if radius > most * (1.0 + 1e-9) && is_enclosed() {
            (best, most) = (Core { center, radius, is_solid: dimensions == Dimensions::Two }, radius);
        }
    }
    best
}

/// Points that are likely to lie deep among a collider's triangles: their centroid, that of the part with the largest, and
/// some beside that triangle.
fn inner_points(collider: &Collider, dimensions: Dimensions) -> Vec<DVec3> {
    let triangles = collider.pieces().filter(|piece| piece.is_triangle());
    let triangles = triangles.flat_map(|piece| piece.triangles(dimensions).map(move |it| (piece, it)));
    let normal = |[p, q, r]: [DVec3; 3]| (q - p).cross(r - p);
    let larger = |a: (_, _), b: (_, _)| if normal(b.1).length() > normal(a.1).length() { b } else { a };
    let Some((piece, corners @ [p, q, r])) = triangles.clone().reduce(larger) else { return Vec::new() };
    let centroid = |part: Option<u32>| {
        let chosen = triangles.clone().filter(|it| part.is_none_or(|part| it.0.part() == part));
        let weigh = |(sum, total): (DVec3, f64), (_, it @ [p, q, r]): (_, [DVec3; 3])| {
            (sum + (p + q + r) * normal(it).length(), total + 3.0 * normal(it).length())
        };
        let (sum, total) = chosen.fold((DVec3::ZERO, 0.0), weigh);
        sum / total
    };
    let mut points = vec![centroid(None), centroid(Some(piece.part()))];
    if dimensions == Dimensions::Two {
        points.extend([p.midpoint(q), q.midpoint(r), r.midpoint(p)]);
    } else {
        // Half way to the surface that faces it.
        let (center, normal) = (piece.inscribed(dimensions).0, normal(corners).normalize_or_zero());
        let across = |way: DVec3| {
            Some(center.midpoint(cast(collider, center + way * (1e-6 * collider.radius()), way)?))
        };
        points.extend([normal, -normal].into_iter().filter_map(across));
    }
    points.retain(|point| point.is_finite());
    points
}

/// Where a ray first meets a collider.
fn cast(collider: &Collider, from: DVec3, way: DVec3) -> Option<DVec3> {
    let ray = Body::new(&POINT, Vector::of(from)).with_velocity(Vector::of(way));
    let query = Sweep::new(ray, Body::new(collider, Vector::ZERO), 2.0 * collider.radius());
    Some(sweep(&query).ok()??.point.xyz())
}

/// The hull's nearest point to a `gun`, moved a little way into its piece as far as the `range` allows. A shot at the
/// very tip would graze.
pub(super) fn near_side(collider: &Collider, dimensions: Dimensions, gun: DVec3, range: f64) -> Option<Core> {
    let (piece, gap) = collider.nearest_piece(gun);
    let core = of_piece(piece, dimensions);
    let depth = (2.0 * core.radius).min((range - gap).abs() / 2.0);
    (gap <= WATCH * range)
        .then(|| Core { center: piece.nearest(gun).move_towards(core.center, depth), ..core })
}
