//! The target's path. It is read from the very spec that copied code holds, so the two cannot disagree.

use glam::DVec2;

use super::call::fields;
use super::params::{
    ANGULAR_SPEED, CENTER, Course, HORIZON, LETTERS, LOOP, PATH, PHASE, POINTS, POSITION, RADIUS, SMOOTH,
    SPACE, TARGET_SPEED, TIMES, VALUES, VELOCITY, X, Y, Z, formula_parameters, is_timed,
};
use crate::data::{Reader, Value};
use crate::scene::draw::Orbit;
use crate::scene::form::Field;
use crate::scene::params::{Domain, Number, Settings, Unit, vector_value};
use crate::scene::scale::{power_below, round_to, tidy};
use crate::{Path, Result};

const MOST_POINTS: usize = 2000;
/// How many pixels apart the points kept from a sketch are.
const SKETCH_SPACING: f64 = 14.0;
/// What a formula's parameter is until it is set.
const FIRST_VALUE: f64 = 1.0;
/// Values outlast the formulas that used them, up to so many.
const MOST_VALUES: usize = 100;

pub(super) fn path(settings: &Settings) -> Result<Path> {
    Path::read(&Reader::new(&spec(settings)?))
}

/// The path as the library takes it.
pub(super) fn spec(settings: &Settings) -> Result<Value> {
    let orbit = Orbit::of(settings);
    let point = |key| vector_value(orbit.admit(settings.get(key)));
    Ok(Value::Object(match settings.get(&PATH) {
        Course::Straight => fields([
            ("kind", "linear".into()),
            ("position", point(&POSITION)),
            ("velocity", point(&VELOCITY)),
        ]),
        Course::Circle => fields([
            ("kind", "circle".into()),
            ("center", point(&CENTER)),
            ("radius", settings.get(&RADIUS).into()),
            ("angularSpeed", settings.get(&ANGULAR_SPEED).into()),
            ("phase", settings.radians(&PHASE).into()),
        ]),
        Course::Drawn => fields([
            ("kind", "waypoints".into()),
            ("points", points(settings, orbit).map_err(|error| error.within("points"))?),
            ("times", settings.data(&TIMES).clone()),
            ("speed", (!is_timed(settings)).then(|| settings.get(&TARGET_SPEED)).into()),
            ("smooth", settings.get(&SMOOTH).into()),
            ("loop", settings.get(&LOOP).into()),
        ]),
        Course::Formula | Course::Pointer => {
            let params = parameters(settings)?.into_iter().map(|(name, value)| (name, value.into()));
            fields([
                ("kind", "formula".into()),
                ("x", settings.get(&X).into()),
                ("y", settings.get(&Y).into()),
                ("z", settings.get(&SPACE).then(|| settings.get(&Z)).into()),
                ("params", Value::Object(params.collect())),
            ])
        }
    }))
}

fn points(settings: &Settings, orbit: Orbit) -> Result<Value> {
    let admit = |point: &Reader| Ok(vector_value(orbit.admit(point.vector()?.xyz())));
    Reader::new(settings.data(&POINTS))
        .items(MOST_POINTS)?
        .iter()
        .map(admit)
        .collect::<Result<_>>()
        .map(Value::List)
}

fn stored_values(settings: &Settings) -> Result<Vec<(String, f64)>> {
    let read = |values: Reader| -> Result<_> {
        values.entries()?.iter().map(|(name, value)| Ok((name.clone(), value.number()?))).collect()
    };
    read(Reader::new(settings.data(&VALUES))).map_err(|error| error.within("values"))
}

/// Each parameter that the formulas use, with its value.
fn parameters(settings: &Settings) -> Result<Vec<(String, f64)>> {
    let stored = stored_values(settings)?;
    let value = |name: &str| match LETTERS.iter().find(|letter| letter.is(name)) {
        Some(letter) => settings.get(letter),
        None => stored.iter().find(|entry| entry.0 == name).map_or(FIRST_VALUE, |entry| entry.1),
    };
    Ok(formula_parameters(settings).into_iter().map(|name| (name.clone(), value(&name))).collect())
}

/// A slider for each parameter that is not a setting of its own.
pub(super) fn sliders(settings: &Settings) -> Vec<Field> {
    const SLIDER: Number = Number { slider: [-10.0, 10.0, 0.01], unit: Unit::NONE, domain: Domain::Any };
    let used = (settings.get(&PATH) == Course::Formula).then(|| parameters(settings).ok()).flatten();
    let named = used.into_iter().flatten().filter(|(name, _)| !LETTERS.iter().any(|letter| letter.is(name)));
    named.map(|(name, value)| Field::number(&VALUES, &name, &name, SLIDER, value)).collect()
}

pub(super) fn set_value(name: &str, value: f64, settings: &mut Settings) -> Result<()> {
    let mut values = stored_values(settings)?;
    if values.len() >= MOST_VALUES {
        let used = formula_parameters(settings);
        values.retain(|entry| used.contains(&entry.0));
    }
    match values.iter_mut().find(|entry| entry.0 == name) {
        Some(entry) => entry.1 = value,
        None => values.push((name.into(), value)),
    }
    settings.set_data(
        &VALUES,
        Value::Object(values.into_iter().map(|(name, value)| (name, value.into())).collect()),
    );
    Ok(())
}

/// Drops a timetable, and keeps its mean speed.
pub(super) fn untime(settings: &mut Settings) {
    let duration = |settings: &Settings| path(settings).ok()?.duration();
    let timed = duration(settings).filter(|_| is_timed(settings));
    settings.set_data(&TIMES, Value::Null);
    if let Some((timed, steady)) = timed.zip(duration(settings)) {
        settings.set(&TARGET_SPEED, tidy(settings.get(&TARGET_SPEED) * steady / timed, 3));
    }
}

/// Makes a sketch the path, thinned so that a shaky hand gives a smooth curve.
pub(super) fn sketch(stroke: &[DVec2], pixel: f64, settings: &mut Settings) {
    let mut kept: Vec<DVec2> = Vec::new();
    for &point in stroke {
        if kept.last().is_none_or(|last| last.distance(point) >= SKETCH_SPACING * pixel) {
            kept.push(point.map(|axis| round_to(axis, power_below(2.0 * pixel))));
        }
    }
    if kept.len() < 2 {
        return;
    }
    untime(settings);
    settings.set_data(&POINTS, kept.iter().map(|point| vector_value(point.extend(0.0))).collect::<Vec<_>>());
    // A long sketch should be flown to its end.
    if let Some(duration) = path(settings).ok().and_then(|path| path.duration()) {
        settings.set(&HORIZON, settings.get(&HORIZON).max(tidy(duration + 1.0, 3)));
    }
}
