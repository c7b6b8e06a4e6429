//! A constant acceleration, which may be zero.

use glam::DVec3;

use super::bounds::Bounds;
use super::curve::Curve;
use crate::math::Dimensions;
use crate::{Result, Vector};

#[derive(Clone, Copy)]
pub(crate) struct Linear {
    /// At time 0, as is the velocity.
    pub position: DVec3,
    pub velocity: DVec3,
    pub acceleration: DVec3,
}

impl Curve for Linear {
    #[inline]
    fn motion(&self, t: f64) -> (DVec3, DVec3) {
        let Self { position, velocity, acceleration } = *self;
        (position + (velocity + acceleration * (0.5 * t)) * t, velocity + acceleration * t)
    }

    fn bounds(&self, _from: f64, _to: f64, _origin: DVec3) -> Bounds {
        Bounds::anywhere(f64::INFINITY, self.acceleration.length())
    }

    fn most_along(&self, _from: f64, _to: f64, axis: DVec3) -> [f64; 2] {
        [f64::INFINITY, self.acceleration.dot(axis)]
    }

    fn cost(&self) -> usize {
        4
    }

    fn in_world(&self, dimensions: Dimensions) -> Result<Self> {
        dimensions.check("position", Vector::of(self.position))?;
        dimensions.check("velocity", Vector::of(self.velocity))?;
        dimensions.check("acceleration", Vector::of(self.acceleration)).map(|_| *self)
    }
}
