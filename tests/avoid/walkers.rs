//! Engines that accelerate in any direction.

use std::f64::consts::{PI, TAU};

use leadshot::{
    BodySpec, Controls, Engine, EventKind, Gun, Id, Job, Pilot, Placement, ShipSpec, Team, World,
};

use crate::flight::{ball, position};
use crate::layouts::{Layout, Point, Random, distance, polar};
use crate::trial::*;
use crate::{assert_arrives, seeds};

fn soldier() -> Engine {
    Engine::walker(90.0, 600.0)
}

fn armed(at: Point, pilot: Pilot) -> ShipSpec {
    ShipSpec::new(at, 0.0, ball(8.0), soldier(), pilot).with_gun(Gun::new(500.0, 400.0, 0.25))
}

fn velocity(world: &World, id: Id) -> Point {
    world.get(id).unwrap().velocity.into()
}

/// How far its nose is from a direction, in radians for small errors.
fn facing_error(world: &World, id: Id, [x, y]: Point) -> f64 {
    distance(polar(1.0, world.get(id).unwrap().heading), polar(1.0, libm::atan2(y, x)))
}

#[test]
fn a_walker_keeps_within_its_limits_and_faces_the_way_it_goes() {
    assert_each(0..12, |seed| {
        let (mut world, mut random) = (World::new(1), Random(seed));
        let engine = Engine::walker(random.between(40.0, 300.0), random.between(60.0, 2000.0));
        world.add_body(body(wall_with_door([0.0, 0.0], 40.0, 20.0, 500.0))).unwrap();
        let ships = [-1.0, 1.0].map(|side| {
            let y = random.between(-150.0, 150.0);
            add(&mut world, [side * 150.0, y], 8.0, engine, bound_for([-side * 200.0, y]))
        });
        let mut done = 0;
        while done < 2 {
            let before = ships.map(|id| (position(&world, id), velocity(&world, id)));
            for event in world.step(1).unwrap() {
                ensure(matches!(event.kind, EventKind::JobDone { .. }), || format!("{event:?}"))?;
                done += 1;
            }
            for (id, (was_at, was)) in ships.into_iter().zip(before) {
                let (now, tick) = (velocity(&world, id), world.tick());
                let fastest = speed(&world, id).max(60.0 * distance(was_at, position(&world, id)));
                assert!(fastest <= engine.max_speed + 1e-6, "{seed}: speed {fastest}");
                assert!(60.0 * distance(was, now) <= engine.acceleration + 1e-6, "{seed}: {was:?} {now:?}");
                let error = facing_error(&world, id, now);
                let is_slow = speed(&world, id) < 0.25 * engine.max_speed;
                ensure(is_slow || error < 0.01, || format!("faces {error} off at tick {tick}"))?;
            }
            ensure(world.tick() < 3600, || "too late".into())?;
        }
        Ok(())
    });
}

#[test]
fn a_walker_faces_and_hits_its_target_standing_or_walking() {
    let cases = [false, true].into_iter().flat_map(|walks| [0.9, 2.0, PI, -1.3].map(|angle| (walks, angle)));
    assert_each(cases, |(walks, angle)| {
        let (mut world, at) = (World::new(1), polar(150.0, angle));
        let target = world.add_body(BodySpec::new(at, ball(6.0))).unwrap();
        let shoot = Job::shoot_standing(target);
        let job = if walks { Job::fly([400.0, 0.0]).with_parallel([shoot]) } else { shoot };
        let id = world.add_ship(armed([0.0, 0.0], Pilot::remote([job]))).unwrap();
        let mut events = world.step(120).unwrap();
        let [x, y] = position(&world, id);
        let error = facing_error(&world, id, [at[0] - x, at[1] - y]);
        // Walking, it may aim off by as much as it carries the shot sideways.
        ensure(error < if walks { 0.2 } else { 0.01 }, || format!("faces {error} off"))?;
        let expected = if walks { 173.25 } else { 0.0 };
        ensure(distance([x, y], [expected, 0.0]) < 5.0, || format!("at {x}, {y}"))?;
        world.order(id, []).unwrap();
        events.extend(world.step(60).unwrap());
        let shots = events.iter().filter(|it| matches!(it.kind, EventKind::Shot { .. })).count();
        let hits = events.iter().filter(|it| matches!(it.kind, EventKind::Hit { .. })).count();
        ensure(shots >= 7 && hits == shots, || format!("{hits} hits of {shots}"))
    });
}

#[test]
fn an_aggressive_walker_destroys_its_enemy_untouched() {
    assert_each([0.0, 30.0, 60.0], |enemy_speed| {
        let mut world = World::new(1);
        let hunter = world.add_ship(armed([-600.0, 90.0], Pilot::aggressive()).with_team(Team(1))).unwrap();
        let engine = Engine::new(60.0, 40.0, 1.0);
        let enemy = ShipSpec::new([0.0, 0.0], 1.0, ball(8.0), engine, Pilot::player());
        let enemy =
            world.add_ship(enemy.with_speed(enemy_speed).with_health(5.0).with_team(Team(2))).unwrap();
        let events = world.step(40 * 60).unwrap();
        let won = events.iter().any(|it| it.kind == EventKind::Destroyed { id: enemy });
        ensure(won && world.get(hunter).is_ok_and(|it| it.alive), || format!("{:?}", events.last()))
    });
}

#[test]
fn a_cowardly_walker_flees_out_of_range() {
    let mut world = World::new(1);
    let threat = world.add_ship(armed([60.0, 20.0], Pilot::player()).with_team(Team(1))).unwrap();
    let coward = ShipSpec::new([0.0, 0.0], 0.0, ball(8.0), soldier(), Pilot::coward().with_range(300.0));
    let coward = world.add_ship(coward.with_team(Team(2))).unwrap();
    world.step(5 * 60).unwrap();
    assert!(gap(&world, coward, threat) >= 300.0, "{}", gap(&world, coward, threat));
}

#[test]
fn a_trading_walker_goes_round_its_route() {
    let (mut world, route) = (World::new(1), [[200.0, 0.0], [200.0, 150.0], [-50.0, 100.0]]);
    world.add_body(body([block([100.0, 0.0], [10.0, 40.0])])).unwrap();
    let id = add(&mut world, [0.0, 0.0], 8.0, soldier(), Pilot::trader(route));
    for stop in route.into_iter().cycle().take(7) {
        finish(&mut world, &[id], 5.0).unwrap();
        assert!(distance(position(&world, id), stop) <= 8.0);
    }
}

#[test]
fn a_walker_follows_at_its_distance_and_its_leaders_speed() {
    let mut world = World::new(1);
    let leader = add(&mut world, [0.0, 0.0], 8.0, soldier(), Pilot::player());
    world.control(leader, Controls::new(0.5, 0.0, false)).unwrap();
    let id = add(&mut world, [-200.0, 120.0], 8.0, soldier(), Pilot::remote([Job::follow(leader, 50.0)]));
    pass_quietly(&mut world, 10).unwrap();
    assert!((gap(&world, id, leader) - 50.0).abs() < 8.0, "{}", gap(&world, id, leader));
    assert!(distance(velocity(&world, id), [45.0, 0.0]) < 2.0, "{:?}", velocity(&world, id));
}

#[test]
fn a_players_walker_reaches_the_velocity_of_its_stick() {
    let diagonal = 90.0 / 2.0_f64.sqrt();
    let mut world = World::new(1);
    let id =
        world.add_ship(ShipSpec::new([0.0, 0.0], PI / 2.0, ball(8.0), soldier(), Pilot::player())).unwrap();
    for (throttle, strafe, expected) in [
        (1.0, 0.0, [0.0, 90.0]),
        (-0.5, 0.0, [0.0, -45.0]),
        (0.0, 1.0, [-90.0, 0.0]),
        (0.3, -0.4, [36.0, 27.0]),
        (1.0, -1.0, [diagonal, diagonal]),
        (0.0, 0.0, [0.0, 0.0]),
    ] {
        let before = velocity(&world, id);
        world.control(id, Controls::new(throttle, 0.0, false).with_strafe(strafe)).unwrap();
        world.step(1).unwrap();
        assert!((distance(before, velocity(&world, id)) - 10.0).abs() < 1e-9);
        world.step(20).unwrap();
        assert!(distance(velocity(&world, id), expected) < 1e-9, "{:?}", velocity(&world, id));
        assert!(facing_error(&world, id, [0.0, 1.0]) < 1e-9);
    }
}

#[test]
fn a_players_walker_turns_in_whole_turns_a_second() {
    for turn in [1.0, 0.5, -0.2] {
        let mut world = World::new(1);
        let id = add(&mut world, [0.0, 0.0], 8.0, soldier(), Pilot::player());
        world.control(id, Controls::new(0.0, turn, false)).unwrap();
        world.step(15).unwrap();
        assert!(facing_error(&world, id, polar(1.0, turn * TAU / 4.0)) < 1e-9);
        assert_eq!(position(&world, id), [0.0, 0.0]);
    }
}

#[test]
fn a_walking_pilots_controls_can_be_handed_to_a_player() {
    let [mut flown, mut copied] = [World::new(1), World::new(1)];
    let route = Pilot::remote([Job::fly([-80.0, 0.0]), Job::fly([60.0, 70.0])]);
    let id = add(&mut flown, [0.0, 0.0], 8.0, soldier(), route);
    add(&mut copied, [0.0, 0.0], 8.0, soldier(), Pilot::player());
    for _ in 0..240 {
        flown.step(1).unwrap();
        copied.control(id, flown.controls(id).unwrap()).unwrap();
        copied.step(1).unwrap();
    }
    assert!(distance(position(&flown, id), [60.0, 70.0]) < 9.0);
    assert_eq!(position(&copied, id), position(&flown, id));
    assert!(copied.control(id, Controls::new(0.0, 31.0, false)).is_err());

    // As a ship that turns, it holds only as much of that turn as it can make.
    copied.control(id, Controls::new(0.0, 30.0, false)).unwrap();
    copied
        .set(id, Placement::default().with_engine(Engine::new(90.0, 600.0, 1.0)).with_heading(0.0))
        .unwrap();
    copied.step(60).unwrap();
    assert!(facing_error(&copied, id, polar(1.0, 1.0)) < 1e-9);
    assert!(copied.control(id, Controls::new(0.0, 2.0, false)).is_err());
}

#[test]
fn inertia_needs_a_turn_rate() {
    let spec = ShipSpec::new([0.0, 0.0], 0.0, ball(8.0), soldier().with_inertia(true), Pilot::passive());
    let error = World::new(1).add_ship(spec).unwrap_err();
    assert!(error.field().ends_with("turnRate"), "{error}");
}

#[test]
fn a_crowd_flows_through_two_walls_of_doors() {
    assert_each([(soldier(), 30.0), (Engine::new(90.0, 600.0, 12.0), 29.0)], |(engine, seconds)| {
        let mut world = World::new(1);
        // Two doors in each wall, and none opposite another.
        for (x, middle) in [(-120.0, -60.0), (120.0, 60.0)] {
            let ends = wall_with_door([x, middle], 368.0, 32.0, 1500.0);
            world.add_body(body(ends.into_iter().chain([block([x, middle], [16.0, 120.0])]))).unwrap();
        }
        let unit = |index: u32| {
            let [x, y] = [f64::from(index / 15) * 26.0, f64::from(index % 15) * 26.0 - 182.0];
            add(&mut world, [x - 520.0, y], 8.0, engine, bound_for([x + 300.0, y]))
        };
        let units: Vec<_> = (0..150).map(unit).collect();
        let taken = finish(&mut world, &units, 3.0 * seconds)?;
        ensure(taken < seconds, || format!("took {taken:.1} s"))
    });
}

#[test]
fn a_crowd_chases_a_player_without_contact() {
    assert_each(seeds::sampled(0..16), |seed| {
        let (mut world, mut random) = (World::new(1), Random(seed));
        let player = ShipSpec::new([0.0, 0.0], 0.0, ball(8.0), soldier(), Pilot::player());
        let player = world.add_ship(player).unwrap();
        let chaser = |index: u32| {
            let at = [-150.0 - f64::from(index / 8) * 30.0, f64::from(index % 8) * 30.0 - 105.0];
            add(&mut world, at, 8.0, soldier(), Pilot::remote([Job::follow(player, 40.0)]))
        };
        let crowd: Vec<_> = (0..40).map(chaser).collect();
        for _ in 0..8 {
            let stick = Controls::new(0.6, 0.0, false).with_strafe(random.between(-0.3, 0.3));
            world.control(player, stick).unwrap();
            pass_quietly(&mut world, 2)?;
        }
        let gaps = || crowd.iter().map(|id| gap(&world, *id, player));
        let (nearest, farthest) = (gaps().fold(f64::INFINITY, f64::min), gaps().fold(0.0, f64::max));
        ensure(nearest < 55.0 && farthest < 250.0, || format!("from {nearest:.0} to {farthest:.0} away"))
    });
}

#[test]
fn a_wide_ring_of_walkers_swaps_sides() {
    for count in [12, 100] {
        assert_arrives(&Layout::ring(count).with(|flyer| flyer.engine = soldier()), 1.6, "ring");
    }
}
