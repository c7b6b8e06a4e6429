//! Classic avoidance: sweep straight ahead, and veer off from whatever that hits.
//!
//! It does not check where the veer leads, or when the way to the goal has cleared.

use glam::DVec2;

use super::course::Knot;

use super::goal::{Goal, Manner, Setpoint, pursue};
use crate::math::capsule::entry;
use crate::math::{Limit, TICK, angle};
use crate::pilot::{Controls, Ship, Surroundings};

/// The ticks between sweeps.
const PERIOD: u64 = 6;
/// How far it veers, in radians.
const VEER: f64 = std::f64::consts::FRAC_PI_3;
/// The most seconds that it looks ahead.
pub(crate) const LONGEST: f64 = 20.0;
/// The radius of the swept disc, in the ship's radii. Wider is safer, and veers from more that would miss.
const WIDTH: f64 = 1.5;

#[derive(Clone, Debug, Default)]
pub(crate) struct Classic {
    /// The heading of the present evasion.
    pub heading: f64,
    /// The ticks of it that are left.
    pub left: u32,
}

/// What the sweep hit first.
pub(super) struct Threat {
    /// From the ship to the other's centre, at the contact.
    pub offset: DVec2,
    /// The share of the sweep before it.
    pub share: f64,
}

/// The seconds that it looks ahead, and evades for: twice as long as a veer takes.
fn foresight(ship: &Ship) -> f64 {
    (2.0 * VEER / ship.engine.turn_rate).limit(1.0, LONGEST)
}

impl Classic {
    pub(super) fn steer(&mut self, ship: &Ship, goal: &Goal, world: &dyn Surroundings) -> Controls {
        let now = Knot::of(ship);
        if world.tick().wrapping_add(ship.id.0.into()).is_multiple_of(PERIOD)
            && let (_, Some(threat)) = self.sweep(ship, goal, world)
        {
            // An evasion keeps its side, or the ship would dither between two things.
            let heading = ship.track.map_or(ship.pose.heading, angle::of);
            let turning = angle::wrap(self.heading - heading);
            let away = if self.left > 0 && turning.abs() > 1e-6 {
                turning
            } else {
                threat.offset.perp_dot(now.way())
            };
            self.heading = angle::wrap(heading + if away < -1e-9 { -VEER } else { VEER });
            self.left = (foresight(ship) / TICK) as u32;
        }
        if self.left == 0 {
            return pursue(ship, goal);
        }
        self.left -= 1;
        Setpoint::along(angle::unit(self.heading), ship.engine.max_speed).controls(&ship.engine, &now)
    }

    /// The travel that it sweeps, and the first thing on it if all hold their velocities.
    pub(super) fn sweep(
        &self,
        ship: &Ship,
        goal: &Goal,
        world: &dyn Surroundings,
    ) -> (DVec2, Option<Threat>) {
        let now = Knot::of(ship);
        let speed = now.speed.max(goal.setpoint(&ship.engine, &now, 0.0, TICK).speed);
        let mut seconds = foresight(ship);
        if self.left == 0 && matches!(goal.manner, Manner::Arrive { .. }) && speed > 0.0 {
            seconds = seconds.min(now.position.distance(goal.point) / speed);
        }
        let (travel, width) = (now.way() * (speed * seconds), WIDTH * ship.radius);
        let mut first: Option<Threat> = None;
        world.solids_near(now.position, speed * seconds + width, seconds, &mut |other| {
            let (offset, closing) =
                (other.position.xy() - now.position, other.velocity.xy() * seconds - travel);
            if other.id != ship.id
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
    pub(super) fn evasion(&self, ship: &Ship) -> Option<Vec<DVec2>> {
        let setpoint = Setpoint::along(angle::unit(self.heading), ship.engine.max_speed);
        let (mut flown, mut path) = (*ship, vec![ship.pose.position]);
        for tick in (0..self.left).rev() {
            let controls = setpoint.controls(&ship.engine, &Knot::of(&flown));
            (flown.pose, flown.track) = ship.engine.advance(flown.pose, flown.track, controls);
            path.extend(tick.is_multiple_of(10).then_some(flown.pose.position));
        }
        (self.left > 0).then_some(path)
    }
}
