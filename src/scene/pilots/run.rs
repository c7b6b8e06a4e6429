//! One world through time, with checkpoints so that it can be scrubbed, and a log of what happened.

use glam::DVec2;

use super::cast::Cast;
use super::script::Deed;
use super::stick;
use crate::scene::recording::Recording;
use crate::{Entity, EntityKind, Event, Id, World};

pub(super) const TICKS_A_SECOND: f64 = 60.0;
const CHECKPOINT_EVERY: u64 = 60;
const SAMPLE_EVERY: u64 = 6;
/// A seek that needs more ship-ticks than the first does only the second, so that the page never freezes.
const WORK_AT_ONCE: u64 = 40_000;
const WORK_A_FRAME: u64 = 3_000;

/// The ships at one tick.
pub(super) struct Sample {
    pub tick: u64,
    /// Each ship with its position and speed, in order of id.
    pub ships: Vec<(Id, DVec2, f64)>,
    /// The least room between a ship's bounding circle and another's or a rock's.
    pub clearance: f64,
}

impl Sample {
    fn of(world: &World) -> Self {
        let solid = |entity: &Entity| matches!(entity.kind, EntityKind::Ship | EntityKind::Body);
        let solids: Vec<_> = world.entities().filter(solid).collect();
        let ships = solids.iter().filter(|entity| entity.kind == EntityKind::Ship);
        let room = |a: &Entity, b: &Entity| a.position.xy().distance(b.position.xy()) - a.radius - b.radius;
        let rooms =
            ships.clone().flat_map(|a| solids.iter().filter(|b| a.id != b.id).map(move |b| room(a, b)));
        Self {
            tick: world.tick(),
            clearance: rooms.fold(f64::INFINITY, f64::min).max(0.0),
            ships: ships.map(|ship| (ship.id, ship.position.xy(), ship.velocity.xy().length())).collect(),
        }
    }

    pub fn ship(&self, id: Id) -> Option<&(Id, DVec2, f64)> {
        self.ships.binary_search_by_key(&id, |ship| ship.0).ok().map(|index| &self.ships[index])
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
    furthest: u64,
    /// Whether `world` must be made again from a checkpoint.
    stale: bool,
    /// Whether the star is flown from the recording.
    piloted: bool,
}

impl Run {
    pub fn new(cast: Cast, piloted: bool) -> Self {
        let world = cast.world.clone();
        let (checkpoints, samples) = (vec![world.clone()], vec![Sample::of(&world)]);
        Self { cast, world, checkpoints, samples, events: Vec::new(), furthest: 0, stale: true, piloted }
    }

    /// Forgets what followed the deeds of `tick`, which have changed.
    pub fn forget_after(&mut self, tick: u64) {
        self.checkpoints.truncate((tick / CHECKPOINT_EVERY) as usize + 1);
        self.samples.truncate((tick / SAMPLE_EVERY) as usize + 1);
        self.events.retain(|event| event.tick <= tick);
        self.furthest = self.furthest.min(tick);
        self.stale = true;
    }

    /// It may stop short, and go on at the next call.
    pub fn seek(&mut self, tick: u64, script: &[Deed], recording: &Recording) {
        if self.piloted && tick < self.furthest {
            self.forget_after(tick);
        }
        let checkpoint =
            &self.checkpoints[((tick / CHECKPOINT_EVERY) as usize).min(self.checkpoints.len() - 1)];
        if std::mem::take(&mut self.stale)
            || tick < self.world.tick()
            || checkpoint.tick() > self.world.tick() + 1
        {
            self.world = checkpoint.clone();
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
            deed.apply(&self.cast, &mut self.world).ok();
        }
    }

    /// Returns whether the world could step.
    fn step(&mut self, recording: &Recording) -> bool {
        let world = &mut self.world;
        self.cast.launch_missiles(world);
        if let Some(ship) = world.get(self.cast.star).ok().filter(|_| self.piloted) {
            world
                .control(ship.id, stick::controls(recording, world.tick() as f64 / TICKS_A_SECOND, &ship))
                .ok();
        }
        let Ok(events) = world.step(1) else { return false };
        if world.tick() > self.furthest {
            self.furthest = world.tick();
            self.events.extend(events.into_iter().map(|mut event| {
                event.tick = self.furthest;
                event
            }));
            self.samples.extend(self.furthest.is_multiple_of(SAMPLE_EVERY).then(|| Sample::of(world)));
            self.checkpoints.extend(self.furthest.is_multiple_of(CHECKPOINT_EVERY).then(|| world.clone()));
        }
        true
    }

    pub fn past_samples(&self) -> &[Sample] {
        &self.samples[..self.samples.partition_point(|sample| sample.tick <= self.world.tick())]
    }

    pub fn past_events(&self) -> &[Event] {
        &self.events[..self.events.partition_point(|event| event.tick <= self.world.tick())]
    }
}
