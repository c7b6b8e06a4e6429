//! The ways to edit the target's path, in every layout: its fields, its buttons and a sketch.

use glam::DVec2;

use super::curve::{self, point_name};
use super::gun::HORIZON;
use super::path::{parameters, path};
use super::target::{
    ADD_ANCHOR, CURVE, LETTERS, POINTS, REMOVE_ANCHOR, SKETCH, TARGET_SPEED, TIMES, UNTIME, VALUES, drawn,
    formula, formula_parameters, is_timed,
};
use crate::Result;
use crate::scene::draw::orbit::in_space;
use crate::scene::form::Field;
use crate::scene::params::{Domain, Number, Settings, Unit, vector_value};
use crate::scene::pointer::StageUse;
use crate::scene::scale::{power_below, round_to, tidy};
use crate::wire::{Entries, Reader, Value, Wire};

/// How many pixels apart the points kept from a sketch are.
const SKETCH_SPACING: f64 = 14.0;
/// Values outlast the formulas that used them, up to so many.
const MOST_VALUES: usize = 100;

/// The fields of the path's data.
pub fn fields(settings: &Settings) -> Vec<Field> {
    let points = curve::points(settings).unwrap_or_default().into_iter().enumerate();
    let points =
        points.map(|(index, point)| Field::point(&CURVE, &point_name(index), &point_name(index), point));
    sliders(settings).into_iter().chain(points).collect()
}

pub fn enter(id: &str, value: &Reader, settings: &mut Settings) -> Result<()> {
    match (0..curve::points(settings)?.len()).find(|index| point_name(*index) == id) {
        Some(index) => value.vector().map(|to| curve::move_point(index, to.xyz(), settings)),
        None => set_value(id, value.number().map_err(|error| error.within(id))?, settings),
    }
}

/// Does nothing for a button that is not the path's.
pub fn act(action: &str, settings: &mut Settings) {
    if UNTIME.is(action) {
        untime(settings);
    } else if ADD_ANCHOR.is(action) {
        curve::add_anchor(settings);
    } else if REMOVE_ANCHOR.is(action) {
        curve::remove_anchor(settings);
    }
}

/// See [`Form::title`](crate::scene::form::Form::title).
pub fn title(path: &str) -> Option<String> {
    path.starts_with(CURVE.spec.name).then(|| "The curve’s points".into())
}

pub fn stage_use(settings: &Settings) -> StageUse {
    if in_space(settings) {
        StageUse::Orbit
    } else if drawn(settings) && settings.get(&SKETCH) {
        StageUse::Sketch
    } else {
        StageUse::Pan
    }
}

/// A slider for each parameter that is not a setting of its own.
fn sliders(settings: &Settings) -> Vec<Field> {
    const SLIDER: Number = Number { slider: [-10.0, 10.0, 0.01], unit: Unit::NONE, domain: Domain::Any };
    let used = formula(settings).then(|| parameters(settings).ok()).flatten();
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
fn untime(settings: &mut Settings) {
    let duration = |settings: &Settings| path(settings).ok()?.duration();
    let timed = duration(settings).filter(|_| is_timed(settings));
    settings.set_data(&TIMES, Value::Null);
    if let Some((timed, steady)) = timed.zip(duration(settings)) {
        settings.set(&TARGET_SPEED, tidy(settings.get(&TARGET_SPEED) * steady / timed, 3));
    }
}

/// Makes a sketch the path, thinned so that a shaky hand gives a smooth curve.
pub fn sketch(stroke: &[DVec2], pixel: f64, settings: &mut Settings) {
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
    if let Some(duration) =
        path(settings).ok().and_then(|path| path.duration()).filter(|_| settings.has(&HORIZON))
    {
        settings.set(&HORIZON, settings.get(&HORIZON).max(tidy(duration + 1.0, 3)));
    }
}
