//! Holding a number to a range.

pub(crate) trait Limit {
    /// Like `clamp`, which can panic, and whose message adds float formatting to the wasm. NaN gives `low`.
    fn limit(self, low: Self, high: Self) -> Self;
}

impl Limit for f64 {
    #[inline]
    fn limit(self, low: f64, high: f64) -> f64 {
        lesser(greater(self, low), high)
    }
}

/// The minimum in one instruction, unlike `f64::min`. It gives `b` if `a` is NaN, as from 0 · ∞.
#[inline]
pub(crate) fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// The maximum, in the manner of [`lesser`].
#[inline]
pub(crate) fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}
