//! The edges that bound a collider.

use glam::DVec3;

use super::names::{Names, name};
use crate::Collider;
use crate::math::capsule::Capsule;
use crate::navigation::motion::left;

/// A planar collider's discs, and those edges of its triangles that have no triangle on their other side. Edges that
/// go on in one straight line, as a row of tiles does, are joined.
pub(crate) fn rim(collider: &Collider) -> Vec<Capsule> {
    let key = |[from, to]: [DVec3; 2]| name(&[from.x, from.y, to.x, to.y].map(|axis| (axis + 0.0).to_bits()));
    let (mut rim, mut edges, mut solid_on_left) = (Vec::new(), Vec::new(), Names::default());
    for ([p, q, r], radius) in collider.pieces() {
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
