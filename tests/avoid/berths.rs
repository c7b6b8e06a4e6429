//! Long hulls that lie too near a wall to turn.

use std::f64::consts::FRAC_PI_2;

use leadshot::{BodySpec, Collider, Engine, EventKind, Gun, Id, Job, Pilot, ShipSpec, World};

use crate::flight::ball;
use crate::trial::*;

/// Each heading, with the gaps between the hull and the wall.
fn moorings() -> impl Iterator<Item = (f64, f64)> {
    [0.0, 0.7, FRAC_PI_2].into_iter().flat_map(|heading| [0.0, 0.1, 0.5, 2.0, 5.0].map(|gap| (heading, gap)))
}

/// A wall whose face is at x = 0, and a long ship before it.
fn moored((heading, gap): (f64, f64), is_solid: bool, engine: Engine) -> (World, Id) {
    let (mut world, (sin, cos)) = (World::new(1), libm::sincos(heading));
    world.add_body(body([block([6.0, 0.0], [6.0, 300.0])]).with_solid(is_solid)).unwrap();
    let (at, hull) = ([-16.0 * cos - 4.0 * sin - gap, 0.0], Collider::new([block([0.0, 0.0], [16.0, 4.0])]));
    let ship = ShipSpec::new(at, heading, hull.unwrap(), engine, Pilot::passive());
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
