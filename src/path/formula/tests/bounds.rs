//! Enclosures at corners, jumps, poles and the edges of domains.
#![expect(clippy::disallowed_methods, reason = "std is the independent reference for libm")]

use super::super::{Defined, Enclosure};
use super::parse;
use crate::math::interval::Interval;

fn over(text: &str, lo: f64, hi: f64) -> Enclosure {
    parse(text).unwrap().enclose(Interval::new(lo, hi))
}

#[test]
fn rounding_does_not_leave_a_domain() {
    for text in [
        "sqrt(abs(t-2))",
        "abs(t)^0.5",
        "abs(t-1)^(1/3)",
        "asin(sin(t))",
        "acos(cos(3t))",
        "sqrt(1-sin(t)^2)",
        "sqrt(1-cos(t)cos(t))",
        "sqrt(t)",
        "sqrt(9-t²)",
        "sqrt(27-t³)",
        "sqrt(exp(t)-1)",
        "sqrt(2sin(t)sin(t))",
        "sqrt(mod(t, 0.7))",
        "sqrt(t - floor(t))",
        "t^t",
        "(t-2)^3",
        "(-1)^floor(t)",
        "1/(1+exp(1000(t-1)))",
        "tanh(1000t)",
    ] {
        for (lo, hi) in [(0.0, 3.0), (0.0, 0.0), (1.5, 2.0), (2.9, 3.0)] {
            let bounds = over(text, lo, hi);
            assert!(bounds.defined == Defined::Everywhere && bounds.value.is_bounded(), "{text}: {bounds:?}");
        }
    }
}

#[test]
fn undefined_stretches_and_poles() {
    for text in ["sqrt(t-5)", "ln(-t)", "asin(t+1)", "t/0", "exp(1000t)", "max(1, (-t)^0.3)", "0*sqrt(-t)"] {
        assert_eq!(over(text, 1.0, 2.0).defined, Defined::Nowhere, "{text}");
        assert!(!parse(text).unwrap().value(1.5).is_finite(), "{text}");
    }
    for text in ["sqrt(t-1.5)", "1/(t-1.5)", "tan(t)", "(t-1.5)^-2", "exp(500t)", "ln(t-1)"] {
        let bounds = over(text, 1.0, 2.0);
        assert!(bounds.defined == Defined::Partly && !bounds.slope.is_bounded(), "{text}");
    }
}

#[test]
fn derivatives_are_bounded_exactly_where_they_exist() {
    for (text, lo, hi, slope, bend) in [
        ("abs(t-2)", 1.0, 3.0, true, false),
        ("abs(t-2)", 2.0, 3.0, true, true),
        ("min(t, 2)", 1.0, 3.0, true, false),
        ("min(t, 2)", 0.0, 1.0, true, true),
        ("floor(t)", 1.0, 1.9, true, true),
        ("floor(t)", 1.0, 2.0, false, false),
        ("mod(t, 2)", 2.0, 3.9, true, true),
        ("mod(t, 2)", 1.0, 2.0, false, false),
        ("atan2(t, -1)", -1.0, 1.0, false, false),
        ("atan2(t, 1)", -1.0, 1.0, true, true),
        ("sqrt(t)", 0.0, 1.0, false, false),
        ("t^1.5", 0.0, 1.0, true, false),
        ("t^3", -1.0, 1.0, true, true),
        ("sqrt(max(0, t-2))", 0.0, 1.0, true, true),
        ("t*(-1)^floor(t)", 1.1, 1.9, true, true),
    ] {
        let bounds = over(text, lo, hi);
        assert_eq!(
            (bounds.slope.is_bounded(), bounds.bend.is_bounded()),
            (slope, bend),
            "{text}: {bounds:?}"
        );
    }
    assert!(parse("abs(t-2)").unwrap().value_and_slope(2.0).1.is_nan());
}

#[test]
fn ranges_are_tight() {
    for (text, lo, hi, least, most) in [
        ("sin(t)", 1.0, 2.0, 1f64.sin(), 1.0),
        ("cos(t)", 0.5, 3.0, 3f64.cos(), 0.5f64.cos()),
        ("sin(t)", 0.5, 4.5, 4.5f64.sin(), 1.0),
        ("(t-1)(t-1)", 0.0, 3.0, 0.0, 4.0),
        ("t^4", -1.0, 2.0, 0.0, 16.0),
        ("mod(t, 2)", 4.5, 5.0, 0.5, 1.0),
        ("mod(t, -2)", 0.0, 9.0, -2.0, 0.0),
        ("2^t", 1.0, 3.0, 2.0, 8.0),
    ] {
        let value = over(text, lo, hi).value;
        assert!((value.lo - least).abs() + (value.hi - most).abs() < 1e-13, "{text}: {value:?}");
    }
}

#[test]
fn sign_and_round_are_flat_between_their_jumps() {
    for (text, lo, hi, value) in [
        ("sign(t)", 1e-300, 1e300, 1.0),
        ("sign(t)", -9.0, -1e-300, -1.0),
        ("sign(t)", 0.0, 0.0, 0.0),
        ("round(t)", 0.5, 1.4, 1.0),
        ("round(t)", -1.5, -0.6, -1.0),
    ] {
        let bounds = over(text, lo, hi);
        assert_eq!(parse(text).unwrap().value(lo), value, "{text} at {lo}");
        let spread = (value - bounds.value.lo, bounds.value.hi - value);
        assert!((0.0..1e-12).contains(&spread.0) && (0.0..1e-12).contains(&spread.1), "{text}: {bounds:?}");
        assert!(bounds.bend.is_bounded(), "{text} from {lo}");
    }
    for text in ["sign(t)", "round(t)"] {
        assert!(!over(text, -0.1, 0.6).slope.is_bounded(), "{text}");
    }
}
