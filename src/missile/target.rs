//! What a missile is told of its target at each step.

use std::ops::{Add, Mul};

use glam::{DVec2, DVec3};

use crate::math::check;
use crate::{Result, Vector};

/// A disc or a ball to hit, as it is at the start of a step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MissileTarget {
    /// Its centre. For a planar missile it lies in the plane.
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

    pub(super) fn check(self, is_spatial: bool) -> Result<Quarry<DVec3>> {
        let vector = |field, vector| match is_spatial {
            true => check::vector(field, vector),
            false => check::planar(field, vector).map(|vector| vector.extend(0.0)),
        };
        Ok(Quarry {
            position: vector("position", self.position)?,
            velocity: vector("velocity", self.velocity)?,
            radius: check::non_negative("radius", self.radius)?,
        })
    }
}

/// A target that has been checked.
#[derive(Clone, Copy)]
pub(crate) struct Quarry<V = DVec2> {
    pub position: V,
    pub velocity: V,
    pub radius: f64,
}

impl<V: Copy + Add<Output = V> + Mul<f64, Output = V>> Quarry<V> {
    pub fn after(self, seconds: f64) -> Self {
        Self { position: self.position + self.velocity * seconds, ..self }
    }
}

impl From<Quarry> for Quarry<DVec3> {
    fn from(Quarry { position, velocity, radius }: Quarry) -> Self {
        Self { position: position.extend(0.0), velocity: velocity.extend(0.0), radius }
    }
}
