//! The quadratic, vector and golden-section methods.

use leadshot::{Method, Path, aim, aim_all};

use crate::oracle::assert_flies_true;
use crate::{assert_all_hits, assert_hits, assert_misses, assert_near, formula, query, with_gap};

pub const GOLDEN: Method = Method::Golden { pieces: 5, precision: 1e-9 };
const CLOSED_FORMS: [Method; 3] = [Method::Quadratic, Method::Vector, Method::Earliest];

#[test]
fn a_faster_target_is_hit_coming_and_going() {
    let path = Path::linear([300.0, 0.0], [-200.0, 0.0]).unwrap();
    for method in CLOSED_FORMS {
        let query = query(&path, 100.0).with_method(method);
        assert_all_hits(&query, &[1.0, 3.0], 1e-15);
        assert_all_hits(&query.with_horizon(2.0), &[1.0], 1e-15);
        assert_all_hits(&query.with_horizon(2.9).with_tolerance(11.0), &[1.0, 2.9], 1e-15);
        assert_all_hits(&query.with_path_time(-1.5), &[2.0, 6.0], 1e-15);
        assert_misses(&query.with_horizon(0.5), 150.0);
    }
}

#[test]
fn a_shot_into_the_past_is_a_miss() {
    let path = Path::linear([300.0, 0.0], [200.0, 10.0]).unwrap();
    for method in CLOSED_FORMS {
        assert_eq!(assert_misses(&query(&path, 100.0).with_method(method), 300.0).time, 0.0);
    }
}

#[test]
fn speeds_an_ulp_apart_give_the_same_hit() {
    let path = Path::linear([500.0, 0.0], [-60.0, 80.0]).unwrap();
    for method in CLOSED_FORMS {
        for speed in [100f64.next_down(), 100.0, 100f64.next_up()] {
            assert_hits(&query(&path, speed).with_method(method), 25.0 / 6.0, 1e-14);
        }
    }
}

#[test]
fn the_closed_forms_refuse_a_curve() {
    let falling = Path::accelerating([1.0, 0.0], [0.0, 0.0], [0.0, 1.0]).unwrap();
    for (method, name) in [(Method::Quadratic, "quadratic"), (Method::Vector, "vector")] {
        for path in [&falling, &formula("1", "sin(t)")] {
            let error = aim_all(&query(path, 1.0).with_method(method)).unwrap_err();
            assert!(error.field() == "method" && error.to_string().contains(name), "{error}");
        }
    }
}

#[test]
fn golden_recognises_its_hit_even_for_a_very_fast_shot() {
    for scale in [1.0, 1e4] {
        let path = Path::linear([400.0 * scale, 0.0], [0.0, 60.0 * scale]).unwrap();
        let query = query(&path, 100.0 * scale).with_method(GOLDEN);
        let answer = aim(&query).unwrap();
        assert!(answer.hit && !answer.proven);
        assert_near(answer.time, 5.0, 1e-12);
        assert_flies_true(&query, &answer);
    }
}

#[test]
fn golden_gives_each_piece_its_hit_and_an_edge_only_one() {
    let path = with_gap("(t - 6)(t - 15)");
    for tolerance in [1e-6, 30.0] {
        let all = aim_all(&query(&path, 100.0).with_method(GOLDEN).with_tolerance(tolerance)).unwrap();
        assert!(!all.proven && !all.hits.is_empty());
        assert_near(all.hits[0].time, 6.0, 1e-9);
        assert!(all.hits.len() == 2 && (all.hits[1].time - 15.0).abs() < 1e-9, "{all:?}");
    }
}

#[test]
fn golden_misses_a_narrow_valley_and_a_coarse_bracket_saves_work() {
    let path = with_gap("5 + (t - 20)^2/10 - 60exp(-(5(t - 2))^2)");
    let plain =
        |precision| aim(&query(&path, 100.0).with_method(Method::Golden { pieces: 1, precision })).unwrap();
    assert!(aim(&query(&path, 100.0)).unwrap().hit && !plain(1e-9).hit);
    assert_near(plain(0.1).time, 20.0, 0.1);
    assert!(plain(0.1).evaluations < 20 && plain(1e-300).evaluations < 100);
}
