//! The level is the same at every time, and edits keep to what they name.

use glam::DVec2;

use super::{assert_at, click_on, drag_to, draw, has, place, select};
use crate::scene::figure::Figure;
use crate::scene::pilots::fleet::LAYOUT;
use crate::scene::testing::{
    assert_says, click, drag, edited, enter, handle, handles, items, json, open, param, play, set, text, time,
};

#[test]
fn edits_of_the_level_outlast_the_loop_and_earlier_edits() {
    let mut figure = edited("pilots", "door", r#"{"drawWalls":true,"eachWay":1}"#);
    figure.seek(5.0);
    draw(&mut figure, [150.0, 120.0], [250.0, 150.0]);
    drag_to(&mut figure, "wall 2", [0.0, -60.0]);
    select(&mut figure, "wall 4");
    figure.act("remove");
    figure.act("addRock");
    let rock = place(&figure, "added rock 1");
    let assert_level = |figure: &Figure| {
        assert_at(figure, "added wall 1", [200.0, 135.0]);
        assert_at(figure, "wall 2", [0.0, -60.0]);
        assert_at(figure, "added rock 1", rock.into());
        assert!(!has(figure, "wall 4") && !has(figure, "added wall 2"));
    };
    while time(&figure) >= 5.0 {
        play(&mut figure, 10);
        assert_level(&figure);
    }
    drag_to(&mut figure, "ship 1", [-300.0, 50.0]);
    for changes in ["{}", r#"{"eachWay":4}"#, r#"{"maxSpeed":90,"compare":true}"#] {
        set(&mut figure, changes);
        for time in [0.0, 7.0, 2.0] {
            figure.seek(time);
            assert_level(&figure);
        }
    }
}

#[test]
fn an_edit_of_the_level_gives_the_same_flight_whenever_it_is_made() {
    let flown = |drawn_at| {
        let mut figure = open("pilots", "door");
        set(&mut figure, r#"{"drawWalls":true}"#);
        figure.seek(drawn_at);
        draw(&mut figure, [-150.0, -60.0], [-150.0, 60.0]);
        assert_eq!(time(&figure), drawn_at);
        figure.seek(6.0);
        figure.result()
    };
    assert_eq!(flown(0.0), flown(6.0));
    let mut plain = open("pilots", "door");
    plain.seek(6.0);
    assert_ne!(flown(6.0), plain.result());
}

#[test]
fn a_drifting_rock_follows_the_pointer_and_its_whole_track_moves() {
    let mut figure = open("pilots", "asteroids");
    let rock = |figure: &mut Figure, time| {
        figure.seek(time);
        handle(figure, "rock 3")
    };
    let times = [0.0, 9.0, 6.0];
    let (before, shift) = (times.map(|time| rock(&mut figure, time)), DVec2::new(30.0, 0.0));
    let ship = handle(&figure, "ship 1");
    figure.press(before[2], "rock 3");
    for share in [0.5, 1.0] {
        figure.point(before[2] + shift * share);
        figure.tick(0.1, 1.0);
        assert!(handle(&figure, "rock 3").distance(before[2] + shift * share) < 0.1);
        assert_eq!(handle(&figure, "ship 1"), ship);
    }
    figure.release(false);
    for (time, before) in times.into_iter().zip(before) {
        assert!(rock(&mut figure, time).distance(before + shift) < 0.1);
    }
    figure.undo().unwrap();
    assert_eq!(times.map(|time| rock(&mut figure, time)), before);
}

#[test]
fn edits_keep_to_their_owners_however_many_shots_are_fired() {
    let mut figure = open("pilots", "command");
    click_on(&mut figure, "ship 4");
    figure.seek(8.0);
    ["addWall", "addShip", "addShip"].into_iter().for_each(|action| figure.act(action));
    figure.seek(9.0);
    drag_to(&mut figure, "added wall 1", [-300.0, -200.0]);
    drag_to(&mut figure, "added ship 1", [-100.0, 220.0]);
    select(&mut figure, "added ship 1");
    for reload in [0.05, 0.2, 2.0] {
        set(&mut figure, &format!(r#"{{"reload":{reload}}}"#));
        figure.seek(9.0);
        assert_at(&figure, "added wall 1", [-300.0, -200.0]);
        assert_at(&figure, "added ship 1", [-100.0, 220.0]);
        assert_says(&figure, "Added ship 1 (trader)");
    }
}

#[test]
fn an_edit_replaces_the_future_of_its_own_ship_only() {
    let mut figure = edited("pilots", "ring", r#"{"ships":4}"#);
    figure.seek(3.0);
    figure.act("addShip");
    drag_to(&mut figure, "ship 1", [-200.0, 200.0]);
    drag_to(&mut figure, "ship 2", [200.0, -200.0]);
    figure.seek(1.0);
    drag(&mut figure, "ship 1", DVec2::new(0.0, 20.0));
    figure.seek(3.0);
    assert!(has(&figure, "added ship 1") && place(&figure, "ship 1").x < -400.0);
    assert_at(&figure, "ship 2", [200.0, -200.0]);
}

#[test]
fn a_far_wall_moves_no_ship_from_its_start() {
    for preset in LAYOUT.presets {
        let mut figure = open("pilots", preset.name);
        let before = (handles(&figure), figure.result());
        set(&mut figure, r#"{"level":[{"do":"addWall","id":"added wall 1","at":[9000,0],"to":[9000,50]}]}"#);
        assert!(handles(&figure).starts_with(&before.0) && figure.result() == before.1, "{}", preset.name);
    }
}

#[test]
fn typing_a_goal_keeps_the_rest_of_the_queue() {
    let jobs = |figure: &Figure| items(&figure.frame(), "tables.1.rows");
    let mut ordered = edited("pilots", "command", r#"{"parallel":"wait"}"#);
    ordered.seek(1.0);
    for (x, queue) in [(100.0, false), (200.0, true), (300.0, true)] {
        set(&mut ordered, &format!(r#"{{"queue":{queue}}}"#));
        click(&mut ordered, DVec2::new(x, 400.0), "");
    }
    for mut figure in [open("pilots", "drift"), open("pilots", "command"), ordered] {
        let before = jobs(&figure);
        for goal in ["[4,0]", "[400,0]"] {
            enter(&mut figure, "script", "redirect", goal);
        }
        assert!(jobs(&figure)[0].to_json().contains("(400, 0)"), "{}", jobs(&figure)[0].to_json());
        assert!(before.len() > 2 && jobs(&figure)[1..] == before[1..]);
    }
    let mut follower = open("pilots", "convoy");
    enter(&mut follower, "script", "redirect", "[0,0]");
    assert!(jobs(&follower)[1].to_json().contains("Follow ship 5"));
}

#[test]
fn the_limit_on_additions_is_said_and_a_removal_makes_room() {
    let mut figure = open("pilots", "command");
    (0..101).for_each(|_| figure.act("addRock"));
    assert_eq!(items(&figure.state(), "params.level").len(), 100);
    assert!(text(&figure.frame(), "refusal.title").ends_with("at most 100 ships, rocks and walls in all"));
    select(&mut figure, "added rock 7");
    figure.act("remove");
    figure.act("addWall");
    assert!(has(&figure, "added wall 1") && !has(&figure, "added rock 7"));
}

#[test]
fn a_refusal_names_the_setting_and_nothing_of_the_library() {
    let mut figure = open("pilots", "carrier");
    set(&mut figure, r#"{"inertia":true}"#);
    for (name, label) in [
        ("maxSpeed", "Top speed"),
        ("acceleration", "Acceleration"),
        ("turnRate", "Turn rate"),
        ("strafe", "Strafe"),
        ("shipRadius", "Ship radius"),
    ] {
        let error = figure.enter(name, "", &json("1e20")).unwrap_err().to_string();
        assert!(error.starts_with(label), "{error}");
    }
    let mut figure = open("pilots", "door");
    for (name, field) in [("ship 1", "move"), ("ship 1", "redirect"), ("wall 1", "start"), ("wall 1", "end")]
    {
        select(&mut figure, name);
        let error = figure.enter("script", field, &json("[1e20,0]")).unwrap_err().to_string();
        let fields = items(&figure.frame(), "fields");
        let label = text(fields.iter().find(|it| text(it, "field") == field).unwrap(), "label");
        assert_eq!(error, format!("{label} must be within ±1e15 in a world, got 1e20"));
    }
    for (changes, message) in [
        (r#"{"level":[{"do":"move","id":"door 1","at":[0,0]}]}"#, "level[0].id must be a name such as"),
        (
            r#"{"level":[{"do":"move","id":"ship 1","at":[0,0]}]}"#,
            "level[0] must be done to a rock or a wall",
        ),
        (r#"{"script":[{"do":"addWall","id":"ship 1","at":[0,0]}]}"#, "script[0] must be done to a ship"),
    ] {
        let error = figure.set(&json(changes)).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    assert_eq!([param(&figure, "level"), param(&figure, "script")], [json("[]"), json("[]")]);
}

#[test]
fn edits_grow_and_shrink_with_the_layout() {
    let mut figure = open("pilots", "command");
    let wall = r#"{"do":"addWall","id":"added wall 1","at":[100,0],"to":[100,100]}"#;
    set(&mut figure, &format!(r#"{{"level":[{wall}],"script":[]}}"#));
    let goal = figure.view().pixel(DVec2::new(200.0, -50.0));
    figure.set_snapping(true);
    click(&mut figure, goal, "");
    let before = figure.state();
    set(&mut figure, r#"{"shipRadius":2}"#);
    assert_at(&figure, "added wall 1", [20.0, 10.0]);
    assert_eq!(param(&figure, "script.0.job.to"), json(r#"{"x":40,"y":-10}"#));
    set(&mut figure, r#"{"shipRadius":10}"#);
    assert_eq!(figure.state(), before);
}

#[test]
fn a_paused_figure_is_drawn_again_once_a_wall_is_let_go() {
    let mut figure = edited("pilots", "door", r#"{"drawWalls":true}"#);
    figure.press(DVec2::new(300.0, 200.0), "");
    figure.point(DVec2::new(300.0, 260.0));
    let held = figure.look();
    figure.release(false);
    assert!(figure.look() != held);
}
