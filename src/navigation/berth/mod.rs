//! Leaving a berth: a place where bounding spheres overlap, so that only the real hulls say what is clear.
//!
//! A ship there stirs only by an `Exit`. It begins one only if its hull clears all that stands, and its sphere clears
//! the flight of every ship that does not.

mod exit;

use std::f64::consts::PI;

use glam::DVec3;

pub(crate) use self::exit::Exit;
use super::environment::{Obstacle, Silhouette, Situation};
use super::flight::Flight;
use super::motion::{Manner, State};
use super::progress::patience;
use super::shapes::{outlined_ship, visit_facets};
use super::traffic::Member;
use super::tuning::{CLEARANCE, EXIT_NOTICE, EXIT_SIDES, RUN_OUTS, SHIP_MARGIN};
use crate::math::capsule::Capsule;
use crate::math::turn::{angle_between, turned};
use crate::math::{Area, Facet, TICK, angle, greater};

/// A half turn is tried in so many steps to each side.
const TURNS: i32 = 12;
/// The way out is at most so many strides, each half the radius of the largest ship there.
const STRIDES: u32 = 16;

/// What is left of an exit that has begun, if it is still clear.
pub(super) fn go_on(now: &Situation, exit: Exit) -> Option<Exit> {
    let state = &now.agent.state;
    match exit {
        Exit::Waiting => now.world.traffic().is_exhausted().then_some(exit),
        Exit::Turning { toward } => {
            (angle_between(state.nose, toward - state.position) > 1e-6).then_some(exit)
        }
        Exit::Running { .. } if state.speed == 0.0 => None,
        Exit::Running { to, stop } => ((to - state.position).dot(stop - to) > 0.0).then(|| {
            let berth = Berth::around(now, to.distance(state.position) / f64::from(STRIDES));
            if !berth.is_clear([state, &State { position: to, ..*state }], true) {
                return Exit::Waiting;
            }
            // It speeds up as soon as there is more room to stop in.
            let further = berth.run_out([to, to], (stop - to).normalize_or_zero());
            Exit::Running {
                to,
                stop: further.filter(|it| it.distance(to) > stop.distance(to)).unwrap_or(stop),
            }
        }),
    }
}

/// The exit that a ship must begin instead of its plan, if it stands in a berth. `would_move` says whether that plan takes
/// it anywhere.
pub(super) fn begin(now: &Situation, would_move: bool) -> Option<Exit> {
    if now.agent.state.speed > 0.0 || !(would_move || now.goal.manner != Manner::Rest) {
        return None;
    }
    let berth = Berth::around(now, largest_overlap(now)? / 2.0);
    if now.goal.manner == Manner::Face && !would_move && berth.can_face(now.goal.point) {
        return None;
    }
    let may_scrape = || berth.hulls.iter().any(|hull| hull.is_fender);
    Some(berth.way_out(false).or_else(|| may_scrape().then(|| berth.way_out(true))?).unwrap_or(Exit::Waiting))
}

/// The radius of the largest ship in the berth, which may be this one. `None` if it is in the open.
fn largest_overlap(now: &Situation) -> Option<f64> {
    let (Situation { agent, world, .. }, position, mut largest) = (*now, now.position(), None);
    let is_round = world.obstacle(agent.id)?.silhouette == Silhouette::Round;
    let mut meet = |other: &Obstacle, shape: Facet| {
        let are_round = is_round && (!other.is_ship || other.silhouette == Silhouette::Round);
        if now.avoids(other.id) && !are_round && shape.distance(position) < shape.radius {
            largest = Some(greater(
                largest.unwrap_or(agent.radius),
                if other.is_ship { other.radius } else { 0.0 },
            ));
        }
    };
    world.obstacles_near(position, agent.radius, 0.0, &mut |other| {
        world.traffic().spend(1);
        visit_facets(now, other, agent.radius, &mut |shape| meet(other, shape));
    });
    // So is one that another's exit will pass, since that counts on its hull as it lies.
    world.traffic().crossing(Area::around(position, agent.radius), &mut |other| {
        if let (Flight::Roaming { reserve, .. }, Some(hull)) = (&other.flight, world.obstacle(other.id))
            && outlined_ship(now).is_none_or(|ship| ship.id != other.id)
        {
            meet(&hull, Capsule { radius: other.radius + agent.radius, ..*reserve }.into());
        }
        true
    });
    largest
}

/// What is round a berth. Its shapes are grown by the ship's radius.
struct Berth<'a> {
    now: &'a Situation<'a>,
    stride: f64,
    /// The hulls that it must not touch, which are not those that it touches already.
    hulls: Vec<Obstacle>,
    /// The shapes that it must be outside to be in the open.
    shapes: Vec<Facet>,
    /// Where ships that move or turn, and drifting bodies, may yet be.
    busy: Vec<Facet>,
}

impl<'a> Berth<'a> {
    fn around(now: &'a Situation, stride: f64) -> Self {
        let Situation { agent, world, .. } = *now;
        let (traffic, touched) = (world.traffic(), world.overlapping(agent.id));
        let reach = stride * f64::from(STRIDES) + (2.0 + RUN_OUTS[0]) * agent.radius;
        let mut berth = Self { now, stride, hulls: Vec::new(), shapes: Vec::new(), busy: Vec::new() };
        let outlined = outlined_ship(now).map(|ship| ship.id);
        let is_flying = |other: &Member| other.stirs() && Some(other.id) != outlined;
        world.obstacles_near(now.position(), reach, 0.0, &mut |other| {
            traffic.spend(1);
            if now.avoids(other.id) && !traffic.member(other.id).is_some_and(is_flying) {
                berth.hulls.extend((!touched.contains(&other.id)).then_some(*other));
                visit_facets(now, other, reach, &mut |shape| {
                    berth.shapes.push(shape);
                    berth.busy.extend((other.is_ship && other.velocity != DVec3::ZERO).then_some(shape));
                });
            }
        });
        traffic.crossing(Area::around(now.position(), reach), &mut |other| {
            if now.avoids(other.id) && is_flying(other) {
                other.flight.sweep(other.position, now.tick(), &mut |leg| {
                    berth
                        .busy
                        .push(Capsule { radius: leg.radius + other.radius + agent.radius, ..leg }.into());
                });
            }
            true
        });
        // A body that bears down on the berth itself is no reason to stay in it.
        let seconds = EXIT_NOTICE * patience(agent) * TICK;
        world.hazards_near(now.position(), reach, seconds, &mut |other| {
            let radius = other.radius + agent.radius;
            let lane = Capsule { start: other.position, axis: other.velocity * seconds, radius };
            let is_crossing = !other.is_ship
                && lane.axis != DVec3::ZERO
                && lane.distance(now.position()) > radius + SHIP_MARGIN * agent.radius;
            if is_crossing && now.avoids(other.id) {
                visit_facets(now, other, reach + lane.axis.length(), &mut |shape| {
                    berth.busy.extend(swept(&shape, lane.axis));
                });
            }
        });
        berth
    }

    fn is_clear(&self, between: [&State; 2], may_scrape: bool) -> bool {
        let mut others = self.hulls.iter().filter(|other| !(may_scrape && other.is_fender));
        !others.any(|other| self.now.world.touches(self.now.agent.id, between, other.id))
    }

    /// Whether the ship can face `point` from where it stands.
    fn can_face(&self, point: DVec3) -> bool {
        let now = &self.now.agent.state;
        misses(&self.busy, Capsule::sphere(now.position, 0.0))
            && self.is_clear(
                [now, &State { nose: (point - now.position).normalize_or(now.nose), ..*now }],
                false,
            )
    }

    /// Where a run along `way` reaches the open, and the furthest place past that at which it has room to stop.
    fn run(&self, way: DVec3) -> Option<[DVec3; 2]> {
        let (from, radius) = (self.now.position(), self.now.agent.radius);
        let to = (1..=STRIDES)
            .map(|count| from + way * (self.stride * f64::from(count)))
            .find(|to| misses(&self.shapes, Capsule::sphere(*to, CLEARANCE * radius)))?;
        let stop = self.run_out([from, to], way)?;
        self.now.space().is_clear(from, to, 1e-3 * CLEARANCE * radius).then_some([to, stop])
    }

    /// The furthest place past `to` at which it can stop, with nothing stirring on the way there `from` a point.
    fn run_out(&self, [from, to]: [DVec3; 2], way: DVec3) -> Option<DVec3> {
        let radius = self.now.agent.radius;
        RUN_OUTS.into_iter().map(|radii| to + way * (radii * radius)).find(|stop| {
            misses(&self.shapes, Capsule::between(to, *stop, SHIP_MARGIN * radius))
                && misses(&self.busy, Capsule::between(from, *stop, SHIP_MARGIN * radius))
        })
    }

    /// The least turn after which a straight run reaches the open. If it `may_scrape`, harmless walls do not count
    /// against its hull.
    fn way_out(&self, may_scrape: bool) -> Option<Exit> {
        let now = &self.now.agent.state;
        let (dimensions, top) = (self.now.dimensions(), self.now.agent.top(now.nose));
        let ways = (1..TURNS).flat_map(|index| {
            let turn = angle::unit(f64::from(index) * PI / f64::from(TURNS));
            dimensions.pivots(now.nose, top, EXIT_SIDES, 0.0).map(move |axis| turned(now.nose, axis, turn))
        });
        [now.nose].into_iter().chain(ways).find_map(|way| {
            let turns = way != now.nose && !self.now.agent.motion.can_sidle();
            let ([to, stop], after) =
                (self.run(way)?, State { nose: if turns { way } else { now.nose }, ..*now });
            let is_way = self.is_clear([&after, &State { position: to, ..after }], may_scrape)
                && self.is_clear([now, &after], may_scrape);
            is_way.then_some(if turns { Exit::Turning { toward: to } } else { Exit::Running { to, stop } })
        })
    }
}

/// The surface of what `shape` sweeps as it moves by `travel`.
fn swept(shape: &Facet, travel: DVec3) -> Vec<Facet> {
    let mut facets = vec![*shape, Facet { start: shape.start + travel, ..*shape }];
    for edge in &shape.edges()[..if shape.is_triangle() { 3 } else { 1 }] {
        let [p, q] = [edge.start, edge.end()];
        facets.extend(
            [[p, q, q + travel], [p, q + travel, p + travel]]
                .map(|it| Facet::triangle(it).grown(shape.radius)),
        );
    }
    facets
}

fn misses(shapes: &[Facet], path: Capsule) -> bool {
    shapes.iter().all(|shape| shape.gap(&path) > 0.0)
}
