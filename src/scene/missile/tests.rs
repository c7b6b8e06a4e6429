//! Each preset shows what its note says that it does, and a user's own numbers are flown.

use glam::DVec2;

use crate::scene::figure::Figure;
use crate::scene::testing::{
    assert_says, assert_values, at, finished, items, open, param, play, set, settle, text, value,
};
use crate::wire::Value;

fn missile(preset: &str, changes: &str) -> Figure {
    finished("missile", preset, changes)
}

#[test]
fn only_intercept_escapes_the_dead_zones() {
    let expected = [("seekerHit", 0.0), ("narrowSeekerHit", 0.0), ("interceptHit", 1.0)];
    assert_values(&missile("dead-zone", "{}"), &expected);
}

#[test]
fn a_test_once_a_frame_misses_until_frames_are_short() {
    assert_values(&missile("fly-through", "{}"), &[("sweptHit", 1.0), ("onceAFrameHit", 0.0)]);
    let figure = missile("fly-through", r#"{"frameRate":119.88}"#);
    assert_values(&figure, &[("onceAFrameHit", 1.0)]);
    assert_eq!(param(&figure, "frameRate"), 119.88.into());
}

#[test]
fn intercept_wins_the_race() {
    let figure = missile("race", "{}");
    assert_values(&figure, &[("time", value(&figure, "interceptTime"))]);
    for rival in ["seekerTime", "leadTime", "proportionalTime"] {
        assert!(value(&figure, "time") < value(&figure, rival), "{rival}");
    }
}

#[test]
fn intercept_closes_the_holes_in_the_map() {
    assert_says(&open("missile", "reach"), "Filling in");
    let mut figure = missile("reach", "{}");
    assert!(value(&figure, "mapFailing") > 0.05);
    set(&mut figure, r#"{"law":"intercept","boost":0}"#);
    settle(&mut figure);
    assert_values(&figure, &[("mapFailing", 0.0)]);
}

#[test]
fn a_pointer_to_the_right_of_the_nose_has_both_bearings() {
    let mut figure = open("missile", "calibration");
    play(&mut figure, 400);
    figure.point(DVec2::new(700.0, 225.0));
    assert_values(&figure, &[("heading", 30.0), ("bearing", -30.0)]);
    assert_says(&figure, "330° of 360°, or −30°");
}

#[test]
fn a_straight_run_takes_its_length_over_its_speed_at_every_scale() {
    for (range, speed) in [(0.01, 0.004), (90.0, 25.0), (1e6, 2500.0)] {
        let launch =
            format!(r#""launcher":[0,0],"heading":0,"speed":{speed},"cruiseSpeed":{speed},"boost":0"#);
        let target = format!(r#""position":[{range},0],"velocity":[0,0],"radius":{}"#, range / 50.0);
        let figure = missile("single", &format!(r#"{{{launch},{target},"fuel":1000}}"#));
        assert_values(&figure, &[("time", 0.98 * range / speed), ("pointX", 0.98 * range)]);
    }
}

#[test]
fn the_call_holds_every_missile_with_its_settings() {
    let launches = |preset| at(&missile(preset, r#"{"gain":2.5}"#).call().unwrap(), "input.launches");
    assert!(matches!(launches("race"), Value::Object(all) if all.len() == 5));
    assert_eq!(at(&launches("race"), "proportional.guidance.gain"), 2.5.into());
    assert_eq!(at(&launches("dead-zone"), "narrowSeeker.guidance.fieldOfView"), 90f64.to_radians().into());
}

#[test]
fn an_afterburner_that_adds_nothing_is_not_drawn() {
    let drawn = |changes| {
        let mut figure = missile("dead-zone", changes);
        figure.seek(1.0);
        figure.stage_shapes()
    };
    assert!(drawn("{}") == drawn(r#"{"boostRange":40,"boostAngle":80}"#));
    assert!(drawn(r#"{"boost":1}"#) != drawn(r#"{"boost":1,"boostRange":40,"boostAngle":80}"#));
    let legend = |changes| items(&missile("dead-zone", changes).frame(), "legend");
    let [plain, boosted] = [r#"{"colour":"phase"}"#, r#"{"colour":"phase","boost":9}"#].map(legend);
    assert_eq!(plain.len() + 1, boosted.len());
    assert!(plain.iter().all(|entry| !text(entry, "title").contains("fterburner")));
}

#[test]
fn a_map_names_its_time_limit_only_if_the_fuel_outlasts_it() {
    let mut figure = open("missile", "reach");
    assert!(!text(&figure.frame(), "sentence").contains("only hits"));
    set(&mut figure, r#"{"fuel":700}"#);
    assert_says(&figure, "only hits within 600 s");
}
