//! Each known mistake is named wherever it fails, and no other is.

use glam::DVec2;

use super::Trial;
use super::tests::{Code, answer_all, graded, no_lead, pursuit, scan};
use crate::math::{Limit, angle};
use crate::scene::testing::{assert_says, items, number, open, sentence, set, settle, text, value};

/// The sentences for the stage's own problem and for the first cases of each fault but "wasted" and "late".
fn failures(scene: &str, code: Code) -> Vec<String> {
    let mut figure = graded(scene, code);
    let mut sentences = Vec::from_iter((value(&figure, "yourHit") == 0.0).then(|| sentence(&figure)));
    for fault in items(&figure.exercise().unwrap(), "exam.rows").iter().flat_map(|row| items(row, "faults")) {
        let is_failure = !matches!(&*text(&fault, "word"), "wasted" | "late");
        for case in items(&fault, "cases").iter().take(if is_failure { 3 } else { 0 }) {
            figure.act(&format!("case {}", case.to_json()));
            answer_all(&mut figure, code);
            sentences.push(sentence(&figure));
        }
    }
    sentences
}

#[track_caller]
fn assert_blames(scene: &str, mistakes: &[(&str, Code)]) {
    let mut wrong = Vec::new();
    for (cause, code) in mistakes {
        let sentences = failures(scene, code);
        assert!(!sentences.is_empty(), "{cause}");
        wrong.extend(sentences.iter().filter(|it| !it.contains(cause)).map(|it| format!("{cause}: {it}")));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// The exact answer after a `slip`, which also takes the shooter.
fn slipped(slip: fn(DVec2, DVec2) -> DVec2) -> impl Fn(&dyn Trial, &[f64]) -> Vec<f64> {
    move |trial, asked| match scan(trial, asked)[..] {
        [x, y] => slip(DVec2::new(x, y), DVec2::from_slice(asked)).to_array().into(),
        _ => Vec::new(),
    }
}

/// From the shooter to the target, after the time that `lead` makes of the time to its present place.
fn leading(lead: fn(f64) -> f64) -> impl Fn(&dyn Trial, &[f64]) -> Vec<f64> {
    move |trial, asked| {
        let offset = DVec2::from_slice(&no_lead(trial, asked));
        (offset + DVec2::from_slice(&asked[5..]) * lead(offset.length() / asked[2])).to_array().into()
    }
}

#[test]
fn a_mistake_in_aiming_is_named_in_every_family() {
    assert_blames(
        "aim",
        &[
            ("returns a point", &slipped(|way, shooter| way + shooter)),
            ("returns a point", &|_, asked| asked[3..5].into()),
            ("returns a point", &|trial, _| trial.target(DVec2::ZERO, 0.7).to_array().into()),
            ("opposite way", &slipped(|way, _| -way)),
            ("swapped", &slipped(|way, _| DVec2::new(way.y, way.x))),
            ("y has the wrong sign", &slipped(|way, _| way.with_y(-way.y))),
            ("gives degrees", &slipped(|way, _| angle::unit(angle::of(way).to_degrees()))),
            ("radians already", &slipped(|way, _| angle::unit(angle::of(way).to_radians()))),
            ("where the target is, and", &no_lead),
            ("along the target’s velocity", &|_, asked| asked[5..].into()),
            ("where the target is now", &leading(|time| time)),
            ("behind the target", &leading(|time| -time)),
            ("one second", &leading(|_| 1.0)),
        ],
    );
}

#[test]
fn code_that_fails_everywhere_is_not_blamed_on_what_is_special_in_one_case() {
    let plain = "most straight paths";
    assert_blames("aim", &[(plain, &|_, _| vec![]), (plain, &|_, _| vec![f64::NAN, 1.0])]);
    assert_blames("aim", &[("fails on most straight paths", &|_, _| vec![0.3, 1.0])]);
    assert_blames("aim", &[("Your code returns it. In all", &|_, _| vec![f64::NAN])]);
}

#[test]
fn two_mistakes_are_each_named_where_they_strike() {
    let textbook_point = |trial: &dyn Trial, asked: &[f64]| {
        let (offset, velocity) = (DVec2::from_slice(&no_lead(trial, asked)), DVec2::from_slice(&asked[5..]));
        let (a, half_b) = (velocity.length_squared() - asked[2] * asked[2], offset.dot(velocity));
        let time = (-half_b - (half_b * half_b - a * offset.length_squared()).sqrt()) / a;
        (DVec2::from_slice(&asked[3..]) + velocity * time).to_array().to_vec()
    };
    let (sentences, causes) =
        (failures("aim", &textbook_point), ["returns a point", "divides by zero", "discriminant negative"]);
    assert!(causes.iter().all(|cause| sentences.iter().any(|it| it.contains(cause))), "{sentences:#?}");
    assert!(sentences.iter().all(|it| causes.iter().any(|cause| it.contains(cause))), "{sentences:#?}");
}

/// Steers by a `law` of the target's direction from +x, and the heading.
fn steering(law: fn(f64, f64) -> f64) -> impl Fn(&dyn Trial, &[f64]) -> Vec<f64> {
    move |_, asked| {
        vec![law(angle::of(DVec2::from_slice(&asked[6..]) - DVec2::from_slice(asked)), asked[2]), 0.0]
    }
}

/// Proportional navigation with this `gain`.
fn proportional(gain: f64) -> impl Fn(&dyn Trial, &[f64]) -> Vec<f64> {
    move |_, asked| {
        let offset = DVec2::from_slice(&asked[6..]) - DVec2::from_slice(asked);
        let velocity = DVec2::from_slice(&asked[8..]) - angle::unit(asked[2]) * asked[3];
        vec![gain * offset.perp_dot(velocity) / offset.length_squared(), 0.0]
    }
}

#[test]
fn a_mistake_in_steering_is_named_in_every_family() {
    let toward =
        |way: &[f64], heading: f64| vec![angle::between(angle::unit(heading), DVec2::from_slice(way)), 0.0];
    assert_blames(
        "missile",
        &[
            ("turn has the wrong sign", &steering(|goal, heading| 10.0 * angle::wrap(heading - goal))),
            ("turn has the wrong sign", &steering(|goal, heading| angle::wrap(heading - goal).signum())),
            ("turn has the wrong sign", &proportional(-1.3)),
            ("always 0", &steering(|_, _| 0.0)),
            ("never negative", &steering(|_, _| 1.0)),
            ("never negative", &steering(|goal, heading| angle::wrap(goal - heading).abs())),
            ("the heading that it wants", &steering(|goal, _| goal.limit(-1.0, 1.0))),
            ("degrees", &steering(|goal, heading| goal.to_degrees() - heading)),
            ("degrees", &steering(|goal, heading| angle::wrap(goal.to_degrees() - heading))),
            ("degrees", &steering(|goal, heading| goal - heading.to_degrees())),
            ("swapped", &steering(|goal, heading| angle::wrap(std::f64::consts::FRAC_PI_2 - goal - heading))),
            ("barely turns", &steering(|goal, heading| angle::wrap(goal - heading).to_radians())),
            ("barely turns", &steering(|goal, heading| 0.2 * angle::wrap(goal - heading))),
            ("position for a direction", &|_, asked| toward(&asked[6..], asked[2])),
            ("along the target’s velocity", &|_, asked| toward(&asked[8..], asked[2])),
        ],
    );
}

#[test]
fn sound_steering_is_blamed_only_for_its_limits() {
    let limits = ["turning circle", "chases", "never boosts", "never turns about", "quicker way"];
    for code in [&pursuit as Code, &proportional(1.3)] {
        for sentence in failures("missile", code) {
            assert!(limits.iter().any(|limit| sentence.contains(limit)), "{sentence}");
        }
    }
    let unwrapped = failures("missile", &steering(|goal, heading| 10.0 * (goal - heading)));
    assert!(unwrapped.iter().any(|it| it.contains("the long way round")), "{unwrapped:#?}");
}

#[test]
fn a_time_limit_is_not_passed_off_as_out_of_reach() {
    for (scene, code, changes, bound) in [
        ("aim", &no_lead as Code, r#"{"horizon":0.5}"#, "within 0.5 s"),
        ("missile", &pursuit, r#"{"fuel":500,"position":[50000,0],"velocity":[0,0]}"#, "within 60 s"),
    ] {
        let mut figure = open(scene, "your-code");
        set(&mut figure, changes);
        assert_says(&figure, &format!("cannot hit {bound}."));
        figure.start_exam().unwrap();
        answer_all(&mut figure, code);
        assert_says(&figure, &format!("cannot hit {bound} either"));
    }
}

#[test]
fn a_pressed_fault_fills_the_stage_and_is_slow_enough_to_watch() {
    let mut figure = graded("aim", &no_lead);
    for case in (0..300).step_by(3) {
        figure.act(&format!("case {case}"));
        figure.fit();
        answer_all(&mut figure, &no_lead);
        settle(&mut figure);
        let [shooter, target] = ["shooter", "position"].map(|name| {
            DVec2::from([0, 1].map(|axis| number(&figure.state(), &format!("params.{name}.{axis}"))))
        });
        let pixels = figure.view().pixel(shooter).distance(figure.view().pixel(target));
        let is_straight = text(&figure.state(), "params.path") == "straight";
        assert!(pixels > 50.0 || !is_straight, "case {case} spans {pixels} pixels");
        let flight = shooter.distance(target) / number(&figure.state(), "params.speed");
        assert!(flight / number(&figure.frame(), "beat") > 0.03, "case {case}");
    }
}
