//! Ships among shapes that are far from round.

use std::f64::consts::TAU;

use leadshot::{BodySpec, Collider, Job, Part, Pilot, Placement, ShipSpec, World};

use crate::assert_all_arrive;
use crate::flight::ball;
use crate::layouts::{Flyer, Point, Random, polar};

fn slab([left, bottom]: Point, [right, top]: Point) -> [Part; 2] {
    [[right, bottom], [left, top]].map(|corner| Part::triangle([left, bottom], corner, [right, top]))
}

fn add_body(world: &mut World, slabs: &[[Part; 2]]) -> leadshot::Id {
    world.add_body(BodySpec::new([0.0, 0.0], Collider::new(slabs.concat()).unwrap())).unwrap()
}

fn send(world: &mut World, hull: Collider, from: Point, heading: f64, to: Point) {
    let spec = ShipSpec::new(from, heading, hull, Flyer::new(from, to).engine, Pilot::remote([Job::fly(to)]));
    world.add_ship(spec).unwrap();
}

fn dart() -> Collider {
    Collider::new([Part::triangle([30.0, 0.0], [-20.0, 6.0], [-20.0, -6.0])]).unwrap()
}

#[test]
fn a_door_between_two_rooms_is_found() {
    let mut random = Random(1);
    for trial in 0..12 {
        let door = random.between(-250.0, 200.0);
        let walls = [
            slab([-400.0, -305.0], [400.0, -295.0]),
            slab([-400.0, 295.0], [400.0, 305.0]),
            slab([-405.0, -300.0], [-395.0, 300.0]),
            slab([395.0, -300.0], [405.0, 300.0]),
            slab([-5.0, -300.0], [5.0, door]),
            slab([-5.0, door + 50.0], [5.0, 300.0]),
        ];
        let mut world = World::new(1);
        for body in walls.chunks(if trial % 2 == 0 { 1 } else { walls.len() }) {
            add_body(&mut world, body);
        }
        let [from, to] =
            [-1.0, 1.0].map(|side| [side * random.between(20.0, 380.0), random.between(-280.0, 280.0)]);
        send(&mut world, ball(10.0), from, random.between(0.0, TAU), to);
        assert_all_arrive(world, 1, 60, &format!("trial {trial}"));
    }
}

#[test]
fn a_wall_of_many_tiles_keeps_its_door() {
    let tile = |place: i32| slab([-5.0, f64::from(place) * 10.0], [5.0, f64::from(place + 1) * 10.0]);
    let tiles: Vec<_> = (-500..500).filter(|place| !(20..26).contains(place)).map(tile).collect();
    let mut world = World::new(1);
    add_body(&mut world, &tiles);
    send(&mut world, ball(10.0), [-200.0, 0.0], 0.0, [200.0, 0.0]);
    assert_all_arrive(world, 1, 40, "tiles");
}

#[test]
fn a_ship_leaves_a_turned_dock_by_its_mouth() {
    let mut random = Random(2);
    for trial in 0..12 {
        let mut world = World::new(1);
        let dock = add_body(
            &mut world,
            &[
                slab([-100.0, -100.0], [100.0, -80.0]),
                slab([-100.0, -100.0], [-80.0, 100.0]),
                slab([80.0, -100.0], [100.0, 100.0]),
            ],
        );
        let mut angle = || random.between(0.0, TAU);
        world.set(dock, Placement::default().with_heading(angle())).unwrap();
        send(&mut world, ball(10.0), polar(60.0, angle()), angle(), polar(400.0, angle()));
        assert_all_arrive(world, 1, 60, &format!("trial {trial}"));
    }
}

#[test]
fn a_spinning_beam_is_given_its_whole_circle() {
    let mut world = World::new(1);
    let beam = add_body(&mut world, &[slab([-150.0, -4.0], [150.0, 4.0])]);
    send(&mut world, ball(10.0), [-400.0, 60.0], 0.0, [400.0, 60.0]);
    let mut events = Vec::new();
    for tick in 1..1800 {
        world.set(beam, Placement::default().with_heading(f64::from(tick) * 0.05)).unwrap();
        events.extend(world.step(1).unwrap().into_iter().map(|event| event.kind));
    }
    assert!(matches!(events[..], [leadshot::EventKind::JobDone { .. }]), "{events:?}");
}

#[test]
fn long_ships_parked_side_by_side_leave_without_touching() {
    let mut random = Random(3);
    for trial in 0..20 {
        let (mut world, gap) = (World::new(1), random.between(14.0, 50.0));
        for place in (0..4).map(f64::from) {
            let to = polar(500.0 + 150.0 * place, random.between(0.0, TAU));
            send(&mut world, dart(), [random.between(-5.0, 5.0), place * gap], 0.0, to);
        }
        assert_all_arrive(world, 4, 90, &format!("trial {trial}"));
    }
}

#[test]
fn a_long_ship_does_not_swing_into_the_rock_beside_it() {
    for to in [[400.0, 0.0], [-400.0, 50.0], [-400.0, -50.0], [0.0, 400.0]] {
        let mut world = World::new(1);
        world.add_body(BodySpec::new([0.0, 45.0], ball(30.0))).unwrap();
        send(&mut world, dart(), [0.0, 0.0], 0.0, to);
        assert_all_arrive(world, 1, 40, &format!("to {to:?}"));
    }
}

#[test]
fn a_hollow_body_on_the_move_is_no_trap() {
    let cup = [
        slab([130.0, -150.0], [150.0, 150.0]),
        slab([-150.0, 130.0], [150.0, 150.0]),
        slab([-150.0, -150.0], [150.0, -130.0]),
    ];
    for rate in [0.3, 0.45, 0.6] {
        let (mut world, orbit) =
            (World::new(1), leadshot::Path::circle([0.0, 0.0], 50.0, rate, 0.0).unwrap());
        world.add_body(BodySpec::on_path(orbit, Collider::new(cup.concat()).unwrap())).unwrap();
        send(&mut world, ball(10.0), [-700.0, 0.0], 0.0, [700.0, 0.0]);
        assert_all_arrive(world, 1, 45, &format!("at {rate}"));
    }
}
