//! Classic avoidance: sweep straight ahead, and veer off from whatever that hits.
//!
//! It does not check where the veer leads, or when the way to the goal has cleared.

use glam::DVec3;

use crate::math::capsule::entry;
use crate::math::turn::{angle_between, turned};
use crate::math::{Limit, TICK, angle};
use crate::navigation::agent::Agent;
use crate::navigation::environment::Environment;
use crate::navigation::motion::{Controls, Goal, Manner, Setpoint};

// These define the method, and are not tuned.
/// It sweeps once in so many ticks.
const PERIOD: u64 = 6;
/// It veers by this angle.
const VEER: f64 = std::f64::consts::FRAC_PI_3;
/// The swept sphere has so many of the ship's radii.
const WIDTH: f64 = 1.5;
/// The most seconds that it looks ahead.
pub(crate) const LONGEST: f64 = 20.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Classic {
    /// The direction of the present evasion.
    pub direction: DVec3,
    /// The ticks of it that are left.
    pub left: u32,
}

/// What the sweep hit first.
pub(crate) struct Threat {
    /// From the ship to the other's centre, at the contact.
    pub offset: DVec3,
    /// The share of the sweep before it.
    pub share: f64,
}

/// The seconds that it looks ahead, and evades for: twice as long as a veer takes.
fn foresight(agent: &Agent) -> f64 {
    agent.motion.turn_time(2.0 * VEER).limit(1.0, LONGEST)
}

impl Classic {
    pub(crate) fn steer(&mut self, agent: &Agent, goal: &Goal, world: &dyn Environment) -> Controls {
        let now = agent.state;
        if world.tick().wrapping_add(agent.id.0.into()).is_multiple_of(PERIOD)
            && let (_, Some(threat)) = self.sweep(agent, goal, world)
        {
            // An evasion keeps its side, or the ship would dither between two things.
            let away = if self.left > 0 && angle_between(now.track, self.direction) > 1e-6 {
                now.track.cross(self.direction)
            } else {
                threat.offset.cross(now.track)
            };
            let axis = if away.length() > 1e-9 { away / away.length() } else { agent.top(now.track) };
            self.direction = turned(now.track, axis, angle::unit(VEER)).normalize_or(now.track);
            self.left = (foresight(agent) / TICK) as u32;
        }
        if self.left == 0 {
            return agent.pursue(goal);
        }
        self.left -= 1;
        agent.motion.controls(&now, self.setpoint(agent))
    }

    /// The travel that it sweeps, and the first thing on it if all hold their velocities.
    pub(crate) fn sweep(
        &self,
        agent: &Agent,
        goal: &Goal,
        world: &dyn Environment,
    ) -> (DVec3, Option<Threat>) {
        let now = agent.state;
        let speed = now.speed.max(agent.setpoint(goal, TICK).speed);
        let mut seconds = foresight(agent);
        if self.left == 0 && matches!(goal.manner, Manner::Arrive { .. }) && speed > 0.0 {
            seconds = seconds.min(now.position.distance(goal.point) / speed);
        }
        let (travel, width) = (now.track * (speed * seconds), WIDTH * agent.radius);
        let mut first: Option<Threat> = None;
        world.obstacles_near(now.position, speed * seconds + width, seconds, &mut |other| {
            let (offset, closing) = (other.position - now.position, other.velocity * seconds - travel);
            if other.id != agent.id
                && Some(other.id) != goal.ignore
                && offset.dot(closing) < 0.0
                && let Some(share) = entry(offset, closing, other.radius + width)
                && first.as_ref().is_none_or(|first| share < first.share)
            {
                first = Some(Threat { offset: offset + closing * share, share });
            }
        });
        (travel, first)
    }

    /// Where the present evasion leads, if there is one.
    pub(crate) fn evasion(&self, agent: &Agent) -> Option<Vec<DVec3>> {
        let (mut flown, mut path) = (agent.state, vec![agent.state.position]);
        for tick in (0..self.left).rev() {
            flown = agent.motion.advance(&flown, agent.motion.controls(&flown, self.setpoint(agent)));
            path.extend(tick.is_multiple_of(10).then_some(flown.position));
        }
        (self.left > 0).then_some(path)
    }

    fn setpoint(&self, agent: &Agent) -> Setpoint {
        Setpoint::along(self.direction, agent.engine().max_speed)
    }
}
