//! The public vector, which ties no user to one version of a maths crate.

use glam::DVec3;

/// A point or a direction. In the plane, `z` is 0.
///
/// It converts from and to arrays of two or three `f64` or `f32`, so any maths crate's vectors
/// pass through `to_array()` and `from_array()`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vector {
    /// The first coordinate.
    pub x: f64,
    /// The second coordinate, up or down as the game likes.
    pub y: f64,
    /// The third coordinate.
    pub z: f64,
}

impl Vector {
    /// The origin.
    pub const ZERO: Self = Self::new(0.0, 0.0, 0.0);

    /// A vector from its coordinates.
    pub const fn new(x: f64, y: f64, z: f64) -> Self {
        Self { x, y, z }
    }

    // Not `From`, which would make our glam version public.
    pub(crate) fn of(v: DVec3) -> Self {
        Self::new(v.x, v.y, v.z)
    }

    pub(crate) fn planar(v: glam::DVec2) -> Self {
        Self::new(v.x, v.y, 0.0)
    }

    pub(crate) fn xy(self) -> glam::DVec2 {
        glam::DVec2::new(self.x, self.y)
    }

    pub(crate) fn xyz(self) -> DVec3 {
        DVec3::new(self.x, self.y, self.z)
    }
}

macro_rules! array_conversions {
    ($float:ty) => {
        impl From<[$float; 2]> for Vector {
            fn from([x, y]: [$float; 2]) -> Self {
                Self::new(x.into(), y.into(), 0.0)
            }
        }

        impl From<[$float; 3]> for Vector {
            fn from([x, y, z]: [$float; 3]) -> Self {
                Self::new(x.into(), y.into(), z.into())
            }
        }

        impl From<Vector> for [$float; 2] {
            fn from(v: Vector) -> Self {
                [v.x as $float, v.y as $float]
            }
        }

        impl From<Vector> for [$float; 3] {
            fn from(v: Vector) -> Self {
                [v.x as $float, v.y as $float, v.z as $float]
            }
        }
    };
}

array_conversions!(f64);
array_conversions!(f32);
