//! The ranges of elementary functions over an interval.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use super::operation::{is_whole, power};
use crate::math::interval::Interval;

/// Makes room for `libm`'s error, which is below one unit in the last place but not monotonic.
/// Whole ends such as e⁰ and cos 0 are kept, so that `sqrt(exp(t) − 1)` stays defined at 0.
pub(super) fn loosened(range: Interval) -> Interval {
    let wide = range.widened();
    let pick = |end: f64, moved| if f64::from(end as i32) == end { end } else { moved };
    Interval { lo: pick(range.lo, wide.lo), hi: pick(range.hi, wide.hi) }
}

/// The range of a `libm` function that only rises or only falls over `x`.
pub(super) fn monotonic(function: fn(f64) -> f64, x: Interval) -> Interval {
    loosened(Interval::between(function(x.lo), function(x.hi)))
}

/// Over the part of `x` that is not negative.
pub(super) fn sqrt(x: Interval) -> Interval {
    let x = x.clamped(0.0, f64::INFINITY);
    Interval::new(x.lo.sqrt(), x.hi.sqrt())
}

pub(super) fn sin_cos(x: Interval) -> (Interval, Interval) {
    const FULL: Interval = Interval { lo: -1.0, hi: 1.0 };
    const MARGIN: f64 = 1e-9;
    let width = x.hi - x.lo;
    if width.is_nan() || width > TAU - MARGIN {
        return (FULL, FULL);
    }
    // Turning points are π apart, so the slopes at the ends tell which lie between, at any size of x.
    let wave = |start: f64, end: f64, rises_at_start: bool, rises_at_end: bool| {
        let ends = loosened(Interval::between(start, end)).clamped(-1.0, 1.0);
        match (rises_at_start, rises_at_end) {
            (true, false) => Interval { hi: 1.0, ..ends },
            (false, true) => Interval { lo: -1.0, ..ends },
            _ if width > PI - MARGIN => FULL,
            _ => ends,
        }
    };
    let ((sin_lo, cos_lo), (sin_hi, cos_hi)) = (libm::sincos(x.lo), libm::sincos(x.hi));
    (wave(sin_lo, sin_hi, cos_lo > 0.0, cos_hi > 0.0), wave(cos_lo, cos_hi, sin_lo < 0.0, sin_hi < 0.0))
}

/// `x` to a fixed power. `x` must not be negative unless the exponent is whole.
pub(super) fn fixed_power(x: Interval, exponent: f64) -> Interval {
    let odd = is_whole(exponent) && !is_whole(exponent / 2.0);
    let x = if odd { x } else { x.abs() };
    if exponent < 0.0 && x.lo < 0.0 && x.hi > 0.0 {
        return Interval::ENTIRE;
    }
    // A zero at an end takes the sign of the side it is reached from.
    let (lo, hi) = (x.lo + 0.0, if x.hi == 0.0 && x.lo < 0.0 { -0.0 } else { x.hi + 0.0 });
    loosened(Interval::between(power(lo, exponent), power(hi, exponent)))
}

/// `base`, which must not be negative, to any power. It is monotonic in each, so the corners bound it.
pub(super) fn any_power(base: Interval, exponent: Interval) -> Interval {
    let along = |x: f64| Interval::between(power(x.abs(), exponent.lo), power(x.abs(), exponent.hi));
    loosened(if base.lo == base.hi { along(base.lo) } else { along(base.lo).hull(along(base.hi)) })
}

/// The angles of a box of points, and whether they vary continuously over it.
pub(super) fn angle(y: Interval, x: Interval) -> (Interval, bool) {
    let crosses_cut = x.lo < 0.0 && y.lo < 0.0 && y.hi >= 0.0;
    if crosses_cut {
        return (Interval::new(-PI, PI), false);
    }
    let along = |x: f64| Interval::between(libm::atan2(y.lo + 0.0, x), libm::atan2(y.hi + 0.0, x));
    let corners = along(x.lo + 0.0).hull(along(x.hi + 0.0));
    let limit = if x.lo >= 0.0 { FRAC_PI_2 } else { PI };
    let at_origin = x.contains(0.0) && y.contains(0.0);
    let range = if at_origin { corners.hull(Interval::ZERO) } else { corners };
    (loosened(range).clamped(-limit, limit), !at_origin)
}
