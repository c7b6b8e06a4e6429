//! What shape a ship takes another thing to be.

use glam::DVec3;

use super::agent::Agent;
use super::environment::{Environment, Obstacle, Silhouette, Situation};
use super::id::Id;
use super::motion::{Manner, State};
use super::progress::patience;
use super::tuning::{HAZARD_NOTICE, LANE_LEGS, LANE_MARGIN, LARGE, SLOW};
use crate::math::capsule::Capsule;
use crate::math::{Area, Facet, TICK};

/// Whether a ship of `radius` at `point` would overlap the bounding sphere of `other`.
fn is_in_sphere(other: &Obstacle, point: DVec3, radius: f64) -> bool {
    other.position.distance(point) < other.radius + radius
}

/// Whether a ship can fly up to the parts of `other`, and not only to its bounding sphere.
pub(crate) fn lies_open(agent: &Agent, other: &Obstacle, world: &dyn Environment) -> bool {
    let is_parked = || world.traffic().member(other.id).is_none_or(|it| it.flight.end() == it.position);
    other.radius > LARGE * agent.radius
        && other.velocity.length() < agent.engine().max_speed * SLOW * SLOW
        && other.silhouette == Silhouette::Fixed
        && (!other.is_ship || is_parked())
}

/// Whether a large ship that is under way holds a small one in its sphere, as a carrier does a fighter that it has launched.
/// The small one then keeps clear of its outline.
fn engulfs(large: &Obstacle, position: DVec3, radius: f64) -> bool {
    large.radius > LARGE * radius
        && large.velocity != DVec3::ZERO
        && large.silhouette != Silhouette::Round
        && is_in_sphere(large, position, radius)
}

/// The small ships that a large one must not dodge, since that would swing its hull into those that go by its outline.
/// Under way, they are the ones that it engulfs. At rest, they are all that are near, once one flies into its sphere.
pub(crate) fn guests(now: &Situation) -> Vec<Id> {
    let (traffic, mut found, mut has_visitor) = (now.world.traffic(), Vec::new(), false);
    let is_large = now.agent.radius > LARGE * traffic.radii[0];
    let Some(own) = is_large.then(|| now.world.obstacle(now.agent.id)).flatten() else { return found };
    let is_still = own.velocity == DVec3::ZERO && own.silhouette == Silhouette::Fixed;
    traffic.crossing(Area::around(own.position, 2.0 * own.radius), &mut |other| {
        let holds = |point| is_in_sphere(&own, point, other.radius);
        if is_still && own.radius > LARGE * other.radius {
            has_visitor |=
                other.velocity != DVec3::ZERO && (holds(other.position) || holds(other.flight.end()));
            found.push(other.id);
        } else if engulfs(&own, other.position, other.radius) {
            found.push(other.id);
        }
        true
    });
    if is_still && !has_visitor { Vec::new() } else { found }
}

/// The room that a ship sweeps if it stops as soon as it can.
fn braking_lane(Agent { state, motion, radius, .. }: &Agent) -> Capsule {
    Capsule {
        start: state.position,
        axis: state.track * motion.stopping_distance(state.speed),
        radius: *radius,
    }
}

/// Whether a ship is taken as its outline. One that it attacks or follows is, if that is large and lies still, since its
/// sphere could keep a gun out of range. After that job it stays so while there is no stopping short of the sphere.
fn is_outlined(now: &Situation, ship: &Obstacle) -> bool {
    let agent = now.agent;
    let runs_in = || {
        agent.state.speed > 0.0
            && is_in_sphere(ship, braking_lane(agent).nearest(ship.position), agent.radius)
    };
    engulfs(ship, now.position(), agent.radius)
        || (lies_open(agent, ship, now.world) && (now.goal.target == Some(ship.id) || runs_in()))
}

/// A ship that shares its flight, but is taken as its outline instead. One that shares none is among the hazards.
pub(crate) fn outlined_ship(now: &Situation) -> Option<Obstacle> {
    let outlined = |id| now.world.obstacle(id).filter(|it| is_outlined(now, it));
    let (traffic, mut found) = (now.world.traffic(), None);
    if traffic.radii[1] > LARGE * now.agent.radius {
        let lane = braking_lane(now.agent);
        traffic.crossing(
            Area::at(lane.start).with(lane.start + lane.axis).grown(lane.radius),
            &mut |other| {
                found = outlined(other.id);
                found.is_none()
            },
        );
    }
    found.or_else(|| outlined(traffic.member(now.goal.target?)?.id))
}

/// Visits the facets that stand for `other` within `reach`, each grown by the ship's radius. A bounding sphere is
/// cheapest, and holds however the thing turns, so a body has an outline only where that sphere would be in the way.
#[inline]
pub(crate) fn visit_facets(now: &Situation, other: &Obstacle, reach: f64, visit: &mut dyn FnMut(Facet)) {
    let Situation { agent, goal, world, .. } = *now;
    let holds = |point| is_in_sphere(other, point, agent.radius);
    let covers_goal =
        || world.touches(agent.id, [&State { position: goal.point, ..agent.state }; 2], other.id);
    let has_outline = other.silhouette != Silhouette::Round
        && (!other.is_ship || is_outlined(now, other))
        && (holds(now.position())
            || lies_open(agent, other, world)
            || (matches!(goal.manner, Manner::Arrive { .. })
                && holds(goal.point)
                && (other.spin != DVec3::ZERO || !covers_goal())));
    if !has_outline {
        return visit(Capsule::sphere(other.position, other.radius + agent.radius).into());
    }
    for facet in world.outline(other.id, now.position(), reach, agent.radius) {
        visit(facet.grown(agent.radius));
    }
}

/// Whether a hazard moves and turns so slowly that a route round it, as it stands, is worth having.
pub(crate) fn is_slow(agent: &Agent, other: &Obstacle) -> bool {
    pace(agent, other) < SLOW
}

/// The speed of a thing's quickest part, as a share of the ship's top speed.
pub(crate) fn pace(agent: &Agent, other: &Obstacle) -> f64 {
    let turning =
        if other.silhouette == Silhouette::Round { 0.0 } else { other.spin.length() * other.radius };
    (other.velocity.length() + turning) / agent.engine().max_speed
}

/// The seconds before a drifting body comes in which a parked ship leaves its lane.
pub(crate) fn hazard_notice(agent: &Agent) -> f64 {
    patience(agent) * TICK + HAZARD_NOTICE * agent.radius / agent.engine().max_speed
}

/// Whether a drifting body would come near a ship that is parked at `point`, in that time.
pub(crate) fn bears_down_on(now: &Situation, other: &Obstacle, point: DVec3) -> bool {
    let (notice, reach) = (hazard_notice(now.agent), other.radius + LANE_MARGIN * now.agent.radius);
    let place =
        |step: u32| now.world.path_position(other.id, notice * f64::from(step) / f64::from(LANE_LEGS));
    let nears = |from: DVec3, to: DVec3| {
        (to - from).dot(point - from) > 0.0 && Capsule::between(from, to, 0.0).distance(point) < reach
    };
    !other.is_ship
        && match place(0) {
            None => nears(other.position, other.position + other.velocity * notice),
            Some(_) => (0..LANE_LEGS)
                .any(|step| place(step).zip(place(step + 1)).is_some_and(|(from, to)| nears(from, to))),
        }
}

/// The shapes of the slow hazards within `range`, which will not make way.
pub(crate) fn immovables(now: &Situation, range: f64) -> Vec<Facet> {
    let (Situation { agent, goal, world, .. }, mut facets) = (*now, Vec::new());
    let mut add = |other: &Obstacle| {
        if !is_slow(agent, other) || !now.avoids(other.id) || goal.target == Some(other.id) {
            return;
        }
        if (other.is_ship && !is_outlined(now, other)) || other.silhouette == Silhouette::Round {
            // It is put where it will be when the ship gets there, and drawn out over the time that the ship may be late.
            let seconds =
                (other.position.distance(now.position()) - other.radius).max(0.0) / agent.engine().max_speed;
            let [start, axis]: [DVec3; 2] =
                [seconds, 2.0 * agent.reaction_time()].map(|seconds| other.velocity * seconds);
            facets.push(Capsule { start: other.position + start, axis, radius: other.radius }.into());
        } else {
            facets.extend(world.rim(other.id));
        }
    };
    world.hazards_near(now.position(), range, 0.0, &mut add);
    outlined_ship(now).iter().for_each(add);
    world.traffic().spend(4 * facets.len() as u32);
    facets
}
