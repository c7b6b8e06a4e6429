//! Solid bodies: ships stop at them, slide along them, and are pushed by them.

mod contacts;
mod pushing;
mod sliding;
mod stress;

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use leadshot::{
    Body, BodySpec, Collider, Controls, Engine, Entity, Gun, Id, Job, Launch, Part, Path, Pilot, Placement,
    Rotation, ShipSpec, Sweep, Vector, World, sweep,
};

use crate::support::{Dice, assert_near, disc, engine, hits, player, segment, story};

const TILE: f64 = 16.0;

fn block(center: [f64; 2], half: [f64; 2]) -> Part {
    Part::cuboid(center, half, Rotation::IDENTITY)
}

fn slab(half: [f64; 2]) -> Collider {
    Collider::new([block([0.0, 0.0], half)]).unwrap()
}

fn solid(position: [f64; 2], collider: Collider) -> BodySpec {
    BodySpec::new(position, collider).with_solid(true)
}

/// A wall with no thickness, across the x axis.
fn pane(x: f64) -> BodySpec {
    solid([x, 0.0], segment([0.0, -1e4], [0.0, 1e4]))
}

fn dart() -> Collider {
    Collider::new([Part::triangle([14.0, 0.0], [-8.0, 7.0], [-8.0, -7.0])]).unwrap()
}

fn world_of(bodies: impl IntoIterator<Item = BodySpec>) -> World {
    let mut world = World::new(1);
    for body in bodies {
        world.add_body(body).unwrap();
    }
    world
}

/// A player's ship that starts at its top speed, with its throttle open.
fn charge(world: &mut World, position: [f64; 2], heading: f64, hull: Collider, engine: Engine) -> Id {
    let ship = ShipSpec::new(position, heading, hull, engine, Pilot::player()).with_speed(engine.max_speed);
    let id = world.add_ship(ship).unwrap();
    world.control(id, Controls::new(1.0, 0.0, false)).unwrap();
    id
}

/// A ship of radius 10 with inertia, whose engine is off.
fn puck(world: &mut World, position: [f64; 2], velocity: [f64; 2]) -> Id {
    let engine = Engine::new(1e9, 40.0, 1.0).with_inertia(true);
    let id = world.add_ship(ShipSpec::new(position, 0.0, disc(10.0), engine, Pilot::player())).unwrap();
    world.set(id, Placement::default().with_velocity(velocity)).unwrap();
    id
}

fn after(world: &mut World, ticks: u32, id: Id) -> Entity {
    world.step(ticks).unwrap();
    world.get(id).unwrap()
}

fn turn(angle: f64, [x, y]: [f64; 2]) -> [f64; 2] {
    let (sin, cos) = libm::sincos(angle);
    [x * cos - y * sin, x * sin + y * cos]
}

/// Tiles by column and row, as one body and as one body each, all turned about the origin.
fn tilings(cells: &[[i32; 2]], angle: f64) -> [Vec<BodySpec>; 2] {
    let centers = || cells.iter().map(|cell| cell.map(|index| f64::from(index) * TILE));
    let whole = Collider::new(centers().map(|center| block(center, [TILE / 2.0; 2]))).unwrap();
    let tile = |center| solid(turn(angle, center), slab([TILE / 2.0; 2])).with_heading(angle);
    [vec![solid([0.0, 0.0], whole).with_heading(angle)], centers().map(tile).collect()]
}

/// How far two entities overlap.
fn overlap(world: &World, sides: [(Id, &Collider); 2]) -> f64 {
    let [a, b] = sides.map(|(id, hull)| {
        let entity = world.get(id).unwrap();
        Body::new(hull, entity.position).with_rotation(Rotation::angle(entity.heading))
    });
    sweep(&Sweep::new(a, b, 0.0)).unwrap().map_or(0.0, |contact| contact.depth)
}
