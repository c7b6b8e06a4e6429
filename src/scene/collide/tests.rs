//! Each preset shows what its note says that it does, and parts can be edited.

use crate::scene::tests::{assert_says, handles, open, sentence};

#[test]
fn two_spheres_enter_and_leave_at_the_roots() {
    // Radii of 45 and 65 close 300 − 110 at 100 a second, and part after 220 more.
    let head_on = r#"{"positionA":[-300,0],"velocityA":[100,0],"positionB":[0,0],"velocityB":[0,0]}"#;
    assert_says("collide", "sphere-sphere", head_on, &["after 1.90 s at (−65, 0), and part at 4.10 s"]);
    assert_says("collide", "sphere-sphere", r#"{"velocityA":[0,-100]}"#, &["No contact. They come within"]);
}

#[test]
fn every_preset_makes_contact() {
    for preset in super::presets::PRESETS {
        assert_says("collide", preset.name, "{}", &["touch"]);
    }
    assert_says("collide", "ships", "{}", &["The cheap test rejects", "of 30 pairs"]);
}

#[test]
fn stepping_tunnels_until_it_has_enough_steps() {
    assert_says("collide", "tunnelling", "{}", &["They touch", "stepping sees no contact"]);
    assert_says("collide", "tunnelling", r#"{"steps":40}"#, &["stepping finds it"]);
}

#[test]
fn parts_are_added_and_removed_but_the_last_stays() {
    let mut figure = open("collide", "sphere-sphere");
    let before = sentence(&figure);
    figure.act("addTriangle");
    assert!(handles(&figure).iter().any(|(id, _)| id == "A corner 3"));
    figure.act("removePart");
    figure.act("removePart");
    assert_eq!(sentence(&figure), before);
}
