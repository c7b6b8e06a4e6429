//! What a missile is told of its target at each step.

use glam::DVec2;

use crate::math::check;
use crate::{Result, Vector};

/// A disc to hit, as it is at the start of a step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MissileTarget {
    /// Its centre, in the plane.
    pub position: Vector,
    /// What it keeps through the step.
    pub velocity: Vector,
    /// The missile is a point, so add its own radius to this.
    pub radius: f64,
}

impl MissileTarget {
    /// A target at rest.
    pub fn new(position: impl Into<Vector>, radius: f64) -> Self {
        Self { position: position.into(), velocity: Vector::ZERO, radius }
    }

    /// Sets [`velocity`](Self::velocity).
    #[must_use]
    pub fn with_velocity(self, velocity: impl Into<Vector>) -> Self {
        Self { velocity: velocity.into(), ..self }
    }

    pub(super) fn check(self) -> Result<Quarry> {
        Ok(Quarry {
            position: check::planar("position", self.position)?,
            velocity: check::planar("velocity", self.velocity)?,
            radius: check::non_negative("radius", self.radius)?,
        })
    }
}

/// A target that has been checked.
#[derive(Clone, Copy)]
pub(crate) struct Quarry {
    pub position: DVec2,
    pub velocity: DVec2,
    pub radius: f64,
}

impl Quarry {
    pub fn after(self, seconds: f64) -> Self {
        Self { position: self.position + self.velocity * seconds, ..self }
    }
}
