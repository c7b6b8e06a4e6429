//! From a chosen velocity to a step that the engine can fly.

use glam::DVec3;

use super::corridor::Corridor;
use super::outlook::Outlook;
use crate::math::{greater, lesser};
use crate::navigation::flight::Flight;
use crate::navigation::motion::Setpoint;
use crate::navigation::tuning::{CREEP, SWING};

/// What to reach for, to have `velocity`. A ship that cannot slip slows for the turn, so as to swing only `spare` off its line.
pub(super) fn setpoint(outlook: &Outlook, velocity: DVec3, spare: Option<f64>) -> Setpoint {
    let (agent, (way, speed)) = (outlook.now.agent, velocity.normalize_and_length());
    let free = agent.setpoint(outlook.now.goal, outlook.step.seconds);
    let is_straight = velocity == outlook.wanted || way.dot(outlook.wanted.normalize_or_zero()) > 1.0 - 1e-12;
    let (setpoint, spare) = if is_straight {
        (if velocity == outlook.wanted { free } else { free.no_faster_than(speed) }, spare)
    } else if speed * agent.reaction_time() < CREEP * agent.radius && speed < outlook.wanted.length() / 2.0 {
        // It is not worth turning for, so the ship waits with its nose toward its goal.
        (free.no_faster_than(0.0), None)
    } else {
        (Setpoint::along(way, speed), Some(SWING * agent.radius))
    };
    match spare.filter(|_| !agent.motion.can_slip()) {
        Some(spare) => {
            setpoint.no_faster_than(agent.motion.cornering_speed(agent.state.nose.dot(setpoint.nose), spare))
        }
        None => setpoint,
    }
}

/// The fastest step toward `setpoint` that stays in the corridor, or else a step of braking.
pub(super) fn safest_step(outlook: &Outlook, corridor: &Corridor, setpoint: Setpoint) -> Flight {
    let (state, motion) = (&outlook.now.agent.state, &*outlook.now.agent.motion);
    let change = motion.engine().acceleration * outlook.step.seconds;
    let (slowest, fastest) =
        (greater(state.speed - change, 0.0), lesser(state.speed + change, setpoint.speed));
    let slower = [2.0 / 3.0, 1.0 / 3.0, 0.0]
        .into_iter()
        .map(|share| setpoint.no_faster_than(slowest + (fastest - slowest) * share));
    let is_safe = |flight: &Flight| matches!(flight, Flight::Stepping { end, stop, .. } if corridor.holds(*stop) && corridor.holds(end.position));
    let mut steps = [setpoint].into_iter().chain(slower).map(|setpoint| step(outlook, setpoint));
    steps.find(is_safe).unwrap_or_else(|| braking_step(outlook))
}

pub(super) fn braking_step(outlook: &Outlook) -> Flight {
    step(outlook, Setpoint::along(outlook.now.agent.state.nose, 0.0))
}

fn step(Outlook { now, step, .. }: &Outlook, setpoint: Setpoint) -> Flight {
    let end = now.agent.motion.predict(&now.agent.state, setpoint, step);
    Flight::Stepping { end, until: now.tick() + step.ticks, stop: now.agent.motion.stop(&end) }
}
