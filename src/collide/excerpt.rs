//! A planar collider's parts as they lie in the world, so that several bodies can be joined into one level.

use glam::{DVec2, DVec3};

use super::piece::{Piece, Shape};
use super::{Collider, Part};
use crate::Vector;
use crate::math::angle;

impl Collider {
    /// The pieces within `reach` of `center`, each as a part, with the body at `position` and turned to `heading`.
    pub(crate) fn excerpt(&self, position: DVec2, heading: f64, center: DVec2, reach: f64) -> Vec<Part> {
        let turn = angle::unit(heading);
        let eye = turn.with_y(-turn.y).rotate(center - position).extend(0.0);
        let place = |point: DVec3| Vector::planar(position + turn.rotate(point.truncate()));
        let placed = |piece: &Piece| {
            let [p, q, r] = piece.corners.map(place);
            match (&piece.shape, &self.parts()[piece.part as usize]) {
                (Shape::Box(block), Part::Box { rotation, .. }) => {
                    let rotation = rotation.turned(DVec3::Z * heading);
                    Part::cuboid(p, Vector::of(block.half), rotation)
                }
                (Shape::Triangle, _) => Part::triangle(p, q, r),
                _ => Part::capsule(p, q, piece.radius()),
            }
        };
        let (mut parts, mut open) = (Vec::new(), vec![0]);
        while let Some(at) = open.pop() {
            let node = &self.0.nodes[at];
            if ((eye - node.center).abs() - node.half).max_element() > reach {
                continue;
            }
            let piece = &self.0.pieces[node.lowest as usize];
            if !node.is_leaf() {
                open.extend([node.second as usize, at + 1]);
            } else if piece.nearest(eye).distance(eye) <= reach + piece.radius() {
                parts.push(placed(piece));
            }
        }
        parts
    }
}
