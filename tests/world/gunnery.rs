//! Which gun is aimed, at what part of a target, and what its bullets inherit.

use std::f64::consts::{FRAC_PI_2, PI};

use leadshot::{
    BodySpec, Collider, Controls, Engine, Event, EventKind, Gun, Hardpoint, Id, Job, Launch, MissileSpec,
    Part, Pilot, Rotation, ShipSpec, Team, World,
};

use crate::support::refused;

fn gun() -> Gun {
    Gun::new(300.0, 400.0, 0.5)
}

fn hull(part: Part) -> Collider {
    Collider::new([part]).unwrap()
}

fn disc(radius: f64) -> Part {
    Part::sphere([0.0, 0.0], radius)
}

fn ship(at: [f64; 2], part: Part, team: u32, pilot: Pilot) -> ShipSpec {
    ShipSpec::new(at, 0.0, hull(part), Engine::new(60.0, 40.0, PI / 6.0), pilot)
        .with_team(Team(team))
        .with_health(1e6)
}

fn count(events: &[Event], is_it: fn(&EventKind) -> bool) -> usize {
    events.iter().filter(|event| is_it(&event.kind)).count()
}

fn hits(events: &[Event]) -> usize {
    count(events, |it| matches!(it, EventKind::Hit { .. }))
}

/// A ship at the origin, with these guns, that stands and shoots at a still target.
fn range(target: Part, at: [f64; 2], guns: impl IntoIterator<Item = Hardpoint>) -> World {
    let mut world = World::new(1);
    let target = world.add_ship(ship(at, target, 2, Pilot::player())).unwrap();
    world
        .add_ship(
            ship([0.0, 0.0], disc(15.0), 1, Pilot::remote([Job::shoot_standing(target)])).with_guns(guns),
        )
        .unwrap();
    world
}

#[test]
fn wing_guns_aim_one_at_a_narrow_target_and_both_at_a_wide_one() {
    let wings = [12.0, -12.0].map(|y| Hardpoint::new(gun(), [0.0, y]));
    for (radius, least) in [(2.0, 56), (10.0, 56), (14.0, 112), (30.0, 112)] {
        let hits = hits(&range(disc(radius), [250.0, 40.0], wings).step(1800).unwrap());
        assert!((least..least + 8).contains(&hits), "{radius}: {hits}");
    }
}

#[test]
fn guns_that_toe_in_hit_at_any_range() {
    let wings = [12.0, -12.0].map(|y| Hardpoint::new(gun(), [5.0, y]).with_heading(-y / 200.0));
    for distance in [60.0, 200.0, 390.0] {
        assert!(hits(&range(disc(4.0), [distance, 10.0], wings).step(1800).unwrap()) >= 55, "{distance}");
    }
}

#[test]
fn a_gun_is_the_last_of_the_guns_and_the_one_that_is_aimed() {
    let armed = |arm: &dyn Fn(ShipSpec) -> ShipSpec| {
        let mut world = World::new(1);
        world
            .add_body(
                BodySpec::new([300.0, 200.0], hull(disc(6.0))).with_velocity([0.0, -15.0]).with_team(Team(2)),
            )
            .unwrap();
        world.add_ship(arm(ship([0.0, 0.0], disc(10.0), 1, Pilot::aggressive()))).unwrap();
        (world.step(900).unwrap(), world.hash(), world.guns(Id(2)).unwrap())
    };
    let short = armed(&|ship| ship.with_gun(gun()));
    assert!(
        hits(&short.0) > 5 && short == armed(&|ship| ship.with_guns([Hardpoint::new(gun(), [0.0, 0.0])]))
    );
    let lobber = Hardpoint::new(Gun::new(30.0, 10.0, 100.0), [0.0, 9.0]);
    let (events, _, guns) = armed(&|ship| ship.with_gun(gun()).with_guns([lobber]));
    assert_eq!((hits(&events), guns[1]), (hits(&short.0), short.2[0]));
}

fn long_hulls() -> [Part; 3] {
    let corners = [[-1000.0, -20.0], [1000.0, -20.0], [1000.0, 20.0], [-1000.0, 20.0]];
    let block = Part::cuboid([0.0, 0.0], [1000.0, 20.0], Rotation::IDENTITY);
    [block, Part::polygon(corners), Part::capsule([-980.0, 0.0], [980.0, 0.0], 20.0)]
}

#[test]
fn a_long_hull_is_in_range_where_any_of_it_is() {
    let turret = Hardpoint::new(gun(), [0.0, 0.0]).with_turn_rate(2.0);
    let broadside = turret.with_heading(FRAC_PI_2).with_traverse(0.3);
    for part in long_hulls() {
        for (at, gun, is_in_range) in [
            ([900.0, 120.0], turret, true),
            ([-900.0, 400.0], turret, true),
            ([1350.0, 100.0], turret, true),
            ([250.0, 120.0], broadside, true),
            ([900.0, 120.0], Hardpoint::new(gun(), [0.0, 0.0]), true),
            ([900.0, 430.0], turret, false),
        ] {
            let events = range(part.clone(), at, [gun]).step(900).unwrap();
            let (shots, hits) = (count(&events, |it| matches!(it, EventKind::Shot { .. })), hits(&events));
            assert!(
                if is_in_range { hits > 20 && shots - hits <= 3 } else { shots == 0 },
                "{part:?} at {at:?}: {hits} of {shots}"
            );
        }
    }
}

#[test]
fn the_nearest_target_is_that_with_the_nearest_hull() {
    let mut world = World::new(1);
    let long = world.add_ship(ship([900.0, 120.0], long_hulls()[0].clone(), 2, Pilot::player())).unwrap();
    world.add_ship(ship([0.0, -250.0], disc(10.0), 2, Pilot::player())).unwrap();
    let guns = [Hardpoint::new(gun(), [0.0, 0.0]).with_turn_rate(2.0)];
    let hunter = ship([0.0, 0.0], disc(10.0), 1, Pilot::aggressive().with_range(300.0)).with_gun(gun());
    let hunter = world.add_ship(hunter.with_guns(guns)).unwrap();
    world.step(10).unwrap();
    assert_eq!(world.guns(hunter).unwrap()[0].target, Some(long));
    assert!(format!("{:?}", world.jobs(hunter).unwrap()).contains(&format!("{long:?}")));
}

#[test]
fn a_rectangle_is_aimed_at_alike_however_it_is_given() {
    for [x, y] in [[20.0, 20.0], [35.0, 12.0]] {
        let [p, q, r, s] = [[-x, -y], [x, -y], [x, y], [-x, y]];
        let block = Part::cuboid([0.0, 0.0], [x, y], Rotation::IDENTITY);
        for part in [block, Part::polygon([p, q, r, s]), Part::mesh([p, q, r, p, r, s], None)] {
            let mut world = range(part, [200.0, 150.0], [Hardpoint::new(gun(), [0.0, 0.0])]);
            world.step(300).unwrap();
            assert!((world.get(Id(2)).unwrap().heading - libm::atan2(150.0, 200.0)).abs() < 1e-9);
        }
    }
}

#[test]
fn a_bullet_inherits_its_ships_turning() {
    let (mut world, guns) = (World::new(1), [Hardpoint::new(gun().with_inherit(true), [30.0, 12.0])]);
    let id = world
        .add_ship(ship([0.0, 0.0], disc(10.0), 1, Pilot::player()).with_speed(20.0).with_guns(guns))
        .unwrap();
    world.control(id, Controls::new(0.0, 1.0, true)).unwrap();
    world.step(1).unwrap();
    let expected = [320.0 - 12.0 * PI / 6.0, 30.0 * PI / 6.0];
    assert!(world.entities().last().unwrap().velocity.distance(expected.into()) < 1e-9);
}

#[test]
fn a_pilot_allows_for_that() {
    for (at, velocity) in [([-100.0, 250.0], [0.0, 0.0]), ([200.0, -200.0], [0.0, 40.0])] {
        let mut world = World::new(1);
        let target = world.add_body(BodySpec::new(at, hull(disc(5.0))).with_velocity(velocity)).unwrap();
        let pilot = Pilot::remote([Job::shoot_standing(target)]);
        let shooter = ShipSpec::new([0.0, 0.0], 0.0, hull(disc(10.0)), Engine::new(60.0, 40.0, PI), pilot);
        world.add_ship(shooter.with_guns([Hardpoint::new(gun().with_inherit(true), [40.0, 0.0])])).unwrap();
        let mut events = world.step(480).unwrap();
        world.order(Id(2), []).unwrap();
        events.extend(world.step(120).unwrap());
        assert!(
            hits(&events) > 13 && hits(&events) == count(&events, |it| matches!(it, EventKind::Shot { .. }))
        );
    }
}

#[test]
fn a_missile_passes_through_its_stated_launcher_and_no_other() {
    // It starts nearer to a bystander, and must cross its launcher to reach the rock.
    let mut world = World::new(1);
    let [launcher, bystander] = [[0.0, 0.0], [-27.0, 0.0]]
        .map(|at| world.add_ship(ship(at, disc(10.0), 1, Pilot::player())).unwrap());
    let rocks = [300.0, -300.0].map(|x| world.add_body(BodySpec::new([x, 0.0], hull(disc(10.0)))).unwrap());
    for (heading, rock, struck) in [(0.0, rocks[0], rocks[0]), (PI, rocks[1], bystander)] {
        let mut world = world.clone();
        world
            .add_missile(MissileSpec::new(Launch::new([-15.0, 0.0], heading)).with_launcher(launcher), rock)
            .unwrap();
        assert!(
            matches!(world.step(180).unwrap()[0].kind, EventKind::Hit { target, .. } if target == struck)
        );
    }
    let stray = MissileSpec::new(Launch::new([0.0, 0.0], 0.0)).with_launcher(Id(99));
    refused(world.add_missile(stray, rocks[0]), "launcher 99 is unknown");
}
