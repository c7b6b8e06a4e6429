//! The crowd at one tick, and what commands do to it.

use std::rc::Rc;

use glam::DVec2;

use super::super::cast::{ball, blame_setting, engine};
use super::super::landing::REACTION;
use super::commands::{Command, Verb};
use super::level::{Level, distance_to_tile};
use super::params::{TILE_SIZE, UNIT_KIND, UNIT_WIDTH, UNITS, UnitKind};
use crate::scene::draw::Bounds;
use crate::scene::params::Settings;
use crate::{
    Blockage, BodySpec, Collider, Engine, Entity, EntityKind, EventKind, Id, Job, Part, Pilot, Placement,
    Result, Rotation, ShipSpec, Vector, World,
};

/// A unit is put down with this many times its radius clear.
const ELBOW_ROOM: f64 = 1.25;
/// The units start round this point, in shares of the level's size.
const START: DVec2 = DVec2::new(0.17, 0.5);
/// How many of the latest contacts are kept, to be shown.
const SHOWN_CONTACTS: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Status {
    UnderWay,
    Gathered,
    NoWay,
    Obstructed,
    /// It has never been sent anywhere.
    Idle,
}

/// How many units there are of each [`Status`].
pub(super) type Census = [usize; 5];

pub(super) struct Unit {
    pub entity: Entity,
    pub status: Status,
    pub is_selected: bool,
}

#[derive(Clone, Copy)]
struct Member {
    is_selected: bool,
    was_sent: bool,
}

/// What became of the units that a stroke covered.
#[derive(Clone, Copy, Default)]
pub(super) struct Rescue {
    pub tick: u64,
    pub moved: usize,
    /// Those with no room elsewhere, under which the floor stays.
    pub spared: usize,
}

#[derive(Clone)]
pub(super) struct Moment {
    pub world: World,
    /// The world as it was last changed from outside. It steps on to `world` with no help.
    pub last_touched: Rc<World>,
    pub level: Level,
    pub tile_size: f64,
    /// A unit's, in tiles.
    radius: f64,
    engine: Engine,
    /// The body that holds every wall.
    walls: Option<Id>,
    /// In the order of the world's ships.
    members: Vec<Member>,
    pub contacts: usize,
    /// The tick and the place of each.
    pub latest_contacts: Vec<(u64, DVec2)>,
    /// That of the latest stroke.
    pub rescue: Rescue,
}

fn take_nearest(places: &mut Vec<DVec2>, to: DVec2) -> Option<DVec2> {
    let distance = |index: &usize| places[*index].distance_squared(to);
    let nearest = (0..places.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    Some(places.swap_remove(nearest))
}

impl Moment {
    /// The start, with every unit selected. It has as many as there is room for.
    pub fn new(settings: &Settings) -> Result<Self> {
        let (level, tile_size) = (Level::read(settings)?, settings.get(&TILE_SIZE));
        let radius = settings.get(&UNIT_WIDTH) / 2.0;
        let (hull, kind) = (ball(radius * tile_size)?, settings.get(&UNIT_KIND));
        let engine = engine(settings, kind == UnitKind::Walker, kind == UnitKind::Inertia);
        let (mut world, mut places) = (World::new(1), level.places(ELBOW_ROOM * radius));
        for _ in 0..settings.get(&UNITS) {
            let Some(at) = take_nearest(&mut places, START * level.size()) else { break };
            let ship =
                ShipSpec::new(Vector::planar(at * tile_size), 0.0, hull.clone(), engine, Pilot::remote([]));
            world.add_ship(ship.with_touch_damage(0.0)).map_err(blame_setting)?;
        }
        let mut start = Self {
            members: vec![Member { is_selected: true, was_sent: false }; world.entities().count()],
            last_touched: World::new(1).into(),
            world,
            level,
            tile_size,
            radius,
            engine,
            walls: None,
            contacts: 0,
            latest_contacts: Vec::new(),
            rescue: Rescue::default(),
        };
        start.build_walls()?;
        start.last_touched = start.world.clone().into();
        Ok(start)
    }

    pub fn tick(&self) -> u64 {
        self.world.tick()
    }

    pub fn head_count(&self) -> usize {
        self.members.len()
    }

    /// Each ship, and where it is in tiles.
    fn places(&self) -> Vec<(Id, DVec2)> {
        ships(&self.world).map(|ship| (ship.id, ship.position.xy() / self.tile_size)).collect()
    }

    pub fn units(&self) -> Vec<Unit> {
        let unit = |(entity, member): (Entity, &Member)| {
            let status = match entity.blocked {
                _ if !member.was_sent => Status::Idle,
                _ if self.world.jobs(entity.id).is_ok_and(|jobs| jobs.is_empty()) => Status::Gathered,
                None => Status::UnderWay,
                Some(Blockage::NoWay) => Status::NoWay,
                Some(Blockage::Obstructed) => Status::Obstructed,
            };
            Unit { entity, status, is_selected: member.is_selected }
        };
        ships(&self.world).zip(&self.members).map(unit).collect()
    }

    /// Returns whether the world could step.
    pub fn step(&mut self) -> bool {
        let Ok(events) = self.world.step(1) else { return false };
        for event in events {
            if let EventKind::Collision { point, .. } = event.kind {
                self.contacts += 1;
                self.latest_contacts.push((event.tick, point.xy()));
            }
        }
        self.latest_contacts.drain(..self.latest_contacts.len().saturating_sub(SHOWN_CONTACTS));
        true
    }

    /// Does the commands of one tick. The limits on their numbers leave the world nothing to refuse.
    pub fn obey(&mut self, commands: &[Command]) {
        let mut level = self.level.clone();
        commands.iter().for_each(|command| command.paint(&mut level));
        let mut is_touched = level != self.level;
        if is_touched {
            self.halt_if_too_near(&level);
            self.rescue = self.clear_units_from(&mut level);
            self.level = level;
            self.build_walls().ok();
        }
        for command in commands {
            match (command.verb, &command.points[..]) {
                (Verb::Select, corners) => self.select(Bounds::of(corners.iter().copied())),
                (verb @ (Verb::Send | Verb::Queue), &[goal]) => is_touched |= self.send(goal, verb).is_ok(),
                _ => {}
            }
        }
        if is_touched {
            self.last_touched = self.world.clone().into();
        }
    }

    fn select(&mut self, area: Bounds) {
        for ((_, at), member) in self.places().into_iter().zip(&mut self.members) {
            member.is_selected = area.contains(at);
        }
    }

    fn send(&mut self, goal: DVec2, verb: Verb) -> Result<()> {
        let mut group = Vec::new();
        for (ship, member) in ships(&self.world).zip(&mut self.members).filter(|it| it.1.is_selected) {
            member.was_sent = true;
            group.push(ship.id);
        }
        let jobs = [Job::fly(Vector::planar(goal * self.tile_size))];
        match verb {
            Verb::Queue => self.world.enqueue_group(group, jobs),
            _ => self.world.order_group(group, jobs),
        }
    }

    /// If a new wall of `level` is too near for a unit to brake, all stop. To stop only that one would trip the next.
    fn halt_if_too_near(&mut self, level: &Level) {
        let added: Vec<_> =
            level.tiles().filter(|&tile| level.is_wall(tile) && !self.level.is_wall(tile)).collect();
        let is_too_near = |ship: Entity| {
            let (at, speed) = (ship.position.xy() / self.tile_size, ship.velocity.length());
            let reach =
                self.radius + (self.engine.stopping_distance(speed) + speed * REACTION) / self.tile_size;
            added.iter().any(|&tile| distance_to_tile(at, tile) < reach)
        };
        if ships(&self.world).any(is_too_near) {
            for (id, _) in self.places() {
                self.world.set(id, Placement::default().with_velocity(Vector::ZERO)).ok();
            }
        }
    }

    /// Moves each unit that a new wall of `level` covers to the nearest free place. If there is none, the wall goes.
    fn clear_units_from(&mut self, level: &mut Level) -> Rescue {
        let (units, room) = (self.places(), ELBOW_ROOM * self.radius);
        let (mut places, mut rescue) =
            (level.places(room), Rescue { tick: self.tick(), ..Rescue::default() });
        let is_free = |place: &DVec2| units.iter().all(|unit| unit.1.distance(*place) >= self.radius + room);
        for &(id, at) in &units {
            let covering: Vec<_> =
                level.walls_under(at, self.radius).filter(|&tile| !self.level.is_wall(tile)).collect();
            if covering.is_empty() {
                continue;
            }
            if let Some(place) = std::iter::from_fn(|| take_nearest(&mut places, at)).find(is_free) {
                self.world
                    .set(id, Placement::default().with_position(Vector::planar(place * self.tile_size)))
                    .ok();
                rescue.moved += 1;
            } else {
                covering.into_iter().for_each(|tile| level.set(tile, false));
                rescue.spared += 1;
            }
        }
        rescue
    }

    /// Ships check their routes at each change of a still body, so the whole level is one, replaced at once.
    fn build_walls(&mut self) -> Result<()> {
        if let Some(old) = self.walls.take() {
            self.world.remove(old)?;
        }
        let in_world = |tiles: DVec2| Vector::planar(tiles * self.tile_size);
        let part = |block: &Bounds| {
            Part::cuboid(in_world(block.center()), in_world(block.size() / 2.0), Rotation::default())
        };
        let parts: Vec<_> = self.level.blocks().iter().map(part).collect();
        if !parts.is_empty() {
            let body = BodySpec::new(Vector::ZERO, Collider::new(parts)?).with_solid(true);
            self.walls = Some(self.world.add_body(body)?);
        }
        Ok(())
    }
}

fn ships(world: &World) -> impl Iterator<Item = Entity> {
    world.entities().filter(|entity| entity.kind == EntityKind::Ship)
}

pub(super) fn census(units: &[Unit]) -> Census {
    let mut census = Census::default();
    units.iter().for_each(|unit| census[unit.status as usize] += 1);
    census
}
