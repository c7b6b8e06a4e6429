//! Keeps the parameters true to each other after an edit, or a change of version.

use super::gun::{SHOOTER, TOLERANCE};
use super::path::{parameters, path};
use super::target::{Course, PATH, POINTS, SKETCH, SMOOTH, TIMES, X, Y, Z, drawn, formula, is_timed};
use super::track::position;
use crate::Result;
use crate::path::formula::Expression;
use crate::scene::params::Settings;
use crate::scene::scale::power_below;

pub fn settle(before: &Settings, after: &mut Settings) -> Result<()> {
    // A formula that is edited is held to the rules for new text, which a stored one is not.
    for axis in [&X, &Y, &Z].into_iter().filter(|axis| formula(after) && after.differs(before, axis)) {
        let (name, text, parameters) = (axis.spec.name, after.get(axis), parameters(after)?);
        if Expression::parse_stored(name, &text, &parameters).is_ok() {
            Expression::parse(name, &text, &parameters)?;
        }
    }
    // New points do not inherit a timetable that cannot be theirs.
    if after.differs(before, &POINTS) && !after.differs(before, &TIMES) && path(after).is_err() {
        after.set_data(&TIMES, None::<f64>);
    }
    if !after.differs(before, &TOLERANCE) && before.get(&TOLERANCE) == suited_tolerance(before) {
        after.set(&TOLERANCE, suited_tolerance(after));
    }
    Ok(())
}

/// Version 1 had no `sketch`. A path that is timed or not smoothed is taken for an import, which a drag must not replace.
pub fn migrate(settings: &mut Settings) -> Result<()> {
    if drawn(settings) && (is_timed(settings) || !settings.get(&SMOOTH)) {
        settings.set(&SKETCH, false);
    }
    Ok(())
}

/// Until the user sets one, the tolerance shrinks with the range, so that a plain miss is never called a hit.
fn suited_tolerance(settings: &Settings) -> f64 {
    let start = path(settings).ok().filter(|_| settings.get(&PATH) != Course::Pointer);
    let range = start.map(|path| position(&path, 0.0).distance(settings.get(&SHOOTER)));
    range.filter(|range| *range > 1e-12).map_or(f64::INFINITY, |range| power_below(range / 3000.0)).min(0.01)
}
