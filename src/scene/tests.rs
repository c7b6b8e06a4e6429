//! What must hold for every scene and preset, and the framework's own behaviour.

use glam::DVec2;

use super::draw::Shape;
use super::figure::Figure;
use super::params::{Domain, Kind};
use super::scenes;
use super::testing::{handles, open, play, sentence, settle, time};
use crate::wire::Value;

const STAGE: DVec2 = DVec2::new(800.0, 450.0);

fn presets() -> impl Iterator<Item = (String, Figure)> {
    scenes().flat_map(|scene| {
        scene
            .presets()
            .map(|preset| (format!("{} {}", scene.name, preset.name), open(scene.name, preset.name)))
    })
}

fn picture(figure: &mut Figure) -> (Vec<Shape>, Vec<Shape>, String) {
    (figure.stage_shapes(), figure.plot_shapes(), sentence(figure))
}

fn assert_sound(name: &str, figure: &mut Figure) {
    let everything = format!("{:?} {}", picture(figure), figure.frame().to_json());
    for flaw in ["NaN", "inf,", "inf)", "inf ", "\"x\":null"] {
        assert!(!everything.contains(flaw), "{name} shows {flaw}");
    }
}

#[test]
fn every_preset_draws_and_keeps_its_handles_in_view() {
    for (name, mut figure) in presets() {
        for (id, at) in handles(&figure) {
            assert!(at.cmpgt(DVec2::ZERO).all() && at.cmplt(STAGE).all(), "{name}: {id} is at {at}");
        }
        let first = picture(&mut figure);
        play(&mut figure, 40);
        assert_ne!(picture(&mut figure).0, first.0, "{name} does not move");
        assert_sound(&name, &mut figure);
    }
}

#[test]
fn every_preset_scrubs_backwards_exactly() {
    for (name, mut figure) in presets() {
        settle(&mut figure);
        play(&mut figure, 10);
        figure.press(DVec2::new(310.0, 60.0), "");
        figure.release(false);
        play(&mut figure, 20);
        let (then, seen) = (time(&figure), figure.stage_shapes());
        play(&mut figure, 5);
        figure.point(DVec2::new(500.0, 90.0));
        play(&mut figure, 40);
        for detour in [time(&figure), 0.0] {
            figure.seek(detour);
            figure.seek(then);
            assert!(figure.stage_shapes() == seen, "{name}, by way of {detour}");
        }
    }
}

#[test]
fn every_control_takes_its_extremes() {
    for scene in scenes() {
        let defaults = scene.defaults().unwrap();
        let specs = scene.layouts.iter().flat_map(|layout| layout.roster.specs());
        let mut params: Vec<_> = specs.collect();
        params.sort_by_key(|param| param.name);
        params.dedup_by_key(|param| param.name);
        for (preset, param) in
            scene.presets().flat_map(|preset| params.iter().map(move |param| (preset, param)))
        {
            let values: Vec<Value> = match param.kind {
                Kind::Number(_, number) => {
                    let typed: &[f64] = match number.domain {
                        Domain::Any => &[-1e6, 1e-3, 1e6],
                        Domain::NonNegative | Domain::Positive => &[1e-3, 1e6],
                        Domain::Between(..) | Domain::Whole(..) => &[],
                    };
                    number.slider[..2].iter().chain(typed).map(|&end| end.into()).collect()
                }
                Kind::Choice(options) => options.iter().map(|option| option.0.into()).collect(),
                Kind::Layout => defaults.layouts().iter().map(|option| option.0.into()).collect(),
                Kind::Flag(start) => vec![(!start).into()],
                Kind::Point(..) => vec![Value::parse("[0,0]").unwrap(), Value::parse("[1e7,-1e7]").unwrap()],
                _ => continue,
            };
            let mut figure = open(scene.name, preset.name);
            for value in values {
                let name =
                    format!("{} {} with {} = {}", scene.name, preset.name, param.name, value.to_json());
                // The library ties these two to the horizon and to the drag.
                if let Err(error) = figure.set(&Value::object([(param.name, value)])) {
                    assert!(
                        ["delay", "tick"].contains(&param.name) && name.ends_with("= 1000000"),
                        "{name}: {error}"
                    );
                }
                figure.seek(0.3);
                assert_sound(&name, &mut figure);
            }
        }
    }
}

#[test]
fn a_drag_keeps_its_grab_offset_and_undoes_as_one_step() {
    let mut figure = open("aim", "sine");
    let (before, start) = (sentence(&figure), handles(&figure)[0].1);
    figure.press(start + 7.0, "shooter");
    (1..=3).for_each(|step| figure.point(start + 7.0 - DVec2::new(20.0, 10.0) * f64::from(step)));
    figure.release(false);
    assert!(handles(&figure)[0].1.distance(start - DVec2::new(60.0, 30.0)) < 0.1);
    let after = sentence(&figure);
    assert_ne!(after, before);
    figure.undo().unwrap();
    assert_eq!(sentence(&figure), before);
    figure.redo().unwrap();
    assert_eq!(sentence(&figure), after);
}

#[test]
fn a_bad_edit_names_its_cause_and_changes_nothing() {
    let mut figure = open("aim", "sine");
    let before = picture(&mut figure);
    for (json, message) in [
        (r#"{"x":"3 sni(t)"}"#, "did you mean \"sin\""),
        (r#"{"speed":-3}"#, "speed must be above 0, got -3"),
        (r#"{"speed":50,"sped":1}"#, "did you mean \"speed\""),
        (r#"{"path":"drawn","points":[[0,"a"]]}"#, "points[0][1] must be a number"),
    ] {
        let error = figure.set(&Value::parse(json).unwrap()).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
        assert_eq!(picture(&mut figure), before);
    }
    assert!(figure.load("aim", "infinty").unwrap_err().to_string().contains("did you mean \"infinity\""));
}

#[test]
fn every_preset_comes_back_from_its_state() {
    for (name, mut figure) in presets().filter(|(name, _)| !name.contains("two-tabs")) {
        for step in 0..4 {
            play(&mut figure, 9);
            figure.press(DVec2::new(300.0 + 40.0 * f64::from(step), 60.0), "");
            figure.release(false);
            figure.hold_keys(step as u16 * 6);
        }
        play(&mut figure, 9);
        let mut copy = open("collide", "ships");
        copy.restore(&Value::parse(&figure.state().to_json()).unwrap()).unwrap();
        figure.fit();
        [&mut figure, &mut copy].into_iter().for_each(settle);
        assert!(copy.state() == figure.state() && copy.stage_shapes() == figure.stage_shapes(), "{name}");
    }
}

#[test]
fn a_bad_state_is_named_and_changes_nothing() {
    let mut figure = open("missile", "race");
    let (before, good) = (figure.state(), open("aim", "draw").state().to_json());
    for (from, to, message) in [
        ("leadshot-scene", "other", "not a Leadshot scene"),
        (r#""version":2"#, r#""version":3,"more":1"#, "from a newer Leadshot"),
        (r#""scene":"aim""#, r#""scene":"aims""#, "did you mean \"aim\""),
        (r#""speed":85"#, r#""speed":"fast""#, "speed must be a number"),
        (r#""time":0"#, r#""time":-1"#, "time must be from 0"),
        (r#""recording":[]"#, r#""recording":[[2,0,0,0],[1,0,0,0]]"#, "recording[1][0] is earlier"),
        (r#""recording":[]"#, r#""recording":[[2,9,0,0]]"#, "recording[0][1] is not the code"),
    ] {
        let error = figure.restore(&Value::parse(&good.replace(from, to)).unwrap()).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
        assert_eq!(figure.state(), before);
    }
}

#[test]
fn a_figure_is_handed_over_with_its_undo_its_home_and_its_view() {
    let change = |figure: &mut Figure, json: &str| figure.set(&Value::parse(json).unwrap()).unwrap();
    let mut old = open("aim", "sine");
    old.make_home(&Value::parse(r#"{"speed":200}"#).unwrap()).unwrap();
    old.set_slot(3);
    [r#"{"a":5}"#, r#"{"a":6}"#, r#"{"a":7}"#].into_iter().for_each(|json| change(&mut old, json));
    old.undo().unwrap();
    old.zoom(2.0, DVec2::splat(100.0), DVec2::ZERO);
    play(&mut old, 10);
    let mut new = open("collide", "ships");
    new.take_over(&Value::parse(&old.hand_over().to_json()).unwrap()).unwrap();
    assert!(picture(&mut new) == picture(&mut old));
    for step in
        [Figure::redo, Figure::undo, Figure::undo, Figure::reset, Figure::undo, Figure::undo, Figure::undo]
    {
        [&mut old, &mut new].into_iter().for_each(|figure| step(figure).unwrap());
        assert_eq!((new.state(), new.slot()), (old.state(), 3));
    }
}
