//! Whether the outline of a polygon crosses itself. It may touch itself, as a keyhole or a spike does.

use glam::DVec2;

use super::piece::Piece;
use super::tree::{self, Tree};
use crate::Vector;

/// A corner this near to an edge is on it, so that rounded coordinates pass. The polygon is about 1 across.
const ON_EDGE: f64 = 1e-6;

pub(super) fn crosses_itself(corners: &[DVec2]) -> bool {
    let ends = corners.iter().zip(corners.iter().cycle().skip(1)).map(|(from, to)| [*from, *to]);
    let edges: Vec<_> = ends.filter(|[from, to]| from != to).collect();
    if edges.len() < 4 {
        return false;
    }
    // The tree keeps only one of several pieces that are alike, so each is told apart by a height too slight to matter.
    let piece = |(index, &[from, to]): (usize, &[DVec2; 2])| {
        let top = Vector::new(to.x, to.y, 1e-30 * index as f64);
        Piece::triangle([Vector::planar(from), Vector::planar(to), top], 0, None)
    };
    let tree = tree::build(&edges.iter().enumerate().map(piece).collect::<Vec<_>>());
    let mut outline = Outline { edges, tree, touches: false };
    outline.edges_cross([0, 0]) || outline.touches && outline.overlaps_itself()
}

struct Outline {
    edges: Vec<[DVec2; 2]>,
    tree: Tree,
    /// Whether a corner has been found on an edge that is not its own.
    touches: bool,
}

impl Outline {
    /// Whether an edge below one node passes through the middle of one below the other.
    fn edges_cross(&mut self, pair: [usize; 2]) -> bool {
        let Tree { nodes, snug, .. } = &self.tree;
        let [p, q] = pair.map(|at| nodes[at].block(snug));
        let mut axes = p.directions().into_iter().chain(q.directions());
        if axes.any(|axis| axis.dot(p.center - q.center).abs() > p.spread(axis) + q.spread(axis) + ON_EDGE) {
            return false;
        } else if let Some([first, second]) = tree::split(nodes, nodes, pair) {
            return self.edges_cross(first) || self.edges_cross(second);
        }
        let [i, j] = pair.map(|at| nodes[at].lowest as usize);
        let heights = |[from, to]: [DVec2; 2], ends: [DVec2; 2]| {
            ends.map(|end| (to - from).normalize().perp_dot(end - from))
        };
        let heights = [heights(self.edges[i], self.edges[j]), heights(self.edges[j], self.edges[i])];
        let spans = |by: f64| heights.iter().all(|[p, q]| p.min(*q) < -by && p.max(*q) > by);
        self.touches |= (2..self.edges.len() - 1).contains(&i.abs_diff(j)) && spans(-ON_EDGE);
        spans(ON_EDGE)
    }

    /// Finds a crossing at a corner. Beside any edge of a simple outline, the winding number is 0 or the same ±1.
    fn overlaps_itself(&self) -> bool {
        let beside = |&[from, to]: &[DVec2; 2]| {
            [-1.0, 1.0]
                .map(|side| from.lerp(to, 0.4) + (to - from).normalize().perp() * side * 10.0 * ON_EDGE)
        };
        let (mut least, mut most) = (0, 0);
        for point in self.edges.iter().flat_map(beside) {
            let turns = self.winding(point, 0);
            (least, most) = (turns.min(least), turns.max(most));
        }
        most - least > 1
    }

    /// How many of a node's edges pass to the right of a point going up, less those going down.
    fn winding(&self, point: DVec2, at: usize) -> i32 {
        let node = &self.tree.nodes[at];
        if (point.y - node.center.y).abs() > node.half.y + ON_EDGE
            || point.x > node.center.x + node.half.x + ON_EDGE
        {
            return 0;
        } else if !node.is_leaf() {
            return self.winding(point, at + 1) + self.winding(point, node.second as usize);
        }
        let [from, to] = self.edges[node.lowest as usize];
        let rise = i32::from(to.y > point.y) - i32::from(from.y > point.y);
        if f64::from(rise) * (to - from).perp_dot(point - from) > 0.0 { rise } else { 0 }
    }
}
