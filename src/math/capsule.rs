//! Spheres and capsules, and when a moving point first enters one.

use glam::DVec3;

use super::{Area, Limit};

/// Everything within `radius` of the segment from `start` to `start + axis`. With no axis it is a sphere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Capsule {
    pub start: DVec3,
    pub axis: DVec3,
    pub radius: f64,
}

impl Capsule {
    pub fn sphere(center: DVec3, radius: f64) -> Self {
        Self { start: center, axis: DVec3::ZERO, radius }
    }

    #[inline]
    pub fn between(start: DVec3, end: DVec3, radius: f64) -> Self {
        Self { start, axis: end - start, radius }
    }

    #[inline]
    pub fn end(&self) -> DVec3 {
        self.start + self.axis
    }

    #[inline]
    pub fn area(&self) -> Area {
        Area::at(self.start).with(self.start + self.axis).grown(self.radius)
    }

    /// The distance between two capsules, which is negative if they overlap.
    pub fn gap(&self, other: &Self) -> f64 {
        let [own, theirs] = self.closest(other);
        own.distance(theirs) - self.radius - other.radius
    }

    /// The points of the two segments that are nearest to each other.
    #[inline]
    pub fn closest(&self, other: &Self) -> [DVec3; 2] {
        // Where the two lines come nearest, held to this segment. Each is then projected on the other.
        let normal = self.axis.cross(other.axis);
        let share = (other.start - self.start).cross(other.axis).dot(normal) / normal.length_squared();
        let theirs = other.nearest(self.start + self.axis * share.limit(0.0, 1.0));
        [self.nearest(theirs), theirs]
    }

    /// The distance from its segment to `point`.
    pub fn distance(&self, point: DVec3) -> f64 {
        point.distance(self.nearest(point))
    }

    /// The point of its segment that is nearest to `point`.
    #[inline]
    pub fn nearest(&self, point: DVec3) -> DVec3 {
        let (offset, squared) = (point - self.start, self.axis.length_squared());
        let share = if squared > 0.0 { (offset.dot(self.axis) / squared).limit(0.0, 1.0) } else { 0.0 };
        self.start + self.axis * share
    }

    /// The share of `travel` after which a point that leaves `from` is first inside.
    #[inline]
    pub fn entry(&self, from: DVec3, travel: DVec3) -> Option<f64> {
        let offset = from - self.start;
        if self.axis == DVec3::ZERO {
            entry(offset, travel, self.radius)
        } else {
            self.long_entry(offset, travel)
        }
    }

    fn long_entry(&self, offset: DVec3, travel: DVec3) -> Option<f64> {
        let Self { axis, radius, .. } = *self;
        let across = |vector: DVec3| vector - axis * (vector.dot(axis) / axis.length_squared());
        let share = entry(across(offset), across(travel), radius)?;
        let along = (offset + travel * share).dot(axis);
        if (0.0..=axis.length_squared()).contains(&along) {
            Some(share)
        } else {
            entry(if along < 0.0 { offset } else { offset - axis }, travel, radius)
        }
    }
}

/// A moving point against a sphere about the origin: |offset + velocity·t|² = radius².
struct Crossing {
    /// |offset|² − radius², which is negative inside.
    excess: f64,
    /// −offset·velocity, which is positive while the point approaches the centre.
    closing: f64,
    velocity: DVec3,
}

impl Crossing {
    #[inline(always)]
    fn new(offset: DVec3, velocity: DVec3, radius: f64) -> Self {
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
pub(crate) fn entry(offset: DVec3, travel: DVec3, radius: f64) -> Option<f64> {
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
pub(crate) fn first_touch(offset: DVec3, velocity: DVec3, radius: f64) -> Option<f64> {
    let crossing = Crossing::new(offset, velocity, radius);
    if crossing.excess <= 0.0 { Some(0.0) } else { crossing.root(true).filter(|_| crossing.closing > 0.0) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::random::Random;

    /// Whole coordinates make parallel and collapsed segments common.
    fn lattice_point(random: &mut Random) -> DVec3 {
        DVec3::new(random.between(-4.0, 4.0), random.between(-4.0, 4.0), random.between(-1.0, 1.0)).round()
    }

    #[test]
    fn gaps_agree_with_sampled_distances() {
        let mut random = Random(2);
        for _ in 0..2000 {
            let [a, b] = [(); 2]
                .map(|()| Capsule::between(lattice_point(&mut random), lattice_point(&mut random), 0.0));
            let distances =
                (0..=1000).map(|index| b.distance(a.start + a.axis * (f64::from(index) / 1000.0)));
            let sampled = distances.fold(f64::INFINITY, f64::min);
            assert!((-1e-9..0.01).contains(&(sampled - a.gap(&b))), "{} against {sampled}", a.gap(&b));
        }
    }

    #[test]
    fn entry_agrees_with_sampled_distances() {
        let (mut random, mut entries) = (Random(1), 0);
        for _ in 0..2000 {
            let mut point = || lattice_point(&mut random);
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
