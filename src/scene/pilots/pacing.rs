//! How a world keeps up with the timeline.

use crate::math::TICKS_A_SECOND;
use crate::scene::model::Timeline;

/// In beats: how long a layout for playing in runs, and each page of its plots.
const OPEN_ENDED: f64 = 600.0;
const PAGE: f64 = 30.0;
/// A seek that needs more ship-ticks than the first does only the second, so that the page never freezes.
const WORK_AT_ONCE: u64 = 40_000;
const WORK_A_FRAME: u64 = 3_000;

pub(super) fn tick_at(time: f64) -> u64 {
    (time * TICKS_A_SECOND + 1e-6) as u64
}

/// The tick to stop at in this frame, on the way from `now` to `goal` with so many ships.
pub(super) fn slice_end(now: u64, goal: u64, ships: u64) -> u64 {
    if (goal - now) * ships > WORK_AT_ONCE { now + WORK_A_FRAME.div_ceil(ships) } else { goal }
}

/// The timeline of a layout for playing in, which grows as its `furthest` time does.
pub(super) fn open_ended(furthest: f64, beat: f64) -> Timeline {
    let (again, page) = (OPEN_ENDED * beat, PAGE * beat);
    Timeline::Loop { again, end: (((furthest / page).floor() + 2.0) * page).min(again) }
}

/// The span that its plots show at a time. A page's last moment is still on it, so that it is not blank.
pub(super) fn page(time: f64, beat: f64) -> [f64; 2] {
    let page = PAGE * beat;
    let first = ((time / page).ceil() - 1.0).max(0.0) * page;
    [first, first + page]
}
