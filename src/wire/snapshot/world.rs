//! The whole world. A snapshot is checked as closely as any other input.

use std::sync::Arc;

use super::digest::{absorb, digest, from_hex, to_hex};
use super::object::{Amount, LAST_TICK, SavedObject, SavedStart, check_ticks};
use crate::math::random::mix;
use crate::math::{Dimensions, check};
use crate::navigation::dispatcher::Dispatcher;
use crate::wire::dialect::{Dialect, LONGEST_NAME, MOST_NAMES};
use crate::wire::types::collide::Stored;
use crate::wire::types::team::TeamName;
use crate::wire::{Context, Flat, List, Optional, Reader, Record, Row, Sparse, Value, Wire};
use crate::world::hull::Hull;
use crate::world::{MOST_WITH_BULLETS, MOST_WRECKS};
use crate::{Collider, Entity, EntityKind, Error, ErrorKind, Id, Path, Registry, Result, World};

const FORMAT: &str = "leadshot-world";
/// Raise it when the layout changes, and keep reading the older ones.
const VERSION: u32 = 3;
/// In bytes.
pub(crate) const LONGEST_SNAPSHOT: usize = 1 << 27;
/// Equal hulls are written once. Looking only among so many of the latest keeps that linear.
const RECENT_HULLS: usize = 256;

record! {
    struct Snapshot {
        format: String,
        version: u32,
        header: Flat<Header>,
        remainder: f64,
        has_z: bool,
        hulls: List<SavedHull, MOST_WITH_BULLETS>,
        entities: List<SavedObject, MOST_WITH_BULLETS>,
    }
}

record! {
    /// What the hash covers, besides the entities. A name's length is in bytes, of which a character may take three.
    struct Header {
        seed: Hex,
        dimensions: Optional<Dimensions>,
        tick: u64,
        last_id: u32,
        team_names: List<TeamName<{ 3 * LONGEST_NAME }>, MOST_NAMES>,
        wrecks: List<Wreck, MOST_WRECKS>,
        touching: Sparse<List<Row<Id, 2>>>,
        dispatcher: Optional<Dispatcher>,
    }
}

record!(
    struct Wreck {
        id: Id,
        start: Flat<SavedStart>,
        radius: Amount,
    }
);
record!(
    struct SavedHull {
        parts: Stored,
    }
);

via! {
    struct Hex: u64 = String,
    |text, _| from_hex(&text).ok_or_else(|| Error::new("", "must be 16 hex digits")),
    |word| to_hex(*word),
}

impl World {
    /// Sixteen hex digits that change with any of the state that decides what later ticks do.
    ///
    /// The time that [`advance`](Self::advance) holds over is left out, so that peers with different frame
    /// rates agree.
    pub fn hash(&self) -> String {
        let mut state = absorb(0, &Header::write(&header(self)));
        let mut fields = Vec::new();
        for object in &self.objects {
            state = mix(state, object.hull.as_deref().map_or(0, hull_digest));
            let path =
                object.track().map(|track| track.digest.get_or_init(|| digest(&Path::write(&track.path))));
            state = mix(state, path.copied().unwrap_or(0));
            SavedObject::write_fields(&SavedObject::of(object), &mut fields);
            state = fields.drain(..).fold(state, |state, (_, value)| absorb(state, &value));
        }
        to_hex(state)
    }

    /// The whole world as versioned JSON, from which [`restore`](Self::restore) goes on identically.
    ///
    /// ```
    /// let mut world = leadshot::World::new(7);
    /// world.step(30)?;
    /// assert_eq!(leadshot::World::restore(&world.snapshot())?.hash(), world.hash());
    /// # Ok::<(), leadshot::Error>(())
    /// ```
    pub fn snapshot(&self) -> String {
        to_value(self).to_json()
    }

    /// The world that a [`snapshot`](Self::snapshot) holds, from this version of the library or an older one.
    pub fn restore(text: &str) -> Result<Self> {
        Self::restore_with(text, &Registry::default())
    }

    /// [`restore`](Self::restore) for a world with your own jobs or pilots, which `registry` rebuilds.
    pub fn restore_with(text: &str, registry: &Registry) -> Result<Self> {
        from_text(text, &Context { registry: Some(registry), ..Context::STORED })
    }
}

fn hull_digest(hull: &Hull) -> u64 {
    *hull.digest.get_or_init(|| digest(&Collider::write(&hull.collider)))
}

fn header(world: &World) -> Header {
    let wreck = |wreck: &Entity| Wreck { id: wreck.id, start: SavedStart::of(wreck), radius: wreck.radius };
    Header {
        seed: world.seed,
        dimensions: world.level.dimensions.pick(None, Some(Dimensions::Three)),
        tick: world.tick,
        last_id: world.issued,
        team_names: Dialect::of(world).team_names.to_vec(),
        wrecks: world.wrecks.iter().map(wreck).collect(),
        touching: world.touching.iter().copied().collect(),
        dispatcher: (!world.dispatcher.is_idle()).then(|| world.dispatcher.clone()),
    }
}

pub(crate) fn to_value(world: &World) -> Value {
    let (mut hulls, mut entities) = (Vec::<Arc<Hull>>::new(), Vec::new());
    for object in &world.objects {
        let index_of = |hull: &Arc<Hull>| {
            let same = |it: &Arc<Hull>| {
                hull_digest(it) == hull_digest(hull) && it.collider.parts() == hull.collider.parts()
            };
            let known = hulls.iter().rev().take(RECENT_HULLS).position(same);
            hulls.extend(known.is_none().then(|| hull.clone()));
            hulls.len() - 1 - known.unwrap_or(0)
        };
        let (hull, path) =
            (object.hull.as_ref().map(index_of), object.track().map(|track| track.path.clone()));
        entities.push(SavedObject { hull, path, ..SavedObject::of(object) });
    }
    let (format, has_z) = (FORMAT.into(), Dialect::of(world).has_z);
    let hulls = hulls.iter().map(|hull| SavedHull { parts: hull.collider.clone() }).collect();
    let (header, remainder) = (header(world), world.remainder);
    Snapshot::write(&Snapshot { format, version: VERSION, header, remainder, has_z, hulls, entities })
}

pub(crate) fn from_text(text: &str, context: &Context) -> Result<World> {
    if text.len() > LONGEST_SNAPSHOT {
        return Err(Error::of(ErrorKind::OverLimit, "snapshot", "must be at most 128 MiB"));
    }
    let value =
        Value::parse(text).map_err(|it| Error::of(it.kind(), "snapshot", format!("cannot be read: {it}")))?;
    from_value(&Reader::with_context(&value, context))
}

pub(crate) fn from_value(input: &Reader) -> Result<World> {
    if !input.get("format").and_then(|format| format.text()).is_ok_and(|format| format == FORMAT) {
        return Err(Error::new("snapshot", "is not the snapshot of a leadshot world"));
    }
    check_version(input)
        .and_then(|()| Snapshot::read(input))
        .and_then(restore)
        .map_err(|error| error.within("snapshot"))
}

fn check_version(input: &Reader) -> Result<()> {
    let version = input.get("version")?;
    match version.integer()? {
        0 => Err(version.fail("must be at least 1, got 0")),
        1..=VERSION => Ok(()),
        newer => Err(version
            .fail(format!("is {newer}, newer than the {VERSION} that this leadshot reads; update it"))
            .with_kind(ErrorKind::NewerVersion)),
    }
}

fn restore(Snapshot { header, remainder, has_z, hulls, entities, .. }: Snapshot) -> Result<World> {
    if !(-1e-6..=1.0).contains(&remainder) {
        return Err(check::refuse("remainder", "from 0 to 1", remainder));
    }
    let tick = check_ticks("tick", header.tick, LAST_TICK)?;
    let dimensions = header.dimensions.unwrap_or_default();
    let mut world = World { tick, issued: header.last_id, remainder, ..World::of(header.seed, dimensions) };
    let hull = |(index, saved): (usize, SavedHull)| {
        Hull::new(saved.parts, dimensions).map_err(|error| error.within(&format!("hulls[{index}]")))
    };
    let hulls = hulls.into_iter().enumerate().map(hull).collect::<Result<Vec<_>>>()?;
    world.touching.extend(header.touching);
    world.dispatcher = header.dispatcher.unwrap_or_default();
    Dialect::edit(&mut world, |dialect| {
        *dialect = Dialect { has_z, team_names: Arc::new(header.team_names) }
    });
    for (index, saved) in entities.into_iter().enumerate() {
        let is_in_order = world.objects.last().is_none_or(|last| last.entity.id < saved.id);
        let object = saved.restore(&world, &hulls).and_then(|object| {
            is_in_order.then_some(object).ok_or_else(|| Error::new("id", "must be above the id before it"))
        });
        world.objects.push(object.map_err(|error| error.within(&format!("entities[{index}]")))?);
    }
    let mut wrecks = Vec::new();
    for (index, Wreck { id, start, radius }) in header.wrecks.into_iter().enumerate() {
        let is_free = match world.find(id) {
            Some(_) => Err(Error::new("id", "belongs to a living entity")),
            None => world.check_issued("id", id),
        };
        let start = is_free
            .and(start.restore(dimensions))
            .map_err(|error| error.within(&format!("wrecks[{index}]")))?;
        wrecks.push(Entity { alive: false, health: Some(0.0), ..start.entity(id, EntityKind::Ship, radius) });
    }
    Ok(World { wrecks: Arc::new(wrecks), ..world })
}
