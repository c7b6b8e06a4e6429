//! The points of the Bézier path: an anchor, and then two controls and an anchor for each curve.

use glam::DVec3;

use super::target::{CURVE, bezier};
use crate::Result;
use crate::scene::params::{Settings, vector_value};
use crate::scene::scale::{power_below, round_to, tidy};
use crate::wire::List;

/// That is 667 anchors, and as many points as a drawn path may have.
const MOST_POINTS: usize = 2000;

/// None unless that path is in use.
pub fn points(settings: &Settings) -> Result<Vec<DVec3>> {
    if bezier(settings) { settings.read::<List<DVec3, MOST_POINTS>>(&CURVE) } else { Ok(Vec::new()) }
}

fn store(points: &[DVec3], settings: &mut Settings) {
    settings.set_data(&CURVE, points.iter().copied().map(vector_value).collect::<Vec<_>>());
}

pub fn point_name(index: usize) -> String {
    format!("{} {}", if index.is_multiple_of(3) { "Anchor" } else { "Control" }, index + 1)
}

/// An anchor takes its controls with it.
pub fn move_point(index: usize, to: DVec3, settings: &mut Settings) {
    let mut points = points(settings).unwrap_or_default();
    let Some(shift) = points.get(index).map(|from| to - *from) else { return };
    for (other, point) in points.iter_mut().enumerate() {
        if other == index {
            *point = to;
        } else if index.is_multiple_of(3) && other.abs_diff(index) == 1 {
            *point = (*point + shift).map(|axis| tidy(axis, 12));
        }
    }
    store(&points, settings);
}

/// Goes straight on from the last anchor, for half as far as the last curve spans.
pub fn add_anchor(settings: &mut Settings) {
    let mut points = points(settings).unwrap_or_default();
    let [.., start, _, control, end] = points[..] else { return };
    let reach = 0.5 * start.distance(end).max(control.distance(end));
    let onward = (end - control).normalize_or((end - start).normalize_or(DVec3::X)) * reach;
    let rounded = |point: DVec3| point.map(|axis| round_to(axis, power_below(reach / 100.0)));
    points.extend([1.0, 2.0, 3.0].map(|thirds| rounded(end + onward * (thirds / 3.0))));
    store(&points, settings);
}

/// The first curve stays.
pub fn remove_anchor(settings: &mut Settings) {
    if let [kept @ .., _, _, _] = &points(settings).unwrap_or_default()[..]
        && kept.len() > 1
    {
        store(kept, settings);
    }
}
