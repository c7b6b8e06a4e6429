//! A ship that goes where its nose points. Within a step its throttle and turn are constant.

use std::f64::consts::PI;

use glam::DVec3;

use super::engine::{Controls, Engine};
use super::goal::{Goal, Manner, sight_line, stopping_speed};
use super::model::Model;
use super::rig::Rig;
use super::state::{Setpoint, State, Step};
use crate::math::turn::{angle_between, turned};
use crate::math::{Limit, TICK, angle, greater, lesser};

#[derive(Clone, Copy)]
pub(crate) struct Steered(pub Rig);

impl Steered {
    /// Half the speed at which the turning circle would pass through the point, so the nose gets there first.
    fn turning_speed(&self, nose: DVec3, toward: DVec3, distance: f64) -> f64 {
        let sine = if nose.dot(toward) > 0.0 { nose.cross(toward).length() } else { 1.0 };
        if sine > 0.0 { self.0.turn_rate * distance / (4.0 * sine) } else { f64::INFINITY }
    }

    /// The controls that reach a direction and a speed in so many ticks.
    fn spread_over(&self, from: &State, nose: DVec3, speed: f64, ticks: f64) -> Controls {
        let throttle = (speed - from.speed) / self.0.acceleration / (ticks * TICK);
        let turn = self.0.turn_between(from.nose, nose);
        let steering = self.0.steering(from.nose, turn.axis, turn.angle / self.0.turn_rate / (ticks * TICK));
        steering.with_throttle(throttle.limit(-1.0, 1.0))
    }
}

/// After changing steadily to `nose`, by at most a radian, and to `speed`.
#[inline]
fn glide(from: &State, nose: DVec3, speed: f64, seconds: f64) -> State {
    // A blend of two unit vectors s apart is shorter than the arc. This polynomial in 1 − cos s approximates
    // the correction, tan(s/2) / (s/2).
    let bend = 1.0 - from.nose.dot(nose);
    let stretch = 1.0 + bend * (1.0 / 6.0 + bend * 0.08);
    let travel = from.nose * (2.0 * from.speed + speed) + nose * (from.speed + 2.0 * speed);
    State { position: from.position + travel * (stretch * seconds / 6.0), nose, track: nose, speed }
}

impl Model for Steered {
    fn rig(&self) -> &Rig {
        &self.0
    }

    fn advance(&self, from: &State, controls: Controls) -> State {
        let change = self.0.acceleration * TICK;
        // A ship that was pushed past its top speed brakes down to it.
        let top = self.0.max_speed.max(from.speed - change);
        let speed = (from.speed + controls.throttle * change).limit(0.0, top);
        let turn = self.0.turn_of(from.nose, controls);
        let half = angle::unit(turn.angle / 2.0);
        let mean = turned(from.nose, turn.axis, half);
        let nose = turned(mean, turn.axis, half);
        State {
            position: from.position + mean * ((from.speed + speed) / 2.0 * TICK),
            nose,
            track: nose,
            speed,
        }
    }

    fn controls(&self, from: &State, setpoint: Setpoint) -> Controls {
        self.spread_over(from, setpoint.nose, setpoint.speed, 1.0)
    }

    fn pursue(&self, from: &State, goal: &Goal, offset: DVec3, seconds: f64) -> Setpoint {
        let Engine { max_speed, acceleration, turn_rate, .. } = *self.0;
        let distance = offset.length();
        let toward = if distance > 1e-9 { offset * (1.0 / distance) } else { from.nose };
        let drift = goal.velocity - from.velocity();
        let sight = || sight_line(offset, drift * seconds).unwrap_or(from.nose);
        let (nose, speed) = match goal.manner {
            Manner::Rest => (from.nose, 0.0),
            Manner::Face => (sight(), 0.0),
            Manner::Pass => {
                let nose = sight();
                (nose, max_speed.min(self.turning_speed(from.nose, nose, distance)))
            }
            Manner::Arrive { .. } => {
                let gap = goal.gap(distance);
                let stopping = stopping_speed(acceleration, gap, -drift.dot(toward), seconds);
                let turning = lesser(self.turning_speed(from.nose, toward, distance), max_speed);
                let facing = if gap > 0.0 { toward } else { from.nose };
                let (nose, speed) = if goal.velocity == DVec3::ZERO {
                    (facing, lesser(stopping, turning))
                } else {
                    // Closing faster than the ship can swing back into line would make it weave.
                    let pace = goal.velocity.length();
                    let closing =
                        stopping.min(turning + pace).min(gap * turn_rate * max_speed / (2.0 * pace));
                    let velocity = goal.velocity + toward * closing;
                    (velocity.normalize_or(facing), velocity.length().min(max_speed))
                };
                // Flying on while facing away only adds distance.
                (nose, if nose.dot(from.nose) > 0.0 { speed } else { 0.0 })
            }
        };
        Setpoint::along(nose, speed)
    }

    fn predict(&self, from: &State, setpoint: Setpoint, step: &Step) -> State {
        let change = self.0.acceleration * step.seconds;
        let nose = if from.nose.dot(setpoint.nose) >= step.swing.x {
            setpoint.nose
        } else {
            from.nose * step.swing.x + self.0.pivot(from.nose, setpoint.nose).cross(from.nose) * step.swing.y
        };
        glide(from, nose, setpoint.speed.limit(from.speed - change, from.speed + change), step.seconds)
    }

    fn partway(&self, from: &State, to: &State, ticks: f64, all: f64) -> State {
        let share = ticks / all;
        let nose = from.nose.lerp(to.nose, share).normalize_or(from.nose);
        glide(from, nose, from.speed + (to.speed - from.speed) * share, ticks * TICK)
    }

    fn follow(&self, from: &State, to: &State, ticks: f64) -> Controls {
        // Rounding must not leave a stop creeping.
        let speed = if to.speed == 0.0 && ticks <= 1.0 { -from.speed } else { to.speed };
        self.spread_over(from, to.nose, speed, ticks)
    }

    fn bulge(&self, from: &State, to: &State, seconds: f64) -> [f64; 2] {
        // Up to a radian, an angle is at most 1.2 times its sine.
        let turn = from.nose.cross(to.nose).length() * 1.2;
        [greater(from.speed, to.speed) * turn, (to.speed - from.speed).abs()]
            .map(|change| change * seconds / 8.0)
    }

    fn grip(&self, speed: f64) -> f64 {
        speed * self.0.turn_rate
    }

    fn cornering_speed(&self, cosine: f64, spare: f64) -> f64 {
        // An arc of radius v/ω through θ ends (1 − cos θ)·v/ω off the line. Past a right angle it turns on the spot.
        if cosine > 0.0 { self.0.turn_rate * spare / greater(1.0 - cosine, 1e-12) } else { 0.0 }
    }

    fn sidestep(&self, _: f64) -> f64 {
        self.turn_time(PI / 2.0)
    }

    fn time_lost(&self, from: &State, toward: DVec3, speed: f64) -> f64 {
        // Turning through θ at full speed loses (θ − sin θ)/ω. For a small turn this charges more, ¼θ² or so, to
        // favour a nose that is on the goal.
        let cosine = from.nose.dot(toward);
        let turning =
            if cosine > 0.0 { 0.55 * (1.0 - cosine) } else { angle_between(from.nose, toward) - 1.0 };
        let lacking = (speed - from.speed).max(0.0);
        turning / self.0.turn_rate + lacking * lacking / (2.0 * self.0.acceleration * speed)
    }
}
