//! Each preset shows what its note says that it does, and parts can be edited.

use glam::DVec2;

use crate::scene::figure::Figure;
use crate::scene::testing::{
    assert_says, assert_values, drag, edited, enter, handles, json, open, param, sentence, set, text, value,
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
    for preset in super::SCENE.presets() {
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

/// The bat's own preset, with a ball that hangs still, and a horizon that ends before the bat gets to it.
const STILL_BALL: &str = r#"{"velocityB":[0,0],"horizon":0.005}"#;

#[test]
fn a_contact_that_the_horizon_hides_is_offered_with_any_motion() {
    for motion in [
        "{}",
        r#"{"horizon":0}"#,
        r#"{"spinA":-3600}"#,
        r#"{"spinA":0.01}"#,
        r#"{"velocityA":[70,5],"velocityB":[70,5]}"#,
        r#"{"positionB":[900,50],"velocityB":[-0.5,0]}"#,
        r#"{"spinA":0,"velocityB":[0,-30]}"#,
        r#"{"spinB":777,"partsB":[{"kind":"box","center":[0,0],"halfSize":[30,5]}]}"#,
    ] {
        let mut figure = collide("bat", STILL_BALL);
        set(&mut figure, motion);
        assert_says(&figure, "is too short");
        let hidden = value(&figure, "hiddenTime");
        figure.act(&text(&figure.frame(), "offer.name"));
        assert_values(&figure, &[("contact", 1.0), ("time", hidden)]);
    }
}

#[test]
fn never_is_said_only_when_it_is_proved() {
    let after = |changes| {
        let mut figure = collide("bat", STILL_BALL);
        set(&mut figure, changes);
        sentence(&figure)
    };
    // Out of the bat's reach, and then within it but in the hollow at its hub.
    for changes in [
        r#"{"positionB":[170,120]}"#,
        r#"{"positionB":[-145,-85],"partsB":[{"kind":"sphere","center":[0,0],"radius":1}]}"#,
    ] {
        assert!(after(changes).contains("never touch"), "{}", after(changes));
    }
    // Two unequal spins need not repeat.
    let unproved = after(
        r#"{"positionB":[-145,-85],"spinB":1,"partsB":[{"kind":"box","center":[0,0],"halfSize":[1,1]}]}"#,
    );
    assert!(unproved.contains("as far as the scene looked") && !unproved.contains("never"), "{unproved}");
}

#[test]
fn compound_bodies_part_when_their_last_overlap_ends() {
    let ball = |x: f64| format!(r#"{{"kind":"sphere","center":[{x},0],"radius":65}}"#);
    let block = r#"{"kind":"box","center":[100,0],"halfSize":[60,20]}"#.to_owned();
    // A's centre is at −300 + 100 t, and it has a radius of 45. The last pair leaves a gap of 1 between them.
    for (second, parting) in [(ball(100.0), 5.1), (block, 5.05), (ball(220.0), 6.3), (ball(221.0), 4.1)] {
        let mut figure = head_on(1.0);
        set(&mut figure, &format!(r#"{{"stepping":true,"partsB":[{second},{}]}}"#, ball(0.0)));
        assert_values(&figure, &[("time", 1.9), ("exitTime", parting)]);
        assert_says(&figure, &format!("part at {parting:.2} s"));
        set(&mut figure, r#"{"stepping":false,"velocityA":[130,7],"velocityB":[30,7]}"#);
        assert_values(&figure, &[("exitTime", parting)]);
    }
}

/// The guide's caption says this.
#[test]
fn a_raised_corner_stops_the_sweep_long_after_the_naive_test_has_caught() {
    let mut figure = collide("seams", r#"{"body":"b","part":8}"#);
    let caught = value(&figure, "naiveTime");
    drag(&mut figure, "B corner 1", DVec2::new(0.0, -20.0));
    assert_values(&figure, &[("partB", 8.0), ("naiveTime", caught)]);
    assert!(caught < 0.2 && (value(&figure, "time") - 2.17).abs() < 0.02);
}
