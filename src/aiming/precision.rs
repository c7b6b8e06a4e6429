//! How much of a gap may be rounding. Every solver uses these, so that they agree on what a hit is.

use super::query::DEFAULT_TOLERANCE;

/// How far rounding can move a gap that was computed from lengths that sum to `scale`.
#[inline]
pub(super) fn rounding(scale: f64) -> f64 {
    2.0 * f64::EPSILON * scale
}

/// Zeros are one contact unless the gap opens wider than this between them. A wide tolerance only
/// admits more hits, so it does not merge them.
#[inline]
pub(super) fn contact_width(tolerance: f64, rounding: f64) -> f64 {
    tolerance.min(DEFAULT_TOLERANCE) + 256.0 * rounding
}
