//! Short ways to set up and look at a world.

use glam::DVec2;
use leadshot::{BodySpec, Event, EventKind, Id, Job, Pilot, World};

pub use crate::duel::{disc, gunship, ship, watch};

/// A world with one armed ship at the origin, facing +x.
pub fn alone(pilot: Pilot) -> (World, Id) {
    let mut world = World::new(1);
    let id = world.add_ship(gunship([0.0, 0.0], 0.0, pilot)).unwrap();
    (world, id)
}

pub fn rock(position: [f64; 2], radius: f64) -> BodySpec {
    BodySpec::new(position, disc(radius))
}

pub fn position(world: &World, id: Id) -> DVec2 {
    DVec2::from_array(world.get(id).unwrap().position.into())
}

pub fn speed(world: &World, id: Id) -> f64 {
    DVec2::from_array(world.get(id).unwrap().velocity.into()).length()
}

pub fn distance(world: &World, a: Id, b: Id) -> f64 {
    position(world, a).distance(position(world, b))
}

/// The jobs that finish in so many ticks, in which nothing may collide.
pub fn finished(world: &mut World, ticks: u32) -> Vec<Job> {
    let job = |event: Event| match event.kind {
        EventKind::JobDone { job, .. } => Some(job),
        EventKind::Collision { .. } => panic!("{event:?}"),
        _ => None,
    };
    world.step(ticks).unwrap().into_iter().filter_map(job).collect()
}

/// Steps until a job finishes, and gives the ticks that took.
pub fn until_done(world: &mut World) -> u32 {
    (1..=3600).find(|_| !finished(world, 1).is_empty()).expect("no job finished in a minute")
}
