//! Two bodies seen from each other, and the cheap tests that show pieces of them to be far apart.

use glam::{DMat3, DVec3};

use super::collider::Geometry;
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
    #[inline]
    pub fn new(query: &'a Sweep) -> Self {
        let Sweep { a, b, .. } = query;
        let (offset, velocity) = (b.position.xyz() - a.position.xyz(), a.velocity.xyz() - b.velocity.xyz());
        Self { query, a: Placed::new(a), b: Placed::new(b), offset, velocity }
    }

    pub fn whole(&self) -> Span {
        Span { start: 0.0, duration: self.query.horizon, velocity: self.velocity }
    }

    fn offset_at(&self, time: f64) -> DVec3 {
        self.offset - self.velocity * time
    }

    /// How far from the world's origin the bodies are, which sets how coarse their positions are.
    pub fn remoteness(&self) -> DVec3 {
        self.query.a.position.xyz().abs() + self.query.b.position.xyz().abs()
    }

    /// How much the cheap tests are widened. The last term keeps its square from underflowing.
    fn margin(&self) -> f64 {
        let scene = self.a.shape.radius + self.b.shape.radius + self.offset.abs().element_sum();
        MARGIN * scene + 2.0 * LAST_BITS * self.remoteness().element_sum() + 1e-100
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
            Frame {
                turn,
                spread: turn.abs(),
                offset: back * (self.offset_at(span.start) * sign),
                velocity: back * (span.velocity * sign),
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

    /// The slab test: the times within `[enter, exit]` at which the boxes overlap on all three axes.
    pub fn clip(&self, own: &Node, other: &Node, [mut enter, mut exit]: [f64; 2]) -> Option<[f64; 2]> {
        let (between, reach) = self.boxes(own, other);
        for axis in 0..3 {
            let (rate, reach) = (self.velocity[axis].abs(), reach[axis]);
            let ahead = if self.velocity[axis] < 0.0 { -between[axis] } else { between[axis] };
            let (near, far) = (ahead - reach, ahead + reach);
            if near > rate * exit || far < rate * enter {
                return None;
            }
            if near > rate * enter {
                enter = near / rate;
            }
            if far < rate * exit {
                exit = far / rate;
            }
        }
        Some([enter, exit])
    }
}
