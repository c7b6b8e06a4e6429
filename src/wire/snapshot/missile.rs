//! A missile in flight.

use glam::DVec2;

use crate::math::{Pose, TICK};
use crate::missile::motion::Leg;
use crate::missile::watch::TurnDetector;
use crate::wire::{Flat, Row, Sparse};
use crate::{Error, Launch, Missile, Vector};

record! {
    /// The start of its present leg in the form of a launch, and the rest as rows of numbers.
    struct SavedMissile { launch: Flat<Launch>, leg: Row<f64, 8>, watch: Row<f64, 5>, hit: Sparse<bool> }
}

via! {
    Missile = SavedMissile,
    |SavedMissile { launch, leg, watch, hit }, _| {
        let [time, ticks, began, fuel, boosting, turn, goal, acceleration] = leg;
        let [x, y, seen, rate, since] = watch;
        // Guidance would make every decision between a clock that lags and the time. It makes none without fuel.
        let lag = (ticks * TICK - time).abs().max((time - began).abs());
        let on_time = (0.0..1e12).contains(&time) && (lag < 1.0 || fuel == 0.0 && began <= time);
        if !(on_time && fuel >= 0.0 && goal >= 0.0 && acceleration > 0.0) {
            return Err(Error::new("leg", "is not a state that a missile can be in"));
        }
        let fresh = Missile::new(launch)?;
        let leg = Leg { start: Pose { heading: launch.heading, ..fresh.leg.start }, turn, goal, acceleration };
        let watch = TurnDetector { velocity: DVec2::new(x, y), time: seen, turn: rate, since };
        Ok(Missile { time, ticks: ticks as u64, leg, began, fuel, boosting: boosting != 0.0, hit, watch, ..fresh })
    },
    |&Missile { airframe, guidance, time, ticks, leg, began, fuel, boosting, hit, watch }| {
        let Leg { start: Pose { position, heading, speed }, turn, goal, acceleration } = leg;
        SavedMissile {
            launch: Launch { position: Vector::planar(position), heading, speed, airframe, guidance },
            leg: [time, ticks as f64, began, fuel, boosting.into(), turn, goal, acceleration],
            watch: [watch.velocity.x, watch.velocity.y, watch.time, watch.turn, watch.since],
            hit,
        }
    },
}
