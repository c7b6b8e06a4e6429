//! The limit on a world's coordinates.

use glam::DVec3;

use crate::math::{Dimensions, check};
use crate::{Result, Vector};

/// No coordinate passes this. Out here, neighbouring numbers are already an eighth apart.
pub(super) const EDGE: f64 = 1e15;

/// A vector that lies inside a world, and so in the plane if that is planar.
pub(crate) fn inside(field: &str, vector: Vector, dimensions: Dimensions) -> Result<DVec3> {
    let vector = dimensions.check(field, vector)?;
    let size = vector.abs().max_element();
    if size <= EDGE { Ok(vector) } else { Err(check::refuse(field, "within ±1e15 in a world", size)) }
}

#[inline]
pub(super) fn confined(vector: DVec3) -> DVec3 {
    vector.max(DVec3::splat(-EDGE)).min(DVec3::splat(EDGE))
}
