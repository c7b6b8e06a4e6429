//! A collider's parts as they lie in the world, so that several bodies can be joined into one level.

use glam::{DQuat, DVec3};

use super::piece::{Piece, Shape};
use super::{Collider, Part, Rotation};
use crate::Vector;
use crate::math::Attitude;

impl Collider {
    /// The pieces within `reach` of `center`, each as a part, with the body at `position` and turned to `attitude`.
    pub(crate) fn excerpt(
        &self,
        position: DVec3,
        attitude: &Attitude,
        center: DVec3,
        reach: f64,
    ) -> Vec<Part> {
        let eye = attitude.local(center - position);
        let place = |point: DVec3| Vector::of(position + attitude.apply(point));
        let placed = |piece: &Piece| {
            let [p, q, r] = piece.corners.map(place);
            match (&piece.shape, &self.parts()[piece.part as usize]) {
                (Shape::Box(block), Part::Box { rotation, .. }) => {
                    let rotation = DQuat::from_array(attitude.quaternion()) * rotation.scaled();
                    Part::cuboid(p, Vector::of(block.half), Rotation(rotation.to_array()))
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
