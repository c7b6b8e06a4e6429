use leadshot::{Avoidance, Engine, Gun, Job, Pilot, ShipSpec, Team, World};

use crate::support::*;

#[test]
fn any_sizes_give_finite_flights_that_snapshots_hold() {
    const SIZES: [f64; 8] = [1e-300, 1e-9, 0.5, 10.0, 60.0, 400.0, 1e9, 1e15];
    let mut state = 1_u64;
    let mut size = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        SIZES[(state >> 61) as usize]
    };
    for round in 0..300 {
        let mut world = World::new(round);
        let body = rock([size(), -50.0], size().min(1e9)).with_velocity([size(), 0.0]).with_team(Team(9));
        let body = world.add_body(body).unwrap();
        let jobs = [Job::shoot_standing(body), Job::shoot_until_close(body, size()), Job::wait(size())];
        let pilots = [
            Pilot::aggressive(),
            Pilot::rammer(),
            Pilot::coward().with_range(size()),
            Pilot::trader([[size(), 0.0], [0.0, size()]]),
            Pilot::remote([Job::follow(body, size()).with_parallel(jobs)]),
        ];
        let avoidance = [Avoidance::Planned, Avoidance::Classic, Avoidance::None][round as usize % 3];
        for (team, pilot) in (0..).zip(pilots) {
            let (at, engine) = ([-size(), 100.0 * f64::from(team)], Engine::new(size(), size(), size()));
            let spec =
                ShipSpec::new(at, 1.0, disc(size().min(10.0)), engine, pilot.with_avoidance(avoidance));
            world.add_ship(spec.with_gun(Gun::new(size(), size(), size())).with_team(Team(team))).unwrap();
        }
        world.step(20).unwrap();
        let mut copy = World::restore(&world.snapshot()).unwrap_or_else(|error| panic!("{round}: {error}"));
        assert_eq!(copy.step(20).unwrap(), world.step(20).unwrap(), "{round}");
        assert_eq!(copy.hash(), world.hash(), "{round}");
        assert!(
            world.entities().all(|entity| (entity.position.x + entity.position.y).is_finite()),
            "{round}"
        );
    }
}
