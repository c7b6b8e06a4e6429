//! One world through time, with checkpoints so that it can be scrubbed, and a log of what happened.

use glam::DVec2;

use super::cast::Cast;
use super::params::Layout;
use super::script::Deed;
use super::{stick, walls};
use crate::math::TICKS_A_SECOND;
use crate::math::capsule::Capsule;
use crate::scene::recording::Recording;
use crate::{Entity, EntityKind, Event, Id, World};

/// In ticks, at a beat of 1.
const CHECKPOINT_EVERY: u64 = 60;
const SAMPLE_EVERY: u64 = 6;
/// A seek that needs more ship-ticks than the first does only the second, so that the page never freezes.
const WORK_AT_ONCE: u64 = 40_000;
const WORK_A_FRAME: u64 = 3_000;
/// What one call of `World::step` takes.
const MOST_TICKS: u64 = 216_000;

pub(super) struct Sighting {
    pub id: Id,
    pub at: DVec2,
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
        let room =
            |ship: &Entity, other: &Capsule| other.distance(ship.position.xy()) - ship.radius - other.radius;
        let rooms =
            ships.clone().flat_map(|a| solids.iter().filter(|b| a.id != b.0.id).map(move |b| room(a, &b.1)));
        let sighting = |ship: &Entity| Sighting {
            id: ship.id,
            at: ship.position.xy(),
            speed: ship.velocity.xy().length(),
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
    /// The world now, with this tick's deeds done.
    pub world: World,
    /// The world at each multiple of the interval, before that tick's deeds. Never empty.
    checkpoints: Vec<World>,
    /// These two reach as far as it has ever run, which may be past now.
    pub samples: Vec<Sample>,
    events: Vec<Event>,
    /// Each ship or rock as a deed left it, with the tick.
    placements: Vec<(u64, Entity)>,
    /// The tick since which no traveller has had a job.
    pub all_arrived: Option<u64>,
    furthest: u64,
    /// Whether `world` must be made again from a checkpoint.
    stale: bool,
}

impl Run {
    pub fn new(cast: Cast) -> Self {
        let world = cast.world.clone();
        let (checkpoints, samples) = (vec![world.clone()], vec![Sample::of(&world)]);
        Self {
            cast,
            world,
            checkpoints,
            samples,
            events: Vec::new(),
            placements: Vec::new(),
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
        self.all_arrived = self.all_arrived.filter(|arrived| *arrived <= tick);
        self.furthest = self.furthest.min(tick);
        self.stale = true;
    }

    /// It may stop short, and go on at the next call.
    pub fn seek(&mut self, tick: u64, script: &[Deed], recording: &Recording) {
        if self.is_piloted() && tick < self.furthest {
            self.forget_after(tick);
        }
        let is_nearer = self.checkpoint(tick).tick() > self.world.tick() + 1;
        if std::mem::take(&mut self.stale) || tick < self.world.tick() || is_nearer {
            self.world = self.checkpoint(tick).clone();
            self.do_deeds(script);
        }
        let added = script.iter().filter(|deed| deed.tick <= tick && deed.adds()).count();
        // A missile's tick costs a fraction of a ship's.
        let ships = (self.samples[0].ships.len() + added + self.cast.missiles / 8).max(1) as u64;
        let now = self.world.tick();
        let sliced = (tick - now) * ships > WORK_AT_ONCE;
        while self.world.tick() < if sliced { now + WORK_A_FRAME.div_ceil(ships) } else { tick } {
            if !self.step(recording) {
                return;
            }
            self.do_deeds(script);
        }
    }

    fn do_deeds(&mut self, script: &[Deed]) {
        let tick = self.world.tick();
        for deed in script.iter().filter(|deed| deed.tick == tick) {
            let placed = deed.apply(&self.cast, &mut self.world).ok().flatten();
            if let Some(entity) = placed.and_then(|id| self.world.get(id).ok()) {
                self.placements.retain(|old| (old.0, old.1.id) != (tick, entity.id));
                self.placements.push((tick, entity));
            }
        }
    }

    /// Returns whether the world could step.
    fn step(&mut self, recording: &Recording) -> bool {
        let (is_piloted, sample_every, checkpoint_every) =
            (self.is_piloted(), self.sample_every(), self.checkpoint_every());
        let world = &mut self.world;
        self.cast.launch_missiles(world);
        if let Some(ship) = world.get(self.cast.star).ok().filter(|_| is_piloted) {
            world
                .control(
                    ship.id,
                    stick::controls(
                        recording,
                        world.tick() as f64 / TICKS_A_SECOND,
                        &ship,
                        self.cast.engine.inertia,
                    ),
                )
                .ok();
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

    /// A ship or rock as it started or was last placed, with that tick.
    pub fn placement(&self, id: Id) -> Option<(u64, Entity)> {
        let past =
            self.placements.iter().filter(|(tick, entity)| entity.id == id && *tick <= self.world.tick());
        past.max_by_key(|placement| placement.0).copied().or_else(|| Some((0, self.cast.world.get(id).ok()?)))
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
            world
                .step((deed.tick - world.tick()) as u32)
                .and_then(|_| deed.apply(&self.cast, &mut world))
                .ok();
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
