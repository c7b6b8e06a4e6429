//! Classic avoidance works in easy cases, and has the faults that it is kept to show.

use leadshot::Avoidance;

use crate::flight::{build, fly, position};
use crate::layouts::{Flyer, Layout};
use crate::{alone, assert_arrives, rock};

fn classic(layout: &Layout) -> Layout {
    layout.clone().with(|flyer| flyer.avoidance = Avoidance::Classic)
}

#[test]
fn it_passes_one_rock_or_one_ship() {
    for y in [-30.0, 0.0, 20.0] {
        assert_arrives(
            &classic(&alone([-500.0, 0.0], [500.0, 0.0], vec![rock([0.0, y], 40.0)])),
            2.0,
            "rock",
        );
    }
    assert_arrives(&classic(&Layout::ring(2)), 2.0, "head on");
}

#[test]
fn its_evasion_goes_much_too_far() {
    let widest = |layout: &Layout| {
        let (mut world, ships) = build(layout);
        let sideways = |_| {
            world.step(10).unwrap();
            position(&world, ships[0])[1].abs()
        };
        (0..120).map(sideways).fold(0.0, f64::max)
    };
    let layout = alone([-300.0, 0.0], [300.0, 0.0], vec![rock([0.0, -10.0], 25.0)]);
    assert!(widest(&classic(&layout)) > 200.0);
    assert!(widest(&layout) < 40.0);
}

#[test]
fn it_turns_into_another_ship() {
    let layout = Layout {
        flyers: [40.0, -40.0].map(|y| Flyer::new([-300.0, y], [300.0, y])).into(),
        rocks: [60.0, -60.0].map(|y| rock([0.0, y], 20.0)).into(),
    };
    let outcome = fly(&classic(&layout), 20);
    assert_eq!((outcome.contacts, outcome.missing), (1, 2));
    assert_arrives(&layout, 1.2, "planned");
}
