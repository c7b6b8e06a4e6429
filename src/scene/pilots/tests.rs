//! Each preset shows what its note says that it does, and edits replay.

use glam::DVec2;

use crate::scene::figure::Figure;
use crate::scene::tests::{assert_says, handles, open, play, sentence, settle};

#[test]
fn travellers_arrive_untouched() {
    assert_says("pilots", "ring", "{}", &["16 of 16 arrived, 0 collisions"]);
    assert_says("pilots", "asteroids", "{}", &["1 of 1 arrived, 0 collisions"]);
    assert_says("pilots", "convoy", "{}", &["0 collisions"]);
}

#[test]
fn classic_avoidance_crashes_and_never_aims() {
    assert_says("pilots", "classic-faults", "{}", &["0 collisions. Classic: 0 hits, 1 collision."]);
}

#[test]
fn a_drag_happens_at_its_tick_and_undoes() {
    let mut figure = open("pilots", "asteroids");
    let rock = |figure: &mut Figure, time| {
        figure.seek(time);
        handles(figure)[3].clone()
    };
    let (early, late) = (rock(&mut figure, 1.0), rock(&mut figure, 4.0));
    let (id, at) = rock(&mut figure, 2.5);
    figure.press(at, &id);
    figure.point(at + DVec2::new(30.0, 0.0));
    figure.release(false);
    assert!((rock(&mut figure, 4.0).1 - late.1).distance(DVec2::new(30.0, 0.0)) < 0.1);
    assert_eq!(rock(&mut figure, 1.0), early);
    figure.undo().unwrap();
    assert_eq!(rock(&mut figure, 4.0), late);
}

#[test]
fn ships_and_rocks_come_and_go() {
    let mut figure = open("pilots", "ring");
    figure.act("addShip");
    figure.act("addRock");
    assert_eq!(handles(&figure).len(), 18);
    figure.act("remove");
    assert_eq!(handles(&figure).len(), 17);
    assert!(sentence(&figure).contains("The selected one is gone"));
}

#[test]
fn a_tab_that_gets_no_frames_still_keeps_step() {
    let (mut shown, mut hidden) = (open("pilots", "two-tabs"), open("pilots", "two-tabs"));
    for frame in 0..400 {
        play(&mut shown, 1);
        shown.hold_keys([0b10101, 0b00110][frame / 70 % 2]);
        shown.outbox().unwrap().iter().for_each(|message| hidden.receive("h", "s", message));
        hidden.outbox().unwrap().iter().for_each(|message| shown.receive("s", "h", message));
    }
    assert_eq!(sentence(&shown), "In lockstep. At tick 390 the hashes agree.");
    assert_eq!(sentence(&hidden), sentence(&shown));
}

#[test]
fn the_swarm_keeps_its_numbers_up() {
    let mut figure = open("pilots", "swarm");
    figure.seek(3.0);
    assert!(sentence(&figure).ends_with("Catching up…"));
    settle(&mut figure);
    assert!(
        sentence(&figure).starts_with("250 ships and 99")
            || sentence(&figure).starts_with("250 ships and 1000")
    );
}
