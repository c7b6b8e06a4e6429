//! A moving triangle against one at rest: their separating axes, and where they meet.

use glam::DVec3;

use super::nearest::{self, Triangle, across, edges};
use super::separating::{self, Shadows};
use super::touch::{Approach, Touch};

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

impl Shadows for [&Triangle; 2] {
    #[inline]
    fn each_axis(&self, planar: bool, visit: &mut impl FnMut(DVec3) -> Option<()>) -> Option<()> {
        each_axis(self[0], self[1], planar, visit)
    }

    #[inline]
    fn range(&self, axis: DVec3) -> (f64, f64) {
        let (a, b) = (heights(self[0], axis), heights(self[1], axis));
        (b.min_element() - a.max_element(), b.max_element() - a.min_element())
    }

    fn shared_point(&self, slop: f64) -> DVec3 {
        nearest::of_triangles(self[0], self[1], slop)[0]
    }

    #[inline]
    fn meeting_point(&self, shift: DVec3, normal: DVec3, slop: f64) -> DVec3 {
        let [a, b] = *self;
        meeting_point(&[a[0] + shift, a[1] + shift, a[2] + shift], b, normal, slop)
    }
}

pub(super) fn touch(a: &Triangle, b: &Triangle, motion: &Approach, planar: bool) -> Option<Touch> {
    separating::touch(&[a, b], motion, planar)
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
