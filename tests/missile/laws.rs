//! What sets each classic law apart.

use leadshot::{Guidance, InterceptLaw, MissileStatus, MissileTarget, SeekerLaw, SimpleLaw};

use crate::engagement::{case_launch, laws};
use crate::support::{near, one_step, straight, trace, turned, xy};

#[test]
fn a_seeker_orbits_a_target_inside_its_turning_circle() {
    let target = straight([0.0, 140.0], [0.0; 2]);
    let states = trace(&target, case_launch().with_guidance(laws()[1].1.guidance), 60);
    assert_eq!(states.last().unwrap().status, MissileStatus::Spent);
    assert!(
        states.iter().all(|state| (130.0..170.0).contains(&xy(state.position).distance(target.position)))
    );

    let states = trace(&target, case_launch(), 60);
    assert!(states[5].heading < 0.0, "intercept starts by turning away");
    assert_eq!(states.last().unwrap().status, MissileStatus::Hit);
}

#[test]
fn a_seeker_flies_off_from_a_target_outside_its_view() {
    let mut law = SeekerLaw::default();
    law.field_of_view = Some(1.0);
    let launch = case_launch().with_guidance(Guidance::Seeker(law));
    let end = straight([500.0, 300.0], [0.0; 2]).fly(launch, 60, drop);
    assert_eq!((end.status, end.heading), (MissileStatus::Spent, 0.0));
    assert!(straight([500.0, 250.0], [0.0; 2]).hit_time(launch, 60).is_some());
}

#[test]
fn a_seeker_boosts_only_within_both_thresholds() {
    let launch = laws()[1].1.with_speed(300.0);
    let boosts = |position: [f64; 2]| one_step(launch, MissileTarget::new(position, 8.0), 0.01).boosting;
    assert_eq!(
        [[290.0, 0.0], [200.0, 55.0], [310.0, 0.0], [200.0, 70.0]].map(boosts),
        [true, true, false, false]
    );
}

#[test]
fn a_seeker_comes_round_after_a_miss() {
    let mut missile = leadshot::Missile::new(laws()[1].1.with_speed(300.0)).unwrap();
    assert!(missile.step(Some(MissileTarget::new([280.0, 0.0], 8.0)), 0.55).unwrap().boosting);
    let dodged = Some(MissileTarget::new([-100.0, 40.0], 8.0));
    let turning = missile.step(dodged, 0.5).unwrap();
    assert_eq!((turning.boosting, turning.speed), (false, 300.0));
    assert_eq!(missile.step(dodged, 5.0).unwrap().status, MissileStatus::Hit);
}

#[test]
fn only_the_laws_that_know_the_velocity_lead() {
    let crossing = MissileTarget::new([500.0, 0.0], 8.0).with_velocity([0.0, 150.0]);
    let headings = laws().map(|(_, launch)| one_step(launch.with_speed(300.0), crossing, 0.01).heading);
    assert_eq!(headings.map(|heading| heading > 0.0), [false, false, true, true, true]);
    // The line of sight turns at 150 / 500 radians a second, and the gain is 4.
    near(headings[3], 4.0 * 0.3 * 0.01, 1e-12);
}

#[test]
fn simple_turns_only_at_its_interval() {
    let mut law = SimpleLaw::default();
    law.interval = 0.5;
    let states =
        trace(&straight([-700.0, 10.0], [0.0, 80.0]), case_launch().with_guidance(Guidance::Simple(law)), 60);
    for (step, pair) in states.windows(2).enumerate() {
        assert_eq!(turned(&pair[0], &pair[1]) != 0.0, step % 30 == 0, "{step}");
    }
}

#[test]
fn intercept_can_be_kept_off_the_afterburner() {
    let mut law = InterceptLaw::default();
    law.afterburner = false;
    let states =
        trace(&straight([700.0, 0.0], [0.0; 2]), laws()[4].1.with_guidance(Guidance::Intercept(law)), 60);
    assert!(states.iter().all(|state| !state.boosting));
}
