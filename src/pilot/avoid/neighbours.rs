//! The broad phase: what could come near a ship in a plan's time. Only a [`Forecast`] follows any of it step by step.

use glam::DVec2;

use super::area::Area;
use super::course::Course;
use super::forecast::{Forecast, Pass};
use super::goal::Goal;
use super::obstacle::visit_capsules;
use super::scale::{MOVING, Scale, WATCHED};
use crate::math::capsule::Capsule;
use crate::math::{Limit, TICK};
use crate::pilot::{Entity, EntityKind, Id, Ship, Surroundings};

/// The seconds of its own travel that a ship without a shared plan is given for swerving.
const SWERVE: f64 = 0.75;
/// A drifting body's lane extends this many times the forecast's length beyond it.
const LANE: f64 = 5.0;
/// A gunner's goal leads its target, so a goal within this many seconds of a thing's travel points at it.
const LONGEST_LEAD: f64 = 2.0;
/// The share of its speed at which a ship may swerve toward what is square to its course.
const THREAT_ABEAM: f64 = 0.7;
/// A crowd is counted in a disc over the far part of the way ahead. Both are relative to that way's length.
const CROWD_CENTER: f64 = 0.75;
const CROWD_RADIUS_SQUARED: f64 = 0.3;
/// The cosine of about 45°. Ships within that of one's own course are not in the way.
const SAME_WAY: f64 = 0.7;

#[derive(Clone, Copy)]
enum Motion<'a> {
    Straight,
    Planned(&'a Course),
    /// With the offset of this piece from the path.
    OnPath(Id, DVec2),
}

struct Neighbour<'a> {
    /// Its shape grown by the ship's radius, so that the ship counts as a point.
    shape: Capsule,
    velocity: DVec2,
    motion: Motion<'a>,
    /// Outside this the ship is clear of it, margins included.
    area: Area,
    /// The widest margin that the ship is not already inside.
    room: f64,
    /// The speed at which it may swerve toward the ship.
    threat: f64,
    is_target: bool,
}

pub(super) struct Neighbours<'a> {
    ship: &'a Ship,
    goal: &'a Goal,
    scale: &'a Scale,
    world: &'a dyn Surroundings,
    near: Vec<Neighbour<'a>>,
    lanes: Vec<Pass>,
    /// As much of the way to the goal as a plan can cover.
    way: DVec2,
    crowd: u32,
}

impl<'a> Neighbours<'a> {
    pub(super) fn gather(
        ship: &'a Ship,
        goal: &'a Goal,
        scale: &'a Scale,
        world: &'a dyn Surroundings,
    ) -> Self {
        let origin = ship.pose.position;
        let way = (goal.point - origin).clamp_length_max(scale.reach());
        let (near, lanes) = (Vec::new(), Vec::new());
        let mut all = Self { ship, goal, scale, world, near, lanes, way, crowd: 0 };
        let reach = scale.reach() + ship.radius + scale.margin;
        world.solids_near(origin, reach, scale.time(WATCHED), &mut |other| {
            if other.id != ship.id && Some(other.id) != goal.ignore {
                // Any piece of a moving body may come near.
                let moves = other.kind == EntityKind::Body && other.velocity.xy() != DVec2::ZERO;
                let reach = if moves { f64::INFINITY } else { reach };
                visit_capsules(ship, goal, other, reach, world, &mut |shape| all.add(other, shape));
            }
        });
        all
    }

    /// How far the ship can have gone when step `index` ends.
    fn range(&self, index: usize) -> f64 {
        self.scale.top_speed.max(self.ship.pose.speed) * self.scale.time(MOVING.min(index + 1))
    }

    fn add(&mut self, other: &Entity, shape: Capsule) {
        let Self { ship, goal, scale, world, .. } = *self;
        let (origin, start, velocity) = (ship.pose.position, shape.start, other.velocity.xy());
        let (touching, is_ship) = (shape.radius, other.kind == EntityKind::Ship);
        let end = start + velocity * scale.time(WATCHED);
        let (motion, area) = if is_ship && let Some(course) = world.course(other.id) {
            let area = course.area.with(start).grown(touching + scale.margin);
            self.crowd += u32::from(velocity.length_squared() > 0.0 && self.is_crossed(start, course.end));
            // Most ships end here: they could come near, but do not plan to.
            if area.squared_gap(Area::at(origin)) > self.range(WATCHED) * self.range(WATCHED) {
                return;
            }
            (Motion::Planned(course), area)
        } else if !is_ship && world.path_position(other.id, 0.0).is_some() {
            (Motion::OnPath(other.id, start - other.position.xy()), Area::EVERYWHERE)
        } else {
            let swerve = if is_ship { velocity.length() * SWERVE } else { 0.0 };
            let area = Area::at(start).with(end).with(start + shape.axis).with(end + shape.axis);
            (Motion::Straight, area.grown(touching + scale.margin + swerve))
        };
        let (offset, is_straight) = (origin - shape.nearest(origin), matches!(motion, Motion::Straight));
        let (distance, speed) = (offset.length(), velocity.length());
        // What is already too close may stay as close, or no move would be clear.
        let allowed = distance * (1.0 - 1e-9);
        let shape = Capsule { radius: touching.min(allowed), ..shape };
        let is_target = shape.distance(goal.point) <= touching + LONGEST_LEAD * speed;
        // A ship cannot soon turn into what is behind it.
        let threat = if is_ship && is_straight && speed > 0.0 {
            (THREAT_ABEAM + velocity.dot(offset) / (speed * distance)).limit(0.0, 1.0) * speed
        } else {
            0.0
        };
        let room = allowed - shape.radius;
        self.near.push(Neighbour { shape, velocity, motion, area, room, threat, is_target });
        if !is_ship && is_straight && !goal.travels() {
            let travel = velocity * (scale.time(WATCHED) * LANE);
            self.lanes.push(Pass {
                shape: Capsule { start: end, ..shape },
                travel,
                margin: scale.margin,
                is_target,
            });
        }
    }

    /// Whether a flight from `start` to `end` ends well ahead of the ship, and not by going its way.
    fn is_crossed(&self, start: DVec2, end: DVec2) -> bool {
        end.distance_squared(self.ship.pose.position + self.way * CROWD_CENTER)
            < self.way.length_squared() * CROWD_RADIUS_SQUARED
            && (end - start).normalize_or_zero().dot(self.way.normalize_or_zero()) < SAME_WAY
    }

    /// A forecast that holds for flights that stay within `area`.
    pub(super) fn forecast(&self, area: Area) -> Forecast {
        let Self { scale, world, .. } = *self;
        let (origin, now) = (self.ship.pose.position, world.tick() as f64);
        // Each neighbour, the distance that the ship must fly to meet it, and its last computed position.
        let mut followed: Vec<(&Neighbour, f64, Option<DVec2>)> = Vec::with_capacity(self.near.len());
        for other in self.near.iter().filter(|other| other.area.squared_gap(area) == 0.0) {
            followed.push((other, other.area.squared_gap(Area::at(origin)).sqrt(), None));
        }
        let mut passes = Vec::with_capacity(followed.len() * WATCHED + self.lanes.len());
        let mut groups = [0; WATCHED + 2];
        for index in 0..WATCHED {
            let (before, time, range) = (scale.time(index), scale.time(index + 1), self.range(index));
            let swerve = (scale.engine.turn_rate * time * time / 2.0).min(SWERVE);
            for (other, _, last) in followed.iter_mut().filter(|(_, gap, _)| *gap <= range) {
                let Neighbour { shape, velocity, motion, room, threat, is_target, .. } = **other;
                let start = shape.start;
                let place = |time: f64| match motion {
                    Motion::Planned(course) => course.position(now + time / TICK),
                    Motion::OnPath(id, offset) => {
                        world.path_position(id, time).map_or(start, |at| at + offset)
                    }
                    Motion::Straight => start + velocity * time,
                };
                let to = place(time);
                let from = last.replace(to).unwrap_or_else(|| if index == 0 { start } else { place(before) });
                let mut margin = scale.margin;
                if let Motion::OnPath(..) = motion {
                    margin += place((before + time) / 2.0).distance(from.midpoint(to));
                }
                let margin = (margin + threat * swerve).min(room);
                let shape = Capsule { start: from, ..shape };
                let within_range = Capsule { radius: range + shape.radius + margin, ..shape };
                if within_range.entry(origin, from - to).is_some() {
                    passes.push(Pass { shape, travel: to - from, margin, is_target });
                }
            }
            groups[index + 1] = passes.len();
        }
        passes.extend_from_slice(&self.lanes);
        groups[WATCHED + 1] = passes.len();
        Forecast { passes, groups, crowd: self.crowd }
    }
}
