//! Two numbers at once, for the compiler to vectorise. `simd.rs` is the same in wasm SIMD.

use std::ops::{Add, BitAnd, BitOr, Div, Mul, Sub};

#[derive(Clone, Copy)]
pub(super) struct Lanes([f64; 2]);

#[derive(Clone, Copy)]
pub(super) struct Mask([bool; 2]);

impl Lanes {
    #[inline(always)]
    pub fn new(first: f64, second: f64) -> Self {
        Self([first, second])
    }

    #[inline(always)]
    pub fn both(number: f64) -> Self {
        Self([number; 2])
    }

    #[inline(always)]
    pub fn to_array(self) -> [f64; 2] {
        self.0
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        Self([self.0[0].abs(), self.0[1].abs()])
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        Self([self.0[0].sqrt(), self.0[1].sqrt()])
    }

    #[inline(always)]
    pub fn below(self, other: Self) -> Mask {
        Mask([self.0[0] < other.0[0], self.0[1] < other.0[1]])
    }
}

impl Mask {
    #[inline(always)]
    pub fn all(self) -> bool {
        self.0[0] & self.0[1]
    }

    #[inline(always)]
    pub fn to_array(self) -> [bool; 2] {
        self.0
    }

    #[inline(always)]
    pub fn select(self, yes: Lanes, no: Lanes) -> Lanes {
        Lanes([if self.0[0] { yes.0[0] } else { no.0[0] }, if self.0[1] { yes.0[1] } else { no.0[1] }])
    }
}

macro_rules! operator {
    ($type:ty, $trait:ident, $method:ident) => {
        impl $trait for $type {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self([self.0[0].$method(other.0[0]), self.0[1].$method(other.0[1])])
            }
        }
    };
}

operator!(Lanes, Add, add);
operator!(Lanes, Sub, sub);
operator!(Lanes, Mul, mul);
operator!(Lanes, Div, div);
operator!(Mask, BitAnd, bitand);
operator!(Mask, BitOr, bitor);
