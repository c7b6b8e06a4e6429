//! Whether a world is a plane or all of space. The plane is the case z = 0, and differs only in the directions on offer.

use std::f64::consts::PI;

use glam::DVec3;

use super::{angle, check};
use crate::{Result, Vector};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Dimensions {
    #[default]
    Two = 2,
    Three = 3,
}

/// The turn between the seeds of a sunflower, in radians.
const GOLDEN_ANGLE: f64 = 2.399_963_229_728_653;

impl Dimensions {
    pub fn count(self) -> usize {
        self as usize
    }

    /// One value for the plane, and another for space.
    #[inline]
    pub fn pick<T>(self, plane: T, space: T) -> T {
        if self == Self::Two { plane } else { space }
    }

    /// A vector that is finite and, in the plane, has no z.
    pub fn check(self, field: &str, vector: Vector) -> Result<DVec3> {
        match self {
            Self::Two => check::planar(field, vector).map(|vector| vector.extend(0.0)),
            Self::Three => check::vector(field, vector),
        }
    }

    /// How many directions it takes to have them as far apart as `count` round a circle.
    pub fn as_dense_as(self, count: u32) -> u32 {
        self.pick(count, (f64::from(count) * f64::from(count) / PI).ceil() as u32)
    }

    /// `count` unit vectors, evenly spread: round the circle, or over the sphere as a Fibonacci lattice.
    pub fn around(self, count: u32) -> impl Iterator<Item = DVec3> {
        (0..count).map(move |index| {
            let (index, count) = (f64::from(index), f64::from(count));
            let (turn, z) = self.pick(
                (2.0 * PI * index / count, 0.0),
                (GOLDEN_ANGLE * index, 1.0 - (2.0 * index + 1.0) / count),
            );
            (angle::unit(turn) * (1.0 - z * z).sqrt()).extend(z)
        })
    }

    /// The axes about which `direction` can be turned aside. The plane has two. Space has `count`, evenly spaced from
    /// `phase` steps past `top`, which is square to the direction.
    pub fn pivots(self, direction: DVec3, top: DVec3, count: u32, phase: f64) -> impl Iterator<Item = DVec3> {
        (0..self.pick(2, count)).map(move |index| match self {
            Self::Two => top * (1.0 - 2.0 * f64::from(index)),
            Self::Three => {
                let roll = angle::unit(2.0 * PI * (f64::from(index) + phase) / f64::from(count));
                top * roll.x + direction.cross(top) * roll.y
            }
        })
    }
}
