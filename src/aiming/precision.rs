//! How much of a gap may be rounding. Every solver uses these, so that they agree on what a hit is.

use super::query::DEFAULT_TOLERANCE;
use super::{Aim, Query};

/// The most that rounding can leave of a true hit, as a share of its coordinates. It allows for `f32` callbacks,
/// and for a path whose slope is infinite at the hit.
const WIDEST_ROUNDING: f64 = 1e-4;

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

/// A search may bracket a zero that no time in floating point comes near. That is no hit.
#[inline]
pub(super) fn agree(query: &Query, answer: Aim) -> Aim {
    if !answer.hit || answer.miss_distance <= query.tolerance {
        return answer;
    }
    let size = (answer.point.xyz().abs() + query.shooter.position.xyz().abs()).element_sum();
    let hit = answer.miss_distance <= query.tolerance + WIDEST_ROUNDING * size;
    Aim { hit, proven: answer.proven && hit, ..answer }
}
