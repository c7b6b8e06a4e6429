use leadshot::{Avoidance, Controls, Job, Launch, Pilot, Team, World};

use crate::support::*;

#[test]
fn a_trader_loops_its_route_and_resumes_it_after_orders() {
    let route = [[150.0, 0.0], [150.0, 150.0], [0.0, 0.0]];
    let (mut world, id) = alone(Pilot::trader(route));
    until_done(&mut world);
    world.step(30).unwrap();
    world.order(id, vec![Job::fly([300.0, 0.0])]).unwrap();
    let expected = [[300.0, 0.0], route[1], route[2], route[0], route[1]].map(Job::fly);
    assert_eq!(finished(&mut world, 3600)[..5], expected);
}

#[test]
fn a_trader_goes_on_from_a_point_that_a_rock_covers() {
    let route = [[250.0, 0.0], [250.0, 250.0], [0.0, 0.0]];
    for (radius, offset) in
        [(5.0, 0.0), (20.0, 15.0), (45.0, 0.0), (45.0, -30.0), (45.0, 40.0), (150.0, 20.0)]
    {
        let (mut world, _) = alone(Pilot::trader(route));
        world.add_body(rock([250.0 + offset, 0.0], radius)).unwrap();
        let mut jobs = finished(&mut world, 7200);
        jobs.retain(|job| *job != Job::fly(route[0]));
        assert!(jobs.starts_with(&[1, 2, 1].map(|leg| Job::fly(route[leg]))), "{radius}, {offset}: {jobs:?}");
    }
}

#[test]
fn a_trader_with_one_point_arrives_once() {
    let (mut world, _) = alone(Pilot::trader([[100.0, 0.0]]));
    assert_eq!(finished(&mut world, 900).len(), 1);
}

#[test]
fn a_remote_pilot_avoids_unless_told_not_to() {
    for (avoidance, crashes) in [(Avoidance::Planned, false), (Avoidance::None, true)] {
        let (mut world, _) = alone(Pilot::remote([Job::fly([400.0, 0.0])]).with_avoidance(avoidance));
        let rock = world.add_body(rock([200.0, 0.0], 30.0)).unwrap();
        assert_eq!(watch(&mut world, rock, 15).crashed, crashes);
    }
}

#[test]
fn a_coward_flees_an_armed_enemy_and_then_resumes_its_orders() {
    let (mut world, id) = alone(Pilot::coward().with_range(200.0));
    let enemy = world.add_ship(gunship([150.0, 20.0], 0.0, Pilot::passive()).with_team(Team(2))).unwrap();
    world.order(id, vec![Job::fly([100.0, 0.0])]).unwrap();
    assert_eq!(finished(&mut world, 540), []);
    assert!(distance(&world, id, enemy) > 240.0);
    world.remove(enemy).unwrap();
    assert_eq!(finished(&mut world, 1200), [Job::fly([100.0, 0.0])]);
}

#[test]
fn a_coward_minds_only_threats() {
    let flees = |add: &dyn Fn(&mut World, leadshot::Id) -> leadshot::Result<leadshot::Id>| {
        let (mut world, id) = alone(Pilot::coward());
        add(&mut world, id).unwrap();
        world.step(60).unwrap();
        speed(&world, id) > 20.0
    };
    let behind = [-400.0, 100.0];
    assert!(!flees(&|world, _| world.add_ship(gunship(behind, 0.0, Pilot::passive()))));
    assert!(!flees(&|world, _| world.add_ship(ship(behind, 0.0, Pilot::passive()).with_team(Team(2)))));
    assert!(!flees(&|world, _| world.add_body(rock(behind, 10.0).with_velocity([20.0, 0.0]))));
    assert!(flees(
        &|world, _| world.add_body(rock(behind, 10.0).with_velocity([20.0, 0.0]).with_team(Team(2)))
    ));
    assert!(flees(&|world, id| world.add_missile(Launch::new(behind, 0.0), id)));
}

#[test]
fn a_coward_slips_out_from_between_two_enemies() {
    let (mut world, id) = alone(Pilot::coward().with_range(300.0));
    for x in [-150.0, 150.0] {
        world.add_ship(gunship([x, 0.0], 0.0, Pilot::passive()).with_team(Team(2))).unwrap();
    }
    finished(&mut world, 720);
    assert!(position(&world, id).y.abs() > 250.0);
}

#[test]
fn bad_settings_are_refused() {
    let refusal =
        |pilot| World::new(1).add_ship(ship([0.0, 0.0], 0.0, pilot)).unwrap_err().field().to_owned();
    assert_eq!(refusal(Pilot::trader([[0.0; 2]; 0])), "pilot.route");
    assert_eq!(refusal(Pilot::trader([[0.0, 0.0, 1.0]])), "pilot.route[0].z");
    assert_eq!(refusal(Pilot::coward().with_range(-1.0)), "pilot.range");
    assert_eq!(refusal(Pilot::passive().with_range(1.0)), "pilot.range");
    assert_eq!(refusal(Pilot::remote([Job::wait(-1.0)])), "pilot.orders[0].seconds");
}

#[test]
fn every_pilot_goes_on_identically_from_any_snapshot() {
    let mut world = World::new(7);
    let pilots = [
        Pilot::aggressive(),
        Pilot::aggressive().with_avoidance(Avoidance::Classic),
        Pilot::coward().with_range(250.0),
        Pilot::trader([[0.0, 0.0], [100.0, 100.0]]),
        Pilot::rammer().with_range(400.0),
        Pilot::passive(),
        Pilot::network(),
    ];
    let mut ids = Vec::new();
    for (index, pilot) in (0..).zip(pilots) {
        let at = [300.0 * libm::cos(f64::from(index)), 300.0 * libm::sin(f64::from(index))];
        ids.push(
            world.add_ship(gunship(at, 0.0, pilot).with_team(Team(index % 2)).with_health(50.0)).unwrap(),
        );
    }
    let escort = Job::follow(ids[3], 60.0).with_parallel([Job::shoot_standing(ids[0]), Job::wait(9.0)]);
    world.order(ids[5], vec![Job::wait(0.5), escort]).unwrap();
    world.control_at(ids[6], 200, Controls::new(0.5, -0.3, true)).unwrap();
    for _ in 0..30 {
        let mut copy = World::restore(&world.snapshot()).unwrap();
        assert_eq!(copy.step(47).unwrap(), world.step(47).unwrap());
        assert_eq!(copy.snapshot(), world.snapshot());
    }
}
