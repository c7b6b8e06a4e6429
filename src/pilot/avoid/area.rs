//! A box that holds a flight, for ruling out what cannot meet it.

use glam::DVec2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    low: DVec2,
    high: DVec2,
}

impl Area {
    pub(super) const EVERYWHERE: Self = Self { low: DVec2::NEG_INFINITY, high: DVec2::INFINITY };

    pub(super) fn at(point: DVec2) -> Self {
        Self { low: point, high: point }
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub(super) fn with(self, point: DVec2) -> Self {
        self.union(Self::at(point))
    }

    /// Wider by `room`, and by more than rounding could add to that.
    pub(super) fn grown(self, room: f64) -> Self {
        let room = room + 1e-6 * (room + (self.low.abs() + self.high.abs()).element_sum());
        Self { low: self.low - room, high: self.high + room }
    }

    pub(super) fn squared_gap(self, other: Self) -> f64 {
        (self.low - other.high).max(other.low - self.high).max(DVec2::ZERO).length_squared()
    }
}
