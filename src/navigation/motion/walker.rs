//! A walker: it accelerates in any direction, and turns at once. Its controls are the velocity to reach.

use glam::DVec3;

use super::engine::{Controls, Engine};
use super::goal::{Goal, Manner, sight_line, stopping_speed};
use super::model::Model;
use super::rig::Rig;
use super::state::{Setpoint, State, Step, ramp_delay};
use crate::math::{Limit, TICK};

#[derive(Clone, Copy)]
pub(crate) struct Walker(pub Rig);

impl Walker {
    /// The velocity after so many seconds of accelerating toward `wanted`.
    fn velocity_after(&self, from: &State, wanted: DVec3, seconds: f64) -> DVec3 {
        let (change, most) = (wanted - from.velocity(), self.0.acceleration * seconds);
        if change.length_squared() <= most * most {
            wanted
        } else {
            from.velocity() + change.normalize_or_zero() * most
        }
    }

    /// The ship after so many seconds of that, facing the way that it goes.
    fn walked(&self, from: &State, wanted: DVec3, seconds: f64) -> State {
        let (before, after) = (from.velocity(), self.velocity_after(from, wanted, seconds));
        let late = ramp_delay((before.distance(after) / (self.0.acceleration * TICK)).min(seconds / TICK));
        let (track, speed) = self.0.split(after, from.nose);
        State {
            position: from.position + after * seconds - (after - before) * late,
            nose: track,
            track,
            speed,
        }
    }

    /// The controls for a velocity, in the axes that the ship has once it faces along `nose`.
    fn facing(&self, from: &State, nose: DVec3, wanted: DVec3) -> Controls {
        let turn = self.0.turn_between(from.nose, nose);
        let share = self.0.axes_after([from.nose, nose], turn).transpose_mul_vec3(wanted / self.0.max_speed);
        let [throttle, strafe, lift] = share.to_array().map(|axis| axis.limit(-1.0, 1.0) + 0.0);
        Controls {
            throttle,
            strafe,
            lift,
            ..self.0.steering(from.nose, turn.axis, turn.angle / self.0.swing())
        }
    }

    /// The nose that the controls turn it to, and the velocity that they ask for.
    fn asked(&self, from: &State, controls: Controls) -> (DVec3, DVec3) {
        let turn = self.0.turn_of(from.nose, controls);
        let axes = self.0.axes_after([from.nose, turn.apply(from.nose)], turn);
        let share = axes * DVec3::new(controls.throttle, controls.strafe, controls.lift);
        (axes.x_axis, share.clamp_length_max(1.0) * self.0.max_speed)
    }
}

impl Model for Walker {
    fn rig(&self) -> &Rig {
        &self.0
    }

    fn can_sidle(&self) -> bool {
        true
    }

    fn advance(&self, from: &State, controls: Controls) -> State {
        let (nose, wanted) = self.asked(from, controls);
        let velocity = self.velocity_after(from, wanted, TICK);
        let (track, speed) = self.0.split(velocity, nose);
        State { position: from.position + (from.velocity() + velocity) * (TICK / 2.0), nose, track, speed }
    }

    fn controls(&self, from: &State, setpoint: Setpoint) -> Controls {
        let wanted = setpoint.track * setpoint.speed;
        self.facing(from, self.0.split(self.velocity_after(from, wanted, TICK), from.nose).0, wanted)
    }

    fn aimed(&self, from: &State, controls: Controls, at: &Goal) -> Controls {
        let (nose, wanted) = self.asked(from, controls);
        let travel = self.advance(from, controls).position - from.position;
        let sight = sight_line(at.point - from.position, at.velocity * TICK - travel);
        self.facing(from, sight.unwrap_or(nose), wanted)
    }

    fn pursue(&self, from: &State, goal: &Goal, offset: DVec3, seconds: f64) -> Setpoint {
        let Engine { max_speed, acceleration, .. } = *self.0;
        let (toward, distance) = offset.normalize_and_length();
        let velocity = match goal.manner {
            Manner::Rest | Manner::Face => DVec3::ZERO,
            Manner::Pass => toward * max_speed,
            Manner::Arrive { .. } => {
                let closing = (from.velocity() - goal.velocity).dot(toward);
                let closing = stopping_speed(acceleration, goal.gap(distance), closing, seconds);
                goal.velocity + toward * closing.min(max_speed + goal.velocity.length())
            }
        };
        let (track, speed) = self.0.split(velocity, from.nose);
        Setpoint::along(track, speed.min(max_speed))
    }

    fn predict(&self, from: &State, setpoint: Setpoint, step: &Step) -> State {
        let end = self.walked(from, setpoint.track * setpoint.speed, step.seconds);
        if end.speed > 0.0 { end } else { State { nose: setpoint.nose, track: setpoint.nose, ..end } }
    }

    fn partway(&self, from: &State, to: &State, ticks: f64, _: f64) -> State {
        self.walked(from, to.velocity(), ticks * TICK)
    }

    fn follow(&self, from: &State, to: &State, _: f64) -> Controls {
        self.controls(from, Setpoint::along(to.track, to.speed))
    }

    fn time_lost(&self, from: &State, toward: DVec3, speed: f64) -> f64 {
        let change = toward * speed - from.velocity();
        change.dot(toward).max(0.0) / speed * change.length() / (2.0 * self.0.acceleration)
    }
}
