//! The target's path, from the settings.

use glam::DVec3;

use super::curve;
use super::target::{
    ANGULAR_SPEED, CENTER, CURVE, Course, LETTERS, LOOP, PATH, PHASE, POINTS, POSITION, RADIUS, SMOOTH,
    TARGET_SPEED, TIMES, VALUES, VANISH, VELOCITY, X, Y, Z, bezier, formula_parameters, is_timed,
};
use crate::path::Kind;
use crate::path::coordinates::Formula;
use crate::path::waypoints::Pace;
use crate::scene::draw::Orbit;
use crate::scene::params::Settings;
use crate::wire::{Entries, List};
use crate::{Path, PathEnd, Result, Vector, Waypoints};

const MOST_POINTS: usize = 2000;
/// What a formula's parameter is until it is set.
const FIRST_VALUE: f64 = 1.0;

pub fn path(settings: &Settings) -> Result<Path> {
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
        Course::Drawn | Course::Bezier => route(settings, waypoints(settings)?),
        Course::Formula | Course::Pointer => {
            let texts = [&X, &Y, &Z].into_iter().take(if orbit.spatial { 3 } else { 2 });
            let texts = texts.map(|axis| settings.get(axis)).collect();
            Ok(Path(Kind::Formula(Formula::parse_stored(texts, parameters(settings)?)?)))
        }
    }
}

/// Those of the Bézier path if that is in use, and else of the drawn one.
pub fn waypoints(settings: &Settings) -> Result<Waypoints> {
    let (orbit, is_curve, looped) = (Orbit::of(settings), bezier(settings), settings.get(&LOOP));
    let points = if is_curve {
        curve::points(settings)?
    } else {
        settings.read::<List<DVec3, MOST_POINTS>>(&POINTS)?
    };
    Ok(Waypoints {
        points: points.into_iter().map(|point| Vector::of(orbit.admit(point))).collect(),
        pace: match is_timed(settings) && !is_curve {
            true => Pace::Times(settings.read::<List<f64, { MOST_POINTS + 1 }>>(&TIMES)?),
            false => Pace::Speed(settings.get(&TARGET_SPEED)),
        },
        smooth: settings.get(&SMOOTH) && !is_curve,
        end: if settings.get(&VANISH) && !looped { PathEnd::Vanish } else { PathEnd::Stay },
        looped,
    })
}

/// The route through `waypoints`, of the kind that the settings have.
pub fn route(settings: &Settings, waypoints: Waypoints) -> Result<Path> {
    if bezier(settings) {
        Path::bezier(waypoints).map_err(|error| error.within(CURVE.spec.name))
    } else {
        Path::waypoints(waypoints)
    }
}

/// Each parameter that the formulas use, with its value.
pub fn parameters(settings: &Settings) -> Result<Vec<(String, f64)>> {
    let stored = settings.read::<Entries<f64>>(&VALUES)?;
    let value = |name: &str| match LETTERS.iter().find(|letter| letter.is(name)) {
        Some(letter) => settings.get(letter),
        None => stored.iter().find(|entry| entry.0 == name).map_or(FIRST_VALUE, |entry| entry.1),
    };
    Ok(formula_parameters(settings).into_iter().map(|name| (name.clone(), value(&name))).collect())
}
