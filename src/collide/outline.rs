//! A collider as a few facets, for steering round it.

use glam::DVec3;

use super::Collider;
use crate::math::capsule::Capsule;
use crate::math::{Dimensions, Facet};

/// After this many facets, whatever is left is covered coarsely, unless that could cover the eye too.
const MOST_FACETS: usize = 192;
/// Pieces are lumped together once they are this many times as far away as they are large.
const FAR: f64 = 6.0;

impl Collider {
    /// Facets that cover the surface of every piece within `reach` of `eye`, all in the body's frame. Clusters
    /// smaller than `grain`, or far away, are one capsule.
    pub(crate) fn outline(&self, eye: DVec3, [reach, grain]: [f64; 2], dimensions: Dimensions) -> Vec<Facet> {
        let (nodes, pieces) = (&self.0.nodes, &self.0.pieces);
        let (mut facets, mut open) = (Vec::new(), vec![0]);
        while let Some(at) = open.pop() {
            let (node, away) = (&nodes[at], nodes[at].distance(eye));
            let (half, piece) = (node.half, &pieces[node.lowest as usize]);
            if away > reach {
                continue;
            } else if node.is_leaf() && dimensions == Dimensions::Three {
                facets
                    .extend(piece.triangles(dimensions).map(|it| Facet::triangle(it).grown(piece.radius())));
            } else if node.is_leaf() {
                let (core, first) = (piece.core(), facets.len());
                // A flat box has each edge twice.
                for (start, axis) in core.edges() {
                    let edge = Capsule { start, axis, radius: core.radius }.into();
                    if !facets[first..].contains(&edge) {
                        facets.push(edge);
                    }
                }
            } else if half.length() <= grain.max(away / if facets.len() < MOST_FACETS { FAR } else { 1.0 }) {
                let long = DVec3::AXES[half.max_position()] * half;
                let radius = (half - long).length();
                facets.push(Capsule { start: node.center - long, axis: 2.0 * long, radius }.into());
            } else {
                let (first, second) = (at + 1, node.second as usize);
                let is_nearer = nodes[first].distance(eye) < nodes[second].distance(eye);
                open.extend(if is_nearer { [second, first] } else { [first, second] });
            }
        }
        facets
    }
}
