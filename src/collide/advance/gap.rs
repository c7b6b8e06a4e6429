//! The gap between two pieces along a separating axis, and how long it is sure to last.
//!
//! For a unit axis n(t), the gap is the least of n·(q − p) over corners p and q, less the radii. Each of those has a
//! known rate and a bounded second derivative, so stepping to the first zero of its parabola passes no contact. That
//! holds however n turns, and the step is Newton's if n turns as the true normal does. So a few rates are tried.

use glam::DVec3;

use super::course::Stretch;
use crate::collide::convex::Core;
use crate::collide::encounter::{Encounter, LAST_BITS};
use crate::collide::pair::Pair;
use crate::collide::polytopes;
use crate::math::greater;
use crate::math::roots::safe_step;

/// As shares of a pair's extent: the gap that counts as touching, and the one under which the nearest points are
/// too close to give a direction.
const TOUCHING: f64 = 1e-11;
const CLOSE: f64 = 1e-5;

/// A piece, and the point that it spins about.
#[derive(Clone, Copy)]
struct Side {
    core: Core,
    pivot: DVec3,
    spin: DVec3,
}

/// In the pair's own units and order.
pub(super) struct Gap<'a> {
    pair: Pair<'a>,
    sides: [Side; 2],
    /// Of the first, as the second sees it.
    velocity: DVec3,
    axis: DVec3,
    width: f64,
    tolerance: f64,
}

impl<'a> Gap<'a> {
    pub fn new(encounter: &'a Encounter, indices: [u32; 2]) -> Self {
        let [a, b] = encounter.pieces(indices);
        let pair = Pair::new(encounter, a, b, 0.0);
        let mut sides = [0, 1].map(|side| {
            let (placed, piece) = pair.sides[side];
            let pivot = pair.corners(side)[0] - placed.turned(piece.corners[0]) * pair.scale;
            Side { core: pair.core(side), pivot, spin: placed.body.angular_velocity.xyz() }
        });
        // What does not spin may have any pivot, and a near one gives tighter bounds.
        for side in 0..2 {
            if sides[side].spin == DVec3::ZERO {
                sides[side].pivot = sides[1 - side].pivot;
            }
        }
        let remoteness =
            encounter.remoteness().max_element() + encounter.a.shape.radius + encounter.b.shape.radius;
        let tolerance = TOUCHING + pair.slop + LAST_BITS * remoteness * pair.scale;
        let (a, b) = (&sides[0].core, &sides[1].core);
        let along = |axis: DVec3| (-a.overlap(b, axis), axis);
        let by_faces = || along(polytopes::widest(a, b, encounter.is_planar()));
        let by_distance = |least: f64| {
            let [own, theirs] = a.nearest(b, 0.0);
            (own.distance(theirs) > least).then(|| along((theirs - own).normalize()))
        };
        let (mut width, mut axis) =
            (a.radius + b.radius > 0.0).then(|| by_distance(CLOSE)).flatten().unwrap_or_else(by_faces);
        // Beyond the tip of a sliver, every face's axis shows far less than the distance.
        if width <= tolerance && (a.radius + b.radius > 0.0 || b.block.is_none()) {
            (width, axis) =
                by_distance(tolerance).filter(|it| it.0 > width + tolerance).unwrap_or((width, axis));
        }
        let velocity = encounter.velocity * if pair.swapped { -pair.scale } else { pair.scale };
        Self { pair, sides, velocity, axis, width, tolerance }
    }

    /// It is negative if they overlap.
    pub fn width(&self) -> f64 {
        self.width * self.pair.unit
    }

    pub fn tolerance(&self) -> f64 {
        self.tolerance * self.pair.unit
    }

    /// From `a` toward `b`.
    pub fn axis(&self) -> DVec3 {
        self.ordered(self.axis)
    }

    /// Turns a vector from `a` toward `b` into one in the pair's order, or back.
    fn ordered(&self, axis: DVec3) -> DVec3 {
        if self.pair.swapped { -axis } else { axis }
    }

    /// How long they stay less than `give` deep along an axis from `a` toward `b`, and how that axis turns meanwhile.
    /// `swing` is how it has lately turned.
    pub fn step(&self, stretch: &Stretch, axis: DVec3, give: f64, swing: Option<DVec3>) -> (f64, DVec3) {
        let (axis, turning) =
            (self.ordered(axis), [self.sides[0].spin, self.sides[1].spin, swing.unwrap_or_default()]);
        let mut best = (self.along(&self.sides, axis, DVec3::ZERO, stretch, give), DVec3::ZERO);
        for turn in turning.into_iter().filter(|turn| *turn != DVec3::ZERO) {
            let safe = if best.0 < stretch.window {
                self.along(&self.sides, axis, turn, stretch, give)
            } else {
                0.0
            };
            if safe > best.0 {
                best = (safe, turn);
            }
        }
        best
    }

    /// The same along one axis, which turns at the angular velocity `turn`.
    fn along(&self, [a, b]: &[Side; 2], axis: DVec3, turn: DVec3, stretch: &Stretch, give: f64) -> f64 {
        let (scale, drift, rate) = (self.pair.scale, turn.cross(axis), turn.length());
        let stray = if rate > 0.0 { stretch.stray() } else { stretch.stray_along(self.ordered(axis)) };
        let (slack, acceleration) = (stray.slack * scale, stray.acceleration * scale);
        let window = if rate > 0.0 { stretch.window.min(rate.recip()) } else { f64::INFINITY };
        let between = b.pivot - a.pivot;
        let closing = axis.dot(self.velocity) - drift.dot(between) + slack;
        let mut bend = acceleration;
        if rate > 0.0 {
            let speed = self.velocity.length() + slack + acceleration * window;
            bend += drift.length() * (rate * (between.length() + speed * window) + 2.0 * speed);
        }
        // For each corner: its height along the axis, the rate of that, and a bound on the rate's own rate.
        let heights = |side: &Side| {
            let (relative, precession) = (side.spin - turn, turn.cross(side.spin).length());
            let (lever, mut heights) = (axis.cross(relative), [[0.0; 3]; 8]);
            let (steady, wobbling) = (lever.length(), relative.length_squared() + precession);
            for (height, &corner) in heights.iter_mut().zip(side.core.corners()) {
                let arm = corner - side.pivot;
                let bend = if precession == 0.0 {
                    steady * relative.cross(arm).length()
                } else {
                    wobbling * arm.length()
                };
                *height = [axis.dot(corner), lever.dot(arm), bend];
            }
            heights
        };
        let (own, theirs, room) = (heights(a), heights(b), give * scale - a.core.radius - b.core.radius);
        let mut best = window;
        for p in &own[..a.core.corners().len()] {
            for q in &theirs[..b.core.corners().len()] {
                let (gap, closing, bend) = (q[0] - p[0] + room, closing + p[1] - q[1], bend + p[2] + q[2]);
                if gap <= 0.0 {
                    return 0.0;
                } else if best == f64::INFINITY || gap < best * (closing + 0.5 * bend * best) {
                    best = best.min(safe_step(gap, closing, bend));
                }
            }
        }
        best
    }

    /// A step by the solid that a piece sweeps as it spins. It is long where a fast spin never reaches the other.
    pub fn step_whatever_the_spin(&self, stretch: &Stretch) -> f64 {
        let mut best = 0.0;
        for (index, own) in self.sides.iter().enumerate() {
            let (Some(pole), other) = (own.spin.try_normalize(), &self.sides[1 - index]) else { continue };
            let on_pole = |[low, high]: [f64; 2], radius| {
                let [p, q] = [low, high].map(|height| own.pivot + pole * (height - own.pivot.dot(pole)));
                Core::of_corners([p, q, q], 2, radius)
            };
            // How near to the pole a core comes, and how far from it.
            let ring = |core: &Core| {
                let [near, on] = core.nearest(&on_pole(core.shadow(pole).into(), 0.0), 0.0);
                let far = core.corners().iter().map(|corner| pole.cross(*corner - own.pivot).length());
                [near.distance(on) - core.radius, far.fold(0.0, greater) + core.radius]
            };
            let ([inner, outer], theirs) = (ring(&own.core), ring(&other.core));
            let arms =
                other.core.corners().iter().map(|corner| other.spin.cross(*corner - other.pivot).length());
            let speed = pole.cross(self.velocity).length()
                + stretch.stray().slack * self.pair.scale
                + arms.fold(0.0, greater);
            let gap = greater(inner - theirs[1], theirs[0] - outer) - self.tolerance;
            if gap > 0.0 {
                best = greater(safe_step(gap, speed, stretch.stray().acceleration * self.pair.scale), best);
            }
            let mut sides = self.sides;
            for axis in [pole, -pole] {
                best = greater(self.along(&sides, axis, DVec3::ZERO, stretch, 0.0), best);
            }
            sides[index] =
                Side { core: on_pole(own.core.shadow(pole).into(), outer), spin: DVec3::ZERO, ..*own };
            let [first, second] = sides[0].core.nearest(&sides[1].core, 0.0);
            if let Some(axis) = (second - first).try_normalize() {
                best = greater(self.along(&sides, axis, DVec3::ZERO, stretch, 0.0), best);
            }
        }
        best
    }
}
