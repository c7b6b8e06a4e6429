//! The way round what is too large for one manoeuvre: big bodies, walls, pockets and parked ships.
//!
//! It is A* over a tangent visibility graph, built lazily: a wall gives nodes only once it has blocked a leg.

use glam::DVec2;

use super::goal::{Goal, Manner};
use super::obstacle::visit_capsules;
use super::scale::{CRUISE, Scale};
use crate::math::angle;
use crate::math::capsule::Capsule;
use crate::pilot::{EntityKind, Ship, Surroundings};

/// The most tests of a leg against a wall in one search.
const BUDGET: usize = 150_000;
const MAX_NODES: usize = 600;
/// How far a corner lies past the point where its leg touches a circle, in radii.
const OVERRUN: f64 = 0.15;
/// The searches in a row after which drifting things count as walls too.
pub(super) const PATIENCE: u32 = 16;
/// Walls are grown by this many margins: over 1, so that a manoeuvre along the detour counts as clear.
const CLEARANCE: f64 = 1.2;
/// How far it looks, in a plan's reaches. It starts near, which is cheap, and widens while the ship is stuck.
const NEAREST_RANGE: f64 = 2.0;
const WIDEST_RANGE: f64 = 16.0;
const TRIES_A_REACH: f64 = 3.0;

struct Wall {
    shape: Capsule,
    /// Whether the goal is inside it. Reaching such a wall ends the search, since no way gets nearer.
    covers_goal: bool,
}

struct Node {
    place: DVec2,
    /// The length of the way here.
    flown: f64,
    /// A*'s estimate: `flown` plus the straight line to the goal. Infinite once the node has been expanded.
    estimate: f64,
    /// The end of the way's first leg.
    first: DVec2,
}

/// The next point to make for, if nearly still obstacles cover the goal, or block it and there is a way round.
///
/// The more `tries` there have been in a row, the wider it looks.
pub(super) fn find(
    ship: &Ship,
    goal: &Goal,
    scale: &Scale,
    tries: u32,
    world: &dyn Surroundings,
) -> Option<DVec2> {
    let start = ship.pose.position;
    let range = scale.reach() * (NEAREST_RANGE + f64::from(tries) / TRIES_A_REACH).min(WIDEST_RANGE);
    let mut walls = Vec::new();
    world.solids_near(start, range, 0.0, &mut |other| {
        let speed = other.velocity.xy().length();
        let stays = if other.kind == EntityKind::Ship {
            speed == 0.0
        } else {
            speed * scale.time(CRUISE) < other.radius / 10.0
                || (tries > PATIENCE && speed < scale.top_speed / 4.0)
        };
        if !stays || other.id == ship.id || Some(other.id) == goal.ignore {
            return;
        }
        let is_cover =
            other.position.xy().distance(goal.point) < other.radius && world.covers(ship, goal.point, other);
        visit_capsules(ship, goal, other, range, world, &mut |shape| {
            let distance = shape.distance(start);
            if distance <= range + shape.radius {
                let radius = (shape.radius + CLEARANCE * scale.margin).min(distance * (1.0 - 1e-6));
                let covers_goal = is_cover || shape.distance(goal.point) < radius;
                walls.push(Wall { shape: Capsule { radius, ..shape }, covers_goal });
            }
        });
    });
    let mut map = Map { walls, tests: 0 };
    let corner = map.first_corner(ship, goal, scale)?;
    // Aiming beyond the corner, as far as is free, keeps the ship from braking for it.
    let beyond = (corner - start).normalize_or_zero() * (scale.reach() / 3.0);
    Some(corner + beyond * map.blocker(corner, corner + beyond).map_or(1.0, |(_, share)| share))
}

struct Map {
    walls: Vec<Wall>,
    tests: usize,
}

impl Map {
    /// The first wall on a leg, and how far along it is.
    fn blocker(&mut self, from: DVec2, to: DVec2) -> Option<(usize, f64)> {
        self.tests += self.walls.len();
        let mut first: Option<(usize, f64)> = None;
        for (index, wall) in self.walls.iter().enumerate() {
            if let Some(share) = wall.shape.entry(from, to - from)
                && first.is_none_or(|(_, first)| share < first)
            {
                first = Some((index, share));
            }
        }
        first
    }

    fn first_corner(&mut self, ship: &Ship, goal: &Goal, scale: &Scale) -> Option<DVec2> {
        let (start, nose) = (ship.pose.position, angle::unit(ship.pose.heading));
        let turning_radius = scale.top_speed / scale.engine.turn_rate;
        let mut nodes = vec![Node { place: start, flown: 0.0, estimate: 0.0, first: start }];
        loop {
            let next =
                (0..nodes.len()).reduce(|a, b| if nodes[b].estimate < nodes[a].estimate { b } else { a })?;
            let Node { place, flown, estimate, first } = nodes[next];
            if estimate == f64::INFINITY {
                return None;
            }
            nodes[next].estimate = f64::INFINITY;
            let offset = goal.point - place;
            let end = place + offset.normalize_or_zero() * goal.gap(offset.length());
            let blocker = self.blocker(place, end);
            if let Some((_, share)) = blocker.filter(|(index, _)| self.walls[*index].covers_goal) {
                // Left to its manoeuvres, a ship may keep putting off an approach that must end in braking.
                let edge = place.lerp(end, share);
                let is_short = matches!(goal.manner, Manner::Arrive { .. })
                    && edge.distance(start) > ship.radius + scale.margin;
                return if next > 0 { Some(first) } else { is_short.then_some(edge) };
            }
            let spent = self.tests > BUDGET || nodes.len() > MAX_NODES;
            let Some((blocker, _)) = blocker.filter(|_| !spent) else { return (next > 0).then_some(first) };
            for (corner, spacing) in self.corners_in_sight(place, blocker) {
                let mut flown = flown + place.distance(corner);
                if next == 0 {
                    // Charging for the turn keeps a ship to the side that it has chosen.
                    flown += angle::between(nose, corner - place).abs() * turning_radius / 2.0;
                }
                let known = |node: &Node| {
                    node.flown <= flown + spacing && node.place.distance_squared(corner) < spacing * spacing
                };
                if !nodes[1..].iter().any(known) {
                    let estimate = flown + corner.distance(goal.point);
                    nodes.push(Node {
                        place: corner,
                        flown,
                        estimate,
                        first: if next == 0 { corner } else { first },
                    });
                }
            }
        }
    }

    /// The tangent points of `blocker`, or of whatever hides them, each with the distance within which nodes merge.
    fn corners_in_sight(&mut self, place: DVec2, blocker: usize) -> Vec<(DVec2, f64)> {
        let (mut blockers, mut corners) = (vec![blocker], Vec::new());
        let mut done = 0;
        while done < blockers.len() && self.tests <= BUDGET {
            let Capsule { start, axis, radius } = self.walls[blockers[done]].shape;
            done += 1;
            for center in [start].into_iter().chain((axis != DVec2::ZERO).then_some(start + axis)) {
                let distance = place.distance(center);
                // Just wide of the circle, so that rounding cannot block the leg.
                let sine = (radius * (1.0 + 1e-7) / distance).min(1.0);
                let cosine = (1.0 - sine * sine).sqrt();
                let leg = (center - place).normalize_or_zero() * (distance * cosine + radius * OVERRUN);
                for turn in [DVec2::new(cosine, sine), DVec2::new(cosine, -sine)] {
                    let corner = place + turn.rotate(leg);
                    match self.blocker(place, corner) {
                        None => corners.push((corner, radius * OVERRUN / 2.0)),
                        Some((other, _)) if !blockers.contains(&other) => blockers.push(other),
                        Some(_) => {}
                    }
                }
            }
        }
        corners
    }
}
