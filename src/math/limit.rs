//! Holding a number to a range.

pub(crate) trait Limit {
    /// Like `clamp`, which can panic, and whose message adds float formatting to the wasm. NaN gives `low`.
    fn limit(self, low: Self, high: Self) -> Self;
}

impl Limit for f64 {
    #[inline]
    fn limit(self, low: f64, high: f64) -> f64 {
        self.max(low).min(high)
    }
}
