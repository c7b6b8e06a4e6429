//! What a path can promise about a stretch of time.

use glam::DVec3;

/// Limits that hold wherever the path is defined in the stretch. An unknown limit is infinite.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    /// The least distance from the chosen origin. It is infinite if the target is absent throughout.
    pub nearest: f64,
    pub farthest: f64,
    /// Finite only if the path has no jump or hole.
    pub speed: f64,
    /// Finite only if it has no corner either.
    pub acceleration: f64,
}

impl Bounds {
    pub(super) const ABSENT: Self =
        Self { nearest: f64::INFINITY, ..Self::anywhere(f64::INFINITY, f64::INFINITY) };

    pub(super) const fn anywhere(speed: f64, acceleration: f64) -> Self {
        Self { nearest: 0.0, farthest: f64::INFINITY, speed, acceleration }
    }
}

/// [`Bounds`] before an origin is chosen: positions lie in a box.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub low: DVec3,
    pub high: DVec3,
    pub speed: f64,
    pub acceleration: f64,
}

impl Extent {
    pub const EMPTY: Self =
        Self { low: DVec3::INFINITY, high: DVec3::NEG_INFINITY, speed: 0.0, acceleration: 0.0 };

    pub fn union(self, other: Self) -> Self {
        Self {
            low: self.low.min(other.low),
            high: self.high.max(other.high),
            speed: self.speed.max(other.speed),
            acceleration: self.acceleration.max(other.acceleration),
        }
    }

    pub fn seen_from(self, origin: DVec3) -> Bounds {
        let (below, above) = (self.low - origin, origin - self.high);
        Bounds {
            nearest: below.max(above).max(DVec3::ZERO).length(),
            farthest: below.min(above).length(),
            speed: self.speed,
            acceleration: self.acceleration,
        }
    }
}
