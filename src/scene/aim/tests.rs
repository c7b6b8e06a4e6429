//! Each preset shows what its note says that it does.

use crate::scene::tests::{open, sentence, set};

fn assert_says(preset: &str, changes: &str, words: &[&str]) {
    let mut figure = open("aim", preset);
    set(&mut figure, changes);
    let said = sentence(&figure);
    assert!(words.iter().all(|words| said.contains(words)), "{preset} with {changes}: {said}");
}

#[test]
fn golden_section_misses_three_hits_until_it_is_nudged() {
    assert_says(
        "golden-fails",
        "{}",
        &["Hits after 1.9", "Golden section stopped at 6.3", "3 possible hits"],
    );
    assert_says("golden-fails", r#"{"method":"golden","horizon":10.5}"#, &["Hits after"]);
    assert_says("golden-fails", r#"{"method":"golden","pieces":2}"#, &["Hits after"]);
}

#[test]
fn the_textbook_formula_fails_where_the_vector_method_hits() {
    assert_says("equal-speeds", "{}", &["Hits after", "divides by zero"]);
    assert_says("equal-speeds", r#"{"excess":20}"#, &["Hits after", "The textbook formula gives"]);
}

#[test]
fn a_shot_into_the_past_is_no_hit() {
    assert_says("shot-into-the-past", "{}", &["No shot can hit", "the range opens", "is at −"]);
}

#[test]
fn slow_shots_lose_the_target() {
    assert_says("out-of-reach", "{}", &["No shot can hit. The closest pass is"]);
    assert_says("circle", "{}", &["possible hits"]);
    assert_says("exponential", "{}", &["2 possible hits"]);
    assert_says("exponential", r#"{"speed":40}"#, &["No shot can hit"]);
    assert_says("straight", r#"{"speed":40}"#, &["No shot can hit", "there is no root"]);
}

#[test]
fn a_closed_form_on_a_curve_gives_way_and_says_so() {
    assert_says("sine", r#"{"method":"quadratic"}"#, &["Hits after", "needs a straight path"]);
}

#[test]
fn both_searches_can_be_stepped_through() {
    let mut figure = open("aim", "infinity");
    figure.act("next");
    assert!(sentence(&figure).contains("Step 3 of"));
    assert_says("infinity", r#"{"method":"golden","step":1}"#, &["the bracket is 0.0000 to 8.0000 s"]);
}
