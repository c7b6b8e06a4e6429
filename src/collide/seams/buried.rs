//! Which sides of a piece are inside its own collider, where no body can meet them.
//!
//! A face, edge or corner is buried at a point if another piece touches that point and reaches further out. It is asked
//! of a point, and not of a whole face, since a tall box beside a short one is buried only in part.

use glam::{DMat3, DVec3};

use crate::collide::collider::Geometry;
use crate::collide::convex::Block;
use crate::collide::piece::{Piece, Shape};

/// A side is probed this many tolerances from its rim, so that what merely stands beside it does not bury it.
const INSET: f64 = 4.0;
/// The corners of a tetrahedron, which lie all round its middle in any plane of two axes.
const AROUND: [[f64; 3]; 4] = [[1.0, 1.0, 1.0], [-1.0, -1.0, 1.0], [1.0, -1.0, -1.0], [-1.0, 1.0, -1.0]];

/// The face, edge or corner of a piece that leads along a unit vector, in the collider's own frame.
pub(super) struct Side<'a> {
    shape: &'a Geometry,
    piece: &'a Piece,
    axis: DVec3,
    tolerance: f64,
    /// The side itself, as a box that is collapsed along one axis or more.
    extent: Block,
}

impl<'a> Side<'a> {
    /// There is none where nothing can be buried: on a lone or a round piece, or on a triangle's face.
    #[inline]
    pub fn new(shape: &'a Geometry, piece: &'a Piece, axis: DVec3, tolerance: f64) -> Option<Self> {
        let extent = match &piece.shape {
            _ if shape.pieces.len() == 1 => return None,
            Shape::Sphere | Shape::Capsule(_) => return None,
            Shape::Box(block) => {
                let heights = block.axes.transpose_mul_vec3(axis) * block.half;
                let is_across = heights.abs().cmpgt(DVec3::splat(tolerance / 2.0));
                let out = DVec3::select(is_across, block.half.copysign(heights), DVec3::ZERO);
                Block { center: block.center + block.axes * out, half: block.half - out.abs(), ..**block }
            }
            Shape::Triangle => {
                let front = piece.most(axis) - tolerance;
                let mut leading = piece.corners.into_iter().filter(|corner| corner.dot(axis) >= front);
                let from = leading.next()?;
                let (to, None) = (leading.next().unwrap_or(from), leading.next()) else { return None };
                let along = (to - from).normalize_or_zero();
                let axes = DMat3::from_cols(along, DVec3::ZERO, DVec3::ZERO);
                Block { center: from.midpoint(to), axes, half: DVec3::X * from.distance(to) / 2.0 }
            }
        };
        Some(Self { shape, piece, axis, tolerance, extent })
    }

    /// Whether a point of it, where a body arrives from outside, is on a seam.
    #[inline]
    pub fn has_seam_at(&self, point: DVec3) -> bool {
        let is_clear_of_edges = |block: &Block| {
            let at_rim = block.local(point).abs().cmpge(block.half - INSET * self.tolerance);
            (at_rim & block.half.cmpgt(DVec3::ZERO)).bitmask().count_ones() <= 1
        };
        !matches!(&self.piece.shape, Shape::Box(block) if is_clear_of_edges(block))
            && self.cover_at(point, 0).is_some()
    }

    /// A piece that buries it, if it is buried all round the place that is nearest to each of `points`.
    pub fn cover(&self, points: [DVec3; 2]) -> Option<u32> {
        let (extent, inset, mut cover) = (&self.extent, INSET * self.tolerance, None);
        let inner = (extent.half - inset).max(DVec3::ZERO);
        for (point, aside) in points.into_iter().flat_map(|point| AROUND.map(|aside| (point, aside))) {
            let local = extent.local(point) + DVec3::from(aside) * inset;
            let probe = extent.center + extent.axes * local.max(-inner).min(inner);
            cover = Some(cover.filter(|it| self.is_under(*it, probe)).or_else(|| self.cover_at(probe, 0))?);
        }
        cover
    }

    /// Searches the BVH below one node.
    fn cover_at(&self, point: DVec3, at: usize) -> Option<u32> {
        let node = &self.shape.nodes[at];
        if ((point - node.center).abs() - node.half).max_element() > self.tolerance {
            None
        } else if node.is_leaf() {
            self.is_under(node.lowest, point).then_some(node.lowest)
        } else {
            self.cover_at(point, at + 1).or_else(|| self.cover_at(point, node.second as usize))
        }
    }

    fn is_under(&self, index: u32, point: DVec3) -> bool {
        let other = &self.shape.pieces[index as usize];
        other.radius() == 0.0
            && other.most(self.axis) > self.piece.most(self.axis) + 2.0 * self.tolerance
            && other.nearest(point).distance(point) <= self.tolerance
            && self.is_joined_to(other)
    }

    /// Whether a face of one is level with the other, or against it. Pieces that merely cross have no seam.
    fn is_joined_to(&self, other: &Piece) -> bool {
        let mut faces = [self.piece, other].map(|piece| piece.core().faces(self.shape.planar).peekable());
        faces.iter_mut().all(|faces| faces.peek().is_some())
            && faces.into_iter().flatten().flat_map(|face| [face, -face]).any(|face| {
                let (own, theirs) = (self.piece.most(face), [other.most(face), -other.most(-face)]);
                theirs.iter().any(|height| (own - height).abs() <= 2.0 * self.tolerance)
            })
    }
}
