//! A moving triangle against one at rest, by the separating axis theorem.
//!
//! Along any axis their projections, or shadows, overlap for one interval of time, and they touch when all
//! intervals do. No axis can hide a true contact, so a badly rounded one does no harm.

use glam::DVec3;

use super::nearest::{self, Triangle, across, edges};
use super::touch::{Approach, SLIDING, Touch, to_close};
use crate::math::{greater, lesser};

/// Under this squared volume, relative to the longest edge, the axes within a plane are tried too. A larger
/// value only costs time, since an extra axis does no harm.
const NEARLY_FLAT: f64 = 1e-3;

/// Offers enough axes to part any two triangles that do not touch, until `visit` gives `None`.
fn each_axis(
    a: &Triangle,
    b: &Triangle,
    planar: bool,
    visit: &mut impl FnMut(DVec3) -> Option<()>,
) -> Option<()> {
    let ([a0, a1, a2], [b0, b1, b2]) = (edges(a), edges(b));
    let all = [a0, a1, a2, b0, b1, b2];
    let mut visit = |axis: DVec3| if axis.abs().element_sum() > 1e-100 { visit(axis) } else { Some(()) };
    if !planar {
        // A corner meets a face, or an edge meets an edge.
        for (i, j) in [(3, 4), (0, 1), (0, 3), (1, 4), (2, 5), (0, 4), (1, 5), (2, 3), (0, 5), (1, 3), (2, 4)]
        {
            visit(across(all[i], all[j]))?;
        }
    }
    let longest = largest(&all).unwrap_or(DVec3::X);
    let mut flat = DVec3::Z;
    if !planar {
        // Those axes are all the face normals of the Minkowski difference, unless it is nearly flat.
        let (face_a, face_b) = (a0.cross(a1), b0.cross(b1));
        let volume =
            face_a.dot(b0).abs() + face_a.dot(b1).abs() + face_b.dot(a0).abs() + face_b.dot(a1).abs();
        let size = longest.length_squared();
        if volume * volume > NEARLY_FLAT * size * size * size + nearest::NEGLIGIBLE {
            return Some(());
        }
        flat = largest(&all.map(|edge| across(longest, edge)))
            .unwrap_or_else(|| longest.any_orthogonal_vector())
            .normalize_or(DVec3::Z);
        visit(flat)?;
    }
    // Within one plane a corner meets an edge, and within one line an end meets an end.
    for edge in [b0, b1, b2, a0, a1, a2, longest] {
        visit(flat.cross(edge))?;
    }
    visit(longest)
}

fn largest(vectors: &[DVec3; 6]) -> Option<DVec3> {
    let mut best = (1e-120, None);
    for &vector in vectors {
        if vector.length_squared() > best.0 {
            best = (vector.length_squared(), Some(vector));
        }
    }
    best.1
}

#[inline]
fn heights([p, q, r]: &Triangle, axis: DVec3) -> DVec3 {
    DVec3::new(p.dot(axis), q.dot(axis), r.dot(axis))
}

/// The least and the most that `a` can move along `axis` with the shadows overlapping.
#[inline]
fn shadow_range(a: &Triangle, b: &Triangle, axis: DVec3) -> (f64, f64) {
    let (a, b) = (heights(a, axis), heights(b, axis));
    (b.min_element() - a.max_element(), b.max_element() - a.min_element())
}

pub(super) fn touch(a: &Triangle, b: &Triangle, motion: &Approach, planar: bool) -> Option<Touch> {
    // Shadows widened by the slop decide whether they meet, and the true shadows decide when.
    let (mut enter, mut exit, mut time) = (0.0, motion.horizon, 0.0);
    // The last axis to close, and how far `a` moves along it until it is more than just touching.
    let mut last: Option<(DVec3, f64)> = None;
    each_axis(a, b, planar, &mut |axis| {
        let (rate, (least, most)) = (axis.dot(motion.velocity), shadow_range(a, b, axis));
        let (sign, rate) = (1.0_f64.copysign(rate), rate.abs());
        let (near, far) = (lesser(least * sign, most * sign), greater(least * sign, most * sign));
        let length = axis.abs().element_sum();
        let (slop, per_rate) = (motion.slop * length, rate.recip());
        (enter, exit) = (greater((near - slop) * per_rate, enter), lesser((far + slop) * per_rate, exit));
        if enter > exit {
            return None;
        }
        if near > greater(rate * time, slop) {
            time = greater(to_close(near, length) / rate, time);
            // In a tie the earlier axis stays, so a shot at a seam gets the face's normal.
            if last.is_none_or(|(last, passed)| last.dot(motion.velocity) * time > passed) {
                last = Some((axis * sign, near + slop));
            }
        }
        Some(())
    })?;
    let Some((axis, _)) = last else {
        let [point, _] = nearest::of_triangles(a, b, motion.slop);
        return Some(Touch { time: 0.0, point, normal: way_out(a, b, motion, planar), at_start: true });
    };
    let (time, normal) = (lesser(time, exit), axis.normalize());
    let shift = motion.velocity * time;
    let point = meeting_point(&[a[0] + shift, a[1] + shift, a[2] + shift], b, normal, motion.slop);
    Some(Touch { time, point, normal, at_start: false })
}

/// A shared point of triangles that just touch across a plane with this normal.
fn meeting_point(a: &Triangle, b: &Triangle, normal: DVec3, slop: f64) -> DVec3 {
    // A bit for each corner that is not clearly behind the plane.
    let leading = |heights: DVec3| heights.cmpge(DVec3::splat(heights.max_element() - 1e10 * slop)).bitmask();
    let edge = |triangle: &Triangle, corners: u32| {
        let behind = corners.trailing_ones() as usize;
        let start = triangle[(behind + 1) % 3];
        (start, triangle[(behind + 2) % 3] - start)
    };
    match (leading(heights(a, normal)), leading(heights(b, -normal))) {
        (_, corner @ (1 | 2 | 4)) => b[corner as usize / 2],
        (corner @ (1 | 2 | 4), _) => a[corner as usize / 2],
        (of_a @ (3 | 5 | 6), of_b @ (3 | 5 | 6)) => {
            let ((p, u), (q, v)) = (edge(a, of_a), edge(b, of_b));
            nearest::of_segments(p, u, q, v)[1]
        }
        _ => nearest::of_triangles(a, b, slop)[1],
    }
}

/// The normal of triangles that start in contact: the direction of least penetration, and of several such
/// the one that closes slowest. They move deeper only if even that one closes.
fn way_out(a: &Triangle, b: &Triangle, motion: &Approach, planar: bool) -> DVec3 {
    let Approach { velocity, slop, .. } = *motion;
    let sliding = SLIDING * velocity.length();
    let mut ways = [(DVec3::X, f64::INFINITY); 40];
    let (mut count, mut least, mut shared_plane) = (0, f64::INFINITY, None);
    each_axis(a, b, planar, &mut |axis| {
        let axis = axis.normalize();
        let (near, far) = shadow_range(a, b, axis);
        if far - near <= slop && axis.dot(velocity).abs() <= sliding {
            shared_plane = shared_plane.or(Some(axis));
        } else {
            (ways[count], ways[count + 1]) = ((axis, -near), (-axis, far));
            count += 2;
            least = least.min(-near).min(far);
        }
        Some(())
    });
    // Within a shared plane, faces that overlap slide on each other, but outlines that only touch can collide.
    if let Some(normal) = shared_plane.filter(|_| least > slop) {
        return normal;
    }
    let mut slowest = (f64::INFINITY, DVec3::X);
    for &(axis, depth) in &ways[..count] {
        if depth <= least.max(0.0) + slop && axis.dot(velocity) < slowest.0 {
            slowest = (axis.dot(velocity), axis);
        }
    }
    slowest.1
}
