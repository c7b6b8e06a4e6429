//! Two numbers at once, in wasm SIMD. `lanes.rs` is the same for other targets, bit for bit.

use std::arch::wasm32::*;
use std::ops::{Add, BitAnd, BitOr, Div, Mul, Sub};

#[derive(Clone, Copy)]
pub(super) struct Lanes(v128);

#[derive(Clone, Copy)]
pub(super) struct Mask(v128);

impl Lanes {
    #[inline(always)]
    pub fn new(first: f64, second: f64) -> Self {
        Self(f64x2(first, second))
    }

    #[inline(always)]
    pub fn both(number: f64) -> Self {
        Self(f64x2_splat(number))
    }

    #[inline(always)]
    pub fn to_array(self) -> [f64; 2] {
        [f64x2_extract_lane::<0>(self.0), f64x2_extract_lane::<1>(self.0)]
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        Self(f64x2_abs(self.0))
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        Self(f64x2_sqrt(self.0))
    }

    #[inline(always)]
    pub fn below(self, other: Self) -> Mask {
        Mask(f64x2_lt(self.0, other.0))
    }
}

impl Mask {
    #[inline(always)]
    pub fn all(self) -> bool {
        i64x2_bitmask(self.0) == 0b11
    }

    #[inline(always)]
    pub fn to_array(self) -> [bool; 2] {
        let bits = i64x2_bitmask(self.0);
        [bits & 1 != 0, bits & 2 != 0]
    }

    #[inline(always)]
    pub fn select(self, yes: Lanes, no: Lanes) -> Lanes {
        Lanes(v128_bitselect(yes.0, no.0, self.0))
    }
}

macro_rules! operator {
    ($type:ty, $trait:ident, $method:ident, $instruction:ident) => {
        impl $trait for $type {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self($instruction(self.0, other.0))
            }
        }
    };
}

operator!(Lanes, Add, add, f64x2_add);
operator!(Lanes, Sub, sub, f64x2_sub);
operator!(Lanes, Mul, mul, f64x2_mul);
operator!(Lanes, Div, div, f64x2_div);
operator!(Mask, BitAnd, bitand, v128_and);
operator!(Mask, BitOr, bitor, v128_or);
