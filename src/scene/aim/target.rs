//! The target's path, from the settings.

use glam::{DVec2, DVec3};

use super::download::{HAS_FORMULAS, HAS_WEAPONS, lacking};
use super::params::{
    ANGULAR_SPEED, CENTER, CURVE, Course, HORIZON, LETTERS, LOOP, PHASE, POINTS, POSITION, RADIUS, SMOOTH,
    SPACE, TARGET_SPEED, TIMES, VALUES, VANISH, VELOCITY, X, Y, Z, course, formula_parameters, is_timed,
    towers,
};
use crate::path::Kind;
use crate::path::coordinates::Formula;
use crate::path::waypoints::Pace;
use crate::scene::draw::Orbit;
use crate::scene::form::Field;
use crate::scene::params::{Domain, Number, Settings, Unit, vector_value};
use crate::scene::scale::{power_below, round_to, tidy};
use crate::wire::{Entries, List, Reader, Value, Wire};
use crate::{Path, PathEnd, Result, Vector, Waypoints};

const MOST_POINTS: usize = 2000;
const MOST_CURVE_POINTS: usize = 61;
/// How many pixels apart the points kept from a sketch are.
const SKETCH_SPACING: f64 = 14.0;
/// What a formula's parameter is until it is set.
const FIRST_VALUE: f64 = 1.0;
/// Values outlast the formulas that used them, up to so many.
const MOST_VALUES: usize = 100;

pub(super) fn path(settings: &Settings) -> Result<Path> {
    let orbit = Orbit::of(settings);
    let point = |key| Vector::of(orbit.admit(settings.get(key)));
    let looped = settings.get(&LOOP) && !towers(settings);
    let end =
        if towers(settings) || settings.get(&VANISH) && !looped { PathEnd::Vanish } else { PathEnd::Stay };
    match course(settings) {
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
            Path::waypoints(Waypoints { points, pace, smooth: settings.get(&SMOOTH), looped, end })
        }
        Course::Bezier if HAS_WEAPONS => {
            let points = curve(settings)?.into_iter().map(|point| Vector::of(orbit.admit(point)));
            let route = Waypoints::at_speed(points, settings.get(&TARGET_SPEED));
            Path::bezier(route.with_looped(looped).with_end(end))
                .map_err(|error| error.within(CURVE.spec.name))
        }
        Course::Formula | Course::Pointer if HAS_FORMULAS => {
            let texts = [&X, &Y, &Z].into_iter().take(if settings.get(&SPACE) { 3 } else { 2 });
            Ok(Path(Kind::Formula(Formula::parse(
                texts.map(|axis| settings.get(axis)).collect(),
                parameters(settings)?,
            )?)))
        }
        Course::Bezier | Course::Formula | Course::Pointer => Err(lacking()),
    }
}

/// The anchors and controls of the Bézier path, if that is in use.
pub(super) fn curve(settings: &Settings) -> Result<Vec<DVec3>> {
    let is_used = HAS_WEAPONS && course(settings) == Course::Bezier;
    if is_used { settings.read::<List<DVec3, MOST_CURVE_POINTS>>(&CURVE) } else { Ok(Vec::new()) }
}

pub(super) fn point_name(index: usize) -> String {
    format!("{} {}", if index.is_multiple_of(3) { "Anchor" } else { "Control" }, index + 1)
}

/// An anchor takes its controls with it.
pub(super) fn move_point(index: usize, to: DVec3, settings: &mut Settings) {
    let mut points = curve(settings).unwrap_or_default();
    let Some(shift) = points.get(index).map(|from| to - *from) else { return };
    for (other, point) in points.iter_mut().enumerate() {
        if other == index {
            *point = to;
        } else if index.is_multiple_of(3) && other.abs_diff(index) == 1 {
            *point = (*point + shift).map(|axis| tidy(axis, 12));
        }
    }
    settings.set_data(&CURVE, points.into_iter().map(vector_value).collect::<Vec<_>>());
}

/// The fields of the path's data.
pub(super) fn fields(settings: &Settings) -> Vec<Field> {
    let points = curve(settings).unwrap_or_default().into_iter().enumerate();
    let points =
        points.map(|(index, point)| Field::point(&CURVE, &point_name(index), &point_name(index), point));
    sliders(settings).into_iter().chain(points).collect()
}

pub(super) fn enter(id: &str, value: &Reader, settings: &mut Settings) -> Result<()> {
    match (0..curve(settings)?.len()).find(|index| point_name(*index) == id) {
        Some(index) => value.vector().map(|to| move_point(index, to.xyz(), settings)),
        None => set_value(id, value.number().map_err(|error| error.within(id))?, settings),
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
fn sliders(settings: &Settings) -> Vec<Field> {
    const SLIDER: Number = Number { slider: [-10.0, 10.0, 0.01], unit: Unit::NONE, domain: Domain::Any };
    let used = (course(settings) == Course::Formula).then(|| parameters(settings).ok()).flatten();
    let named = used.into_iter().flatten().filter(|(name, _)| !LETTERS.iter().any(|letter| letter.is(name)));
    named.map(|(name, value)| Field::number(&VALUES, &name, &name, SLIDER, value)).collect()
}

fn set_value(name: &str, value: f64, settings: &mut Settings) -> Result<()> {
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
