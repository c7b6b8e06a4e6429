//! A collider's convex pieces, for a world that steers round them and aims at them. All is in the body's frame.

use glam::DVec3;

use super::Collider;
use super::piece::{Piece, Shape};
use crate::math::Dimensions;

/// One convex piece.
#[derive(Clone, Copy)]
pub(crate) struct Convex<'a>(&'a Piece);

impl<'a> Convex<'a> {
    /// The index of the part that it is a piece of.
    pub fn part(self) -> u32 {
        self.0.part
    }

    /// How far it extends beyond its triangles.
    pub fn radius(self) -> f64 {
        self.0.radius()
    }

    pub fn is_triangle(self) -> bool {
        self.0.shape == Shape::Triangle
    }

    pub fn is_box(self) -> bool {
        matches!(self.0.shape, Shape::Box(_))
    }

    /// See [`Piece::triangles`].
    pub fn triangles(self, dimensions: Dimensions) -> impl Iterator<Item = [DVec3; 3]> + Clone + 'a {
        self.0.triangles(dimensions)
    }

    /// Whether it has no thickness, though it may have an area.
    pub fn is_flat(self) -> bool {
        if let Shape::Box(block) = &self.0.shape {
            block.half.min_element() == 0.0
        } else {
            self.is_triangle()
        }
    }

    /// See [`Piece::inscribed`].
    pub fn inscribed(self, dimensions: Dimensions) -> (DVec3, f64) {
        self.0.inscribed(dimensions)
    }

    /// The nearest point of its core.
    pub fn nearest(self, point: DVec3) -> DVec3 {
        self.0.nearest(point)
    }
}

impl Collider {
    pub(crate) fn pieces(&self) -> impl Iterator<Item = Convex<'_>> + Clone {
        self.0.pieces.iter().map(Convex)
    }

    /// The piece that is nearest to `point`, and its distance. That is 0 if it covers the point, but for rounding.
    pub(crate) fn nearest_piece(&self, point: DVec3) -> (Convex<'_>, f64) {
        let (nodes, pieces) = (&self.0.nodes, &self.0.pieces);
        let (mut best, mut open) = ((Convex(&pieces[0]), f64::INFINITY), vec![0]);
        while let Some(at) = open.pop().filter(|_| best.1 > 0.0) {
            let (node, piece) = (&nodes[at], &pieces[nodes[at].lowest as usize]);
            if node.distance(point) >= best.1 {
                continue;
            } else if node.is_leaf() {
                let distance = piece.nearest(point).distance(point) - piece.radius();
                if distance < best.1 {
                    best = (Convex(piece), if distance > 1e-12 * self.radius() { distance } else { 0.0 });
                }
            } else {
                let (first, second) = (at + 1, node.second as usize);
                let is_nearer = nodes[first].distance(point) < nodes[second].distance(point);
                open.extend(if is_nearer { [second, first] } else { [first, second] });
            }
        }
        best
    }
}
