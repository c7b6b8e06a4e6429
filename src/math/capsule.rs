//! Circles and capsules in the plane, and when a moving point first enters one.

use glam::DVec2;

use super::{Area, Limit, lesser};

/// Everything within `radius` of the segment from `start` to `start + axis`. With no axis it is a circle.
#[derive(Clone, Copy)]
pub(crate) struct Capsule {
    pub start: DVec2,
    pub axis: DVec2,
    pub radius: f64,
}

impl Capsule {
    pub fn circle(center: DVec2, radius: f64) -> Self {
        Self { start: center, axis: DVec2::ZERO, radius }
    }

    /// Turned by the unit vector `turn`, and then moved to `center`.
    pub fn placed(&self, center: DVec2, turn: DVec2) -> Self {
        Self { start: center + turn.rotate(self.start), axis: turn.rotate(self.axis), radius: self.radius }
    }

    pub fn area(&self) -> Area {
        Area::at(self.start).with(self.start + self.axis).grown(self.radius)
    }

    /// The distance between two capsules, which is negative if they overlap.
    pub fn gap(&self, other: &Self) -> f64 {
        let straddles = |a: &Self, b: &Self| {
            a.axis.perp_dot(b.start - a.start) * a.axis.perp_dot(b.start + b.axis - a.start) < 0.0
        };
        let ends = |a: &Self, b: &Self| lesser(a.distance(b.start), a.distance(b.start + b.axis));
        let crosses = straddles(self, other) && straddles(other, self);
        (if crosses { 0.0 } else { lesser(ends(self, other), ends(other, self)) })
            - self.radius
            - other.radius
    }

    /// The distance from its segment to `point`.
    pub fn distance(&self, point: DVec2) -> f64 {
        point.distance(self.nearest(point))
    }

    /// The point of its segment that is nearest to `point`.
    pub fn nearest(&self, point: DVec2) -> DVec2 {
        let (offset, squared) = (point - self.start, self.axis.length_squared());
        let share = if squared > 0.0 { (offset.dot(self.axis) / squared).limit(0.0, 1.0) } else { 0.0 };
        self.start + self.axis * share
    }

    /// The share of `travel` after which a point that leaves `from` is first inside.
    #[inline]
    pub fn entry(&self, from: DVec2, travel: DVec2) -> Option<f64> {
        let offset = from - self.start;
        if self.axis == DVec2::ZERO {
            entry(offset, travel, self.radius)
        } else {
            self.long_entry(offset, travel)
        }
    }

    fn long_entry(&self, offset: DVec2, travel: DVec2) -> Option<f64> {
        let Self { axis, radius, .. } = *self;
        // Heights above the axis, times its length.
        let (height, rise) = (axis.perp_dot(offset), axis.perp_dot(travel));
        let (excess, closing) = (height.abs() - radius * axis.length(), -rise * height.signum());
        if excess > closing.max(0.0) {
            return None;
        }
        let share = if excess > 0.0 { excess / closing } else { 0.0 };
        let along = (offset + travel * share).dot(axis);
        if (0.0..=axis.length_squared()).contains(&along) {
            Some(share)
        } else {
            entry(if along < 0.0 { offset } else { offset - axis }, travel, radius)
        }
    }
}

/// A moving point against a circle about the origin: |offset + velocity·t|² = radius².
struct Crossing {
    /// |offset|² − radius², which is negative inside.
    excess: f64,
    /// −offset·velocity, which is positive while the point approaches the centre.
    closing: f64,
    velocity: DVec2,
}

impl Crossing {
    #[inline(always)]
    fn new(offset: DVec2, velocity: DVec2, radius: f64) -> Self {
        Self { excess: offset.length_squared() - radius * radius, closing: -offset.dot(velocity), velocity }
    }

    /// The earlier root, in the form that does not cancel. A tangent has one only if `grazes_count`.
    #[inline(always)]
    fn root(&self, grazes_count: bool) -> Option<f64> {
        let discriminant = self.closing * self.closing - self.excess * self.velocity.length_squared();
        let meets = if grazes_count { discriminant >= 0.0 } else { discriminant > 0.0 };
        if meets { Some(self.excess / (self.closing + discriminant.sqrt())) } else { None }
    }
}

/// The share of `travel` after which a point at `offset` is first strictly within `radius` of the origin.
#[inline]
pub(crate) fn entry(offset: DVec2, travel: DVec2, radius: f64) -> Option<f64> {
    let crossing = Crossing::new(offset, travel, radius);
    // The whole travel takes at most 2·closing off the excess, so most misses need no root.
    if crossing.excess > 2.0 * crossing.closing.max(0.0) {
        None
    } else if crossing.excess < 0.0 {
        Some(0.0)
    } else {
        crossing.root(false).filter(|share| (0.0..=1.0).contains(share))
    }
}

/// Like [`entry`], but the rim counts and the time has no limit.
pub(crate) fn first_touch(offset: DVec2, velocity: DVec2, radius: f64) -> Option<f64> {
    let crossing = Crossing::new(offset, velocity, radius);
    if crossing.excess <= 0.0 { Some(0.0) } else { crossing.root(true).filter(|_| crossing.closing > 0.0) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::random::Random;

    #[test]
    fn entry_agrees_with_sampled_distances() {
        let (mut random, mut entries) = (Random(1), 0);
        for _ in 0..2000 {
            let mut point = || DVec2::new(random.between(-4.0, 4.0), random.between(-4.0, 4.0)).round();
            let (capsule, from, travel) =
                (Capsule { start: point(), axis: point(), radius: 1.2345 }, point(), 2.0 * point());
            let inside = |share: &f64| capsule.distance(from + travel * *share) < capsule.radius;
            let sampled = (0..=1000).map(|index| f64::from(index) / 1000.0).find(inside);
            let found = capsule.entry(from, travel);
            assert!((found.unwrap_or(2.0) - sampled.unwrap_or(2.0)).abs() <= 1e-3, "{found:?}, {sampled:?}");
            entries += u32::from(found.is_some());
        }
        assert!(entries > 300);
    }
}
