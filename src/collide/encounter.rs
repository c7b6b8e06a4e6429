//! Two bodies seen from each other, and the cheap tests that show pieces of them to be far apart.

use glam::{DMat3, DVec3};

use super::convex::Block;
use super::geometry::Geometry;
use super::piece::Piece;
use super::tree::Node;
use super::{Body, Sweep};

/// How much the cheap tests are widened, as a share of the scene. It is well above their own rounding and
/// the slop of the exact tests, so they never reject what those would find.
const MARGIN: f64 = 1e-12;

/// The share of a coordinate that a few roundings can change.
pub(super) const LAST_BITS: f64 = 4.0 * f64::EPSILON;

pub(super) struct Placed<'a> {
    pub body: &'a Body<'a>,
    pub shape: &'a Geometry,
    pub turn: Option<DMat3>,
}

impl<'a> Placed<'a> {
    #[inline]
    fn new(body: &'a Body) -> Self {
        let turn = if body.rotation.is_identity() { None } else { Some(body.rotation.matrix()) };
        Self { body, shape: &body.collider.0, turn }
    }

    /// A vector of the body's own frame, along the world's axes.
    #[inline]
    pub fn turned(&self, v: DVec3) -> DVec3 {
        self.turn.as_ref().map_or(v, |turn| turn.mul_vec3(v))
    }

    /// A vector of the world, along the body's own axes.
    #[inline]
    pub fn unturned(&self, v: DVec3) -> DVec3 {
        self.turn.as_ref().map_or(v, |turn| turn.transpose_mul_vec3(v))
    }

    /// How far a piece reaches along a unit vector of the world, from the body's position.
    pub fn most(&self, piece: &Piece, axis: DVec3) -> f64 {
        piece.most(self.unturned(axis))
    }

    /// The world position of the point `from_anchor` away from a piece's first corner.
    #[inline]
    pub fn locate(&self, piece: &Piece, from_anchor: DVec3, time: f64) -> DVec3 {
        self.body.position.xyz()
            + self.body.velocity.xyz() * time
            + self.turned(piece.corners[0])
            + from_anchor
    }

    pub fn is_planar(&self) -> bool {
        let Body { position, velocity, rotation, .. } = self.body;
        self.shape.planar && position.z == 0.0 && velocity.z == 0.0 && rotation.is_planar()
    }
}

pub(super) struct Encounter<'a> {
    pub query: &'a Sweep<'a>,
    pub a: Placed<'a>,
    pub b: Placed<'a>,
    /// From `a`'s position to `b`'s, at time 0.
    pub offset: DVec3,
    /// Of `a`, as `b` sees it.
    pub velocity: DVec3,
    /// A gap up to this share of a pair's size counts as touching too.
    pub skin: f64,
}

/// A stretch of the relative motion. One with no duration and no velocity is an instant.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub start: f64,
    pub duration: f64,
    pub velocity: DVec3,
}

impl Span {
    pub fn instant(start: f64) -> Self {
        Self { start, duration: 0.0, velocity: DVec3::ZERO }
    }
}

impl<'a> Encounter<'a> {
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn new(query: &'a Sweep) -> Self {
        let Sweep { a, b, .. } = query;
        let (offset, velocity) = (b.position.xyz() - a.position.xyz(), a.velocity.xyz() - b.velocity.xyz());
        Self { query, a: Placed::new(a), b: Placed::new(b), offset, velocity, skin: 0.0 }
    }

    pub fn whole(&self) -> Span {
        Span { start: 0.0, duration: self.query.horizon, velocity: self.velocity }
    }

    fn offset_at(&self, time: f64) -> DVec3 {
        self.offset - self.velocity * time
    }

    pub fn is_planar(&self) -> bool {
        self.a.is_planar() && self.b.is_planar()
    }

    pub fn pieces(&self, [i, j]: [u32; 2]) -> [&'a Piece; 2] {
        [&self.a.shape.pieces[i as usize], &self.b.shape.pieces[j as usize]]
    }

    /// How far `b`'s piece must move along a unit vector to be past `a`'s.
    pub fn overlap(&self, [a, b]: [&Piece; 2], axis: DVec3, time: f64) -> f64 {
        self.a.most(a, axis) + self.b.most(b, -axis) - axis.dot(self.offset_at(time))
    }

    /// How far from the world's origin the bodies are, which sets how coarse their positions are.
    pub fn remoteness(&self) -> DVec3 {
        self.query.a.position.xyz().abs() + self.query.b.position.xyz().abs()
    }

    /// A length that is well above what rounding in `f64` can do to this scene.
    pub fn rounding(&self) -> f64 {
        let scene = self.a.shape.radius + self.b.shape.radius + self.offset.abs().element_sum();
        (MARGIN + 2.0 * self.skin) * scene + 2.0 * LAST_BITS * self.remoteness().element_sum()
    }

    /// How much the cheap tests are widened. The last term keeps its square from underflowing.
    pub fn margin(&self) -> f64 {
        self.rounding() + 1e-100
    }

    /// Whether two spheres that are `between` apart come within `reach`, by squared distance.
    fn within_reach(&self, between: DVec3, reach: f64, span: &Span) -> bool {
        let between = between + self.offset_at(span.start);
        let (along, speed_squared) = (between.dot(span.velocity), span.velocity.length_squared());
        let nearest = match along {
            ..=0.0 => 0.0,
            _ if along >= speed_squared * span.duration => span.duration,
            _ => along / speed_squared,
        };
        let reach = reach + self.margin();
        (between - span.velocity * nearest).length_squared() <= reach * reach
    }

    pub fn bodies_may_meet(&self, span: &Span) -> bool {
        self.within_reach(DVec3::ZERO, self.a.shape.radius + self.b.shape.radius, span)
    }

    pub fn pieces_may_meet(&self, a: &Piece, b: &Piece, span: &Span) -> bool {
        self.within_reach(self.b.turned(b.center) - self.a.turned(a.center), a.bound + b.bound, span)
    }

    /// The motion along `a`'s axes, and along `b`'s where those differ.
    pub fn views(&self, span: &Span) -> (Frame, Option<Frame>) {
        let view = |own: &Placed, other: &Placed, sign: f64| {
            let back = own.turn.unwrap_or(DMat3::IDENTITY).transpose();
            let turn = other.turn.map_or(back, |turn| back * turn);
            let (offset, velocity) =
                (back * (self.offset_at(span.start) * sign), back * (span.velocity * sign));
            Frame {
                turn,
                spread: turn.abs(),
                offset,
                velocity,
                slowness: slowness(velocity),
                margin: self.margin(),
            }
        };
        (view(&self.a, &self.b, 1.0), (self.a.turn != self.b.turn).then(|| view(&self.b, &self.a, -1.0)))
    }
}

/// The other body's placement and motion, in one body's own frame.
pub(super) struct Frame {
    turn: DMat3,
    spread: DMat3,
    offset: DVec3,
    velocity: DVec3,
    slowness: DVec3,
    margin: f64,
}

impl Frame {
    /// From one box's centre to the other's, and how far that may be on each axis if they touch.
    pub fn boxes(&self, own: &Node, other: &Node) -> (DVec3, DVec3) {
        (
            self.turn * other.center + self.offset - own.center,
            own.half + self.spread * other.half + self.margin,
        )
    }

    /// The times within `times` at which the boxes overlap on all three axes.
    pub fn clip(&self, own: &Node, other: &Node, times: [f64; 2]) -> Option<[f64; 2]> {
        let (between, reach) = self.boxes(own, other);
        slabs(between, reach, self.slowness, times)
    }

    /// The same for turned boxes, on all fifteen.
    pub fn clip_snug(&self, own: &Block, other: &Block, mut times: [f64; 2]) -> Option<[f64; 2]> {
        let other =
            Block { center: self.turn * other.center + self.offset, axes: self.turn * other.axes, ..*other };
        let [u, v] = [own, &other].map(Block::directions);
        for axes in [u, v, v.map(|v| u[0].cross(v)), v.map(|v| u[1].cross(v)), v.map(|v| u[2].cross(v))] {
            let along = |vector: DVec3| DVec3::from(axes.map(|axis| axis.dot(vector)));
            let reach =
                DVec3::from(axes.map(|axis| own.spread(axis) + other.spread(axis))) + 2.0 * self.margin;
            times = slabs(along(other.center - own.center), reach, slowness(along(self.velocity)), times)?;
        }
        Some(times)
    }

    /// The other body's view of this one, if they are turned alike.
    pub fn reversed(&self) -> Self {
        Self { offset: -self.offset, velocity: -self.velocity, slowness: -self.slowness, ..*self }
    }

    /// The other body's one node, worked out once for a whole descent. A ball has the same box however it is turned.
    pub fn probe(&self, other: &Node, is_ball: bool) -> Probe {
        let half = if is_ball { other.half } else { self.spread * other.half };
        Probe {
            center: self.turn * other.center + self.offset,
            half: half + self.margin,
            slowness: self.slowness,
        }
    }
}

pub(super) struct Probe {
    center: DVec3,
    half: DVec3,
    slowness: DVec3,
}

impl Probe {
    #[inline(always)]
    pub fn clip(&self, own: &Node, times: [f64; 2]) -> Option<[f64; 2]> {
        slabs(self.center - own.center, own.half + self.half, self.slowness, times)
    }
}

/// The seconds for each unit of each axis. A speed too low to cross the margin in any horizon stands for 0.
#[inline]
fn slowness(velocity: DVec3) -> DVec3 {
    velocity.map(|speed| if speed.abs() < 1e-200 { 1e200 } else { speed.recip() })
}

/// The slab test. `enter` must be at least 0.
#[inline(always)]
fn slabs(between: DVec3, reach: DVec3, slowness: DVec3, [enter, exit]: [f64; 2]) -> Option<[f64; 2]> {
    let axis = |between: f64, reach: f64, slowness: f64| (between * slowness, reach * slowness.abs());
    let (x, y, z) = (
        axis(between.x, reach.x, slowness.x),
        axis(between.y, reach.y, slowness.y),
        axis(between.z, reach.z, slowness.z),
    );
    // As integers, times from 0 up keep their order, and all others come before. In wasm, the greater of two
    // floats costs a branch that is hard to predict, and that of two integers none. Adding 0 turns -0 into 0.
    let order = |time: f64| time.to_bits() as i64;
    let enter = order(x.0 - x.1).max(order(y.0 - y.1)).max(order(z.0 - z.1).max(order(enter)));
    let exit = order(x.0 + x.1).min(order(y.0 + y.1)).min(order(z.0 + z.1).min(order(exit + 0.0)));
    (enter <= exit).then_some([f64::from_bits(enter as u64), f64::from_bits(exit as u64)])
}
