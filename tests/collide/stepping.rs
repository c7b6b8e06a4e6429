//! The stepping method: right at its instants, and blind between them.

use crate::contract::{assert_time, assert_touches, require};
use crate::draws::for_draws;
use crate::oracle::Pair;
use crate::scene::{Scene, at, ball, triangle};

#[test]
fn stepping_tunnels_through_a_thin_wall_that_the_sweep_catches() {
    let walls =
        [triangle([[0.0, -5.0], [0.0, 5.0], [0.01, 0.0]]), triangle([[0, -5, -5], [0, 5, -5], [0, 0, 5]])];
    for wall in walls {
        let scene = Scene::cast(ball([0, 0], 0.5), at([-13, 0]), at([10, 0]), wall);
        assert_time(&scene, Some(1.25));
        assert!(scene.stepped(8).is_none());
        assert!((scene.stepped(40).unwrap().time - 1.3).abs() < 1e-12);
    }
}

#[test]
fn stepping_finds_the_first_instant_with_an_overlap() {
    for_draws(13, 10, |draws| {
        let (scene, steps) = (draws.pair().shifted(draws.pick(&[0.0, 1e6])), draws.pick(&[1, 2, 7, 16]));
        let (pair, contact) = (Pair::of(&scene), scene.stepped(steps));
        let instants = (0..=steps).map(|step| f64::from(step) * scene.horizon / f64::from(steps));
        if let Some(first) = instants.clone().find(|&time| pair.gap(time) <= pair.rounding) {
            let found = contact.as_ref().is_some_and(|it| it.time <= first + 1e-12);
            require!(found, scene, "{steps} steps give {contact:?}, not {first}");
        }
        if let Some(contact) = contact {
            assert_touches(&scene, &contact);
            assert!(instants.into_iter().any(|time| (time - contact.time).abs() < 1e-12), "{contact:?}");
            assert_eq!(contact.starts_in_contact, contact.time == 0.0);
        }
    });
}
