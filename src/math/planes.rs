//! The nearest move that respects some planes.

use glam::{DMat3, DVec3};

/// Allows the moves v with normal · v ≥ least.
#[derive(Clone, Copy)]
pub(crate) struct Bound {
    /// Of length 1.
    pub normal: DVec3,
    pub least: f64,
    /// A move may head so many radians into it, since rounding could have tilted it that far.
    pub tilt: f64,
}

/// The allowed move that is nearest to `wanted`, if any is allowed.
pub(crate) fn nearest(wanted: DVec3, bounds: &[Bound]) -> Option<DVec3> {
    let scale = bounds.iter().fold(wanted.length(), |scale, bound| scale.max(bound.least));
    let found = within(wanted, bounds, DMat3::IDENTITY, 1e-13 * scale)?;
    // So short a move is rounding, and has no direction.
    Some(if found.length() < 1e-7 * scale { DVec3::ZERO } else { found })
}

/// Seidel's incremental method: if the best move so far breaks a bound, the new best lies on that bound's plane, where
/// the problem has one dimension less. `free` projects onto the directions that are left.
fn within(wanted: DVec3, bounds: &[Bound], free: DMat3, rounding: f64) -> Option<DVec3> {
    let mut best = wanted;
    for (index, &Bound { normal, least, tilt }) in bounds.iter().enumerate() {
        if normal.dot(best) < least - tilt * best.length() - rounding {
            let way = Some(free * normal).filter(|way| way.length() > 1e-9)?.normalize();
            let on_plane = wanted + way * ((least - normal.dot(wanted)) / normal.dot(way));
            let along = DMat3::from_cols(way * way.x, way * way.y, way * way.z);
            best = within(on_plane, &bounds[..index], free - along, rounding)?;
        }
    }
    Some(best)
}
