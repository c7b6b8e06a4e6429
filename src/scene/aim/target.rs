//! The target's path, from the settings.

use glam::{DVec2, DVec3};

use super::params::{
    ANGULAR_SPEED, CENTER, Course, HORIZON, LETTERS, LOOP, PATH, PHASE, POINTS, POSITION, RADIUS, SMOOTH,
    SPACE, TARGET_SPEED, TIMES, VALUES, VELOCITY, X, Y, Z, formula_parameters, is_timed,
};
use crate::path::Kind;
use crate::path::coordinates::Formula;
use crate::path::waypoints::Pace;
use crate::scene::draw::Orbit;
use crate::scene::form::Field;
use crate::scene::params::{Domain, Number, Settings, Unit, vector_value};
use crate::scene::scale::{power_below, round_to, tidy};
use crate::wire::{Entries, List, Value, Wire};
use crate::{Path, Result, Vector, Waypoints};

const MOST_POINTS: usize = 2000;
/// How many pixels apart the points kept from a sketch are.
const SKETCH_SPACING: f64 = 14.0;
/// What a formula's parameter is until it is set.
const FIRST_VALUE: f64 = 1.0;
/// Values outlast the formulas that used them, up to so many.
const MOST_VALUES: usize = 100;

pub(super) fn path(settings: &Settings) -> Result<Path> {
    let orbit = Orbit::of(settings);
    let point = |key| Vector::of(orbit.admit(settings.get(key)));
    match settings.get(&PATH) {
        Course::Straight => Path::linear(point(&POSITION), point(&VELOCITY)),
        Course::Circle => Path::circle(
            point(&CENTER),
            settings.get(&RADIUS),
            settings.get(&ANGULAR_SPEED),
            settings.radians(&PHASE),
        ),
        Course::Drawn => {
            let points = settings.read::<List<DVec3, MOST_POINTS>>(&POINTS)?;
            let points = points.into_iter().map(|point| Vector::of(orbit.admit(point))).collect();
            let pace = match is_timed(settings) {
                true => Pace::Times(settings.read::<List<f64, { MOST_POINTS + 1 }>>(&TIMES)?),
                false => Pace::Speed(settings.get(&TARGET_SPEED)),
            };
            Path::waypoints(Waypoints {
                points,
                pace,
                smooth: settings.get(&SMOOTH),
                looped: settings.get(&LOOP),
            })
        }
        Course::Formula | Course::Pointer => {
            let texts = [&X, &Y, &Z].into_iter().take(if settings.get(&SPACE) { 3 } else { 2 });
            Ok(Path(Kind::Formula(Formula::parse(
                texts.map(|axis| settings.get(axis)).collect(),
                parameters(settings)?,
            )?)))
        }
    }
}

/// Each parameter that the formulas use, with its value.
fn parameters(settings: &Settings) -> Result<Vec<(String, f64)>> {
    let stored = settings.read::<Entries<f64>>(&VALUES)?;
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
    let mut values = settings.read::<Entries<f64>>(&VALUES)?;
    if values.len() >= MOST_VALUES {
        let used = formula_parameters(settings);
        values.retain(|entry| used.contains(&entry.0));
    }
    match values.iter_mut().find(|entry| entry.0 == name) {
        Some(entry) => entry.1 = value,
        None => values.push((name.into(), value)),
    }
    settings.set_data(&VALUES, Entries::<f64>::write(&values));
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
