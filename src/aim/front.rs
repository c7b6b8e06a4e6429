//! The sphere on which every possible shot lies. It is all that the searches know of the shot.

use glam::DVec3;

use super::Query;

#[derive(Clone, Copy)]
pub(super) struct Front {
    origin: DVec3,
    speed: f64,
}

/// The front at one time: its centre C and radius R, and their rates.
pub(super) struct Sphere {
    pub center: DVec3,
    pub velocity: DVec3,
    pub radius: f64,
    pub growth: f64,
}

/// Limits on the front over a stretch of time.
pub(super) struct FrontBounds {
    /// The most that |C′| can be.
    pub drift: f64,
    /// The most that |C″| + |R″| can be.
    pub acceleration: f64,
    /// The least and the most that R′ can be.
    pub growth: [f64; 2],
}

impl Front {
    pub fn new(query: &Query) -> Self {
        Self { origin: query.shooter.position.xyz(), speed: query.shot.speed }
    }

    #[inline]
    pub fn at(&self, t: f64) -> Sphere {
        Sphere { center: self.origin, velocity: DVec3::ZERO, radius: self.speed * t, growth: self.speed }
    }

    /// A plain shot's limits are the same over every stretch.
    #[inline]
    pub fn bounds(&self, _from: f64, _to: f64) -> FrontBounds {
        FrontBounds { drift: 0.0, acceleration: 0.0, growth: [self.speed; 2] }
    }
}
