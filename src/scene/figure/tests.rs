//! Going back: undo, reset, and gestures that the browser takes away.

use glam::DVec2;

use super::Figure;
use crate::data::Value;
use crate::scene::tests::{handles, open, play, set};

fn part(figure: &Figure, name: &str) -> Value {
    let Value::Object(fields) = figure.state() else { panic!("a state is an object") };
    fields.into_iter().find(|field| field.0 == name).unwrap().1
}

#[test]
fn undo_and_an_authors_reset_bring_back_a_flight() {
    let mut figure = open("missile", "chase");
    for step in 0..20 {
        play(&mut figure, 3);
        figure.point(DVec2::new(300.0 + 10.0 * f64::from(step), 100.0));
    }
    let flown = figure.state();
    figure.reset().unwrap();
    assert_eq!(part(&figure, "recording"), Value::List(Vec::new()));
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
    let json = |text| Value::parse(text).unwrap();
    let expected = |changes| {
        let mut figure = open("aim", "sine");
        set(&mut figure, changes);
        part(&figure, "params")
    };
    let mut figure = open("aim", "sine");
    figure.make_home(&json(r#"{"speed":200,"horizon":5}"#)).unwrap();
    set(&mut figure, r#"{"a":10}"#);
    figure.set_authors(&json(r#"{"speed":300}"#)).unwrap();
    assert_eq!(part(&figure, "params"), expected(r#"{"speed":300,"a":10}"#));
    figure.reset().unwrap();
    assert_eq!(part(&figure, "params"), expected(r#"{"speed":300}"#));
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
