//! Crowds, and bodies that drift through them.

use std::f64::consts::{FRAC_PI_6, TAU};

use leadshot::{BodySpec, Engine, Id, Job, Path, Pilot, Waypoints, World};

use crate::flight::{ball, position};
use crate::layouts::{Point, Random, distance};
use crate::seeds;
use crate::trial::*;

const GOAL: Point = [900.0, 0.0];

/// A block of ships from `x` back, which is sent to the goal as a group.
fn send(world: &mut World, x: f64, count: u32, engine: Engine) -> Vec<Id> {
    let at = |index: u32| [x - f64::from(index / 6) * 30.0, f64::from(index % 6) * 30.0 - 75.0];
    let ships: Vec<_> =
        (0..count).map(|index| add(world, at(index), 8.0, engine, Pilot::passive())).collect();
    world.order_group(ships.iter().copied(), [Job::fly(GOAL)]).unwrap();
    ships
}

#[test]
fn a_gathered_crowd_parts_for_a_rock_and_closes_again() {
    let (walker, quick) = (Engine::walker(70.0, 400.0), Engine::new(70.0, 400.0, 12.0));
    let (clumsy, sliding) = (Engine::new(70.0, 50.0, 1.0), Engine::new(70.0, 50.0, 3.0).with_inertia(true));
    let crowds = [
        (3, walker),
        (40, walker),
        (12, quick),
        (12, Engine::new(70.0, 50.0, 3.0)),
        (48, clumsy),
        (48, sliding),
    ];
    let cases = seeds::sampled(0..24).flat_map(|seed| crowds.map(|crowd| (seed, crowd)));
    assert_each(cases, |(seed, (count, engine))| {
        let (mut world, mut random) = (World::new(1), Random(seed));
        let ships = send(&mut world, 750.0, count, engine);
        finish(&mut world, &ships, 40.0)?;
        let (at, speed) = ([GOAL[0] + random.between(-25.0, 25.0), -400.0], random.between(15.0, 40.0));
        let rock = BodySpec::new(at, ball(random.between(8.0, 40.0))).with_velocity([0.0, speed]);
        world.add_body(rock.with_solid(seed % 2 == 0)).unwrap();
        pass_quietly(&mut world, 70)?;
        let farthest = ships.iter().map(|id| distance(position(&world, *id), GOAL)).fold(0.0, f64::max);
        ensure(farthest < 30.0 + 16.0 * f64::from(count).sqrt(), || format!("one is {farthest:.0} away"))
    });
}

#[test]
fn a_crowd_parts_for_a_rock_on_a_straight_path_or_with_another_far_beside_it() {
    let cases = [-14.0, 5.0, 19.0].into_iter().flat_map(|offset| [(offset, true), (offset, false)]);
    assert_each(cases, |(offset, has_path)| {
        let mut world = World::new(1);
        let ships = send(&mut world, 750.0, 48, Engine::new(70.0, 50.0, 3.0).with_inertia(true));
        finish(&mut world, &ships, 40.0)?;
        let (x, velocity) = (GOAL[0] + offset, [0.0, 25.0]);
        if has_path {
            let path = Path::linear([x, -400.0], velocity).unwrap();
            world.add_body(BodySpec::on_path(path, ball(30.0))).unwrap();
        } else {
            for (x, radius) in [(x, 30.0), (GOAL[0] + 220.0, 2.0)] {
                world.add_body(BodySpec::new([x, -400.0], ball(radius)).with_velocity(velocity)).unwrap();
            }
        }
        pass_quietly(&mut world, 40)
    });
}

#[test]
fn a_crowd_that_is_restored_as_it_parts_goes_on_identically() {
    let mut world = World::new(1);
    let ships = send(&mut world, 750.0, 16, Engine::new(70.0, 50.0, 3.0));
    finish(&mut world, &ships, 40.0).unwrap();
    world.add_body(BodySpec::new([GOAL[0], -250.0], ball(30.0)).with_velocity([0.0, 30.0])).unwrap();
    pass_quietly(&mut world, 2).unwrap();
    assert!(world.snapshot().contains("\"aside\""));
    let mut copy = World::restore(&world.snapshot()).unwrap();
    assert_eq!(copy.step(1200).unwrap(), world.step(1200).unwrap());
    assert_eq!(copy.snapshot(), world.snapshot());
}

/// Parks 24 ships round the origin. Gives a measure of how far the furthest is from its place.
fn park(world: &mut World, engine: Engine) -> impl Fn(&World) -> f64 + use<> {
    let places = (0..24).map(|it| [f64::from(it / 4) * 25.0 - 62.5, f64::from(it % 4) * 25.0 - 37.5]);
    let parked = Vec::from_iter(places.map(|at| (add(world, at, 10.0, engine, Pilot::passive()), at)));
    move |world: &World| parked.iter().map(|(id, at)| distance(position(world, *id), *at)).fold(0.0, f64::max)
}

/// Four walls, at these distances from the origin.
fn room([x, y]: Point) -> BodySpec {
    let walls = |side: f64| [block([0.0, y * side], [x + 5.0, 5.0]), block([x * side, 0.0], [5.0, y])];
    body([-1.0, 1.0].map(walls).concat())
}

#[test]
fn a_parked_crowd_in_a_room_dodges_a_rock() {
    assert_each(seeds::sampled(0..12), |seed| {
        let (mut world, mut random) = (World::new(1), Random(seed));
        let _ = park(&mut world, Engine::new(60.0, 40.0, FRAC_PI_6));
        world.add_body(room([145.0, 125.0])).unwrap();
        let (speed, y) = (random.between(12.0, 30.0), random.between(-30.0, 30.0));
        world.add_body(BodySpec::new([-20.0 * speed, y], ball(20.0)).with_velocity([speed, 0.0])).unwrap();
        pass_quietly(&mut world, 40)
    });
}

/// Two rocks from any sides, which pass the origin after about 20 s.
fn throw_two_rocks(world: &mut World, random: &mut Random) {
    for _ in 0..2 {
        let (speed, seconds) = (random.between(15.0, 35.0), random.between(16.0, 22.0));
        let ((sin, cos), miss) = (libm::sincos(random.between(0.0, TAU)), random.between(-70.0, 70.0));
        let at = [-cos * speed * seconds - sin * miss, -sin * speed * seconds + cos * miss];
        let rock = BodySpec::new(at, ball(random.between(12.0, 30.0)));
        world.add_body(rock.with_velocity([cos * speed, sin * speed])).unwrap();
    }
}

#[test]
fn a_parked_crowd_parts_for_two_rocks_whose_lanes_cross() {
    let engines = [Engine::new(60.0, 40.0, FRAC_PI_6), Engine::new(70.0, 50.0, 3.0).with_inertia(true)];
    let cases = seeds::sampled(0..24).flat_map(|seed| engines.map(|engine| (seed, engine)));
    assert_each(cases, |(seed, engine)| {
        let mut world = World::new(1);
        let _ = park(&mut world, engine);
        throw_two_rocks(&mut world, &mut Random(seed));
        pass_quietly(&mut world, 45)
    });
}

#[test]
fn a_crowd_that_parts_up_to_the_walls_goes_back() {
    assert_each(seeds::sampled(0..24), |seed| {
        let mut world = World::new(1);
        let strayed = park(&mut world, Engine::walker(70.0, 400.0));
        world.add_body(room([195.0, 185.0])).unwrap();
        throw_two_rocks(&mut world, &mut Random(seed));
        pass_quietly(&mut world, 75)?;
        ensure(strayed(&world) < 10.0, || format!("one is {:.0} away", strayed(&world)))
    });
}

#[test]
fn a_crowd_closes_as_soon_as_its_rock_is_gone() {
    let mut world = World::new(1);
    let strayed = park(&mut world, Engine::walker(70.0, 400.0));
    let rock = world.add_body(BodySpec::new([0.0, -130.0], ball(40.0)).with_velocity([0.0, 6.0])).unwrap();
    pass_quietly(&mut world, 3).unwrap();
    assert!(strayed(&world) > 40.0);
    world.remove(rock).unwrap();
    pass_quietly(&mut world, 10).unwrap();
    assert!(strayed(&world) < 10.0, "{}", strayed(&world));
}

#[test]
fn a_parked_crowd_parts_for_a_body_that_circles_through_it() {
    let engines = [Engine::new(60.0, 40.0, FRAC_PI_6), Engine::new(60.0, 40.0, 3.0).with_inertia(true)];
    let cases = engines.into_iter().flat_map(|engine| [150.0, 250.0, 400.0].map(|radius| (engine, radius)));
    assert_each(cases, |(engine, radius)| {
        let mut world = World::new(1);
        let _ = park(&mut world, engine);
        // It reaches the crowd's middle after 14 s.
        let turn_rate = 30.0 / radius;
        let path = Path::circle([-radius, 0.0], radius, turn_rate, -14.0 * turn_rate).unwrap();
        world.add_body(BodySpec::on_path(path, ball(25.0))).unwrap();
        pass_quietly(&mut world, 60)
    });
}

#[test]
fn a_crowd_stays_for_a_body_whose_path_turns_back_in_time() {
    let patrol = |x| Path::waypoints(Waypoints::at_speed([[600.0, 0.0], [x, 0.0]], 40.0).looped(true));
    let (standard, walker) = (Engine::new(60.0, 40.0, FRAC_PI_6), Engine::walker(60.0, 40.0));
    for (engine, path, limit) in [
        (standard, patrol(300.0), 10.0),
        (walker, patrol(170.0), 10.0),
        (walker, Path::circle([175.0, 0.0], 40.0, 0.8, 0.0), 10.0),
        // A clumsy ship backs off from a body that bobs beside it, but the crowd must not scatter.
        (standard, Path::formula("140 + 10*sin(2*t)", "2", &[]), 30.0),
    ] {
        let mut world = World::new(1);
        let strayed = park(&mut world, engine);
        world.add_body(BodySpec::on_path(path.unwrap(), ball(30.0))).unwrap();
        for _ in 0..12 {
            pass_quietly(&mut world, 5).unwrap();
            assert!(strayed(&world) < limit, "{engine:?}: {}", strayed(&world));
        }
    }
}

#[test]
fn a_lone_ship_goes_back_once_it_has_dodged() {
    each_kind(engines(60.0, 40.0, FRAC_PI_6), |engine| {
        let mut world = World::new(1);
        let ship = add(&mut world, [0.0, 0.0], 10.0, engine, Pilot::passive());
        world.add_body(BodySpec::new([-400.0, 6.0], ball(20.0)).with_velocity([24.0, 0.0])).unwrap();
        pass_quietly(&mut world, 90)?;
        let away = distance(position(&world, ship), [0.0, 0.0]);
        ensure(away < 15.0, || format!("it is {away:.0} away"))
    })
    .unwrap();
}

#[test]
fn a_squad_of_walkers_crosses_drifting_rocks() {
    let cases = seeds::sampled(0..40).flat_map(|seed| [(seed, 12, 12.0), (seed, 2, 40.0)]);
    assert_each(cases, |(seed, count, speed)| {
        let (mut world, mut random) = (World::new(1), Random(seed));
        let ships = send(&mut world, -700.0, count, Engine::walker(70.0, 400.0));
        for _ in 0..25 {
            let [at, velocity] = [400.0, speed].map(|most| [(); 2].map(|()| random.between(-most, most)));
            let rock = BodySpec::new(at, ball(random.between(10.0, 40.0)));
            world.add_body(rock.with_velocity(velocity)).unwrap();
        }
        finish(&mut world, &ships, 90.0)
    });
}
