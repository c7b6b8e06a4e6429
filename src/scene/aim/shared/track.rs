//! Paths and curves, sampled for drawing.

use glam::{DVec2, DVec3};

use crate::{Path, Vector};

const SAMPLES: u32 = 720;
/// An imported route may have 2,000 corners.
const ROUTE_SAMPLES: u32 = 2000;

/// Where the target is. NaN, which is never drawn, where the path is undefined.
pub fn position(path: &Path, time: f64) -> DVec3 {
    path.at(time).map_or(DVec3::NAN, Vector::xyz)
}

/// Points all along a route, and none for a path that has no end.
pub fn route(path: &Path) -> Vec<DVec3> {
    let (Some(duration), Ok(start)) = (path.duration(), path.time_at_distance(0.0)) else {
        return Vec::new();
    };
    (0..=ROUTE_SAMPLES)
        .map(|index| position(path, start + duration * f64::from(index) / f64::from(ROUTE_SAMPLES)))
        .collect()
}

/// Times and points along a curve, at even steps and at `marks`, with a NaN point at each jump.
pub fn sample(curve: &dyn Fn(f64) -> DVec2, [from, to]: [f64; 2], marks: &[f64]) -> Vec<(f64, DVec2)> {
    let mut marks = marks.iter().copied().peekable();
    let mut even = Vec::new();
    for time in (0..=SAMPLES).map(|index| from + (to - from) * f64::from(index) / f64::from(SAMPLES)) {
        even.extend(
            std::iter::from_fn(|| marks.next_if(|mark| *mark < time)).map(|mark| (mark, curve(mark))),
        );
        even.push((time, curve(time)));
    }
    let mut samples = vec![even[0]];
    let mut last_length = 0.0;
    for pair in even.windows(2) {
        let length = pair[0].1.distance(pair[1].1);
        if length > 3.0 * last_length && jumps(curve, pair[0], pair[1]) {
            samples.push((pair[0].0, DVec2::NAN));
        } else if length.is_finite() {
            last_length = length;
        }
        samples.push(pair[1]);
    }
    samples
}

/// A jump keeps its length however short the time around it.
fn jumps(curve: &dyn Fn(f64) -> DVec2, mut from: (f64, DVec2), mut to: (f64, DVec2)) -> bool {
    let length = from.1.distance(to.1);
    for _ in 0..16 {
        let time = from.0.midpoint(to.0);
        let middle = (time, curve(time));
        if from.1.distance(middle.1) > to.1.distance(middle.1) { to = middle } else { from = middle }
    }
    from.1.distance(to.1) > 0.3 * length
}
