//! What is refused, and what must not break a world.

use leadshot::{
    BodySpec, Collider, Controls, Engine, Gun, Hardpoint, Job, Launch, Part, Pilot, Placement, Rotation,
    ShipSpec, Team, Vector, World,
};
use serde_json::Value;

use crate::support::{Random, ball, engines};
use crate::{X, Z, ship};

#[track_caller]
fn refused<T: std::fmt::Debug>(result: leadshot::Result<T>, start: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.starts_with(start), "{message}");
}

#[test]
fn a_bad_attitude_is_refused() {
    let (mut world, spec) = (World::new_3d(1), ship(Vector::ZERO, engines()[0].1, Pilot::player()));
    let turret = Hardpoint::new(Gun::new(1.0, 1.0, 1.0), Vector::ZERO);
    for (bad, message) in [
        (spec.clone().with_direction(Vector::ZERO), "direction must not be the zero vector"),
        (spec.clone().with_direction([0.0, f64::NAN, 0.0]), "direction.y must be a finite number"),
        (spec.clone().with_up(X * -2.0), "up must not lie along the direction"),
        (spec.clone().with_rotation(Rotation::quaternion([0.0; 4])), "rotation must not be the zero"),
        (spec.clone().with_rotation(Rotation::IDENTITY).with_up(Z), "rotation takes the place of"),
        (spec.clone().with_guns([turret.with_elevation([1.0, 0.0])]), "guns[0].elevation must"),
        (spec.clone().with_guns([turret.with_heading(1.0).with_direction(X)]), "guns[0].direction cannot"),
        (ship(Vector::ZERO, engines()[0].1.with_roll_rate(-1.0), Pilot::player()), "engine.rollRate must"),
    ] {
        refused(world.add_ship(bad), message);
    }
    let id = world.add_ship(spec).unwrap();
    refused(world.control(id, Controls::default().with_roll(1.5)), "roll must be from -1 to 1");
    assert_eq!(id.0, 1);
}

#[test]
fn the_plane_refuses_what_only_space_has() {
    let (mut world, engine) = (World::new(1), engines()[0].1);
    let flat = |pilot| ShipSpec::new([0.0, 0.0], 0.0, ball(5.0), engine, pilot);
    let [player, passive] =
        [Pilot::player(), Pilot::passive()].map(|pilot| world.add_ship(flat(pilot)).unwrap());
    let (before, turret) = (world.hash(), Hardpoint::new(Gun::new(1.0, 1.0, 1.0), Vector::ZERO));
    refused(
        world.add_ship(flat(Pilot::player()).with_direction(X)),
        "direction cannot be given, since this world is planar",
    );
    refused(world.add_ship(flat(Pilot::remote([Job::fly(Z)]))), "pilot.orders[0].to.z must be 0");
    refused(
        world.add_ship(flat(Pilot::player()).with_guns([turret.with_elevation([0.0; 2])])),
        "guns[0].elevation cannot",
    );
    refused(world.add_body(BodySpec::new([0.0, 0.0], ball(1.0)).with_spin(X)), "angularVelocity cannot");
    refused(
        world.order(passive, [Job::wait(1.0).with_parallel([Job::follow_at(player, Z)])]),
        "jobs[0].parallel[0].offset.z",
    );
    refused(
        world.control(player, Controls::default().with_pitch(0.5)),
        "pitch must be 0, because this is in the plane",
    );
    refused(world.set(player, Placement::default().with_up(Z)), "up cannot");
    assert_eq!(world.hash(), before);
    let flattened = crate::fight::fight(0).snapshot().replace("\"dimensions\":3", "\"dimensions\":2");
    refused(World::restore(&flattened), "snapshot.hulls[0].parts[0].positions[0].z must be 0");
}

#[track_caller]
fn assert_sound(world: &mut World, ticks: u32, case: &str) {
    let events = world.step(ticks).unwrap();
    assert!(!format!("{events:?} {:?}", Vec::from_iter(world.entities())).contains("NaN"), "{case}");
}

#[test]
fn extreme_worlds_stay_finite_and_restorable() {
    for seed in 0..120 {
        let (mut world, mut random) = (World::new_3d(seed), Random(seed));
        let mut size = || [1e-300, 1e-9, 1.0, 1.0, 40.0, 40.0, 1e7, 1e14][random.between(0.0, 8.0) as usize];
        for index in 0..5 {
            let (at, way) = (
                Random(seed + index).direction() * size(),
                crate::axes()[(seed + index) as usize % 6] * size(),
            );
            let hull = match index % 3 {
                0 => Part::sphere(Vector::ZERO, size()),
                1 => Part::cuboid(Vector::ZERO, [size(), size(), size()], Rotation::IDENTITY),
                _ => Part::triangle(X * size(), Z * size(), way),
            };
            let (hull, gun) =
                (Collider::new([hull]).unwrap(), Gun::new(size(), size(), 0.1).with_inherit(true));
            let (engine, turret) =
                (Engine::new(size(), size(), size()), Hardpoint::new(gun, way).with_turn_rate(size()));
            let engine = [engine, engine.with_inertia(true), Engine::walker(size(), size())]
                [(seed + index) as usize % 3];
            let pilot = [Pilot::aggressive(), Pilot::coward(), Pilot::trader([way, -at])]
                [(seed / 3 + index) as usize % 3]
                .clone();
            let id = match index {
                0 => world.add_body(BodySpec::new(at, hull).with_spin(way).with_solid(seed % 2 == 0)),
                4 => world.add_body(BodySpec::new(at, hull).with_direction(way).with_team(Team(1))),
                _ => {
                    let ship =
                        ShipSpec::toward(at, way, hull, engine, pilot).with_gun(gun).with_guns([turret]);
                    world.add_ship(ship.with_team(Team(index as u32 % 2)).with_touch_damage(0.0))
                }
            };
            world.add_missile(Launch::toward(-at, way), id.unwrap()).unwrap();
        }
        assert_sound(&mut world, 20, &seed.to_string());
        let copy = World::restore(&world.snapshot()).unwrap_or_else(|error| panic!("{seed}: {error}"));
        assert_eq!(copy.hash(), world.hash(), "{seed}");
    }
}

/// The JSON pointer of every number but those far into a long row.
fn numbers(value: &Value, path: String) -> Vec<String> {
    match value {
        Value::Number(_) => vec![path],
        Value::Array(items) => {
            let most = if items.iter().all(|it| !it.is_object()) { 4 } else { items.len() };
            items
                .iter()
                .take(most)
                .enumerate()
                .flat_map(|(index, it)| numbers(it, format!("{path}/{index}")))
                .collect()
        }
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, it)| numbers(it, format!("{path}/{key}"))).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn an_edited_snapshot_is_refused_or_runs() {
    let mut world = crate::fight::fight(0);
    world.step(170).unwrap();
    let (original, mut accepted) = (serde_json::from_str::<Value>(&world.snapshot()).unwrap(), 0);
    for (index, place) in numbers(&original, String::new()).iter().enumerate() {
        let (mut edited, value) = (original.clone(), [-1.0, 0.0, 5e-324, 4e9, 1e15, 1e30, -1e30][index % 7]);
        *edited.pointer_mut(place).unwrap() = value.into();
        match World::restore(&edited.to_string()) {
            Err(error) => assert!(error.field().starts_with("snapshot"), "{place}: {error}"),
            Ok(mut other) => {
                assert_sound(&mut other, 3, &format!("{place} = {value}"));
                accepted += 1;
            }
        }
    }
    assert!(accepted > 200);
}
