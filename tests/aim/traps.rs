//! Paths on which a plain search goes wrong.

use std::f64::consts::PI;

use leadshot::{Path, Query, Shooter, Shot, Waypoints, aim, aim_all};

use crate::oracle::{assert_flies_true, scan};
use crate::{assert_all_hits, assert_hits, assert_misses, assert_near, formula, query, with_gap};

#[test]
fn a_hit_is_found_however_brief() {
    for sharpness in [1e2, 1e5, 1e9] {
        let path = with_gap(&format!("50 - 100exp(-({sharpness}(t - 7))^2)"));
        let half_width = 0.832_554_611_157_697_7 / sharpness; // √ln 2
        let all = aim_all(&query(&path, 100.0).with_tolerance(1e-3)).unwrap();
        assert!(all.proven && all.hits.len() == 2, "{all:?}");
        assert_near(all.hits[0].time, 7.0 - half_width, 1e-13);
        assert_near(all.hits[1].time, 7.0 + half_width, 1e-13);
    }
    assert_misses(&query(&with_gap("50 - 49exp(-(1e5(t - 7))^2)"), 100.0), 1.0);
}

#[test]
fn a_jump_across_the_front_is_no_hit() {
    assert_misses(&query(&with_gap("30 - 40floor(t/4)"), 100.0), 10.0);
    assert_misses(&query(&with_gap("25 - 10floor(mod(t, 2)) * 4"), 100.0), 15.0);
    // The target leaps the front at t = 4, and the front is 100 short of it just before.
    assert_misses(&query(&formula("500 - 400floor(t/4)", "0"), 100.0).with_horizon(7.0), 100.0);
    assert_hits(&query(&with_gap("10 - 10floor(t/4)"), 100.0), 4.0, 1e-14);
}

#[test]
fn corners_and_infinite_slopes() {
    for gap in ["10abs(t - 5)", "100sqrt(abs(t - 5))", "100abs(t - 5)^0.2"] {
        assert_all_hits(&query(&with_gap(gap), 100.0), &[5.0], 1e-12);
        assert_near(assert_misses(&query(&with_gap(&format!("2 + {gap}")), 100.0), 2.0).time, 5.0, 1e-9);
    }
    for path_time in [4.569_791_3, 4.810_860_027, 4.1, 4.3] {
        let cusp = Path::formula("100(t - p) + 100sqrt(abs(t - 11.84))", "0", &[("p", path_time)]).unwrap();
        assert_hits(&query(&cusp, 100.0).with_path_time(path_time), 11.84 - path_time, 1e-12);
    }
    assert_all_hits(&query(&formula("100sqrt(t)", "0"), 50.0), &[0.0, 4.0], 1e-12);
    assert_hits(&query(&formula("100 - 200abs(t)", "0"), 50.0), 0.4, 1e-14);
    // A crossing so steep that no float lands within the tolerance of it.
    let cliff = with_gap("100max(2 - t^2, 0)^0.3 - 100max(t^2 - 2, 0)^0.3");
    let answer = aim(&query(&cliff, 100.0)).unwrap();
    assert!(answer.hit && answer.proven, "{answer:?}");
    assert_near(answer.time, 2f64.sqrt(), 1e-14);
}

#[test]
fn the_search_carries_on_past_poles_and_holes() {
    let paths = [
        ("300 + 50ln(t)", "40"),
        ("300", "1/t"),
        ("2000", "sqrt(5 - t)"),
        ("300 + sqrt(t - 2)", "0"),
        ("150", "sqrt(t - 2)"),
        ("900", "100tan(t)"),
        ("9000", "100tan(t)"),
        ("700 + 1/(t - 5)", "0"),
        ("700", "sin(t - 5)/(t - 5)"),
        ("700", "t ln(t)"),
        ("700", "50sin(1/t)"),
        ("700", "200sqrt(sin(3t))"),
        ("500", "exp(t^2)"),
    ];
    for (x, y) in paths {
        let path = formula(x, y);
        let query = query(&path, 100.0);
        let (answer, truth) = (aim(&query).unwrap(), scan(&query, 29_999));
        assert!(answer.proven, "{x}, {y}: {answer:?}");
        assert_flies_true(&query, &answer);
        match truth.zeros.first() {
            Some(&zero) => assert!(answer.hit && answer.time <= zero + 1e-9, "{x}, {y}: {answer:?}"),
            None => assert!(answer.miss_distance <= truth.closest + 1e-3, "{x}, {y}: {answer:?}"),
        }
    }
    assert_misses(&query(&formula("2000", "sqrt(5 - t)"), 100.0), 1500.0);
    assert_misses(&query(&formula("150", "sqrt(t - 2)"), 100.0), 50.0);
}

#[test]
fn equal_and_nearly_equal_speeds() {
    for speed in [100.0, 100.0 + 1e-9, 100.0 - 1e-9] {
        for horizon in [30.0, 1e6] {
            for path in [Path::linear([500.0, 0.0], [-60.0, 80.0]).unwrap(), formula("500 - 60t", "80t")] {
                assert_hits(&query(&path, speed).with_horizon(horizon), 25.0 / 6.0, 1e-9);
            }
            for path in [Path::linear([500.0, 0.0], [100.0, 0.0]).unwrap(), formula("500 + 100t", "0")] {
                let closed = (speed - 100.0_f64).max(0.0) * horizon;
                assert!(
                    assert_misses(&query(&path, speed).with_horizon(horizon), 500.0 - closed).evaluations
                        < 100
                );
            }
        }
    }
    for path in [Path::linear([1.0, 0.0], [100.0, 0.0]).unwrap(), formula("1 + 100t", "0")] {
        assert_hits(&query(&path, 100.0 + 1.0 / 8192.0).with_horizon(1e6), 8192.0, 1e-4);
        // Out here the sum 1 + 100t has lost its 1.
        let answer = aim(&query(&path, 100.0).with_horizon(1e25)).unwrap();
        assert!(!(answer.hit && answer.proven), "{answer:?}");
    }
}

#[test]
fn every_scale_of_length_and_time() {
    for length in [1e-20, 1e-6, 1.0, 1e9, 1e15] {
        for time in [1e-9, 1.0, 1e9] {
            let path =
                Path::formula("L (4 + cos(pi t/T))", "L sin(pi t/T)", &[("L", length), ("T", time)]).unwrap();
            let circle = Path::circle([4.0 * length, 0.0], length, PI / time, 0.0).unwrap();
            for path in [path, circle] {
                let query = query(&path, 3.0 * length / time).with_horizon(30.0 * time).with_tolerance(0.0);
                assert_hits(&query, time, 1e-13 * time);
                let short = assert_misses(&query.with_horizon(0.0), 5.0 * length);
                assert_near(short.miss_distance, 5.0 * length, 1e-14 * length);
            }
        }
    }
}

#[test]
fn a_graze_a_million_units_out() {
    let path = formula("1e6 + 100t + (t - 5)^2", "-1e6");
    let query = Query::new(Shooter::at([1e6, -1e6]), &path, Shot::new(100.0));
    assert_all_hits(&query, &[5.0], 2e-5);
    assert_all_hits(&query.with_tolerance(0.0), &[5.0], 2e-5);
}

#[test]
fn the_closest_pass_of_a_flat_gap_and_of_many_equal_valleys() {
    assert_misses(&query(&formula("(5 + 100t) cos(t)", "(5 + 100t) sin(t)"), 100.0), 5.0);
    assert_misses(&query(&with_gap("20 + 10sin(200t)"), 100.0), 10.0);
    assert_misses(&query(&with_gap("20 + 10sin(200t) - 0.01exp(-(t - 17)^2)"), 100.0), 9.99);
}

#[test]
fn fast_wiggles_far_from_the_front_are_skipped() {
    let paths = [formula("500 + sin(1000000t)", "0"), formula("800 - 60t + sin(1000000t)", "0")];
    for (path, time) in paths.iter().zip([4.99, 799.0 / 160.0]) {
        assert!(assert_hits(&query(path, 100.0), time, 1e-5).evaluations < 5000);
    }
    assert!(assert_misses(&query(&paths[0], 10.0), 199.0).evaluations < 5000);
    let spinner = Path::circle([300.0, 400.0], 100.0, 1e6, 0.0).unwrap();
    assert!(assert_hits(&query(&spinner, 100.0), 4.0, 1e-5).evaluations < 100);
}

#[test]
fn work_is_bounded_and_running_out_is_admitted() {
    let long = format!("20 + {}0", "sin(1000000t + cos(t))/100 + ".repeat(100));
    for gap in ["20 + 10sin(1000000000t)", "20 + tan(1000000t)^2", "20 + mod(1000000t, 1)", &long] {
        let path = with_gap(gap);
        let answer = aim(&query(&path, 100.0)).unwrap();
        assert!(!answer.hit && !answer.proven && answer.evaluations < 1_000_000, "{gap}: {answer:?}");
        assert_flies_true(&query(&path, 100.0), &answer);
    }
    let all = aim_all(&query(&formula("500 + 400sin(1000000t)", "0"), 100.0)).unwrap();
    assert!(!all.proven && all.hits[0].proven && all.hits.len() > 1000);
}

#[test]
fn a_hit_beyond_the_proof_is_still_found() {
    let path = with_gap("min(2 + sin(1000000t) - sin(1000000t + 1e-9) + t - t, 200 - 10t)");
    let answer = aim(&query(&path, 100.0).with_tolerance(1.0)).unwrap();
    assert!(answer.hit && !answer.proven, "{answer:?}");
    assert_near(answer.time, 20.0, 1e-9);
}

#[test]
fn a_hundred_thousand_waypoints() {
    let points = || (0..100_000).map(|index| [900.0 - f64::from(index) * 0.005, f64::from(index % 2) * 0.01]);
    for smooth in [false, true] {
        let path = Path::waypoints(Waypoints::at_speed(points(), 40.0).smooth(smooth)).unwrap();
        let query = query(&path, 30.0);
        let answer = assert_hits(&query, scan(&query, 3000).zeros[0], 1e-3);
        assert!(answer.evaluations < 500, "{answer:?}");
    }
}
