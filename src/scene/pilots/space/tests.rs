//! The battle is fought and the hangar is flown without a touch, orders are true, and the player's controls work.

use glam::{DVec2, DVec3, dvec3};

use crate::scene::draw::{Orbit, Shape};
use crate::scene::figure::{Figure, Style};
use crate::scene::pilots::SCENE;
use crate::scene::recording::Key;
use crate::scene::testing::{
    assert_says, assert_values, at, click, drag, edited, enter, finished, handle, json, open, param, play,
    set, settle, time, value,
};

fn position(figure: &Figure) -> DVec3 {
    ["positionX", "positionY", "positionZ"].map(|axis| value(figure, axis)).into()
}

fn pixel_of(figure: &Figure, point: DVec3) -> DVec2 {
    let mut settings = SCENE.defaults().unwrap();
    settings.apply(&at(&figure.state(), "params")).unwrap();
    figure.view().pixel(Orbit::of(&settings).flat(point))
}

fn run_to(figure: &mut Figure, time: f64) {
    figure.jump(time);
    settle(figure);
}

/// The hangar, some time after a click on this point of it.
fn sent_to(point: DVec3) -> Figure {
    let mut figure = open("pilots", "hangar");
    let pixel = pixel_of(&figure, point);
    click(&mut figure, pixel, "");
    run_to(&mut figure, 30.0);
    figure
}

#[test]
fn the_battle_is_fought_without_a_collision_by_every_engine() {
    for engine in ["{}", r#"{"inertia":true}"#, r#"{"walker":true}"#] {
        let figure = finished("pilots", "space", engine);
        assert_values(&figure, &[("collisions", 0.0)]);
        assert!(["shots", "hits", "shotDown"].iter().all(|name| value(&figure, name) > 10.0), "{engine}");
    }
    assert!(value(&finished("pilots", "space", "{}"), "raidersLost") > 0.0);
}

#[test]
fn every_engine_flies_in_and_out_of_the_hangar_untouched() {
    for engine in ["{}", r#"{"inertia":true}"#, r#"{"walker":true}"#] {
        let figure = finished("pilots", "hangar", engine);
        assert_values(&figure, &[("arrived", 4.0), ("travellers", 4.0), ("collisions", 0.0)]);
    }
}

#[test]
fn a_click_sends_the_ship_to_hover_by_what_was_clicked() {
    for (clicked, goal) in [
        (dvec3(0.0, 0.0, 20.0), dvec3(0.0, 24.0, 20.0)),
        (dvec3(-20.0, 70.0, -130.0), dvec3(-20.0, 70.0, -106.0)),
        (dvec3(-330.0, 100.0, 20.0), dvec3(-306.0, 100.0, 20.0)),
    ] {
        let figure = sent_to(clicked);
        assert!(position(&figure).distance(goal) < 11.0, "{} is not {goal}", position(&figure));
        assert_values(&figure, &[("heldUp", 0.0), ("collisions", 0.0)]);
    }
}

#[test]
fn a_sealed_room_and_a_narrow_door_have_no_way() {
    let mut stored = sent_to(dvec3(-260.0, 60.0, 60.0));
    for figure in [&stored, &finished("pilots", "hangar", r#"{"doorWidth":0.8}"#)] {
        assert_says(figure, "there is no way to its goal");
        assert_values(figure, &[("heldUp", 1.0), ("collisions", 0.0)]);
    }
    stored.undo().unwrap();
    run_to(&mut stored, 30.0);
    assert_values(&stored, &[("heldUp", 0.0), ("arrived", 4.0)]);
}

#[test]
fn a_goal_is_typed_with_three_axes_and_dragged_across_the_view() {
    let mut figure = open("pilots", "hangar");
    enter(&mut figure, "script", "redirect", "[200,70,-40]");
    assert!(handle(&figure, "goal").distance(pixel_of(&figure, dvec3(200.0, 70.0, -40.0))) < 0.01);
    let to = handle(&figure, "goal") + DVec2::new(30.0, -10.0);
    drag(&mut figure, "goal", DVec2::new(30.0, -10.0));
    run_to(&mut figure, 20.0);
    assert!(handle(&figure, "ship 1").distance(to) < 12.0);
}

#[test]
fn a_ship_put_into_a_wall_lands_beside_it() {
    let mut figure = open("pilots", "hangar");
    enter(&mut figure, "script", "move", "[-130,30,-60]");
    assert!((14.9..30.0).contains(&(position(&figure).x + 130.0).abs()), "{}", position(&figure));
    run_to(&mut figure, 30.0);
    assert_values(&figure, &[("arrived", 4.0), ("collisions", 0.0)]);
}

#[test]
fn orbiting_keeps_the_clock_and_gives_no_order() {
    let mut figure = open("pilots", "hangar");
    figure.seek(3.0);
    let before = figure.result();
    figure.press(DVec2::new(400.0, 40.0), "");
    figure.point(DVec2::new(300.0, 40.0));
    figure.release(false);
    assert_eq!([param(&figure, "yaw"), param(&figure, "script")], [json("58"), json("[]")]);
    assert_eq!((time(&figure), figure.result()), (3.0, before));
}

/// `fly` in space, after holding each set of keys for so many frames.
fn flown(moves: &[(&[Key], u32)]) -> Figure {
    let mut figure = edited("pilots", "fly", r#"{"space":true}"#);
    for (keys, frames) in moves {
        figure.hold_keys(keys.iter().map(|key| 1 << *key as u16).sum());
        play(&mut figure, *frames);
    }
    figure
}

#[test]
fn the_keys_turn_pitch_and_roll_the_players_ship() {
    // It starts along +x with its top along +y, so its right is +z. Each of these is a quarter turn.
    for (turns, way) in [
        (&[][..], DVec3::X),
        (&[Key::Up], DVec3::Y),
        (&[Key::Right], DVec3::Z),
        (&[Key::RollRight, Key::Up], DVec3::Z),
        (&[Key::RollLeft, Key::Left], DVec3::NEG_Y),
    ] {
        let mut moves: Vec<_> = turns.chunks(1).map(|key| (key, 75)).collect();
        moves.push((&[Key::Faster], 30));
        let travel = position(&flown(&moves)) - dvec3(-330.0, 0.0, 0.0);
        assert!(travel.normalize().dot(way) > 0.99, "{travel} is not along {way}");
    }
}

#[test]
fn up_is_up_the_screen_with_the_y_axis_down() {
    let mut figure = flown(&[]);
    figure.set_style(Style { y_down: true, ..Style::default() });
    for (key, frames) in [(Key::Up, 75), (Key::Faster, 30)] {
        figure.hold_keys(1 << key as u16);
        play(&mut figure, frames);
    }
    assert!((position(&figure) - dvec3(-330.0, 0.0, 0.0)).normalize().y < -0.99);
}

#[test]
fn a_flight_in_space_comes_back_from_its_state() {
    let figure =
        flown(&[(&[Key::Faster, Key::RollLeft], 40), (&[Key::Down, Key::Fire], 40), (&[Key::Slower], 9)]);
    let mut copy = open("aim", "sine");
    copy.restore(&json(&figure.state().to_json())).unwrap();
    assert!(value(&copy, "shots") >= 3.0);
    assert_eq!(copy.result(), figure.result());
}

#[test]
fn the_edits_of_the_plane_outlast_a_flight_in_space() {
    let mut figure = open("pilots", "fly");
    figure.act("addRock");
    let before = figure.state();
    set(&mut figure, r#"{"space":true}"#);
    set(&mut figure, r#"{"space":false}"#);
    assert_eq!(figure.state(), before);
}

#[test]
fn an_enemy_is_destroyed_when_the_sight_is_kept_on_a_lead_marker() {
    let mut figure = flown(&[(&[Key::Fire], 1)]);
    for _ in 0..600 {
        let shapes = figure.stage_shapes();
        let rings = |size: f64| {
            shapes.iter().filter_map(move |shape| match shape {
                Shape::Circle { center, radius, .. } if *radius == size => Some(*center),
                _ => None,
            })
        };
        let sight = rings(14.0).next().unwrap();
        let error = rings(7.0).map(|marker| marker - sight).min_by(|a, b| a.length().total_cmp(&b.length()));
        figure.point(figure.view().pixel(DVec2::ZERO) + 8.0 * error.unwrap_or_default());
        play(&mut figure, 1);
    }
    assert!(value(&figure, "destroyed") > 0.0, "{}", figure.result().to_json());
}
