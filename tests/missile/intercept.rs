//! The figures that intercept promises.

use std::f64::consts::TAU;

use crate::engagement::Motion::{Circling, Still, Straight, Weaving};
use crate::engagement::{
    Engagement, RADIUS, Random, agreement, case_launch, cases, draws, laws, near_least, score, unit,
};
use crate::floor::least_time;
use crate::support::straight;

fn like_the_cases(count: usize) -> Vec<Engagement> {
    [draws(Still, count / 3), draws(Straight, count - count / 3)].concat()
}

#[test]
fn it_hits_every_case_close_to_its_floor() {
    let cases = cases();
    assert_eq!(cases.len(), 299);
    for (target, least) in &cases {
        let time = target.hit_time(case_launch(), 60).unwrap_or_else(|| panic!("missed {target:?}"));
        // A recorded floor is a little high where only a sliver of the rim is in reach. A plain full-rate
        // turn clips the target at (113.36, 88.198) after 0.5409 s, and its floor is 0.5449.
        assert!(time >= least - RADIUS / 300.0, "{time} beats {least} for {target:?}");
    }
    assert!(near_least(&cases) >= 0.9);
}

#[test]
fn it_hits_draws_like_the_cases() {
    let (rate, _) = score(&like_the_cases(3000), case_launch());
    assert!(rate >= 0.999, "{rate}");
}

#[test]
fn it_is_near_the_least_time_on_draws() {
    let floors: Vec<_> = like_the_cases(600).into_iter().map(|it| (it, least_time(&it))).collect();
    let share = near_least(&floors);
    assert!(share >= 0.9, "{share}");
}

#[test]
fn it_hits_targets_that_weave_or_circle() {
    for motion in [Weaving, Circling] {
        let (rate, _) = score(&draws(motion, 1000), case_launch());
        assert!(rate >= 0.98, "{motion:?} {rate}");
    }
}

#[test]
fn hit_times_agree_at_20_and_240_steps_a_second() {
    for launch in [case_launch(), laws()[4].1] {
        let share = agreement(&like_the_cases(500), launch);
        assert!(share >= 0.98, "{share}");
    }
}

#[test]
fn from_rest_with_an_afterburner_it_beats_the_seeker() {
    let [_, (_, seeker), _, _, (_, intercept)] = laws();
    let mut thirsty = case_launch().airframe;
    (thirsty.boost_speed, thirsty.boost_burn) = (500.0, 3.0);
    for airframe in [intercept.airframe, thirsty] {
        let (seeker, intercept) = (seeker.with_airframe(airframe), intercept.with_airframe(airframe));
        for motion in [Still, Straight, Weaving] {
            let mut targets = draws(motion, 300);
            assert!(score(&targets, intercept).0 >= score(&targets, seeker).0, "{motion:?}");
            // The seeker misses the slow, hard ones, which would flatter its mean.
            targets.retain(|target| target.hit_time(seeker, 60).is_some());
            assert!(score(&targets, intercept).1 < score(&targets, seeker).1, "{motion:?}");
        }
    }
}

#[test]
fn a_nimbler_airframe_still_hits() {
    for turn_rate in [10.0, 100.0, 1e30] {
        let mut launch = laws()[4].1;
        launch.airframe.turn_rate = turn_rate;
        assert_eq!(score(&like_the_cases(150), launch).0, 1.0, "{turn_rate}");
    }
}

/// Targets faster than cruise speed, which pass within 0.8 radians of the launch.
fn fast_and_closing(count: usize) -> Vec<Engagement> {
    let mut random = Random(7);
    let draw = |_| {
        let toward = unit(random.between(0.0, TAU));
        let velocity = unit(random.between(-0.8, 0.8)).rotate(-toward) * random.between(310.0, 700.0);
        Engagement { position: toward * random.between(100.0, 900.0), velocity, ..Engagement::default() }
    };
    (0..count).map(draw).collect()
}

#[test]
fn it_hits_the_fast_closing_targets_that_lead_hits() {
    let [_, _, (_, lead), _, (_, intercept)] = laws();
    for speed in [0.0, 300.0] {
        let mut targets = fast_and_closing(3000);
        targets.retain(|target| target.hit_time(lead.with_speed(speed), 60).is_some());
        let (rate, _) = score(&targets, intercept.with_speed(speed));
        assert!(rate >= 0.998, "{rate} of {} from {speed}", targets.len());
    }
}

#[test]
fn it_finds_the_one_way_to_a_faster_target() {
    for (way, speed, position, velocity) in [
        ("the farther of two headings", 0.0, [-423.4, -145.6], [354.9, 352.8]),
        ("boosting through the turn", 300.0, [521.7, 599.1], [-503.2, -233.7]),
        ("a dash, where cruising runs dry", 300.0, [-183.7, 67.4], [224.7, -219.6]),
    ] {
        assert!(straight(position, velocity).hit_time(laws()[4].1.with_speed(speed), 60).is_some(), "{way}");
    }
}
