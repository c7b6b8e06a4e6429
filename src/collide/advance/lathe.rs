//! The solids of revolution that a spinning body's nodes stay inside, however far it turns.

use glam::DVec3;

use crate::collide::Body;
use crate::collide::piece::length;

/// A cylinder about the axis of spin, cut down by a sphere about the body's position.
#[derive(Clone, Copy)]
pub(super) struct Revolved {
    /// The least and the greatest height along the axis.
    pub heights: [f64; 2],
    /// The cylinder's.
    pub radius: f64,
    /// The sphere's.
    pub reach: f64,
}

impl Revolved {
    pub fn sphere(reach: f64) -> Self {
        Self { heights: [-reach, reach], radius: reach, reach }
    }

    /// How far it reaches along a unit vector, if it spins about the unit vector `pole`.
    pub fn most(&self, pole: DVec3, axis: DVec3) -> f64 {
        let [low, high] = self.heights.map(|height| height * pole.dot(axis));
        self.reach.min(low.max(high) + self.radius * pole.cross(axis).length())
    }

    fn union(self, other: Self) -> Self {
        let heights = [self.heights[0].min(other.heights[0]), self.heights[1].max(other.heights[1])];
        Self { heights, radius: self.radius.max(other.radius), reach: self.reach.max(other.reach) }
    }
}

/// One for each node, or none at all if the body does not spin.
pub(super) fn revolved(body: &Body) -> Vec<Revolved> {
    let Some(pole) = body.angular_velocity.xyz().try_normalize() else { return Vec::new() };
    let (shape, pole) = (&body.collider.0, body.rotation.matrix().transpose_mul_vec3(pole));
    let mut solids = vec![Revolved::sphere(0.0); shape.nodes.len()];
    for (at, node) in shape.nodes.iter().enumerate().rev() {
        solids[at] = if node.is_leaf() {
            let piece = &shape.pieces[node.lowest as usize];
            let (core, heights) = (piece.core(), [-piece.most(-pole), piece.most(pole)]);
            let most = |of: &dyn Fn(DVec3) -> DVec3| {
                core.corners().iter().fold(0.0, |most, corner| length(of(*corner)).max(most)) + core.radius
            };
            Revolved { heights, radius: most(&|corner| pole.cross(corner)), reach: most(&|corner| corner) }
        } else {
            solids[at + 1].union(solids[node.second as usize])
        };
    }
    solids
}
