//! Flights, for copied code.

use glam::DVec3;

use super::course::WEAVE_FREQUENCY;
use super::flight::Flight;
use crate::missile::Quarry;
use crate::wire::{Entries, Value, Wire};
use crate::{Launch, Vector};

record! {
    /// It is at position + velocity·t + sway·(1 − cos(frequency·t)).
    struct Weaver { position: Vector, velocity: Vector, radius: f64, sway: Vector, frequency: f64 }
}

record!(struct MissileCall as "MissileCall" { launches: Entries<Launch>, target: Weaver, dt: f64 });

/// The library always sweeps, so a flight that is tested once a frame is left out.
pub(super) fn flights(flights: &[Flight], start: Quarry<DVec3>, sway: DVec3) -> (&'static str, Value) {
    let ([position, velocity, sway], radius) =
        ([start.position, start.velocity, sway].map(Vector::of), start.radius);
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
