//! Ways for tests to work a figure and to read it.

use glam::DVec2;

use super::figure::Figure;
use crate::wire::{Reader, Value};

pub(super) fn json(text: &str) -> Value {
    Value::parse(text).unwrap()
}

pub(super) fn open(scene: &str, preset: &str) -> Figure {
    Figure::new(scene, preset).unwrap()
}

pub(super) fn set(figure: &mut Figure, changes: &str) {
    figure.set(&json(changes)).unwrap();
}

/// Types a value into a field of the parameter `owner`, and finishes it.
pub(super) fn enter(figure: &mut Figure, owner: &str, field: &str, value: &str) {
    figure.enter(owner, field, &json(value)).unwrap();
    figure.commit();
}

pub(super) fn edited(scene: &str, preset: &str, changes: &str) -> Figure {
    let mut figure = open(scene, preset);
    set(&mut figure, changes);
    figure
}

/// A preset after `changes`, and a minute or a whole loop, with its slow work done.
pub(super) fn finished(scene: &str, preset: &str, changes: &str) -> Figure {
    let mut figure = edited(scene, preset, changes);
    figure.seek(60.0);
    settle(&mut figure);
    figure
}

pub(super) fn play(figure: &mut Figure, frames: u32) {
    figure.set_playing(true);
    for _ in 0..frames {
        figure.tick(1.0 / 60.0, 1.0);
    }
}

/// Lets slow work finish.
pub(super) fn settle(figure: &mut Figure) {
    figure.set_playing(false);
    while at(&figure.frame(), "moving") == true.into() {
        figure.tick(0.1, 1.0);
    }
}

/// The part of `data` at a path such as `tables.0.rows`, or null.
pub(super) fn at(data: &Value, path: &str) -> Value {
    path.split('.').fold(data.clone(), |data, step| match data {
        Value::Object(fields) => fields.into_iter().find(|field| field.0 == step).map(|field| field.1).into(),
        Value::List(items) => items.into_iter().nth(step.parse().unwrap()).into(),
        _ => Value::Null,
    })
}

pub(super) fn number(data: &Value, path: &str) -> f64 {
    Reader::new(&at(data, path)).number().unwrap_or_else(|_| panic!("no {path} in {}", data.to_json()))
}

pub(super) fn text(data: &Value, path: &str) -> String {
    Reader::new(&at(data, path)).text().unwrap().replace('\u{a0}', " ")
}

pub(super) fn items(data: &Value, path: &str) -> Vec<Value> {
    let Value::List(items) = at(data, path) else { panic!("no list at {path}") };
    items
}

pub(super) fn param(figure: &Figure, path: &str) -> Value {
    at(&figure.state(), &format!("params.{path}"))
}

/// One of the result's named numbers.
pub(super) fn value(figure: &Figure, name: &str) -> f64 {
    number(&figure.result(), &format!("values.{name}"))
}

/// Each named number is as expected, to a millionth of its size.
#[track_caller]
pub(super) fn assert_values(figure: &Figure, expected: &[(&str, f64)]) {
    for &(name, expected) in expected {
        let found = value(figure, name);
        let is_close = (found - expected).abs() <= 1e-6 * expected.abs() + 1e-12;
        assert!(is_close, "{name} is {found}, not {expected}: {}", sentence(figure));
    }
}

pub(super) fn sentence(figure: &Figure) -> String {
    text(&figure.frame(), "sentence")
}

/// For a test of wording. One of results uses [`assert_values`].
#[track_caller]
pub(super) fn assert_says(figure: &Figure, words: &str) {
    assert!(sentence(figure).contains(words), "{}", sentence(figure));
}

/// The cells of a table's row.
pub(super) fn row(figure: &Figure, table: usize, row: usize) -> Vec<String> {
    let cells = items(&figure.frame(), &format!("tables.{table}.rows.{row}.cells"));
    cells.iter().map(|cell| Reader::new(cell).text().unwrap()).collect()
}

pub(super) fn time(figure: &Figure) -> f64 {
    number(&figure.frame(), "time")
}

/// Each handle's id and pixel.
pub(super) fn handles(figure: &Figure) -> Vec<(String, DVec2)> {
    let read = |handle: &Value| (text(handle, "id"), DVec2::new(number(handle, "x"), number(handle, "y")));
    items(&figure.frame(), "handles").iter().map(read).collect()
}

/// The pixel of the handle of this id that is on top.
pub(super) fn handle(figure: &Figure, id: &str) -> DVec2 {
    handles(figure).into_iter().rfind(|handle| handle.0 == id).unwrap().1
}

pub(super) fn drag(figure: &mut Figure, id: &str, pixels: DVec2) {
    let start = handle(figure, id);
    figure.press(start, id);
    figure.point(start + pixels);
    figure.release(false);
}

pub(super) fn click(figure: &mut Figure, pixel: DVec2, handle: &str) {
    figure.press(pixel, handle);
    figure.release(false);
}
