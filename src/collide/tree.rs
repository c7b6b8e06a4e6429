//! A collider's bounding volume hierarchy (BVH): axis-aligned boxes in the body's own frame.

use glam::DVec3;

use super::piece::Piece;

/// A box about some pieces. Its first child follows it in the list.
pub(super) struct Node {
    pub center: DVec3,
    pub half: DVec3,
    /// The lowest index of a piece inside, which for a leaf is its one piece.
    pub lowest: u32,
    /// The second child, or 0 for a leaf.
    pub second: u32,
}

impl Node {
    pub fn is_leaf(&self) -> bool {
        self.second == 0
    }
}

/// The root comes first. Splitting at the median keeps the depth at log₂ n whatever the pieces are.
pub(super) fn build(pieces: &[Piece]) -> Vec<Node> {
    let mut order: Vec<u32> = (0..pieces.len() as u32).collect();
    let mut nodes = Vec::with_capacity(2 * pieces.len() - 1);
    grow(pieces, &mut order, &mut nodes);
    nodes
}

fn grow(pieces: &[Piece], order: &mut [u32], nodes: &mut Vec<Node>) {
    let sample = &pieces[order[0] as usize];
    let (mut low, mut high) = (sample.center, sample.center);
    let (mut low_center, mut high_center) = (low, high);
    let (mut lowest, mut identical) = (u32::MAX, true);
    for &index in &*order {
        let piece = &pieces[index as usize];
        for &corner in &piece.corners {
            (low, high) = (low.min(corner - piece.radius()), high.max(corner + piece.radius()));
        }
        (low_center, high_center) = (low_center.min(piece.center), high_center.max(piece.center));
        lowest = lowest.min(index);
        identical &= piece.corners == sample.corners && piece.radius() == sample.radius();
    }
    let at = nodes.len();
    nodes.push(Node { center: (low + high) * 0.5, half: (high - low) * 0.5, lowest, second: 0 });
    // Identical pieces make one leaf, since only the one with the lowest index can win.
    if identical {
        return;
    }
    let axis = (high_center - low_center).max_position();
    let middle = order.len() / 2;
    let key = |index: u32| pieces[index as usize].center[axis];
    order.select_nth_unstable_by(middle, |&i, &j| key(i).total_cmp(&key(j)).then(i.cmp(&j)));
    let (first, second) = order.split_at_mut(middle);
    grow(pieces, first, nodes);
    nodes[at].second = nodes.len() as u32;
    grow(pieces, second, nodes);
}

/// The two pairs of nodes that opening the larger of a pair gives, or `None` for two leaves.
pub(super) fn split(a: &[Node], b: &[Node], [i, j]: [usize; 2]) -> Option<[[usize; 2]; 2]> {
    let (p, q) = (&a[i], &b[j]);
    if !p.is_leaf() && (q.is_leaf() || p.half.element_sum() >= q.half.element_sum()) {
        Some([[i + 1, j], [p.second as usize, j]])
    } else if q.is_leaf() {
        None
    } else {
        Some([[i, j + 1], [i, q.second as usize]])
    }
}
