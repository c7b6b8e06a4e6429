//! Pilots among bodies that spin.

use std::f64::consts::{PI, TAU};

use leadshot::{BodySpec, Collider, Engine, EventKind, Job, Part, Pilot, ShipSpec, World};

use crate::flight::ball;
use crate::layouts::{Random, polar};

/// A station with four arms of 150, and a ship that starts or ends between them, or crosses it.
fn visit(seed: u64, engine: Engine, rate: f64) -> Vec<EventKind> {
    let (mut world, mut random) = (World::new(seed), Random(seed));
    let arms =
        [Part::capsule([-150.0, 0.0], [150.0, 0.0], 6.0), Part::capsule([0.0, -150.0], [0.0, 150.0], 6.0)];
    world
        .add_body(BodySpec::new([0.0, 0.0], Collider::new(arms).unwrap()).with_angular_velocity(rate))
        .unwrap();
    let angle = random.between(0.0, TAU);
    let between = PI / 4.0 + random.between(-0.2, 0.2);
    let (from, heading, to) = match seed % 3 {
        0 => (polar(400.0, angle), angle + PI, polar(-400.0, angle)),
        1 => (
            polar(400.0, angle),
            angle + PI,
            polar(random.between(110.0, 150.0), angle + random.between(-1.0, 1.0)),
        ),
        _ => (polar(random.between(110.0, 150.0), between), between, polar(400.0, angle)),
    };
    world.add_ship(ShipSpec::new(from, heading, ball(10.0), engine, Pilot::remote([Job::fly(to)]))).unwrap();
    world.step(90 * 60).unwrap().into_iter().map(|event| event.kind).collect()
}

#[test]
fn no_ship_is_hit_by_a_station_that_spins() {
    for engine in [Engine::new(60.0, 40.0, PI / 6.0), Engine::new(60.0, 40.0, PI).with_inertia(true)] {
        let visits: Vec<_> =
            (0..60).map(|seed| visit(seed, engine, if seed % 2 == 0 { 0.3 } else { -0.3 })).collect();
        let with = |wanted: fn(&EventKind) -> bool| {
            (0..60).filter(|&seed| visits[seed].iter().any(wanted)).collect::<Vec<_>>()
        };
        let (crashed, arrived) = (
            with(|it| matches!(it, EventKind::Collision { .. })),
            with(|it| matches!(it, EventKind::JobDone { .. })),
        );
        println!("{engine:?}: {crashed:?} crash, {} of 60 arrive", arrived.len());
        assert!(crashed.is_empty() && (0..60).all(|seed| seed % 3 == 1 || arrived.contains(&seed)));
    }
}
