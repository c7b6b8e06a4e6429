//! How a crowd parts for drifting bodies: each half moves away from one lane, all at once, and on past any others.
//!
//! Pushing alone is too slow, since each ship would only begin to turn once the one behind it had come up.

use glam::DVec3;

use crate::math::capsule::Capsule;
use crate::math::order::{rank, sort_by_key};
use crate::math::turn::left;
use crate::math::{Area, TICK, greater, lesser};
use crate::navigation::environment::{Obstacle, Situation};
use crate::navigation::progress::patience;
use crate::navigation::shapes::hazard_notice;
use crate::navigation::traffic::Aside;
use crate::navigation::tuning::{
    FARTHEST, JAM_NOTICE, JAM_SPEED, LANE_LEGS, LANE_MARGIN, LEAST_ROOM, LEAST_SLANT, MOST_NEIGHBOURS,
    NEARBY, PARTING_CROWD, PARTING_REACH, PARTING_SPREAD, SLOW,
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
        let lanes = if is_staying || is_jammed { lanes(now, notice) } else { Vec::new() };
        let aside = if is_staying {
            // All must divide along the same lane, or they would meet head on.
            let occupied = lanes.iter().filter(|body| lanes.len() == 1 || is_occupied(now, body));
            let oldest = occupied.min_by_key(|body| body.id);
            oldest.and_then(|body| Self::from_lane(now, body, &lanes, before, notice))
        } else {
            lanes.iter().find_map(|body| Self::from_lane(now, body, &[*body], before, notice))
        }
        .or(before)?;
        // One that is under way only backs out of a jam, and briefly, or no crowd would get on.
        Some(if is_staying {
            aside
        } else {
            Self { until: lesser(aside.until, now.tick() + jam_ticks), ..aside }
        })
    }

    /// Its move away from the lane of `body` and out of all `lanes`, if any. One that has begun can only grow.
    fn from_lane(
        now: &Situation,
        body: &Obstacle,
        lanes: &[Obstacle],
        before: Option<Self>,
        notice: f64,
    ) -> Option<Self> {
        let begun = before.filter(|it| it.body == body.id);
        let (from, least) = begun.map_or((now.position(), 0.0), |it| (it.from, it.from.distance(it.point)));
        let way = body.velocity.normalize();
        let side = (from - body.position).reject_from_normalized(way);
        // At right angles to the lanes' mean direction, so that it runs along none of them.
        let ways = lanes.iter().map(|it| it.velocity.normalize());
        let mean = ways.map(|it| it * it.dot(way).signum()).sum();
        let out = side.reject_from(mean).normalize_or(left(way));
        let wanted = shift(now, body, lanes, [from, out], notice);
        // By a wall, it goes as far as there is room. If that leaves it in the lane, it must flee some other way.
        let fits =
            |shift: &f64| now.space().is_clear(from, from + out * *shift, LEAST_ROOM * now.agent.radius);
        let shifts = (1..=8).rev().map(|eighths| wanted * f64::from(eighths) / 8.0);
        let is_useful = |shift: &f64| {
            *shift > least
                && (side + out.reject_from_normalized(way) * *shift).length()
                    > body.radius + 2.0 * now.agent.radius
        };
        let shift = shifts.take_while(is_useful).find(fits).unwrap_or(least);
        let crossed = lanes.iter().filter(|it| {
            it.id == body.id
                || crossing(now, it, [from, out]).is_some_and(|[near, far]| near < shift && far > 0.0)
        });
        let passing = |body: &Obstacle| {
            let (way, speed) = body.velocity.normalize_and_length();
            ((from - body.position).dot(way) + half_width(now, body)) / speed
        };
        let seconds = crossed.map(passing).fold(0.0, greater);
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

/// The bodies that will pass within `notice` seconds, the closest pass first.
fn lanes(now: &Situation, notice: f64) -> Vec<Obstacle> {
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
    sort_by_key(&mut lanes, |(gap, _)| rank(*gap));
    lanes.into_iter().map(|(_, body)| body).collect()
}

/// A body on a path, as one that drifts along the path's tangent where it passes the ship. `None` if it will not pass
/// within `notice` seconds.
fn straightened(now: &Situation, body: &Obstacle, notice: f64) -> Option<Obstacle> {
    if now.world.path_position(body.id, 0.0).is_none() {
        return Some(*body);
    }
    let ([start, end], leg) = nearest_leg(now, body, now.position(), notice)?;
    let (velocity, ahead) =
        (leg.axis / (end - start), (now.position() - leg.start).dot(leg.axis.try_normalize()?));
    (ahead.abs() < half_width(now, body)).then_some(Obstacle {
        position: leg.start - velocity * start,
        velocity,
        ..*body
    })
}

/// When and where a body's path comes nearest to `point` within `notice` seconds. `None` if it has no path.
fn nearest_leg(now: &Situation, body: &Obstacle, point: DVec3, notice: f64) -> Option<([f64; 2], Capsule)> {
    let place = |seconds| now.world.path_position(body.id, seconds);
    let nearest = |[start, end]: [f64; 2]| {
        let legs = (0..LANE_LEGS).filter_map(|leg| {
            let times = [leg, leg + 1].map(|it| start + (end - start) * f64::from(it) / f64::from(LANE_LEGS));
            Some((times, Capsule::between(place(times[0])?, place(times[1])?, 0.0)))
        });
        legs.min_by(|a, b| a.1.distance(point).total_cmp(&b.1.distance(point)))
    };
    // The nearest of a few long legs, and then the nearest part of that.
    nearest(nearest([0.0, notice])?.0)
}

/// Whether a body's lane holds any ship as it passes this one.
fn is_occupied(now: &Situation, body: &Obstacle) -> bool {
    let (way, radius) = (body.velocity.normalize(), now.agent.radius);
    let abreast = body.position + (now.position() - body.position).project_onto_normalized(way);
    let (stretch, mut is_empty) = (way * (PARTING_REACH * radius), true);
    let lane = Capsule::between(abreast - stretch, abreast + stretch, half_width(now, body));
    now.world.traffic().crossing(lane.area(), &mut |ship| {
        is_empty = lane.distance(ship.aside.map_or(ship.position, |it| it.from)) > lane.radius;
        is_empty
    });
    !is_empty
}

/// How far `out` a ship must go `from` a point: out of the lanes if it is in a crowd, and further than each that follows it.
fn shift(now: &Situation, body: &Obstacle, lanes: &[Obstacle], [from, out]: [DVec3; 2], notice: f64) -> f64 {
    let radius = now.agent.radius;
    let near = now.world.traffic().near(Area::around(now.position(), NEARBY * radius), MOST_NEIGHBOURS);
    let asked = near.iter().filter_map(|other| {
        let aside = other.aside.filter(|it| it.body == body.id)?;
        let (leg, lead) = (Capsule::between(aside.from, aside.point, 0.0), (from - aside.from).dot(out));
        (lead > 0.0 && leg.axis.dot(out) > 0.0 && leg.distance(from) < other.radius + 2.0 * radius)
            .then(|| leg.axis.length() + PARTING_SPREAD * lead)
    });
    let asked = asked.fold(0.0, greater);
    // A path may turn away before its lane does, so only one that would touch the ship counts.
    let is_threat = |body: &Obstacle| match nearest_leg(now, body, from, notice) {
        Some((_, leg)) => leg.distance(from) < body.radius + LEAST_ROOM * radius,
        None => {
            let lane = Capsule::between(body.position, body.position + body.velocity * notice, 0.0);
            lane.distance(from) < half_width(now, body)
        }
    };
    if asked == 0.0 && !(near.len() > PARTING_CROWD && lanes.iter().any(is_threat)) {
        return 0.0;
    }
    let mut crossings = Vec::from_iter(lanes.iter().filter_map(|body| crossing(now, body, [from, out])));
    sort_by_key(&mut crossings, |[near, _]| rank(*near));
    crossings.iter().fold(asked, |shift, &[near, far]| if near < shift { greater(shift, far) } else { shift })
}

/// How far `out` `from` a point a body's lane begins and ends. `None` if that way misses the lane, or runs along it.
fn crossing(now: &Situation, body: &Obstacle, [from, out]: [DVec3; 2]) -> Option<[f64; 2]> {
    let across = |vector: DVec3| vector.reject_from(body.velocity);
    let (offset, (out, slant)) = (across(body.position - from), across(out).normalize_and_length());
    let squared =
        half_width(now, body) * half_width(now, body) - offset.reject_from_normalized(out).length_squared();
    (slant > LEAST_SLANT && squared > 0.0)
        .then(|| [-1.0, 1.0].map(|end| (offset.dot(out) + end * squared.sqrt()) / slant))
}

fn half_width(now: &Situation, body: &Obstacle) -> f64 {
    body.radius + LANE_MARGIN * now.agent.radius
}
