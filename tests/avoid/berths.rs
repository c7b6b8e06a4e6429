//! Long hulls that lie too near a wall, or each other, to turn.

use std::f64::consts::{FRAC_PI_2, TAU};

use leadshot::{BodySpec, Collider, Engine, EventKind, Gun, Id, Job, Pilot, ShipSpec, World};

use crate::flight::ball;
use crate::layouts::Random;
use crate::trial::*;

/// Each heading, with the gaps between the hull and the wall.
fn moorings() -> impl Iterator<Item = (f64, f64)> {
    [0.0, 0.7, FRAC_PI_2].into_iter().flat_map(|heading| [0.0, 0.1, 0.5, 2.0, 5.0].map(|gap| (heading, gap)))
}

/// A wall whose face is at x = 0, and a long ship before it.
fn moored((heading, gap): (f64, f64), is_solid: bool, engine: Engine) -> (World, Id) {
    let (mut world, (sin, cos)) = (World::new(1), libm::sincos(heading));
    world.add_body(body([block([6.0, 0.0], [6.0, 300.0])]).with_solid(is_solid)).unwrap();
    let ship = long_ship([-16.0 * cos - 4.0 * sin - gap, 0.0], heading, engine);
    let id = world.add_ship(ship.with_gun(Gun::new(300.0, 300.0, 0.4))).unwrap();
    (world, id)
}

#[test]
fn any_engine_levers_itself_off_a_harmless_wall() {
    assert_each(moorings(), |mooring| {
        each_kind(engines(70.0, 50.0, 1.5), |engine| {
            let (mut world, id) = moored(mooring, true, engine);
            world.order(id, [Job::fly([-200.0, 30.0])]).unwrap();
            let events = world.step(30 * 60).unwrap();
            ensure(world.jobs(id).is_ok_and(|jobs| jobs.is_empty()), || format!("{events:.1?}"))
        })
    });
}

#[test]
fn a_walker_steps_away_from_a_deadly_wall_untouched() {
    assert_each(moorings().filter(|(_, gap)| *gap > 0.0), |mooring| {
        let (mut world, id) = moored(mooring, false, Engine::walker(70.0, 400.0));
        world.order(id, [Job::fly([-200.0, 30.0])]).unwrap();
        finish(&mut world, &[id], 10.0)
    });
}

#[test]
fn a_moored_ship_gets_its_gun_to_bear() {
    assert_each(moorings(), |mooring| {
        each_kind(engines(70.0, 50.0, 1.5), |engine| {
            let (mut world, id) = moored(mooring, true, engine);
            let target = world.add_body(BodySpec::new([-200.0, 0.0], ball(9.0))).unwrap();
            world.order(id, [Job::shoot_standing(target)]).unwrap();
            let events = world.step(30 * 60).unwrap();
            ensure(events.iter().any(|it| matches!(it.kind, EventKind::Hit { .. })), || "no hit".into())
        })
    });
}

fn long_ship(at: [f64; 2], heading: f64, engine: Engine) -> ShipSpec {
    let hull = Collider::new([block([0.0, 0.0], [16.0, 4.0])]).unwrap();
    ShipSpec::new(at, heading, hull, engine, Pilot::passive())
}

/// Up to five long ships that lie close together without touching, half of them side by side.
fn huddle(random: &mut Random, engine: Engine) -> (World, Vec<Id>) {
    let (mut world, mut ships, usual) = (World::new(1), Vec::new(), random.between(0.0, TAU));
    for index in 0..5 {
        let (mut tried, at) = (world.clone(), [(); 2].map(|()| random.between(-30.0, 30.0)));
        let heading = if index % 2 == 0 { usual } else { random.between(0.0, TAU) };
        let id = tried.add_ship(long_ship(at, heading, engine)).unwrap();
        if tried.step(1).unwrap().is_empty() {
            world = tried;
            ships.push(id);
        }
    }
    (world, ships)
}

fn far_goal(index: usize) -> Job {
    let (sin, cos) = libm::sincos(1.2 * index as f64);
    Job::fly([200.0 * cos, 200.0 * sin])
}

#[test]
fn a_huddle_of_long_hulls_parts_untouched() {
    assert_each(0..40, |seed| {
        each_kind(engines(70.0, 50.0, 3.0), |engine| {
            let (mut world, ships) = huddle(&mut Random(seed), engine);
            for (index, ship) in ships.iter().enumerate() {
                world.order(*ship, [far_goal(index)]).unwrap();
            }
            finish(&mut world, &ships, 40.0)
        })
    });
}

#[test]
fn orders_that_come_and_go_never_swing_one_hull_into_another() {
    assert_each(0..40, |seed| {
        each_kind(engines(70.0, 300.0, 6.0), |engine| {
            let mut random = Random(seed);
            let (mut world, ships) = huddle(&mut random, engine);
            for _ in 0..12 {
                let index = random.between(0.0, ships.len() as f64) as usize;
                world.order(ships[index], (random.between(0.0, 1.0) < 0.7).then(|| far_goal(index))).unwrap();
                let events = world.step(random.between(1.0, 40.0) as u32).unwrap();
                let is_untouched = !events.iter().any(|it| matches!(it.kind, EventKind::Collision { .. }));
                ensure(is_untouched, || format!("{events:.1?}"))?;
            }
            Ok(())
        })
    });
}

#[test]
fn a_parked_ship_lets_out_one_that_it_shuts_in() {
    let [_, turning @ ..] = engines(70.0, 50.0, 1.5);
    assert_each(turning, |(_, engine)| {
        let mut world = World::new(1);
        // One lies across the other's nose, so near that neither can turn.
        let shut_in = world.add_ship(long_ship([0.0, 0.0], 0.0, engine)).unwrap();
        world.add_ship(long_ship([20.2, 0.0], FRAC_PI_2, engine)).unwrap();
        world.order(shut_in, [Job::fly([-200.0, 0.0])]).unwrap();
        finish(&mut world, &[shut_in], 40.0)
    });
}

#[test]
fn a_row_of_long_hulls_lets_a_rock_pass_before_it_leaves() {
    assert_each(0..12, |seed| {
        each_kind(engines(70.0, 50.0, 1.0), |engine| {
            let (mut world, mut random) = (World::new(1), Random(seed));
            world.add_body(body([block([-24.0, 0.0], [5.0, 200.0])])).unwrap();
            let at = [random.between(45.0, 90.0), random.between(-150.0, -50.0)];
            world.add_body(BodySpec::new(at, ball(15.0)).with_velocity([0.0, 25.0])).unwrap();
            let ships = [0.0, 1.0, 2.0, 3.0, 4.0].map(|row| {
                let id = world.add_ship(long_ship([0.0, 12.0 * row], 0.0, engine)).unwrap();
                world.order(id, [Job::fly([400.0, 90.0 * row - 180.0])]).unwrap();
                id
            });
            finish(&mut world, &ships, 90.0)
        })
    });
}

/// A long ship in a slot that is narrower than its circle, and opens towards +x.
fn docked(engine: Engine) -> (World, Id) {
    let mut world = World::new(1);
    let sides = [-10.0, 10.0].map(|y| block([0.0, y], [20.0, 2.0]));
    world.add_body(body([&sides[..], &[block([-22.0, 0.0], [2.0, 12.0])]].concat())).unwrap();
    let ship = world.add_ship(long_ship([0.0, 0.0], 0.0, engine)).unwrap();
    (world, ship)
}

#[test]
fn a_ship_that_can_leave_its_dock_is_not_blocked() {
    assert_each([[150.0, 0.0], [0.0, 170.0], [-190.0, 20.0]], |goal| {
        each_kind(engines(70.0, 50.0, 1.0), |engine| {
            let (mut world, ship) = docked(engine);
            world.order(ship, [Job::fly(goal)]).unwrap();
            finish(&mut world, &[ship], 30.0)
        })
    });
}

#[test]
fn a_long_slow_body_holds_a_ship_in_its_dock_only_by_its_outline() {
    assert_each([0.01, 0.5, 2.0], |speed| {
        each_kind(engines(70.0, 50.0, 1.0), |engine| {
            let (mut world, ship) = docked(engine);
            let barge = Collider::new([block([0.0, 0.0], [5.0, 300.0])]).unwrap();
            world.add_body(BodySpec::new([330.0, 0.0], barge).with_velocity([0.0, speed])).unwrap();
            world.order(ship, [Job::fly([120.0, 0.0])]).unwrap();
            finish(&mut world, &[ship], 15.0)
        })
    });
}
