//! A collider's bounding volume hierarchy (BVH): axis-aligned boxes in the body's own frame.
//!
//! Such a box is mostly empty round pieces that are long, thin and slanted, so those nodes have a turned box too.

use glam::{DMat3, DVec3};

use super::convex::Block;
use super::nearest;
use super::piece::{Piece, Shape};

/// A piece is a needle if its aligned box is this many times as wide as it is.
const NEEDLE: f64 = 6.0;

/// A box about some pieces. Its first child follows it in the list.
pub(super) struct Node {
    pub center: DVec3,
    pub half: DVec3,
    /// The lowest index of a piece inside, which for a leaf is its one piece.
    pub lowest: u32,
    /// The second child, or 0 for a leaf.
    pub second: u32,
    /// The index of its turned box.
    pub snug: Option<u32>,
}

impl Node {
    #[inline]
    pub fn is_leaf(&self) -> bool {
        self.second == 0
    }

    /// From its aligned box.
    pub fn distance(&self, point: DVec3) -> f64 {
        ((point - self.center).abs() - self.half).max(DVec3::ZERO).length()
    }

    /// The tighter of its boxes.
    pub fn block(&self, snug: &[Block]) -> Block {
        self.snug.map_or(Block { center: self.center, axes: DMat3::IDENTITY, half: self.half }, |at| {
            snug[at as usize]
        })
    }
}

pub(super) struct Tree {
    /// The root comes first.
    pub nodes: Vec<Node>,
    pub snug: Vec<Block>,
    /// A leaf's piece, and one of another part that is just the same.
    pub twins: Vec<[u32; 2]>,
}

/// Splitting at the median keeps the depth at log₂ n whatever the pieces are.
pub(super) fn build(pieces: &[Piece]) -> Tree {
    let mut order: Vec<u32> = (0..pieces.len() as u32).collect();
    let mut tree =
        Tree { nodes: Vec::with_capacity(2 * pieces.len() - 1), snug: Vec::new(), twins: Vec::new() };
    grow(pieces, &mut order, &mut tree);
    tree
}

/// The box along `axes` that holds some pieces, and how far their centres spread along each.
#[inline]
fn fit(pieces: &[Piece], order: &[u32], axes: DMat3) -> (Block, DVec3) {
    let [mut low, mut high, mut first, mut last] =
        [DVec3::INFINITY, DVec3::NEG_INFINITY, DVec3::INFINITY, DVec3::NEG_INFINITY];
    let local = |point| if axes == DMat3::IDENTITY { point } else { axes.transpose_mul_vec3(point) };
    for piece in order.iter().map(|&index| &pieces[index as usize]) {
        let beyond = match &piece.shape {
            Shape::Box(block) => (axes.transpose() * block.axes).abs() * block.half,
            _ => DVec3::splat(piece.radius()),
        };
        for corner in piece.corners.map(local) {
            (low, high) = (low.min(corner - beyond), high.max(corner + beyond));
        }
        (first, last) = (first.min(local(piece.center)), last.max(local(piece.center)));
    }
    (Block { center: axes * ((low + high) * 0.5), axes, half: (high - low) * 0.5 }, last - first)
}

fn area(half: DVec3) -> f64 {
    half.dot(DVec3::new(half.y, half.z, half.x))
}

/// The direction of a piece that is long, thin and slanted.
fn needle(piece: &Piece) -> Option<DVec3> {
    let core = piece.core();
    let longest =
        core.edges().map(|edge| edge.1).max_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))?;
    let direction = longest.try_normalize()?;
    let width = core.edges().fold(0.0, |width, edge| edge.1.cross(direction).length().max(width));
    let slant = longest.abs().element_sum() - longest.abs().max_element();
    (slant > NEEDLE * (width + 2.0 * core.radius)).then_some(direction)
}

/// A box along the first piece, if that is a needle.
fn turned_fit(pieces: &[Piece], order: &[u32]) -> Option<(Block, DVec3)> {
    let sample = &pieces[order[0] as usize];
    let along = needle(sample)?;
    let aside = |&index: &u32| along.cross(pieces[index as usize].center - sample.center);
    let widest = order.iter().map(aside).max_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))?;
    let across = nearest::across(along, widest).try_normalize().unwrap_or(along.any_orthonormal_vector());
    Some(fit(pieces, order, DMat3::from_cols(along, across, along.cross(across))))
}

fn grow(pieces: &[Piece], order: &mut [u32], tree: &mut Tree) {
    let (Block { center, half, .. }, spread) = fit(pieces, order, DMat3::IDENTITY);
    let (at, lowest) = (tree.nodes.len(), order.iter().fold(u32::MAX, |lowest, &index| lowest.min(index)));
    let turned = turned_fit(pieces, order).filter(|(snug, _)| area(snug.half) < 0.7 * area(half));
    tree.nodes.push(Node { center, half, lowest, second: 0, snug: turned.map(|_| tree.snug.len() as u32) });
    tree.snug.extend(turned.map(|it| it.0));
    // Identical pieces make one leaf, since only the one with the lowest index can be first.
    let leaf = &pieces[lowest as usize];
    let is_same = |piece: &Piece| {
        (piece.corners, piece.bound) == (leaf.corners, leaf.bound) && piece.shape == leaf.shape
    };
    if order.iter().all(|&index| is_same(&pieces[index as usize])) {
        let others = order.iter().filter(|&&index| pieces[index as usize].part != leaf.part);
        return tree.twins.extend(others.map(|&index| [lowest, index]));
    }
    let axis = turned.map_or(DVec3::AXES[spread.max_position()], |(snug, spread)| {
        // Needles are parted across, where that shrinks the box most, though they may be spread further along.
        let halved =
            DVec3::AXES.map(|axis| area(snug.half + 1e-3 * snug.half.max_element() - axis * spread / 4.0));
        snug.axes.col(DVec3::from(halved).min_position())
    });
    let (middle, key) = (order.len() / 2, |index: u32| pieces[index as usize].center.dot(axis));
    order.select_nth_unstable_by(middle, |&i, &j| key(i).total_cmp(&key(j)).then(i.cmp(&j)));
    let (first, second) = order.split_at_mut(middle);
    grow(pieces, first, tree);
    tree.nodes[at].second = tree.nodes.len() as u32;
    grow(pieces, second, tree);
}

/// The two pairs of nodes that opening the larger of a pair gives, or `None` for two leaves.
#[inline]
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
