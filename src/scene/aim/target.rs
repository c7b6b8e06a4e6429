//! The target's path: built from the settings, dragged by its handles, and sampled for drawing.

use glam::DVec2;

use super::TARGET;
use crate::data::{Reader, Value};
use crate::math::angle;
use crate::scene::model::Handle;
use crate::scene::params::{Settings, point_value};
use crate::{Path, Result, Vector, Waypoints};

const PARAMETERS: [&str; 3] = ["a", "b", "c"];
const MOST_POINTS: usize = 2000;
/// How far apart the points kept from a sketch are.
const SKETCH_SPACING: f64 = 14.0;
const SAMPLES: u32 = 720;

fn formula(settings: &Settings, without: &str) -> Result<Path> {
    let names = PARAMETERS.into_iter().filter(|name| *name != without);
    let params: Vec<_> = names.map(|name| (name, settings.number(name))).collect();
    Path::formula(settings.text("x"), settings.text("y"), &params)
}

/// Whether the formulas cannot do without this parameter, so that it deserves a slider.
pub(super) fn uses_parameter(settings: &Settings, name: &str) -> bool {
    settings.is("path", "formula") && formula(settings, name).is_err()
}

pub(super) fn path(settings: &Settings) -> Result<Path> {
    let point = |name| Vector::planar(settings.point(name));
    match settings.text("path") {
        "straight" => Path::linear(point("position"), point("velocity")),
        "circle" => Path::circle(
            point("center"),
            settings.number("radius"),
            settings.number("angularSpeed"),
            settings.number("phase").to_radians(),
        ),
        "drawn" => {
            let points = read_points(settings.value("points")).map_err(|error| error.within("points"))?;
            let waypoints = Waypoints::at_speed(points, settings.number("targetSpeed"));
            Path::waypoints(waypoints.smooth(settings.flag("smooth")).looped(settings.flag("loop")))
        }
        _ => formula(settings, ""),
    }
}

fn read_points(points: &Value) -> Result<Vec<Vector>> {
    Reader::new(points)
        .items(MOST_POINTS)?
        .iter()
        .map(|point| Ok(Vector::planar(point.vector()?.xy())))
        .collect()
}

pub(super) fn handles(settings: &Settings) -> Vec<Handle> {
    let (position, center) = (settings.point("position"), settings.point("center"));
    let rim = center + settings.number("radius") * angle::unit(settings.number("phase").to_radians());
    match settings.text("path") {
        "straight" => vec![
            Handle::knob("position", "Target’s start", position, TARGET),
            Handle::knob("velocity", "Target’s velocity", position + settings.point("velocity"), TARGET),
        ],
        "circle" => vec![
            Handle::knob("center", "Circle’s centre", center, TARGET),
            Handle::knob("radius", "Target’s start", rim, TARGET),
        ],
        _ => Vec::new(),
    }
}

pub(super) fn drag(handle: &str, to: DVec2, settings: &mut Settings) {
    match handle {
        "velocity" => settings.set(handle, point_value(to - settings.point("position"))),
        "radius" => {
            let spoke = to - settings.point("center");
            settings.set("radius", spoke.length());
            settings.set("phase", angle::of(spoke).to_degrees());
        }
        _ => settings.set(handle, point_value(to)),
    }
}

/// Makes a sketch the path, thinned so that a shaky hand gives a smooth curve.
pub(super) fn sketch(stroke: &[DVec2], settings: &mut Settings) {
    let mut kept: Vec<DVec2> = Vec::new();
    for &point in stroke {
        if kept.last().is_none_or(|last| last.distance(point) >= SKETCH_SPACING) {
            kept.push(point.round());
        }
    }
    if kept.len() > 1 {
        settings.set("points", kept.into_iter().map(point_value).collect::<Vec<_>>());
    }
}

/// Where the target is. NaN, which is never drawn, where the path is undefined.
pub(super) fn position(path: &Path, time: f64) -> DVec2 {
    path.at(time).map_or(DVec2::NAN, Vector::xy)
}

/// Times and points along a curve, at even steps and at `marks`, with a NaN point at each jump.
pub(super) fn sample(curve: &dyn Fn(f64) -> DVec2, [from, to]: [f64; 2], marks: &[f64]) -> Vec<(f64, DVec2)> {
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
        if length > 3.0 * last_length + 1.0 && jumps(curve, pair[0], pair[1]) {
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
