//! The limit on a world's coordinates.

use glam::DVec2;

use crate::math::check;
use crate::{Result, Vector};

/// No coordinate passes this. Out here, neighbouring numbers are already an eighth apart.
pub(super) const EDGE: f64 = 1e15;

/// A vector that lies in the plane and inside the world.
pub(crate) fn inside(field: &str, vector: Vector) -> Result<DVec2> {
    let vector = check::planar(field, vector)?;
    let size = vector.abs().max_element();
    if size <= EDGE { Ok(vector) } else { Err(check::refuse(field, "within ±1e15 in a world", size)) }
}

pub(super) fn confined(vector: DVec2) -> DVec2 {
    vector.max(DVec2::splat(-EDGE)).min(DVec2::splat(EDGE))
}
