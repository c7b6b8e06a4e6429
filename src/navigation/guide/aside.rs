//! How a crowd parts for a drifting body: each half moves straight away from its lane, all at once.
//!
//! Pushing alone is too slow, since each ship would only begin to turn once the one behind it had come up.

use glam::DVec3;

use crate::math::capsule::Capsule;
use crate::math::{Area, TICK, lesser};
use crate::navigation::environment::{Obstacle, Situation};
use crate::navigation::id::Id;
use crate::navigation::motion::{Manner, left};
use crate::navigation::progress::patience;
use crate::navigation::shapes::hazard_notice;
use crate::navigation::tuning::{
    JAM_NOTICE, JAM_SPEED, LANE_MARGIN, LEAST_ROOM, MOST_NEIGHBOURS, NEARBY, PARTING_CROWD, PARTING_REACH,
    PARTING_SPREAD, SLOW,
};

/// Where a ship waits for a body to pass.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Aside {
    pub body: Id,
    pub point: DVec3,
    /// The tick at which it goes on.
    pub until: f64,
}

impl Aside {
    /// Keeps the place that it had `before`, unless that has expired or another body comes nearer.
    pub(super) fn after(before: Option<Self>, now: &Situation, is_hindered: bool) -> Option<Self> {
        let before = before.filter(|it| now.tick() <= it.until);
        let Situation { agent, goal, .. } = *now;
        let is_staying = goal.manner == Manner::Rest
            || (goal.velocity == DVec3::ZERO
                && goal.point.distance(now.position()) < 2.0 * NEARBY * agent.radius);
        // One that is under way dodges by itself. If it is jammed it backs out late and briefly, or no crowd would get on.
        let is_jammed =
            || is_hindered && agent.is_nimble() && agent.state.speed < JAM_SPEED * agent.engine().max_speed;
        let found = if is_staying {
            Self::find(now, hazard_notice(agent))
        } else if is_jammed() {
            let ticks = JAM_NOTICE * patience(agent);
            Self::find(now, ticks * TICK).map(|it| Self { until: lesser(it.until, now.tick() + ticks), ..it })
        } else {
            None
        };
        found.filter(|it| before.is_none_or(|old| old.body != it.body)).or(before)
    }

    /// Its place beside the nearest lane that it must leave, for a body that comes within `notice` seconds.
    fn find(now: &Situation, notice: f64) -> Option<Self> {
        let (agent, position, radius) = (now.agent, now.position(), now.agent.radius);
        let mut best: Option<(f64, Self)> = None;
        now.world.hazards_near(position, PARTING_REACH * radius, notice, &mut |other| {
            let ((way, speed), offset) = (other.velocity.normalize_and_length(), position - other.position);
            let is_drifting = !other.is_ship && speed > SLOW * SLOW * agent.engine().max_speed;
            // A ship inside the body's sphere is in a bay, and must go by its outline.
            if !is_drifting
                || !now.avoids(other.id)
                || offset.dot(way) < 0.0
                || offset.length() < other.radius
            {
                return;
            }
            let across = offset.reject_from_normalized(way);
            let gap = across.length() - other.radius;
            if best.is_none_or(|(least, _)| gap < least) && must_part(now, other, notice) {
                let shift = across.normalize_or(left(way)) * (other.radius + LANE_MARGIN * radius);
                let seconds = (offset.dot(way) + other.radius + LANE_MARGIN * radius) / speed;
                let point = position + shift + across * PARTING_SPREAD;
                best = Some((gap, Self { body: other.id, point, until: now.tick() + seconds / TICK }));
            }
        });
        best.map(|(_, aside)| aside)
            .filter(|it| now.space().is_clear(position, it.point, LEAST_ROOM * radius))
    }
}

/// Whether the ship is one of a crowd in the body's lane, or is in the way of another that is leaving it.
fn must_part(now: &Situation, body: &Obstacle, notice: f64) -> bool {
    let (position, radius) = (now.position(), now.agent.radius);
    let near = now.world.traffic().near(Area::around(position, NEARBY * radius), MOST_NEIGHBOURS);
    let lane = Capsule { start: body.position, axis: body.velocity * notice, radius: body.radius };
    (near.len() > PARTING_CROWD && lane.distance(position) < lane.radius + LANE_MARGIN * radius)
        || near.iter().any(|other| {
            other.aside.filter(|it| it.body == body.id && other.id != now.agent.id).is_some_and(|it| {
                Capsule::between(other.position, it.point, 0.0).distance(position)
                    < other.radius + 2.0 * radius
            })
        })
}
