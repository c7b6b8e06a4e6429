//! Turns between directions. Two directions in the plane turn about ±z, and so stay in it.

use glam::{DVec2, DVec3};

use super::angle;

/// Below this sine, two directions that point apart are dead astern of each other, and any axis would do.
const ASTERN: f64 = 1e-7;

/// A right-handed rotation.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    /// A unit vector, or zero if there is no turn.
    pub axis: DVec3,
    /// In radians.
    pub angle: f64,
}

impl Turn {
    /// About the direction of `vector`, by its length.
    #[inline]
    pub fn of(vector: DVec3) -> Self {
        let angle = vector.length();
        Self { axis: if angle > 0.0 { vector / angle } else { DVec3::ZERO }, angle }
    }

    /// The least turn from one direction to another. Dead astern, it is about `top`.
    #[inline]
    pub fn between(from: DVec3, to: DVec3, top: DVec3) -> Self {
        Self { axis: pivot(from, to, top), angle: angle_between(from, to) }
    }

    pub fn vector(self) -> DVec3 {
        self.axis * self.angle
    }

    /// About the same axis.
    #[inline]
    pub fn by(self, angle: f64) -> Self {
        Self { angle, ..self }
    }

    #[inline]
    pub fn apply(self, vector: DVec3) -> DVec3 {
        if self.axis.cross(vector) == DVec3::ZERO {
            vector
        } else {
            turned(vector, self.axis, angle::unit(self.angle))
        }
    }
}

/// Rodrigues' formula, for a turn about a unit `axis` that is given as its cosine and sine.
#[inline(always)]
pub(crate) fn turned(vector: DVec3, axis: DVec3, turn: DVec2) -> DVec3 {
    let along = axis * axis.dot(vector);
    (vector - along) * turn.x + axis.cross(vector) * turn.y + along
}

/// The axis of [`Turn::between`].
#[inline]
pub(crate) fn pivot(from: DVec3, to: DVec3, top: DVec3) -> DVec3 {
    let cross = from.cross(to);
    let length = cross.length();
    if length > 0.0 && length > -ASTERN * from.dot(to) {
        return cross / length;
    }
    let top = square_to(from, top);
    if cross.dot(top) < 0.0 { -top } else { top }
}

/// From 0 to π. The vectors may have any length.
#[inline]
pub(crate) fn angle_between(from: DVec3, to: DVec3) -> f64 {
    libm::atan2(from.cross(to).length(), from.dot(to))
}

/// The unit vector square to `direction` that is nearest to the unit vector `wanted`.
#[inline]
pub(crate) fn square_to(direction: DVec3, wanted: DVec3) -> DVec3 {
    if direction.dot(wanted) == 0.0 { wanted } else { straightened(direction, wanted) }
}

fn straightened(direction: DVec3, wanted: DVec3) -> DVec3 {
    let direction = direction.normalize_or(DVec3::X);
    let side = Some(wanted.cross(direction)).filter(|side| side.length() > ASTERN);
    direction.cross(side.unwrap_or_else(|| left(direction))).normalize()
}

/// A side that all ships agree on: square to `direction` and as long, and opposite for the opposite direction. In the
/// plane it is a quarter turn from +x toward +y. In space it only breaks ties.
#[inline(always)]
pub(crate) fn left(direction: DVec3) -> DVec3 {
    let level = DVec3::new(-direction.y, direction.x, 0.0);
    if direction.z == 0.0 {
        level
    } else {
        level.normalize_or(DVec3::Y * direction.z.signum()) * direction.length()
    }
}
