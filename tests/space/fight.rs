//! A battle with some of everything, and its snapshots.

use leadshot::{
    BodySpec, Collider, Controls, EventKind, Gun, Hardpoint, Id, Job, Launch, MissileSpec, Part, Path, Pilot,
    Rotation, ShipSpec, Team, Vector, World,
};

use crate::meshes::{mesh, room_with_door};
use crate::support::{Random, ball, engines, vector};
use crate::{X, Z, body, ship};

/// Two seconds into `fight(0)`. Never rewrite it.
const STORED: &str = include_str!("../world/snapshot-3-space.json");

pub fn fight(seed: u64) -> World {
    let (mut world, mut random, gun) = (World::new_3d(seed), Random(seed), Gun::new(300.0, 400.0, 0.4));
    let turret =
        Hardpoint::new(gun.with_inherit(true), Z * 55.0).with_turn_rate(1.5).with_elevation([-0.3, 1.5]);
    let station = body([mesh(room_with_door(Vector::ZERO, vector(70.0, 50.0, 50.0), [0.0; 2], [30.0; 2]))]);
    let station =
        world.add_body(station.with_spin([0.0, 0.02, 0.01]).with_team(Team(0)).with_guns([turret])).unwrap();
    let orbit = Path::circle_about(Vector::ZERO, 250.0, 0.06, 0.0, [1.0, 1.0, 0.5]).unwrap();
    world.add_body(BodySpec::on_path(orbit, ball(25.0)).with_solid(true)).unwrap();
    let hull = Collider::new([Part::cuboid(Vector::ZERO, [9.0, 6.0, 2.0], Rotation::IDENTITY)]).unwrap();
    for index in 0..6 {
        let at =
            X * (f64::from(index % 2) * 800.0 - 400.0) + Z * (f64::from(index) * 40.0) + random.point(20.0);
        let fighter =
            ShipSpec::toward(at, -at, hull.clone(), engines()[index as usize % 3].1, Pilot::aggressive());
        let wings = [6.0, -6.0].map(|y| Hardpoint::new(gun, [0.0, y, 0.0]));
        let fighter = if index < 3 { fighter.with_gun(gun) } else { fighter.with_guns(wings) };
        world.add_ship(fighter.with_team(Team(index % 2)).with_health(6.0)).unwrap();
    }
    let player = world.add_ship(ship(Z * -500.0, engines()[0].1, Pilot::player())).unwrap();
    world.control(player, Controls::new(0.2, 0.1, false).with_pitch(-0.2).with_roll(0.3)).unwrap();
    world
        .add_ship(ship(
            Z * -600.0,
            engines()[2].1,
            Pilot::remote([Job::follow_at(player, [-60.0, 0.0, 60.0])]),
        ))
        .unwrap();
    world.add_missile(MissileSpec::new(Launch::toward(Z * 900.0, X)).with_launcher(Id(4)), station).unwrap();
    world
}

#[test]
fn fighters_fight_and_do_not_ram() {
    for seed in crate::seeds::sampled(0..24) {
        let events = fight(seed).step(2400).unwrap();
        assert!(!events.iter().any(|it| matches!(it.kind, EventKind::Collision { .. })), "{seed}");
        assert!(
            events.iter().filter(|it| matches!(it.kind, EventKind::Destroyed { .. })).count() >= 2,
            "{seed}"
        );
    }
}

#[test]
fn a_restored_world_goes_on_identically() {
    let (mut world, mut copy) = (fight(4), fight(4));
    for _ in 0..70 {
        copy = World::restore(&copy.snapshot()).unwrap();
        assert_eq!(copy.step(17).unwrap(), world.step(17).unwrap());
        assert_eq!((copy.hash(), copy.snapshot()), (world.hash(), world.snapshot()));
        assert!(copy.entities().eq(world.entities()));
    }
    assert!((3..9).any(|id| !copy.get(Id(id)).unwrap().alive));
}

#[test]
fn a_stored_world_opens() {
    let mut world = World::restore(STORED).unwrap();
    assert_eq!((world.dimensions(), world.tick(), world.guns(Id(8)).unwrap().len()), (3, 120, 2));
    assert!(world.step(1200).unwrap().iter().any(|it| matches!(it.kind, EventKind::Destroyed { .. })));
}
