//! One world through time, with checkpoints so that it can be scrubbed, and a log of what happened.

use glam::DVec3;

use super::cast::Cast;
use super::deed::{Deed, Verb};
use super::edits::Edits;
use super::landing::{escape_time, land};
use super::names::Name;
use super::params::Layout;
use super::{pacing, walls};
use crate::math::TICKS_A_SECOND;
use crate::math::capsule::Capsule;
use crate::scene::recording::Recording;
use crate::{Entity, EntityKind, Event, EventKind, Id, World};

/// In ticks, at a beat of 1.
const CHECKPOINT_EVERY: u64 = 60;
const SAMPLE_EVERY: u64 = 6;
/// What one call of `World::step` takes.
const MOST_TICKS: u64 = 216_000;

pub(super) struct Sighting {
    pub id: Id,
    pub at: DVec3,
    pub speed: f64,
}

/// The ships at one tick.
pub(super) struct Sample {
    pub tick: u64,
    /// In order of id.
    pub ships: Vec<Sighting>,
    /// The least room between a ship's bounding circle and another's, a rock or a wall.
    pub clearance: f64,
}

impl Sample {
    fn of(world: &World) -> Self {
        let solid = |entity: &Entity| matches!(entity.kind, EntityKind::Ship | EntityKind::Body);
        let solids: Vec<_> =
            world.entities().filter(solid).map(|it| (it, walls::shape(world, &it))).collect();
        let ships = solids.iter().map(|solid| &solid.0).filter(|entity| entity.kind == EntityKind::Ship);
        // In space a hangar holds ships within its bounding sphere, and a carrier has them close by.
        let room = |ship: &Entity, (other, shape): &(Entity, Capsule)| match world.dimensions() {
            3 if other.kind == EntityKind::Ship && other.radius < ship.radius => f64::INFINITY,
            3 => walls::gap(world, other.id, ship.position.xyz()) - ship.radius,
            _ => shape.distance(ship.position.xyz()) - ship.radius - shape.radius,
        };
        let rooms =
            ships.clone().flat_map(|a| solids.iter().filter(|b| a.id != b.0.id).map(move |b| room(a, b)));
        let sighting = |ship: &Entity| Sighting {
            id: ship.id,
            at: ship.position.xyz(),
            speed: ship.velocity.xyz().length(),
        };
        Self {
            tick: world.tick(),
            clearance: rooms.fold(f64::INFINITY, f64::min).max(0.0),
            ships: ships.map(sighting).collect(),
        }
    }

    pub fn ship(&self, id: Id) -> Option<&Sighting> {
        self.ships.binary_search_by_key(&id, |ship| ship.id).ok().map(|index| &self.ships[index])
    }
}

pub(super) struct Run {
    pub cast: Cast,
    /// The edits of the level that the checkpoints were made with, unless a preview has spoilt them.
    level: Option<Vec<Deed>>,
    /// The world now, with this tick's deeds done.
    pub world: World,
    /// The world at each multiple of the interval, before that tick's deeds. Never empty.
    checkpoints: Vec<World>,
    /// These two reach as far as it has ever run, which may be past now.
    pub samples: Vec<Sample>,
    events: Vec<Event>,
    /// Each ship as a deed left it, with the tick.
    placements: Vec<(u64, Entity)>,
    /// Each skip that did drop a job, with the tick.
    skips: Vec<(u64, Id)>,
    /// The tick since which no traveller has had a job.
    pub all_arrived: Option<u64>,
    furthest: u64,
    /// Whether `world` must be made again from a checkpoint.
    stale: bool,
}

impl Run {
    pub fn new(cast: Cast, level: &[Deed]) -> Self {
        let mut world = cast.world.clone();
        level.iter().for_each(|deed| drop(deed.apply(&cast, &mut world)));
        if !level.is_empty() {
            // A rock or a wall may now cover a ship's start.
            cast.world.entities().for_each(|entity| land(&cast, &mut world, entity.id, 0.0));
        }
        let (checkpoints, samples) = (vec![world.clone()], vec![Sample::of(&world)]);
        Self {
            cast,
            level: Some(level.to_vec()),
            world,
            checkpoints,
            samples,
            events: Vec::new(),
            placements: Vec::new(),
            skips: Vec::new(),
            all_arrived: None,
            furthest: 0,
            stale: true,
        }
    }

    fn checkpoint_every(&self) -> u64 {
        CHECKPOINT_EVERY * self.cast.beat as u64
    }

    pub fn sample_every(&self) -> u64 {
        SAMPLE_EVERY * self.cast.beat as u64
    }

    fn checkpoint(&self, tick: u64) -> &World {
        &self.checkpoints[((tick / self.checkpoint_every()) as usize).min(self.checkpoints.len() - 1)]
    }

    /// Whether the star is flown from the recording.
    fn is_piloted(&self) -> bool {
        self.cast.layout == Layout::Fly
    }

    /// Forgets what followed the deeds of `tick`, which have changed.
    pub fn forget_after(&mut self, tick: u64) {
        self.checkpoints.truncate((tick / self.checkpoint_every()) as usize + 1);
        self.samples.truncate((tick / self.sample_every()) as usize + 1);
        self.events.retain(|event| event.tick <= tick);
        self.placements.retain(|placement| placement.0 < tick);
        self.skips.retain(|skip| skip.0 < tick);
        self.all_arrived = self.all_arrived.filter(|arrived| *arrived <= tick);
        self.furthest = self.furthest.min(tick);
        self.stale = true;
    }

    /// Shows a new deed at once, in the world as it stands. The next seek works out what really follows from it,
    /// which for the level means running from the start, and is too slow for every move of a drag.
    pub fn preview(&mut self, deed: &Deed) {
        let mut now = deed.clone();
        if deed.is_of_level() {
            self.level = None;
            deed.apply(&self.cast, &mut self.checkpoints[0]).ok();
            now.at += if deed.verb == Verb::Move { self.drift(deed.name) } else { DVec3::ZERO };
        }
        self.perform(&now);
        self.stale = true;
    }

    /// How far a rock has drifted since the start.
    pub fn drift(&self, rock: Name) -> DVec3 {
        let velocity = rock.living(&self.world).map_or(DVec3::ZERO, |rock| rock.velocity.xyz());
        velocity * (self.world.tick() as f64 / TICKS_A_SECOND)
    }

    /// It may stop short, and go on at the next call.
    pub fn seek(&mut self, tick: u64, Edits { level, script }: &Edits, recording: &Recording) {
        if self.level.as_ref() != Some(level) {
            *self = Self::new(self.cast.clone(), level);
        }
        if self.is_piloted() && tick < self.furthest {
            self.forget_after(tick);
        }
        let is_nearer = self.checkpoint(tick).tick() > self.world.tick() + 1;
        if std::mem::take(&mut self.stale) || tick < self.world.tick() || is_nearer {
            self.world = self.checkpoint(tick).clone();
            self.do_deeds(script);
        }
        let added = script.iter().filter(|deed| deed.tick <= tick && deed.verb == Verb::AddShip).count();
        let ships = self.cast.work_a_tick(self.samples[0].ships.len() + added);
        let until = pacing::slice_end(self.world.tick(), tick, ships);
        while self.world.tick() < until {
            if !self.step(recording) {
                return;
            }
            self.do_deeds(script);
        }
    }

    fn do_deeds(&mut self, script: &[Deed]) {
        let tick = self.world.tick();
        self.placements.retain(|placement| placement.0 != tick);
        self.skips.retain(|skip| skip.0 != tick);
        script.iter().filter(|deed| deed.tick == tick).for_each(|deed| self.perform(deed));
    }

    fn perform(&mut self, deed: &Deed) {
        let skipper = deed.name.id(&self.world).filter(|id| deed.verb == Verb::Skip && self.is_busy(*id));
        self.skips.extend(skipper.map(|id| (deed.tick, id)));
        if let Some(ship) = perform(deed, &self.cast, &mut self.world) {
            self.placements.retain(|old| (old.0, old.1.id) != (deed.tick, ship.id));
            self.placements.push((deed.tick, ship));
        }
    }

    /// Returns whether the world could step.
    fn step(&mut self, recording: &Recording) -> bool {
        let (is_piloted, sample_every, checkpoint_every) =
            (self.is_piloted(), self.sample_every(), self.checkpoint_every());
        let world = &mut self.world;
        self.cast.launch_missiles(world);
        if let Some(ship) = world.get(self.cast.star).ok().filter(|_| is_piloted) {
            let time = world.tick() as f64 / TICKS_A_SECOND;
            world.control(ship.id, (self.cast.stick)(&self.cast, recording, time, &ship)).ok();
        }
        let Ok(events) = world.step(1) else { return false };
        if world.tick() > self.furthest {
            self.furthest = world.tick();
            self.events.extend(events.into_iter().map(|mut event| {
                event.tick = self.furthest;
                event
            }));
            self.samples.extend(self.furthest.is_multiple_of(sample_every).then(|| Sample::of(world)));
            self.checkpoints.extend(self.furthest.is_multiple_of(checkpoint_every).then(|| world.clone()));
            let is_over = !self.travellers().any(|ship| self.is_busy(ship.id));
            self.all_arrived = is_over.then(|| self.all_arrived.unwrap_or(self.furthest));
        }
        true
    }

    /// Those that have not been removed.
    pub fn travellers(&self) -> impl Iterator<Item = Entity> {
        self.cast.travellers.iter().filter_map(|id| self.world.get(*id).ok())
    }

    pub fn is_busy(&self, ship: Id) -> bool {
        self.world.jobs(ship).is_ok_and(|jobs| !jobs.is_empty())
    }

    /// The tick at which a ship finished its last job. There is none if it has more, or skipped that one.
    pub fn finish_tick(&self, ship: Id) -> Option<u64> {
        let is_its =
            |event: &&Event| matches!(event.kind, EventKind::JobDone { ship: own, .. } if own == ship);
        let tick = self.past_events().iter().rfind(is_its).filter(|_| !self.is_busy(ship))?.tick;
        let has_skipped =
            self.skips.iter().any(|skip| skip.1 == ship && (tick..=self.world.tick()).contains(&skip.0));
        (!has_skipped).then_some(tick)
    }

    /// Whether a ship has finished its flights, and has not been put elsewhere since.
    pub fn has_arrived(&self, ship: &Entity) -> bool {
        let placed = self.placement(Name::of_ship(ship.id)).map(|placement| placement.0);
        ship.alive && self.finish_tick(ship.id) > placed
    }

    /// Something as it started or was last placed, with that tick.
    pub fn placement(&self, name: Name) -> Option<(u64, Entity)> {
        let id = name.id(&self.world)?;
        let past =
            self.placements.iter().filter(|(tick, entity)| entity.id == id && *tick <= self.world.tick());
        past.max_by_key(|placement| placement.0)
            .copied()
            .or_else(|| Some((0, name.living(&self.checkpoints[0])?)))
    }

    /// The latest world that steps on to this one with no help.
    pub fn last_touched(&self, script: &[Deed]) -> World {
        let now = self.world.tick();
        let touched = script.iter().map(|deed| deed.tick).rfind(|tick| *tick <= now).unwrap_or(0);
        if !self.cast.is_hands_off() || now - touched > MOST_TICKS {
            return self.world.clone();
        }
        let mut world = self.checkpoint(touched).clone();
        let from = world.tick();
        for deed in script.iter().filter(|deed| (from..=touched).contains(&deed.tick)) {
            world.step((deed.tick - world.tick()) as u32).ok();
            perform(deed, &self.cast, &mut world);
        }
        world
    }

    pub fn past_samples(&self) -> &[Sample] {
        &self.samples[..self.samples.partition_point(|sample| sample.tick <= self.world.tick())]
    }

    pub fn past_events(&self) -> &[Event] {
        &self.events[..self.events.partition_point(|event| event.tick <= self.world.tick())]
    }
}

/// Returns the ship that the deed placed, if any. A deed that fails is passed over.
fn perform(deed: &Deed, cast: &Cast, world: &mut World) -> Option<Entity> {
    let id = deed.apply(cast, world).ok()?.filter(|_| !deed.is_of_level())?;
    if matches!(deed.verb, Verb::Move | Verb::AddShip) {
        land(cast, world, id, escape_time(cast));
    }
    world.get(id).ok()
}
