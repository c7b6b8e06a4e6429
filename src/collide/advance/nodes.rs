//! How long two nodes of turning bodies are sure to stay apart.

use glam::DVec3;

use super::course::Stretch;
use super::lathe::Revolved;
use crate::collide::encounter::{Encounter, Placed};
use crate::collide::piece::{Piece, length};
use crate::collide::tree::Node;
use crate::math::roots::safe_step;

/// Nodes are opened once their gap is under a share of the larger one. If a spin narrows the gap, steps are short, so
/// they are opened early. Otherwise one step uses up the whole gap.
const NEAR_UNDER_SPIN: f64 = 0.25;
const NEAR: f64 = 1e-4;

/// One node, in the world's axes and measured from its body's position.
struct Bounded<'a> {
    body: &'a Placed<'a>,
    node: &'a Node,
    /// A leaf's piece, which is a tighter bound than its box.
    piece: Option<&'a Piece>,
    spin: f64,
    pole: DVec3,
    revolved: Revolved,
}

impl<'a> Bounded<'a> {
    fn new(body: &'a Placed<'a>, at: usize, solids: &[Revolved]) -> Self {
        let (node, turning) = (&body.shape.nodes[at], body.body.angular_velocity.xyz());
        let sphere = || Revolved::sphere(length(node.center.abs() + node.half).min(body.shape.radius));
        let piece = node.is_leaf().then(|| &body.shape.pieces[node.lowest as usize]);
        let revolved = solids.get(at).copied().unwrap_or_else(sphere);
        Self { body, node, piece, spin: length(turning), pole: turning.normalize_or_zero(), revolved }
    }

    fn nearest(&self, point: DVec3) -> DVec3 {
        let (local, block) = (self.body.unturned(point), self.node.block(&self.body.shape.snug));
        self.body.turned(self.piece.map_or_else(|| block.nearest(local), |piece| piece.nearest(local)))
    }

    /// How far it reaches along a unit vector, and how fast its spin can add to that.
    fn most(&self, axis: DVec3, is_revolved: bool) -> [f64; 2] {
        if is_revolved {
            return [self.revolved.most(self.pole, axis), 0.0];
        }
        let (local, block) = (self.body.unturned(axis), self.node.block(&self.body.shape.snug));
        let most =
            self.piece.map_or_else(|| block.center.dot(local) + block.spread(local), |it| it.most(local));
        [most, self.spin * self.revolved.radius * self.pole.cross(axis).length()]
    }

    fn middle(&self, is_revolved: bool) -> DVec3 {
        let [low, high] = self.revolved.heights;
        if is_revolved { self.pole * low.midpoint(high) } else { self.body.turned(self.node.center) }
    }
}

/// `None` if they are too near for a step to be worth it.
pub(super) fn step(
    encounter: &Encounter,
    stretch: &Stretch,
    [i, j]: [usize; 2],
    solids: &[Vec<Revolved>; 2],
) -> Option<f64> {
    let (a, b) = (Bounded::new(&encounter.a, i, &solids[0]), Bounded::new(&encounter.b, j, &solids[1]));
    let (size, offset, mut best) = (length(a.node.half).max(length(b.node.half)), encounter.offset, None);
    let mut offer = |way: DVec3, [is_a_revolved, is_b_revolved]: [bool; 2]| {
        let Some(axis) = way.try_normalize().filter(|_| best < Some(stretch.window)) else { return };
        let (own, other) = (a.most(axis, is_a_revolved), b.most(-axis, is_b_revolved));
        let (gap, rims) = (axis.dot(offset) - own[0] - other[0], own[1] + other[1]);
        let near = size * if rims > 0.0 { NEAR_UNDER_SPIN } else { NEAR } + encounter.margin();
        if gap > near {
            let stray = stretch.stray_along(axis);
            let safe = safe_step(
                gap - near / 2.0,
                encounter.velocity.dot(axis) + rims + stray.slack,
                stray.acceleration,
            );
            best = Some(safe.max(best.unwrap_or(0.0)));
        }
    };
    // The axes lead from the middle of one node, as it is or revolved, to the nearest point of the other.
    for (own, other, sign) in [(&a, &b, 1.0), (&b, &a, -1.0)] {
        for is_revolved in [false, true].into_iter().take(1 + usize::from(other.spin > 0.0)) {
            let middle = other.middle(is_revolved) + offset * sign;
            let way = middle - own.nearest(middle);
            let face = own.piece.and_then(Piece::face).map(|face| own.body.turned(face));
            for way in [way].into_iter().chain(face.map(|face| face * face.dot(way).signum())) {
                offer(way * sign, [is_revolved && sign < 0.0, is_revolved && sign > 0.0]);
            }
        }
    }
    if a.spin > 0.0 && b.spin > 0.0 {
        offer(offset, [true; 2]);
        offer(offset + b.middle(true) - a.middle(true), [true; 2]);
    }
    best
}
