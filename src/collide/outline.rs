//! A planar collider as a few capsules, for steering round it.

use glam::DVec3;

use super::Collider;
use crate::math::capsule::Capsule;

/// After this many capsules, whatever is left is covered coarsely.
const MOST_CAPSULES: usize = 192;
/// Pieces are lumped together once they are this many times as far away as they are large.
const FAR: f64 = 6.0;

impl Collider {
    /// Capsules that cover the rim of every piece within `reach` of `eye`, all in the body's frame. Clusters
    /// smaller than `grain`, or far away, are one capsule.
    pub(crate) fn outline(&self, eye: DVec3, reach: f64, grain: f64) -> Vec<Capsule> {
        let (nodes, pieces) = (&self.0.nodes, &self.0.pieces);
        let gap = |at: usize| {
            let beyond = (eye - nodes[at].center).abs() - nodes[at].half;
            beyond.max(DVec3::ZERO).length()
        };
        let (mut capsules, mut open) = (Vec::new(), vec![0]);
        while let Some(at) = open.pop() {
            let (node, away) = (&nodes[at], gap(at));
            let (half, piece) = (node.half.truncate(), &pieces[node.lowest as usize]);
            if away > reach {
                continue;
            } else if node.is_leaf() {
                let (core, first) = (piece.core(), capsules.len());
                // A flat box has each edge twice.
                for (start, axis) in core.edges() {
                    let edge = Capsule { start, axis, radius: core.radius };
                    if !capsules[first..]
                        .iter()
                        .any(|it: &Capsule| (it.start, it.axis) == (edge.start, edge.axis))
                    {
                        capsules.push(edge);
                    }
                }
            } else if half.length() <= grain.max(away / FAR) || capsules.len() >= MOST_CAPSULES {
                let long = if half.x > half.y { half.with_y(0.0) } else { half.with_x(0.0) };
                let (start, long) = (node.center - long.extend(0.0), long.extend(0.0));
                capsules.push(Capsule { start, axis: 2.0 * long, radius: half.min_element() });
            } else {
                let (first, second) = (at + 1, node.second as usize);
                open.extend(if gap(first) < gap(second) { [second, first] } else { [first, second] });
            }
        }
        capsules
    }
}
