//! Ranges of numbers, and arithmetic on them.
//!
//! IEEE rounding is monotonic, so an operation on the ends bounds the rounded result of the same
//! operation on any numbers between them. Exact ends therefore stay exact: `4 − t·t` over `[0, 2]`
//! does not dip below 0. [`Interval::widened`] adds room for the rounding itself.

use std::ops::{Add, Div, Mul, Neg, Sub};

use super::{greater, lesser};

/// Every number from `lo` to `hi`. An end may be infinite, and is never NaN.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Interval {
    pub lo: f64,
    pub hi: f64,
}

impl Interval {
    pub(crate) const ENTIRE: Self = Self { lo: f64::NEG_INFINITY, hi: f64::INFINITY };
    pub(crate) const ZERO: Self = Self { lo: 0.0, hi: 0.0 };

    /// An end that is NaN, as from ∞ − ∞, becomes unbounded.
    #[inline]
    pub(crate) fn new(lo: f64, hi: f64) -> Self {
        Self { lo: greater(lo, f64::NEG_INFINITY), hi: lesser(hi, f64::INFINITY) }
    }

    #[inline]
    pub(crate) fn point(x: f64) -> Self {
        Self::new(x, x)
    }

    /// From the lesser of two numbers to the greater.
    #[inline]
    pub(crate) fn between(a: f64, b: f64) -> Self {
        if a <= b { Self { lo: a, hi: b } } else { Self::new(b, a) }
    }

    /// The largest |x|.
    #[inline]
    pub(crate) fn magnitude(self) -> f64 {
        greater(self.lo.abs(), self.hi.abs())
    }

    #[inline]
    pub(crate) fn is_bounded(self) -> bool {
        self.magnitude() < f64::INFINITY
    }

    #[inline]
    pub(crate) fn contains(self, x: f64) -> bool {
        self.lo <= x && x <= self.hi
    }

    /// The smallest interval that holds both.
    #[inline]
    pub(crate) fn hull(self, other: Self) -> Self {
        Self { lo: lesser(self.lo, other.lo), hi: greater(self.hi, other.hi) }
    }

    /// The range of `x.clamp(lo, hi)`.
    #[inline]
    pub(crate) fn clamped(self, lo: f64, hi: f64) -> Self {
        Self { lo: lesser(greater(self.lo, lo), hi), hi: lesser(greater(self.hi, lo), hi) }
    }

    /// Each end moved outward by a few units in the last place. Zeros and signs are kept.
    #[inline]
    pub(crate) fn widened(self) -> Self {
        const GROW: f64 = 1.0 + 2.0 * f64::EPSILON;
        const SHRINK: f64 = 1.0 - 2.0 * f64::EPSILON;
        Self { lo: lesser(self.lo * GROW, self.lo * SHRINK), hi: greater(self.hi * GROW, self.hi * SHRINK) }
    }

    #[inline]
    pub(crate) fn abs(self) -> Self {
        Self { lo: greater(greater(self.lo, -self.hi), 0.0), hi: self.magnitude() }
    }

    /// Tighter than `self * self`, which lets the two factors differ.
    #[inline]
    pub(crate) fn square(self) -> Self {
        let Self { lo, hi } = self.abs();
        Self { lo: lo * lo, hi: hi * hi }
    }
}

/// A product in which 0·∞ = 0: an infinite end stands for numbers that are large but finite.
#[inline]
fn times(a: f64, b: f64) -> f64 {
    let product = a * b;
    if product.is_nan() { 0.0 } else { product }
}

impl Neg for Interval {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self { lo: -self.hi, hi: -self.lo }
    }
}

impl Add for Interval {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.lo + other.lo, self.hi + other.hi)
    }
}

impl Sub for Interval {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.lo - other.hi, self.hi - other.lo)
    }
}

impl Mul<f64> for Interval {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        let (a, b) = (times(self.lo, factor), times(self.hi, factor));
        Self { lo: lesser(a, b), hi: greater(a, b) }
    }
}

impl Mul for Interval {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        (self * other.lo).hull(self * other.hi)
    }
}

impl Div for Interval {
    type Output = Self;

    /// The quotients by every divisor other than 0.
    fn div(self, divisor: Self) -> Self {
        if self == Self::ZERO {
            return self;
        }
        if divisor.lo < 0.0 && divisor.hi > 0.0 {
            return Self::ENTIRE;
        }
        let top = if divisor.lo < 0.0 { -self } else { self };
        let (near, far) = (divisor.abs().lo.abs(), divisor.magnitude());
        let end = |x: f64, outward: bool| if x == 0.0 { 0.0 } else { x / if outward { near } else { far } };
        Self::new(end(top.lo, top.lo < 0.0), end(top.hi, top.hi > 0.0))
    }
}

#[cfg(test)]
mod tests {
    use super::Interval;

    #[test]
    fn arithmetic_holds_every_result_and_no_nan() {
        let ends = [f64::NEG_INFINITY, -1e300, -3.0, -0.1, -0.0, 0.0, 1e-300, 0.7, 2.0, 1e300, f64::INFINITY];
        let spans: Vec<_> = ends.iter().flat_map(|&a| ends.map(|b| Interval::between(a, b))).collect();
        let inside = |span: Interval| ends.into_iter().filter(move |&x| span.contains(x));
        for (&a, &b) in spans.iter().flat_map(|a| spans.iter().map(move |b| (a, b))) {
            for (x, y) in inside(a).flat_map(|x| inside(b).map(move |y| (x, y))) {
                let quotient = if y == 0.0 { f64::NAN } else { x / y };
                let pairs =
                    [(a + b, x + y), (a - b, x - y), (a * b, x * y), (a / b, quotient), (a.square(), x * x)];
                for (range, result) in pairs {
                    assert!(range.lo <= range.hi, "{a:?} {b:?}");
                    assert!(result.is_nan() || range.contains(result), "{a:?} {b:?} {x} {y}");
                }
            }
        }
    }

    #[test]
    fn zeros_stay_exact() {
        assert_eq!(Interval::ZERO * Interval::ENTIRE, Interval::ZERO);
        assert_eq!(Interval::new(-1.0, 2.0).square().widened().lo, 0.0);
        assert_eq!(Interval::point(1.0) / Interval::new(0.0, 2.0), Interval::new(0.5, f64::INFINITY));
    }
}
