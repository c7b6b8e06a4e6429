//! Finding the nearest place that is out of other ships' way, by Dijkstra's algorithm.

use glam::DVec3;

use super::lanes::Claimed;
use crate::math::Area;
use crate::math::capsule::Capsule;
use crate::navigation::environment::Situation;
use crate::navigation::route::{Costs, Line, Search, Walls, legs, pulled_taut};
use crate::navigation::tuning::{LANE_ROOM, NEARBY, RACE_COST, REFUGE_CELLS, SHOVE_COST};

struct Refuge<'a> {
    now: &'a Situation<'a>,
    /// Where the ships nearby will stop, and the claimant. Each is grown by the ship's own radius.
    ships: Vec<Capsule>,
    claimant: Capsule,
}

fn holds(sphere: &Capsule, point: DVec3) -> bool {
    sphere.start.distance_squared(point) < sphere.radius * sphere.radius
}

impl Refuge<'_> {
    fn is_taken(&self, point: DVec3) -> bool {
        self.ships.iter().any(|ship| holds(ship, point))
    }
}

impl Costs for Refuge<'_> {
    /// What the turn toward it costs.
    fn estimate(&self, point: DVec3) -> f64 {
        let (agent, offset) = (self.now.agent, point - self.now.position());
        let turning = agent.engine().max_speed * agent.motion.turn_time(1.0);
        (1.0 - offset.normalize_or(agent.state.nose).dot(agent.state.nose)).max(0.0)
            * turning.min(4.0 * agent.radius)
    }

    fn toll(&self, point: DVec3) -> f64 {
        if holds(&self.claimant, point) {
            f64::INFINITY
        } else if self.is_taken(point) {
            SHOVE_COST
        } else if self.claimant.start.distance_squared(point) < self.now.position().distance_squared(point) {
            RACE_COST
        } else {
            0.0
        }
    }
}

/// The way to a place clear of the `pressing` claim and, if one is near, of all `claims`. There is none if the ship is
/// cornered.
pub(super) fn find(now: &Situation, pressing: Claimed, claims: &[Claimed]) -> Option<Line> {
    let (radius, from, space) = (now.agent.radius, now.position(), now.world.level().space());
    let mut near = now.world.traffic().near(Area::around(from, 2.0 * NEARBY * radius), 64);
    near.retain(|other| now.avoids(other.id) && other.id != pressing.0.id);
    let ships =
        near.iter().map(|other| Capsule::sphere(other.flight.end(), other.radius + 1.2 * radius)).collect();
    let refuge =
        Refuge { now, ships, claimant: Capsule::sphere(pressing.0.position, pressing.0.radius + radius) };
    let [own, all] = [&[pressing], claims].map(|claims| {
        Walls::of(claims.iter().flat_map(|(other, claim)| legs(&claim.lane, other.lane_radius())))
    });
    let is_clear = |lanes: &Walls, point: DVec3, spare: f64| {
        lanes.space(now.dimensions()).nearest(point, 2.0 * radius).0 >= (1.0 + spare) * radius
    };
    let mut stops = None;
    now.world.level().with_chart(radius, 0, &mut |chart| {
        let mut search = Search::new(radius, Vec::new());
        let is_step = |point| {
            space.is_clear(from, point, radius)
                && Capsule::between(from, point, 0.0).gap(&refuge.claimant) > -0.1 * radius
        };
        search.seed(from, &space, chart, &|point| {
            (is_step(point) && point.distance(from) < 2.5 * radius).then_some(from)
        });
        // The first place that will do is kept, while it looks a little further for a good one.
        let (mut found, mut cells) = (None, 0);
        while let Some(index) = search.expand(&space, chart, &refuge) {
            let point = search.nodes[index].point;
            cells += 1;
            if is_clear(&own, point, 0.1) && !refuge.is_taken(point) {
                if is_clear(&all, point, 1.5 * LANE_ROOM) {
                    found = Some((index, 0));
                    break;
                }
                found = found.or(Some((index, cells + REFUGE_CELLS / 32)));
            }
            if cells > found.map_or(REFUGE_CELLS, |(_, last)| last) {
                break;
            }
        }
        now.world.traffic().spend(16 * cells);
        stops = found.map(|(index, _)| search.trail(index));
    });
    let mut stops = stops?;
    stops.reverse();
    let ships = Walls::of(
        refuge
            .ships
            .iter()
            .chain([&refuge.claimant])
            .map(|it| Capsule { radius: it.radius - 1.2 * radius, ..*it }),
    );
    stops.iter_mut().for_each(|stop| stop.1 = stop.1.min(1.5 * radius));
    Some(Line { corners: pulled_taut(&space.and(&ships), radius, from, &stops) })
}
