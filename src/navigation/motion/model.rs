//! All that navigation asks of an engine.

use std::f64::consts::PI;

use glam::DVec3;

use super::engine::{Controls, Engine};
use super::goal::Goal;
use super::rig::Rig;
use super::state::{Setpoint, State, Step};
use crate::math::TICK;
use crate::navigation::tuning::FARTHEST;

pub(crate) trait Model {
    fn rig(&self) -> &Rig;

    #[inline]
    fn engine(&self) -> &Engine {
        self.rig()
    }

    /// Whether it can move other than along its nose.
    fn can_slip(&self) -> bool {
        self.engine().can_slip()
    }

    /// Whether it can set off in any direction with its nose held still.
    fn can_sidle(&self) -> bool {
        false
    }

    /// One tick on: it moves in a straight line at its mean velocity.
    fn advance(&self, from: &State, controls: Controls) -> State;

    /// The controls that come nearest to `setpoint` in one tick.
    fn controls(&self, from: &State, setpoint: Setpoint) -> Controls;

    /// The same controls, with the nose turned to a goal's point if that costs the flight nothing.
    fn aimed(&self, _from: &State, controls: Controls, _at: &Goal) -> Controls {
        controls
    }

    /// What to reach for over the next `seconds` with nothing in the way, when the goal's point is at `offset`.
    fn pursue(&self, from: &State, goal: &Goal, offset: DVec3, seconds: f64) -> Setpoint;

    /// The ship after a step toward `setpoint`.
    fn predict(&self, from: &State, setpoint: Setpoint, step: &Step) -> State;

    /// The ship so many `ticks` into a predicted step, which takes `all` ticks.
    fn partway(&self, from: &State, to: &State, ticks: f64, all: f64) -> State;

    /// The controls that fly a predicted step, which ends at `to` in so many ticks.
    fn follow(&self, from: &State, to: &State, ticks: f64) -> Controls;

    /// How far a predicted step strays from its chord, flown at an even speed: off it, and along it.
    fn bulge(&self, from: &State, to: &State, seconds: f64) -> [f64; 2] {
        // The thrust may take only part of the step. At worst it is a kick in the middle.
        let (change, chord) = (to.velocity() - from.velocity(), to.position - from.position);
        let aside = chord.try_normalize().map_or(change.length(), |way| {
            // One that reverses during the step coasts past an end of the chord, at worst for the whole step.
            let backward = (-from.velocity().dot(way)).max(-to.velocity().dot(way)).max(0.0);
            (way.cross(change).length() + 4.0 * backward).min(change.length())
        });
        [aside, change.length() - aside].map(|change| change * seconds / 4.0)
    }

    /// The seconds of full thrust that are lost by having to turn through `angle` first.
    fn lag(&self, _angle: f64) -> f64 {
        0.0
    }

    /// The most that it accelerates sideways at `speed`.
    fn grip(&self, _speed: f64) -> f64 {
        self.engine().acceleration
    }

    /// The speed at which a turn, whose cosine is given, carries it `spare` off its line.
    fn cornering_speed(&self, cosine: f64, spare: f64) -> f64 {
        // Its speed across the new line, v sin θ, must be braked within `spare`.
        let across = if cosine > 0.0 { (1.0 - cosine * cosine).max(0.0).sqrt() } else { 1.0 };
        self.speed_to_stop_in(spare) / across
    }

    /// The seconds that it takes to get `distance` off its line.
    fn sidestep(&self, distance: f64) -> f64 {
        self.turn_time(PI / 2.0) + (2.0 * distance / self.engine().acceleration).sqrt()
    }

    /// The seconds that it loses, on a long run along `toward`, by first having to reach `speed` that way.
    fn time_lost(&self, from: &State, toward: DVec3, speed: f64) -> f64;

    /// The seconds of full thrust that a stop from this state loses.
    fn braking_lag(&self, _from: &State) -> f64 {
        0.0
    }

    /// How far it goes on in a straight line, if it stops as soon as it can.
    fn braking_distance(&self, from: &State) -> f64 {
        // Its last tick is flown whole, which adds at most a·t²/8.
        let (speed, acceleration) = (from.speed, self.engine().acceleration);
        speed * (speed / (2.0 * acceleration) + self.braking_lag(from))
            + (acceleration * TICK / 8.0).min(speed / 2.0) * TICK
    }

    /// Where it would stop. That is held to `FARTHEST`, for an engine with next to no brakes.
    fn stop(&self, from: &State) -> DVec3 {
        from.position + from.track * self.braking_distance(from).min(FARTHEST)
    }

    /// About its braking distance, for a ship that points ahead.
    fn stopping_distance(&self, speed: f64) -> f64 {
        speed * (speed / (2.0 * self.engine().acceleration) + self.lag(PI))
    }

    /// The speed v with that stopping distance: v·lag + v²/2a = distance.
    fn speed_to_stop_in(&self, distance: f64) -> f64 {
        let (acceleration, lag) = (self.engine().acceleration, self.lag(PI));
        let lost = acceleration * lag;
        (lost * lost + 2.0 * acceleration * distance).sqrt() - lost
    }

    fn turn_time(&self, angle: f64) -> f64 {
        angle / self.engine().turn_rate
    }
}
