//! How a crowd parts for a drifting body: each half moves straight away from its lane, all at once.
//!
//! Pushing alone is too slow, since each ship would only begin to turn once the one behind it had come up.

use glam::DVec3;

use crate::math::capsule::Capsule;
use crate::math::{Area, TICK, greater, lesser};
use crate::navigation::environment::{Obstacle, Situation};
use crate::navigation::motion::left;
use crate::navigation::progress::patience;
use crate::navigation::shapes::hazard_notice;
use crate::navigation::traffic::Aside;
use crate::navigation::tuning::{
    FARTHEST, JAM_NOTICE, JAM_SPEED, LANE_LEGS, LANE_MARGIN, LEAST_ROOM, MOST_NEIGHBOURS, NEARBY,
    PARTING_CROWD, PARTING_REACH, PARTING_SPREAD, SLOW,
};

impl Aside {
    /// What becomes of the move that it made `before`. That is over once its body has passed, turned or gone.
    pub(super) fn after(
        before: Option<Self>,
        now: &Situation,
        is_staying: bool,
        is_hindered: bool,
    ) -> Option<Self> {
        let Situation { agent, world, .. } = *now;
        // A path's turns were foreseen.
        let holds_course = |it: &Self| {
            world.path_position(it.body, 0.0).is_some()
                || world
                    .obstacle(it.body)
                    .is_some_and(|body| body.velocity.distance(it.velocity) < SLOW * it.velocity.length())
        };
        let before = before.filter(|it| now.tick() <= it.until && holds_course(it));
        let (is_jammed, jam_ticks) = (
            is_hindered && agent.is_nimble() && agent.state.speed < JAM_SPEED * agent.engine().max_speed,
            JAM_NOTICE * patience(agent),
        );
        let notice = if is_staying { hazard_notice(agent) } else { jam_ticks * TICK };
        let mut lanes = if is_staying || is_jammed { lanes(now, notice) } else { Vec::new() };
        if is_staying && lanes.len() > 1 {
            lanes.retain(|(_, body)| is_occupied(now, body));
            // Parting for one of several bodies would pack a crowd into the lane of the next.
            if lanes.len() > 1 {
                lanes.clear();
            }
        }
        let aside =
            lanes.iter().find_map(|(_, body)| Self::from_lane(now, body, before, notice)).or(before)?;
        // One that is under way only backs out of a jam, and briefly, or no crowd would get on.
        Some(if is_staying {
            aside
        } else {
            Self { until: lesser(aside.until, now.tick() + jam_ticks), ..aside }
        })
    }

    /// The move that `body` asks of it, if any. One that has begun can only grow.
    fn from_lane(now: &Situation, body: &Obstacle, before: Option<Self>, notice: f64) -> Option<Self> {
        let begun = before.filter(|it| it.body == body.id);
        let (from, least) = begun.map_or((now.position(), 0.0), |it| (it.from, it.from.distance(it.point)));
        let ((way, speed), offset) = (body.velocity.normalize_and_length(), from - body.position);
        let out = offset.reject_from_normalized(way).normalize_or(left(way));
        let wanted = shift(now, body, [from, out], notice);
        // By a wall, it goes as far as there is room. If that leaves it in the lane, it must flee some other way.
        let fits =
            |shift: &f64| now.space().is_clear(from, from + out * *shift, LEAST_ROOM * now.agent.radius);
        let shifts = (1..=8).rev().map(|eighths| wanted * f64::from(eighths) / 8.0);
        let is_useful =
            |shift: &f64| *shift > least && offset.dot(out) + shift > body.radius + 2.0 * now.agent.radius;
        let shift = shifts.take_while(is_useful).find(fits).unwrap_or(least);
        let seconds = (offset.dot(way) + body.radius + LANE_MARGIN * now.agent.radius) / speed;
        let until = begun.map_or(lesser(now.tick() + seconds / TICK, FARTHEST), |it| it.until);
        (shift > 0.0).then_some(Self {
            body: body.id,
            velocity: body.velocity,
            from,
            point: from + out * shift,
            until,
        })
    }
}

/// The bodies that will pass within `notice` seconds, with the gap that each leaves, least first.
fn lanes(now: &Situation, notice: f64) -> Vec<(f64, Obstacle)> {
    let (Situation { agent, world, .. }, mut lanes) = (*now, Vec::new());
    world.hazards_near(now.position(), PARTING_REACH * agent.radius, notice, &mut |body| {
        let Some(body) = straightened(now, body, notice) else { return };
        let ((way, speed), offset) = (body.velocity.normalize_and_length(), now.position() - body.position);
        let is_drifting = !body.is_ship && speed > SLOW * SLOW * agent.engine().max_speed;
        let gap = offset.reject_from_normalized(way).length() - body.radius;
        // A ship inside the body's sphere is in a bay, and must go by its outline.
        let is_ahead = offset.dot(way) > 0.0 && offset.length() > body.radius;
        if is_drifting && is_ahead && gap < PARTING_REACH * agent.radius && now.avoids(body.id) {
            lanes.push((gap, body));
        }
    });
    lanes.sort_by(|a, b| a.0.total_cmp(&b.0));
    lanes
}

/// A body on a path, as one that drifts along the path's tangent where it passes the ship. `None` if it will not pass
/// within `notice` seconds.
fn straightened(now: &Situation, body: &Obstacle, notice: f64) -> Option<Obstacle> {
    let place = |seconds| now.world.path_position(body.id, seconds);
    if place(0.0).is_none() {
        return Some(*body);
    }
    let nearest_leg = |start: f64, length: f64| {
        let legs = (0..LANE_LEGS).filter_map(|leg| {
            let time = start + length * f64::from(leg);
            Some((time, Capsule::between(place(time)?, place(time + length)?, 0.0)))
        });
        legs.min_by(|a, b| a.1.distance(now.position()).total_cmp(&b.1.distance(now.position())))
    };
    // The nearest of a few long legs, and then the nearest part of that.
    let long = notice / f64::from(LANE_LEGS);
    let short = long / f64::from(LANE_LEGS);
    let (time, leg) = nearest_leg(nearest_leg(0.0, long)?.0, short)?;
    let (velocity, ahead) = (leg.axis / short, (now.position() - leg.start).dot(leg.axis.try_normalize()?));
    (ahead.abs() < body.radius + NEARBY * now.agent.radius).then_some(Obstacle {
        position: leg.start - velocity * time,
        velocity,
        ..*body
    })
}

/// Whether a body's lane holds any ship as it passes this one.
fn is_occupied(now: &Situation, body: &Obstacle) -> bool {
    let (way, radius) = (body.velocity.normalize(), now.agent.radius);
    let abreast = body.position + (now.position() - body.position).project_onto_normalized(way);
    let (stretch, mut is_empty) = (way * (PARTING_REACH * radius), true);
    let lane = Capsule::between(abreast - stretch, abreast + stretch, body.radius + LANE_MARGIN * radius);
    now.world.traffic().crossing(lane.area(), &mut |ship| {
        is_empty = lane.distance(ship.aside.map_or(ship.position, |it| it.from)) > lane.radius;
        is_empty
    });
    !is_empty
}

/// How far `out` a ship must go `from` a point: out of the lane if it is in a crowd, and further than each that follows it.
fn shift(now: &Situation, body: &Obstacle, [from, out]: [DVec3; 2], notice: f64) -> f64 {
    let radius = now.agent.radius;
    let near = now.world.traffic().near(Area::around(now.position(), NEARBY * radius), MOST_NEIGHBOURS);
    let lane = Capsule {
        start: body.position,
        axis: body.velocity * notice,
        radius: body.radius + LANE_MARGIN * radius,
    };
    let is_in_lane = near.len() > PARTING_CROWD && lane.distance(from) < lane.radius;
    let asked = near.iter().filter_map(|other| {
        let aside = other.aside.filter(|it| it.body == body.id)?;
        let (leg, lead) = (Capsule::between(aside.from, aside.point, 0.0), (from - aside.from).dot(out));
        (lead > 0.0 && leg.axis.dot(out) > 0.0 && leg.distance(from) < other.radius + 2.0 * radius)
            .then(|| leg.axis.length() + PARTING_SPREAD * lead)
    });
    asked.fold(if is_in_lane { lane.radius - (from - lane.start).dot(out) } else { 0.0 }, greater)
}
