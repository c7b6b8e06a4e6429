//! Ships among bodies.

use std::f64::consts::{PI, TAU};

use leadshot::{BodySpec, Collider, Engine, Part, Path};

use crate::flight::{ball, build, fly, position};
use crate::layouts::{Flyer, Layout, Random, Rock, distance, polar};
use crate::{alone, assert_all_arrive, assert_arrives, rock};

/// Rocks round the origin, with an opening toward −x.
fn pocket(radius: f64) -> Vec<Rock> {
    (-15..=15).map(|place| rock(polar(radius, f64::from(place) * 0.147), radius / 10.0)).collect()
}

#[test]
fn asteroid_fields_are_crossed() {
    for seed in 0..25 {
        assert_arrives(&Layout::asteroids(seed), 3.0, &format!("seed {seed}"));
    }
}

#[test]
fn large_bodies_are_flown_round() {
    for radius in [150.0, 600.0, 3000.0] {
        let side = radius + 200.0;
        assert_arrives(&alone([-side, 0.0], [side, 0.0], vec![rock([0.0, 0.0], radius)]), 1.8, "planet");
    }
}

#[test]
fn pockets_and_walls_are_no_trap() {
    assert_arrives(&alone([-800.0, 0.0], [800.0, 0.0], pocket(300.0)), 2.2, "into the mouth");
    assert_arrives(&alone([200.0, 0.0], [800.0, 0.0], pocket(300.0)), 4.5, "from inside");
    assert_arrives(&alone([800.0, 0.0], [0.0, 0.0], pocket(300.0)), 3.5, "to the inside");
    assert_arrives(&alone([40.0, 0.0], [800.0, 0.0], pocket(100.0)), 3.0, "from a tight one");
    let wall = (-30..=30).map(|place| rock([0.0, f64::from(place) * 50.0], 30.0)).collect();
    assert_arrives(&alone([-300.0, 0.0], [800.0, 0.0], wall), 5.0, "a long wall");
}

#[test]
fn a_ship_with_its_nose_against_a_rock_gets_away() {
    assert_arrives(&alone([-60.5, 0.0], [800.0, 0.0], vec![rock([0.0, 0.0], 50.0)]), 1.8, "nose on");
}

#[test]
fn a_goal_inside_a_rock_is_approached_and_no_more() {
    let (mut world, ships) = build(&alone([-600.0, 0.0], [10.0, 5.0], vec![rock([0.0, 0.0], 80.0)]));
    let events = world.step(2400).unwrap();
    assert!(events.len() == 1 && matches!(events[0].kind, leadshot::EventKind::Blocked { .. }), "{events:?}");
    assert!(distance(position(&world, ships[0]), [0.0, 0.0]) < 120.0);
}

#[test]
fn an_idle_ship_steps_out_of_a_rocks_way() {
    let mut random = Random(3);
    for trial in 0..30 {
        let (bearing, speed) = (random.between(0.0, TAU), random.between(5.0, 40.0));
        let at = polar(60.0 + speed * 10.0, bearing);
        let rocks = vec![Rock { at, radius: 45.0, velocity: polar(-speed, bearing) }];
        let (mut world, ships) = build(&alone([0.0, 0.0], [1.0, 0.0], rocks).with(|flyer| flyer.to = None));
        assert_eq!(world.step(2400).unwrap(), [], "trial {trial}");
        let moved = distance(position(&world, ships[0]), [0.0, 0.0]);
        assert!(moved < 250.0, "trial {trial}: driven {moved} away");
    }
}

#[test]
fn an_idle_ship_that_is_safe_stays_put() {
    let layout = alone([-61.0, 0.0], [0.0, 0.0], vec![rock([0.0, 0.0], 50.0)]).with(|flyer| flyer.to = None);
    let (mut world, ships) = build(&layout);
    world.step(300).unwrap();
    assert_eq!(position(&world, ships[0]), [-61.0, 0.0]);
}

#[test]
fn a_ship_inside_a_bounding_circle_moves_out_and_on() {
    let beam =
        Collider::new((-20..=20).map(|place| Part::sphere([0.0, f64::from(place) * 10.0], 8.0))).unwrap();
    for from in [[-25.0, 0.0], [-40.0, 120.0], [-150.0, -60.0]] {
        for heading in [0.0, PI / 2.0, PI, -2.0] {
            let (mut world, _) =
                build(&alone(from, [500.0, 0.0], Vec::new()).with(|flyer| flyer.heading = heading));
            world.add_body(BodySpec::new([0.0, 0.0], beam.clone())).unwrap();
            assert_all_arrive(world, 1, 60, &format!("from {from:?}, heading {heading}"));
        }
    }
}

#[test]
fn bodies_on_paths_are_foreseen() {
    for trial in 0..12 {
        let (mut world, _) = build(&alone([-600.0, 0.0], [600.0, 0.0], Vec::new()));
        for moon in 0..4 {
            let phase = f64::from(trial) * 0.13 + f64::from(moon) * TAU / 4.0;
            let orbit = Path::circle([0.0, 0.0], 200.0, 0.6, phase).unwrap();
            world.add_body(BodySpec::on_path(orbit, ball(40.0))).unwrap();
        }
        assert_all_arrive(world, 1, 60, &format!("trial {trial}"));
    }
}

#[test]
fn a_ship_that_is_walled_in_waits() {
    let rocks = (0..24).map(|place| rock(polar(150.0, f64::from(place) * TAU / 24.0), 25.0)).collect();
    let outcome = fly(&Layout { flyers: vec![Flyer::new([0.0, 0.0], [600.0, 0.0])], rocks }, 30);
    assert_eq!((outcome.contacts, outcome.missing), (0, 1));
}

#[test]
fn a_fast_ship_slows_down_to_reach_a_goal_beside_a_rock() {
    for (speed, acceleration, turn_rate) in [(200.0, 100.0, 3.0), (400.0, 100.0, 2.0), (300.0, 300.0, 0.5)] {
        let layout = alone([-600.0, 0.0], [70.0, 0.0], vec![rock([0.0, 0.0], 50.0)]);
        let layout = layout.with(|flyer| flyer.engine = Engine::new(speed, acceleration, turn_rate));
        assert_all_arrive(build(&layout).0, 1, 30, &format!("at {speed}"));
    }
}
