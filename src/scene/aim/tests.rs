//! Each preset shows what its note says that it does.

use crate::scene::tests::{assert_says, open, sentence, set, settle};

#[test]
fn golden_section_misses_three_hits_until_it_is_nudged() {
    assert_says(
        "aim",
        "golden-fails",
        "{}",
        &["Hits after 1.9", "Golden section stopped at 6.3", "3 possible hits"],
    );
    assert_says("aim", "golden-fails", r#"{"method":"golden","horizon":10.5}"#, &["Hits after"]);
    assert_says("aim", "golden-fails", r#"{"method":"golden","pieces":2}"#, &["Hits after"]);
}

#[test]
fn the_textbook_formula_fails_where_the_vector_method_hits() {
    assert_says("aim", "equal-speeds", "{}", &["Hits after", "divides by zero"]);
    assert_says("aim", "equal-speeds", r#"{"excess":20}"#, &["Hits after", "The textbook formula gives"]);
}

#[test]
fn a_shot_into_the_past_is_no_hit() {
    assert_says("aim", "shot-into-the-past", "{}", &["No shot can hit", "the range opens", "is at −"]);
}

#[test]
fn slow_shots_lose_the_target() {
    assert_says("aim", "out-of-reach", "{}", &["No shot can hit. The closest pass is"]);
    assert_says("aim", "circle", "{}", &["3 possible hits"]);
    assert_says("aim", "circle", r#"{"angularSpeed":6}"#, &["11 possible hits"]);
    assert_says("aim", "exponential", "{}", &["2 possible hits"]);
    assert_says("aim", "exponential", r#"{"speed":40}"#, &["No shot can hit"]);
    assert_says("aim", "straight", r#"{"speed":40}"#, &["No shot can hit", "there is no root"]);
}

#[test]
fn a_closed_form_on_a_curve_gives_way_and_says_so() {
    assert_says("aim", "sine", r#"{"method":"quadratic"}"#, &["Hits after", "needs a straight path"]);
}

#[test]
fn both_searches_can_be_stepped_through() {
    let mut figure = open("aim", "infinity");
    figure.act("next");
    assert!(sentence(&figure).contains("Step 3 of"));
    assert_says("aim", "infinity", r#"{"method":"golden","step":1}"#, &["the bracket is 0.0000 to 8.0000 s"]);
}

#[test]
fn real_weapons_hit() {
    assert_says("aim", "artillery", "{}", &["Hits after", "2 possible hits"]);
    assert_says("aim", "slow-turret", "{}", &["Hits after", "The shot leaves at"]);
    for preset in ["wind", "moving-shooter", "space"] {
        assert_says("aim", preset, "{}", &["Hits after"]);
    }
    assert_says("aim", "artillery", r#"{"gravity":-400}"#, &["No shot can hit"]);
}

#[test]
fn earliest_clears_the_failures_from_the_map() {
    let mut figure = open("aim", "map");
    settle(&mut figure);
    assert!(!sentence(&figure).contains("fails on 0."), "{}", sentence(&figure));
    set(&mut figure, r#"{"method":"earliest","horizon":14}"#);
    settle(&mut figure);
    assert!(sentence(&figure).contains("fails on 0.0%"), "{}", sentence(&figure));
}

#[test]
fn a_shot_with_no_lead_hits_only_a_target_that_does_not_cross() {
    let with =
        |velocity| format!(r#"{{"explain":"naive","position":[0,100],"speed":120,"velocity":{velocity}}}"#);
    assert_says("aim", "straight", &with("[0,-45]"), &["no lead hits too"]);
    // 250 away, closing at 120 and crossing at 90: the pass is 250 · 90/150.
    assert_says("aim", "straight", &with("[90,0]"), &["no lead misses by 150."]);
    assert_says("aim", "straight", &with("[0,120]"), &["no lead misses by 250."]);
}
