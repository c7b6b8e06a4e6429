//! Typing, snapping, and going back: undo, reset, and gestures that the browser takes away.

use glam::DVec2;

use crate::scene::testing::{at, drag, enter, handles, items, json, number, open, param, play, set, text};
use crate::wire::Value;

#[test]
fn undo_and_an_authors_reset_bring_back_a_flight() {
    let mut figure = open("missile", "chase");
    for step in 0..20 {
        play(&mut figure, 3);
        figure.point(DVec2::new(300.0 + 10.0 * f64::from(step), 100.0));
    }
    let flown = figure.state();
    figure.reset().unwrap();
    assert_eq!(at(&figure.state(), "recording"), Value::List(Vec::new()));
    figure.undo().unwrap();
    assert_eq!(figure.state(), flown);
    figure.load("aim", "circle").unwrap();
    figure.undo().unwrap();
    assert_eq!(figure.state(), flown);

    figure.make_home(&Value::object([])).unwrap();
    figure.seek(0.1);
    figure.point(DVec2::new(10.0, 10.0));
    assert_ne!(figure.state(), flown);
    figure.reset().unwrap();
    assert_eq!(figure.state(), flown);
}

#[test]
fn an_authors_values_change_without_taking_in_the_readers() {
    let expected = |changes| {
        let mut figure = open("aim", "sine");
        set(&mut figure, changes);
        at(&figure.state(), "params")
    };
    let mut figure = open("aim", "sine");
    figure.make_home(&json(r#"{"speed":200,"horizon":5}"#)).unwrap();
    set(&mut figure, r#"{"a":10}"#);
    figure.set_authors(&json(r#"{"speed":300}"#)).unwrap();
    assert_eq!(at(&figure.state(), "params"), expected(r#"{"speed":300,"a":10}"#));
    figure.reset().unwrap();
    assert_eq!(at(&figure.state(), "params"), expected(r#"{"speed":300}"#));
}

#[test]
fn a_pan_that_the_browser_takes_for_a_scroll_is_put_back() {
    let mut figure = open("aim", "sine");
    let before = handles(&figure);
    figure.press(DVec2::new(50.0, 300.0), "");
    figure.point(DVec2::new(50.0, 280.0));
    assert_ne!(handles(&figure), before);
    figure.leave();
    assert_eq!(handles(&figure), before);
}

#[test]
fn a_refused_entry_takes_back_what_was_typed_on_the_way() {
    for (name, on_the_way, refused) in
        [("pieces", ["1500", "9000"], "90000"), ("y", [r#""3""#, r#""3 t""#], r#""3 t^""#)]
    {
        let mut figure = open("aim", "sine");
        let before = figure.state();
        for typed in on_the_way {
            figure.enter(name, "", &json(typed)).unwrap();
            assert_eq!(param(&figure, name), json(typed));
        }
        assert!(figure.enter(name, "", &json(refused)).is_err());
        assert_eq!(figure.state(), before);
        assert_eq!(at(&figure.panel(), "canUndo"), false.into());
    }
}

#[test]
fn a_point_keeps_the_axes_that_are_not_typed() {
    for (scene, preset, name, field, whole) in [
        ("aim", "sine", "shooter", "", "[37,-12]"),
        ("missile", "space", "velocity", "", "[37,-12,150]"),
        ("pilots", "ring", "script", "redirect", "[37,-12]"),
    ] {
        let [mut by_axis, mut at_once] = [(); 2].map(|()| open(scene, preset));
        for typed in ["[37,null,null]", "[null,-12,null]"] {
            enter(&mut by_axis, name, field, typed);
        }
        enter(&mut at_once, name, field, whole);
        assert_eq!(by_axis.state(), at_once.state());
    }
}

#[test]
fn what_is_typed_is_kept_exactly() {
    let mut figure = open("aim", "sine");
    for (name, typed) in
        [("speed", "1500"), ("speed", "0.5"), ("b", "-314.159"), ("shooter", "[0.00125,-1234567.891]")]
    {
        enter(&mut figure, name, "", typed);
        assert_eq!(param(&figure, name), json(typed));
    }
}

#[test]
fn a_snapped_handle_lands_on_the_grid_and_reads_as_it_is_stored() {
    let mut figure = open("aim", "straight");
    figure.set_snapping(true);
    drag(&mut figure, "position", DVec2::new(37.0, -23.0));
    let [x, y] = ["0", "1"].map(|axis| number(&param(&figure, "position"), axis));
    assert!(x % 20.0 == 0.0 && y % 20.0 == 0.0, "{x}, {y}");
    let handle =
        items(&figure.frame(), "handles").into_iter().find(|handle| text(handle, "id") == "position");
    assert_eq!(text(&handle.unwrap(), "reading").replace('−', "-"), format!("({x}, {y})"));
}
