//! Which sides of a piece are inside its own collider, where no body can meet them.
//!
//! A face, edge or corner is buried at a point if another piece touches that point and reaches further out. It is asked
//! of a point, and not of a whole face, since a tall box beside a short one is buried only in part.

use glam::{DMat3, DVec3};

use crate::Vector;
use crate::collide::convex::Block;
use crate::collide::geometry::Geometry;
use crate::collide::nearest;
use crate::collide::piece::{Piece, Shape, length};

/// Levels are made in `f32`, so a piece may be off by this share of its coordinates: about eight roundings.
pub(super) const ROUNDING: f64 = 5e-7;
/// A side is probed this many tolerances from its rim, so that what merely stands beside it does not bury it.
const INSET: f64 = 4.0;
/// The corners of a tetrahedron, which lie all round its middle in any plane of two axes.
const AROUND: [[f64; 3]; 4] = [[1.0, 1.0, 1.0], [-1.0, -1.0, 1.0], [1.0, -1.0, -1.0], [-1.0, 1.0, -1.0]];

/// The face, edge or corner of a piece that leads along a unit vector, in the collider's own frame.
pub(super) struct Side<'a> {
    pub shape: &'a Geometry,
    pub piece: &'a Piece,
    pub axis: DVec3,
    pub tolerance: f64,
}

impl Side<'_> {
    /// Whether a point of it, where a body arrives from outside, is on a seam.
    #[inline]
    pub fn has_seam_at(&self, point: DVec3) -> bool {
        let inset = INSET * self.tolerance;
        let is_on_edge = match &self.piece.shape {
            _ if self.shape.pieces.len() == 1 => false,
            Shape::Sphere | Shape::Capsule(_) => false,
            Shape::Box(block) => {
                let at_rim =
                    block.local(point).abs().cmpge(block.half - inset) & block.half.cmpgt(DVec3::ZERO);
                at_rim.bitmask().count_ones() > 1
            }
            Shape::Triangle => {
                let (corners, scale) = self.piece.enlarged();
                let (point, inset) = (point * scale, inset * scale);
                let mut edges = corners.iter().zip(nearest::edges(&corners));
                edges.any(|(corner, edge)| {
                    edge.cross(point - corner).length_squared() <= inset * inset * edge.length_squared()
                })
            }
        };
        is_on_edge && self.cover_at(point, 0).is_some()
    }

    /// The side as a box that is collapsed along one axis or more. There is none where nothing can be buried: on a lone
    /// or a round piece, or on a triangle's face.
    fn extent(&self) -> Option<Block> {
        match &self.piece.shape {
            _ if self.shape.pieces.len() == 1 => None,
            Shape::Sphere | Shape::Capsule(_) => None,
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
            Shape::Triangle => {
                let front = self.piece.most(self.axis) - self.tolerance;
                let mut leading =
                    self.piece.corners.into_iter().filter(|corner| corner.dot(self.axis) >= front);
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
        let (extent, inset, mut cover) = (self.extent()?, INSET * self.tolerance, None);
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
        let beyond = other.most(self.axis) - self.piece.most(self.axis);
        // A mesh has no thickness, but it does bury what stands on its front.
        let is_stood_on =
            || other.triangle.and(other.face()).is_some_and(|front| front.dot(self.axis) < -0.999);
        other.radius() == 0.0
            && (beyond > 2.0 * self.tolerance || matches!(self.piece.shape, Shape::Box(_)) && is_stood_on())
            && length(other.nearest(point) - point) <= self.tolerance
            && self.is_joined_to(other)
    }

    /// Whether a face of one is level with the other, or against it. Pieces that merely cross have no seam.
    fn is_joined_to(&self, other: &Piece) -> bool {
        let mut faces = [self.piece, other].map(|piece| piece.faces(self.shape.planar).peekable());
        faces.iter_mut().all(|faces| faces.peek().is_some())
            && faces.into_iter().flatten().flat_map(|face| [face, -face]).any(|face| {
                let (own, theirs) = (self.piece.most(face), [other.most(face), -other.most(-face)]);
                theirs.iter().any(|height| (own - height).abs() <= 2.0 * self.tolerance)
            })
    }
}
