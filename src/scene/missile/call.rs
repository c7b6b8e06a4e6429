//! Flights, for copied code.

use glam::DVec2;

use super::course::{SetCourse, WEAVE_FREQUENCY};
use super::flight::Flight;
use crate::Launch;
use crate::wire::{Entries, Value, Wire};

record! {
    /// It is at position + velocity·t + sway·(1 − cos(frequency·t)).
    struct Weaver { position: DVec2, velocity: DVec2, radius: f64, sway: DVec2, frequency: f64 }
}

record!(struct MissileCall as "MissileCall" { launches: Entries<Launch>, target: Weaver, dt: f64 });

/// The library always sweeps, so a flight that is tested once a frame is left out.
pub(super) fn flights(flights: &[Flight], SetCourse { start, sway }: SetCourse) -> (&'static str, Value) {
    let (position, velocity, radius) = (start.position, start.velocity, start.radius);
    let call = MissileCall {
        launches: flights
            .iter()
            .filter(|it| it.swept)
            .map(|flight| (flight.key.into(), flight.launch))
            .collect(),
        target: Weaver { position, velocity, radius, sway, frequency: WEAVE_FREQUENCY },
        dt: flights.first().map_or(0.0, |flight| flight.period),
    };
    ("missile", MissileCall::write(&call))
}
