//! Whether a point that starts on a mesh heads into the open, or behind the mesh.
//!
//! On an edge or a corner it may head behind one triangle's plane, and yet into the open. So a place a little ahead is
//! put to the usual test of side, by the angle-weighted pseudonormal of the nearest feature (Bærentzen and Aanæs).

use glam::DVec3;

use super::plane::{Meeting, Plane};
use crate::collide::pair;
use crate::collide::piece::Piece;

/// The place ahead is this share of the smallest triangle away.
const STRIDE: f64 = 1.0 / 16.0;

/// One triangle that the point is on.
struct Front<'a> {
    plane: Plane,
    piece: &'a Piece,
    /// A point just inside it, where it is nearest to the place ahead.
    inside: DVec3,
    /// From the place ahead.
    distance: f64,
    /// The angle of its corner that is nearest to the point.
    angle: f64,
}

/// Takes the pairs of a point and a triangle, each with the plane that has the point on its front. Where that plane
/// would wrongly stop the point, it gives another.
pub(super) fn free_a_point<'a>(mut pairs: Vec<(&Meeting<'a>, &mut Plane)>) {
    let Some(&(first, _)) = pairs.first() else { return };
    let (level, velocity) = (1 - first.mover().0, first.velocity);
    let stride = STRIDE * pairs.iter().fold(f64::INFINITY, |least, it| least.min(it.0.pieces()[level].bound));
    let heading = velocity.normalize_or_zero() * if level == 1 { stride } else { -stride };
    let [here, ahead] = [first.point, first.point + heading].map(|point| first.local(level, point));
    let front = |(meeting, plane): &(&Meeting<'a>, &mut Plane)| {
        let piece = meeting.pieces()[level];
        let (nearest, [p, q, r]) = (piece.nearest(ahead), piece.corners);
        Front {
            plane: **plane,
            piece,
            inside: nearest + ((p + q + r) / 3.0 - nearest).clamp_length_max(STRIDE * stride),
            distance: nearest.distance(ahead),
            angle: angle_at(piece.corners, here),
        }
    };
    let fronts: Vec<_> = pairs.iter().map(front).collect();
    let is_as_near = |p: &Front, q: &Front| p.distance <= q.distance + p.plane.tolerance;
    // Two that lie back to back have no front between them: they are inside the surface, or are a two-sided sheet.
    let is_backed = |own: &Front| {
        fronts.iter().any(|it| {
            it.plane.normal.dot(own.plane.normal) < -0.999
                && it.piece.nearest(own.inside).distance(own.inside) <= own.plane.tolerance
        })
    };
    let outer: Vec<_> = fronts.iter().filter(|it| !is_backed(it)).collect();
    let nearest = outer.iter().min_by(|p, q| p.distance.total_cmp(&q.distance));
    let tied: Vec<_> =
        outer.iter().filter(|it| nearest.is_some_and(|nearest| is_as_near(it, nearest))).collect();
    let weight = |it: &Front| if tied.len() > 2 { it.angle } else { 1.0 };
    let is_free = tied
        .iter()
        .map(|it| weight(it) * (pair::closing(it.plane.normal, velocity) - it.plane.tilt))
        .sum::<f64>()
        <= 0.0;
    for ((meeting, plane), front) in pairs.iter_mut().zip(&fronts) {
        if let Some(outer) = nearest.filter(|it| is_backed(front) && meeting.excess(&it.plane) <= 1.0) {
            **plane = meeting.plane(outer.plane.normal);
        } else if plane.closes(velocity) && (is_free || is_backed(front)) {
            **plane = meeting.plane(-plane.normal);
        }
    }
}

fn angle_at(mut corners: [DVec3; 3], point: DVec3) -> f64 {
    let nearest = DVec3::from(corners.map(|corner| corner.distance_squared(point))).min_position();
    corners.swap(0, nearest);
    let (u, v) = (corners[1] - corners[0], corners[2] - corners[0]);
    libm::atan2(u.cross(v).length(), u.dot(v))
}
