//! Ships arrive wherever there is a way, and say so where there is none.

use leadshot::{
    Blockage, BodySpec, Collider, Engine, EventKind, Id, Job, Part, Pilot, Placement, ShipSpec, World,
};
use serde_json::Value;

use crate::assert_all_arrive;
use crate::flight::{ball, position};
use crate::layouts::{Flyer, Point, Random, distance};
use crate::levels::{KINDS, Level, slab, split_room};
use crate::seeds::sampled;

fn add(world: &mut World, parts: Vec<Part>) -> Id {
    world.add_body(BodySpec::new([0.0, 0.0], Collider::new(parts).unwrap())).unwrap()
}

fn kinds(world: &mut World, seconds: u32) -> Vec<EventKind> {
    world.step(60 * seconds).unwrap().into_iter().map(|event| event.kind).collect()
}

fn through(gap: f64) -> Level {
    Level { bodies: split_room(20.0, gap, 100.0), flyers: vec![Flyer::new([-400.0, 0.0], [400.0, 0.0])] }
}

#[test]
fn the_known_places_are_crossed() {
    let point = |value: &Value| -> Point { [0, 1].map(|axis| value[axis].as_f64().unwrap()) };
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    for line in include_str!("../cases/places.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let trips =
            list(&case["trips"]).into_iter().map(|it| Flyer::new(point(&it["from"]), point(&it["to"])));
        let parked = list(&case["parked"])
            .into_iter()
            .map(|at| Flyer { to: None, ..Flyer::new(point(&at), point(&at)) });
        let (mut world, _) = Level { flyers: trips.chain(parked).collect(), bodies: Vec::new() }.build();
        for body in list(&case["bodies"]) {
            world.add_body(serde_json::from_value(body).unwrap()).unwrap();
        }
        assert_all_arrive(
            world,
            list(&case["trips"]).len(),
            case["seconds"].as_f64().unwrap() as u32,
            case["name"].as_str().unwrap(),
        );
    }
}

#[test]
fn every_kind_of_level_is_crossed() {
    for (name, draw, seconds) in KINDS {
        let seeds = if draw(&mut Random(0)).flyers.len() > 12 { 3 } else { 25 };
        for seed in sampled(0..seeds) {
            let flown = draw(&mut Random(seed)).fly(seconds);
            assert!(flown.is_ok(), "{name}, seed {seed}: {flown:?}");
        }
    }
}

#[test]
fn a_restored_world_routes_and_yields_identically() {
    for (name, draw, seconds) in KINDS {
        let level = draw(&mut Random(100));
        let jobs = level.flyers.iter().filter(|flyer| flyer.to.is_some()).count();
        assert_all_arrive(level.build().0, jobs, seconds, name);
    }
}

#[test]
fn units_do_not_matter() {
    for unit in [1e-3, 0.04, 5000.0] {
        let scaled = |point: Point| point.map(|axis| axis * unit);
        let mut level = KINDS[1].1(&mut Random(2));
        for flyer in &mut level.flyers {
            let engine = Engine::new(60.0 * unit, 40.0 * unit, flyer.engine.turn_rate);
            *flyer = Flyer {
                from: scaled(flyer.from),
                to: flyer.to.map(scaled),
                radius: 10.0 * unit,
                engine,
                ..*flyer
            };
        }
        for part in level.bodies.iter_mut().flatten() {
            if let Part::Triangle { points } = part {
                *points = points.map(|point| point * unit);
            }
        }
        assert_all_arrive(level.build().0, level.flyers.len(), 200, &format!("in units of {unit}"));
    }
}

#[test]
fn no_way_is_said_once_and_lasts_until_there_is_one() {
    let (mut world, ships) = through(40.0).build();
    let plug = add(&mut world, slab([-10.0, 70.0], [10.0, 130.0]));
    let blocked = EventKind::Blocked { ship: ships[0], job: Job::fly([400.0, 0.0]), cause: Blockage::NoWay };
    assert_eq!(kinds(&mut world, 1), [blocked]);
    assert_eq!(kinds(&mut world, 90), []);
    assert!(position(&world, ships[0])[0] > -60.0, "it goes as near as it can");
    assert_eq!(
        World::restore(&world.snapshot()).unwrap().get(ships[0]).unwrap().blocked,
        Some(Blockage::NoWay)
    );

    let mut reordered = world.clone();
    reordered.order(ships[0], [Job::fly([-300.0, 0.0])]).unwrap();
    assert_eq!(reordered.get(ships[0]).unwrap().blocked, None);
    assert_all_arrive(reordered, 1, 120, "another goal");

    world.remove(plug).unwrap();
    world.step(60).unwrap();
    assert_eq!(world.get(ships[0]).unwrap().blocked, None);
    assert_all_arrive(world, 1, 130, "opened");
}

#[test]
fn a_gap_is_a_way_only_if_the_ship_fits() {
    assert!(matches!(
        kinds(&mut through(19.0).build().0, 30)[..],
        [EventKind::Blocked { cause: Blockage::NoWay, .. }]
    ));
    assert_all_arrive(through(24.0).build().0, 1, 40, "a fifth to spare");
}

#[test]
fn a_ship_that_will_not_move_is_gone_round_or_reported() {
    let with_player = |level: Level| {
        let (mut world, _) = level.build();
        world
            .add_ship(ShipSpec::new([0.0, 100.0], 0.0, ball(10.0), level.flyers[0].engine, Pilot::player()))
            .unwrap();
        world
    };
    let events = kinds(&mut with_player(through(40.0)), 120);
    assert!(matches!(events[..], [EventKind::Blocked { cause: Blockage::Obstructed, .. }]), "{events:?}");
    let mut two_doors = through(40.0);
    two_doors.bodies[4] = slab([-10.0, -250.0], [10.0, 80.0]);
    assert_all_arrive(with_player(two_doors), 1, 60, "by the other door");
}

#[test]
fn a_parked_ship_goes_back_to_its_place() {
    let mut level = through(34.0);
    level.flyers.push(Flyer { to: None, ..Flyer::new([0.0, 100.0], [0.0, 0.0]) });
    let (mut world, ships) = level.build();
    assert!(matches!(kinds(&mut world, 70)[..], [EventKind::JobDone { .. }]));
    assert!(distance(position(&world, ships[1]), [0.0, 100.0]) < 5.0);
}

#[test]
fn doors_may_close_and_open_while_ships_fly() {
    for seed in 0..30 {
        let mut random = Random(seed);
        let flyer = |index: u32| {
            let (side, y) =
                (if index.is_multiple_of(2) { 1.0 } else { -1.0 }, f64::from(index) * 60.0 - 90.0);
            Flyer::new([-400.0 * side, y], [500.0 * side, y])
        };
        let mut bodies = split_room(20.0, 440.0, 0.0);
        bodies.push(slab([-10.0, -180.0], [10.0, 180.0]));
        let (mut world, ships) = Level { bodies, flyers: (0..4).map(flyer).collect() }.build();
        let (shutter, mut side, mut arrived) = (add(&mut world, slab([-8.0, 170.0], [8.0, 230.0])), 0.0, 0);
        for _ in 0..3 {
            let events = kinds(&mut world, random.between(2.0, 9.0) as u32);
            assert!(events.iter().all(|it| matches!(it, EventKind::JobDone { .. })), "{seed}: {events:?}");
            arrived += events.len();
            // A door that shuts on a ship is the game's fault.
            if ships.iter().all(|ship| distance(position(&world, *ship), [0.0, -200.0 - side]) > 120.0) {
                side = -400.0 - side;
                world.set(shutter, Placement::default().with_position([0.0, side])).unwrap();
            }
        }
        assert_all_arrive(world, 4 - arrived, 200, &format!("seed {seed}"));
    }
}

#[test]
fn a_search_that_takes_many_ticks_survives_a_snapshot() {
    let wall = |row: i32| {
        let (y, shift) = (f64::from(row) * 60.0, f64::from(row % 2) * 60.0);
        slab([shift, y], [shift + 1440.0, y + 5.0])
    };
    let mut bodies: Vec<_> = (0..24).map(wall).collect();
    bodies.extend([slab([-5.0, 0.0], [0.0, 1385.0]), slab([1500.0, 0.0], [1505.0, 1385.0])]);
    let (mut world, _) = Level { bodies, flyers: vec![Flyer::new([700.0, -40.0], [700.0, 690.0])] }.build();
    world.step(3).unwrap();
    assert!(world.snapshot().contains("inquiries"));
    assert_all_arrive(world, 1, 600, "a long way round");
}

#[test]
fn followers_come_through_a_door_and_stay_behind() {
    let mut level = through(36.0);
    level.flyers[0].engine.max_speed = 35.0;
    let (mut world, mut ships) = level.build();
    for place in [-460.0, -520.0] {
        let pilot = Pilot::remote([Job::follow(ships[ships.len() - 1], 50.0)]);
        ships.push(
            world
                .add_ship(ShipSpec::new([place, 0.0], 0.0, ball(10.0), Engine::new(90.0, 40.0, 0.6), pilot))
                .unwrap(),
        );
    }
    for _ in 0..50 {
        assert!(kinds(&mut world, 1).iter().all(|it| matches!(it, EventKind::JobDone { .. })));
        assert!(ships.windows(2).all(|pair| position(&world, pair[1])[0] < position(&world, pair[0])[0]));
    }
    assert!(distance(position(&world, ships[2]), [400.0, 0.0]) < 130.0);
}

#[test]
fn a_follower_that_starts_ahead_drops_back() {
    let mut world = World::new(1);
    let leader = world.add_body(BodySpec::new([0.0, 0.0], ball(10.0)).with_velocity([20.0, 0.0])).unwrap();
    let pilot = Pilot::remote([Job::follow(leader, 70.0)]);
    let ship = world
        .add_ship(ShipSpec::new([70.0, 30.0], 0.0, ball(10.0), Engine::new(60.0, 40.0, 1.0), pilot))
        .unwrap();
    assert_eq!(kinds(&mut world, 40), []);
    assert!(position(&world, ship)[0] < position(&world, leader)[0] - 30.0);
}

#[test]
fn a_long_hull_draws_fire() {
    let (engine, gun) = (Engine::new(60.0, 40.0, 1.0), leadshot::Gun::new(300.0, 200.0, 0.5));
    let hull = Collider::new(slab([-600.0, -30.0], [600.0, 30.0])).unwrap();
    for is_ship in [false, true] {
        let mut world = World::new(1);
        let (ours, theirs) = (leadshot::Team(0), leadshot::Team(1));
        if is_ship {
            let spec = ShipSpec::new([0.0, 0.0], 0.0, hull.clone(), engine, Pilot::passive());
            world.add_ship(spec.with_team(theirs).with_health(1e6)).unwrap();
        } else {
            world.add_body(BodySpec::new([0.0, 0.0], hull.clone()).with_team(theirs)).unwrap();
        }
        let attacker = ShipSpec::new([50.0, 900.0], -1.5, ball(10.0), engine, Pilot::aggressive());
        world.add_ship(attacker.with_team(ours).with_gun(gun)).unwrap();
        let events = kinds(&mut world, 60);
        assert!(!events.iter().any(|it| matches!(it, EventKind::Collision { .. })), "{is_ship}");
        assert!(events.iter().filter(|it| matches!(it, EventKind::Hit { .. })).count() > 5, "{is_ship}");
    }
}
