//! An axis-aligned box in the plane, for ruling out what cannot meet.

use glam::DVec2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub low: DVec2,
    pub high: DVec2,
}

impl Area {
    pub const EVERYWHERE: Self = Self { low: DVec2::NEG_INFINITY, high: DVec2::INFINITY };
    pub const NOWHERE: Self = Self { low: DVec2::INFINITY, high: DVec2::NEG_INFINITY };

    #[inline]
    pub fn at(point: DVec2) -> Self {
        Self { low: point, high: point }
    }

    #[inline]
    pub fn around(center: DVec2, reach: f64) -> Self {
        Self { low: center - reach, high: center + reach }
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    #[inline]
    pub fn with(self, point: DVec2) -> Self {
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
    }

    #[inline]
    pub fn squared_gap(self, other: Self) -> f64 {
        (self.low - other.high).max(other.low - self.high).max(DVec2::ZERO).length_squared()
    }

    /// Whether the line through `point` may pass within `reach`. `normal` is its unit normal, or zero.
    #[inline]
    pub fn is_near_line(&self, point: DVec2, normal: DVec2, reach: f64) -> bool {
        let (center, half) = ((self.low + self.high) * 0.5, (self.high - self.low) * 0.5);
        (center - point).dot(normal).abs() <= half.dot(normal.abs()) + reach
    }
}
