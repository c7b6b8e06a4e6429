//! What the pointer does to ships and walls.

use glam::DVec2;

use super::{assert_at, drag_to, draw, has, place, select};
use crate::math::random::Random;
use crate::scene::figure::Figure;
use crate::scene::testing::{
    assert_values, click, edited, handles, items, json, open, param, sentence, settle, text, value,
};

#[test]
fn a_ship_dropped_on_anything_lands_beside_it_and_does_not_crash() {
    let (mut random, mut crashes) = (Random(11), Vec::new());
    for preset in
        ["door", "maze", "ring", "command", "convoy", "drift", "classic-faults", "asteroids", "carrier"]
    {
        for _ in 0..12 {
            let (mut figure, time) = (open("pilots", preset), random.between(0.0, 10.0));
            figure.seek(time);
            let all: Vec<_> = handles(&figure).into_iter().map(|handle| handle.0).collect();
            let ships: Vec<_> = all.iter().filter(|id| id.starts_with("ship")).collect();
            let ship = ships[random.between(0.0, ships.len() as f64) as usize];
            let onto = &all[random.between(0.0, all.len() as f64) as usize];
            let to =
                place(&figure, onto) + DVec2::new(random.between(-25.0, 25.0), random.between(-25.0, 25.0));
            drag_to(&mut figure, ship, to);
            figure.seek(time + 2.0);
            if value(&figure, "collisions") > 0.0 {
                crashes.push(format!("{preset}: {ship} onto {onto} at {time}"));
            }
        }
    }
    assert_eq!(crashes, [""; 0]);
}

#[test]
fn a_ship_dropped_on_the_gates_wall_lands_in_the_gate_and_all_arrive() {
    for time in [0.0, 2.0, 5.0, 9.0] {
        let mut figure = open("pilots", "door");
        figure.seek(time);
        drag_to(&mut figure, "ship 5", [0.0, 12.0]);
        let landed = place(&figure, "ship 5");
        assert!(time > 2.0 || landed.distance(DVec2::new(0.0, 3.0)) < 3.0, "{landed}");
        figure.jump(120.0);
        settle(&mut figure);
        assert_values(&figure, &[("collisions", 0.0), ("arrived", 6.0)]);
    }
}

#[test]
fn a_wall_across_a_ships_start_moves_the_ship_aside() {
    let mut figure = open("pilots", "maze");
    figure.seek(3.0);
    draw(&mut figure, [-360.0, -185.0], [-360.0, -150.0]);
    figure.seek(1.0);
    assert_eq!(value(&figure, "collisions"), 0.0, "{}", sentence(&figure));
}

fn ends(figure: &Figure) -> String {
    ["at", "to"].map(|end| param(figure, &format!("level.0.{end}")).to_json()).join(" ")
}

#[test]
fn a_new_wall_starts_at_anothers_end_and_snaps() {
    let mut figure = open("pilots", "maze");
    let under = |figure: &Figure, at: [f64; 2]| figure.handle_under(figure.view().pixel(at.into()));
    assert_eq!([[-400.0, -197.0], [-400.0, -160.0]].map(|at| under(&figure, at)), ["", "wall 40"]);
    draw(&mut figure, [-396.0, -195.0], [395.0, 204.0]);
    assert_eq!(ends(&figure), "[-400,-200] [400,200]");

    let mut figure = edited("pilots", "command", r#"{"drawWalls":true}"#);
    figure.set_snapping(true);
    draw(&mut figure, [-97.0, -203.0], [104.0, -196.0]);
    assert_eq!(ends(&figure), "[-100,-200] [100,-200]");
}

#[test]
fn a_dragged_end_snaps_and_an_arrow_key_parts_it_again() {
    let mut figure = open("pilots", "door");
    drag_to(&mut figure, "wall 2 end", [46.0, 20.0]);
    assert_at(&figure, "wall 2 end", [50.0, 24.0]);
    figure.nudge("wall 2 end", DVec2::new(4.0, 0.0));
    assert!(place(&figure, "wall 2 end").x > 53.0);
}

#[test]
fn only_the_selected_wall_claims_room_while_walls_are_drawn() {
    let mut figure = open("pilots", "maze");
    select(&mut figure, "wall 3");
    let all = items(&figure.frame(), "handles");
    let claiming: Vec<_> =
        all.iter().filter(|it| text(it, "style") != "flush").map(|it| text(it, "id")).collect();
    assert_eq!(claiming, ["ship 1", "wall 3", "wall 3 start", "wall 3 end"]);
}

#[test]
fn a_click_anywhere_along_a_wall_selects_it() {
    for preset in ["command", "door", "maze", "swarm"] {
        let level = r#"{"level":[{"do":"addWall","id":"added wall 1","at":[-300,240],"to":[300,240]}]}"#;
        let mut figure = edited("pilots", preset, level);
        let pixel = figure.view().pixel(DVec2::new(170.0, 240.0));
        click(&mut figure, pixel + DVec2::new(0.0, 5.0), "");
        assert_eq!(
            [param(&figure, "selected"), param(&figure, "script")],
            [json(r#""added wall 1""#), json("[]")]
        );
        assert!(has(&figure, "added wall 1 end"));
        click(&mut figure, pixel - DVec2::new(0.0, 40.0), "");
        assert_ne!(param(&figure, "selected"), json(r#""added wall 1""#));
    }
}
