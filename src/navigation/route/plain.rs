//! Whether a cell holds a stretch of one plain wall, or of one straight fold or edge, and nothing else.
//! No way leads through such a cell that does not also
//! lead past it, so a search can leave it out. The work then follows a wall's corners and openings, and not its size.

use glam::DVec3;

use super::walls::Space;
use crate::math::capsule::Capsule;
use crate::math::turn::left;
use crate::math::{Area, Facet};

/// It looks so many of the cell's sides round its centre.
const REACH: f64 = 3.0;
/// Triangles that meet, or lie near one cell, are one plain wall if the cosine between their normals is above this.
pub(super) const SMOOTH: f64 = 0.9;
/// Faces that meet at an angle whose cosine is above this make a crevice, which is not plain.
const CREVICE: f64 = 0.1;
/// A wall with more triangles than this near a cell is too much work to judge, and the cell is divided.
const MOST_TRIANGLES: usize = 256;

/// `narrowest` is the width of a gap that no ship fits.
pub(super) fn is_one_wall(space: &Space, center: DVec3, side: f64, narrowest: f64) -> bool {
    let (reach, mut near, mut is_plain) = (REACH * side, Vec::<Facet>::new(), true);
    let mut crease = None;
    space.within(Area::around(center, reach), &mut |_, wall| {
        if (wall.distance(center) - wall.radius) < reach {
            near.push(*wall);
            is_plain &= wall.is_triangle() == near[0].is_triangle()
                && if wall.is_triangle() {
                    crease = crease.or_else(|| creases(wall, center, reach).next());
                    near.len() <= MOST_TRIANGLES
                        && crease.map_or(is_parallel(wall, &near[0]), |it| ends_at(wall, &it, center, reach))
                } else {
                    near.len() <= 2 && is_long(wall, center, reach)
                };
        }
        is_plain
    });
    is_plain
        && match &near[..] {
            [first, ..] if first.is_triangle() => match crease {
                Some(crease) => is_open_fold(&near, &crease, center, reach),
                None => has_no_gap(&near, center, reach, narrowest),
            },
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

/// The edges within reach at which a triangle's surface ends or folds.
fn creases(wall: &Facet, center: DVec3, reach: f64) -> impl Iterator<Item = Capsule> {
    let is_crease = move |(index, edge): &(usize, Capsule)| {
        wall.seams >> index & 1 == 0 && edge.distance(center) <= reach
    };
    wall.edges().into_iter().enumerate().filter(is_crease).map(|(_, edge)| edge)
}

fn is_parallel(wall: &Facet, other: &Facet) -> bool {
    wall.normal().normalize().dot(other.normal().normalize()).abs() > SMOOTH
}

/// From the line of a crease to a point.
fn off(crease: &Capsule, point: DVec3) -> DVec3 {
    (point - crease.start).reject_from(crease.axis)
}

/// Whether a triangle's plane holds the line of a crease, and it has no other within reach.
fn ends_at(wall: &Facet, crease: &Capsule, center: DVec3, reach: f64) -> bool {
    let (normal, slack) = (wall.normal().normalize(), 1e-4 * reach);
    let is_along = |edge: Capsule| {
        off(crease, edge.nearest(center)).length() < slack
            && edge.axis.normalize().cross(crease.axis.normalize()).length() < 1e-4
    };
    normal.dot(crease.nearest(center) - wall.nearest(center)).abs() < slack
        && normal.dot(crease.axis.normalize()).abs() < 1e-4
        && creases(wall, center, reach).all(is_along)
}

/// Whether all the triangles make faces that meet in one line, with no crevice between them. That looks alike at every
/// scale, so what passes it close by can pass it further off.
fn is_open_fold(walls: &[Facet], crease: &Capsule, center: DVec3, reach: f64) -> bool {
    let mut faces = Vec::<DVec3>::new();
    walls.iter().all(|wall| {
        let way = off(crease, wall.start + (wall.axis + wall.span) / 3.0).normalize_or_zero();
        let is_known = faces.iter().any(|face| face.distance(way) < 1e-3);
        let is_apart = is_known || faces.iter().all(|face| face.dot(way) < CREVICE);
        faces.extend((!is_known).then_some(way));
        is_apart && ends_at(wall, crease, center, reach)
    })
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
