use glam::DVec2;

use crate::scene::figure::Figure;
use crate::scene::testing::{assert_says, assert_values, edited, handle, items, open, param, row, value};

fn towers(changes: &str) -> Figure {
    edited("aim", "tower", changes)
}

/// A straight lane along the x axis, which passes one tower of range 50 at a distance of 30: 80 of it is in range.
fn alley(more: &str) -> Figure {
    let lane = r#""path":"drawn","points":[[-1000,0],[1000,0]],"smooth":false,"targetSpeed":100,"speed":500"#;
    let tower =
        r#""towers":[{"position":[0,30],"forward":-90,"arc":360,"range":50}],"secondPace":1,"thirdPace":1"#;
    towers(&format!("{{{lane},{tower},{more}}}"))
}

#[test]
fn an_idle_tower_takes_every_creep_however_long_the_wave() {
    for (spacing, turn_rate) in [(3.0, 0.0), (37.3, 180.0), (5000.0, 0.0), (5000.0, 20.0)] {
        let figure = alley(&format!(r#""creeps":40,"health":1,"spacing":{spacing},"turnRate":{turn_rate}"#));
        assert_values(&figure, &[("destroyed", 40.0), ("shots", 40.0), ("unhurt", 0.0)]);
    }
}

#[test]
fn the_first_shot_lands_where_the_lane_enters_the_range() {
    let figure = alley(r#""creeps":1,"health":1,"turnRate":0"#);
    assert_eq!(row(&figure, 1, 0), ["1", "1", "1", "destroyed", "9.6000"]);
}

#[test]
fn a_tower_lands_as_many_shots_as_its_reload_allows() {
    // The first and the last shot fly equally far, so they leave the 0.8 s apart that the creep is in range.
    for (reload, shots) in [(0.9, 1.0), (0.79, 2.0), (0.21, 4.0), (0.19, 5.0)] {
        let figure = alley(&format!(r#""creeps":1,"health":20,"turnRate":0,"reload":{reload}"#));
        assert_values(&figure, &[("shots", shots), ("escaped", 1.0)]);
        assert_says(&figure, "Creep 1 escapes.");
    }
}

#[test]
fn each_creep_has_its_pace_and_its_fate() {
    let figure = alley(r#""creeps":3,"spacing":30,"health":3,"turnRate":0,"reload":0.3,"secondPace":2"#);
    assert_eq!(row(&figure, 1, 1)[..4], ["2", "2", "2", "escapes"]);
    assert_eq!(row(&figure, 1, 2)[..4], ["3", "1", "3", "destroyed"]);
    assert_says(&figure, "destroy 2 of 3 creeps. Creep 2 escapes.");
    assert_says(&towers(r#"{"towers":[]}"#), "12 creeps are never hit.");
}

#[test]
fn a_closed_lane_is_walked_once() {
    let square = r#""points":[[0,0],[300,0],[300,400]],"loop":true,"towers":[],"creeps":1,"targetSpeed":100"#;
    let figure = towers(&format!(r#"{{"path":"drawn","smooth":false,{square}}}"#));
    assert_eq!(row(&figure, 1, 0)[4], "12.000");
}

#[test]
fn a_timed_lane_starts_as_a_creep_enters_and_may_end_where_it_began() {
    let there_and_back = r#""points":[[-1000,0],[1000,0],[-1000,0]],"loop":true"#;
    for times in ["[0,20,40]", "[5,25,45]"] {
        let figure =
            alley(&format!(r#""creeps":1,"health":1,"turnRate":0,{there_and_back},"times":{times}"#));
        assert_eq!(row(&figure, 1, 0)[3..], ["destroyed", "9.6000"]);
    }
}

#[test]
fn the_lane_gains_and_loses_anchors() {
    let mut figure = open("aim", "tower");
    let (before, shots) = (param(&figure, "curve"), value(&figure, "shots"));
    (0..25).for_each(|_| figure.act("addAnchor"));
    assert_eq!(items(&figure.state(), "params.curve").len(), 7 + 3 * 25);
    assert!(handle(&figure, "Anchor 82").cmpgt(DVec2::ZERO).all());
    (0..25).for_each(|_| figure.act("removeAnchor"));
    assert_eq!((param(&figure, "curve"), value(&figure, "shots")), (before, shots));
}
