//! Text from other languages, against what those languages compute.
#![expect(clippy::disallowed_methods, reason = "std is the independent reference for libm")]

use std::f64::consts::{PI, TAU};

use super::reading::all_mean;
use super::{parse, parse_with};
use crate::math::interval::Interval;

/// As `all_mean`, but also at negative and late times.
#[track_caller]
fn always_mean(forms: &str, expected: fn(f64) -> f64) {
    for text in forms.split(" ¦ ") {
        let formula = parse(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        for t in (-40..=40).flat_map(|n| [f64::from(n) / 4.0, f64::from(n) * 0.173]) {
            let (got, wanted) = (formula.value(t), expected(t));
            assert!(
                (got - wanted).abs() <= 1e-12 * (1.0 + wanted.abs()),
                "{text} at {t}: {got}, not {wanted}"
            );
        }
    }
}

fn hermite(x: f64) -> f64 {
    let x = x.clamp(0.0, 1.0);
    3.0 * x * x - 2.0 * x * x * x
}

#[test]
fn latex() {
    always_mean(
        r"\cos\left(2t\right) ¦ \cos(a t) ¦ \cos{2t} ¦ \cos 2t ¦ $\cos\left(2\,t\right)$ ¦ \(\cos (2\ t)\) ¦ \[ \cos\bigl(2\cdot t\bigr). \] ¦ x\left(t\right)=\cos\left(t\times2\right) ¦ x_{1}(t) &= \cos{\left(2 t \right)} \\ ¦ \cos^{2}t-\sin^2\left(t\right) ¦ \operatorname{cos}\left[2t\right]",
        |t| (2.0 * t).cos(),
    );
    always_mean(
        r"\frac{t}{2} ¦ \frac12t ¦ \dfrac t2 ¦ \tfrac{1}{a}t ¦ t\div2 ¦ 1/\frac{2}{1}t ¦ \frac{\frac{t}{4}}{\frac12} ¦ \left\{\frac{t}{2}\right\}",
        |t| t / 2.0,
    );
    always_mean(
        r"A\sin\left(\omega t\right) ¦ A\sin\omega t ¦ A\sin\frac{3}{2}t ¦ A Sin[\[Omega] t]",
        |t| 5.0 * (1.5 * t).sin(),
    );
    always_mean(
        r"v_{0}t ¦ v_0t ¦ tv_{0} ¦ \mathrm{v}_0 t ¦ 2^{2}t ¦ \sqrt{16}t ¦ 2\sqrt4t ¦ 8t\sin30^{\circ} ¦ 8\sin(30^\circ)t",
        |t| 4.0 * t,
    );
    always_mean(r"\left|1-2\left|t\right|\right| ¦ \lvert 1-2\lvert t\rvert\rvert", |t| {
        (1.0 - 2.0 * t.abs()).abs()
    });
    always_mean(
        r"\left\lfloor t\right\rfloor+2\lceil t\rceil ¦ \operatorname{floor}\left(t\right)+2⌈t⌉",
        |t| t.floor() + 2.0 * t.ceil(),
    );
    always_mean(r"\sqrt[3]{t} ¦ \sqrt[b]{t} ¦ cbrt(t) ¦ CubeRoot[t] ¦ Surd[t, 3]", f64::cbrt);
    always_mean(
        r"\operatorname{mod}\left(t,2\right) ¦ Mod[t, 2] ¦ Mathf.Repeat(t, 2f) ¦ fposmod(t, 2.0) ¦ t.rem_euclid(-2.0)",
        |t| t.rem_euclid(2.0),
    );
    always_mean(
        r"\mathrm{e}^{-t} ¦ e^{-\frac{t}{1}} ¦ \exp\left(-t\right) ¦ E^-t ¦ Power[E, -t] ¦ \[ExponentialE]^(-t)",
        |t| (-t).exp(),
    );
    all_mean(
        r"\log_{2}\left(t\right) ¦ \log_2 t ¦ log_2(t) ¦ \log_{a}t ¦ Log[2, t] ¦ Mathf.Log(t, 2) ¦ t.log(2.0) ¦ \frac{\ln t}{\ln 2}",
        f64::log2,
    );
    all_mean(r"\log_{10}t ¦ \log_10(t)", f64::log10);
    all_mean(r"\sin^{-1}\left(t\right) ¦ \arcsin t ¦ ArcSin[t]", f64::asin);
    all_mean(r"\sqrt[4]{t} ¦ t^{\frac{1}{4}} ¦ t^\frac14", |t| t.powf(0.25));
    let params = [("omega_0", 2.0), ("a_max", 3.0), ("θ", 5.0)];
    let formula = parse_with(r"\omega_{0}a_{\text{max}}\theta+\omega_0 a_{max}t", &params).unwrap();
    assert_eq!(formula.value(2.0), 42.0);
}

#[test]
fn wolfram() {
    all_mean("Log[t] ¦ x[t_] := Log[E, t] (* slow *)", f64::ln);
    always_mean("ArcTan[-2, t] ¦ atan(t, -2.0) ¦ \\arctan\\left(t,-2\\right)", |t| t.atan2(-2.0));
    always_mean("1.5*^3 t ¦ 15.*^2t ¦ 15000*^-1 t", |t| 1500.0 * t);
    always_mean("Clip[t] ¦ Clip[t, {-1, 1}] ¦ np.clip(t, -1, 1) ¦ clampf(time, -1, 1)", |t| {
        t.clamp(-1.0, 1.0)
    });
    always_mean("FractionalPart[t] ¦ t.fract() ¦ fmod(t, -1) ¦ t - trunc(t) ¦ t - int(t)", f64::fract);
    always_mean("Mod[t, 3, 1] ¦ wrapf(t, 1, 4)", |t| (t - 1.0).rem_euclid(3.0) + 1.0);
    always_mean("TriangleWave[t/5]", |t| (TAU * t / 5.0).sin().asin() * 2.0 / PI);
    always_mean("ArcSinh[t] ¦ Math.asinh(t)", f64::asinh);
    all_mean("ArcTanh[t] + ArcCosh[1 + t]", |t| t.atanh() + (1.0 + t).acosh());
}

#[test]
fn clocks_and_lines_of_code() {
    always_mean(
        "time ¦ TIME ¦ iTime ¦ u_time ¦ uTime ¦ _Time.y ¦ 20*_Time.x ¦ Time.time ¦ UnityEngine.Time.timeSinceLevelLoad ¦ \
         Time.get_ticks_msec() / 1000.0 ¦ clock.getElapsedTime() ¦ GetWorld()->GetTimeSeconds() ¦ var x := float(elapsed) # go ¦ \
         var x: float = self.time ¦ float x = (float)Time.time; // x = 2 ¦ t /* s */ ¦ t // moves right ¦ // go\nt as f32",
        |t| t,
    );
    always_mean(
        "radians(t) ¦ deg_to_rad(t) ¦ deg2rad(t) ¦ t * Mathf.Deg2Rad ¦ t / Mathf.Rad2Deg ¦ Math.toRadians(t) ¦ t Degree ¦ \
         THREE.MathUtils.degToRad(t) ¦ FMath::DegreesToRadians(t) ¦ t.to_radians() ¦ t * 1deg ¦ t / degrees(1) // turn",
        f64::to_radians,
    );
    assert_eq!(parse_with("f * Time.time * 0.5f", &[("f", 4.0)]).unwrap().value(3.0), 6.0);
}

#[test]
fn blending_follows_the_namespace() {
    always_mean(
        "lerp(2, 5, t) ¦ lerpf(2, 5, t) ¦ mix(a, A, t) ¦ Mathf.LerpUnclamped(2, 5, t) ¦ FMath::Lerp(2, 5, t) ¦ \
         Godot.Mathf.Lerp(2, 5, t) ¦ remap(t, 1, 2, 5, 8) ¦ Rescale[t, {1, 2}, {5, 8}] ¦ MathUtils.mapLinear(t, 1, 2, 5, 8)",
        |t| 2.0 + 3.0 * t,
    );
    always_mean("Mathf.Lerp(2, 5, t) ¦ 2 + 3saturate(t) ¦ 2 + 3Mathf.Clamp01(t)", |t| {
        2.0 + 3.0 * t.clamp(0.0, 1.0)
    });
    always_mean("inverse_lerp(1, 3, t)", |t| (t - 1.0) / 2.0);
    always_mean("Mathf.InverseLerp(3, 1, t)", |t| ((3.0 - t) / 2.0).clamp(0.0, 1.0));
    always_mean(
        "Mathf.InverseLerp(a, a, t) ¦ pingpong(t, 0) ¦ wrapf(t, 0, 0) ¦ ease(t, 0) ¦ snapped(t, 0) - t",
        |_| 0.0,
    );
    always_mean(
        "move_toward(5, 1, t) ¦ Mathf.MoveTowards(5, 1, t)",
        |t| if 4.0 <= t { 1.0 } else { 5.0 - t },
    );
    always_mean("Mathf.LerpAngle(350, 10, t)", |t| 350.0 + 20.0 * t.clamp(0.0, 1.0));
    always_mean("lerp_angle(6, 1, t)", |t| 6.0 + (TAU - 5.0) * t);
}

#[test]
fn the_order_of_arguments_follows_the_library() {
    always_mean(
        "math.remap(1, 2, 5, 8, t) ¦ Unity.Mathematics.math.remap(1f, a, A, 8f, Time.time) ¦ \
         Godot.Mathf.Remap(t, 1, 2, 5, 8) ¦ Mathf.Remap(t, 1, 2, 5, 8) ¦ t.remap(1.0, 2.0, 5.0, 8.0) ¦ \
         map(t, 1, 2, 5, 8) ¦ 2 + t remap(6, 0, 10, 0, 5) ¦ 2 + t remap(b, 10, 0, 10, 0) ¦ \
         2 + t math.remap(0, 10, 0, 5, 6)",
        |t| 2.0 + 3.0 * t,
    );
    always_mean("Mathf.Remap(1, 0, 2, 0, t) ¦ Rescale[1, {0, 2}, {0, t}] ¦ t.remap(0, 2, 0, 1)", |t| {
        t / 2.0
    });
    always_mean("remap(t, 0, 2, 0, t)", |t| t * t / 2.0);
    always_mean("smoothstep(t, t + 2, 1) ¦ Godot.Mathf.SmoothStep(t, t + 2, 1)", |t| {
        hermite((1.0 - t) / 2.0)
    });
    all_mean("math.smoothstep(t, 9, 5)", |t| hermite((5.0 - t) / (9.0 - t)));
    all_mean("Mathf.Wrap(7, 0, t + 1) ¦ wrap(7 + t, t, 2t + 1) - t", |t| 7.0_f64.rem_euclid(t + 1.0));
    always_mean("Godot.Mathf.LerpAngle(6, 1, t) ¦ 6 + t Mathf.AngleDifference(6, 1)", |t| {
        6.0 + (TAU - 5.0) * t
    });
}

#[test]
fn repeating_and_easing() {
    always_mean("fract(t) ¦ frac(t)", |t| t - t.floor());
    always_mean("pingpong(t, 3) ¦ Mathf.PingPong(t, 3f) ¦ 3MathUtils.pingpong(t/3)", |t| {
        3.0 - (t.rem_euclid(6.0) - 3.0).abs()
    });
    always_mean("step(1.0, t) ¦ UnitStep[t - 1]", |t| if t < 1.0 { 0.0 } else { 1.0 });
    always_mean("snappedf(t, 0.5)", |t| (t / 0.5 + 0.5).floor() * 0.5);
    always_mean("smoothstep(1, 3, t) ¦ MathUtils.smoothstep(t, 1, 3) ¦ FMath::SmoothStep(1, 3, t)", |t| {
        hermite((t - 1.0) / 2.0)
    });
    always_mean("Mathf.SmoothStep(1, 3, t)", |t| 1.0 + 2.0 * hermite(t));
    always_mean("smootherstep(0, 2, t) ¦ MathUtils.smootherstep(t, 0, 2)", |t| {
        let x = (t / 2.0).clamp(0.0, 1.0);
        6.0 * x.powi(5) - 15.0 * x.powi(4) + 10.0 * x.powi(3)
    });
    always_mean("ease(t, 2.5)", |t| t.clamp(0.0, 1.0).powf(2.5));
    always_mean("ease(t, 0.25)", |t| 1.0 - (1.0 - t.clamp(0.0, 1.0)).powi(4));
    always_mean("ease(t, -3)", |t| match t.clamp(0.0, 1.0) {
        x if x < 0.5 => 4.0 * x.powi(3),
        x => 1.0 - 4.0 * (1.0 - x).powi(3),
    });
    all_mean("exp2(t) + inversesqrt(t)", |t| t.exp2() + 1.0 / t.sqrt());
}

#[test]
fn a_ping_pong_turns_without_a_jump() {
    for (lo, hi) in [(2.9, 3.1), (5.9, 6.1), (0.0, 100.0)] {
        let bounds = parse("pingpong(t, 3)").unwrap().enclose(Interval::new(lo, hi));
        assert!(bounds.slope.magnitude() < 1.001 && !bounds.bend.is_bounded(), "{bounds:?}");
        assert!(bounds.value.hi - bounds.value.lo < hi - lo, "{bounds:?}");
    }
}

#[test]
fn nested_helpers_stay_short() {
    let text = "smootherstep(0, 1, ".repeat(150) + "t" + &")".repeat(150);
    assert!(parse(&text).unwrap().cost() < 150 * 15);
    for opening in [r"\frac{", r"\sqrt[", r"\sqrt", "a_{", r"\text{"] {
        let error = parse(&(opening.repeat(1_500) + "t")).unwrap_err();
        assert!(error.to_string().contains("nested too deeply"), "{opening}: {error}");
    }
}

#[test]
fn refusals_give_the_reason_and_the_place_in_the_pasted_text() {
    for (text, index, cause) in [
        (r"\frac{t}{2}+\sni t", 12, "unknown command \"\\sni\""),
        (r"\frac{t}{2}+\frac{q}{2}", 18, "unknown name \"q\""),
        (r"\frac{t}", 0, "lacks an argument"),
        (r"1+\sqrt{t", 2, "unclosed"),
        (r"\cos\left(t", 9, "unclosed"),
        (r"2\frac{1}{2}t", 1, "mixed number"),
        (r"\log\left(t\right)", 0, "write ln"),
        (r"\cos a t", 0, "ambiguous argument"),
        (r"t\left\{t\le1\right\}", 9, "no conditions"),
        ("2 * SmoothStep(0, 1, t)", 4, "put Mathf. before it"),
        ("ArcTan(1, t)", 0, "atan2(y, x)"),
        ("remap(0, 2, 0, 10, t)", 0, "math.remap(a, b, c, d, x)"),
        ("1 + Remap(a, b, 0, 10t, sin(Time.time))", 4, "value last"),
        ("t remap(0, 1, 0, 10, a)", 2, "value last"),
        ("t remap(0, 2, 0, 10, 1)", 2, "value last"),
        ("map(2, 0, 5, 10, t)", 0, "value last"),
        ("math.remap(t, 0, 1, 2, 3)", 5, "Mathf.Remap(x, a, b, c, d)"),
        ("wrap(0, a, t)", 0, "Mathf.Wrap(x, low, high)"),
        ("smoothstep(t, 0, a)", 0, "MathUtils."),
        ("smootherstep(t, 0, 2)", 0, "MathUtils."),
        ("t * Time.deltaTime", 4, "frame rate"),
        ("sin(t) // a", 7, "floor(a/b)"),
        ("t // period", 2, "floor(a/b)"),
        ("ease(0.5, t)", 0, "cannot vary"),
        ("t + lerp(1, t)", 4, "3 arguments"),
        ("t + inverse_lerp(1, 1, 2)", 4, "undefined"),
    ] {
        let error = parse(text).expect_err(text);
        assert!(error.position() == Some(index) && error.to_string().contains(cause), "{text}: {error}");
    }
}
