//! The sentence and the counts are true.

use glam::DVec2;

use super::{click_on, drag_to, has, select};
use crate::math::angle;
use crate::math::random::Random;
use crate::scene::figure::Figure;
use crate::scene::testing::{
    assert_says, assert_values, at, edited, enter, finished, items, open, sentence, value,
};
use crate::wire::Value;

/// `command` without the rock in front of ship 2, and with these walls. Ship 2 is selected, at (-440, -120).
fn walled(on_enemy: &str, walls: &[[DVec2; 2]]) -> Figure {
    let wall = |(index, [at, to]): (usize, &[DVec2; 2])| {
        format!(r#",{{"do":"addWall","id":"added wall {}","at":{at},"to":{to}}}"#, index + 1)
    };
    let walls: String = walls.iter().enumerate().map(wall).collect();
    let level = format!(r#"[{{"do":"remove","id":"rock 2","at":[0,0]}}{walls}]"#);
    let rest = r#""gunRange":1000,"reload":1,"selected":"ship 2""#;
    edited("pilots", "command", &format!(r#"{{"onEnemy":"{on_enemy}","level":{level},{rest}}}"#))
}

fn pen(centre: [f64; 2], half: [f64; 2]) -> Vec<[DVec2; 2]> {
    let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]]
        .map(|corner| DVec2::from(centre) + DVec2::from(corner) * DVec2::from(half));
    corners.windows(2).map(|side| [side[0], side[1]]).collect()
}

#[test]
fn a_wall_blocks_the_line_of_fire_exactly_when_no_bullet_lands() {
    let (mut random, mut blocked) = (Random(7), 0);
    for _ in 0..60 {
        let middle = DVec2::new(random.between(-600.0, 400.0), random.between(-260.0, 0.0));
        let half = angle::unit(random.between(0.0, 3.2)) * random.between(20.0, 160.0);
        let mut figure = walled("shootStanding", &[[middle - half, middle + half]]);
        select(&mut figure, "ship 1");
        figure.act("remove");
        select(&mut figure, "ship 2");
        click_on(&mut figure, "ship 4");
        figure.seek(6.0);
        let is_blocked = sentence(&figure).contains("added wall 1 blocks its line of fire");
        assert_eq!(is_blocked, value(&figure, "hits") == 0.0, "{middle} {half}: {}", sentence(&figure));
        blocked += usize::from(is_blocked);
    }
    assert!((10..50).contains(&blocked), "{blocked}");
}

#[test]
fn a_blocked_attack_or_follow_says_so_and_can_be_skipped() {
    let round_ship_2 = pen([-440.0, -120.0], [60.0, 60.0]);
    // Ship 4 stands still, and ship 5 shuttles.
    let cases = [
        ("ship 4", round_ship_2.clone()),
        ("ship 5", round_ship_2),
        ("ship 4", pen([300.0, -60.0], [130.0, 130.0])),
        ("ship 5", pen([290.0, -220.0], [320.0, 130.0])),
    ];
    for (target, walls) in cases {
        for job in ["follow", "shootUntilClose"] {
            let mut figure = walled(job, &walls);
            click_on(&mut figure, target);
            for step in 0..200 {
                figure.seek(15.0 + 0.15 * f64::from(step));
                let said = sentence(&figure);
                assert!(said.contains("no way to") && said.contains(target), "{job} {target} {step}: {said}");
            }
            figure.act("skip");
            assert_values(&figure, &[("heldUp", 0.0)]);
        }
    }
}

#[test]
fn a_trader_that_is_shut_in_says_so_and_has_no_order_to_skip() {
    let mut figure = walled("follow", &pen([460.0, -220.0], [60.0, 60.0]));
    select(&mut figure, "ship 5");
    figure.seek(5.0);
    assert_says(&figure, "Ship 5 (trader) is held up: there is no way to its goal");
    assert_eq!(at(&figure.frame(), "offer"), Value::Null);
}

#[test]
fn nothing_is_held_up_in_a_preset() {
    for preset in ["convoy", "dogfight", "carrier", "door", "maze", "drift", "classic-faults"] {
        let mut figure = open("pilots", preset);
        for step in 0..90 {
            figure.seek(f64::from(step) / 3.0);
            for ship in 1..=6 {
                select(&mut figure, &format!("ship {ship}"));
                assert_values(&figure, &[("heldUp", 0.0)]);
            }
        }
    }
}

#[test]
fn a_skipped_flight_is_no_arrival() {
    let finish = |figure: &Figure| at(&figure.result(), "values.finishTime");
    // The ship has four flights, and has done the first by then.
    for (skips, arrived) in [(1, 2.0), (3, 1.0)] {
        let mut figure = open("pilots", "drift");
        figure.seek(8.0);
        (0..skips).for_each(|_| figure.act("skip"));
        figure.jump(40.0);
        assert_values(&figure, &[("arrived", arrived), ("travellers", 2.0)]);
        assert_eq!(finish(&figure) == Value::Null, skips == 3);
    }
}

#[test]
fn a_skip_with_no_job_to_drop_takes_no_arrival_away() {
    let mut figure = finished("pilots", "ring", r#"{"ships":1}"#);
    figure.act("skip");
    assert_eq!(items(&figure.state(), "params.script").len(), 1);
    assert_values(&figure, &[("arrived", 1.0)]);
}

#[test]
fn a_ship_that_is_dragged_from_its_goal_is_no_longer_there() {
    let mut figure = finished("pilots", "ring", r#"{"ships":2}"#);
    assert_values(&figure, &[("arrived", 2.0)]);
    drag_to(&mut figure, "ship 1", [0.0, 0.0]);
    assert_values(&figure, &[("arrived", 1.0)]);
}

#[test]
fn a_shot_that_strikes_a_rock_is_no_hit() {
    let hits = |level: &str| {
        let changes = format!(r#"{{"level":[{{"do":"addRock","id":"added rock 1","at":{level}}}]}}"#);
        let mut figure = edited("pilots", "fly", &changes);
        figure.set_playing(true);
        figure.hold_keys(0b10000);
        let reported: usize = (0..900).map(|_| figure.tick(1.0 / 60.0, 1.0).len()).sum();
        (value(&figure, "hits"), reported)
    };
    assert_eq!(hits("[-250,-20]"), (0.0, 0));
    assert!(hits("[-250,200]").0 > 0.0);
}

#[test]
fn the_carrier_says_which_side_lost_what() {
    for changes in ["{}", r#"{"turrets":false,"pointDefence":false,"flares":false}"#] {
        let figure = finished("pilots", "carrier", changes);
        let left = |ships: std::ops::RangeInclusive<u32>| {
            ships.filter(|ship| has(&figure, &format!("ship {ship}"))).count()
        };
        let (carriers, fighters, raiders) = (1 - left(1..=1), 4 - left(2..=5), 5 - left(6..=10));
        assert!(carriers + fighters + raiders > 0);
        assert_values(
            &figure,
            &[("defendersLost", (carriers + fighters) as f64), ("raidersLost", raiders as f64)],
        );
        assert_says(&figure, &format!("lost {}{fighters} fighter", "the carrier and ".repeat(carriers)));
        assert_says(&figure, &format!("the raiders {raiders} ship"));
    }
}

#[test]
fn an_attack_that_can_get_near_enough_is_not_held_up_by_walls_round_its_target() {
    for (reach, is_held_up) in [(40, 0.0), (120, 1.0)] {
        let corners =
            [[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]].map(|[x, y]| [300 + x * reach, -60 + y * reach]);
        let wall = |(index, ends): (usize, &[[i32; 2]])| {
            format!(
                r#"{{"do":"addWall","id":"added wall {}","at":{:?},"to":{:?}}}"#,
                index + 1,
                ends[0],
                ends[1]
            )
        };
        let level: Vec<_> = corners.windows(2).enumerate().map(wall).collect();
        let mut figure = edited("pilots", "command", &format!(r#"{{"level":[{}]}}"#, level.join(",")));
        click_on(&mut figure, "ship 4");
        for time in [1.0, 5.0] {
            figure.seek(time);
            assert_values(&figure, &[("heldUp", is_held_up)]);
        }
    }
}

#[test]
fn a_goal_typed_after_a_skip_is_flown_and_a_selected_wall_hides_no_holdup() {
    let mut figure = open("pilots", "maze");
    enter(&mut figure, "script", "redirect", "[400,-160]");
    figure.seek(1.0);
    select(&mut figure, "wall 3");
    assert_says(&figure, "Ship 1 (remote) is held up");
    figure.act("skip");
    select(&mut figure, "ship 1");
    enter(&mut figure, "script", "redirect", "[-280,-160]");
    figure.seek(2.0);
    assert_says(&figure, "and finished its orders at");
}
