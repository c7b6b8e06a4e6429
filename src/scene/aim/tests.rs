//! Each preset shows what its note says that it does, and a user's own numbers get a true account.

use glam::DVec2;

use crate::scene::figure::Figure;
use crate::scene::testing::{
    assert_says, assert_values, at, click, drag, edited, enter, finished, handle, items, json, number, open,
    param, row, sentence, set, settle, text, value,
};
use crate::wire::Value;

fn aim(preset: &str, changes: &str) -> Figure {
    finished("aim", preset, changes)
}

#[test]
fn golden_section_misses_three_hits_until_it_is_nudged() {
    let figure = aim("golden-fails", "{}");
    assert_values(&figure, &[("earliestHit", 1.0), ("goldenHit", 0.0), ("hits", 3.0)]);
    assert_eq!(["time", "goldenTime"].map(|name| (10.0 * value(&figure, name)).floor()), [19.0, 63.0]);
    for changes in [r#"{"horizon":10.5}"#, r#"{"pieces":2}"#] {
        assert_values(&aim("golden-fails", changes), &[("goldenHit", 1.0)]);
    }
}

#[test]
fn the_textbook_formula_fails_where_the_vector_method_hits() {
    let (equal, near) = (aim("equal-speeds", "{}"), aim("equal-speeds", r#"{"excess":20}"#));
    assert_values(&equal, &[("vectorHit", 1.0)]);
    assert_says(&equal, "divides by zero");
    assert_values(&near, &[("vectorHit", 1.0)]);
    assert!((value(&near, "textbookTime") - value(&near, "time")).abs() > 1e-3);
}

#[test]
fn a_shot_into_the_past_is_no_hit() {
    let figure = aim("shot-into-the-past", "{}");
    assert_values(&figure, &[("hit", 0.0)]);
    assert!(value(&figure, "uncheckedTime") < 0.0);
}

#[test]
fn presets_have_the_hits_that_their_notes_promise() {
    for (preset, changes, hits) in [
        ("out-of-reach", "{}", 0.0),
        ("circle", "{}", 3.0),
        ("circle", r#"{"angularSpeed":6}"#, 11.0),
        ("exponential", "{}", 2.0),
        ("exponential", r#"{"speed":40}"#, 0.0),
        ("straight", r#"{"speed":40}"#, 0.0),
        ("artillery", "{}", 2.0),
        ("engine", "{}", 2.0),
        ("artillery", r#"{"gravity":-400,"velocity":[0,0]}"#, 0.0),
    ] {
        assert_values(&aim(preset, changes), &[("hits", hits), ("hit", hits.min(1.0))]);
    }
    for preset in ["wind", "moving-shooter", "space", "slow-turret"] {
        assert_values(&aim(preset, "{}"), &[("hit", 1.0)]);
    }
    assert!(value(&aim("slow-turret", "{}"), "fireTime") > 0.5);
    assert!(value(&aim("straight", r#"{"speed":40}"#), "discriminant") < 0.0);
}

#[test]
fn an_engine_applies_only_with_a_step_and_overrides_the_order_of_your_own_loop() {
    let time = |changes: &str| value(&aim("engine", changes), "highArcTime");
    let with = |engine: &str| time(&format!(r#"{{"engine":"{engine}"}}"#));
    let mut times = ["godot", "physx", "box2d-2", "box2d-3", "rapier"].map(with).to_vec();
    times.push(time(r#"{"engine":"own","explicit":true}"#));
    times.sort_by(f64::total_cmp);
    assert!(times.windows(2).all(|pair| pair[1] - pair[0] > 1e-3), "{times:?}");
    assert_eq!(with("own"), with("godot"));
    assert_eq!(time(r#"{"explicit":true}"#), with("rapier"));
    assert_eq!(time(r#"{"tick":0}"#), time(r#"{"tick":0,"engine":"own"}"#));
}

#[test]
fn a_closed_form_on_a_curve_gives_way_and_says_so() {
    let figure = aim("sine", r#"{"method":"quadratic"}"#);
    assert_values(&figure, &[("hit", 1.0), ("time", value(&figure, "earliestTime"))]);
    assert_says(&figure, "needs a straight path");
}

#[test]
fn both_searches_can_be_stepped_through() {
    let mut figure = open("aim", "infinity");
    figure.act("next");
    assert_values(&figure, &[("step", 3.0)]);
    assert_says(&aim("infinity", r#"{"method":"golden","step":1}"#), "the bracket is 0.0000 to 8.0000 s");
}

#[test]
fn earliest_clears_the_failures_from_the_map() {
    let mut figure = aim("map", "{}");
    assert!(value(&figure, "mapFailing") > 0.01);
    set(&mut figure, r#"{"method":"earliest","horizon":14}"#);
    settle(&mut figure);
    assert_values(&figure, &[("mapFailing", 0.0)]);
}

#[test]
fn a_shot_with_no_lead_is_judged_alike_at_every_scale() {
    for unit in [1e-4, 0.026, 1.0, 4e3] {
        let with = |[x, y]: [f64; 2]| {
            let [start, x, y, speed] = [250.0, x, y, 120.0].map(|length| length * unit);
            let duel =
                format!(r#""shooter":[0,0],"position":[0,{start}],"velocity":[{x},{y}],"speed":{speed}"#);
            aim("straight", &format!(r#"{{"explain":"naive",{duel}}}"#))
        };
        assert_says(&with([0.0, -45.0]), "no lead hits too");
        // 250 away, closing at 120 and crossing at 90: the pass is 250 · 90/150.
        assert_values(&with([90.0, 0.0]), &[("noLeadMiss", 150.0 * unit)]);
        assert_says(&with([90.0, 0.0]), "no lead misses by");
        assert_values(&with([0.0, 120.0]), &[("noLeadMiss", 250.0 * unit)]);
    }
}

#[test]
fn small_numbers_keep_their_digits() {
    // a = 1 − 9, b = 0 and c = 16.
    let figure = aim("straight", r#"{"shooter":[0,0],"position":[0,4],"velocity":[1,0],"speed":3}"#);
    assert_says(&figure, "The discriminant is 512, so");
    assert_eq!(row(&figure, 0, 0), ["1", "1.4142", "(1.4142, 4)", "70.53°"]);
}

const MORTAR: &str = r#"{"shooter":[0,0],"position":[1000,0],"velocity":[0,0],"speed":140,"gravity":-9.8}"#;

#[test]
fn a_miss_is_told_by_its_reason_and_its_gun() {
    for (changes, words) in [
        (
            r#"{"quadraticDrag":0.0001}"#,
            "The horizon of 6.00 s is too short: the first hit comes after 7.83 s",
        ),
        (r#"{"quadraticDrag":0.01}"#, "No shot can hit. The closest pass is"),
        (r#"{"speed":40,"turnRate":90}"#, "No shot can hit. A near pass is"),
    ] {
        let mut figure = aim("artillery", MORTAR);
        set(&mut figure, changes);
        assert_says(&figure, words);
    }
}

#[test]
fn the_horizon_is_blamed_for_what_it_hides_and_a_longer_one_is_offered() {
    // sin 2θ = g·range / v² = 1/2, and the flight takes range / (v cos θ).
    let [low, high] = [15f64, 75.0].map(|degrees| 1000.0 / (140.0 * libm::cos(degrees.to_radians())));
    let mut figure = aim("artillery", MORTAR);
    assert_values(&figure, &[("hit", 0.0), ("hiddenTime", low)]);
    assert_says(&figure, "The horizon of 6.00 s is too short");
    set(&mut figure, r#"{"horizon":10}"#);
    assert_values(&figure, &[("hits", 1.0), ("lowArcTime", low), ("hiddenTime", high)]);
    assert_says(&figure, "The high arc lands after 27.60 s");
    figure.act(&text(&figure.frame(), "offer.name"));
    assert_values(&figure, &[("hits", 2.0), ("lowArcTime", low), ("highArcTime", high)]);
    assert_eq!(row(&figure, 0, 0), ["Low arc", "7.3948", "(1000, 0)", "15.00°"]);
    assert_eq!(row(&figure, 0, 1), ["High arc", "27.598", "(1000, 0)", "75.00°"]);
    assert_eq!(at(&figure.frame(), "offer"), Value::Null);
    assert_eq!(at(&aim("out-of-reach", "{}").frame(), "offer"), Value::Null);
}

#[test]
fn a_late_shot_lands_at_the_time_that_is_announced() {
    let mut figure = edited("aim", "circle", r#"{"auto":false}"#);
    let fired = number(&figure.frame(), "end") - 0.1;
    figure.seek(fired);
    click(&mut figure, DVec2::splat(30.0), "");
    let announced = value(&figure, "time");
    assert!(announced > fired + 1.0);
    assert!((row(&figure, 0, 0)[1].parse::<f64>().unwrap() - announced).abs() < 1e-3);
    let landed = (0..600).find_map(|_| figure.tick(0.05, 1.0).pop());
    assert_eq!(landed.unwrap().0, announced);
}

#[test]
fn a_parameter_of_any_name_gets_a_slider() {
    let mut figure = aim("sine", r#"{"x":"range","y":"b - 1500","b":1500,"shooter":[0,0],"speed":0.5}"#);
    assert_eq!(text(&figure.frame(), "fields.0.label"), "range");
    enter(&mut figure, "values", "range", "3");
    assert_values(&figure, &[("time", 6.0)]);
    assert_eq!(at(&figure.call().unwrap(), "input.query.target.params"), json(r#"{"range":3,"b":1500}"#));
}

#[test]
fn the_call_has_no_z_that_the_scene_ignores() {
    let figure = aim("draw", r#"{"points":[[0,0,50],[100,0,90]]}"#);
    assert_eq!(items(&figure.call().unwrap(), "input.query.target.points"), [json("[0,0]"), json("[100,0]")]);
    assert_eq!(param(&figure, "points.1.2"), 90.0.into());
}

#[test]
fn a_moving_turret_is_dragged_wherever_it_has_got_to() {
    let mut figure = open("aim", "moving-shooter");
    let start = handle(&figure, "shooter");
    figure.seek(1.5);
    let later = handle(&figure, "shooter");
    assert!(later.x > start.x + 100.0);
    drag(&mut figure, "shooter", DVec2::new(0.0, -20.0));
    assert!(handle(&figure, "shooter").distance(later - DVec2::new(0.0, 20.0)) < 0.2);
}

/// Presses the stage's button, which must be there.
fn take_offer(figure: &mut Figure) {
    figure.act(&text(&figure.frame(), "offer.name"));
}

#[test]
fn every_layout_blames_the_horizon_for_what_it_hides_and_its_button_works() {
    let steep = r#""mount":true,"forward":90,"minTraverse":-40,"maxTraverse":40,"horizon":3"#;
    for (preset, changes) in [
        ("cover", r#"{"speed":520}"#),
        ("cover", r#"{"horizon":0.5}"#),
        ("lob", r#"{"horizon":1}"#),
        ("lob", r#"{"lobBy":"time","flightTime":40}"#),
        ("lob", r#"{"lobBy":"angle","horizon":0}"#),
        ("rifle", r#"{"horizon":1}"#),
        ("your-code", r#"{"horizon":0.2}"#),
        ("artillery", &format!("{{{steep}}}")),
        ("artillery", &format!(r#"{{{steep},"quadraticDrag":0.00005}}"#)),
        ("artillery", &format!(r#"{{{steep},"turnRate":10,"facing":90}}"#)),
        ("sine", r#"{"maxRange":400,"horizon":0.1}"#),
    ] {
        let mut figure = aim(preset, changes);
        assert_values(&figure, &[("hit", 0.0)]);
        assert_says(&figure, "is too short: the first hit comes after");
        let hidden = value(&figure, "hiddenTime");
        take_offer(&mut figure);
        assert_values(&figure, &[("hit", 1.0), ("time", hidden)]);
    }
}

#[test]
fn a_high_arc_beyond_the_horizon_is_announced_under_quadratic_drag() {
    let mut figure = aim("artillery", r#"{"quadraticDrag":0.00005,"horizon":3}"#);
    assert_says(&figure, "The high arc lands after");
    let hidden = value(&figure, "hiddenTime");
    take_offer(&mut figure);
    assert_values(&figure, &[("hits", 2.0), ("highArcTime", hidden)]);
}

#[test]
fn a_miss_that_no_horizon_cures_has_its_own_reason_and_no_button() {
    for (preset, changes, words) in [
        ("lob", r#"{"apex":10}"#, "No throw of that shape can hit."),
        ("rifle", r#"{"speed":20}"#, "No shot can hit."),
        ("cover", r#"{"speed":100,"velocity":[0,0]}"#, "No shell can hit."),
        ("cover", r#"{"gravity":0}"#, "The hill blocks every arc."),
        ("draw", r#"{"speed":1,"vanish":true}"#, "No shot can hit before the target vanishes."),
        (
            "artillery",
            r#"{"mount":true,"forward":-90,"velocity":[0,0]}"#,
            "The gun cannot point where it must",
        ),
    ] {
        let figure = aim(preset, changes);
        assert_says(&figure, words);
        assert_eq!(at(&figure.frame(), "offer"), Value::Null, "{preset}");
    }
}

#[test]
fn the_speed_that_cover_advises_clears_the_hill() {
    assert_says(&aim("cover", r#"{"hill":[30,400]}"#), "every arc. With a shot speed of 460, it hits.");
    assert_says(&aim("cover", r#"{"hill":[30,900]}"#), "a shot speed of 610 and a horizon of 11 s, it hits.");
    for advised in [r#"{"hill":[30,400],"speed":460}"#, r#"{"hill":[30,900],"speed":610,"horizon":11}"#] {
        assert_values(&aim("cover", advised), &[("hit", 1.0), ("highArc", 1.0)]);
    }
}

#[test]
fn a_sentence_tells_nothing_of_the_horizons_end_as_if_it_were_the_answer() {
    assert!(!sentence(&aim("slow-turret", r#"{"horizon":0.5}"#)).contains("leaves"));
    let far = r#"{"position":[-2000,300],"velocity":[150,0],"speed":10}"#;
    assert_says(&aim("straight", far), "is 1128, after 6.00 s, where the horizon ends the search");
    // Linear drag stops a bullet after speed / drag, which is 1,250.
    assert_says(&aim("rifle", r#"{"position":[1300,0]}"#), "Aimed for linear drag, it sees no way to hit.");
    assert_eq!(aim("rifle", r#"{"horizon":2}"#).result(), aim("rifle", "{}").result());
}

#[test]
fn a_path_that_version_1_imported_is_not_drawn_over() {
    for (params, is_drawn) in [(r#"{"smooth":false}"#, false), (r#"{"speed":90}"#, true)] {
        let mut figure = open("aim", "sine");
        let state = format!(
            r#"{{"format":"leadshot-scene","version":1,"scene":"aim","preset":"draw","params":{params}}}"#
        );
        figure.restore(&json(&state)).unwrap();
        assert_eq!(param(&figure, "sketch"), is_drawn.into());
    }
}

#[test]
fn a_layout_is_blind_to_the_settings_of_the_others() {
    let foreign =
        r#"{"barrel":50,"delay":2,"moving":true,"maxRange":5,"mount":true,"tick":0.1,"space":true}"#;
    for preset in ["tower", "lob", "rifle", "cover", "your-code"] {
        let figure = aim(preset, foreign);
        assert_eq!(figure.result(), aim(preset, "{}").result(), "{preset}");
        assert_eq!(param(&figure, "barrel"), 50.0.into());
    }
}

#[test]
fn a_drag_on_the_stage_draws_only_while_that_is_switched_on() {
    for preset in ["draw", "tower", "lob", "rifle", "cover", "your-code"] {
        for sketch in [false, true] {
            let mut figure = edited("aim", preset, &format!(r#"{{"path":"drawn","sketch":{sketch}}}"#));
            let before = param(&figure, "points");
            figure.press(DVec2::splat(20.0), "");
            (1..9).for_each(|step| figure.point(DVec2::splat(20.0 + 20.0 * f64::from(step))));
            figure.release(false);
            assert_eq!(param(&figure, "points") != before, sketch, "{preset}");
        }
    }
}

#[test]
fn the_view_holds_all_of_a_route_whatever_the_horizon() {
    let corners = [[-9000.0, 100.0], [4000.0, 7000.0], [12000.0, -3000.0]];
    for preset in ["draw", "tower", "lob", "rifle", "cover", "your-code"] {
        let mut figure =
            edited("aim", preset, &format!(r#"{{"path":"drawn","smooth":false,"points":{corners:?}}}"#));
        settle(&mut figure);
        let visible = figure.view().visible();
        assert!(corners.iter().all(|corner| visible.contains(DVec2::from(*corner))), "{preset}");
    }
}

#[test]
fn a_doubtful_order_of_arguments_is_refused_in_an_edit_and_opens_where_it_was_stored() {
    let (mut figure, plain) = (open("aim", "sine"), aim("sine", r#"{"y":"t/2"}"#));
    let error = figure.set(&json(r#"{"y":"remap(1, 0, 2, 0, t)"}"#)).unwrap_err();
    assert_eq!((error.field(), error.position()), ("y", Some(0)));
    figure.restore(&json(&plain.state().to_json().replace("t/2", "remap(1, 0, 2, 0, t)"))).unwrap();
    assert_values(&figure, &[("time", value(&plain, "time"))]);
    set(&mut figure, r#"{"x":"t"}"#);
}
