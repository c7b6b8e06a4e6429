//! Each preset shows what its note says that it does, edits replay, and what is reported is true.

mod answers;
mod handling;
mod level;
mod migration;

use glam::DVec2;

use crate::scene::figure::Figure;
use crate::scene::testing::{
    assert_says, assert_values, at, click, drag, edited, enter, finished, handle, handles, items, json,
    number, open, param, play, set, settle, text, time, value,
};

/// Where a handle is in the world.
fn place(figure: &Figure, id: &str) -> DVec2 {
    figure.view().world(handle(figure, id))
}

#[track_caller]
fn assert_at(figure: &Figure, id: &str, expected: [f64; 2]) {
    let found = place(figure, id);
    assert!(found.distance(expected.into()) < 2e-3, "{id} is at {found}, at {} s", time(figure));
}

fn has(figure: &Figure, id: &str) -> bool {
    handles(figure).iter().any(|handle| handle.0 == id)
}

fn select(figure: &mut Figure, name: &str) {
    enter(figure, "selected", "selected", &format!("\"{name}\""));
}

fn click_on(figure: &mut Figure, id: &str) {
    click(figure, handle(figure, id), id);
}

fn drag_to(figure: &mut Figure, id: &str, to: impl Into<DVec2>) {
    drag(figure, id, figure.view().pixel(to.into()) - handle(figure, id));
}

/// A drag on the stage itself, in several moves.
fn draw(figure: &mut Figure, from: [f64; 2], to: [f64; 2]) {
    let [from, to] = [from, to].map(|end| figure.view().pixel(end.into()));
    figure.press(from, "");
    (1..=8).for_each(|step| figure.point(from.lerp(to, f64::from(step) / 8.0)));
    figure.release(false);
}

#[test]
fn travellers_arrive_untouched() {
    let end = |preset| finished("pilots", preset, "{}");
    assert_values(&end("ring"), &[("arrived", 16.0), ("travellers", 16.0), ("collisions", 0.0)]);
    assert_values(&end("asteroids"), &[("arrived", 1.0), ("travellers", 1.0), ("collisions", 0.0)]);
    assert_values(&end("convoy"), &[("collisions", 0.0)]);
}

#[test]
fn classic_avoidance_crashes_and_never_aims() {
    let expected = [("collisions", 0.0), ("classicHits", 0.0), ("classicCollisions", 1.0)];
    assert_values(&finished("pilots", "classic-faults", "{}"), &expected);
}

#[test]
fn a_ring_plays_until_all_arrive_and_counts_only_its_travellers() {
    for changes in [r#"{"ships":4}"#, r#"{"ships":4,"maxSpeed":200}"#] {
        let mut figure = edited("pilots", "ring", changes);
        (0..2).for_each(|_| figure.act("addShip"));
        let mut most: f64 = 0.0;
        loop {
            let before = time(&figure);
            play(&mut figure, 6);
            most = most.max(value(&figure, "arrived"));
            if time(&figure) < before {
                break;
            }
        }
        assert_eq!(most, 4.0, "{changes}");
    }
}

#[test]
fn a_ships_drag_happens_at_its_tick_and_undoes() {
    let mut figure = open("pilots", "asteroids");
    let ship = |figure: &mut Figure, time| {
        figure.seek(time);
        handle(figure, "ship 1")
    };
    let [early, then, late] = [1.0, 2.5, 4.0].map(|time| ship(&mut figure, time));
    figure.seek(2.5);
    drag(&mut figure, "ship 1", DVec2::new(0.0, 30.0));
    assert_eq!(ship(&mut figure, 1.0), early);
    assert!((ship(&mut figure, 2.5) - then).distance(DVec2::new(0.0, 30.0)) < 0.1);
    figure.undo().unwrap();
    assert_eq!(ship(&mut figure, 4.0), late);
}

#[test]
fn ships_and_rocks_come_and_go() {
    let mut figure = open("pilots", "ring");
    figure.act("addShip");
    figure.act("addRock");
    assert_eq!(handles(&figure).len(), 18);
    figure.act("remove");
    assert_eq!(handles(&figure).len(), 17);
    assert_says(&figure, "The selected one is gone");
}

#[test]
fn one_layouts_removals_are_not_replayed_on_the_next() {
    let mut figure = open("pilots", "ring");
    figure.act("remove");
    set(&mut figure, r#"{"layout":"convoy"}"#);
    assert_eq!(handles(&figure).len(), handles(&open("pilots", "convoy")).len());
}

#[test]
fn a_goal_inside_a_rock_is_named_and_can_be_skipped() {
    let mut figure = open("pilots", "command");
    click_on(&mut figure, "rock 1");
    figure.seek(1.0);
    assert_values(&figure, &[("heldUp", 1.0)]);
    assert_says(&figure, "Ship 1 (remote) is held up: its goal is inside rock 1");
    figure.act(&text(&figure.frame(), "offer.name"));
    figure.seek(2.0);
    assert_values(&figure, &[("heldUp", 0.0)]);
}

#[test]
fn a_shot_from_out_of_range_is_named() {
    let mut figure = edited("pilots", "command", r#"{"onEnemy":"shootStanding"}"#);
    click_on(&mut figure, "ship 3");
    figure.seek(1.0);
    assert_values(&figure, &[("heldUp", 1.0)]);
    assert_says(&figure, "beyond its gun’s range of 400");
}

#[test]
fn the_job_table_lists_a_long_queue() {
    let mut figure = edited("pilots", "command", r#"{"queue":true}"#);
    let listed = |figure: &Figure| items(&figure.frame(), "tables.1.rows").len();
    let before = listed(&figure);
    (0..30).for_each(|index| click(&mut figure, DVec2::new(100.0 + 9.0 * f64::from(index), 20.0), ""));
    assert_eq!(listed(&figure), before + 30);
}

#[test]
fn a_typed_journey_is_flown_whenever_it_is_typed() {
    let flown = |typed_at| {
        let mut figure = edited("pilots", "ring", r#"{"ships":1}"#);
        figure.seek(typed_at);
        for (field, value) in [("move", "[12.5,-3]"), ("turn", "0"), ("redirect", "[212.5,-3]")] {
            enter(&mut figure, "script", field, value);
        }
        figure.seek(12.0);
        figure
    };
    assert_eq!(flown(0.0).result(), flown(3.0).result());
    // It has arrived once it is within its own radius.
    assert!((value(&flown(0.0), "positionX") - 212.5).abs() <= 10.0);
}

fn fly(figure: &mut Figure, keys: u16, frames: u32) {
    figure.set_playing(true);
    figure.hold_keys(keys);
    play(figure, frames);
}

#[test]
fn a_flight_outlasts_a_setting_and_its_undo() {
    let mut figure = open("pilots", "fly");
    fly(&mut figure, 0b101, 60);
    fly(&mut figure, 0, 30);
    let (state, result) = (figure.state(), figure.result());
    enter(&mut figure, "turnRate", "", "40");
    assert_eq!(
        ["time", "recording"].map(|part| at(&figure.state(), part)),
        ["time", "recording"].map(|part| at(&state, part))
    );
    assert_ne!(figure.result(), result);
    figure.undo().unwrap();
    assert_eq!((figure.state(), figure.result()), (state, result));
}

#[test]
fn taking_over_a_replay_lets_go_of_its_keys() {
    let mut figure = open("pilots", "fly");
    fly(&mut figure, 0b10000, 120);
    fly(&mut figure, 0, 10);
    figure.seek(1.0);
    figure.point(DVec2::new(100.0, 100.0));
    let codes: Vec<_> = items(&figure.state(), "recording").iter().map(|input| number(input, "1")).collect();
    assert_eq!(codes.into_iter().rfind(|code| *code >= 32.0), Some(32.0));
}

#[test]
fn the_player_stays_in_view() {
    let mut figure = edited("pilots", "fly", r#"{"maxSpeed":400}"#);
    // It turns away from the others first.
    fly(&mut figure, 0b001, 60);
    fly(&mut figure, 0b100, 400);
    settle(&mut figure);
    let player = DVec2::new(value(&figure, "positionX"), value(&figure, "positionY"));
    assert!(player.length() > 1000.0 && figure.view().visible().contains(player), "{player}");
}

/// Passes on what each tab has to say, until all are silent.
fn talk(tabs: &mut [Figure]) {
    for from in (0..tabs.len()).cycle().take(3 * tabs.len()) {
        for message in tabs[from].outbox().unwrap() {
            for (to, tab) in tabs.iter_mut().enumerate().filter(|(to, _)| *to != from) {
                tab.receive(&to.to_string(), &from.to_string(), &message);
            }
        }
    }
}

/// Only the first tab gets frames.
fn play_together(tabs: &mut [Figure], frames: usize) {
    for frame in 0..frames {
        play(&mut tabs[0], 1);
        tabs[0].hold_keys([0b10101, 0b00110][frame / 70 % 2]);
        talk(tabs);
    }
}

fn pair() -> Vec<Figure> {
    let mut tabs = vec![open("pilots", "two-tabs"), open("pilots", "two-tabs")];
    play_together(&mut tabs, 400);
    tabs
}

#[test]
fn a_tab_that_gets_no_frames_still_keeps_step() {
    let tabs = pair();
    assert!(value(&tabs[0], "tick") > 390.0);
    for tab in &tabs {
        assert_values(tab, &[("hashesAgree", 1.0), ("tick", value(&tabs[0], "tick"))]);
    }
}

#[test]
fn a_tab_that_starts_twice_in_a_moment_still_keeps_step() {
    let mut tabs = pair();
    for _ in 0..2 {
        tabs[1].reset().unwrap();
        for hello in tabs[1].outbox().unwrap() {
            tabs[0].receive("0", "1", &hello);
        }
        tabs[0].hold_keys(0b10101);
        play(&mut tabs[0], 5);
    }
    play_together(&mut tabs, 100);
    assert_values(&tabs[1], &[("hashesAgree", 1.0), ("tick", value(&tabs[0], "tick"))]);
}

#[test]
fn a_third_tab_says_that_the_game_is_taken() {
    let mut tabs = pair();
    tabs.push(open("pilots", "two-tabs"));
    play_together(&mut tabs, 5);
    assert_eq!(tabs.iter().map(|tab| value(tab, "linked")).collect::<Vec<_>>(), [1.0, 1.0, 0.0]);
    assert_says(&tabs[2], "Two other tabs are playing");
}

#[test]
fn undoing_a_reset_brings_back_the_shared_game() {
    let mut tabs = pair();
    let before = tabs[0].result();
    tabs[0].reset().unwrap();
    talk(&mut tabs);
    assert_values(&tabs[1], &[("tick", 0.0)]);
    tabs[0].undo().unwrap();
    talk(&mut tabs);
    assert_values(
        &tabs[0],
        &["tick", "positionX"].map(|name| (name, number(&before, &format!("values.{name}")))),
    );
    play_together(&mut tabs, 100);
    assert_values(&tabs[1], &[("hashesAgree", 1.0), ("tick", value(&tabs[0], "tick"))]);
}

#[test]
fn a_shared_games_replay_ends_at_a_key_or_at_its_offer() {
    let ways: [fn(&mut Figure); 2] =
        [|tab| tab.hold_keys(1), |tab| tab.act(&text(&tab.frame(), "offer.name"))];
    for way in ways {
        let mut tab = pair().swap_remove(0);
        let present = time(&tab);
        tab.seek(1.0);
        play(&mut tab, 5);
        way(&mut tab);
        assert_eq!(time(&tab), present);
    }
}

#[test]
fn the_swarm_keeps_its_numbers_up() {
    let mut figure = open("pilots", "swarm");
    figure.seek(3.0);
    assert_says(&figure, "Catching up…");
    settle(&mut figure);
    assert_values(&figure, &[("ships", 250.0)]);
    assert!((990.0..=1000.0).contains(&value(&figure, "missiles")));
}

#[test]
fn a_bad_radius_is_refused_and_changes_nothing() {
    let mut figure = edited("pilots", "command", r#"{"selected":"rock 1"}"#);
    let before = param(&figure, "level");
    assert!(figure.enter("script", "resize", &json("-1")).unwrap_err().to_string().contains("got -1"));
    assert_eq!(param(&figure, "level"), before);
}

#[test]
fn walkers_arrive_and_take_no_turn_rate_or_inertia() {
    let crossing = |changes| {
        let mut figure = edited("pilots", "door", changes);
        figure.jump(60.0);
        assert_values(&figure, &[("arrived", 2.0), ("collisions", 0.0)]);
        figure.call().unwrap()
    };
    let walker = crossing(r#"{"eachWay":1,"walker":true}"#);
    assert!(walker == crossing(r#"{"eachWay":1,"walker":true,"turnRate":10,"inertia":true}"#));
    assert!(walker != crossing(r#"{"eachWay":1}"#));
}

/// The player at full throttle toward a wall that stands across its way, at x = −200.
fn flown_at_a_wall(solid: bool) -> Figure {
    let wall = r#"{"do":"addWall","id":"added wall 1","at":[-200,-250],"to":[-200,250]}"#;
    let mut figure = edited("pilots", "fly", &format!(r#"{{"solid":{solid},"level":[{wall}]}}"#));
    fly(&mut figure, 0b100, 120);
    figure
}

#[test]
fn only_a_solid_wall_spares_the_player() {
    assert_eq!([true, false].map(|solid| value(&flown_at_a_wall(solid), "destroyed")), [0.0, 1.0]);
}

#[test]
fn a_solid_wall_stops_the_player() {
    assert!((-220.0..-206.0).contains(&value(&flown_at_a_wall(true), "positionX")));
}
