//! The methods of `World`.

use std::cell::Cell;

use super::instances::{self, Class, Owned};
use crate::pilot::MAX_QUEUE;
use crate::wire::dialect::Dialect;
use crate::wire::snapshot::LONGEST_SNAPSHOT;
use crate::wire::types::entity::EntityReport;
use crate::wire::types::pilot::{StampedControls, WantedControls};
use crate::wire::types::world::{AimedMissile, WorldOptions};
use crate::wire::{Context, List, Packet, Reader, Unread, Value, Wire};
use crate::world::MOST_ENTITIES;
use crate::{BodySpec, Controls, Entity, EntityKind, Event, Id, Job, Placement, Result, ShipSpec, World};

impl Class for World {
    const KEY: &str = "world";
    const NAME: &str = "World";
}

fn keep(world: World, input: &Reader) -> usize {
    if Dialect::of(&world).has_z || world.dimensions() == 3 {
        input.note_z();
    }
    instances::keep(Owned::new(world), input)
}

fn id(input: &Reader) -> Result<Id> {
    Id::read(&input.get("id")?)
}

/// Adds what the options spell. The world learns a new team's name only once that has worked.
fn add<W: Wire>(input: &Reader, add: fn(&mut World, W::Of) -> Result<Id>) -> Result<Id> {
    let new_name = Cell::new(None);
    let team = |name: Value| {
        let (team, is_new) = Dialect::of(&*World::owned(input)?.value()?).team(&name)?;
        new_name.set(is_new.then_some(name));
        Ok(team)
    };
    let context = Context { team: Some(&team), ..*input.context() };
    let spec = W::read(&input.argument("options")?.within(&context))?;
    World::with(input, |world| {
        let id = add(world, spec)?;
        if let Some(name) = new_name.take() {
            Dialect::edit(world, |dialect| dialect.learn(name));
        }
        Ok(id)
    })
}

fn give(input: &Reader, give: fn(&mut World, Vec<Id>, Vec<Job>) -> Result<()>) -> Result<()> {
    let named = input.get("id")?;
    let ids =
        if named.is_list() { List::<Id, MOST_ENTITIES>::read(&named)? } else { vec![Id::read(&named)?] };
    let jobs = List::<Job, MAX_QUEUE>::read(&input.get("jobs")?)?;
    World::with(input, |world| give(world, ids, jobs))
}

fn reports(world: &World, entities: impl Iterator<Item = Entity>, out: &mut Packet) -> Vec<EntityReport> {
    out.dialect = Some(Dialect::of(world));
    let jobs =
        |entity: Entity| (entity.kind == EntityKind::Ship).then(|| world.jobs(entity.id).unwrap_or_default());
    let guns =
        |entity: Entity| entity.alive.then(|| world.guns(entity.id).ok()).flatten().unwrap_or_default();
    entities.map(|entity| EntityReport { entity, jobs: jobs(entity), guns: guns(entity) }).collect()
}

exports! {
    /// `new World(options)`
    fn world_new(input) -> usize {
        let WorldOptions { seed, dimensions } = WorldOptions::read(input)?;
        Ok(keep(World::of(seed as i64 as u64, dimensions), input))
    }

    /// `World.restore(snapshot)`
    fn world_restore(input) -> usize {
        Ok(keep(World::restore(&input.get("snapshot")?.text_up_to(LONGEST_SNAPSHOT, "a string")?)?, input))
    }

    /// `world.snapshot()`
    fn world_snapshot(input) -> String {
        World::with(input, |world| {
            Dialect::edit(world, |dialect| dialect.has_z = input.had_z());
            Ok(world.snapshot())
        })
    }

    /// `world.hash()`
    fn world_hash(input) -> String {
        World::with(input, |world| Ok(world.hash()))
    }

    /// `world.addBody(options)`
    fn world_add_body(input) -> Id {
        add::<BodySpec>(input, World::add_body)
    }

    /// `world.addShip(options)`
    fn world_add_ship(input) -> Id {
        add::<ShipSpec>(input, World::add_ship)
    }

    /// `world.addMissile(options)`
    fn world_add_missile(input) -> Id {
        add::<AimedMissile>(input, |world, missile| world.add_missile(missile.spec, missile.target))
    }

    /// `world.step(ticks)`
    fn world_step(input) -> List<Event> {
        let ticks = input.get("ticks")?.integer()?;
        World::with(input, |world| world.step(ticks))
    }

    /// `world.advance(seconds)`
    fn world_advance(input) -> List<Event> {
        let seconds = input.get("seconds")?.number()?;
        World::with(input, |world| world.advance(seconds))
    }

    /// `world.tick`
    fn world_tick(input) -> u64 {
        World::with(input, |world| Ok(world.tick()))
    }

    /// `world.dimensions`
    fn world_dimensions(input) -> usize {
        World::with(input, |world| Ok(world.dimensions()))
    }

    /// `world.remainder`
    fn world_remainder(input) -> f64 {
        World::with(input, |world| Ok(world.remainder()))
    }

    /// `world.controls(id)`
    fn world_controls(input) -> WantedControls {
        let id = id(input)?;
        World::with(input, |world| {
            let Controls { throttle, turn, strafe, fire, pitch, roll, lift } = world.controls(id)?;
            let [pitch, roll, lift] = [pitch, roll, lift].map(|it| (world.dimensions() == 3).then_some(it));
            Ok(WantedControls { throttle, turn, strafe, fire, pitch, roll, lift })
        })
    }

    /// `world.get(id)`
    fn world_get(input, out) -> EntityReport {
        let id = id(input)?;
        World::with(input, |world| Ok(reports(world, [world.get(id)?].into_iter(), out).swap_remove(0)))
    }

    /// `world.entities()`
    fn world_entities(input, out) -> List<EntityReport> {
        World::with(input, |world| Ok(reports(world, world.entities(), out)))
    }

    /// `world.set(id, placement)`
    fn world_set(input) -> Unread {
        let (id, placement) = (id(input)?, Placement::read(&input.argument("placement")?)?);
        World::with(input, |world| world.set(id, placement))
    }

    /// `world.order(id, jobs)`
    fn world_order(input) -> Unread {
        give(input, World::order_group)
    }

    /// `world.enqueue(id, jobs)`
    fn world_enqueue(input) -> Unread {
        give(input, World::enqueue_group)
    }

    /// `world.control(id, controls)`
    fn world_control(input) -> Unread {
        let (id, StampedControls { controls, tick }) = (id(input)?, StampedControls::read(&input.argument("controls")?)?);
        World::with(input, |world| match tick {
            Some(tick) => world.control_at(id, tick, controls),
            None => world.control(id, controls),
        })
    }

    /// `world.remove(id)`
    fn world_remove(input) -> Unread {
        let id = id(input)?;
        World::with(input, |world| world.remove(id))
    }
}
