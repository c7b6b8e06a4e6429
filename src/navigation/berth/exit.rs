//! The moves that take a ship out of a berth: a turn on the spot, and then a straight run with its nose held still.

use glam::DVec3;

use crate::math::TICK;
use crate::math::capsule::Capsule;
use crate::navigation::agent::Agent;
use crate::navigation::flight::Flight;
use crate::navigation::motion::{Controls, Goal, Manner, Setpoint};
use crate::navigation::tuning::{LONGEST_STEP, PERIOD};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Exit {
    /// It has no way out yet.
    Waiting,
    Turning {
        toward: DVec3,
    },
    /// It is in the open from `to` on, and can stop by `stop`. It never brakes before that, since it may have to turn to.
    Running {
        to: DVec3,
        stop: DVec3,
    },
}

impl Exit {
    pub fn controls(self, agent: &Agent) -> Controls {
        let Agent { state, motion, radius, .. } = agent;
        let facing = |point| Goal::new(point, DVec3::ZERO, Manner::Face);
        match self {
            Self::Waiting => motion.controls(state, Setpoint::along(state.nose, 0.0)),
            Self::Turning { toward } => agent.pursue(&facing(toward)),
            Self::Running { to, stop } => {
                // A quarter of the room is for the tick in which it passes `to`.
                let (way, room) = ((stop - state.position).normalize_or(state.nose), to.distance(stop));
                let speed = motion.speed_to_stop_in(0.75 * room).min(0.25 * room / TICK);
                let controls =
                    motion.controls(state, Setpoint::along(way, speed.min(agent.engine().max_speed)));
                motion.aimed(state, controls, &facing(state.position + state.nose * (1e9 * radius)))
            }
        }
    }

    /// What it commits to, which is the whole move. Each tick of a run counts, so that it ends as soon as it can.
    pub fn flight(self, Agent { state, motion, .. }: &Agent, tick: f64) -> Flight {
        let roaming = |end, ticks| Flight::Roaming {
            reserve: Capsule::between(state.position, end, 0.0),
            until: tick + ticks,
        };
        match self {
            Self::Waiting => {
                Flight::Stepping { end: *state, until: tick + PERIOD as f64, stop: motion.stop(state) }
            }
            Self::Turning { .. } => roaming(state.position, LONGEST_STEP),
            Self::Running { to, stop } => {
                let ticks = to.distance(state.position) / (motion.engine().max_speed * TICK);
                roaming(stop, ticks.floor().clamp(1.0, LONGEST_STEP))
            }
        }
    }
}
