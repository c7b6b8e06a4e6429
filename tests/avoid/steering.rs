//! Avoidance must cost nothing when the way is clear, whatever the engine.

use leadshot::{Avoidance, BodySpec, Engine, Job, Pilot, ShipSpec};

use crate::alone;
use crate::flight::{ball, build, fly, position};
use crate::layouts::{Layout, Random, distance, polar};

#[test]
fn a_clear_way_is_flown_exactly_as_with_no_avoidance() {
    let mut random = Random(2);
    for trial in 0..60 {
        let to = polar(random.between(15.0, 700.0), random.between(-3.2, 3.2));
        let engine =
            Engine::new(random.between(20.0, 300.0), random.between(10.0, 300.0), random.between(0.3, 6.0));
        let [planned, none] = [Avoidance::Planned, Avoidance::None].map(|avoidance| {
            let layout = alone([0.0, 0.0], to, Vec::new());
            fly(
                &layout
                    .with(|flyer| (flyer.heading, flyer.engine, flyer.avoidance) = (0.0, engine, avoidance)),
                60,
            )
        });
        assert_eq!(planned.missing, 0, "trial {trial}");
        assert_eq!(planned.arrivals, none.arrivals, "trial {trial}");
    }
}

#[test]
fn a_near_point_is_not_orbited() {
    for bearing in [0.5, 1.5, 2.5, 3.1] {
        let engine = Engine::new(60.0, 40.0, 0.5);
        let pilot = Pilot::remote([Job::fly_within(polar(50.0, bearing), 1.0)]);
        let mut world = leadshot::World::new(0);
        world.add_ship(ShipSpec::new([0.0, 0.0], 0.0, ball(10.0), engine, pilot).with_speed(60.0)).unwrap();
        assert_eq!(world.step(720).unwrap().len(), 1, "bearing {bearing}");
    }
}

#[test]
fn a_follower_settles_at_its_distance() {
    for speed in [0.0, 15.0, 45.0] {
        let (mut world, ships) = build(&alone([-200.0, 150.0], [0.0, 0.0], Vec::new()));
        let leader =
            world.add_body(BodySpec::new([0.0, 0.0], ball(10.0)).with_velocity([speed, 0.0])).unwrap();
        world.order(ships[0], [Job::follow(leader, 60.0)]).unwrap();
        assert_eq!(world.step(2400).unwrap(), []);
        for _ in 0..20 {
            world.step(30).unwrap();
            let gap = distance(position(&world, ships[0]), position(&world, leader));
            assert!((50.0..65.0).contains(&gap), "{gap} behind a leader at {speed}");
        }
    }
}

#[test]
fn extreme_engines_give_finite_flights() {
    let sizes = [5e-324, 1e-9, 50.0, 1e9];
    for speed in sizes {
        for acceleration in sizes {
            for turn_rate in sizes {
                let engine = Engine::new(speed, acceleration, turn_rate);
                let layout = Layout { rocks: Layout::asteroids(1).rocks, ..Layout::ring(3) };
                let (mut world, _) = build(&layout.with(|flyer| flyer.engine = engine));
                world.step(40).unwrap();
                let finite =
                    world.entities().all(|entity| (entity.position.x + entity.position.y).is_finite());
                assert!(finite, "{engine:?}");
                leadshot::World::restore(&world.snapshot()).unwrap();
            }
        }
    }
}
