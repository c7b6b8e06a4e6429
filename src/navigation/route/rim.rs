//! The facets that bound a collider: edges in the plane, and faces in space.

use glam::DVec3;

use super::names::{Names, name};
use super::plain::SMOOTH;
use crate::Collider;
use crate::math::capsule::Capsule;
use crate::math::turn::left;
use crate::math::{Dimensions, Facet};

pub(crate) fn rim(collider: &Collider, dimensions: Dimensions) -> Vec<Facet> {
    match dimensions {
        Dimensions::Two => edges(collider).into_iter().map(Facet::from).collect(),
        Dimensions::Three => faces(collider),
    }
}

fn key([from, to]: [DVec3; 2]) -> u64 {
    name(&[from.x, from.y, from.z, to.x, to.y, to.z].map(|axis| (axis + 0.0).to_bits()))
}

/// A collider's spheres, capsules and triangles, each of which knows its seams.
fn faces(collider: &Collider) -> Vec<Facet> {
    let (mut faces, mut sides) = (Vec::<Facet>::new(), Names::default());
    // From an edge into its triangle.
    let inward = |face: &Facet, edge: usize| face.normal().cross(face.edges()[edge].axis).normalize();
    for piece in collider.pieces() {
        for corners in piece.triangles(Dimensions::Three) {
            let mut face =
                Facet { is_outer: piece.is_box(), ..Facet::triangle(corners).grown(piece.radius()) };
            for edge in 0..if face.is_triangle() { 3 } else { 0 } {
                let [from, to] = [corners[edge], corners[(edge + 1) % 3]];
                let side = (3 * faces.len() + edge) as u32;
                let Some(side) = sides.insert(key([from, to]).min(key([to, from])), side) else { continue };
                if let Some(other) = faces.get_mut(side as usize / 3)
                    && inward(other, side as usize % 3).dot(inward(&face, edge)) < -SMOOTH
                {
                    (other.seams, face.seams) = (other.seams | 1 << (side % 3), face.seams | 1 << edge);
                }
            }
            faces.push(face);
        }
    }
    faces
}

/// A planar collider's discs, and those edges of its triangles that have no triangle on their other side. Edges that
/// go on in one straight line, as a row of tiles does, are joined.
fn edges(collider: &Collider) -> Vec<Capsule> {
    let (mut rim, mut edges, mut solid_on_left) = (Vec::new(), Vec::new(), Names::default());
    let triangles = collider
        .pieces()
        .flat_map(|it| it.triangles(Dimensions::Two).map(move |corners| (corners, it.radius())));
    for ([p, q, r], radius) in triangles {
        let turn = left(q - p).dot(r - p);
        let [q, r] = if turn < 0.0 { [r, q] } else { [q, r] };
        if q == r && (radius > 0.0 || p == q) {
            rim.push(Capsule::between(p, q, radius));
        } else if turn == 0.0 || radius > 0.0 {
            let sides = [[p, q], [q, r], [r, p]].into_iter().filter(|[from, to]| from != to);
            rim.extend(sides.map(|[from, to]| Capsule::between(from, to, radius)));
        } else {
            edges.extend([[p, q], [q, r], [r, p]]);
        }
    }
    solid_on_left.extend(edges.iter().map(|edge| (key(*edge), 0)));
    edges.retain(|&[from, to]| !solid_on_left.contains_key(&key([to, from])));

    let heading = |[from, to]: [DVec3; 2]| (to - from).normalize_or_zero();
    let ends = |end: usize| -> Names {
        (0..).zip(&edges).map(|(index, edge)| (key([edge[end], heading(*edge)]), index)).collect()
    };
    let (starting, ending) = (ends(0), ends(1));
    for edge in edges.iter().filter(|edge| !ending.contains_key(&key([edge[0], heading(**edge)]))) {
        let mut end = edge[1];
        while let Some(&next) =
            starting.get(&key([end, heading(*edge)])).filter(|_| heading(*edge) != DVec3::ZERO)
        {
            end = edges[next as usize][1];
        }
        rim.push(Capsule::between(edge[0], end, 0.0));
    }
    rim
}
