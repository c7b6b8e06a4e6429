//! Missiles in three dimensions, and those that inherit a velocity.

use std::f64::consts::TAU;

use glam::{DQuat, DVec2, DVec3};
use leadshot::{
    Airframe, Guidance, Launch, LeadLaw, Missile, MissileState, MissileStatus, MissileTarget,
    ProportionalLaw, SeekerLaw, SimpleLaw, Vector,
};

use crate::floor::shortest;
use crate::random::Random;

const RADIUS: f64 = 8.0;

fn xyz(v: Vector) -> DVec3 {
    DVec3::new(v.x, v.y, v.z)
}

fn any_way(draw: &mut impl FnMut() -> f64) -> DVec3 {
    let (z, around) = (2.0 * draw() - 1.0, TAU * draw());
    (DVec2::new(libm::cos(around), libm::sin(around)) * (1.0 - z * z).sqrt()).extend(z)
}

/// The nose, and the target's position and velocity.
fn engagements(count: usize) -> Vec<[DVec3; 3]> {
    let mut random = Random(3);
    let draw = &mut || random.between(0.0, 1.0);
    let one = |_| {
        [
            any_way(draw),
            any_way(draw) * (40.0 + 660.0 * draw()),
            any_way(draw) * 210.0 * (1.3 * draw() - 0.3).max(0.0),
        ]
    };
    (0..count).map(one).collect()
}

fn laws() -> [Guidance; 5] {
    let (simple, seeker) = (SimpleLaw::default().into(), SeekerLaw::default().into());
    [simple, seeker, LeadLaw::default().into(), ProportionalLaw::default().into(), Guidance::default()]
}

fn toward(nose: DVec3) -> Launch {
    Launch::toward(Vector::ZERO, nose.to_array())
}

/// At a steady 300, on a turning circle of 150.
fn steady(launch: Launch) -> Launch {
    let airframe = Airframe::default().with_boost_speed(300.0).with_turn_rate(2.0).with_fuel(12.0);
    launch.with_speed(300.0).with_airframe(airframe)
}

fn flight(launch: Launch, dt: f64, motion: impl Fn(f64) -> [DVec3; 2]) -> Vec<MissileState> {
    let mut missile = Missile::new(launch).unwrap();
    let mut states = vec![missile.state()];
    while missile.state().status == MissileStatus::Flying {
        let [position, velocity] = motion(missile.state().time).map(|it| it.to_array());
        states.push(
            missile.step(Some(MissileTarget::new(position, RADIUS).with_velocity(velocity)), dt).unwrap(),
        );
    }
    states
}

fn end(launch: Launch, dt: f64, position: DVec3, velocity: DVec3) -> MissileState {
    flight(launch, dt, |time| [position + velocity * time, velocity]).pop().unwrap()
}

/// What can be reached is the planar set, spun about the nose.
fn least_time([nose, position, velocity]: [DVec3; 3]) -> f64 {
    let reachable = |&time: &f64| {
        let center = position + velocity * time;
        let center = DVec2::new(center.dot(nose), center.reject_from(nose).length());
        let rim =
            (0..32).map(|it| TAU * f64::from(it) / 32.0).map(|it| DVec2::new(libm::cos(it), libm::sin(it)));
        center.length() - RADIUS <= 300.0 * time
            && rim.into_iter().any(|edge| shortest((center + edge * RADIUS) / 150.0) * 150.0 <= 300.0 * time)
    };
    (0..).map(|step| 0.002 * f64::from(step)).find(reachable).unwrap()
}

#[test]
fn intercept_hits_in_about_the_least_time() {
    let (mut hits, mut quick) = (0, 0);
    for case @ [nose, position, velocity] in engagements(2000) {
        let state = end(steady(toward(nose)), 1.0 / 60.0, position, velocity);
        let is_hit = state.status == MissileStatus::Hit;
        assert!(!is_hit || xyz(state.position).distance(position + velocity * state.time) < RADIUS + 1e-6);
        hits += u32::from(is_hit);
        quick += u32::from(is_hit && state.time <= 1.02 * least_time(case));
    }
    println!("{hits} hit, {quick} within 2%");
    assert!(hits >= 1998 && quick >= 1800, "{hits} hit, {quick} within 2%");
}

#[test]
fn intercept_hits_a_target_that_circles_in_any_plane() {
    for [nose, position, velocity] in engagements(200) {
        let pole = velocity.cross(nose).normalize_or_zero() * 1.1;
        let motion = |time: f64| {
            let (sin, cos) = libm::sincos(1.1 * time);
            let aside = pole.cross(velocity) / 1.1;
            [position + (velocity * sin + aside * (1.0 - cos)) / 1.1, velocity * cos + aside * sin]
        };
        assert_eq!(flight(toward(nose), 1.0 / 60.0, motion).pop().unwrap().status, MissileStatus::Hit);
    }
}

#[test]
fn every_law_hits_straight_up_straight_down_and_dead_astern() {
    let axes = [DVec3::X, DVec3::Y, DVec3::Z, -DVec3::X, -DVec3::Y, -DVec3::Z];
    for (law, nose, way) in
        laws().into_iter().flat_map(|law| axes.into_iter().flat_map(move |a| axes.map(|b| (law, a, b))))
    {
        let state = end(toward(nose).with_guidance(law), 0.02, way * 600.0, way * 30.0);
        assert_eq!(state.status, MissileStatus::Hit, "{law:?} {nose} {way}");
    }
}

#[test]
fn a_planar_engagement_in_a_tilted_plane_takes_the_planar_time() {
    let tilt = DQuat::from_xyzw(0.3, -0.5, 0.1, 0.8).normalize();
    for law in laws() {
        let is_alike = |[_, position, velocity]: &[DVec3; 3]| {
            let [position, velocity] = [position.with_z(0.0), velocity.with_z(0.0)];
            let flat = end(Launch::new(Vector::ZERO, 0.0).with_guidance(law), 0.05, position, velocity);
            let tilted =
                end(toward(tilt * DVec3::X).with_guidance(law), 0.05, tilt * position, tilt * velocity);
            flat.status == tilted.status && (tilted.time - flat.time).abs() < 0.02
        };
        let alike = engagements(100).into_iter().filter(is_alike).count();
        assert!(alike >= 90, "{law:?}: {alike}");
    }
}

#[test]
fn the_airframe_holds_and_the_frame_rate_does_not_matter() {
    for law in laws().into_iter().skip(1) {
        for [nose, position, velocity] in engagements(25) {
            let launch = toward(nose).with_guidance(law);
            let states = flight(launch, 1.0 / 240.0, |time| [position + velocity * time, velocity]);
            for pair in states.windows(2) {
                let [from, to] = [pair[0], pair[1]].map(|state| xyz(state.direction.unwrap()));
                let limit = 3.0 * (300.0 / pair[0].speed.min(pair[1].speed)).min(1.0);
                assert!(from.distance(to) <= limit / 240.0 + 1e-9 && (to.length() - 1.0).abs() < 1e-12);
                let travel =
                    (xyz(pair[0].velocity) + xyz(pair[1].velocity)) * (pair[1].time - pair[0].time) / 2.0;
                assert!((xyz(pair[1].position) - xyz(pair[0].position)).distance(travel) < 0.01);
            }
            let (fine, coarse) = (states[states.len() - 1], end(launch, 0.05, position, velocity));
            assert!(
                fine.status == coarse.status
                    && (fine.status != MissileStatus::Hit || (fine.time - coarse.time).abs() < 1e-3)
            );
        }
    }
}

#[test]
fn an_inherited_velocity_is_a_change_of_observer() {
    for ([nose, position, velocity], law) in engagements(50).into_iter().zip(laws().into_iter().cycle()) {
        for (launch, mask) in
            [(toward(nose), DVec3::ONE), (Launch::new(Vector::ZERO, 1.0), DVec3::new(1.0, 1.0, 0.0))]
        {
            let [position, velocity, carried] =
                [position, velocity, DVec3::new(-900.0, 400.0, 70.0)].map(|it| it * mask);
            let launch = launch.with_guidance(law);
            let moving = launch.with_launcher_velocity(carried.to_array());
            assert_eq!(xyz(Missile::new(moving).unwrap().state().velocity), carried);
            let (still, moved) =
                (end(launch, 0.05, position, velocity), end(moving, 0.05, position, velocity + carried));
            assert_eq!(still.status, moved.status);
            let expected = xyz(still.position) + carried * still.time;
            assert!(
                still.status != MissileStatus::Hit || xyz(moved.position).distance(expected) < 0.1,
                "{law:?}"
            );
        }
    }
}

#[test]
fn a_bad_direction_is_refused_by_name() {
    for direction in [[0.0; 3], [f64::NAN, 0.0, 1.0]] {
        let error = Missile::new(Launch::toward(Vector::ZERO, direction)).unwrap_err();
        assert!(error.to_string().starts_with("direction"), "{error}");
    }
    let tiny = Missile::new(Launch::toward(Vector::ZERO, [0.0, 0.0, 1e-300])).unwrap();
    assert_eq!(tiny.state().direction, Some(Vector::new(0.0, 0.0, 1.0)));
}
