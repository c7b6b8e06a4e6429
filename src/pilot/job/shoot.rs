//! The jobs that shoot. Without the helm they still fire whenever the nose happens to bear.

use glam::DVec3;

use super::Wish;
use crate::navigation::{Manner, lies_open};
use crate::pilot::aim::Aim;
use crate::pilot::prediction::Prediction;
use crate::pilot::{Entity, Ship, View};

/// A braking run aims to stop at this share of the job's distance, so that it does cross it and end.
const BRAKE_INSIDE: f64 = 0.8;

/// The least room that a job leaves between two hulls.
fn spare(ship: &Ship) -> f64 {
    ship.gun().map_or(f64::INFINITY, |gun| gun.range).min(ship.engine.max_speed) / 4.0
}

/// The nearest that a job asks a ship to come, centre to centre. Avoidance would refuse it much less.
pub(in crate::pilot) fn closest_approach(View { ship, world }: &View, target: &Entity) -> f64 {
    let spare = spare(ship);
    // A long hull may be much nearer its centre, from this side, than its bounding sphere is.
    let from = ship.position() - target.position.xyz();
    let is_long = ship.gun().is_some_and(|gun| target.radius > gun.range / 2.0)
        && world.obstacle(target.id).is_some_and(|target| lies_open(&ship.agent, &target, *world));
    let surface =
        is_long.then(|| world.time_to_hull(target.id, from, -from, ship.radius + spare, 1.0)).flatten();
    surface.map_or(ship.radius + target.radius + spare, |share| (1.0 - share) * from.length())
}

pub(super) fn until_close(view: &View, prediction: &Prediction, distance: f64, is_reckless: bool) -> Wish {
    let closest = closest_approach(view, prediction.target);
    let distance = if is_reckless { distance } else { distance.max(closest) };
    if view.ship.position().distance(prediction.target.position.xyz()) <= distance {
        return Wish::done();
    }
    // A ship that needs much room to stop would have to swerve before it was well in range, so it brakes early.
    let (Ship { engine, agent, .. }, gun) = (view.ship, view.ship.gun());
    let stop = closest + agent.motion.stopping_distance(engine.max_speed);
    let brakes = gun.is_some_and(|gun| stop > distance.max(gun.range / 2.0)) && !is_reckless;
    // From a large target's centre, that share of the distance would be inside its hull.
    let within = (BRAKE_INSIDE * distance).max(closest - spare(view.ship) / 2.0);
    shoot(view, prediction, if brakes { Manner::Arrive { within } } else { Manner::Pass })
}

pub(super) fn standing(view: &View, prediction: &Prediction) -> Wish {
    if view.ship.gun().is_none() || !prediction.target.can_be_shot() {
        Wish::done()
    } else {
        shoot(view, prediction, Manner::Face)
    }
}

fn shoot(view: &View, prediction: &Prediction, manner: Manner) -> Wish {
    // An arrival would match the velocity, and take the nose off the lead.
    let steer = |point, velocity| {
        Wish::steer(point, if let Manner::Arrive { .. } = manner { DVec3::ZERO } else { velocity }, manner)
    };
    let Some(Aim { solution, point, steadiness }) = view.ship.aim(prediction, manner == Manner::Face) else {
        let now = prediction.at(0.0);
        return steer(now.point, now.velocity);
    };
    let wish = steer(point, solution.lead.velocity + solution.muzzle.carried);
    wish.with_fire(solution.would_hit(solution.muzzle.direction)).aiming(steadiness)
}
