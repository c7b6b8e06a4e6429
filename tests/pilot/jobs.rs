use glam::DVec2;
use leadshot::{Job, Pilot};

use crate::support::*;

#[test]
fn a_flight_ends_within_its_distance_and_the_ship_stops() {
    for to in [[300.0, 0.0], [-40.0, 5.0], [0.0, 30.0], [100.0, -200.0]] {
        for (job, within) in
            [(Job::fly(to), 10.0), (Job::fly_within(to, 25.0), 25.0), (Job::fly_within(to, 0.0), 0.1)]
        {
            let (mut world, id) = alone(Pilot::remote([job]));
            until_done(&mut world);
            let left = position(&world, id).distance(to.into());
            assert!(left <= within && left > within - 2.0, "{to:?} {within}: {left}");
            world.step(120).unwrap();
            assert!(speed(&world, id) == 0.0 && position(&world, id).distance(to.into()) <= within);
        }
    }
}

#[test]
fn a_ship_waits_beside_a_rock_that_covers_its_goal_and_goes_on_when_it_is_gone() {
    for (radius, gap) in [45.0, 150.0].into_iter().flat_map(|it| [60.0, 120.0, 300.0].map(|gap| (it, gap))) {
        let flight = Job::fly([gap + radius - 20.0, 0.0]);
        let (mut world, id) = alone(Pilot::remote([flight.clone()]));
        let cover = world.add_body(rock([gap + radius, 0.0], radius)).unwrap();
        assert_eq!(finished(&mut world, 1200), []);
        assert!(distance(&world, id, cover) < radius + 30.0, "{radius}, {gap}");
        world.remove(cover).unwrap();
        assert_eq!(finished(&mut world, 1200), [flight]);
    }
}

#[test]
fn jobs_run_in_order_and_orders_replace_or_append() {
    let (mut world, id) = alone(Pilot::remote([Job::wait(100.0)]));
    let jobs = vec![Job::fly([100.0, 0.0]), Job::wait(0.0), Job::fly([100.0, 100.0]), Job::wait(1.0)];
    world.step(5).unwrap();
    world.order(id, jobs[..2].to_vec()).unwrap();
    world.enqueue(id, jobs[2..].to_vec()).unwrap();
    assert_eq!(finished(&mut world, 1200), jobs);
}

#[test]
fn waits_take_exactly_their_time() {
    let (mut world, _) = alone(Pilot::remote([Job::wait(1.0), Job::wait(0.1), Job::wait(2.5)]));
    assert_eq!([(); 3].map(|()| until_done(&mut world)), [60, 6, 150]);
}

#[test]
fn a_tree_ends_once_when_all_its_jobs_have() {
    let tree = Job::fly([60.0, 0.0]).with_parallel([Job::wait(1.0).with_parallel([Job::wait(10.0)])]);
    let (mut world, _) = alone(Pilot::remote([tree.clone()]));
    assert_eq!(finished(&mut world, 599), []);
    assert_eq!(finished(&mut world, 1), [tree]);
}

#[test]
fn the_helm_goes_to_the_first_job_that_wants_it() {
    let flights = [Job::fly([200.0, 0.0]), Job::fly([0.0, 200.0])];
    let (mut world, id) = alone(Pilot::remote([Job::wait(1.0).with_parallel(flights)]));
    world.step(240).unwrap();
    assert!(position(&world, id).distance(DVec2::new(200.0, 0.0)) < 30.0);
    until_done(&mut world);
    assert!(position(&world, id).distance(DVec2::new(0.0, 200.0)) <= 10.0);
}

#[test]
fn a_follower_holds_its_distance_at_the_targets_speed() {
    for (start, pace) in
        [([300.0, 100.0], 30.0), ([-200.0, 50.0], 45.0), ([0.0, 40.0], 10.0), ([200.0, 0.0], 0.0)]
    {
        let (mut world, id) = alone(Pilot::passive());
        let leader = world.add_body(rock(start, 10.0).with_velocity([pace, 0.0])).unwrap();
        world.order(id, vec![Job::follow(leader, 80.0)]).unwrap();
        assert_eq!(finished(&mut world, 2400), []);
        for _ in 0..10 {
            world.step(30).unwrap();
            let (gap, speed) = (distance(&world, id, leader), speed(&world, id));
            assert!((gap - 80.0).abs() < 5.0 && (speed - pace).abs() < 1.0, "{start:?}: {gap} at {speed}");
        }
    }
}

#[test]
fn a_job_ends_when_its_target_is_gone() {
    for job in [|id| Job::follow(id, 50.0), |id| Job::shoot_until_close(id, 50.0), Job::shoot_standing] {
        let (mut world, id) = alone(Pilot::passive());
        let target = world.add_body(rock([500.0, 0.0], 10.0)).unwrap();
        world.order(id, vec![job(target), job(target)]).unwrap();
        assert_eq!(finished(&mut world, 60), []);
        world.remove(target).unwrap();
        assert_eq!(finished(&mut world, 1), [job(target), job(target)]);
    }
}

#[test]
fn bad_orders_are_refused_and_change_nothing() {
    let (mut world, id) = alone(Pilot::remote([Job::wait(1.0)]));
    let mut refusal = |jobs| world.order(id, jobs).unwrap_err().to_string();
    let nested = Job::wait(1.0).with_parallel([Job::fly_within([0.0, 0.0], -1.0)]);
    assert_eq!(
        refusal(vec![Job::wait(0.0), nested]),
        "jobs[1].parallel[0].within must be at least 0, got -1"
    );
    assert!(refusal(vec![Job::fly([f64::NAN, 0.0])]).starts_with("jobs[0].to.x"));
    assert!(refusal(vec![Job::wait(1.0); 10_001]).contains("at most 10000"));
    let deep = (0..100_000).fold(Job::wait(1.0), |job, _| Job::wait(1.0).with_parallel([job]));
    assert!(refusal(vec![deep]).contains("8 levels"));
    assert!(
        refusal(vec![Job::wait(1.0).with_parallel(std::iter::repeat(Job::wait(1.0)))]).contains("64 jobs")
    );
    assert_eq!(until_done(&mut world), 60);
}
