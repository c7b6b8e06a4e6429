//! No law gets more out of the airframe than it has.

use std::f64::consts::FRAC_PI_2;

use glam::DVec2;
use leadshot::{Airframe, Missile, MissileState, MissileStatus, MissileTarget};

use crate::engagement::{Motion, draws, laws, unit};
use crate::support::{near, one_step, straight, trace, turned, xy};

/// The midpoint rule over one step, in which the turn is steady and the speed ramps to its final value.
fn integrate(from: &MissileState, to: &MissileState, airframe: &Airframe, snaps: bool) -> DVec2 {
    let (dt, change) = (to.time - from.time, to.speed - from.speed);
    let velocity = |share: f64| {
        let speed = from.speed + (airframe.acceleration * dt * share).min(change.abs()).copysign(change);
        unit(from.heading + turned(from, to) * if snaps { 1.0 } else { share }) * speed
    };
    xy(from.position)
        + (0..32).map(|part| velocity((f64::from(part) + 0.5) / 32.0)).sum::<DVec2>() * dt / 32.0
}

#[test]
fn every_law_holds_the_limits() {
    for (name, launch) in laws() {
        let (airframe, snaps, mut boosted) = (launch.airframe, name == "simple", false);
        for (target, speed) in draws(Motion::Weaving, 30).iter().zip([0.0, 300.0, 700.0].into_iter().cycle())
        {
            for pair in trace(target, launch.with_speed(speed), 120).windows(2) {
                let (from, to, dt) = (&pair[0], &pair[1], pair[1].time - pair[0].time);
                let limit = airframe.turn_rate * (airframe.cruise_speed / from.speed.max(to.speed)).min(1.0);
                assert!(
                    turned(from, to).abs() <= 1e-9 + if snaps { FRAC_PI_2 } else { limit * dt },
                    "{name}"
                );
                assert!((to.speed - from.speed).abs() <= airframe.acceleration * dt + 1e-9, "{name}");
                assert!(xy(to.velocity).distance(unit(to.heading) * to.speed) < 1e-9);
                if to.status != MissileStatus::Spent {
                    let top = if to.boosting { airframe.boost_speed } else { airframe.cruise_speed };
                    assert!(to.speed <= top.max(from.speed) + 1e-9, "{name}");
                    near(from.fuel - to.fuel, dt * if to.boosting { airframe.boost_burn } else { 1.0 }, 1e-9);
                    near(xy(to.position).distance(integrate(from, to, &airframe, snaps)), 0.0, 1e-5);
                }
                boosted |= to.boosting;
            }
        }
        assert_eq!(boosted, !snaps, "{name}");
    }
}

#[test]
fn fuel_ends_within_a_step_and_the_missile_coasts() {
    let mut launch = laws()[4].1;
    launch.airframe.fuel = 0.205;
    let state = one_step(launch, MissileTarget::new([100.0, 0.0], 8.0), 2.0);
    assert_eq!((state.status, state.fuel, state.boosting), (MissileStatus::Spent, 0.0, false));
    near(state.speed, 123.0, 1e-9);
    near(state.position.x, 123.0 * (2.0 - 0.205 / 2.0), 1e-9);
}

#[test]
fn fuel_that_ends_with_a_step_leaves_it_straight_and_harmless() {
    for (_, mut launch) in laws() {
        for (rate, steps) in [10, 30, 60, 144].into_iter().flat_map(|rate| (0..40).map(move |n| (rate, n))) {
            let dt = 1.0 / f64::from(rate);
            launch.airframe.fuel = f64::from(steps) / f64::from(rate);
            let mut missile = Missile::new(launch).unwrap();
            for _ in 0..steps {
                assert_eq!(missile.state().status, MissileStatus::Flying);
                missile.step(Some(MissileTarget::new([-9e3, 9e3], 8.0)), dt).unwrap();
            }
            let dry = missile.state();
            let later = missile.step(Some(MissileTarget::new(dry.position, 50.0)), 1.0).unwrap();
            assert_eq!([dry.status, later.status], [MissileStatus::Spent; 2], "{rate} {steps}");
            near(xy(later.position).distance(xy(dry.position) + xy(dry.velocity)), 0.0, 1e-8);
        }
    }
}

#[test]
fn a_hit_is_on_the_rim_and_final() {
    let mut missile = Missile::new(laws()[4].1).unwrap();
    let target = MissileTarget::new([-200.0, 300.0], 8.0).with_velocity([40.0, 10.0]);
    let launched = missile.state();
    assert_eq!(missile.step(Some(target), 0.0).unwrap(), launched);
    let hit = missile.step(Some(target), 5.0).unwrap();
    assert_eq!(hit.status, MissileStatus::Hit);
    near(xy(hit.position).distance(xy(target.position) + xy(target.velocity) * hit.time), 8.0, 1e-6);
    assert_eq!(missile.step(None, 1.0).unwrap(), hit);
}

#[test]
fn the_afterburner_empties_the_tank_sooner() {
    let mut launch = laws()[1].1.with_speed(300.0);
    launch.airframe.fuel = 1.0;
    let states = trace(&straight([200.0, 0.0], [450.0, 0.0]), launch, 240);
    near(states.last().unwrap().time, 0.4, 0.005);
}
