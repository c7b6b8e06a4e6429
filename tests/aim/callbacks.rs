//! Paths that the caller computes.

use leadshot::{Path, Vector, aim, aim_all};

use crate::classic::GOLDEN;
use crate::{assert_hits, assert_near, query};

const BOUNDS: [(Option<f64>, Option<f64>); 4] =
    [(Some(400.0), None), (None, Some(20.0)), (Some(400.0), Some(20.0)), (None, None)];

/// A target on the x axis with this gap to a shot of speed 100.
fn with_gap(gap: fn(f64) -> f64, (speed, acceleration): (Option<f64>, Option<f64>)) -> Path {
    Path::callback(move |t| Vector::new(100.0 * t + gap(t), 0.0, 0.0), speed, acceleration).unwrap()
}

#[test]
fn only_a_bounded_callback_is_proven() {
    for bounds in BOUNDS {
        let answer = aim(&query(&with_gap(|t| 400.0 - 80.0 * t, bounds), 100.0)).unwrap();
        assert_eq!((answer.hit, answer.proven), (true, bounds != (None, None)));
        assert_near(answer.time, 5.0, 1e-13);
    }
}

#[test]
fn grazes_and_near_misses_are_told_apart() {
    for bounds in BOUNDS {
        let all = aim_all(&query(&with_gap(|t| (t - 5.0) * (t - 5.0), bounds), 100.0)).unwrap();
        assert_eq!(all.hits.len(), 1, "{bounds:?}: {all:?}");
        assert_near(all.hits[0].time, 5.0, 1e-5);
        let miss = aim(&query(&with_gap(|t| 1.0 + (t - 5.0) * (t - 5.0), bounds), 100.0)).unwrap();
        assert!(!miss.hit);
        assert_near(miss.miss_distance, 1.0, 1e-9);
    }
}

#[test]
fn a_speed_bound_allows_corners() {
    assert_hits(&query(&with_gap(|t| 50.0 * (t - 5.0).abs(), BOUNDS[0]), 100.0), 5.0, 1e-12);
}

#[test]
fn a_callback_is_never_called_outside_the_horizon() {
    for (speed, acceleration) in BOUNDS {
        for horizon in [0.0, 1e-9, 4.0, 5.0, 30.0] {
            let at = move |t: f64| {
                assert!((-2.5..=-2.5 + horizon).contains(&t), "called at {t}");
                Vector::new(400.0, 60.0 * (t + 2.5), 0.0)
            };
            let path = Path::callback(at, speed, acceleration).unwrap();
            let query = query(&path, 100.0).with_path_time(-2.5).with_horizon(horizon);
            for query in [query, query.with_method(GOLDEN)] {
                assert_eq!(aim(&query).unwrap().hit, horizon >= 5.0);
                assert_eq!(aim_all(&query).unwrap().hits.len(), usize::from(horizon >= 5.0));
            }
        }
    }
}

#[test]
fn a_broken_bound_is_not_trusted() {
    for bounds in [(Some(1.0), None), (None, Some(0.001))] {
        let path = with_gap(|t| 100.0 * libm::cos(t), bounds);
        let answer = aim(&query(&path, 100.0)).unwrap();
        assert!(answer.hit && !answer.proven, "{answer:?}");
        assert_near(answer.time, std::f64::consts::FRAC_PI_2, 1e-12);
    }
}

#[test]
fn a_long_horizon_does_not_hide_an_early_hit() {
    let path = with_gap(|t| (t - 2.0) * (t - 3.0), (None, None));
    assert_near(aim(&query(&path, 100.0).with_horizon(1e7)).unwrap().time, 2.0, 1e-12);
}

#[test]
fn a_teleport_is_no_hit_and_a_lasting_contact_is_one() {
    let teleport = with_gap(|t| if t < 4.0 { 30.0 } else { -10.0 }, (None, None));
    let answer = aim(&query(&teleport, 100.0)).unwrap();
    assert!(!answer.hit);
    assert_near(answer.miss_distance, 10.0, 1e-9);
    for bounds in [BOUNDS[0], BOUNDS[3]] {
        let all = aim_all(&query(&with_gap(|t| (31.0 - 10.0 * t).max(0.0), bounds), 100.0)).unwrap();
        assert_eq!(all.hits.len(), 1, "{all:?}");
        assert_near(all.hits[0].time, 3.1, 1e-9);
    }
}

#[test]
fn a_callback_that_computes_in_f32_is_hit() {
    for (speed, acceleration) in BOUNDS {
        let path = Path::callback(|t| [400.0, 61.3 * t as f32].into(), speed, acceleration).unwrap();
        let all = aim_all(&query(&path, 100.0)).unwrap();
        assert_eq!(all.hits.len(), 1, "{all:?}");
        assert_near(all.hits[0].time, 400.0 / (1e4 - 61.3 * 61.3_f64).sqrt(), 1e-5);
    }
}

#[test]
fn a_position_that_is_not_finite_is_an_error() {
    for bounds in BOUNDS {
        let path = with_gap(|t| if t > 1.0 { f64::NAN } else { 400.0 }, bounds);
        for query in [query(&path, 100.0), query(&path, 100.0).with_method(GOLDEN)] {
            let message = aim(&query).unwrap_err().to_string();
            assert!(
                message.starts_with("target.at(")
                    && message.ends_with(").x must be a finite number, got NaN")
            );
        }
    }
}
