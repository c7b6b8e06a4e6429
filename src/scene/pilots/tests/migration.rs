//! Scenes of version 1 open whole. The places are where version 1 showed them.

use super::{assert_at, has};
use crate::scene::figure::Figure;
use crate::scene::testing::{assert_says, at, json, open, param, set, settle};
use crate::wire::Value;

fn stored(name: &str, version: u32) -> Value {
    let folder = env!("CARGO_MANIFEST_DIR");
    json(&std::fs::read_to_string(format!("{folder}/tests/fixtures/pilots-{name}-{version}.json")).unwrap())
}

fn restored(state: &Value) -> Figure {
    let mut figure = open("pilots", "ring");
    figure.restore(state).unwrap();
    figure
}

#[test]
fn what_was_added_among_bullets_keeps_its_edits() {
    let mut figure = restored(&stored("battle", 1));
    assert_says(&figure, "8 hits, 0 collisions");
    assert_eq!(param(&figure, "selected"), json(r#""added wall 1""#));
    for changes in ["{}", r#"{"reload":0.2}"#] {
        set(&mut figure, changes);
        figure.seek(10.5);
        settle(&mut figure);
        assert_at(&figure, "added wall 1 start", [-359.9, -215.0]);
        assert_at(&figure, "added wall 1 end", [-259.9, -215.0]);
        assert_at(&figure, "added wall 2", [-250.0, 220.0]);
        assert_at(&figure, "added rock 1", [-67.1, 180.0]);
        assert_at(&figure, "added ship 1", [-251.1, 21.1]);
        assert!(has(&figure, "rock 1") && !has(&figure, "rock 2") && has(&figure, "rock 3"));
    }
}

#[test]
fn walls_that_were_edited_during_play_are_there_from_the_start() {
    let mut figure = restored(&stored("door", 1));
    assert_says(&figure, "Ship 2 (remote)");
    figure.seek(0.0);
    assert_at(&figure, "wall 1", [33.5, -112.0]);
    assert_at(&figure, "added wall 1", [200.0, 135.0]);
    assert!(has(&figure, "wall 3") && !has(&figure, "wall 4"));
}

#[test]
fn drifting_rocks_are_where_they_were_at_the_stored_time() {
    let figure = restored(&stored("rocks", 1));
    assert_at(&figure, "rock 1", [48.575, -126.234]);
    assert_at(&figure, "rock 2", [248.492, 449.698]);
    assert_at(&figure, "rock 3", [-325.1, -197.8]);
}

#[test]
fn old_files_and_old_params_become_the_stored_version_2() {
    for name in ["battle", "door", "rocks"] {
        let (old, new) = (stored(name, 1), stored(name, 2));
        let mut embedded = open("pilots", "ring");
        embedded.make_home(&at(&old, "params")).unwrap();
        for figure in [restored(&old), restored(&new), embedded] {
            for key in ["level", "script", "selected"] {
                assert_eq!(param(&figure, key), at(&new, &format!("params.{key}")), "{name} {key}");
            }
        }
    }
}

#[test]
fn a_replay_that_is_cut_short_takes_an_unknown_id_for_the_latest_addition() {
    let script = r#"[{"tick":4000000000,"do":"addRock","id":0,"at":[0,0]},
        {"tick":4000000001,"do":"move","id":900,"at":[0,200]}]"#;
    let mut figure = open("pilots", "command");
    set(&mut figure, &format!(r#"{{"script":{script}}}"#));
    assert_at(&figure, "added rock 1", [0.0, 200.0]);
}
