//! Commands do what they say at their tick, and what is reported is true.

use glam::DVec2;

use super::level::Level;
use super::params::{ROSTER, TILES};
use crate::scene::figure::Figure;
use crate::scene::params::Settings;
use crate::scene::testing::{
    assert_says, assert_values, at, click, edited, enter, items, json, number, open, param, set, settle,
    text, time, value,
};
use crate::{Entity, EntityKind, World};

const TILE: f64 = 32.0;

/// Two rooms with a door between them, at x = 10, and 12 units that wait in the left one.
fn rooms() -> Figure {
    let row = |middle| format!(r##""#.........{middle}.........#""##);
    let (edge, wall, door) = (format!("\"{}\"", "#".repeat(21)), row('#'), row('.'));
    let rows = [&edge, &wall, &wall, &wall, &door, &door, &wall, &wall, &wall, &edge].map(String::as_str);
    edited("pilots", "crowd", &format!(r#"{{"units":12,"commands":[],"tiles":[{}]}}"#, rows.join(",")))
}

fn pixel(figure: &Figure, tile: [f64; 2]) -> DVec2 {
    figure.view().pixel(DVec2::from(tile) * TILE)
}

fn start_drag(figure: &mut Figure, from: [f64; 2], to: [f64; 2]) {
    figure.press(pixel(figure, from), "");
    figure.point(pixel(figure, to));
}

fn sweep(figure: &mut Figure, tool: &str, from: [f64; 2], to: [f64; 2]) {
    set(figure, &format!(r#"{{"tool":"{tool}"}}"#));
    start_drag(figure, from, to);
    figure.release(false);
}

fn send(figure: &mut Figure, tile: [f64; 2]) {
    click(figure, pixel(figure, tile), "");
}

fn go_to(figure: &mut Figure, seconds: f64) {
    figure.jump(seconds);
    settle(figure);
}

/// The world that the copied code ends with.
fn world(figure: &Figure) -> World {
    let call = figure.call().unwrap();
    let mut world = World::restore(&text(&call, "input.snapshot")).unwrap();
    world.step(number(&call, "input.ticks") as u32).unwrap();
    world
}

/// In tiles.
fn places(figure: &Figure) -> Vec<DVec2> {
    let is_ship = |entity: &Entity| entity.kind == EntityKind::Ship;
    world(figure).entities().filter(is_ship).map(|ship| ship.position.xy() / TILE).collect()
}

fn verbs(figure: &Figure) -> Vec<String> {
    items(&figure.state(), "params.commands").iter().map(|command| text(command, "do")).collect()
}

#[test]
fn blocks_cover_each_wall_once_and_join_runs() {
    let mut settings = Settings::of(&ROSTER).unwrap();
    let level = Level::read(&settings).unwrap();
    let blocks = level.blocks();
    for tile in level.tiles() {
        let covers = blocks.iter().filter(|block| block.contains(tile + 0.5)).count();
        assert_eq!(covers, usize::from(level.is_wall(tile)), "{tile}");
    }
    assert!(blocks.len() < 16, "{}", blocks.len());
    let rows = settings.data(&TILES).clone();
    level.write(&mut settings);
    assert_eq!(settings.data(&TILES), &rows);
}

#[test]
fn a_thousand_units_start_clear_of_the_walls_and_each_other() {
    let mut figure = edited("pilots", "crowd", r#"{"units":1000,"commands":[]}"#);
    figure.seek(0.1);
    assert_values(&figure, &[("ships", 1000.0), ("idle", 1000.0), ("collisions", 0.0)]);
}

#[test]
fn the_preset_gathers_untouched() {
    let mut figure = open("pilots", "crowd");
    go_to(&mut figure, 60.0);
    assert_values(&figure, &[("gathered", 200.0), ("underWay", 0.0), ("collisions", 0.0)]);
}

#[test]
fn every_kind_gathers_beyond_the_door() {
    for kind in ["walker", "ship", "inertia"] {
        let mut figure = rooms();
        set(&mut figure, &format!(r#"{{"unitKind":"{kind}"}}"#));
        send(&mut figure, [16.0, 5.0]);
        go_to(&mut figure, 60.0);
        assert_values(&figure, &[("gathered", 12.0), ("collisions", 0.0)]);
        assert!(places(&figure).iter().all(|at| at.distance(DVec2::new(16.0, 5.0)) < 3.0), "{kind}");
    }
}

#[test]
fn a_click_sends_only_those_in_the_box() {
    let mut figure = rooms();
    let before = places(&figure);
    let boxed = before.iter().filter(|at| at.y > 5.0).count() as f64;
    assert!((1.0..12.0).contains(&boxed));
    sweep(&mut figure, "send", [9.0, 9.0], [1.0, 5.0]);
    send(&mut figure, [16.0, 5.0]);
    assert_values(&figure, &[("selected", boxed), ("underWay", boxed), ("idle", 12.0 - boxed)]);
    go_to(&mut figure, 3.0);
    for (from, to) in before.iter().zip(places(&figure)) {
        assert_eq!(to.x > from.x + 2.0, from.y > 5.0, "from {from} to {to}");
    }
}

#[test]
fn shift_queues_a_goal() {
    let mut figure = rooms();
    set(&mut figure, r#"{"units":1}"#);
    send(&mut figure, [16.0, 5.0]);
    figure.press(pixel(&figure, [3.0, 7.0]), "");
    figure.release(true);
    go_to(&mut figure, 4.0);
    assert!(places(&figure)[0].x > 11.0);
    go_to(&mut figure, 15.0);
    assert!(places(&figure)[0].distance(DVec2::new(3.0, 7.0)) < 0.5);
    assert_says(&figure, "0 under way, 1 gathered, 0 contacts. 1 of 1 selected.");
}

#[test]
fn an_empty_box_sends_nobody_and_offers_everybody() {
    let mut figure = rooms();
    sweep(&mut figure, "send", [14.0, 2.0], [18.0, 6.0]);
    send(&mut figure, [16.0, 5.0]);
    assert_eq!(verbs(&figure), ["select"]);
    let error = figure.enter("commands", "goal", &json("[500,160]")).unwrap_err();
    assert_eq!(error.to_string(), "Goal needs some units to be selected");
    figure.act(&text(&figure.frame(), "offer.name"));
    enter(&mut figure, "commands", "goal", "[500,160]");
    assert_values(&figure, &[("selected", 12.0), ("underWay", 12.0)]);
}

#[test]
fn a_box_that_becomes_a_scroll_changes_nothing() {
    let mut figure = rooms();
    let before = figure.state();
    start_drag(&mut figure, [14.0, 2.0], [14.1, 4.0]);
    assert_values(&figure, &[("selected", 0.0)]);
    figure.leave();
    assert_values(&figure, &[("selected", 12.0)]);
    assert_eq!((figure.state(), at(&figure.frame(), "takesPointer")), (before, false.into()));
}

#[test]
fn a_painted_door_leaves_no_way_until_it_is_erased() {
    let mut figure = rooms();
    set(&mut figure, r#"{"units":1}"#);
    send(&mut figure, [16.0, 5.0]);
    go_to(&mut figure, 0.5);
    sweep(&mut figure, "paint", [10.5, 3.5], [10.5, 6.5]);
    go_to(&mut figure, 6.0);
    assert_values(&figure, &[("noWay", 1.0), ("underWay", 0.0)]);
    assert_says(&figure, "1 with no way");
    assert_eq!(world(&figure).entities().filter(|it| it.kind == EntityKind::Body).count(), 1);
    sweep(&mut figure, "erase", [10.5, 7.5], [10.5, 8.5]);
    go_to(&mut figure, 15.0);
    assert_values(&figure, &[("gathered", 1.0), ("collisions", 0.0)]);
}

#[test]
fn a_fast_slanting_stroke_has_no_gaps() {
    let mut figure = rooms();
    sweep(&mut figure, "paint", [12.5, 1.5], [17.5, 8.5]);
    let tiles = items(&figure.state(), "params.commands.0.points");
    let tiles: Vec<_> = tiles.iter().map(|tile| DVec2::new(number(tile, "0"), number(tile, "1"))).collect();
    assert_eq!((tiles.len(), tiles[0], tiles[12]), (13, DVec2::new(12.0, 1.0), DVec2::new(17.0, 8.0)));
    assert!(tiles.windows(2).all(|pair| pair[0].distance(pair[1]) == 1.0));
}

#[test]
fn a_wall_over_units_moves_them_aside_and_says_so() {
    let mut figure = rooms();
    let is_covered = |at: &&DVec2| (2.75..4.25).contains(&at.x);
    let covered = places(&figure).iter().filter(is_covered).count();
    sweep(&mut figure, "paint", [3.5, 1.5], [3.5, 8.5]);
    assert_says(&figure, &format!("The new wall moved {covered} units aside."));
    go_to(&mut figure, 1.0);
    assert_values(&figure, &[("ships", 12.0), ("collisions", 0.0), ("movedAside", covered as f64)]);
    assert_eq!(places(&figure).iter().filter(is_covered).count(), 0);
}

#[test]
fn a_wall_through_a_running_crowd_causes_no_contact() {
    for (kind, x) in [("walker", 4.5), ("walker", 6.5), ("ship", 5.5), ("inertia", 4.5)] {
        let mut figure = rooms();
        set(&mut figure, &format!(r#"{{"units":30,"unitKind":"{kind}"}}"#));
        send(&mut figure, [16.0, 5.0]);
        go_to(&mut figure, 1.0);
        sweep(&mut figure, "paint", [x, 1.5], [x + 1.0, 6.5]);
        go_to(&mut figure, 3.0);
        assert!(value(&figure, "movedAside") > 0.0);
        assert_values(&figure, &[("ships", 30.0), ("collisions", 0.0)]);
    }
}

#[test]
fn a_unit_with_nowhere_to_go_keeps_its_floor() {
    let mut figure = edited("pilots", "crowd", r#"{"tiles":["."],"commands":[],"tool":"paint"}"#);
    assert_says(&figure, "1 of 1 selected. The level has room for no more");
    click(&mut figure, DVec2::ZERO, "brush");
    assert_says(&figure, "It has gaps where a unit had no room to move to.");
    assert_eq!(world(&figure).entities().count(), 1);
}

#[test]
fn commands_replay_at_their_ticks_however_a_time_is_reached() {
    let mut figure = rooms();
    send(&mut figure, [16.0, 5.0]);
    go_to(&mut figure, 1.2);
    let early = figure.stage_shapes();
    go_to(&mut figure, 1.5);
    sweep(&mut figure, "paint", [7.5, 3.5], [7.5, 6.5]);
    go_to(&mut figure, 2.5);
    sweep(&mut figure, "send", [1.0, 5.0], [20.0, 9.0]);
    send(&mut figure, [3.0, 3.0]);
    go_to(&mut figure, 5.0);
    let late = figure.stage_shapes();
    // By then the checkpoints have been thinned.
    for (time, shapes) in [(1.2, &early), (5.0, &late), (110.0, &late), (5.0, &late), (1.2, &early)] {
        go_to(&mut figure, time);
        assert!(time > 5.0 || figure.stage_shapes() == *shapes, "at {time}");
    }
    go_to(&mut figure, 5.0);
    let mut copy = open("pilots", "ring");
    copy.restore(&json(&figure.state().to_json())).unwrap();
    settle(&mut copy);
    assert_eq!((world(&copy).hash(), copy.result()), (world(&figure).hash(), figure.result()));
}

#[test]
fn an_order_in_the_past_replaces_later_orders_and_keeps_the_paint() {
    let mut figure = rooms();
    go_to(&mut figure, 2.0);
    send(&mut figure, [16.0, 5.0]);
    sweep(&mut figure, "paint", [13.5, 1.5], [13.5, 2.5]);
    set(&mut figure, r#"{"tool":"send"}"#);
    go_to(&mut figure, 1.0);
    send(&mut figure, [7.0, 2.0]);
    assert_eq!(
        (verbs(&figure), param(&figure, "commands.0.tick")),
        (vec!["send".into(), "paint".into()], json("60"))
    );
    figure.undo().unwrap();
    assert_values(&figure, &[("idle", 12.0), ("time", 1.0)]);
}

#[test]
fn paint_outlasts_a_new_start() {
    let restarts: [fn(&mut Figure); 2] = [|it| enter(it, "units", "", "5"), |it| it.act("restart")];
    for restart in restarts {
        let mut figure = rooms();
        go_to(&mut figure, 2.0);
        sweep(&mut figure, "paint", [12.5, 8.5], [14.5, 8.5]);
        restart(&mut figure);
        assert_eq!(text(&figure.state(), "params.tiles.1"), "#.........#.###.....#");
        assert_eq!((time(&figure), verbs(&figure).len()), (0.0, 0));
    }
}

#[test]
fn the_keys_move_the_brush_by_tiles() {
    let mut figure = rooms();
    set(&mut figure, r#"{"tool":"paint","brush":[12,3]}"#);
    [DVec2::X, DVec2::X, DVec2::NEG_Y].into_iter().for_each(|way| figure.nudge("brush", 4.0 * way));
    figure.act("dab");
    assert_eq!(param(&figure, "commands.0.points"), json("[[14,4]]"));
    figure.act("clearWalls");
    figure.act("restart");
    let rows = items(&figure.state(), "params.tiles");
    assert!(rows[1..9].iter().all(|row| *row == "#...................#".into()) && rows[0] == rows[9]);
}

#[test]
fn bad_data_is_named_and_changes_nothing() {
    let mut figure = rooms();
    let before = figure.state();
    let command = |verb, points| format!(r#"{{"commands":[{{"tick":0,"do":"{verb}","points":{points}}}]}}"#);
    for (changes, message) in [
        (r#"{"tiles":[]}"#.into(), "tiles must have a row"),
        (r#"{"tiles":["..","..."]}"#.into(), "tiles[0] must be as long as the last row"),
        (r#"{"tiles":["..","é"]}"#.into(), "tiles[1] must hold only"),
        (r#"{"tiles":[""]}"#.into(), "tiles[0] must have from 1 to 100 tiles"),
        (r#"{"units":1001}"#.into(), "units must be from 1 to 1000"),
        (r#"{"maxSpeed":1e20}"#.into(), "maxSpeed is too large"),
        (command("select", "[[1,1]]"), "commands[0].points must be two corners"),
        (command("send", "[]"), "commands[0].points must be one goal"),
        (command("send", "[[1e9,0]]"), "commands[0].points[0] must be within 10000 tiles"),
        (command("pain", "[]"), "did you mean \"paint\""),
    ] {
        let error = figure.set(&json(&changes)).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
        assert_eq!(figure.state(), before);
    }
    assert_eq!(value(&figure, "ships"), 12.0);
}
