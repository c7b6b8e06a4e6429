//! Motion within one tick, and the first touch of two hulls that move and turn. Times are shares of the tick.

use glam::DVec3;

use super::hull::Hull;
use crate::collide::collider::POINT;
use crate::collide::sweep_within;
use crate::math::Attitude;
use crate::{Body, Entity, Rotation, Sweep, Vector, sweep_stepped};

/// The steps that two turning hulls may take in a tick.
const MOST_WORK: u32 = 5000;
/// A tick must go on, so if those run out the hulls are tested at so many moments of it.
const MOMENTS: u32 = 256;

/// A stretch of steady motion and steady turning.
#[derive(Clone, Copy)]
pub(super) struct Stride {
    /// Which of the world's objects moves.
    pub object: usize,
    pub start: f64,
    pub end: f64,
    /// Where it is at `start`.
    pub from: DVec3,
    pub attitude: Attitude,
    /// How far it would move and turn in a whole tick. The turn is along its axis.
    pub travel: DVec3,
    pub swing: DVec3,
    pub radius: f64,
    /// Whether it is known to touch no still body.
    pub is_clear_of_level: bool,
    /// Whether it is a still body's.
    pub is_level: bool,
}

impl Stride {
    /// A whole tick of standing still.
    pub fn at_rest(object: usize, entity: &Entity) -> Self {
        let Entity { position, attitude, radius, .. } = *entity;
        let (from, travel) = (position.xyz(), DVec3::ZERO);
        Self {
            object,
            start: 0.0,
            end: 1.0,
            from,
            attitude,
            travel,
            swing: DVec3::ZERO,
            radius,
            is_clear_of_level: false,
            is_level: false,
        }
    }

    pub fn position(&self, time: f64) -> DVec3 {
        self.from + self.travel * (time - self.start)
    }

    #[inline]
    pub fn attitude(&self, time: f64) -> Attitude {
        self.attitude.turned(self.swing * (time - self.start))
    }

    /// The time at which a share of it has passed. At 1 it is exactly the end.
    pub fn time_at(&self, share: f64) -> f64 {
        if share < 1.0 { (self.start + (self.end - self.start) * share).min(self.end) } else { self.end }
    }

    /// A sphere that holds all of it, with room for rounding.
    pub fn bounds(&self) -> (DVec3, f64) {
        let center = self.position((self.start + self.end) / 2.0);
        let radius = self.radius + self.travel.length() * (self.end - self.start) / 2.0;
        (center, radius * (1.0 + 1e-9) + 1e-15 * center.abs().element_sum())
    }

    /// False only if the two surely stay apart.
    #[inline]
    pub fn may_touch(&self, other: &Self) -> bool {
        let (time, end) = (self.start.max(other.start), self.end.min(other.end));
        let apart = || {
            self.position(time).distance(other.position(time))
                - self.travel.distance(other.travel) * (end - time)
        };
        let reach = (self.radius + other.radius) * (1.0 + 1e-9) + 1e-15 * self.from.abs().element_sum();
        !(self.is_clear_of_level && other.is_level || time > end || apart() > reach)
    }

    pub fn body<'a>(&self, hull: Option<&'a Hull>, time: f64) -> Body<'a> {
        let collider = hull.map_or(&*POINT, |hull| &hull.collider);
        let body = Body::new(collider, Vector::of(self.position(time)));
        let body = body.with_velocity(Vector::of(self.travel));
        let is_round = hull.is_none_or(|hull| hull.lever == 0.0);
        if is_round {
            body
        } else {
            let rotation = Rotation::quaternion(self.attitude(time).quaternion());
            body.with_rotation(rotation).with_angular_velocity(Vector::of(self.swing))
        }
    }
}

/// When and where two strides first touch. A side without a hull is a point.
pub(super) fn first_touch(sides: [(&Stride, Option<&Hull>); 2]) -> Option<(f64, Vector)> {
    first_touch_within(sides, 1)
}

/// The same with the limits on work divided by `thrift`, for what is asked many times a tick.
pub(super) fn first_touch_within(
    [(a, hull_a), (b, hull_b)]: [(&Stride, Option<&Hull>); 2],
    thrift: u32,
) -> Option<(f64, Vector)> {
    if !a.may_touch(b) {
        return None;
    }
    let (time, end) = (a.start.max(b.start), a.end.min(b.end));
    let query = Sweep::new(a.body(hull_a, time), b.body(hull_b, time), end - time);
    let found = sweep_within(&query, MOST_WORK / thrift).or_else(|_| sweep_stepped(&query, MOMENTS / thrift));
    found.ok()?.map(|contact| (time + contact.time, contact.point))
}
