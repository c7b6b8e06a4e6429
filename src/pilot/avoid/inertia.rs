//! Flying with inertia: turn and burn.
//!
//! To reach a velocity a ship thrusts along the change that it needs: with its strafe while its nose comes round,
//! and then with its main engine. So its velocity moves along a straight line, and cannot pass the top speed.

use std::f64::consts::PI;

use glam::DVec2;

use super::course::Knot;
use super::goal::{BRAKING, Goal, Manner, Setpoint, stopping_speed};
use crate::math::{Limit, TICK, angle};
use crate::pilot::{Controls, Engine};

/// An error in velocity under this share of the speed is not worth a turn.
const DEAD_BAND: f64 = 0.04;
/// A ship that aims lets its velocity stray by the first share of its top speed. Once it has turned to mend
/// that, it goes on to the second.
const AIMING_SLACK: [f64; 2] = [0.6, 0.1];
/// In radians, how near its nose must be to where it should point for a burn: on a course, and when it steers by eye.
const EXACT: f64 = 1e-6;
const ROUGH: f64 = 0.35;
/// The least seconds that an arrival keeps in hand for its turn about.
const IN_HAND: f64 = 0.2;

/// Where to point, and the velocity to reach.
#[derive(Clone, Copy)]
pub(super) struct Burn {
    pub facing: DVec2,
    pub velocity: DVec2,
}

/// What a ship with inertia should reach for, when the goal's point is at `offset` from it.
pub(super) fn setpoint(goal: &Goal, engine: &Engine, from: &Knot, offset: DVec2, step: f64) -> Setpoint {
    let (distance, velocity) = (offset.length(), from.velocity());
    let toward = offset.normalize_or(from.nose);
    let ahead = offset + (goal.velocity - velocity) * step;
    let sight = if ahead.dot(offset) > 0.0 { ahead.normalize_or(toward) } else { toward };
    let (nose, wanted) = match goal.manner {
        Manner::Rest => (from.nose, DVec2::ZERO),
        Manner::Face => (sight, DVec2::ZERO),
        Manner::Pass => {
            // Half the speed at which its tightest circle would pass through the point, or it could orbit.
            let aside = from.way().perp_dot(toward).abs().max(-from.way().dot(toward));
            let most = if from.speed > 0.0 {
                (engine.acceleration * distance / (4.0 * aside)).sqrt()
            } else {
                f64::INFINITY
            };
            (sight, toward * engine.max_speed.min(most))
        }
        Manner::Arrive { .. } => {
            let (nose, closing) = approach(engine, from, goal.velocity, toward, goal.gap(distance), step);
            (
                if goal.aims { sight } else { nose },
                (goal.velocity + toward * closing).clamp_length_max(engine.max_speed),
            )
        }
    };
    let wanted = if goal.aims && goal.travels() { kept_on_aim(engine, from, nose, wanted) } else { wanted };
    let (track, speed) = engine.split(wanted, nose);
    Setpoint { nose, track, speed }
}

/// Where to point when there is nothing to mend, and how fast to close a `gap` to something that has a `velocity`.
fn approach(
    engine: &Engine,
    from: &Knot,
    velocity: DVec2,
    toward: DVec2,
    gap: f64,
    step: f64,
) -> (DVec2, f64) {
    if gap == 0.0 {
        return (velocity.normalize_or(from.nose), 0.0);
    }
    let (closing, braking) = ((from.velocity() - velocity).dot(toward), engine.acceleration * BRAKING);
    // The speed v that leaves T seconds before the burn: vT + v²/2a = gap.
    let leaving = |seconds: f64| 2.0 * gap / (seconds + (seconds * seconds + 2.0 * gap / braking).sqrt());
    let unhurried = leaving(engine.lag(PI) + 1.5 * step.max(IN_HAND));
    if closing <= unhurried {
        let closing = leaving(engine.lag(PI) + step.max(IN_HAND)).min(engine.max_speed + velocity.length());
        return ((velocity + toward * closing).normalize_or(toward), closing);
    }
    // It turns about as it coasts, and then brakes.
    let coasted = closing * engine.lag(angle::between(from.nose, -toward).abs());
    (-toward, closing.min(stopping_speed(engine, gap - coasted, closing, step)))
}

/// As much of `wanted` as a burn along the line of aim gives, unless the rest has grown too large.
fn kept_on_aim(engine: &Engine, from: &Knot, aim: DVec2, wanted: DVec2) -> DVec2 {
    let (velocity, change) = (from.velocity(), wanted - from.velocity());
    let ahead = aim * change.dot(aim).max(0.0);
    let is_mending = from.nose.dot(change.normalize_or_zero()) > from.nose.dot(aim);
    if change.distance(ahead) > AIMING_SLACK[usize::from(is_mending)] * engine.max_speed {
        return wanted;
    }
    velocity + within_top_speed(engine, velocity, ahead)
}

/// As much of `change` as keeps to the top speed: the larger root of |v + s·change| = top.
fn within_top_speed(engine: &Engine, velocity: DVec2, change: DVec2) -> DVec2 {
    let spare = (engine.max_speed * engine.max_speed - velocity.length_squared()).max(0.0);
    let (square, along) = (change.length_squared(), velocity.dot(change));
    if square + 2.0 * along <= spare {
        change
    } else {
        change * (((along * along + square * spare).sqrt() - along) / square)
    }
}

impl Burn {
    /// How to reach `setpoint` soonest.
    pub fn toward(setpoint: Setpoint, engine: &Engine, from: &Knot) -> Self {
        let velocity = setpoint.track * setpoint.speed;
        let (way, change) = engine.split(velocity - from.velocity(), setpoint.nose);
        let is_strafed =
            || change * engine.turn_rate <= engine.side_thrust() * angle::between(from.nose, way).abs();
        if engine.strafe > 0.0 && is_strafed() {
            Self { facing: setpoint.nose, velocity }
        } else if change < DEAD_BAND * setpoint.speed {
            Self { facing: setpoint.nose, velocity: from.velocity() }
        } else {
            Self { facing: way, velocity }
        }
    }

    /// The burn that led to `knot`, as far as it had got.
    pub fn to(knot: &Knot) -> Self {
        Self { facing: knot.nose, velocity: knot.velocity() }
    }

    /// The ship after so many whole ticks of it.
    pub fn flown(&self, engine: &Engine, from: &Knot, ticks: f64) -> Knot {
        let (turn, swing) = (angle::between(from.nose, self.facing), engine.turn_rate * TICK);
        let turning = ((turn.abs() - EXACT) / swing).ceil().limit(0.0, ticks);
        let is_done = turn.abs() - EXACT <= swing * ticks;
        let nose =
            if is_done { self.facing } else { angle::unit((swing * ticks).copysign(turn)).rotate(from.nose) };
        let (mut position, mut velocity) = (from.position, from.velocity());
        let (way, mut left) = engine.split(self.velocity - velocity, nose);
        let main = if is_ahead(way, nose) { engine.acceleration } else { engine.side_thrust() };
        for (seconds, thrust) in [(turning * TICK, engine.side_thrust()), ((ticks - turning) * TICK, main)] {
            let change = left.min(thrust * seconds);
            let burning = if change > 0.0 { change / thrust } else { 0.0 };
            position += velocity * seconds + way * (change * (seconds - burning / 2.0));
            (velocity, left) = (velocity + way * change, left - change);
        }
        let (track, speed) = engine.split(velocity, nose);
        Knot { position, nose, speed, track: Some(track) }
    }

    /// The controls for one tick. `by_eye` is for a burn whose direction changes from tick to tick.
    pub fn controls(&self, engine: &Engine, from: &Knot, by_eye: bool) -> Controls {
        let error = angle::between(from.nose, self.facing);
        let turn = (error / engine.turn_rate / TICK).limit(-1.0, 1.0);
        let nose = angle::unit(turn * engine.turn_rate * TICK / 2.0).rotate(from.nose);
        let change = self.velocity - from.velocity();
        // A stop must leave nothing over, so it waits until the nose is dead on.
        let slack = if by_eye && self.velocity != DVec2::ZERO { ROUGH } else { EXACT };
        let wanted = DVec2::new(change.dot(nose), nose.perp_dot(change)) / TICK;
        let is_main = error.abs() <= slack && wanted.x > 2.0 * wanted.y.abs();
        let thrust = if is_main {
            let thrust = wanted.clamp_length_max(engine.acceleration);
            thrust.with_y(thrust.y.limit(-engine.strafe, engine.strafe))
        } else {
            wanted.normalize_or_zero() * wanted.length().min(engine.side_thrust())
        };
        let allowed = within_top_speed(engine, from.velocity(), nose.rotate(thrust) * TICK).length();
        let thrust = thrust.normalize_or_zero() * (allowed / TICK);
        let share = |thrust: f64, most: f64| if most > 0.0 { (thrust / most).limit(-1.0, 1.0) } else { 0.0 };
        let throttle = share(thrust.x, if thrust.x > 0.0 { engine.acceleration } else { engine.strafe });
        Controls::new(throttle, turn, false).with_strafe(share(thrust.y, engine.strafe))
    }
}

fn is_ahead(way: DVec2, nose: DVec2) -> bool {
    way.dot(nose) > 1.0 - 1e-9
}

/// The seconds that a ship loses, on a long run along `toward`, by first having to reach `speed` that way.
pub(super) fn time_lost(engine: &Engine, from: &Knot, toward: DVec2, speed: f64) -> f64 {
    let change = toward * speed - from.velocity();
    let lag = engine.lag(angle::between(from.nose, change).abs());
    change.dot(toward).max(0.0) / speed * (lag + change.length() / (2.0 * engine.acceleration))
}
