//! Whether a side of a piece is inside its own collider at some point, where no body can meet it.
//!
//! It is if one of the pieces that are joined to that side touches the point, and reaches further out.

use glam::{DMat3, DVec3};

use super::joints::{MOST_NODES, Rim, Sides};
use crate::Vector;
use crate::collide::convex::Block;
use crate::collide::geometry::Geometry;
use crate::collide::nearest;
use crate::collide::piece::{Piece, Shape, length};

/// A side is probed this many tolerances from its rim, so that what merely stands beside it does not bury it.
const INSET: f64 = 4.0;
/// The corners of a tetrahedron, which lie all round its middle in any plane of two axes.
const AROUND: [[f64; 3]; 4] = [[1.0, 1.0, 1.0], [-1.0, -1.0, 1.0], [1.0, -1.0, -1.0], [-1.0, 1.0, -1.0]];

/// The face, edge or corner of a piece that leads along a unit vector, in the collider's own frame.
pub(super) struct Side<'a> {
    pub shape: &'a Geometry,
    /// The piece's, or none while the collider is being built, and has no joints yet.
    pub index: Option<u32>,
    pub piece: &'a Piece,
    pub axis: DVec3,
    pub tolerance: f64,
}

impl Side<'_> {
    /// Whether a point of it, where a body arrives from outside, is on a seam.
    #[inline]
    pub fn has_seam_at(&self, point: DVec3) -> bool {
        let sides = self.sides_at(point);
        let is_on_edge = match &self.piece.shape {
            Shape::Box(block) => {
                ((sides | sides >> 3) & block.half.cmpgt(DVec3::ZERO).bitmask()).count_ones() > 1
            }
            _ => sides != 0,
        };
        is_on_edge && self.cover_at(point, sides).is_some()
    }

    /// Those that a point of the piece is on.
    fn sides_at(&self, point: DVec3) -> Sides {
        let inset = INSET * self.tolerance;
        if let Shape::Box(block) = &self.piece.shape {
            let (local, inner) = (block.local(point), block.half - inset);
            return local.cmpge(inner).bitmask() | local.cmple(-inner).bitmask() << 3;
        }
        let (corners, scale) = self.piece.enlarged();
        let (point, inset, edges) = (point * scale, inset * scale, nearest::edges(&corners));
        let is_on = |at: usize| {
            edges[at].cross(point - corners[at]).length_squared()
                <= inset * inset * edges[at].length_squared()
        };
        (0..3).fold(0, |sides, at| sides | Sides::from(is_on(at)) << at)
    }

    /// Those of a triangle.
    pub fn leading_corners(&self) -> impl Iterator<Item = DVec3> {
        let front = self.piece.most(self.axis) - self.tolerance;
        self.piece.corners.into_iter().filter(move |corner| corner.dot(self.axis) >= front)
    }

    /// The side as a box that is collapsed along one axis or more. A triangle's face has none, as it cannot be buried.
    fn extent(&self) -> Option<Block> {
        match &self.piece.shape {
            Shape::Box(block) => {
                let heights = block.axes.transpose_mul_vec3(self.axis) * block.half;
                let is_across = heights.abs().cmpgt(DVec3::splat(self.tolerance / 2.0));
                let out = DVec3::select(is_across, block.half.copysign(heights), DVec3::ZERO);
                Some(Block {
                    center: block.center + block.axes * out,
                    half: block.half - out.abs(),
                    ..**block
                })
            }
            _ => {
                let mut leading = self.leading_corners();
                let from = leading.next()?;
                let (to, None) = (leading.next().unwrap_or(from), leading.next()) else { return None };
                let axes =
                    DMat3::from_cols(Vector::of(to - from).normalize().xyz(), DVec3::ZERO, DVec3::ZERO);
                Some(Block { center: from.midpoint(to), axes, half: DVec3::X * length(to - from) / 2.0 })
            }
        }
    }

    /// A piece that buries it, if it is buried all round the place that is nearest to each of `points`.
    pub fn cover(&self, points: [DVec3; 2]) -> Option<u32> {
        if let Some(index) = self.index {
            self.shape.joints.at(index, Sides::MAX).next()?;
        }
        let (extent, inset, mut cover) = (self.extent()?, INSET * self.tolerance, None);
        let (inner, sides) = ((extent.half - inset).max(DVec3::ZERO), self.sides_at(extent.center));
        for (point, aside) in points.into_iter().flat_map(|point| AROUND.map(|aside| (point, aside))) {
            let local = extent.local(point) + DVec3::from(aside) * inset;
            let probe = extent.center + extent.axes * local.max(-inner).min(inner);
            cover =
                Some(cover.filter(|it| self.is_under(*it, probe)).or_else(|| self.cover_at(probe, sides))?);
        }
        cover
    }

    fn cover_at(&self, point: DVec3, sides: Sides) -> Option<u32> {
        let joins =
            |other: &Piece| Rim::of(self.piece, self.shape.planar).is_some_and(|it| it.buried_by(other) != 0);
        let Some(index) = self.index else { return self.search(point, &joins) };
        let mut left = usize::MAX;
        // The leaves that are found from the root, for a crowded piece, are not yet known to be joined to it.
        let mut nodes = self.shape.joints.at(index, sides);
        nodes.find_map(|node| self.cover_below(point, node, &|other| node != 0 || joins(other), &mut left))
    }

    /// A piece that buries a point of it and `counts`. Every box asks this, so in a heap of them the search is cut short.
    pub fn search(&self, point: DVec3, counts: &dyn Fn(&Piece) -> bool) -> Option<u32> {
        self.cover_below(point, 0, counts, &mut { MOST_NODES })
    }

    fn cover_below(
        &self,
        point: DVec3,
        at: usize,
        counts: &dyn Fn(&Piece) -> bool,
        left: &mut usize,
    ) -> Option<u32> {
        *left = left.checked_sub(1)?;
        let node = &self.shape.nodes[at];
        let block = node.block(&self.shape.snug);
        if (block.local(point).abs() - block.half).max_element() > self.tolerance {
            None
        } else if node.is_leaf() {
            Some(node.lowest)
                .filter(|&it| self.is_under(it, point) && counts(&self.shape.pieces[it as usize]))
        } else {
            [at + 1, node.second as usize]
                .into_iter()
                .find_map(|child| self.cover_below(point, child, counts, left))
        }
    }

    fn is_under(&self, index: u32, point: DVec3) -> bool {
        let other = &self.shape.pieces[index as usize];
        let beyond = other.most(self.axis) - self.piece.most(self.axis);
        // A mesh has no thickness, but it does bury what stands on its front.
        let is_stood_on =
            || other.triangle.and(other.face()).is_some_and(|front| front.dot(self.axis) < -0.999);
        (beyond > 2.0 * self.tolerance || matches!(self.piece.shape, Shape::Box(_)) && is_stood_on())
            && length(other.nearest(point) - point) <= self.tolerance
    }
}
