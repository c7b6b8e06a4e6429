//! The guide's Rust listings, against the library.
#![cfg(not(target_arch = "wasm32"))]

mod quadratic;
mod vector;

use leadshot::{Path, Query, Shooter, Shot, aim};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const HORIZON: f64 = 1e9;

/// Asserts that both listings agree with the library, and returns whether there is a hit.
fn check(r: [f64; 2], v: [f64; 2], u: f64) -> bool {
    let path = Path::linear(r, v).unwrap();
    let query = Query::new(Shooter::at([0.0, 0.0]), &path, Shot::new(u));
    let expected = aim(&query.with_horizon(HORIZON).with_tolerance(0.0)).unwrap();
    for answer in [quadratic::lead_quadratic(r, v, u), vector::lead_vector(r, v, u)] {
        assert_eq!(answer.is_some(), expected.hit, "{r:?} {v:?} {u}");
        let Some((time, [x, y])) = answer else { continue };
        assert!((time - expected.time).abs() <= 1e-7 * expected.time, "{time} {expected:?}");
        assert!((x - expected.direction.x).abs() + (y - expected.direction.y).abs() < 1e-7, "{expected:?}");
    }
    expected.hit
}

#[test]
fn the_guide_shows_this_very_text() {
    let page = include_str!("../../www/guide/aiming.html");
    let shown = page.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
    for listing in [include_str!("quadratic.rs"), include_str!("vector.rs")] {
        assert!(shown.contains(&format!(">{}</code>", listing.trim_end())), "The guide lacks:\n{listing}");
    }
}

#[test]
fn the_edge_cases_hold() {
    assert!(check([0.0, 0.0], [30.0, 40.0], 10.0), "zero range");
    assert!(check([400.0, 0.0], [-60.0, 80.0], 100.0), "equal speeds, approaching");
    assert!(!check([400.0, 0.0], [60.0, 80.0], 100.0), "equal speeds, receding");
    assert!(check([400.0, 0.0], [-200.0, 30.0], 100.0), "faster, approaching");
    assert!(!check([400.0, 0.0], [200.0, 30.0], 100.0), "a shot into the past");
    assert!(!check([400.0, 0.0], [-20.0, 150.0], 100.0), "crossing too fast");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn they_agree_on_any_draw(
        r in [-500.0..500.0, -500.0..500.0],
        v in [-200.0..200.0, -200.0..200.0],
        u in 10.0..300.0,
    ) {
        check(r, v, u);
    }

    #[test]
    fn at_equal_speeds_only_an_approaching_target_is_hit(r in [-500.0..500.0, -500.0..500.0], k in 1..50) {
        let k = f64::from(k);
        prop_assert_eq!(check(r, [3.0 * k, 4.0 * k], 5.0 * k), 3.0 * r[0] + 4.0 * r[1] < 0.0);
    }
}
