//! Formulas as people write them, against the same functions in Rust.
#![expect(clippy::disallowed_methods, reason = "std is the independent reference for libm")]

use std::f64::consts::{E, PI, TAU};

use super::{parse, parse_with};

/// `forms` are separated by ` ¦ `.
#[track_caller]
pub(super) fn all_mean(forms: &str, expected: fn(f64) -> f64) {
    for text in forms.split(" ¦ ") {
        let formula = parse(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        for t in [0.2, 0.45, 0.9] {
            let (got, wanted) = (formula.value(t), expected(t));
            assert!(
                (got - wanted).abs() <= 1e-13 * (1.0 + wanted.abs()),
                "{text} at {t}: {got}, not {wanted}"
            );
        }
    }
}

#[test]
fn precedence_is_frozen() {
    all_mean("-t^2 ¦ -t² ¦ −t**2 ¦ 0-t*t ¦ ---t^2 ¦ -(-t)^2 ¦ -t.powi(2)", |t| -t * t);
    all_mean("1/2t ¦ t/2 ¦ 1/2(t) ¦ t/4*2 ¦ t/4/0.5 ¦ t ÷ 2 ¦ ½t ¦ 1⁄2 t ¦ -1/-2t", |t| t / 2.0);
    all_mean("e^2t ¦ e²t ¦ e^2 t", |t| E * E * t);
    all_mean("2^t^2 ¦ 2^t² ¦ 2**t**2", |t| 2f64.powf(t * t));
    all_mean("2^-t ¦ 2⁻ᵗ ¦ pow(2, -t) ¦ 2^{-t} ¦ 1/2^t", |t| 2f64.powf(-t));
    all_mean("5-t-2 ¦ 3 -t ¦ 3+-t ¦ 3 – t", |t| 3.0 - t);
    all_mean("mod(-t, 2) ¦ -mod(t, -2)", |t| 2.0 - t);
}

#[test]
fn side_by_side_multiplies() {
    all_mean("2t ¦ 2 t ¦ t 2 ¦ (t)2 ¦ 2(t) ¦ 2×t ¦ 2·t ¦ 2⋅t ¦ at ¦ ta ¦ a t ¦ a(t)", |t| {
        2.0 * t
    });
    all_mean("(t+1)(t-1) ¦ [t+1]{t-1} ¦ t(t+1)-t-1 ¦ tt-1", |t| t * t - 1.0);
    all_mean("2πt ¦ 2pi t ¦ 2pit ¦ τt ¦ TAU*t ¦ 2PIt ¦ 360°t", |t| TAU * t);
    all_mean("3sin(t) ¦ bsin(t) ¦ 3 sin t ¦ 3sint ¦ sin t * 3 ¦ sin(t)b", |t| 3.0 * t.sin());
    all_mean("tsin(t) ¦ t sin t ¦ tsint", |t| t * t.sin());
    all_mean("sin t cos t ¦ sintcost ¦ sin(t)cos(t)", |t| t.sin() * t.cos());
    all_mean("A sin(ωt) ¦ A·sin(𝜔𝑡)", |t| 5.0 * (1.5 * t).sin());
    all_mean("v0t + ½at² ¦ v₀t + at^2/2", |t| 4.0 * t + t * t);
}

#[test]
fn numbers() {
    all_mean(
        "0.5 ¦ .5 ¦ 0.5f ¦ .5F ¦ 5e-1 ¦ 5E−1f ¦ 5.e-1 ¦ 0.5_f32 ¦ 0.5f64 ¦ 5./10.f ¦ 500/1_000",
        |_| 0.5,
    );
    all_mean("sin(30°) ¦ sin 30° ¦ ０．５ ¦ 0.25.sqrt()", |_| 0.5);
    all_mean("2e^t ¦ 2exp(t) ¦ 2eᵗ ¦ 2 * Math.E ** t ¦ 2pow(M_E, t) ¦ 2math.e**t", |t| 2.0 * t.exp());
    all_mean("2e-t ¦ 2e - t", |t| 2.0 * E - t);
    all_mean("2floor(t+1) ¦ 2e0", |_| 2.0);
}

#[test]
fn code_and_typography() {
    all_mean(
        "SIN(t) ¦ Math.sin(t) ¦ Mathf.Sin(t) ¦ MathF.Sin(t) ¦ math.sin(t) ¦ np.sin(t) ¦ sinf(t)",
        f64::sin,
    );
    all_mean(
        "std::sin(t) ¦ f32::sin(t) ¦ t.sin() ¦ (1.0 * t).sin() ¦ Sin[t] ¦ sin (t) ¦ 𝑠𝑖𝑛(𝑡) ¦ ｓｉｎ（ｔ）",
        f64::sin,
    );
    all_mean(
        "x(t) = t ¦ y = t; ¦ const float x = t ; ¦ pos.x=t ¦ f(t) := t ¦ t => t ¦ return t; ¦ =t",
        |t| t,
    );
    all_mean("\u{A0}t\u{200B} ¦ \tt\r\n ¦ \u{FEFF}t ¦ +t ¦ t¹", |t| t);
    all_mean("Math.PI ¦ M_PI ¦ Pi ¦ std::f32::consts::PI ¦ np.pi ¦ 𝜋 ¦ 2M_PI_2", |_| PI);
    all_mean("ln(t) ¦ Math.log(t) ¦ np.log(t) ¦ logf(t) ¦ Mathf.Log(t) ¦ ln t ¦ ln|-t|", f64::ln);
    all_mean("asin(t) ¦ arcsin(t) ¦ sin⁻¹(t) ¦ sin^-1(t) ¦ sin^(-1) t ¦ Mathf.Asin(t)", f64::asin);
    all_mean("sin²(t) ¦ sin^2(t) ¦ sin(t)^2 ¦ sin²t ¦ sin^2 t", |t| t.sin() * t.sin());
    all_mean("√t ¦ √(t) ¦ t^½ ¦ t^0.5 ¦ √4*√t/2 ¦ sqrtf(t)", f64::sqrt);
    all_mean("t⁻¹ ¦ t^-1 ¦ 1/t", |t| 1.0 / t);
    all_mean("|t-2| ¦ ||t|-2| ¦ |(2|t|) - t - 2| ¦ fabsf(t-2) ¦ |-1||t-2|", |t| 2.0 - t);
}

#[test]
fn functions() {
    all_mean("min(t, 0.5, 3) ¦ clamp(t, 0, 0.5) ¦ -max(-t,-0.5)", |t| t.min(0.5));
    all_mean("floor(5t) ¦ ⌊5t⌋ ¦ -ceil(-5t)", |t| (5.0 * t).floor());
    all_mean("round(5t) ¦ Math.round(5t)", |t| (5.0 * t + 0.5).floor());
    all_mean("tan(t) ¦ 1/cot(t) ¦ sec(t)/csc(t)", f64::tan);
    all_mean("tanh(t) ¦ sinh(t)/cosh(t)", f64::tanh);
    all_mean("-3t - floor(-3t) ¦ mod(-3t, 1)", |t| (-3.0 * t).rem_euclid(1.0));
    all_mean("cosh(t)", f64::cosh);
    all_mean("acos(t) + atan(t) + atan2(t, -2)", |t| t.acos() + t.atan() + t.atan2(-2.0));
    all_mean("log2(t) + 3log10(t) + hypot(t, 2)", |t| t.log2() + 3.0 * t.log10() + t.hypot(2.0));
    all_mean("(-t)^3 + (-t)^-2 + t^t", |t| -t * t * t + 1.0 / (t * t) + t.powf(t));
}

#[test]
fn a_parameter_hides_a_built_in_name() {
    let params = [("e", 3.0), ("tau", 4.0), ("min", 5.0), ("f", 6.0)];
    for (text, value) in [("e", 3.0), ("Math.E", E), ("τ", 4.0), ("TAU", TAU), ("min(t)", 10.0), ("2f", 12.0)]
    {
        assert_eq!(parse_with(text, &params).unwrap().value(2.0), value, "{text}");
    }
}

#[test]
fn tapes_are_short() {
    for (text, steps) in [("2pi + sqrt(a)", 0), ("3 - t/2", 0), ("5 + 3sin(2t + 1)", 1), ("sin(t)*sin(t)", 2)]
    {
        assert_eq!(parse(text).unwrap().cost(), steps + 1, "{text}");
    }
    let series: String = (1..300).map(|n| format!("+sin({n}t)/{n}")).collect();
    assert!(parse(&series).unwrap().slots <= 3);
}

#[test]
fn long_and_deep_formulas_within_the_limits() {
    assert_eq!(parse(&format!("{}t", "-".repeat(9_999))).unwrap().value(2.0), -2.0);
    assert_eq!(parse(&"+t".repeat(5_000)).unwrap().value(2.0), 10_000.0);
    let deep: String = (1..=200).map(|n| format!("abs({n}t)+(")).collect();
    assert_eq!(parse(&format!("{deep}0{}", ")".repeat(200))).unwrap().value(1.0), 20_100.0);
}
