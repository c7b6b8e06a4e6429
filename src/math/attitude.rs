//! How a thing is turned. In its own axes its nose is +x and its top is +z.

use glam::{DMat3, DQuat, DVec2, DVec3};

use super::turn::{Turn, square_to};
use super::{Dimensions, angle};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Attitude {
    /// In the plane, a heading is kept as it was given. `nose` is its unit vector.
    Level { heading: f64, nose: DVec2 },
    /// In space, a unit quaternion.
    Free(DQuat),
}

impl Attitude {
    pub fn level(heading: f64) -> Self {
        let heading = angle::wrap(heading);
        Self::Level { heading, nose: angle::unit(heading) }
    }

    /// With its own axes along the world's.
    pub fn unturned(dimensions: Dimensions) -> Self {
        dimensions.pick(Self::Level { heading: 0.0, nose: DVec2::X }, Self::Free(DQuat::IDENTITY))
    }

    /// In space, with its nose along one unit vector and its top as near as it can be to another.
    pub fn spanned(nose: DVec3, up: DVec3) -> Self {
        let top = square_to(nose, up);
        Self::Free(DQuat::from_mat3(&DMat3::from_cols(nose, top.cross(nose), top)).normalize())
    }

    pub fn dimensions(&self) -> Dimensions {
        if let Self::Level { .. } = self { Dimensions::Two } else { Dimensions::Three }
    }

    /// Of its nose, from +x toward +y.
    #[inline]
    pub fn heading(&self) -> f64 {
        if let Self::Level { heading, .. } = self { *heading } else { angle::of(self.nose().truncate()) }
    }

    /// As x, y, z and w.
    pub fn quaternion(&self) -> [f64; 4] {
        match self {
            Self::Level { heading, .. } => [0.0, 0.0, libm::sin(heading / 2.0), libm::cos(heading / 2.0)],
            Self::Free(rotation) => rotation.to_array(),
        }
    }

    #[inline]
    pub fn nose(&self) -> DVec3 {
        if let Self::Level { nose, .. } = self { nose.extend(0.0) } else { self.apply(DVec3::X) }
    }

    #[inline]
    pub fn top(&self) -> DVec3 {
        if let Self::Level { .. } = self { DVec3::Z } else { self.apply(DVec3::Z) }
    }

    /// From its own axes to the world's.
    #[inline]
    pub fn apply(&self, vector: DVec3) -> DVec3 {
        match self {
            Self::Level { nose, .. } => nose.rotate(vector.truncate()).extend(vector.z),
            Self::Free(rotation) => *rotation * vector,
        }
    }

    /// From the world's axes to its own.
    pub fn local(&self, vector: DVec3) -> DVec3 {
        let inverse = match *self {
            Self::Level { heading, nose } => Self::Level { heading: -heading, nose: nose.with_y(-nose.y) },
            Self::Free(rotation) => Self::Free(rotation.conjugate()),
        };
        inverse.apply(vector)
    }

    /// After a turn about the direction of `turn`, in the world's axes, by its length in radians.
    #[inline]
    pub fn turned(self, turn: DVec3) -> Self {
        match self {
            _ if turn == DVec3::ZERO => self,
            Self::Level { heading, .. } => Self::level(heading + turn.z),
            Self::Free(rotation) => {
                let Turn { axis, angle } = Turn::of(turn);
                let half = angle::unit(angle / 2.0);
                Self::Free((DQuat::from_vec4((axis * half.y).extend(half.x)) * rotation).normalize())
            }
        }
    }

    /// After the least turn that puts its nose along `direction`, which adds no roll.
    pub fn facing(self, direction: DVec3) -> Self {
        match self {
            Self::Level { .. } => Self::level(angle::of(direction.truncate())),
            Self::Free(_) => self.turned(Turn::between(self.nose(), direction, self.top()).vector()),
        }
    }

    /// The least turn that makes it `other`, as [`turned`](Self::turned) takes it.
    pub fn turn_to(&self, other: &Self) -> DVec3 {
        let (Self::Free(from), Self::Free(to)) = (self, other) else {
            return DVec3::Z * angle::wrap(other.heading() - self.heading());
        };
        let change = *to * from.conjugate();
        let Turn { axis, angle: sine } = Turn::of(change.xyz() * change.w.signum());
        axis * (2.0 * libm::atan2(sine, change.w.abs()))
    }
}
