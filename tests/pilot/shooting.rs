use leadshot::{BodySpec, Collider, Controls, Job, Part, Path, Pilot, Team, World};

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
