//! Cuts a flat polygon into triangles, by ear clipping.

use glam::{DVec2, DVec3};

use super::crossing::crosses_itself;
use crate::{Error, Result, Vector};

pub(crate) const MOST_POINTS: usize = 100_000;
/// The share of its size by which a corner may be off the plane, so that rounded coordinates pass.
const FLAT: f64 = 1e-3;

pub(crate) fn triangles(points: &[Vector]) -> Result<Vec<[Vector; 3]>> {
    if !(1..=MOST_POINTS).contains(&points.len()) {
        return Err(Error::new("", format!("must hold from 1 to 100000 corners, got {}", points.len())));
    }
    let flat = flattened(points)?;
    let mut corners: Vec<u32> = Vec::new();
    earcut::Earcut::new().earcut(flat.iter().map(DVec2::to_array), &[], &mut corners);
    let (ears, _) = corners.as_chunks::<3>();
    let twice_area = |[p, q, r]: [usize; 3]| (flat[q] - flat[p]).perp_dot(flat[r] - flat[p]);
    let whole: f64 = (2..flat.len()).map(|index| twice_area([0, index - 1, index])).sum();
    let covered: f64 = ears.iter().map(|ear| twice_area(ear.map(|index| index as usize)).abs()).sum();
    if (covered - whole.abs()).abs() > 1e-9 {
        return Err(crossed());
    }
    // Each is wound as the outline is, so that it has the same front.
    let wound =
        |[p, q, r]: [usize; 3]| if twice_area([p, q, r]) * whole < 0.0 { [p, r, q] } else { [p, q, r] };
    let mut triangles: Vec<_> =
        ears.iter().map(|ear| wound(ear.map(|index| index as usize)).map(|at| points[at])).collect();
    // A spike has no area, and so no ear. Its edges are collapsed triangles.
    let mut edges: Vec<_> = (0..flat.len()).map(|from| [from, (from + 1) % flat.len()]).collect();
    edges.retain(|&[from, to]| flat[from] != flat[to]);
    let mut open: Vec<[usize; 2]> = Vec::new();
    for &[from, to] in edges.iter().chain(&edges) {
        let turns_back = |&mut [start, end]: &mut [usize; 2]| {
            let (before, after) = (flat[end] - flat[start], flat[to] - flat[from]);
            before.dot(after) < 0.0 && before.perp_dot(after).abs() <= 1e-12
        };
        match open.pop_if(turns_back) {
            Some([start, end]) => {
                triangles.extend([[start, end, end], [from, to, to]].map(|it| it.map(|at| points[at])))
            }
            None => open.push([from, to]),
        }
    }
    if triangles.is_empty() {
        triangles.push([points[0]; 3]);
    }
    Ok(triangles)
}

/// Refuses every outline that crosses itself. `triangles` notices only those whose triangles would not fill it.
pub(super) fn check_simple(points: &[Vector]) -> Result<()> {
    if crosses_itself(&flattened(points)?) { Err(crossed()) } else { Ok(()) }
}

fn crossed() -> Error {
    Error::new("", "must not cross itself; give the corners in order round the outline")
}

/// The corners along the two axes on which the polygon is widest, scaled to about 1.
fn flattened(points: &[Vector]) -> Result<Vec<DVec2>> {
    let offsets = || points.iter().map(|point| point.xyz() - points[0].xyz());
    let size = offsets().fold(f64::MIN_POSITIVE, |size, offset| size.max(offset.abs().max_element()));
    // A power of two keeps whole numbers exactly in line.
    let unit = f64::from_bits(size.to_bits() >> 52 << 52);
    let offsets: Vec<_> = offsets().map(|offset| offset / unit).collect();
    let longest = |of: &dyn Fn(DVec3) -> DVec3| {
        offsets
            .iter()
            .map(|it| of(*it))
            .fold(DVec3::ZERO, |a, b| if b.length_squared() > a.length_squared() { b } else { a })
    };
    let along = longest(&|offset| offset).normalize_or(DVec3::X);
    let across = Some(longest(&|offset| along.cross(offset))).filter(|it| it.length() > 1e-12);
    let normal = across.map_or(along.any_orthonormal_vector(), DVec3::normalize);
    if let Some(index) = offsets.iter().position(|offset| offset.dot(normal).abs() > FLAT) {
        return Err(Error::new(
            "",
            format!("must lie in one plane, and corner {index} does not; use a mesh"),
        ));
    }
    let dropped = normal.abs().max_position();
    Ok(offsets
        .iter()
        .map(|offset| DVec2::new(offset[(dropped + 1) % 3], offset[(dropped + 2) % 3]))
        .collect())
}
