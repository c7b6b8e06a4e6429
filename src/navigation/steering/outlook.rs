//! The times and distances of one step, which all follow from the ship's size and engine.

use glam::DVec3;

use crate::math::capsule::Capsule;
use crate::math::{Limit, TICK, greater, lesser};
use crate::navigation::environment::Situation;
use crate::navigation::motion::{Manner, Step, stopping_speed};
use crate::navigation::tuning::{BEND, CUSHION, FARTHEST, HORIZON, LONGEST_STEP, STRIDE};

#[derive(Clone, Copy)]
pub(super) struct Outlook<'a> {
    pub now: &'a Situation<'a>,
    pub step: Step,
    /// The seconds that it looks ahead.
    pub horizon: f64,
    /// The velocity that it would have with nothing in the way.
    pub wanted: DVec3,
    /// How far it has to go.
    pub range: f64,
    /// A velocity that is held for this long covers a step and the stop after it.
    pub commitment: f64,
    /// From the ship to where it could stop.
    pub braking: Capsule,
    /// How far from that line the step and its stop can lie.
    pub leeway: f64,
}

impl<'a> Outlook<'a> {
    pub fn of(now: &'a Situation<'a>) -> Self {
        let (agent, goal) = (now.agent, now.goal);
        let (state, motion, engine, radius) = (agent.state, &*agent.motion, agent.engine(), agent.radius);
        let speed_after = |seconds: f64| {
            lesser(state.speed + engine.acceleration * seconds, engine.max_speed).max(state.speed)
        };
        // A step is short enough to thread a door, and to bend by much less than the margins: a·t²/8.
        let speed = speed_after(LONGEST_STEP * TICK);
        let bending = (8.0 * BEND * radius / greater(motion.grip(speed), engine.acceleration)).sqrt();
        let period = (lesser(STRIDE * radius / speed, bending) / TICK).limit(1.0, LONGEST_STEP) as u64;
        // A gun needs its aim at every tick. Otherwise ships take turns by id, to spread the cost.
        let period = if goal.aims || goal.manner == Manner::Face { 1 } else { period };
        let turn = now.world.tick().wrapping_add(agent.id.0.into());
        let (step, seconds) =
            (Step::new((period - turn % period) as f64, engine.turn_rate), period as f64 * TICK);

        let horizon = HORIZON
            * (motion.sidestep(2.0 * radius) + motion.stopping_distance(engine.max_speed) / engine.max_speed);
        let (wanted, range) =
            if goal.travels() { pursuit(now, seconds, horizon) } else { (DVec3::ZERO, 0.0) };
        let (speed, braking) = (speed_after(seconds), motion.braking_distance(&state));
        let stopping = motion.stopping_distance(speed);
        let swerve = lesser(motion.grip(speed) * seconds / speed, 1.0);
        let leeway =
            speed * seconds + greater(stopping - braking, 0.0) + swerve * stopping + CUSHION * radius;
        let braking = Capsule { start: state.position, axis: state.track * braking, radius: 0.0 };
        Self { now, step, horizon, wanted, range, commitment: seconds + stopping / speed, braking, leeway }
    }
}

/// The velocity that takes a ship to its goal, whichever way it points now, and how far it has to go.
fn pursuit(&Situation { agent, goal, .. }: &Situation, step: f64, horizon: f64) -> (DVec3, f64) {
    let ((toward, distance), engine) =
        ((goal.point - agent.state.position).normalize_and_length(), agent.engine());
    let (gap, drift) = (goal.gap(distance), goal.velocity.length());
    let closing = match goal.manner {
        Manner::Pass => engine.max_speed,
        _ => lesser(stopping_speed(engine.acceleration, gap, 0.0, step), agent.motion.speed_to_stop_in(gap)),
    };
    let wanted = (goal.velocity + toward * lesser(closing, engine.max_speed + drift))
        .clamp_length_max(engine.max_speed);
    let is_there = wanted.length() * agent.reaction_time() < 1e-3 * agent.radius;
    (if is_there { DVec3::ZERO } else { wanted }, lesser(gap + drift * horizon, FARTHEST))
}
