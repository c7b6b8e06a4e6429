//! A world from its snapshot, checked as closely as any other input.

use std::sync::Arc;

use super::dialect::Dialect;
use super::digest::from_hex;
use super::hull::Hull;
use super::object::{Bullet, Homing, Object, Role, Start, Vessel, inside};
use super::save::{FORMAT, VERSION};
use super::track::Track;
use super::{MOST_WITH_BULLETS, MOST_WRECKS, World, read};
use crate::data::{Reader, Value};
use crate::math::check;
use crate::pilot::Cockpit;
use crate::{Collider, Entity, EntityKind, Error, Id, Missile, Path, Registry, Result, Team};

/// In bytes.
pub(crate) const LONGEST_SNAPSHOT: usize = 1 << 27;
/// Half a million years, which leaves room to count on exactly.
const LAST_TICK: u64 = 1_000_000_000_000_000;

impl World {
    /// The world that a [`snapshot`](Self::snapshot) holds, from this version of the library or an older one.
    pub fn restore(text: &str) -> Result<Self> {
        Self::restore_with(text, &Registry::default())
    }

    /// [`restore`](Self::restore) for a world with your own jobs or pilots, which `registry` rebuilds.
    pub fn restore_with(text: &str, registry: &Registry) -> Result<Self> {
        if text.len() > LONGEST_SNAPSHOT {
            return Err(Error::new("snapshot", "must be at most 128 MiB"));
        }
        let value =
            Value::parse(text).map_err(|it| Error::new("snapshot", format!("cannot be read: {it}")))?;
        let input = Reader::new(&value);
        if !input.get("format").and_then(|format| format.text()).is_ok_and(|format| format == FORMAT) {
            return Err(Error::new("snapshot", "is not the snapshot of a leadshot world"));
        }
        world(&input, registry).map_err(|error| error.within("snapshot"))
    }
}

fn world(input: &Reader, registry: &Registry) -> Result<World> {
    let version = input.get("version")?;
    match version.integer()? {
        0 => return Err(version.fail("must be at least 1, got 0")),
        VERSION => {}
        newer => {
            let cause = format!("is {newer}, newer than the {VERSION} that this leadshot reads; update it");
            return Err(version.fail(cause));
        }
    }
    input.object(&[
        "format",
        "version",
        "seed",
        "tick",
        "lastId",
        "teamNames",
        "wrecks",
        "remainder",
        "hasZ",
        "hulls",
        "entities",
    ])?;
    let seed = input.get("seed")?;
    let mut world = World::new(from_hex(&seed.text()?).ok_or_else(|| seed.fail("must be 16 hex digits"))?);
    world.tick = ticks(&input.get("tick")?, LAST_TICK)?;
    world.issued = input.get("lastId")?.integer()?;
    world.dialect = Dialect::restore(input)?;
    world.remainder = input.get("remainder")?.number()?;
    if !(-1e-6..=1.0).contains(&world.remainder) {
        return Err(check::refuse("remainder", "from 0 to 1", world.remainder));
    }
    let mut hulls = Vec::new();
    for hull in &input.get("hulls")?.items(MOST_WITH_BULLETS)? {
        let collider = Collider::read(hull.object(&["parts"])?)?;
        hulls.push(Hull::new(collider).map_err(|error| hull.locate(error))?);
    }
    for item in &input.get("entities")?.items(MOST_WITH_BULLETS)? {
        let object = world.object(item, &hulls, registry)?;
        if world.objects.last().is_some_and(|last| last.entity.id >= object.entity.id) {
            return Err(item.get("id")?.fail("must be above the id before it"));
        }
        world.objects.push(object);
    }
    let mut wrecks = Vec::new();
    for item in &input.get("wrecks")?.items(MOST_WRECKS)? {
        let id = world.issued_id(item.object_among(&[&COMMON[..], &["radius"]].concat())?, "id")?;
        if world.find(id).is_some() {
            return Err(item.get("id")?.fail("belongs to a living entity"));
        }
        let wreck = start(item)?.entity(id, EntityKind::Ship, amount(&item.get("radius")?)?);
        wrecks.push(Entity { alive: false, health: Some(0.0), ..wreck });
    }
    world.wrecks = Arc::new(wrecks);
    Ok(world)
}

const COMMON: [&str; 5] = ["id", "position", "velocity", "heading", "team"];

impl World {
    fn issued_id(&self, input: &Reader, key: &'static str) -> Result<Id> {
        let id = read::id(&input.get(key)?)?;
        self.check_issued(key, id).map(|()| id).map_err(|error| input.locate(error))
    }

    fn object(&self, input: &Reader, hulls: &[Arc<Hull>], registry: &Registry) -> Result<Object> {
        let only = |keys: &[&str]| input.object_among(&[&COMMON[..], &["kind"], keys].concat()).map(drop);
        let hull = || {
            let index = input.get("hull")?;
            hulls.get(index.integer()? as usize).cloned().ok_or_else(|| index.fail("is not among the hulls"))
        };
        let mut health = None;
        let (hull, role) = match input.kind(&["body", "ship", "missile", "bullet"])? {
            "body" => {
                only(&["hull", "path", "began", "turnedAt"])?;
                (Some(hull()?), Role::Body(self.track(input)?))
            }
            "ship" => {
                only(&["hull", "speed", "health", "engine", "gun", "loadedAt", "slip", "cockpit"])?;
                let left = check::positive("health", input.get("health")?.number()?);
                health = Some(left.map_err(|error| input.locate(error))?);
                (Some(hull()?), Role::Ship(vessel(input, registry)?))
            }
            "missile" => {
                only(&["target", "damage", "spared", "flight"])?;
                let homing = Homing {
                    missile: Missile::restore(&input.get("flight")?)?,
                    target: self.issued_id(input, "target")?,
                    damage: input.maybe("damage", amount)?,
                    spared: input.get("spared")?.numbers(MOST_WITH_BULLETS, read::id)?,
                };
                (None, Role::Missile(Box::new(homing)))
            }
            _ => {
                only(&["owner", "damage", "life"])?;
                let (damage, life) = (amount(&input.get("damage")?)?, amount(&input.get("life")?)?);
                (None, Role::Bullet(Bullet { owner: self.issued_id(input, "owner")?, damage, life }))
            }
        };
        let mut object = Object::new(self.issued_id(input, "id")?, start(input)?, hull, role);
        object.entity.health = health;
        object.turned_at = input.optional("turnedAt")?.map(|tick| ticks(&tick, self.tick)).transpose()?;
        Ok(object)
    }

    fn track(&self, body: &Reader) -> Result<Option<Arc<Track>>> {
        let Some(path) = body.optional("path")? else { return Ok(None) };
        let began = ticks(&body.get("began")?, self.tick)?;
        Track::new(Path::read(&path)?, began).map(Some).map_err(|error| path.locate(error))
    }
}

fn vessel(input: &Reader, registry: &Registry) -> Result<Box<Vessel>> {
    let (engine, gun) = (read::engine(&input.get("engine")?)?, input.maybe("gun", read::gun)?);
    let cockpit = Cockpit::restore(&input.get("cockpit")?, registry)?;
    let vessel = Vessel::new(input.get("speed")?.number()?, engine, gun, cockpit);
    let mut vessel = vessel.map_err(|error| input.locate(error))?;
    vessel.loaded_at = ticks(&input.get("loadedAt")?, 3 * LAST_TICK)?;
    vessel.slip = input.maybe("slip", point)?;
    Ok(vessel)
}

fn start(input: &Reader) -> Result<Start> {
    Ok(Start {
        position: point(&input.get("position")?)?,
        velocity: point(&input.get("velocity")?)?,
        heading: input.get("heading")?.number()?,
        team: input.maybe("team", |it| it.integer())?.map(Team),
    })
}

fn point(input: &Reader) -> Result<glam::DVec2> {
    inside("", input.vector()?).map_err(|error| input.locate(error))
}

fn amount(input: &Reader) -> Result<f64> {
    check::non_negative("", input.number()?).map_err(|error| input.locate(error))
}

fn ticks(input: &Reader, most: u64) -> Result<u64> {
    let count = input.count()?;
    if count <= most {
        return Ok(count);
    }
    Err(input.locate(check::refuse("", &format!("at most {}", check::quote(most as f64)), count as f64)))
}
