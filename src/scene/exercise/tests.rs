//! Sits exams with closures in the place of the sandbox.

use glam::DVec2;

use super::{Reply, Trial, trial};
use crate::math::angle;
use crate::scene::figure::Figure;
use crate::scene::testing::{assert_says, assert_values, at, items, number, open, set, text, value};
use crate::wire::Value;

pub(super) type Code<'a> = &'a dyn Fn(&dyn Trial, &[f64]) -> Vec<f64>;

pub(super) fn answer_all(figure: &mut Figure, code: Code) {
    let function = text(&figure.exercise().unwrap(), "name");
    while let questions @ [_, ..] = &figure.ask().unwrap()[..] {
        for question in questions {
            let mut trial = trial(&function, &at(question, "params")).unwrap();
            for place in items(question, "places") {
                let mut asked = trial.begin(DVec2::new(number(&place, "0"), number(&place, "1")));
                let mut moves = Vec::new();
                while !asked.is_empty() {
                    let step = code(&*trial, &asked);
                    asked = step[..].try_into().map_or(Vec::new(), |step| trial.answer(step));
                    moves.extend(step);
                }
                figure.hear(&Reply { moves: &moves, threw: false, text: "it" });
            }
        }
    }
}

pub(super) fn graded(scene: &str, code: Code) -> Figure {
    let mut figure = open(scene, "your-code");
    figure.start_exam().unwrap();
    answer_all(&mut figure, code);
    figure
}

/// Scans for the first time at which the front holds the target, and bisects.
pub(super) fn scan(trial: &dyn Trial, asked: &[f64]) -> Vec<f64> {
    let offset = |time| trial.target(DVec2::ZERO, time) - DVec2::from_slice(asked);
    let is_inside = |time| offset(time).length() <= asked[2] * time;
    let Some(mut high) = (1..400).map(|step| f64::from(step) * 0.05).find(|time| is_inside(*time)) else {
        return Vec::new();
    };
    let mut low = high - 0.05;
    for _ in 0..50 {
        let middle = low.midpoint(high);
        *(if is_inside(middle) { &mut high } else { &mut low }) = middle;
    }
    offset(high).to_array().to_vec()
}

pub(super) fn no_lead(_: &dyn Trial, asked: &[f64]) -> Vec<f64> {
    vec![asked[3] - asked[0], asked[4] - asked[1]]
}

pub(super) fn pursuit(_: &dyn Trial, asked: &[f64]) -> Vec<f64> {
    let offset = DVec2::from_slice(&asked[6..]) - DVec2::from_slice(asked);
    vec![10.0 * angle::between(angle::unit(asked[2]), offset), 0.0]
}

#[test]
fn an_exact_method_has_a_clean_card() {
    let figure = graded("aim", &scan);
    assert_values(&figure, &[("cases", 300.0), ("hitRate", 1.0), ("wastedShots", 0.0), ("lateHits", 0.0)]);
    assert!(value(&figure, "meanDelay") < 1e-3);
}

#[test]
fn each_fault_is_counted_as_its_own_kind() {
    assert_values(
        &graded("aim", &|_, _| vec![]),
        &[("hitRate", 0.0), ("refusals", 250.0), ("wastedShots", 0.0)],
    );
    for moves in [vec![f64::NAN, 1.0], vec![0.0, 0.0], vec![f64::INFINITY, 1.0], vec![1.0; 3]] {
        assert_values(&graded("aim", &|_, _| moves.clone()), &[("nans", 300.0)]);
    }
    let figure = graded("aim", &no_lead);
    assert!(value(&figure, "hitRate") < 0.05);
    assert_values(&figure, &[("wastedShots", 50.0)]);
    assert_says(&figure, "aims where the target is");
}

#[test]
fn a_direction_may_have_any_length() {
    for scale in [1e-300, 1e300] {
        let scaled =
            |trial: &dyn Trial, asked: &[f64]| scan(trial, asked).iter().map(|it| it * scale).collect();
        assert_values(&graded("aim", &scaled), &[("hitRate", 1.0)]);
    }
}

#[test]
fn every_listed_failure_fails_on_the_stage_too() {
    for (scene, code) in [("aim", &no_lead as Code), ("missile", &pursuit)] {
        let mut figure = graded(scene, code);
        let rows = items(&figure.exercise().unwrap(), "exam.rows");
        for fault in rows.iter().flat_map(|row| items(row, "faults")) {
            figure.act(&format!("case {}", number(&fault, "cases.0")));
            answer_all(&mut figure, code);
            assert_values(&figure, &[("yourHit", f64::from(text(&fault, "word") == "late"))]);
            assert!(text(&figure.exercise().unwrap(), "exam.lesson").contains(".html#"));
        }
    }
}

#[test]
fn a_missile_is_held_to_the_airframe() {
    let figure = graded("missile", &pursuit);
    assert!(value(&figure, "straightRate") > 0.9 && value(&figure, "insideTurnRate") < 0.5);
    let hard =
        |turn: f64| graded("missile", &|trial, asked| vec![turn.copysign(pursuit(trial, asked)[0]), 0.0]);
    assert!(hard(1.0).result() == hard(1e9).result());
    assert_values(&graded("missile", &|_, _| vec![f64::NAN, 0.0]), &[("nans", 250.0)]);
}

#[test]
fn the_map_marks_only_what_ours_can_hit() {
    for (code, failing) in [(&scan as Code, 0.0..0.01), (&no_lead, 0.1..0.7)] {
        let mut figure = graded("aim", code);
        set(&mut figure, r#"{"map":true,"speed":90}"#);
        answer_all(&mut figure, code);
        assert!(failing.contains(&value(&figure, "mapFailing")), "{}", value(&figure, "mapFailing"));
    }
}

#[test]
fn only_the_code_that_was_run_is_asked_anything() {
    let mut figure = open("aim", "your-code");
    assert!(figure.ask().unwrap().is_empty());
    let changes: [&dyn Fn(&mut Figure); 3] =
        [&|figure| set(figure, r#"{"code":"other"}"#), &|figure| figure.undo().unwrap(), &|figure| {
            figure.restore(&figure.state()).unwrap()
        }];
    for change in changes {
        figure.start_exam().unwrap();
        change(&mut figure);
        assert!(figure.ask().unwrap().is_empty());
        assert!(at(&figure.result(), "values.hitRate") == Value::Null);
    }
}

#[test]
fn another_layout_ends_the_exercise() {
    let mut figure = open("missile", "your-code");
    set(&mut figure, r#"{"layout":"race"}"#);
    assert!(figure.exercise().unwrap() == Value::Null);
}
