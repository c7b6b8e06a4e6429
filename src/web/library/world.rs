//! The methods of `World`. All input is read before the world is borrowed, since a getter may use it too.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::answer::{Answer, respond};
use super::instances;
use crate::data::{Reader, Value};
use crate::math::check;
use crate::pilot::MAX_QUEUE;
use crate::world::dialect::team_name;
use crate::world::{LONGEST_SNAPSHOT, read};
use crate::{Controls, Entity, EntityKind, Event, EventKind, Id, Job, Result, Team, World};

/// JavaScript's largest safe integer.
const LARGEST_SEED: f64 = 9_007_199_254_740_991.0;

fn keep(world: World, answer: &mut Answer) {
    answer.number(instances::keep(Rc::new(RefCell::new(world)), false) as f64);
}

/// Runs `work` on the input's world. Once a world has been given a `z`, its answers have one.
fn with_world(input: &Reader, had_z: bool, work: &mut dyn FnMut(&mut World) -> Result<()>) -> Result<()> {
    let owner = input.get("world")?;
    let world = owner.instance::<RefCell<World>>()?.ok_or_else(|| owner.fail("must be a World"))?;
    let mut world = world.borrow_mut();
    work(&mut world)?;
    world.dialect.has_z |= had_z || input.had_z();
    if world.dialect.has_z {
        input.note_z();
    }
    Ok(())
}

fn id(input: &Reader) -> Result<Id> {
    read::id(&input.get("id")?)
}

/// `new World(options)`
#[wasm_bindgen]
pub fn world_new(kind: u32) -> *const f64 {
    respond(kind, |input, answer| {
        let seed = input.object(&["seed"])?.maybe("seed", |it| it.number())?.unwrap_or(0.0);
        if seed.fract() != 0.0 || seed.abs() > LARGEST_SEED {
            return Err(check::refuse("seed", "a safe integer", seed));
        }
        keep(World::new(seed as i64 as u64), answer);
        Ok(())
    })
}

/// `World.restore(snapshot)`
#[wasm_bindgen]
pub fn world_restore(kind: u32) -> *const f64 {
    respond(kind, |input, answer| {
        keep(World::restore(&input.get("snapshot")?.text_up_to(LONGEST_SNAPSHOT, "a string")?)?, answer);
        Ok(())
    })
}

type Adder<'a> = &'a dyn Fn(&mut World, Option<Team>) -> Result<Id>;

fn add(input: &Reader, options: &Reader, answer: &mut Answer, add: Adder) -> Result<()> {
    let name = options.maybe("team", team_name)?;
    with_world(input, options.had_z(), &mut |world| {
        let team = name.as_ref().map(|name| world.dialect.team(name)).transpose()?;
        answer.number(add(world, team.map(|(team, _)| team))?.0.into());
        if let (Some(name), Some((_, true))) = (&name, team) {
            world.dialect.learn(name.clone());
        }
        Ok(())
    })
}

/// `world.addBody(options)`
#[wasm_bindgen]
pub fn world_add_body(kind: u32) -> *const f64 {
    respond(kind, |input, answer| {
        let options = input.argument("options")?;
        let spec = read::body(&options)?;
        add(input, &options, answer, &|world, team| {
            world.add_body(team.into_iter().fold(spec.clone(), |spec, team| spec.with_team(team)))
        })
    })
}

/// `world.addShip(options)`
#[wasm_bindgen]
pub fn world_add_ship(kind: u32) -> *const f64 {
    respond(kind, |input, answer| {
        let options = input.argument("options")?;
        let spec = read::ship(&options)?;
        add(input, &options, answer, &|world, team| {
            world.add_ship(team.into_iter().fold(spec.clone(), |spec, team| spec.with_team(team)))
        })
    })
}

/// `world.addMissile(options)`
#[wasm_bindgen]
pub fn world_add_missile(kind: u32) -> *const f64 {
    respond(kind, |input, answer| {
        let options = input.argument("options")?;
        let (spec, target) = read::missile(&options)?;
        add(input, &options, answer, &|world, team| {
            world.add_missile(team.map_or(spec, |team| spec.with_team(team)), target)
        })
    })
}

/// `world.step(ticks)`
#[wasm_bindgen]
pub fn world_step(kind: u32) -> *const f64 {
    respond(kind, |input, answer| {
        let ticks = input.get("ticks")?.integer()?;
        with_world(input, false, &mut |world| world.step(ticks).map(|all| answer.list(&all, write_event)))
    })
}

/// `world.advance(seconds)`
#[wasm_bindgen]
pub fn world_advance(kind: u32) -> *const f64 {
    respond(kind, |input, answer| {
        let seconds = input.get("seconds")?.number()?;
        with_world(input, false, &mut |world| {
            world.advance(seconds).map(|all| answer.list(&all, write_event))
        })
    })
}

/// `world.get(id)`
#[wasm_bindgen]
pub fn world_get(kind: u32) -> *const f64 {
    respond(kind, |input, answer| {
        let id = id(input)?;
        with_world(input, false, &mut |world| world.get(id).map(|it| write_entities(answer, world, &[it])))
    })
}

/// `world.entities()`
#[wasm_bindgen]
pub fn world_entities(kind: u32) -> *const f64 {
    respond(kind, |input, answer| {
        look(input, answer, |world, answer| {
            write_entities(answer, world, &world.entities().collect::<Vec<_>>())
        })
    })
}

/// `world.tick`
#[wasm_bindgen]
pub fn world_tick(kind: u32) -> *const f64 {
    respond(kind, |input, answer| look(input, answer, |world, answer| answer.number(world.tick() as f64)))
}

/// `world.hash()`
#[wasm_bindgen]
pub fn world_hash(kind: u32) -> *const f64 {
    respond(kind, |input, answer| look(input, answer, |world, answer| answer.text(world.hash())))
}

/// `world.snapshot()`
#[wasm_bindgen]
pub fn world_snapshot(kind: u32) -> *const f64 {
    respond(kind, |input, answer| look(input, answer, |world, answer| answer.text(world.snapshot())))
}

fn look(input: &Reader, answer: &mut Answer, write: fn(&World, &mut Answer)) -> Result<()> {
    with_world(input, false, &mut |world| {
        write(world, answer);
        Ok(())
    })
}

/// `world.set(id, placement)`
#[wasm_bindgen]
pub fn world_set(kind: u32) -> *const f64 {
    respond(kind, |input, _| {
        let (id, given) = (id(input)?, input.argument("placement")?);
        let placement = read::placement(&given)?;
        with_world(input, given.had_z(), &mut |world| world.set(id, placement))
    })
}

/// `world.order(id, jobs)` and `world.enqueue(id, jobs)`
#[wasm_bindgen]
pub fn world_order(kind: u32) -> *const f64 {
    respond(kind, |input, _| {
        let (id, replace, mut jobs) = (id(input)?, input.get("replace")?.boolean()?, Vec::new());
        for job in &input.get("jobs")?.items(MAX_QUEUE)? {
            jobs.push(Job::read(job)?);
        }
        let give = if replace { World::order } else { World::enqueue };
        with_world(input, false, &mut |world| give(world, id, std::mem::take(&mut jobs)))
    })
}

/// `world.control(id, controls)`
#[wasm_bindgen]
pub fn world_control(kind: u32) -> *const f64 {
    respond(kind, |input, _| {
        let (id, given) = (id(input)?, input.argument("controls")?);
        given.object(&["throttle", "turn", "fire", "tick"])?;
        let lever = |key| given.maybe(key, |it| it.number()).map(Option::unwrap_or_default);
        let fire = given.maybe("fire", |it| it.boolean())?.unwrap_or_default();
        let controls = Controls::new(lever("throttle")?, lever("turn")?, fire);
        let tick = given.maybe("tick", |it| it.count())?;
        with_world(input, false, &mut |world| match tick {
            Some(tick) => world.control_at(id, tick, controls),
            None => world.control(id, controls),
        })
    })
}

/// `world.remove(id)`
#[wasm_bindgen]
pub fn world_remove(kind: u32) -> *const f64 {
    respond(kind, |input, _| {
        let id = id(input)?;
        with_world(input, false, &mut |world| world.remove(id))
    })
}

/// What is not a number goes first, all in one JSON list: each entity's team, then a ship's jobs.
fn write_entities(answer: &mut Answer, world: &World, entities: &[Entity]) {
    let mut others = Vec::new();
    for entity in entities {
        others.extend(entity.team.map(|team| world.dialect.name(team)));
        if entity.kind == EntityKind::Ship {
            let jobs = world.jobs(entity.id).unwrap_or_default();
            others.push(Value::List(jobs.iter().map(Job::to_value).collect()));
        }
    }
    answer.text(Value::List(others).to_json());
    answer.list(entities, |answer, entity| {
        answer.number(entity.id.0.into());
        answer.number((entity.kind as u8).into());
        answer.vector(entity.position);
        answer.vector(entity.velocity);
        answer.number(entity.heading);
        answer.number(entity.radius);
        answer.boolean(entity.alive);
        answer.boolean(entity.team.is_some());
        answer.number(entity.health.or(entity.fuel).unwrap_or_default());
    });
}

fn write_event(answer: &mut Answer, event: &Event) {
    answer.number(event.tick as f64);
    let (kind, first, meeting) = match event.kind {
        EventKind::Collision { a, b, point } => (0_u8, a, Some((b, point))),
        EventKind::Hit { by, target, point } => (1, by, Some((target, point))),
        EventKind::Shot { by } => (2, by, None),
        EventKind::Destroyed { id } => (3, id, None),
        EventKind::Spent { id } => (4, id, None),
        EventKind::JobDone { ship, .. } => (5, ship, None),
    };
    answer.number(kind.into());
    answer.number(first.0.into());
    if let Some((second, point)) = meeting {
        answer.number(second.0.into());
        answer.vector(point);
    }
    if let EventKind::JobDone { job, .. } = &event.kind {
        answer.text(job.to_value().to_json());
    }
}
