//! What the exact tests of two pieces take and return.

use glam::DVec3;

/// A gap below this share of a pair's extent may be rounding, so it counts as touching. It decides only
/// whether pieces meet: times are solved without it.
pub(super) const SLOP: f64 = 128.0 * f64::EPSILON;

/// Motion within this many radians of a surface slides along it.
pub(super) const SLIDING: f64 = 1e-9;

/// The first piece's motion past the second, in units that make both it and their extent about 1.
#[derive(Clone, Copy)]
pub(super) struct Approach {
    pub velocity: DVec3,
    pub horizon: f64,
    pub slop: f64,
}

/// A contact in an [`Approach`]'s units, with the second piece at rest.
pub(super) struct Touch {
    pub time: f64,
    pub point: DVec3,
    /// Of length 1, from the first piece toward the second.
    pub normal: DVec3,
    pub at_start: bool,
}

/// The earliest of several features' contacts.
#[derive(Default)]
pub(super) struct First(Option<Touch>);

impl First {
    #[inline]
    pub fn would_take(&self, time: f64) -> bool {
        self.0.as_ref().is_none_or(|first| time < first.time)
    }

    /// `toward` is along the normal, and of any length.
    #[inline]
    pub fn offer(&mut self, time: f64, point: DVec3, toward: DVec3) {
        if self.would_take(time) {
            self.0 = Some(Touch { time, point, normal: toward, at_start: false });
        }
    }

    #[inline]
    pub fn touch(self) -> Option<Touch> {
        self.0.map(|touch| Touch { normal: touch.normal.normalize_or(DVec3::X), ..touch })
    }
}

/// The distance to divide by the closing rate, for a gap along an axis of this length. Rounding is a large share
/// of a tiny gap, so that is shortened a little, and the contact is reported early rather than late.
#[inline]
pub(super) fn to_close(gap: f64, length: f64) -> f64 {
    if gap < 3e-10 * length { gap - SLOP / 8.0 * length } else { gap }
}
