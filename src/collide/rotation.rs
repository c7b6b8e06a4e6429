//! The rotation of a body or a box, kept as a quaternion.

use glam::{DMat3, DQuat, DVec3, DVec4};

use crate::math::{angle, check};
use crate::{Error, ErrorKind, Result};

/// How a body is turned about its position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rotation(pub(crate) [f64; 4]);

impl Rotation {
    /// No rotation.
    pub const IDENTITY: Self = Self([0.0, 0.0, 0.0, 1.0]);

    /// A rotation in the plane, from +x toward +y.
    pub fn angle(radians: f64) -> Self {
        Self([0.0, 0.0, libm::sin(radians / 2.0), libm::cos(radians / 2.0)])
    }

    /// The quaternion `[x, y, z, w]`, of any length but 0.
    pub const fn quaternion(xyzw: [f64; 4]) -> Self {
        Self(xyzw)
    }

    /// The quaternion `[x, y, z, w]`, as it was given. One that a world gives has length 1.
    pub const fn to_array(self) -> [f64; 4] {
        self.0
    }

    /// An angle that gives this very rotation, if there is one.
    pub(crate) fn exact_angle(&self) -> Option<f64> {
        let angle = 2.0 * libm::atan2(self.0[2], self.0[3]);
        [angle, angle.next_up(), angle.next_down()].into_iter().find(|angle| Self::angle(*angle) == *self)
    }

    pub(crate) fn is_planar(&self) -> bool {
        self.0[0] == 0.0 && self.0[1] == 0.0
    }

    pub(super) fn is_identity(&self) -> bool {
        self.is_planar() && self.0[2] == 0.0
    }

    pub(crate) fn check(&self) -> Result<()> {
        for component in self.0 {
            check::finite("rotation", component)?;
        }
        if self.0 == [0.0; 4] {
            return Err(Error::of(ErrorKind::OutOfRange, "rotation", "must not be the zero quaternion"));
        }
        Ok(())
    }

    /// After a further turn about the direction of `turn`, by its length in radians.
    pub(crate) fn turned(self, turn: DVec3) -> Self {
        let Some(axis) = turn.try_normalize() else { return self };
        let half = angle::unit(turn.dot(axis) / 2.0);
        Self((DQuat::from_vec4((axis * half.y).extend(half.x)) * self.scaled()).to_array())
    }

    /// The same rotation, with a length that is safe to square.
    #[inline]
    pub(crate) fn scaled(&self) -> DQuat {
        let quaternion = DVec4::from_array(self.0);
        DQuat::from_vec4(quaternion / quaternion.abs().max_element())
    }

    /// Dividing by the squared length, with no root, keeps quarter turns such as `[0, 0, 1, 1]` exact.
    pub(crate) fn matrix(&self) -> DMat3 {
        let q = self.scaled();
        let [x, y, z, w] = q.to_array();
        let s = 2.0 / q.length_squared();
        DMat3::from_cols(
            DVec3::new(1.0 - s * (y * y + z * z), s * (x * y + z * w), s * (x * z - y * w)),
            DVec3::new(s * (x * y - z * w), 1.0 - s * (x * x + z * z), s * (y * z + x * w)),
            DVec3::new(s * (x * z + y * w), s * (y * z - x * w), 1.0 - s * (x * x + y * y)),
        )
    }
}

impl Default for Rotation {
    fn default() -> Self {
        Self::IDENTITY
    }
}
