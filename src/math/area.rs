//! An axis-aligned box, for ruling out what cannot meet.

use glam::DVec3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub low: DVec3,
    pub high: DVec3,
}

impl Area {
    pub const EVERYWHERE: Self = Self { low: DVec3::NEG_INFINITY, high: DVec3::INFINITY };
    pub const NOWHERE: Self = Self { low: DVec3::INFINITY, high: DVec3::NEG_INFINITY };

    #[inline]
    pub fn at(point: DVec3) -> Self {
        Self { low: point, high: point }
    }

    #[inline]
    pub fn around(center: DVec3, reach: f64) -> Self {
        Self { low: center - reach, high: center + reach }
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    #[inline]
    pub fn with(self, point: DVec3) -> Self {
        self.union(Self::at(point))
    }

    /// Wider by `room`, and by more than rounding could add to that.
    #[inline]
    pub fn grown(self, room: f64) -> Self {
        let room = room + 1e-12 * (room + (self.low.abs() + self.high.abs()).element_sum());
        Self { low: self.low - room, high: self.high + room }
    }

    #[inline]
    pub fn overlaps(&self, other: &Self) -> bool {
        (self.low.x <= other.high.x)
            & (other.low.x <= self.high.x)
            & (self.low.y <= other.high.y)
            & (other.low.y <= self.high.y)
            & (self.low.z <= other.high.z)
            & (other.low.z <= self.high.z)
    }

    #[inline]
    pub fn squared_gap(self, other: Self) -> f64 {
        (self.low - other.high).max(other.low - self.high).max(DVec3::ZERO).length_squared()
    }

    /// Whether a line through `point` may pass within `reach`. `normal` is a unit vector square to it, or zero.
    #[inline]
    pub fn is_near_line(&self, point: DVec3, normal: DVec3, reach: f64) -> bool {
        let (center, half) = ((self.low + self.high) * 0.5, (self.high - self.low) * 0.5);
        (center - point).dot(normal).abs() <= half.dot(normal.abs()) + reach
    }
}
