//! What moves without sharing a plan, and could come near a ship in a plan's time.

use glam::DVec3;

use super::forecast::{Forecast, Pass};
use super::lookahead::allowed;
use super::scale::{MOVING, Scale, WATCHED};
use crate::math::turn::Turn;
use crate::math::{Area, Facet, Limit};
use crate::navigation::environment::{Obstacle, Situation};
use crate::navigation::id::Id;
use crate::navigation::shapes::{outlined_ship, visit_facets};
use crate::navigation::tuning::{DRIFT_LANE, LONGEST_LEAD, SWERVE, SWERVE_ABEAM};

/// The most pieces that an edge of a spinning body is cut into, each of which is then taken not to turn within a step.
const MOST_CUTS: f64 = 6.0;
/// A triangle of one is halved at most so many times over.
const MOST_HALVINGS: u32 = 3;

#[derive(Clone, Copy)]
enum Drift {
    Straight,
    /// With the offset of this piece from the path.
    OnPath(Id, DVec3),
    /// A piece of a body that spins, with its offset from the body's position.
    Spinning {
        body: Id,
        offset: DVec3,
        /// In a second.
        spin: Turn,
    },
}

struct Neighbour {
    /// Its shape grown by the ship's radius, so that the ship counts as a point.
    shape: Facet,
    velocity: DVec3,
    motion: Drift,
    /// Outside this the ship is clear of it, margins included.
    area: Area,
    /// The widest margin that the ship is not already inside.
    room: f64,
    /// The speed at which it may swerve toward the ship.
    threat: f64,
    is_target: bool,
}

pub(super) struct Neighbours<'a> {
    now: &'a Situation<'a>,
    scale: &'a Scale,
    near: Vec<Neighbour>,
    lanes: Vec<Pass>,
    outlined: Option<Id>,
}

impl<'a> Neighbours<'a> {
    pub(super) fn gather(now: &'a Situation, scale: &'a Scale) -> Self {
        let (Situation { agent, world, .. }, giant) = (*now, outlined_ship(now));
        let mut all =
            Self { now, scale, near: Vec::new(), lanes: Vec::new(), outlined: giant.map(|it| it.id) };
        let reach = scale.reach() + agent.radius + scale.margin;
        let mut add = |other: &Obstacle| {
            if now.avoids(other.id) {
                // Any piece of a moving body may come near.
                let spins = other.spin != DVec3::ZERO;
                let moves = !other.is_ship && (spins || other.velocity != DVec3::ZERO);
                visit_facets(now, other, if moves { f64::INFINITY } else { reach }, &mut |shape| {
                    if spins {
                        cut(shape, 2.0 * agent.radius, MOST_HALVINGS, &mut |piece| all.add(other, piece));
                    } else {
                        all.add(other, shape);
                    }
                });
            }
        };
        world.hazards_near(now.position(), reach, scale.time(WATCHED), &mut add);
        giant.iter().for_each(add);
        world.traffic().spend(2 * all.near.len() as u32);
        all
    }

    pub(super) fn is_empty(&self) -> bool {
        self.near.is_empty()
    }

    /// How far the ship can have gone when step `index` ends.
    fn range(&self, index: usize) -> f64 {
        self.scale.top_speed.max(self.now.agent.state.speed) * self.scale.time(MOVING.min(index + 1))
    }

    fn add(&mut self, other: &Obstacle, shape: Facet) {
        let (Situation { agent, goal, world, .. }, scale) = (*self.now, self.scale);
        let (origin, start, velocity) = (agent.state.position, shape.start, other.velocity);
        let (touching, is_ship) = (shape.radius, other.is_ship);
        let end = start + velocity * scale.time(WATCHED);
        let arm = start - other.position;
        let (motion, area) = if other.spin != DVec3::ZERO && (arm != DVec3::ZERO || !shape.is_sphere()) {
            (Drift::Spinning { body: other.id, offset: arm, spin: Turn::of(other.spin) }, Area::EVERYWHERE)
        } else if !is_ship && world.path_position(other.id, 0.0).is_some() {
            (Drift::OnPath(other.id, start - other.position), Area::EVERYWHERE)
        } else {
            let swerve = if is_ship { velocity.length() * SWERVE } else { 0.0 };
            let area = shape
                .corners()
                .iter()
                .fold(Area::NOWHERE, |area, at| area.with(*at).with(*at + (end - start)));
            (Drift::Straight, area.grown(touching + scale.margin + swerve))
        };
        let (offset, is_straight) = (origin - shape.nearest(origin), matches!(motion, Drift::Straight));
        let (distance, speed) = (offset.length(), velocity.length());
        let allowed = allowed(f64::INFINITY, distance);
        let shape = Facet { radius: touching.min(allowed), ..shape };
        let is_target =
            Some(other.id) == goal.target || shape.distance(goal.point) <= touching + LONGEST_LEAD * speed;
        // A ship cannot soon turn into what is behind it.
        let threat = if is_ship && is_straight && speed > 0.0 {
            (SWERVE_ABEAM + velocity.dot(offset) / (speed * distance)).limit(0.0, 1.0) * speed
        } else {
            0.0
        };
        let room = allowed - shape.radius;
        self.near.push(Neighbour { shape, velocity, motion, area, room, threat, is_target });
        if !is_ship && is_straight && !goal.travels() {
            let travel = velocity * (scale.time(WATCHED) * DRIFT_LANE);
            self.lanes.push(Pass {
                shape: Facet { start: end, ..shape },
                is_sphere: shape.is_sphere(),
                travel,
                margin: scale.margin,
                is_target,
            });
        }
    }

    /// A forecast that holds for flights that stay within `area`.
    pub(super) fn forecast(&self, area: Area) -> Forecast {
        let (scale, world, origin) = (self.scale, self.now.world, self.now.position());
        // Each neighbour, the distance that the ship must fly to meet it, and its last computed position.
        let mut followed: Vec<(&Neighbour, f64, Option<DVec3>)> = Vec::with_capacity(self.near.len());
        for other in self.near.iter().filter(|other| other.area.squared_gap(area) == 0.0) {
            followed.push((other, other.area.squared_gap(Area::at(origin)).sqrt(), None));
        }
        let mut passes = Vec::with_capacity(followed.len() * WATCHED + self.lanes.len());
        let mut groups = [0; WATCHED + 2];
        for index in 0..if followed.is_empty() { 0 } else { WATCHED } {
            let (before, time, range) = (scale.time(index), scale.time(index + 1), self.range(index));
            let swerve = (scale.motion.engine().turn_rate * time * time / 2.0).min(SWERVE);
            for (other, _, last) in followed.iter_mut().filter(|(_, gap, _)| *gap <= range) {
                let Neighbour { shape, velocity, motion, room, threat, is_target, .. } = **other;
                let start = shape.start;
                let place = |time: f64| match motion {
                    Drift::OnPath(id, offset) => {
                        world.path_position(id, time).map_or(start, |at| at + offset)
                    }
                    Drift::Spinning { body, offset, spin } => {
                        let hub = world.path_position(body, time).unwrap_or(start - offset + velocity * time);
                        hub + spin.by(spin.angle * time).apply(offset + middle(&shape))
                    }
                    Drift::Straight => start + velocity * time,
                };
                let (to, spins) = (place(time), matches!(motion, Drift::Spinning { .. }));
                let from = last
                    .replace(to)
                    .unwrap_or_else(|| if index == 0 && !spins { start } else { place(before) });
                let mut margin = scale.margin;
                if !matches!(motion, Drift::Straight) {
                    margin += place((before + time) / 2.0).distance(from.midpoint(to));
                }
                // What spins comes nearer by itself, so a margin that the ship is inside now is still wanted later.
                let margin =
                    (margin + threat * swerve).min(if spins && index > 2 { f64::INFINITY } else { room });
                let mut shape = Facet { start: from, ..shape };
                if let Drift::Spinning { spin, .. } = motion {
                    // Its place is that of its middle, and it lies as it does half way through the step.
                    let turn = spin.by(spin.angle * (before + time) / 2.0);
                    shape = Facet { axis: turn.apply(shape.axis), span: turn.apply(shape.span), ..shape };
                    let width =
                        shape.axis.length().max(shape.span.length()).max(shape.axis.distance(shape.span));
                    let sweep = width * (spin.angle * (time - before) / 4.0).min(1.0);
                    shape = Facet { start: from - middle(&shape), ..shape.grown(sweep) };
                }
                if shape.entry(origin, from - to, range + margin).is_some() {
                    passes.push(Pass {
                        shape,
                        is_sphere: shape.is_sphere(),
                        travel: to - from,
                        margin,
                        is_target,
                    });
                }
            }
            groups[index + 1] = passes.len();
        }
        passes.extend_from_slice(&self.lanes);
        groups[WATCHED + 1] = passes.len();
        world.traffic().spend((followed.len() * WATCHED) as u32);
        Forecast { passes, groups, outlined: self.outlined }
    }
}

/// From a facet's start to the middle of its first edge, which for a piece of a spinning body is its longest.
fn middle(shape: &Facet) -> DVec3 {
    shape.axis / 2.0
}

/// Visits pieces of `shape` that are about `size` long, each with its longest edge first.
fn cut(shape: Facet, size: f64, halvings: u32, visit: &mut dyn FnMut(Facet)) {
    if !shape.is_triangle() {
        let cuts = (shape.axis.length() / size).ceil().limit(1.0, MOST_CUTS);
        let axis = shape.axis / cuts;
        return (0..cuts as u32)
            .for_each(|cut| visit(Facet { start: shape.start + axis * f64::from(cut), axis, ..shape }));
    }
    let (corners, longest) = (shape.corners(), shape.longest_edge());
    let [p, q, r] = [0, 1, 2].map(|next| corners[(longest + next) % 3]);
    let piece = |from: DVec3, to: DVec3| Facet { start: from, axis: to - from, span: r - from, ..shape };
    if halvings == 0 || p.distance(q) <= size {
        return visit(piece(p, q));
    }
    for half in [piece(p, p.midpoint(q)), piece(p.midpoint(q), q)] {
        cut(half, size, halvings - 1, visit);
    }
}
