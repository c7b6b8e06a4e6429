//! A path from its plain spec.

use super::formula::LONGEST_TEXT;
use super::waypoints::MOST_POINTS;
use crate::data::Reader;
use crate::{Error, Path, Result, Vector, Waypoints};

const KINDS: &[&str] = &[
    "linear",
    "circle",
    "formula",
    "waypoints",
    #[cfg(feature = "js")]
    "callback",
];

impl Path {
    /// Reads a spec or an instance of `Path`.
    pub(crate) fn read(spec: &Reader) -> Result<Self> {
        #[cfg(feature = "js")]
        if let Some(path) = spec.instance::<Self>()? {
            return Ok(Self::clone(&path));
        }
        match spec.kind(KINDS)? {
            "linear" => linear(spec),
            "circle" => circle(spec),
            "formula" => formula(spec),
            #[cfg(feature = "js")]
            "callback" => callback(spec),
            _ => waypoints(spec),
        }
    }
}

fn linear(spec: &Reader) -> Result<Path> {
    spec.object(&["kind", "position", "velocity", "acceleration"])?;
    let (position, velocity) = (spec.get("position")?.vector()?, spec.get("velocity")?.vector()?);
    let acceleration = spec.maybe("acceleration", |it| it.vector())?.unwrap_or(Vector::ZERO);
    Path::accelerating(position, velocity, acceleration).map_err(|error| spec.locate(error))
}

fn circle(spec: &Reader) -> Result<Path> {
    spec.object(&["kind", "center", "radius", "angularSpeed", "phase", "axis"])?;
    let (center, radius) = (spec.get("center")?.vector()?, spec.get("radius")?.number()?);
    let angular_speed = spec.get("angularSpeed")?.number()?;
    let phase = spec.maybe("phase", |it| it.number())?.unwrap_or(0.0);
    let path = match spec.maybe("axis", |it| it.vector())? {
        None => Path::circle(center, radius, angular_speed, phase),
        Some(axis) => {
            // An axis given as [x, y] stands the circle upright.
            spec.note_z();
            Path::circle_about(center, radius, angular_speed, phase, axis)
        }
    };
    path.map_err(|error| spec.locate(error))
}

fn expression(input: &Reader) -> Result<String> {
    if input.is_far_longer_than(LONGEST_TEXT) {
        return Err(input.fail(format!("is too long; the limit is {LONGEST_TEXT} characters")));
    }
    input.text()
}

fn formula(spec: &Reader) -> Result<Path> {
    spec.object(&["kind", "x", "y", "z", "params"])?;
    let (x, y) = (expression(&spec.get("x")?)?, expression(&spec.get("y")?)?);
    let given = spec.optional("params")?;
    let entries = given.as_ref().map(Reader::entries).transpose()?.unwrap_or_default();
    let mut params = Vec::with_capacity(entries.len());
    for (name, value) in &entries {
        params.push((name.as_str(), value.number()?));
    }
    let path = match spec.maybe("z", expression)? {
        None => Path::formula(&x, &y, &params),
        Some(z) => {
            spec.note_z();
            Path::formula_3d(&x, &y, &z, &params)
        }
    };
    path.map_err(|error| spec.locate(error))
}

fn waypoints(spec: &Reader) -> Result<Path> {
    spec.object(&["kind", "points", "times", "speed", "smooth", "loop"])?;
    let mut points = Vec::new();
    for point in spec.get("points")?.items(MOST_POINTS)? {
        points.push(point.vector()?);
    }
    let route = match (spec.optional("times")?, spec.optional("speed")?) {
        (Some(given), None) => {
            let mut times = Vec::new();
            // A loop may have one more time, for its return.
            for time in given.items(MOST_POINTS + 1)? {
                times.push(time.number()?);
            }
            Waypoints::timed(points, times)
        }
        (None, Some(speed)) => Waypoints::at_speed(points, speed.number()?),
        (Some(_), Some(speed)) => return Err(speed.fail("cannot be given with times; choose one of them")),
        (None, None) => return Err(spec.locate(Error::new("times", "is missing; give times or a speed"))),
    };
    let flag = |key| spec.maybe(key, |it| it.boolean()).map(Option::unwrap_or_default);
    Path::waypoints(route.smooth(flag("smooth")?).looped(flag("loop")?)).map_err(|error| spec.locate(error))
}

#[cfg(feature = "js")]
fn callback(spec: &Reader) -> Result<Path> {
    spec.object(&["kind", "at", "maxSpeed", "maxAcceleration"])?;
    let bound = |key| spec.maybe(key, |it| it.number());
    Path::fallible_callback(spec.callback("at")?, bound("maxSpeed")?, bound("maxAcceleration")?)
        .map_err(|error| spec.locate(error))
}
