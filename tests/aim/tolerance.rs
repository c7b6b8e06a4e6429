//! What counts as a hit, and as one hit.

use leadshot::{Path, aim, aim_all};

use crate::{assert_all_hits, assert_hits, assert_misses, assert_near, formula, query, with_gap};

#[test]
fn a_crossing_is_the_zero_whatever_the_tolerance() {
    for path in [Path::linear([400.0, 0.0], [0.0, 60.0]).unwrap(), formula("400", "60t")] {
        for tolerance in [0.0, 1e-6, 25.0, 1000.0] {
            assert_all_hits(&query(&path, 100.0).with_tolerance(tolerance), &[5.0], 1e-14);
        }
    }
}

#[test]
fn a_pass_within_the_tolerance_is_a_hit_at_its_closest_moment() {
    let path = with_gap("3 + (t - 4)^2");
    assert_near(assert_hits(&query(&path, 100.0).with_tolerance(5.0), 4.0, 1e-9).miss_distance, 3.0, 1e-9);
    assert_near(assert_misses(&query(&path, 100.0).with_tolerance(2.999), 3.0).time, 4.0, 1e-9);
}

#[test]
fn a_pass_comes_before_a_later_crossing() {
    let path = with_gap("min(3 + 10(t - 4)^2, 200 - 20t)");
    assert_hits(&query(&path, 100.0).with_tolerance(5.0), 4.0, 1e-9);
    assert_all_hits(&query(&path, 100.0).with_tolerance(5.0), &[4.0, 10.0], 1e-9);
    assert_all_hits(&query(&path, 100.0), &[10.0], 1e-9);
}

#[test]
fn a_pass_from_inside_the_front_counts_too() {
    let path = with_gap("max(20 - 20t, -2 - (t - 9)^2)");
    assert_all_hits(&query(&path, 100.0).with_tolerance(5.0).with_horizon(15.0), &[1.0, 9.0], 1e-9);
}

#[test]
fn still_closing_at_the_horizon() {
    for path in [Path::linear([101.0, 0.0], [0.0, 0.0]).unwrap(), formula("101", "0")] {
        let query = query(&path, 10.0).with_horizon(10.0);
        assert_hits(&query.with_tolerance(2.0), 10.0, 0.0);
        assert_misses(&query, 1.0);
        assert_hits(&query.with_horizon(10.1), 10.1, 1e-14);
        assert_misses(&query.with_horizon(0.0), 101.0);
    }
}

#[test]
fn a_visit_with_many_valleys_is_one_hit_at_the_deepest() {
    let path = with_gap("2 - cos(20(t - 6)) exp(-(t - 6)^2) + (t - 6)^2");
    assert_all_hits(&query(&path, 100.0).with_tolerance(8.0), &[6.0], 1e-9);
}

#[test]
fn a_wide_tolerance_does_not_merge_crossings() {
    assert_all_hits(&query(&with_gap("(t - 4)(t - 6)"), 100.0).with_tolerance(10.0), &[4.0, 6.0], 1e-12);
}

#[test]
fn a_graze_is_one_hit() {
    for (gap, tolerance) in
        [("(t - 5)^2", 1e-6), ("(t - 5)^2", 0.0), ("(t - 5)^2 - 1e-12", 1e-6), ("(t - 5)^2 + 5e-7", 1e-6)]
    {
        assert_all_hits(&query(&with_gap(gap), 100.0).with_tolerance(tolerance), &[5.0], 2e-6);
    }
    assert_all_hits(&query(&with_gap("(t - 5)^4"), 100.0), &[5.0], 2e-3);
    assert_all_hits(&query(&with_gap("(5 - t)^3"), 100.0).with_horizon(10.0), &[5.0], 2e-4);
    assert_misses(&query(&with_gap("(t - 5)^2 + 2e-6"), 100.0), 2e-6);
    // The shot's speed is exactly the target's speed across the line of sight.
    for path in [Path::linear([400.0, 0.0], [-80.0, 60.0]).unwrap(), formula("400 - 80t", "60t")] {
        assert_all_hits(&query(&path, 60.0).with_tolerance(0.0), &[5.0], 1e-6);
    }
}

#[test]
fn a_target_on_the_shooter_is_hit_at_once() {
    let circle = Path::circle([-5.0, 0.0], 5.0, 1.0, 0.0).unwrap();
    for path in [Path::linear([0.0, 0.0], [0.0, 300.0]).unwrap(), formula("0", "0"), circle] {
        for tolerance in [0.0, 1e-6, 3.0] {
            assert_all_hits(&query(&path, 100.0).with_tolerance(tolerance), &[0.0], 0.0);
        }
    }
    assert_all_hits(&query(&formula("10t^2", "0"), 100.0), &[0.0, 10.0], 1e-12);
}

#[test]
fn a_lasting_contact_counts_once() {
    for tolerance in [0.0, 1e-6, 2.0] {
        for path in [Path::linear([0.0, 0.0], [60.0, 80.0]).unwrap(), formula("60t", "80t")] {
            assert_all_hits(&query(&path, 100.0).with_tolerance(tolerance), &[0.0], 0.0);
        }
        let twice = with_gap("max(0, min(abs(t - 5), abs(t - 15)) - 2) * 10");
        assert_all_hits(&query(&twice, 100.0).with_tolerance(tolerance), &[3.0, 13.0], 1e-12);
    }
    assert_all_hits(&query(&with_gap("1"), 100.0).with_tolerance(2.0), &[0.0], 0.0);
}

#[test]
fn a_contact_along_a_curve_counts_once_and_stays_cheap() {
    let spiral = formula("100t cos(t)", "100t sin(t)");
    let all = aim_all(&query(&spiral, 100.0)).unwrap();
    assert!(all.hits.len() == 1 && all.evaluations < 10_000, "{all:?}");
    assert!(aim(&query(&spiral, 100.0)).unwrap().proven);
}
