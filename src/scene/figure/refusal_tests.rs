//! Every scene refuses in the panel's words, and no button is silent.

use glam::DVec2;

use super::Figure;
use crate::scene::scenes;
use crate::scene::testing::{at, drag, edited, items, json, open, text};
use crate::wire::Value;

fn refusal(figure: &Figure) -> Option<String> {
    (at(&figure.frame(), "refusal") != Value::Null).then(|| text(&figure.frame(), "refusal.title"))
}

fn typed(figure: &mut Figure, name: &str, field: &str, value: &str) -> String {
    figure.enter(name, field, &json(value)).unwrap_err().to_string()
}

/// Whether it has a word such as `parts[1]`, `shot.speed` or `turnRate`.
fn has_path(message: &str) -> bool {
    message.as_bytes().windows(2).any(|pair| match *pair {
        [b'.', next] => next.is_ascii_lowercase(),
        [last, next] => last.is_ascii_lowercase() && (next.is_ascii_uppercase() || next == b'['),
        _ => false,
    })
}

#[test]
fn a_refused_number_is_named_by_a_label_in_every_preset() {
    let mut seen = Vec::new();
    for (scene, preset) in scenes().flat_map(|scene| scene.presets().map(move |it| (scene, it))) {
        let mut figure = open(scene.name, preset.name);
        let controls = [items(&figure.panel(), "controls"), items(&figure.frame(), "fields")].concat();
        let labels: Vec<_> =
            controls.iter().map(|it| text(it, "label")).filter(|it| !it.is_empty()).collect();
        for control in &controls {
            let [name, field, kind] = ["name", "field", "kind"].map(|key| text(control, key));
            let value = match &*kind {
                "number" => "-1e31",
                "point" => "[1e31,0]",
                _ => continue,
            };
            let message = typed(&mut figure, &name, &field, value);
            assert!(!has_path(&message) && labels.iter().any(|it| message.starts_with(it)), "{message}");
            seen.push(message);
        }
    }
    assert!(seen.len() > 500);
}

#[test]
fn a_refusal_names_the_controls_that_clash() {
    let mut figure = open("aim", "straight");
    assert_eq!(typed(&mut figure, "delay", "", "99"), "Horizon must be at least Firing delay, got 6");
    let mut figure = open("aim", "draw");
    assert!(typed(&mut figure, "targetSpeed", "", "1e-320").starts_with("Target speed is too small"));
    let mut figure = open("aim", "tower");
    let arc = items(&figure.frame(), "fields").into_iter().find(|it| text(it, "label") == "Tower 2 arc");
    let message = typed(&mut figure, "towers", &text(&arc.unwrap(), "field"), "400");
    assert_eq!(message, "Tower 2 arc must be from 0 to 360, got 400");
}

#[test]
fn a_polygon_that_would_cross_itself_says_so_to_each_in_their_words() {
    let square = r#"{"partsA":[{"kind":"polygon","points":[[-50,-50],[50,-50],[50,50],[-50,50]]}]}"#;
    let mut figure = edited("collide", "sphere-sphere", square);
    let said = "Body A’s polygon must not cross itself";
    assert!(typed(&mut figure, "partsA", "A’s corner 1", "[120,0]").starts_with(said));
    drag(&mut figure, "A corner 1", DVec2::new(200.0, -50.0));
    assert!(refusal(&figure).unwrap().starts_with(said));
    drag(&mut figure, "A corner 1", DVec2::new(-10.0, 0.0));
    assert_eq!(refusal(&figure), None);
    let error = figure.set(&json(&square.replace("[-50,-50]", "[120,0]"))).unwrap_err();
    assert_eq!(error.field(), "partsA[0].points");
}

#[test]
fn a_button_at_its_limit_says_so_until_the_next_edit() {
    for (scene, preset, button, said) in [
        ("collide", "ships", "addBox", "Body A may hold at most 24 parts"),
        ("collide", "ships", "removePart", "Body A must hold at least 1 part"),
        ("collide", "walk", "addSphere", "The level may hold at most 24 parts"),
        ("collide", "ships", "addCorner", "“Add a corner to the polygon” has nothing to act on"),
        ("aim", "tower", "addTower", "The list of towers must have at most 12"),
        ("aim", "tower", "removeTower", "“Remove the last tower” has nothing to act on"),
        ("pilots", "command", "addRock", "This scene can add at most 100 ships, rocks and walls"),
    ] {
        let mut figure = open(scene, preset);
        while refusal(&figure).is_none() {
            let before = figure.state();
            figure.act(button);
            assert_eq!(figure.state() == before, refusal(&figure).is_some(), "{button}");
        }
        assert!(refusal(&figure).unwrap().starts_with(said), "{:?}", refusal(&figure));
        assert_eq!(text(&figure.frame(), "refusal.name"), button);
        figure.reset().unwrap();
        assert_eq!(refusal(&figure), None);
    }
}
