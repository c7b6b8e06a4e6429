//! Two vectors at once. `inline(always)` keeps the lanes in registers in a build for size.

use super::lanes::Lanes;
use crate::Vector;

/// With `D` = 2 nothing reads `z`, so its arithmetic is compiled away.
#[derive(Clone, Copy)]
pub(super) struct Vectors<const D: usize> {
    x: Lanes,
    y: Lanes,
    z: Lanes,
}

impl<const D: usize> Vectors<D> {
    #[inline(always)]
    pub fn both(vector: Vector) -> Self {
        Self { x: Lanes::both(vector.x), y: Lanes::both(vector.y), z: Lanes::both(vector.z) }
    }

    #[inline(always)]
    pub fn load<T: Copy + Into<f64>>([first, second]: &[[T; D]; 2]) -> Self {
        let axis = |axis: usize| Lanes::new(first[axis].into(), second[axis].into());
        Self { x: axis(0), y: axis(1), z: axis(D - 1) }
    }

    #[inline(always)]
    pub fn to_arrays(self) -> [[f64; D]; 2] {
        let (mut first, mut second) = ([0.0; D], [0.0; D]);
        [first[0], second[0]] = self.x.to_array();
        [first[1], second[1]] = self.y.to_array();
        if D == 3 {
            [first[D - 1], second[D - 1]] = self.z.to_array();
        }
        [first, second]
    }

    #[inline(always)]
    pub fn minus(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y, z: self.z - other.z }
    }

    #[inline(always)]
    pub fn times(self, factor: Lanes) -> Self {
        Self { x: self.x * factor, y: self.y * factor, z: self.z * factor }
    }

    #[inline(always)]
    pub fn moved(self, velocity: Self, time: Lanes) -> Self {
        let Self { x, y, z } = velocity.times(time);
        Self { x: self.x + x, y: self.y + y, z: self.z + z }
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> Lanes {
        let flat = self.x * other.x + self.y * other.y;
        if D == 3 { flat + self.z * other.z } else { flat }
    }

    #[inline(always)]
    pub fn cross_squared(self, other: Self) -> Lanes {
        let x = self.y * other.z - self.z * other.y;
        let y = self.z * other.x - self.x * other.z;
        let z = self.x * other.y - self.y * other.x;
        if D == 3 { x * x + y * y + z * z } else { z * z }
    }
}
