//! The walk shows what its note and the guide say that it does, and its level can be edited.

use glam::DVec2;

use crate::scene::figure::{Figure, Style};
use crate::scene::recording::Key;
use crate::scene::testing::{
    assert_says, assert_values, click, drag, edited, enter, handle, items, json, param, play, sentence,
    settle, value,
};

fn walk(changes: &str) -> Figure {
    edited("collide", "walk", changes)
}

fn hold(figure: &mut Figure, key: Key, frames: u32) {
    figure.hold_keys(1 << key as u8);
    play(figure, frames);
}

fn held(changes: &str, key: Key, frames: u32) -> Figure {
    let mut figure = walk(changes);
    hold(&mut figure, key, frames);
    figure
}

/// The pixel of a point of the usual level, from two of its handles.
fn pixel(figure: &Figure, x: f64, y: f64) -> DVec2 {
    let (start, ceiling) = (handle(figure, "start"), handle(figure, "Level centre"));
    start + (DVec2::new(x, y) - DVec2::new(-90.0, 0.0)) * (ceiling - start) / DVec2::new(55.0, 70.0)
}

#[track_caller]
fn assert_near(figure: &Figure, name: &str, expected: f64) {
    let found = value(figure, name);
    assert!((found - expected).abs() < 0.05, "{name} is {found}, not {expected}: {}", sentence(figure));
}

#[test]
fn the_patrol_shows_each_fault_of_the_naive_character() {
    let mut figure = walk("{}");
    let mut said = String::new();
    for _ in 0..150 {
        play(&mut figure, 6);
        said += &sentence(&figure);
    }
    for words in [
        "stands on a slope of 20.1°. The naive one creeps down a slope of 20.1°.",
        "is stopped by a steep face of 62.5°. The naive one climbs a steep face of 62.5°.",
        "walks down a slope of 20.1°. The naive one keeps losing the ground.",
        "rises 40 above its feet. The naive one is stopped by a face that rises 14 above its feet.",
    ] {
        assert!(said.contains(words), "{words}");
    }
    assert_values(&figure, &[("steered", 0.0)]);
}

#[test]
fn step_decides_which_ledge_stops_it() {
    for shape in ["capsule", "box", "sphere"] {
        for (step, height) in [(10, 0.0), (16, 42.0), (45, 82.0)] {
            let figure = held(&format!(r#"{{"shape":"{shape}","step":{step}}}"#), Key::Left, 150);
            assert_near(&figure, "positionY", height);
            assert_near(&figure, "naivePositionX", -97.0);
            assert_values(&figure, &[("grounded", 1.0), ("stopped", 1.0), ("naiveStopped", 1.0)]);
        }
    }
}

#[test]
fn max_slope_decides_whether_it_climbs_the_face() {
    for (slope, height) in [(15, 0.0), (45, 44.0), (63, 140.0)] {
        let figure = held(&format!(r#"{{"maxSlope":{slope}}}"#), Key::Right, 480);
        assert_near(&figure, "positionY", height);
        assert_near(&figure, "naivePositionY", 140.0);
    }
}

#[test]
fn a_jump_ends_at_the_ceiling() {
    for (x, top) in [(-90, 54.0), (-35, 14.0)] {
        let (mut figure, mut highest) = (held(&format!(r#"{{"start":[{x},0]}}"#), Key::Fire, 2), 0.0);
        assert_values(&figure, &[("grounded", 0.0), ("naiveGrounded", 0.0)]);
        assert_says(&figure, "is in the air");
        figure.hold_keys(0);
        for _ in 0..60 {
            play(&mut figure, 1);
            highest = value(&figure, "positionY").max(highest);
        }
        assert!((highest - top).abs() < 1.0, "{highest}");
        assert_values(&figure, &[("grounded", 1.0)]);
    }
}

#[test]
fn the_pointer_leads_until_it_leaves_and_the_keys_until_they_rest() {
    let mut figure = walk("{}");
    play(&mut figure, 1);
    figure.point(pixel(&figure, -20.0, 150.0));
    play(&mut figure, 90);
    assert!((value(&figure, "positionX") + 20.0).abs() < 2.5);
    assert_says(&figure, "stands on level ground");
    figure.leave();
    play(&mut figure, 3);
    assert_values(&figure, &[("steered", 0.0)]);
    hold(&mut figure, Key::Left, 3);
    figure.hold_keys(0);
    for (frames, steered) in [(300, 1.0), (90, 0.0)] {
        play(&mut figure, frames);
        assert_values(&figure, &[("steered", steered)]);
    }
}

#[test]
fn right_is_right_with_the_y_axis_down() {
    let mut figure = walk("{}");
    figure.set_style(Style { y_down: true, ..Style::default() });
    hold(&mut figure, Key::Right, 30);
    assert!(value(&figure, "positionX") > -40.0);
}

#[test]
fn parts_are_selected_moved_typed_added_and_removed() {
    let mut figure = walk("{}");
    let (before, ramp) = (param(&figure, "level"), pixel(&figure, 100.0, 0.0));
    click(&mut figure, ramp, "");
    assert_eq!(figure.handle_under(ramp), "Level centre");
    figure.set_snapping(true);
    drag(&mut figure, "Level centre", DVec2::new(0.0, -26.0));
    assert_eq!(param(&figure, "level.2.points"), json("[[10,-10],[130,-10],[130,64],[10,20]]"));
    enter(&mut figure, "level", "Level’s corner 3", "[140,50]");
    assert_eq!(param(&figure, "level.2.points.2"), json("[140,50]"));
    for (action, parts) in [("addBox", 14), ("removePart", 13)] {
        figure.act(action);
        assert_eq!(items(&figure.state(), "params.level").len(), parts);
    }
    (0..4).for_each(|_| figure.undo().unwrap());
    assert_eq!(param(&figure, "level"), before);
}

#[test]
fn an_edit_walks_the_same_input_again() {
    let mut figure = held("{}", Key::Left, 150);
    enter(&mut figure, "step", "", "10");
    assert_near(&figure, "positionY", 0.0);
    figure.undo().unwrap();
    assert_near(&figure, "positionY", 42.0);
}

#[test]
fn a_late_time_is_caught_up_with_and_is_the_same_as_if_played() {
    let (mut late, mut steady) = (walk("{}"), walk("{}"));
    late.seek(55.0);
    assert_says(&late, "Catching up");
    settle(&mut late);
    (1..=55).for_each(|second| steady.seek(second.into()));
    assert_eq!(late.result(), steady.result());
}

#[test]
fn a_character_that_falls_off_starts_again() {
    let mut figure = walk(r#"{"level":[{"kind":"box","center":[-90,-10],"halfSize":[60,10]}]}"#);
    for _ in 0..30 {
        hold(&mut figure, Key::Right, 10);
        assert!(value(&figure, "positionY") > -100.0 && value(&figure, "naivePositionY") > -100.0);
    }
}
