//! Each preset shows what its note says that it does, and parts can be edited.

use glam::DVec2;

use crate::scene::figure::Figure;
use crate::scene::testing::{
    assert_says, assert_values, drag, edited, enter, handles, json, open, param, sentence, value,
};
use crate::wire::Value;

fn collide(preset: &str, changes: &str) -> Figure {
    edited("collide", preset, changes)
}

/// Radii of 45 and 65 close 300 − 110 at 100 a second, and part after 220 more. All is times `unit`.
fn head_on(unit: f64) -> Figure {
    let mut figure = collide("sphere-sphere", r#"{"positionB":[0,0],"velocityB":[0,0]}"#);
    enter(&mut figure, "positionA", "", &format!("[{},0]", -300.0 * unit));
    enter(&mut figure, "velocityA", "", &format!("[{},0]", 100.0 * unit));
    enter(&mut figure, "partsA", "A’s radius", &(45.0 * unit).to_string());
    enter(&mut figure, "partsB", "B’s radius", &(65.0 * unit).to_string());
    figure
}

#[test]
fn two_spheres_enter_and_leave_at_the_roots_at_every_scale() {
    for (unit, point) in
        [(1e-4, "(−0.0065, 0)"), (0.01, "(−0.65, 0)"), (1.0, "(−65, 0)"), (3e3, "(−195000, 0)")]
    {
        let figure = head_on(unit);
        assert_values(
            &figure,
            &[("time", 1.9), ("exitTime", 4.1), ("pointX", -65.0 * unit), ("normalX", 1.0)],
        );
        assert_says(&figure, point);
    }
}

#[test]
fn a_miss_gives_the_gap_or_blames_the_horizon() {
    let mut figure = head_on(1.0);
    enter(&mut figure, "horizon", "", "1");
    assert_values(&figure, &[("contact", 0.0), ("hiddenTime", 1.9)]);
    figure.act("extend");
    assert_values(&figure, &[("contact", 1.0), ("time", 1.9)]);
    enter(&mut figure, "velocityA", "", "[0,-100]");
    assert_values(&figure, &[("contact", 0.0), ("closestDistance", 190.0)]);
}

#[test]
fn an_ignored_start_is_called_that() {
    let parting = r#"{"positionA":[-100,0],"velocityA":[-9,0],"positionB":[0,0],"velocityB":[0,0],
        "ignoreSeparating":true}"#;
    let figure = collide("sphere-sphere", parting);
    assert_values(&figure, &[("contact", 0.0), ("ignoredStart", 1.0)]);
    assert!(!sentence(&figure).contains("come within"));
}

#[test]
fn every_preset_makes_contact() {
    for preset in super::presets::PRESETS {
        let name = if preset.name == "walk" { "contacts" } else { "contact" };
        assert_values(&open("collide", preset.name), &[(name, 1.0)]);
    }
    let ships = open("collide", "ships");
    assert_values(&ships, &[("pairs", 30.0)]);
    assert!((1.0..30.0).contains(&value(&ships, "rejectedPairs")));
}

#[test]
fn stepping_tunnels_until_it_has_enough_steps() {
    assert_values(&open("collide", "tunnelling"), &[("contact", 1.0), ("steppingContact", 0.0)]);
    assert_values(&collide("tunnelling", r#"{"steps":40}"#), &[("steppingContact", 1.0)]);
}

#[test]
fn parts_are_added_and_removed_but_the_last_stays() {
    let mut figure = open("collide", "sphere-sphere");
    let before = figure.result();
    figure.act("addTriangle");
    assert!(handles(&figure).iter().any(|(id, _)| id == "A corner 3"));
    figure.act("removePart");
    figure.act("removePart");
    assert_eq!(figure.result(), before);
}

#[test]
fn the_selected_part_is_one_that_the_body_has() {
    assert_eq!(param(&collide("space", r#"{"body":"b","part":17}"#), "part"), 2.0.into());
}

#[test]
fn a_body_that_is_edited_in_the_plane_keeps_its_depth() {
    let mut figure = collide("space", r#"{"space":false}"#);
    let depths = |figure: &Figure| {
        ["positionA.2", "velocityA.2", "partsA.0.points.0.2", "partsA.0.points.1.2"]
            .map(|at| param(figure, at))
    };
    let before = depths(&figure);
    for id in ["A position", "A velocity", "A corner 1"] {
        drag(&mut figure, id, DVec2::splat(20.0));
    }
    figure.act("addSphere");
    assert_ne!(param(&figure, "partsA.0.points.0"), json("[90,-5,-25]"));
    assert!(depths(&figure) == before && !before.contains(&Value::Null));
}

#[test]
fn a_polygon_that_crosses_itself_is_refused_as_an_edit_but_opens_if_it_was_stored() {
    let params = r#"{"partsA":[{"kind":"polygon","points":[[2,7],[3,9],[9,8],[0,8],[8,8]]}]}"#;
    let mut figure = open("collide", "sphere-sphere");
    assert!(figure.set(&json(params)).unwrap_err().to_string().contains("must not cross itself"));
    let stored = format!(r#"{{"format":"leadshot-scene","version":1,"scene":"collide","params":{params}}}"#);
    figure.restore(&json(&stored)).unwrap();
    assert_eq!(
        param(&figure, "partsA"),
        json(r#"[{"kind":"polygon","points":[[2,7],[3,9],[9,8],[0,8],[8,8]]}]"#)
    );
}
