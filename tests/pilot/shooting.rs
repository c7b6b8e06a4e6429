use std::f64::consts::FRAC_PI_2;

use leadshot::{
    BodySpec, Collider, Controls, Engine, Id, Job, Part, Path, Pilot, Result, ShipSpec, Team, World,
};

use crate::support::*;

#[test]
fn every_shot_at_a_predictable_target_hits() {
    let paths = [
        Path::linear([300.0, -200.0], [-5.0, 40.0]),
        Path::circle([250.0, 0.0], 50.0, 1.0, 0.0),
        Path::formula("280 + 40cos(t)", "60sin(1.3t)", &[]),
    ];
    for path in paths {
        let (mut world, id) = alone(Pilot::passive());
        let target = world.add_body(BodySpec::on_path(path.unwrap(), disc(4.0))).unwrap();
        world.order(id, vec![Job::shoot_standing(target)]).unwrap();
        let firing = watch(&mut world, target, 10);
        assert_eq!(position(&world, id).length(), 0.0);
        world.order(id, vec![]).unwrap();
        assert_eq!(firing.hits + watch(&mut world, target, 2).hits, firing.shots);
        assert!(firing.shots >= 14, "{firing:?}");
    }
}

#[test]
fn it_leads_a_turning_ship_along_its_arc() {
    let (mut world, id) = alone(Pilot::passive());
    let target = world.add_ship(ship([270.0, -115.0], 0.0, Pilot::player()).with_health(1e6)).unwrap();
    world.control(target, Controls::new(1.0, 1.0, false)).unwrap();
    world.step(120).unwrap();
    world.order(id, vec![Job::shoot_standing(target)]).unwrap();
    let firing = watch(&mut world, target, 20);
    world.order(id, vec![]).unwrap();
    assert_eq!(firing.hits + watch(&mut world, target, 2).hits, firing.shots);
    assert!(firing.shots >= 15, "{firing:?}");
}

#[test]
fn it_holds_fire_until_the_target_is_in_range() {
    let (mut world, id) = alone(Pilot::passive());
    let target = world.add_body(rock([600.0, 0.0], 10.0).with_velocity([-20.0, 0.0])).unwrap();
    world.order(id, vec![Job::shoot_standing(target)]).unwrap();
    assert_eq!(watch(&mut world, target, 8).shots, 0);
    assert!(watch(&mut world, target, 3).hits > 0);
}

#[test]
fn it_holds_fire_while_a_friend_is_in_the_line() {
    let (mut world, id) = alone(Pilot::passive());
    let friend = world.add_ship(ship([150.0, 5.0], 0.0, Pilot::passive()).with_team(Team(1))).unwrap();
    let target = world.add_body(rock([300.0, 0.0], 10.0)).unwrap();
    world.order(id, vec![Job::shoot_standing(target)]).unwrap();
    assert_eq!(watch(&mut world, target, 3).shots, 0);
    world.order(friend, [100.0, -100.0, 100.0].map(|y| Job::fly([150.0, y])).to_vec()).unwrap();
    assert_eq!(watch(&mut world, friend, 30).hits, 0);
    assert!(watch(&mut world, target, 2).hits > 0);
}

#[test]
fn a_parallel_job_fires_only_when_the_nose_bears() {
    for (y, bears) in [(0.0, true), (100.0, false)] {
        let (mut world, id) = alone(Pilot::passive());
        let target = world.add_body(rock([350.0, y], 10.0)).unwrap();
        world.order(id, vec![Job::fly([200.0, 0.0]).with_parallel([Job::shoot_standing(target)])]).unwrap();
        assert_eq!(watch(&mut world, target, 3).shots > 0, bears);
        assert!(position(&world, id).x > 100.0 && position(&world, id).y == 0.0);
        assert!(watch(&mut world, target, 6).hits > 0);
    }
}

#[test]
fn a_run_ends_at_its_distance_or_as_near_as_is_safe() {
    for (asked, reached) in [(150.0, 150.0), (0.0, 35.0)] {
        let (mut world, id) = alone(Pilot::passive());
        let target = world.add_body(rock([-300.0, 200.0], 10.0)).unwrap();
        world.order(id, vec![Job::shoot_until_close(target, asked)]).unwrap();
        until_done(&mut world);
        assert!((distance(&world, id, target) - reached).abs() <= 2.0);
        assert_eq!(finished(&mut world, 300), []);
    }
}

#[test]
fn a_ship_without_a_gun_still_gets_through_its_orders() {
    let mut world = World::new(1);
    let target = world.add_body(rock([300.0, 0.0], 10.0)).unwrap();
    let jobs = [Job::shoot_standing(target), Job::shoot_until_close(target, 100.0)];
    world.add_ship(ship([0.0, 0.0], 0.0, Pilot::remote(jobs.clone()))).unwrap();
    assert_eq!(finished(&mut world, 600), jobs);
}

#[test]
fn it_aims_at_a_solid_part_of_a_hollow_hull() {
    let (mut world, id) = alone(Pilot::passive());
    let hull = Collider::new([Part::sphere([40.0, 0.0], 6.0), Part::sphere([-40.0, 0.0], 5.0)]).unwrap();
    let target = world.add_body(BodySpec::new([200.0, 0.0], hull).with_heading(1.4)).unwrap();
    world.order(id, vec![Job::shoot_standing(target)]).unwrap();
    assert!(watch(&mut world, target, 5).hits >= 7);
}

/// A rectangle that reaches so far along each axis from its middle.
fn slab(x: f64, y: f64) -> Collider {
    Collider::new([Part::triangle([-x, -y], [x, -y], [x, y]), Part::triangle([-x, -y], [x, y], [-x, y])])
        .unwrap()
}

/// The shots and hits in 5 s at a rock 300 ahead, once `add` has put something else in the world.
fn fire_past(add: impl FnOnce(&mut World) -> Result<Id>) -> (u32, u32) {
    let (mut world, id) = alone(Pilot::passive());
    add(&mut world).unwrap();
    let target = world.add_body(rock([300.0, 0.0], 10.0)).unwrap();
    world.order(id, vec![Job::shoot_standing(target)]).unwrap();
    let firing = watch(&mut world, target, 5);
    world.order(id, vec![]).unwrap();
    (firing.shots, firing.hits + watch(&mut world, target, 2).hits)
}

#[test]
fn a_wall_screens_the_target_only_if_it_is_in_the_way() {
    for (position, heading, shots) in [
        ([350.0, 0.0], 0.0, 10),
        ([150.0, -60.0], FRAC_PI_2, 10),
        ([-50.0, 0.0], 0.0, 10),
        ([80.0, 0.0], 0.0, 0),
        ([200.0, 99.0], 0.0, 0),
        ([200.0, 101.0], 0.0, 10),
    ] {
        let wall = BodySpec::new(position, slab(5.0, 100.0)).with_heading(heading);
        assert_eq!(fire_past(|world| world.add_body(wall)), (shots, shots), "{position:?}");
    }
}

#[test]
fn it_fires_between_the_passes_of_a_moving_body() {
    for path in [
        Path::linear([150.0, -150.0], [0.0, 60.0]),
        Path::formula("200", "60 + 60sin(3t)", &[]),
        Path::formula("150", "70sin(4t)", &[]),
    ] {
        let (shots, hits) = fire_past(|world| world.add_body(BodySpec::on_path(path?, slab(5.0, 25.0))));
        assert!(shots >= 6 && hits == shots, "{hits} of {shots}");
    }
}

#[test]
fn it_keeps_a_margin_round_the_parts_of_a_ship_that_is_no_enemy() {
    for (position, hull, shots) in [
        ([150.0, 14.0], disc(10.0), 0),
        ([150.0, 16.0], disc(10.0), 10),
        ([100.0, 12.0], slab(60.0, 5.0), 0),
        ([100.0, 60.0], slab(200.0, 5.0), 10),
        ([-140.0, 0.0], disc(100.0), 10),
    ] {
        let bystander = ShipSpec::new(position, 0.0, hull, Engine::new(60.0, 40.0, 0.5), Pilot::player());
        assert_eq!(fire_past(|world| world.add_ship(bystander)), (shots, shots), "{position:?}");
    }
}

#[test]
fn range_is_measured_to_the_surface_of_the_target() {
    let lance = Collider::new([Part::sphere([0.0, 0.0], 8.0), Part::sphere([600.0, 0.0], 9.0)]).unwrap();
    for (name, target, fires) in [
        ("planet", rock([900.0, 0.0], 700.0), true),
        ("just in range", rock([439.0, 0.0], 40.0), true),
        ("just out of range", rock([441.0, 0.0], 40.0), false),
        ("drifting planet", rock([900.0, 0.0], 700.0).with_velocity([0.0, 30.0]), true),
        ("lance", BodySpec::new([200.0, 0.0], lance).with_velocity([0.0, 8.0]), true),
    ] {
        let (mut world, id) = alone(Pilot::passive());
        let target = world.add_body(target).unwrap();
        world.order(id, vec![Job::shoot_standing(target)]).unwrap();
        let firing = watch(&mut world, target, 3);
        assert_eq!((firing.shots > 0, firing.hits > 0), (fires, fires), "{name}");
    }
}

#[test]
fn a_body_under_the_surface_of_the_target_is_no_screen() {
    let (mut world, id) = alone(Pilot::passive());
    let target = world.add_body(rock([500.0, 0.0], 300.0)).unwrap();
    world.add_body(rock([250.0, 0.0], 10.0)).unwrap();
    world.order(id, vec![Job::shoot_standing(target)]).unwrap();
    assert!(watch(&mut world, target, 3).hits > 0);
}
