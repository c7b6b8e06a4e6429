//! How far apart bodies are, and for the figures, which parts are worth testing.

use glam::DVec3;

use super::encounter::{Encounter, Frame, Span};
use super::pair::Pair;
use super::piece::{Piece, length};
use super::{Body, Sweep, tree};

/// The nearest points of two bodies, in world coordinates.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Closest {
    /// 0 if they touch or overlap.
    pub distance: f64,
    pub on_a: DVec3,
    pub on_b: DVec3,
}

/// The bodies must be ones that `sweep` accepts, with no path.
pub(crate) fn closest<'a>(a: &'a Body, b: &'a Body, time: f64) -> Closest {
    let turned =
        |body: &'a Body| Body { rotation: body.rotation.turned(body.angular_velocity.xyz() * time), ..*body };
    let query = Sweep::new(turned(a), turned(b), 0.0);
    let encounter = Encounter::new(&query);
    let mut best = Closest { distance: f64::INFINITY, on_a: a.position.xyz(), on_b: b.position.xyz() };
    descend(&encounter, &encounter.views(&Span::instant(time)).0, time, [0, 0], &mut best);
    best
}

fn descend(encounter: &Encounter, view: &Frame, time: f64, nodes: [usize; 2], best: &mut Closest) {
    let (a, b) = (encounter.a.shape, encounter.b.shape);
    let Some(children) = tree::split(&a.nodes, &b.nodes, nodes) else {
        let (i, j) = (a.nodes[nodes[0]].lowest as usize, b.nodes[nodes[1]].lowest as usize);
        let found = of_pieces(encounter, &a.pieces[i], &b.pieces[j], time);
        if found.distance < best.distance {
            *best = found;
        }
        return;
    };
    let gaps = children.map(|[i, j]| {
        let (between, reach) = view.boxes(&a.nodes[i], &b.nodes[j]);
        length((between.abs() - reach).max(DVec3::ZERO))
    });
    let nearer = usize::from(gaps[1] < gaps[0]);
    for child in [nearer, 1 - nearer] {
        if gaps[child] < best.distance {
            descend(encounter, view, time, children[child], best);
        }
    }
}

pub(super) fn of_pieces(encounter: &Encounter, a: &Piece, b: &Piece, time: f64) -> Closest {
    let pair = Pair::new(encounter, a, b, time);
    let (placed, piece) = pair.sides[0];
    let [p, q] = pair.core(0).nearest(&pair.core(1), pair.slop);
    let (apart, toward) = (p.distance(q), (q - p).normalize_or_zero());
    let gap = apart - pair.radius(0) - pair.radius(1);
    let at = |along: f64| placed.locate(piece, (p + toward * along) * pair.unit, time);
    if gap <= pair.slop {
        let shared = at(pair.radius(0).min(apart));
        return Closest { distance: 0.0, on_a: shared, on_b: shared };
    }
    let (first, second) = (at(pair.radius(0)), at(apart - pair.radius(1)));
    let (on_a, on_b) = if pair.swapped { (second, first) } else { (first, second) };
    Closest { distance: gap * pair.unit, on_a, on_b }
}

/// The pairs of parts that the squared-distance test lets through over the horizon, in order.
pub(crate) fn tested_pairs(query: &Sweep) -> Vec<(usize, usize)> {
    let encounter = Encounter::new(query);
    let span = encounter.whole();
    let same_part = |p: &Piece, q: &Piece| p.part == q.part;
    let mut pairs = Vec::new();
    for (i, of_a) in encounter.a.shape.pieces.chunk_by(same_part).enumerate() {
        for (j, of_b) in encounter.b.shape.pieces.chunk_by(same_part).enumerate() {
            if of_a.iter().any(|a| of_b.iter().any(|b| encounter.pieces_may_meet(a, b, &span))) {
                pairs.push((i, j));
            }
        }
    }
    pairs
}
