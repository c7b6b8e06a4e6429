//! A ship with inertia: turn and burn.
//!
//! To reach a velocity it thrusts along the change that it needs: with its strafe while its nose comes round,
//! and then with its main engine. So its velocity moves along a straight line, and cannot pass the top speed.

use std::f64::consts::PI;

use glam::{DVec2, DVec3};

use super::engine::{Controls, Engine};
use super::goal::{Goal, Manner, sight_line, stopping_speed};
use super::model::Model;
use super::rig::Rig;
use super::state::{Setpoint, State, Step, ramp_delay};
use crate::math::turn::{angle_between, turned};
use crate::math::{Limit, TICK, angle};
use crate::navigation::tuning::{
    AIMING_SLACK, ARRIVAL_BRAKING, BURN_DEAD_BAND, BURN_SLACK, LONGEST_STEP, NEARLY_ALONG, TURN_IN_HAND,
};

/// In radians, how far off its nose may be for a burn that must be exact.
const EXACT: f64 = 1e-6;

#[derive(Clone, Copy)]
pub(crate) struct Inertial(pub Rig);

/// Where to point, and the velocity to reach.
#[derive(Clone, Copy)]
struct Burn {
    facing: DVec3,
    velocity: DVec3,
}

impl Burn {
    /// The burn that led to `state`, as far as it had got.
    fn to(state: &State) -> Self {
        Self { facing: state.nose, velocity: state.velocity() }
    }
}

impl Inertial {
    /// The acceleration that it has whichever way it points.
    fn side_thrust(&self) -> f64 {
        self.0.strafe.min(self.0.acceleration)
    }

    /// Where to point when there is nothing to mend, and how fast to close a `gap` to something that has a `velocity`.
    fn approach(&self, from: &State, velocity: DVec3, toward: DVec3, gap: f64, step: f64) -> (DVec3, f64) {
        if gap == 0.0 {
            return (velocity.normalize_or(from.nose), 0.0);
        }
        let (closing, braking) =
            ((from.velocity() - velocity).dot(toward), self.0.acceleration * ARRIVAL_BRAKING);
        // The speed v that leaves T seconds before the burn: vT + v²/2a = gap.
        let leaving = |seconds: f64| 2.0 * gap / (seconds + (seconds * seconds + 2.0 * gap / braking).sqrt());
        let in_hand = step.max(TURN_IN_HAND);
        if closing <= leaving(self.lag(PI) + 1.5 * in_hand) {
            let closing = leaving(self.lag(PI) + in_hand).min(self.0.max_speed + velocity.length());
            return ((velocity + toward * closing).normalize_or(toward), closing);
        }
        // It turns about as it coasts, and then brakes.
        let coasted = closing * self.lag(angle_between(from.nose, -toward));
        (-toward, closing.min(stopping_speed(self.0.acceleration, gap - coasted, closing, step)))
    }

    /// As much of `wanted` as a burn along the line of aim gives, unless the rest has grown too large.
    fn kept_on_aim(&self, from: &State, aim: DVec3, wanted: DVec3) -> DVec3 {
        let (velocity, change) = (from.velocity(), wanted - from.velocity());
        let ahead = aim * change.dot(aim).max(0.0);
        let is_mending = from.nose.dot(change.normalize_or_zero()) > from.nose.dot(aim);
        if change.distance(ahead) > AIMING_SLACK[usize::from(is_mending)] * self.0.max_speed {
            return wanted;
        }
        velocity + self.within_top_speed(velocity, ahead)
    }

    /// As much of `change` as keeps to the top speed: the larger root of |v + s·change| = top.
    fn within_top_speed(&self, velocity: DVec3, change: DVec3) -> DVec3 {
        let spare = (self.0.max_speed * self.0.max_speed - velocity.length_squared()).max(0.0);
        let (square, along) = (change.length_squared(), velocity.dot(change));
        if square + 2.0 * along <= spare {
            change
        } else {
            change * (((along * along + square * spare).sqrt() - along) / square)
        }
    }

    /// How to reach `setpoint` soonest.
    fn burn(&self, from: &State, setpoint: Setpoint) -> Burn {
        let velocity = setpoint.track * setpoint.speed;
        let (way, change) = self.0.split(velocity - from.velocity(), setpoint.nose);
        let is_strafed = || change * self.0.turn_rate <= self.side_thrust() * angle_between(from.nose, way);
        if self.0.strafe > 0.0 && is_strafed() {
            Burn { facing: setpoint.nose, velocity }
        } else if change < BURN_DEAD_BAND * setpoint.speed {
            Burn { facing: setpoint.nose, velocity: from.velocity() }
        } else {
            Burn { facing: way, velocity }
        }
    }

    /// The ship after so many whole ticks of a burn.
    fn flown(&self, from: &State, burn: Burn, ticks: f64) -> State {
        let (turn, swing) = (angle_between(from.nose, burn.facing), self.0.swing());
        let turning = ((turn - EXACT) / swing).ceil().limit(0.0, ticks);
        let is_done = turn - EXACT <= swing * ticks;
        let nose = if is_done {
            burn.facing
        } else {
            turned(from.nose, self.0.pivot(from.nose, burn.facing), angle::unit(swing * ticks))
        };
        let (mut position, mut velocity) = (from.position, from.velocity());
        let (way, mut lacking) = self.0.split(burn.velocity - velocity, nose);
        let main = if way.dot(nose) > 1.0 - 1e-9 { self.0.acceleration } else { self.side_thrust() };
        for (seconds, thrust) in [(turning * TICK, self.side_thrust()), ((ticks - turning) * TICK, main)] {
            let change = lacking.min(thrust * seconds);
            let late = if change > 0.0 { ramp_delay(change / (thrust * TICK)) } else { 0.0 };
            position += velocity * seconds + way * (change * (seconds - late));
            (velocity, lacking) = (velocity + way * change, lacking - change);
        }
        let (track, speed) = self.0.split(velocity, nose);
        State { position, nose, track, speed }
    }

    /// The controls for one tick of a burn, whose main engine waits until the nose is within `slack` radians.
    fn fire(&self, from: &State, burn: Burn, slack: f64) -> Controls {
        let Engine { acceleration, strafe, .. } = *self.0;
        let error = self.0.turn_between(from.nose, burn.facing);
        let stick = (error.angle / self.0.swing()).limit(0.0, 1.0);
        let half = error.by(stick * self.0.swing() / 2.0);
        let axes = self.0.axes_after([from.nose, half.apply(from.nose)], half);
        let wanted = axes.transpose_mul_vec3(burn.velocity - from.velocity()) / TICK;
        let thrust = if error.angle <= slack && wanted.x > 2.0 * wanted.with_x(0.0).length() {
            let thrust = wanted.clamp_length_max(acceleration);
            thrust.with_x(0.0).clamp_length_max(strafe).with_x(thrust.x)
        } else {
            wanted.normalize_or_zero() * wanted.length().min(self.side_thrust())
        };
        let allowed = self.within_top_speed(from.velocity(), axes * thrust * TICK).length();
        let thrust = thrust.normalize_or_zero() * (allowed / TICK);
        let share =
            |thrust: f64, most: f64| if most > 0.0 { (thrust / most).limit(-1.0, 1.0) + 0.0 } else { 0.0 };
        Controls {
            throttle: share(thrust.x, if thrust.x > 0.0 { acceleration } else { strafe }),
            strafe: share(thrust.y, strafe),
            lift: share(thrust.z, strafe),
            ..self.0.steering(from.nose, error.axis, stick)
        }
    }
}

impl Model for Inertial {
    fn rig(&self) -> &Rig {
        &self.0
    }

    fn advance(&self, from: &State, controls: Controls) -> State {
        let Engine { max_speed, acceleration, strafe, .. } = *self.0;
        let turn = self.0.turn_of(from.nose, controls);
        let half = angle::unit(turn.angle / 2.0);
        let mean = turned(from.nose, turn.axis, half);
        let ahead = controls.throttle * if controls.throttle > 0.0 { acceleration } else { strafe };
        let aside = DVec2::new(controls.strafe, controls.lift).clamp_length_max(1.0) * strafe;
        let axes = self.0.axes_after([from.nose, mean], turn.by(turn.angle / 2.0));
        let thrust = axes * DVec3::new(ahead, aside.x, aside.y);
        let (track, speed) = self.0.split(from.velocity() + thrust * TICK, mean);
        // A ship that was pushed past its top speed brakes down to it.
        let speed = speed.min(max_speed.max(from.speed - acceleration * TICK));
        let position = from.position + (from.velocity() + track * speed) * (TICK / 2.0);
        State { position, nose: turned(mean, turn.axis, half), track, speed }
    }

    fn controls(&self, from: &State, setpoint: Setpoint) -> Controls {
        // A stop must leave nothing over, so it waits until the nose is dead on.
        let burn = self.burn(from, setpoint);
        self.fire(from, burn, if burn.velocity == DVec3::ZERO { EXACT } else { BURN_SLACK })
    }

    fn pursue(&self, from: &State, goal: &Goal, offset: DVec3, seconds: f64) -> Setpoint {
        let (distance, toward) = (offset.length(), offset.normalize_or(from.nose));
        let sight = sight_line(offset, (goal.velocity - from.velocity()) * seconds).unwrap_or(toward);
        let (nose, wanted) = match goal.manner {
            Manner::Rest => (from.nose, DVec3::ZERO),
            Manner::Face => (sight, DVec3::ZERO),
            Manner::Pass => {
                // Half the speed at which its tightest circle would pass through the point, or it could orbit.
                let aside = from.track.cross(toward).length().max(-from.track.dot(toward));
                let most = (self.0.acceleration * distance / (4.0 * aside)).sqrt();
                (sight, toward * if from.speed > 0.0 { self.0.max_speed.min(most) } else { self.0.max_speed })
            }
            Manner::Arrive { .. } => {
                let (nose, closing) = self.approach(from, goal.velocity, toward, goal.gap(distance), seconds);
                let wanted = (goal.velocity + toward * closing).clamp_length_max(self.0.max_speed);
                (if goal.aims { sight } else { nose }, wanted)
            }
        };
        let wanted = if goal.aims && goal.travels() { self.kept_on_aim(from, nose, wanted) } else { wanted };
        let (track, speed) = self.0.split(wanted, nose);
        Setpoint { nose, track, speed }
    }

    fn predict(&self, from: &State, setpoint: Setpoint, step: &Step) -> State {
        let burn = self.burn(from, setpoint);
        let change = burn.velocity - from.velocity();
        // Short steps each ask for a slightly different burn. A ship that always turned first would never fire.
        if step.ticks <= LONGEST_STEP
            && setpoint.speed > 0.0
            && change.dot(from.nose) > NEARLY_ALONG * change.length()
        {
            let velocity =
                from.velocity() + self.within_top_speed(from.velocity(), from.nose * change.dot(from.nose));
            return self.flown(from, Burn { facing: from.nose, velocity }, step.ticks);
        }
        self.flown(from, burn, step.ticks)
    }

    fn partway(&self, from: &State, to: &State, ticks: f64, _: f64) -> State {
        self.flown(from, Burn::to(to), ticks)
    }

    fn follow(&self, from: &State, to: &State, _: f64) -> Controls {
        self.fire(from, Burn::to(to), EXACT)
    }

    fn lag(&self, angle: f64) -> f64 {
        self.turn_time(angle) * (1.0 - self.side_thrust() / self.0.acceleration) + TICK
    }

    fn time_lost(&self, from: &State, toward: DVec3, speed: f64) -> f64 {
        let change = toward * speed - from.velocity();
        let lag = self.lag(angle_between(from.nose, change));
        change.dot(toward).max(0.0) / speed * (lag + change.length() / (2.0 * self.0.acceleration))
    }

    fn braking_lag(&self, from: &State) -> f64 {
        let ticks = ((angle_between(from.nose, -from.track) - EXACT) / self.0.swing()).ceil();
        ticks * TICK * (1.0 - self.side_thrust() / self.0.acceleration)
    }
}
