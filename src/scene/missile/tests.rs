//! Each preset shows what its note says that it does.

use glam::DVec2;

use crate::scene::tests::{assert_says, open, play, sentence, set, settle};

#[test]
fn only_intercept_escapes_the_dead_zones() {
    assert_says(
        "missile",
        "dead-zone",
        "{}",
        &["Seeker runs dry", "Narrow seeker runs dry", "Intercept hits"],
    );
}

#[test]
fn a_test_once_a_frame_misses_until_frames_are_short() {
    assert_says("missile", "fly-through", "{}", &["Swept hits", "Once a frame runs dry"]);
    assert_says("missile", "fly-through", r#"{"frameRate":100}"#, &["Once a frame hits"]);
}

#[test]
fn intercept_wins_the_race() {
    assert_says("missile", "race", "{}", &["Intercept is first"]);
}

#[test]
fn intercept_closes_the_holes_in_the_map() {
    let mut figure = open("missile", "reach");
    assert!(sentence(&figure).contains("Filling in"));
    settle(&mut figure);
    assert!(sentence(&figure).contains("It fails on 1"), "{}", sentence(&figure));
    set(&mut figure, r#"{"law":"intercept","boost":0}"#);
    settle(&mut figure);
    assert!(sentence(&figure).contains("It fails on 0.0%"), "{}", sentence(&figure));
}

#[test]
fn a_pointer_to_the_right_of_the_nose_has_both_bearings() {
    let mut figure = open("missile", "calibration");
    play(&mut figure, 400);
    figure.point(DVec2::new(700.0, 225.0));
    assert!(sentence(&figure).contains("330° of 360°, or −30°"), "{}", sentence(&figure));
}
