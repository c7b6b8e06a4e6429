//! Nearest points of segments and triangles that are at most about 1 across, however thin or collapsed.

use glam::DVec3;

pub(super) type Triangle = [DVec3; 3];

/// A squared length below this is nothing, and dividing by one above it is safe.
pub(super) const NEGLIGIBLE: f64 = 1e-200;

/// Edge `i` runs from corner `i` to the next.
#[inline]
pub(super) fn edges(&[p, q, r]: &Triangle) -> [DVec3; 3] {
    [q - p, r - q, p - r]
}

/// The cross product, or zero for parallel vectors. It stays perpendicular to both when they nearly are.
#[inline]
pub(super) fn across(u: DVec3, v: DVec3) -> DVec3 {
    let cross = u.cross(v);
    let (area, most) = (cross.length_squared(), u.length_squared() * v.length_squared());
    if area <= 1e-30 * most + NEGLIGIBLE {
        DVec3::ZERO
    } else if area < 1e-2 * most {
        // Cancellation tilts it. Only the tilt along the vectors matters, and a Gram–Schmidt step removes that.
        cross - u * (cross.dot(u) / u.length_squared())
    } else {
        cross
    }
}

/// The unit normal, unless the triangle is collapsed.
#[inline]
pub(super) fn face_normal(&[p, q, r]: &Triangle) -> Option<DVec3> {
    across(q - p, r - p).try_normalize()
}

/// Whether `point` projects inside the face by more than rounding. Without that margin, a point far past the
/// tip of a sliver could pass.
pub(super) fn is_over(point: DVec3, triangle: &Triangle, normal: DVec3) -> bool {
    triangle.iter().zip(edges(triangle)).all(|(&corner, edge)| {
        let (inward, offset) = (normal.cross(edge), point - corner);
        inward.dot(offset) > 2.0 * f64::EPSILON * inward.abs().element_sum() * offset.abs().element_sum()
    })
}

fn along(start: DVec3, edge: DVec3, numerator: f64, denominator: f64) -> DVec3 {
    match numerator {
        ..=0.0 => start,
        _ if numerator >= denominator => start + edge,
        _ => start + edge * (numerator / denominator),
    }
}

pub(super) fn on_segment(point: DVec3, start: DVec3, edge: DVec3) -> DVec3 {
    along(start, edge, (point - start).dot(edge), edge.length_squared())
}

pub(super) fn on_outline(point: DVec3, triangle: &Triangle) -> DVec3 {
    let mut best = (f64::INFINITY, triangle[0]);
    for (&corner, edge) in triangle.iter().zip(edges(triangle)) {
        let candidate = on_segment(point, corner, edge);
        if candidate.distance_squared(point) < best.0 {
            best = (candidate.distance_squared(point), candidate);
        }
    }
    best.1
}

pub(super) fn on_triangle(point: DVec3, triangle: &Triangle, normal: Option<DVec3>) -> DVec3 {
    match normal {
        Some(normal) if is_over(point, triangle, normal) => point + normal * normal.dot(triangle[0] - point),
        _ => on_outline(point, triangle),
    }
}

/// The nearest points of the segments from `p` along `u` and from `q` along `v`.
pub(super) fn of_segments(p: DVec3, u: DVec3, q: DVec3, v: DVec3) -> [DVec3; 2] {
    let normal = across(u, v);
    let on_line = along(p, u, (q - p).cross(v).dot(normal), normal.length_squared());
    let on_second = on_segment(on_line, q, v);
    [on_segment(on_second, p, u), on_second]
}

/// The nearest points of two triangles, or the first two found within `enough` of each other.
pub(super) fn of_triangles(a: &Triangle, b: &Triangle, enough: f64) -> [DVec3; 2] {
    let mut best = (f64::INFINITY, [a[0], b[0]]);
    let mut settles = |points: [DVec3; 2]| {
        let squared = points[0].distance_squared(points[1]);
        if squared < best.0 {
            best = (squared, points);
        }
        squared <= enough * enough
    };
    'search: {
        for (own, other, flipped) in [(a, b, false), (b, a, true)] {
            let normal = face_normal(other);
            let mut try_point = |point: DVec3| {
                let nearest = on_triangle(point, other, normal);
                settles(if flipped { [nearest, point] } else { [point, nearest] })
            };
            for (&corner, edge) in own.iter().zip(edges(own)) {
                let (height, rise) = normal.map_or((0.0, 0.0), |n| (n.dot(other[0] - corner), n.dot(edge)));
                let pierces = height * rise > 0.0 && height.abs() < rise.abs();
                if try_point(corner) || pierces && try_point(corner + edge * (height / rise)) {
                    break 'search;
                }
            }
        }
        for (&p, u) in a.iter().zip(edges(a)) {
            for (&q, v) in b.iter().zip(edges(b)) {
                if settles(of_segments(p, u, q, v)) {
                    break 'search;
                }
            }
        }
    }
    best.1
}
