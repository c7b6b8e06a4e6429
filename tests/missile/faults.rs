//! The faults that players report in shipped games.

use std::f64::consts::{PI, TAU};

use leadshot::{Airframe, Missile, MissileStatus, MissileTarget};

use crate::engagement::{Random, laws, unit};
use crate::support::{near, one_step, straight, trace, turned, xy};

#[test]
fn it_turns_the_short_way_where_the_heading_wraps() {
    for (name, mut launch) in laws() {
        for (side, laps) in [(1.0, 0.0), (-1.0, 0.0), (1.0, 3.0), (-1.0, 3.0)] {
            launch.heading = side * (PI - 0.1) + laps * TAU;
            let states = trace(&straight([-600.0, -side * 150.0], [0.0; 2]), launch, 60);
            let turn: f64 = states.windows(2).map(|pair| side * turned(&pair[0], &pair[1])).sum();
            assert!(turn > 0.3 && turn < 0.6, "{name} turned {turn}");
            assert!(states.iter().all(|state| state.heading.abs() <= PI));
            assert_eq!(states.last().unwrap().status, MissileStatus::Hit, "{name}");
        }
    }
}

#[test]
fn the_flight_is_the_same_however_time_is_cut() {
    let at = |time: f64| MissileTarget::new([-500.0 + 30.0 * time, 600.0], 8.0).with_velocity([30.0, 0.0]);
    for (name, launch) in laws() {
        let whole = one_step(launch, at(0.0), 1.51);
        for (shortest, longest) in [(0.05, 0.05), (1.0 / 144.0, 1.0 / 144.0), (0.0, 0.1), (0.0, 0.001)] {
            let (mut missile, mut random, mut time) = (Missile::new(launch).unwrap(), Random(5), 0.0);
            while time < 1.51 {
                time = missile
                    .step(Some(at(time)), random.between(shortest, longest).min(1.51 - time))
                    .unwrap()
                    .time;
            }
            let cut = missile.state();
            assert!(xy(cut.position).distance(xy(whole.position)) < 1e-6, "{name}");
            near(turned(&whole, &cut), 0.0, 1e-6);
            near(cut.speed, whole.speed, 1e-6);
            near(cut.fuel, whole.fuel, 1e-6);
        }
    }
}

#[test]
fn a_launch_facing_straight_away_comes_round() {
    for (name, launch) in laws() {
        for speed in [0.0, 300.0] {
            assert!(
                straight([-600.0, 0.0], [0.0; 2]).hit_time(launch.with_speed(speed), 60).is_some(),
                "{name}"
            );
        }
    }
}

#[test]
fn a_point_blank_launch_hits() {
    for (name, launch) in laws() {
        for inside in [[0.0, 0.0], [-3.0, 4.0], [0.0, 8.0]] {
            assert_eq!(straight(inside, [50.0, 0.0]).hit_time(launch, 60), Some(0.0), "{name}");
        }
        near(straight([11.0, 0.0], [0.0; 2]).hit_time(launch, 60).unwrap(), 0.1, 1e-6);
    }
    for (step, range) in (0..36).flat_map(|step| [9.0, 15.0, 40.0].map(|range| (step, range))) {
        let target = straight((unit(TAU * f64::from(step) / 36.0) * range).to_array(), [0.0; 2]);
        for speed in [0.0, 300.0] {
            assert!(target.hit_time(laws()[4].1.with_speed(speed), 60).is_some(), "{target:?}");
        }
    }
}

#[test]
fn a_faster_target_is_met_as_it_closes() {
    let mut random = Random(7);
    for (name, launch) in &laws()[2..] {
        for _ in 0..50 {
            let target =
                straight([random.between(1500.0, 2400.0), random.between(-200.0, 200.0)], [-700.0, 0.0]);
            assert!(target.hit_time(*launch, 20).is_some(), "{name} missed {target:?}");
        }
    }
}

#[test]
fn it_flies_straight_while_the_target_is_gone_and_then_resumes() {
    let target = Some(MissileTarget::new([-900.0, 400.0], 8.0));
    for (name, launch) in laws() {
        let mut missile = Missile::new(launch.with_speed(300.0)).unwrap();
        let lost = missile.step(target, 0.31).unwrap();
        let blind = missile.step(None, 0.5).unwrap();
        assert_eq!((blind.status, blind.boosting), (MissileStatus::Flying, false));
        near(xy(blind.position).distance(xy(lost.position) + xy(lost.velocity) * 0.5), 0.0, 1e-9);
        assert_eq!(missile.step(target, 5.0).unwrap().status, MissileStatus::Hit, "{name}");
    }
}

#[test]
fn nothing_tunnels() {
    for (name, launch) in laws() {
        let fast = launch.with_airframe(Airframe::cruising_at(20_000.0)).with_speed(20_000.0);
        for (radius, dt) in [(0.01, 0.5), (0.0, 0.5), (0.01, 5.0)] {
            assert_eq!(
                one_step(fast, MissileTarget::new([7777.0, 0.0], radius), dt).status,
                MissileStatus::Hit,
                "{name}"
            );
        }
        let mut rigid = launch.with_speed(300.0);
        (rigid.airframe.turn_rate, rigid.airframe.boost_speed) = (0.0, 300.0);
        let crossing = |x| MissileTarget::new([x, -1e4], 0.01).with_velocity([0.0, 1e6]);
        if name != "simple" {
            near(one_step(rigid, crossing(3.009), 0.1).time, 0.01, 1e-7);
            assert_eq!(one_step(rigid, crossing(3.011), 0.1).status, MissileStatus::Flying);
        }
    }
}

#[test]
fn nothing_tunnels_under_an_instant_acceleration() {
    for acceleration in [1e6, 1e9, 1e15, 1e30] {
        let mut launch = laws()[0].1;
        launch.airframe.acceleration = acceleration;
        near(
            one_step(launch, MissileTarget::new([4.0, 0.0], 0.1), 0.1).time,
            0.013 + 150.0 / acceleration,
            1e-9,
        );
    }
}
