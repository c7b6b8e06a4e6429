//! Seeded work in open space, shared by the tests and the `space_figures` example.

use std::f64::consts::{PI, TAU};

use leadshot::{BodySpec, Controls, Engine, EventKind, Gun, Path, Pilot, ShipSpec, Team, Vector, World};

use crate::support::{RADIUS, Random, SPEED, Verdict, ball, finish, on_sphere, send};

/// Ships swap sides of a sphere of radius 600. Gives the slowest one's time over that of the straight line.
pub fn swap(engine: Engine, count: u32) -> Verdict<f64> {
    let mut world = World::new_3d(1);
    let place = |index: u32| {
        on_sphere(
            1.0 - f64::from(2 * index + 1) / f64::from(count),
            f64::from(index) * PI * (3.0 - 5.0_f64.sqrt()),
        )
    };
    let ships = Vec::from_iter(
        (0..count).map(|it| send(&mut world, engine, [600.0, -600.0].map(|far| place(it) * far))),
    );
    Ok(finish(&mut world, &ships, 120.0)? * SPEED / 1200.0)
}

/// One ship crosses 1,800 units, in any direction, through 400 drifting rocks in a cube that reaches `half` each way.
pub fn rock_field(engine: Engine, half: f64, seed: u64) -> Verdict<f64> {
    let (mut world, mut random) = (World::new_3d(seed), Random(seed));
    let way = random.direction();
    let ship = send(&mut world, engine, [way * -900.0, way * 900.0]);
    for _ in 0..400 {
        let rock = BodySpec::new(random.point(half), ball(random.between(10.0, 45.0)));
        world.add_body(rock.with_velocity(random.direction() * random.between(0.0, 12.0))).unwrap();
    }
    Ok(finish(&mut world, &[ship], 150.0)? * SPEED / 1800.0)
}

#[derive(Clone, Copy, Debug)]
pub enum Quarry {
    StillBody,
    CirclingBody,
    /// It shares no plan, and never gives way.
    CirclingShip,
    /// It circles the attacker's start.
    OrbitingBody,
}

pub const QUARRIES: [Quarry; 4] =
    [Quarry::StillBody, Quarry::CirclingBody, Quarry::CirclingShip, Quarry::OrbitingBody];

/// An attack of 20 s from rest, facing anywhere, on a target in any direction. Gives the time of its first hit.
pub fn attack(engine: Engine, quarry: Quarry, seed: u64) -> Verdict<f64> {
    let (mut world, mut random) = (World::new_3d(seed), Random(seed));
    let attacker =
        ShipSpec::toward(Vector::ZERO, random.direction(), ball(RADIUS), engine, Pilot::aggressive());
    world.add_ship(attacker.with_gun(Gun::new(300.0, 400.0, 0.5)).with_team(Team(1))).unwrap();
    // Near targets are the hard ones, so ranges are spread evenly in their logarithm.
    let range = libm::exp(random.between(libm::log(60.0), libm::log(500.0)));
    let (hull, speed, circle) =
        (ball(random.between(5.0, 30.0)), random.between(5.0, 25.0), random.between(30.0, 150.0));
    let (start, axis, phase) = (random.direction() * range, random.direction(), random.between(0.0, TAU));
    let orbit =
        |center, radius: f64| Path::circle_about(center, radius, speed / radius, phase, axis).unwrap();
    let on_path = |path| BodySpec::on_path(path, hull.clone()).with_team(Team(2));
    let target = match quarry {
        Quarry::StillBody => world.add_body(BodySpec::new(start, hull.clone()).with_team(Team(2))),
        Quarry::CirclingBody => {
            let center = start - orbit(Vector::ZERO, circle).at(0.0).unwrap();
            world.add_body(on_path(orbit(center, circle)))
        }
        Quarry::OrbitingBody => world.add_body(on_path(orbit(Vector::ZERO, range))),
        Quarry::CirclingShip => {
            let ship = ShipSpec::toward(
                start,
                axis,
                hull.clone(),
                Engine::new(speed, 40.0, speed / circle),
                Pilot::player(),
            );
            let ship = world.add_ship(ship.with_team(Team(2)).with_health(1e6)).unwrap();
            world
                .control(ship, Controls::new(1.0, libm::cos(phase), false).with_pitch(libm::sin(phase)))
                .map(|()| ship)
        }
    };
    let (target, events) = (target.unwrap(), world.step(1200).unwrap());
    if let Some(crash) = events.iter().find(|it| matches!(it.kind, EventKind::Collision { .. })) {
        return Err(format!("{crash:.1?}"));
    }
    let hit =
        events.iter().find(|it| matches!(it.kind, EventKind::Hit { target: struck, .. } if struck == target));
    hit.map(|it| it.tick as f64 / 60.0).ok_or("no hit".into())
}
