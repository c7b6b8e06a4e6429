//! Ships that keep their velocity as they turn.

use std::f64::consts::PI;

use glam::DVec2;
use leadshot::{Avoidance, Engine, EventKind, Placement, World};

use crate::flight::{build, fly, position};
use crate::layouts::{Layout, Random, polar};
use crate::levels::KINDS;
use crate::seeds::sampled;
use crate::{alone, assert_all_arrive, assert_arrives};

const TICK: f64 = 1.0 / 60.0;

fn drifting(layout: Layout, strafe: f64) -> Layout {
    layout.with(|flyer| flyer.engine = Engine::new(60.0, 40.0, PI).with_inertia(true).with_strafe(strafe))
}

fn unit(angle: f64) -> DVec2 {
    polar(1.0, angle).into()
}

fn assert_all_within_three_times(name: &str, layouts: impl Iterator<Item = Layout> + Clone) {
    for strafe in [0.0, 15.0] {
        let mut slowest = 0.0_f64;
        for (index, layout) in layouts.clone().enumerate() {
            let outcome = fly(&drifting(layout, strafe), 100);
            assert!(
                outcome.contacts == 0 && outcome.missing == 0 && outcome.clearance > 0.0,
                "{name} {index}, {strafe}: {outcome:?}"
            );
            slowest = slowest.max(outcome.slowest());
        }
        println!("{name} with a strafe of {strafe}: the slowest takes {slowest:.2}×");
        assert!(slowest < 3.0);
    }
}

#[test]
fn rings_arrive() {
    assert_all_within_three_times("rings", sampled(2..=64).map(Layout::ring));
}

#[test]
fn rock_fields_are_crossed() {
    assert_all_within_three_times("rock fields", sampled(0..100).map(Layout::asteroids));
}

#[test]
fn any_engine_arrives_and_comes_to_rest() {
    let mut random = Random(5);
    for case in 0..150 {
        let speed = libm::exp(random.between(1.0, 7.0));
        let (acceleration, turn_rate) =
            (speed * libm::exp(random.between(-2.0, 2.0)), random.between(0.5, 8.0));
        let strafe = acceleration * random.between(-1.0, 1.3).max(0.0);
        let (to, heading) =
            (polar(speed * random.between(0.5, 20.0), random.between(-PI, PI)), random.between(-PI, PI));
        let layout = alone([0.0, 0.0], to, Vec::new()).with(|flyer| {
            flyer.engine = Engine::new(speed, acceleration, turn_rate).with_inertia(true).with_strafe(strafe);
            (flyer.radius, flyer.heading) = (speed / 6.0, heading);
            flyer.avoidance = [Avoidance::Planned, Avoidance::Classic, Avoidance::None][case % 3];
        });
        let (mut world, ships) = build(&layout);
        let done =
            world.step(60 * 70).unwrap().iter().any(|event| matches!(event.kind, EventKind::JobDone { .. }));
        let (ship, engine) = (world.get(ships[0]).unwrap(), layout.flyers[0].engine);
        let off = ship.position.distance(to.into());
        assert!(
            done && ship.velocity.length() == 0.0 && off < speed / 2.0,
            "{case}: {engine:?} {done} {off} {ship:?}"
        );
    }
}

#[test]
fn it_keeps_within_its_engine() {
    for strafe in [0.0, 15.0] {
        let (mut world, ships) = build(&drifting(Layout::ring(12), strafe));
        for _ in 0..2400 {
            let before: Vec<_> = ships.iter().map(|&id| world.get(id).unwrap()).collect();
            world.step(1).unwrap();
            for from in before {
                let to = world.get(from.id).unwrap();
                let turn = (to.heading - from.heading + PI).rem_euclid(2.0 * PI) - PI;
                let change = DVec2::from_array((to.velocity - from.velocity).into()) / TICK;
                let thrust = unit(-from.heading - turn / 2.0).rotate(change);
                assert!(turn.abs() <= PI * TICK + 1e-6 && to.velocity.length() <= 60.0 + 1e-9);
                assert!(
                    (-strafe - 1e-4..=40.0001).contains(&thrust.x) && thrust.y.abs() <= strafe + 1e-4,
                    "{thrust}"
                );
            }
        }
    }
}

#[test]
fn a_restored_world_goes_on_identically() {
    assert_all_arrive(build(&drifting(Layout::ring(10), 15.0)).0, 10, 60, "ring");
    assert_arrives(
        &drifting(Layout::ring(8), 0.0).with(|it| it.engine.inertia = it.from[1] > 0.0),
        2.0,
        "mixed",
    );
}

/// The game's own physics: semi-implicit Euler in `f32`, which turns first.
fn fly_outside(layout: &Layout) {
    let (mut world, ships): (World, _) = build(layout);
    let start = |flyer: &crate::Flyer| (DVec2::from(flyer.from), DVec2::ZERO, flyer.heading);
    let mut states: Vec<_> = layout.flyers.iter().map(start).collect();
    let (engine, mut left) = (layout.flyers[0].engine, ships.len());
    while left > 0 {
        assert!(world.tick() < 80 * 60, "{left} are left");
        for event in world.step(1).unwrap() {
            assert!(matches!(event.kind, EventKind::JobDone { .. }), "{event:?}");
            left -= 1;
        }
        for (&id, (at, velocity, heading)) in ships.iter().zip(&mut states) {
            let wanted = world.controls(id).unwrap();
            *heading += wanted.turn * engine.turn_rate * TICK;
            if engine.inertia {
                let ahead =
                    wanted.throttle * if wanted.throttle > 0.0 { engine.acceleration } else { engine.strafe };
                *velocity += unit(*heading).rotate(DVec2::new(ahead, wanted.strafe * engine.strafe)) * TICK;
            } else {
                *velocity = unit(*heading)
                    * (velocity.length() + wanted.throttle * engine.acceleration * TICK).max(0.0);
            }
            *velocity = velocity.clamp_length_max(engine.max_speed).as_vec2().as_dvec2();
            *at = (*at + *velocity * TICK).as_vec2().as_dvec2();
            let put = Placement::default().with_position(at.to_array()).with_velocity(velocity.to_array());
            world.set(id, put.with_heading(*heading)).unwrap();
            assert_eq!(position(&world, id), at.to_array());
        }
    }
}

#[test]
fn a_game_can_fly_the_controls_with_its_own_physics() {
    for layout in [8, 24, 64].map(Layout::ring).into_iter().chain((0..10).map(Layout::asteroids)) {
        fly_outside(&drifting(layout.clone(), 0.0));
        fly_outside(&drifting(layout.clone(), 15.0));
        fly_outside(&layout);
    }
}

#[test]
fn levels_are_crossed() {
    let mut failures = Vec::new();
    for ((name, draw, seconds), strafe) in KINDS.into_iter().flat_map(|kind| [(kind, 0.0), (kind, 15.0)]) {
        for seed in sampled(0..2) {
            let mut level = draw(&mut Random(seed));
            for flyer in &mut level.flyers {
                (flyer.engine.inertia, flyer.engine.strafe, flyer.engine.turn_rate) = (true, strafe, PI);
            }
            failures
                .extend(level.fly(2 * seconds).err().map(|cause| format!("{name} {strafe} {seed}: {cause}")));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

/// One step of their courses is over a second of turning and then a short burn, so they are far from its chord.
#[test]
fn ships_of_great_thrust_that_hardly_turn_keep_apart() {
    let (_, formation, _) = KINDS.into_iter().find(|kind| kind.0 == "Into a tight formation").unwrap();
    for (seed, speed, acceleration, turn_rate) in [
        (344, 419.5444974544544, 3523.0687235029795, 0.5710958520178054),
        (420, 388.8805331214656, 3487.0123534621666, 0.4198261962504462),
        (946, 381.0432867740864, 7508.533235677746, 0.34633753097258174),
        (1030, 544.9466837136566, 4220.905386528049, 0.46736727497530073),
        (1686, 414.3814932304909, 4030.9651172812055, 0.5484643168978548),
    ] {
        let mut level = formation(&mut Random(seed));
        for flyer in &mut level.flyers {
            flyer.engine = Engine::new(speed, acceleration, turn_rate).with_inertia(true);
        }
        for event in level.build().0.step(60 * 90).unwrap() {
            assert!(matches!(event.kind, EventKind::JobDone { .. }), "{seed}: {event:?}");
        }
    }
}
