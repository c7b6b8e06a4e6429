//! Whether a cell holds a stretch of one plain wall and nothing else. No way leads through such a cell that does not also
//! lead past it, so a search can leave it out. The work then follows a wall's edges and openings, and not its size.

use glam::DVec3;

use super::walls::Space;
use crate::math::capsule::Capsule;
use crate::math::turn::left;
use crate::math::{Area, Facet};

/// It looks so many of the cell's sides round its centre.
const REACH: f64 = 3.0;
/// Triangles that meet, or lie near one cell, are one plain wall if the cosine between their normals is above this.
pub(super) const SMOOTH: f64 = 0.9;
/// A wall with more triangles than this near a cell is too much work to judge, and the cell is divided.
const MOST_TRIANGLES: usize = 256;

/// `narrowest` is the width of a gap that no ship fits.
pub(super) fn is_one_wall(space: &Space, center: DVec3, side: f64, narrowest: f64) -> bool {
    let (reach, mut near, mut is_plain) = (REACH * side, Vec::<Facet>::new(), true);
    space.within(Area::around(center, reach), &mut |_, wall| {
        if (wall.distance(center) - wall.radius) < reach {
            near.push(*wall);
            is_plain &= wall.is_triangle() == near[0].is_triangle()
                && if wall.is_triangle() {
                    near.len() <= MOST_TRIANGLES && goes_on(wall, &near[0], center, reach)
                } else {
                    near.len() <= 2 && is_long(wall, center, reach)
                };
        }
        is_plain
    });
    is_plain
        && match &near[..] {
            [first, ..] if first.is_triangle() => has_no_gap(&near, center, reach, narrowest),
            [a, b] => backs(a, b, center) && backs(b, a, center) && a.axis.dot(b.axis) < 0.0,
            _ => true,
        }
}

/// A round wall is as good as straight once it is far larger than the cell.
fn is_long(wall: &Facet, center: DVec3, reach: f64) -> bool {
    let ends = [wall.start, wall.start + wall.axis];
    ends.iter().all(|end| end.distance(center) > reach + wall.radius.min(10.0 * reach))
}

/// Whether an edge in the plane has its solid side toward another.
fn backs(edge: &Facet, other: &Facet, center: DVec3) -> bool {
    edge.radius == 0.0 && left(edge.axis).dot(other.nearest(center) - edge.nearest(center)) >= 0.0
}

/// Whether a triangle lies about as the `first` does, and its surface neither ends nor folds within reach.
fn goes_on(wall: &Facet, first: &Facet, center: DVec3, reach: f64) -> bool {
    let is_far_or_seam =
        |(index, edge): (usize, &Capsule)| wall.seams >> index & 1 == 1 || edge.distance(center) > reach;
    wall.normal().normalize().dot(first.normal().normalize()).abs() > SMOOTH
        && wall.edges().iter().enumerate().all(is_far_or_seam)
}

/// Whether what lies between such surfaces, along their normal, is solid or too narrow.
fn has_no_gap(walls: &[Facet], center: DVec3, reach: f64, narrowest: f64) -> bool {
    let up = walls[0].normal().normalize();
    let line = Capsule::between(center - up * reach, center + up * reach, 1e-6 * reach);
    // The height of each, and whether there is a solid above it.
    let crossings = walls.iter().filter(|wall| wall.gap(&line) < 0.0);
    let crossings = Vec::from_iter(
        crossings.map(|wall| (wall.closest(&line)[0].dot(up), wall.is_outer && wall.normal().dot(up) < 0.0)),
    );
    crossings.iter().all(|&(height, is_under_solid)| {
        let above = crossings.iter().map(|other| other.0 - height).filter(|rise| *rise > line.radius);
        is_under_solid || above.reduce(f64::min).is_none_or(|gap| gap < narrowest)
    })
}
