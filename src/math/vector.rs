//! The public vector, which ties no user to one version of a maths crate.

use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use glam::DVec3;

/// A point or a direction. In the plane, `z` is 0.
///
/// It converts from and to arrays of two or three `f64` or `f32`, so any maths crate's vectors
/// pass through `to_array()` and `from_array()`. Its arithmetic gives the same bits on every platform.
///
/// ```
/// use leadshot::Vector;
///
/// let velocity = Vector::from([3.0, 4.0]);
/// let position = Vector::new(1.0, 0.0, 0.0) + velocity * 2.0;
/// assert_eq!((<[f32; 2]>::from(position), velocity.length()), ([7.0, 8.0], 5.0));
/// ```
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

    /// The dot product.
    #[inline]
    #[must_use]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    /// The right-handed cross product. For two vectors in the plane, only its `z` is not 0.
    #[inline]
    #[must_use]
    pub fn cross(self, other: Self) -> Self {
        Self::of(self.xyz().cross(other.xyz()))
    }

    /// The Euclidean length.
    #[inline]
    #[must_use]
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// How far apart two points are.
    #[inline]
    #[must_use]
    pub fn distance(self, other: Self) -> f64 {
        (self - other).length()
    }

    /// The same direction at length 1, or [`ZERO`](Self::ZERO) if it is zero or not finite.
    #[inline]
    #[must_use]
    pub fn normalize(self) -> Self {
        // Scaling first keeps the squares of a tiny or a huge vector in range.
        let scaled = self / self.xyz().abs().max_element();
        if scaled.xyz().is_finite() { scaled / scaled.length() } else { Self::ZERO }
    }

    /// Linear interpolation: exactly `self` at 0 and `other` at 1. `share` is not clamped.
    #[inline]
    #[must_use]
    pub fn lerp(self, other: Self, share: f64) -> Self {
        self * (1.0 - share) + other * share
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

macro_rules! operator {
    ($trait:ident::$method:ident, $assign:ident::$assign_method:ident, $other:ty, $to_glam:expr) => {
        impl $trait<$other> for Vector {
            type Output = Self;

            #[inline]
            fn $method(self, other: $other) -> Self {
                Self::of(self.xyz().$method($to_glam(other)))
            }
        }

        impl $assign<$other> for Vector {
            #[inline]
            fn $assign_method(&mut self, other: $other) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(Add::add, AddAssign::add_assign, Vector, Vector::xyz);
operator!(Sub::sub, SubAssign::sub_assign, Vector, Vector::xyz);
operator!(Mul::mul, MulAssign::mul_assign, f64, DVec3::splat);
operator!(Div::div, DivAssign::div_assign, f64, DVec3::splat);

impl Mul<Vector> for f64 {
    type Output = Vector;

    #[inline]
    fn mul(self, vector: Vector) -> Vector {
        vector * self
    }
}

impl Neg for Vector {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y, -self.z)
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
