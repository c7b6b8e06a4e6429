//! Leaving a harmless hull, such as a carrier or a zone, that a ship finds itself inside.

use glam::DVec3;

use crate::navigation::environment::Situation;
use crate::navigation::id::Id;
use crate::navigation::tuning::SIGHT_ROOM;

/// For a ship that is inside some harmless `hulls`, the point outside them that is most on its way. There is none if
/// it can fly straight to its goal.
pub(super) fn way_out(now: &Situation, hulls: &[Id]) -> Option<DVec3> {
    let (from, goal, radius, space) = (now.position(), now.goal.point, now.agent.radius, now.space());
    if space.is_clear(from, now.goal.edge(from), SIGHT_ROOM * radius) {
        return None;
    }
    let exit = |way: DVec3| {
        let points = (0..48).scan(radius, |distance, _| {
            Some(from + way * std::mem::replace(distance, 1.25 * *distance + radius))
        });
        let point = { points }.find(|point| hulls.iter().all(|id| !now.world.contains(*id, *point)))?
            + way * 2.0 * radius;
        space.is_clear(from, point, SIGHT_ROOM * radius).then_some(point)
    };
    let cost = |point: &DVec3| 2.0 * point.distance(from) + point.distance(goal);
    let ways = now.dimensions().around(now.dimensions().as_dense_as(16));
    ways.filter_map(exit).min_by(|a, b| cost(a).total_cmp(&cost(b)))
}
