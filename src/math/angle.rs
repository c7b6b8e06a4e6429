//! Angles in the plane, from `libm` so that every platform gives the same bits.

use glam::DVec2;

/// The unit vector at `angle` from +x toward +y.
pub(crate) fn unit(angle: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(angle);
    DVec2::new(cos, sin)
}

/// The same direction, within ±π.
pub(crate) fn wrap(angle: f64) -> f64 {
    if angle.abs() <= std::f64::consts::PI { angle } else { of(unit(angle)) }
}

/// The angle of `vector`, in [−π, π].
pub(crate) fn of(vector: DVec2) -> f64 {
    libm::atan2(vector.y, vector.x)
}

/// The shorter turn from one direction to another, positive toward +y.
pub(crate) fn between(from: DVec2, to: DVec2) -> f64 {
    libm::atan2(from.perp_dot(to), from.dot(to))
}

/// `count` unit vectors, evenly spaced round the circle from +x.
pub(crate) fn around(count: u32) -> impl Iterator<Item = DVec2> {
    (0..count).map(move |index| unit(std::f64::consts::TAU * f64::from(index) / f64::from(count)))
}
