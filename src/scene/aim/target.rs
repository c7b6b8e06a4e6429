//! The target's path, built from the settings and sampled for drawing, and the handles of both sides.

use glam::{DVec2, DVec3};

use super::TARGET;
use crate::data::{Reader, Value};
use crate::math::angle;
use crate::scene::draw::{Ink, Orbit, glyphs};
use crate::scene::model::Handle;
use crate::scene::params::{Settings, point_value, spatial_point_value};
use crate::{Path, Result, Vector, Waypoints};

pub(super) const PARAMETERS: [&str; 3] = ["a", "b", "c"];
const MOST_POINTS: usize = 2000;
/// How far apart the points kept from a sketch are.
const SKETCH_SPACING: f64 = 14.0;
const SAMPLES: u32 = 720;

fn formula(settings: &Settings, without: &str) -> Result<Path> {
    let names = PARAMETERS.into_iter().filter(|name| *name != without);
    let params: Vec<_> = names.map(|name| (name, settings.number(name))).collect();
    let (x, y) = (settings.text("x"), settings.text("y"));
    if settings.flag("space") {
        Path::formula_3d(x, y, settings.text("z"), &params)
    } else {
        Path::formula(x, y, &params)
    }
}

/// Whether the formulas cannot do without this parameter, so that it deserves a slider.
pub(super) fn uses_parameter(settings: &Settings, name: &str) -> bool {
    settings.is("path", "formula") && formula(settings, name).is_err()
}

pub(super) fn path(settings: &Settings) -> Result<Path> {
    let point = |name| Vector::of(Orbit::of(settings).admit(settings.spatial_point(name)));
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

/// How far from the turret the handle of its facing is.
const FACING_REACH: f64 = 70.0;

/// Each handle's id, label and place in space. The shooter's come first.
fn grips(settings: &Settings) -> Vec<(&'static str, &'static str, DVec3)> {
    let point = |name| Orbit::of(settings).admit(settings.spatial_point(name));
    let tip = |name| glyphs::arrow_tip(point(name).truncate()).extend(point(name).z);
    let spoke = |name, length: f64| (angle::unit(settings.number(name).to_radians()) * length).extend(0.0);
    let mut grips = vec![("shooter", "Turret", point("shooter"))];
    if settings.flag("moving") {
        grips.push(("shooterVelocity", "Turret’s velocity", point("shooter") + tip("shooterVelocity")));
    }
    if settings.number("turnRate") > 0.0 {
        grips.push(("facing", "Turret’s facing", point("shooter") + spoke("facing", FACING_REACH)));
    }
    match settings.text("path") {
        "straight" => grips.extend([
            ("position", "Target’s start", point("position")),
            ("velocity", "Target’s velocity", point("position") + tip("velocity")),
        ]),
        "circle" => grips.extend([
            ("center", "Circle’s centre", point("center")),
            ("radius", "Target’s start", point("center") + spoke("phase", settings.number("radius"))),
        ]),
        _ => {}
    }
    grips
}

pub(super) fn handles(settings: &Settings) -> Vec<Handle> {
    let handle = |(id, label, at): (&str, &str, DVec3)| match (id, Orbit::of(settings).flat(at)) {
        ("shooter", at) => Handle::body(id, label, at, Ink::Text),
        ("shooterVelocity" | "facing", at) => Handle::knob(id, label, at, Ink::Text),
        (_, at) => Handle::knob(id, label, at, TARGET),
    };
    grips(settings).into_iter().map(handle).collect()
}

pub(super) fn drag(handle: &str, to: DVec2, settings: &mut Settings) {
    let Some((_, _, from)) = grips(settings).into_iter().find(|grip| grip.0 == handle) else { return };
    let orbit = Orbit::of(settings);
    let anchor = match handle {
        "shooterVelocity" | "facing" => settings.spatial_point("shooter"),
        "velocity" => settings.spatial_point("position"),
        "radius" => settings.spatial_point("center"),
        _ => DVec3::ZERO,
    };
    let to = orbit.dragged(from, to) - orbit.admit(anchor);
    match handle {
        "facing" => settings.set(handle, angle::of(to.truncate()).to_degrees()),
        "radius" => {
            settings.set("radius", to.truncate().length());
            settings.set("phase", angle::of(to.truncate()).to_degrees());
        }
        _ => settings.set(handle, spatial_point_value(to)),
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
pub(super) fn position(path: &Path, time: f64) -> DVec3 {
    path.at(time).map_or(DVec3::NAN, Vector::xyz)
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
