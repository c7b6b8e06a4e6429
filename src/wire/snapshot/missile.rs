//! A missile in flight.

use glam::{DMat3, DVec3};

use crate::math::{Pose, TICK};
use crate::missile::frame::Frame;
use crate::missile::motion::Leg;
use crate::missile::watch::TurnDetector;
use crate::wire::{Flat, Optional, Row, Sparse};
use crate::{Error, Launch, Missile, Vector};

record! {
    /// The start of its present leg in the form of a launch, and the rest as rows of numbers.
    /// `space` is the origin and axes of the leg, the launcher's velocity, and what `watch` lacks in three dimensions.
    struct SavedMissile { launch: Flat<Launch>, leg: Row<f64, 8>, watch: Row<f64, 5>, hit: Sparse<bool>, space: Optional<Row<Vector, 6>> }
}

via! {
    Missile = SavedMissile,
    |SavedMissile { launch, leg, watch, hit, space }, _| {
        let [time, ticks, began, fuel, boosting, turn, goal, acceleration] = leg;
        let [x, y, seen, rate, since] = watch;
        // Guidance would make every decision between a clock that lags and the time. It makes none without fuel.
        let lag = (ticks * TICK - time).abs().max((time - began).abs());
        let on_time = (0.0..1e12).contains(&time) && (lag < 1.0 || fuel == 0.0 && began <= time);
        if !(on_time && fuel >= 0.0 && goal >= 0.0 && acceleration > 0.0) {
            return Err(Error::new("leg", "is not a state that a missile can be in"));
        }
        let fresh = Missile::new(Launch { direction: None, ..launch })?;
        let leg = Leg { start: Pose { heading: launch.heading, ..fresh.leg.start }, turn, goal, acceleration };
        let beyond = space.map_or(Vector::ZERO, |space| space[5]);
        let (velocity, turn) = (DVec3::new(x, y, beyond.z), DVec3::new(beyond.x, beyond.y, rate));
        let watch = TurnDetector { velocity, time: seen, turn, since };
        let frame = space.map(|[origin, x, y, z, ..]| Frame { origin: origin.xyz(), axes: DMat3::from_cols(x.xyz(), y.xyz(), z.xyz()) });
        if frame.is_some_and(|it| !(it.axes * it.axes.transpose()).abs_diff_eq(DMat3::IDENTITY, 1e-6)) {
            return Err(Error::new("space", "must hold three unit axes at right angles"));
        }
        let (carried, boosting) = (space.map_or(fresh.carried, |space| space[4].xyz()), boosting != 0.0);
        Ok(Missile { time, ticks: ticks as u64, leg, began, fuel, boosting, hit, watch, frame, carried, ..fresh })
    },
    |&Missile { airframe, guidance, time, ticks, leg, began, fuel, boosting, hit, watch, frame, carried }| {
        let Leg { start: Pose { position, heading, speed }, turn, goal, acceleration } = leg;
        let launcher_velocity = if frame.is_some() { Vector::ZERO } else { Vector::of(carried) };
        let beyond = watch.turn.with_z(watch.velocity.z);
        SavedMissile {
            space: frame.map(|Frame { origin, axes }| [origin, axes.x_axis, axes.y_axis, axes.z_axis, carried, beyond].map(Vector::of)),
            launch: Launch { speed, launcher_velocity, airframe, guidance, ..Launch::new(Vector::planar(position), heading) },
            leg: [time, ticks as f64, began, fuel, boosting.into(), turn, goal, acceleration],
            watch: [watch.velocity.x, watch.velocity.y, watch.time, watch.turn.z, watch.since],
            hit,
        }
    },
}
