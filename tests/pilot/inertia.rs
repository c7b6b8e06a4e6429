//! Jobs and pilots with inertia, and formations with either engine.

use std::f64::consts::PI;

use glam::DVec2;
use leadshot::{Avoidance, Controls, Engine, EventKind, Gun, Id, Job, Pilot, ShipSpec, Team, World};

use crate::duel::{QUARRIES, duel, duel_with};
use crate::seeds::sampled;
use crate::support::*;

fn engines() -> [Engine; 2] {
    [0.0, 15.0].map(|strafe| Engine::new(60.0, 40.0, PI).with_inertia(true).with_strafe(strafe))
}

fn add(world: &mut World, at: [f64; 2], engine: Engine, pilot: Pilot, team: u32) -> Id {
    let ship = ShipSpec::new(at, 0.0, disc(10.0), engine, pilot).with_team(Team(team)).with_health(1e6);
    world.add_ship(ship.with_gun(Gun::new(300.0, 400.0, 0.5).with_inherit(true))).unwrap()
}

#[test]
fn attackers_hit_as_they_do_without_it() {
    for (engine, quarry) in engines().into_iter().flat_map(|engine| QUARRIES.map(|quarry| (engine, quarry))) {
        let duels: Vec<_> =
            sampled(0..150).map(|seed| duel_with(engine, quarry, Avoidance::Planned, seed)).collect();
        let usual: Vec<_> = sampled(0..150).map(|seed| duel(quarry, Avoidance::Planned, seed)).collect();
        let [ours, usual] = [&duels, &usual].map(|all| {
            let (hits, shots) =
                all.iter().fold((0, 0), |(hits, shots), it| (hits + it.hits, shots + it.shots));
            (all.iter().filter(|it| it.is_success()).count(), f64::from(hits) / f64::from(shots), hits)
        });
        println!("{quarry:?} {}: {ours:?} beside {usual:?}", engine.strafe);
        assert!(ours.0 + 1 >= duels.len() && ours.1 >= usual.1 - 0.02, "{quarry:?} {engine:?}");
    }
}

#[test]
fn a_player_coasts_through_a_turn_and_strafes() {
    let mut world = World::new(1);
    let ship = ShipSpec::new([0.0, 0.0], 0.0, disc(10.0), engines()[1], Pilot::player());
    let id = world.add_ship(ship.with_speed(30.0)).unwrap();
    let mut hold = |controls, ticks| {
        world.control(id, controls).and_then(|()| world.step(ticks)).unwrap();
        DVec2::from_array(world.get(id).unwrap().velocity.into())
    };
    assert!(hold(Controls::default().with_turn(1.0), 30).distance(DVec2::new(30.0, 0.0)) < 1e-9);
    assert!(hold(Controls::default().with_strafe(1.0), 60).distance(DVec2::new(15.0, 0.0)) < 1e-9);
    assert!(hold(Controls::default().with_throttle(-1.0), 60).distance(DVec2::new(15.0, -15.0)) < 1e-9);
    assert!((hold(Controls::default().with_throttle(1.0), 600).length() - 60.0).abs() < 1e-9);
}

#[test]
fn traders_followers_cowards_and_rammers_do_their_work() {
    for engine in engines() {
        let mut world = World::new(1);
        let route = Pilot::trader([[0.0, 0.0], [700.0, 0.0], [300.0, 600.0]]);
        let trader = add(&mut world, [0.0, 0.0], engine, route, 1);
        let follower = add(&mut world, [-200.0, 90.0], engine, Pilot::remote([Job::follow(trader, 80.0)]), 1);
        let (mut legs, mut mean) = (0, 0.0);
        for _ in 0..120 {
            legs += finished(&mut world, 60).len();
            mean += distance(&world, trader, follower) / 120.0;
        }
        assert!(legs >= 7 && mean < 200.0, "{legs} {mean}");

        let mut world = World::new(1);
        let coward = add(&mut world, [0.0, 0.0], engine, Pilot::coward(), 1);
        let threat = add(&mut world, [100.0, 0.0], engine, Pilot::passive(), 2);
        finished(&mut world, 1200);
        assert!(distance(&world, coward, threat) > 400.0);

        for speed in [0.0, 25.0] {
            let mut world = World::new(1);
            add(&mut world, [0.0, 0.0], engine, Pilot::rammer(), 1);
            world
                .add_body(rock([-200.0, 300.0], 10.0).with_velocity([speed, 0.0]).with_team(Team(2)))
                .unwrap();
            let events = world.step(1200).unwrap();
            assert!(
                events.iter().any(|event| matches!(event.kind, EventKind::Collision { .. })),
                "{speed} {engine:?}"
            );
        }
    }
}

#[test]
fn dogfights_have_hits_and_no_crashes() {
    for (seed, engine) in (0..6).zip(engines().into_iter().cycle()) {
        let mut world = World::new(seed);
        for index in 0..12 {
            let at =
                [f64::from(index % 2) * 700.0, f64::from(index / 2) * 70.0 + seed as f64 * f64::from(index)];
            add(&mut world, at, engine, Pilot::aggressive(), index % 2);
        }
        let events = world.step(3600).unwrap();
        let count =
            |wanted: fn(&EventKind) -> bool| events.iter().filter(|event| wanted(&event.kind)).count();
        let (hits, shots) = (
            count(|it| matches!(it, EventKind::Hit { .. })),
            count(|it| matches!(it, EventKind::Shot { .. })),
        );
        println!("{hits} of {shots}");
        assert!(
            count(|it| matches!(it, EventKind::Collision { .. })) == 0 && hits > 60,
            "{seed}: {hits} of {shots}"
        );
    }
}

#[test]
fn a_wing_keeps_its_places() {
    for engine in [Engine::new(60.0, 40.0, PI / 2.0), engines()[0], engines()[1]] {
        let (mut world, mut slow) = (World::new(1), engine);
        slow.max_speed = 35.0;
        let leader = add(&mut world, [0.0, 0.0], slow, Pilot::remote([Job::fly([0.0, 2500.0])]), 1);
        let places = [[-50.0, 50.0], [-50.0, -50.0], [-100.0, 100.0], [60.0, 0.0]];
        let wing = places.map(|[x, y]| {
            add(&mut world, [3.0 * y, 2.0 * x], engine, Pilot::remote([Job::follow_at(leader, [x, y])]), 1)
        });
        for ticks in [2400, 300, 300, 3000] {
            finished(&mut world, ticks);
            for (id, [x, y]) in wing.into_iter().zip(places) {
                let off = position(&world, id) - position(&world, leader) - DVec2::new(-y, x);
                assert!(off.length() < 15.0, "{engine:?} at {}: {id:?} is {off} off", world.tick());
            }
        }
    }
}
