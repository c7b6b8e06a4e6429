//! Flights in words, a table and named numbers.

use super::super::flight::{Flight, MOST_FRAMES};
use crate::MissileStatus;
use crate::scene::readout::{Table, Values};
use crate::scene::words::{Ruler, amount, precise_seconds, seconds};

/// It continues the missile's name.
pub(super) fn fate(flight: &Flight) -> String {
    let best = format!("{} away at best", amount(nearest(flight)));
    match (flight.hit(), flight.end()) {
        (Some(time), _) => format!("hits after {}", seconds(time)),
        (None, Some(_)) => format!("runs dry, {best}"),
        (None, None) => {
            format!(
                "still flies after {}, where the scene stops following it, {best}",
                seconds(flight.last().state.time)
            )
        }
    }
}

/// Says so if the fuel can outlast the time for which a map follows a flight.
pub(super) fn map_limit(unflown: &Flight) -> String {
    let (airframe, limit) = (unflown.launch.airframe, MOST_FRAMES as f64 * unflown.period);
    match airframe.fuel / airframe.boost_burn.min(1.0) > limit {
        true => format!(" The map counts only hits within {}\u{a0}s.", amount(limit)),
        false => String::new(),
    }
}

/// From the target's centre, under power.
fn nearest(flight: &Flight) -> f64 {
    let powered = flight.frames.iter().filter(|frame| frame.state.status == MissileStatus::Flying);
    powered.fold(flight.frames[0].offset.length(), |nearest, frame| frame.offset.length().min(nearest))
}

/// The first to hit, of those that keep to the turn limit.
pub(super) fn winner(flights: &[Flight]) -> Option<(f64, &Flight)> {
    let lawful =
        flights.iter().filter(|flight| !matches!(flight.launch.guidance, crate::Guidance::Simple(_)));
    lawful.filter_map(|flight| Some((flight.hit()?, flight))).min_by(|a, b| a.0.total_cmp(&b.0))
}

/// How each flight ends.
pub(super) fn fates(flights: &[Flight]) -> Vec<String> {
    flights.iter().map(|flight| format!("{} {}", flight.name, fate(flight))).collect()
}

/// Who wins a race of all the laws, and how the seeker fares.
pub(super) fn race(flights: &[Flight]) -> String {
    match (winner(flights), fates(flights)) {
        (Some((time, first)), fates) => {
            format!("{} is first within the turn limit, after {}. {}.", first.name, seconds(time), fates[2])
        }
        (None, fates) => fates.join(". ") + ".",
    }
}

pub(super) fn table(flights: &[Flight], ruler: Ruler) -> Table {
    let row = |flight: &Flight| {
        let state = flight.last().state;
        let (time, point) = match flight.hit() {
            Some(time) => (precise_seconds(time), ruler.point(state.position.xyz())),
            None => ("none".into(), "–".into()),
        };
        (Some(flight.ink), vec![flight.name.into(), time, point, amount(state.fuel)])
    };
    let rows = flights.iter().map(row).collect();
    Table { columns: &["Missile", "Hit (s)", "Point", "Fuel (s)"], rows, footnote: String::new() }
}

/// `main`'s numbers under plain names, and each flight's under its own: `narrowSeekerHit`.
pub(super) fn report(main: Option<&Flight>, flights: &[Flight], values: &mut Values) {
    if let Some(flight) = main {
        values.add("hit", flight.hit().is_some());
        values.maybe("time", flight.hit());
        values.add("fuel", flight.last().state.fuel);
        match flight.hit() {
            Some(_) => values.vector("point", flight.last().state.position),
            None => values.add("closestDistance", nearest(flight)),
        }
    }
    for flight in flights {
        values.add(&format!("{}Hit", flight.key), flight.hit().is_some());
        values.maybe(&format!("{}Time", flight.key), flight.hit());
    }
}
