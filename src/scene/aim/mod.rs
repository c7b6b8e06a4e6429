//! The aim scene: a turret, a target on any path, and each method's shot.

mod account;
pub(super) mod call;
mod chase;
#[cfg(feature = "playground")]
mod cover;
mod defence;
mod download;
mod duel;
#[cfg(feature = "playground")]
pub(super) mod exercise;
mod framing;
mod handles;
mod hits;
mod inks;
mod lessons;
mod limits;
mod lob;
mod params;
mod presets;
mod range;
mod rifle;
mod salvo;
mod search;
mod surroundings;
mod target;
#[cfg(test)]
mod tests;
mod track;
mod wave;

use super::Scene;
use super::model::Model;
use super::params::Settings;
use super::scale::power_below;
use crate::Result;
use download::{HAS_FORMULAS, HAS_WEAPONS, lacking};
use params::{Course, LAYOUT, Layout, PATH, POINTS, SHOOTER, SPACE, TIMES, TOLERANCE};

pub(super) static SCENE: Scene = Scene {
    name: "aim",
    title: "Aim",
    params: params::PARAMS,
    presets: presets::PRESETS,
    opening: "sine",
    settle,
    build,
};

/// A preset that this download can open.
pub(super) const OPENS: &str = if HAS_FORMULAS { "sine" } else { "lob" };

fn settle(before: &Settings, after: &mut Settings) -> Result<()> {
    // New points do not inherit a timetable that cannot be theirs.
    if after.differs(before, &POINTS) && !after.differs(before, &TIMES) && target::path(after).is_err() {
        after.set_data(&TIMES, None::<f64>);
    }
    if !after.differs(before, &TOLERANCE) && before.get(&TOLERANCE) == suited_tolerance(before) {
        after.set(&TOLERANCE, suited_tolerance(after));
    }
    Ok(())
}

/// Until the user sets one, the tolerance shrinks with the range, so that a plain miss is never called a hit.
fn suited_tolerance(settings: &Settings) -> f64 {
    let start = target::path(settings).ok().filter(|_| settings.get(&PATH) != Course::Pointer);
    let range = start.map(|path| track::position(&path, 0.0).distance(settings.get(&SHOOTER)));
    range.filter(|range| *range > 1e-12).map_or(f64::INFINITY, |range| power_below(range / 3000.0)).min(0.01)
}

fn build(settings: &Settings) -> Result<Box<dyn Model>> {
    if !HAS_WEAPONS && params::needs_weapons(settings) {
        return Err(lacking());
    } else if !HAS_WEAPONS {
        return Ok(Box::new(range::Range::new(settings, None)?));
    }
    let mut planar = settings.clone();
    planar.set(&SPACE, false);
    Ok(match (settings.get(&LAYOUT), settings.get(&PATH)) {
        (Layout::Towers, _) => Box::new(defence::Defence::new(&planar)?),
        (Layout::Lob, _) => Box::new(lob::Thrower::new(&planar)?),
        (Layout::Rifle, _) => Box::new(rifle::Rifle::new(&planar)?),
        #[cfg(feature = "playground")]
        (Layout::YourCode, _) => Box::new(super::exercise::Exercise::new(&exercise::SUBJECT, settings)?),
        #[cfg(feature = "playground")]
        (Layout::Cover, _) => Box::new(cover::Cover::new(&planar)?),
        #[cfg(not(feature = "playground"))]
        (Layout::YourCode | Layout::Cover, _) => return Err(lacking()),
        (Layout::Duel, Course::Pointer) => Box::new(chase::Chase::new(settings)?),
        (Layout::Duel, _) if HAS_FORMULAS => Box::new(range::Range::new(settings, None)?),
        (Layout::Duel, _) => return Err(lacking()),
    })
}
