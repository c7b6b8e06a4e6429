//! A world's state, its clock, and looking things up by id.

use std::any::Any;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::Event;
use super::object::Object;
use crate::math::{Dimensions, TICKS_A_SECOND, check};
use crate::navigation::dispatcher::Dispatcher;
use crate::navigation::route::Level;
use crate::{Barrel, Controls, Entity, Error, ErrorKind, Id, Job, Result};

/// An hour.
const MOST_TICKS: u32 = 216_000;
/// Past this many living entities, adding is refused.
pub(crate) const MOST_ENTITIES: usize = 100_000;
/// Past this many, guns hold their fire.
pub(crate) const MOST_WITH_BULLETS: usize = 2 * MOST_ENTITIES;
/// How many destroyed ships are remembered.
pub(crate) const MOST_WRECKS: usize = 4096;
/// The share of a tick that a sum of frame times may fall short by, through rounding.
const NEARLY_A_TICK: f64 = 1e-9;

/// Bodies, ships, missiles and bullets in the plane or in three dimensions, at 60 ticks a second.
///
/// The same seed and calls give the same world on every platform. A call that fails changes nothing.
///
/// ```
/// use leadshot::{BodySpec, Collider, EventKind, Launch, Part, World};
///
/// let mut world = World::new(1);
/// let ball = Collider::new([Part::sphere([0.0, 0.0], 20.0)])?;
/// let rock = world.add_body(BodySpec::new([400.0, 300.0], ball).with_velocity([0.0, -30.0]))?;
/// world.add_missile(Launch::new([0.0, 0.0], 0.0), rock)?;
/// let events = world.advance(3.0)?;
/// assert!(matches!(events[0].kind, EventKind::Hit { target, .. } if target == rock));
/// # Ok::<(), leadshot::Error>(())
/// ```
#[derive(Clone)]
pub struct World {
    pub(crate) seed: u64,
    pub(crate) tick: u64,
    /// The ids from 1 to this have been given out.
    pub(crate) issued: u32,
    /// The share of a tick that `advance` still owes.
    pub(crate) remainder: f64,
    /// The living, in the order of their ids.
    pub(crate) objects: Vec<Object>,
    /// Destroyed ships, oldest first.
    pub(crate) wrecks: Arc<Vec<Entity>>,
    /// The pairs that touched in the last tick and lived, each in the order of its ids.
    pub(crate) touching: BTreeSet<[Id; 2]>,
    /// The world's dimensions, and what pilots have worked out about its still bodies. That only saves work, and is checked
    /// before each use.
    pub(crate) level: Arc<Level>,
    /// What is under way for several ships at once.
    pub(crate) dispatcher: Dispatcher,
    /// Whatever a layer above wants saved with it. The simulation never looks.
    pub(crate) attachment: Option<Arc<dyn Any + Send + Sync>>,
}

impl World {
    /// An empty world in the plane. Its pilots draw all their chance from `seed`.
    pub fn new(seed: u64) -> Self {
        Self::of(seed, Dimensions::Two)
    }

    /// An empty world in three dimensions. No axis of it is up.
    ///
    /// ```
    /// use leadshot::{Collider, Engine, Job, Part, Pilot, ShipSpec, World};
    ///
    /// let (mut world, hull) = (World::new_3d(1), Collider::new([Part::sphere([0.0; 3], 10.0)])?);
    /// let pilot = Pilot::remote([Job::fly([0.0, 0.0, 300.0])]);
    /// let ship = ShipSpec::toward([0.0; 3], [1.0, 0.0, 0.0], hull, Engine::new(60.0, 40.0, 1.0), pilot);
    /// let ship = world.add_ship(ship)?;
    /// world.advance(10.0)?;
    /// assert!(world.get(ship)?.position.z > 289.0);
    /// # Ok::<(), leadshot::Error>(())
    /// ```
    pub fn new_3d(seed: u64) -> Self {
        Self::of(seed, Dimensions::Three)
    }

    pub(crate) fn of(seed: u64, dimensions: Dimensions) -> Self {
        Self {
            seed,
            tick: 0,
            issued: 0,
            remainder: 0.0,
            objects: Vec::new(),
            wrecks: Arc::default(),
            touching: BTreeSet::new(),
            level: Arc::new(Level::empty(dimensions)),
            dispatcher: Dispatcher::default(),
            attachment: None,
        }
    }

    /// Runs so many ticks, at most an hour's worth, and returns their events in order.
    pub fn step(&mut self, ticks: u32) -> Result<Vec<Event>> {
        if ticks > MOST_TICKS {
            return Err(check::refuse("ticks", "at most 216000, which is an hour", ticks.into()));
        }
        let mut events = Vec::new();
        for _ in 0..ticks {
            self.run_tick(&mut events);
        }
        Ok(events)
    }

    /// Runs the ticks that fit in `seconds`, at most an hour, and keeps the rest for the next call.
    pub fn advance(&mut self, seconds: f64) -> Result<Vec<Event>> {
        if check::non_negative("seconds", seconds)? * TICKS_A_SECOND > MOST_TICKS.into() {
            return Err(check::refuse("seconds", "at most 3600", seconds));
        }
        let owed = self.remainder + seconds * TICKS_A_SECOND;
        let ticks = ((owed + NEARLY_A_TICK) as u32).min(MOST_TICKS);
        self.remainder = owed - f64::from(ticks);
        self.step(ticks)
    }

    /// 2 or 3.
    pub fn dimensions(&self) -> usize {
        self.level.dimensions.count()
    }

    /// How many ticks have passed.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// The share of a tick, from 0 to 1, that [`advance`](Self::advance) has left over. Draw that far between the
    /// last two ticks.
    pub fn remainder(&self) -> f64 {
        self.remainder.max(0.0)
    }

    /// What a ship's pilot asked for in the last tick, for a game that applies it with its own physics.
    /// Snapshots do not hold it, so it is at rest until a restored world has stepped.
    pub fn controls(&self, id: Id) -> Result<Controls> {
        Ok(self.objects[self.index(id)?].vessel().ok_or_else(|| not_a_ship(id))?.controls)
    }

    /// Where a living entity's guns are and point, in the order that they were given. A ship's own `gun` is the last.
    pub fn guns(&self, id: Id) -> Result<Vec<Barrel>> {
        let Object { entity, batteries, .. } = &self.objects[self.index(id)?];
        Ok(batteries.iter().map(|battery| battery.barrel(entity)).collect())
    }

    /// A living entity, or one of the last 4,096 ships to be destroyed. Any other id is an error.
    pub fn get(&self, id: Id) -> Result<Entity> {
        self.wreck_unless_living(id).map_or_else(|| Ok(self.objects[self.index(id)?].entity), Ok)
    }

    /// Everything that is alive, bullets too, in the order of their ids.
    pub fn entities(&self) -> impl Iterator<Item = Entity> {
        self.objects.iter().map(|object| object.entity)
    }

    /// A ship's queue, with the present job first. A destroyed ship's is empty.
    pub fn jobs(&self, id: Id) -> Result<Vec<Job>> {
        if self.wreck_unless_living(id).is_some() {
            return Ok(Vec::new());
        }
        Ok(self.objects[self.index(id)?].cockpit().ok_or_else(|| not_a_ship(id))?.jobs())
    }

    pub(crate) fn find(&self, id: Id) -> Option<usize> {
        // Ids rise by at least 1 from object to object. That bounds the index, and with no gaps gives it exactly.
        let last =
            (id.0.checked_sub(self.objects.first()?.entity.id.0)? as usize).min(self.objects.len() - 1);
        if self.objects[last].entity.id == id {
            return Some(last);
        }
        self.objects[..last].binary_search_by_key(&id, |object| object.entity.id).ok()
    }

    pub(super) fn living(&self, id: Id) -> Option<&Object> {
        self.find(id).map(|index| &self.objects[index])
    }

    pub(super) fn wreck_unless_living(&self, id: Id) -> Option<Entity> {
        if self.find(id).is_some() { None } else { self.wrecks.iter().rfind(|wreck| wreck.id == id).copied() }
    }

    /// Where a living entity is kept, or why there is none.
    pub(super) fn index(&self, id: Id) -> Result<usize> {
        self.check_issued("id", id)?;
        self.find(id).ok_or_else(|| match self.wreck_unless_living(id) {
            Some(_) => about("id", id, "is a ship that has been destroyed"),
            None => about("id", id, "is no longer in the world"),
        })
    }

    pub(crate) fn check_issued(&self, field: &str, id: Id) -> Result<()> {
        let issued = (1..=self.issued).contains(&id.0);
        if issued { Ok(()) } else { Err(about(field, id, "is unknown: this world has not given it out")) }
    }
}

impl std::fmt::Debug for World {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "World(tick {}, {} entities)", self.tick, self.objects.len())
    }
}

#[cold]
pub(super) fn about(field: &str, id: Id, cause: &str) -> Error {
    Error::of(ErrorKind::UnknownId, field, format!("{} {cause}", id.0))
}

pub(super) fn not_a_ship(id: Id) -> Error {
    about("id", id, "is not a ship").with_kind(ErrorKind::Unsupported)
}
