//! Which words become parameters.

use super::super::{check_params, parameters_in};
use super::random::{Dice, PASTED_PIECES};
use super::{owned, parse_with};

const KNOWN: [&str; 3] = ["a", "b", "c"];

fn with_known(found: &[String]) -> Vec<(&str, f64)> {
    let new = found.iter().map(String::as_str).filter(|name| !KNOWN.contains(name));
    KNOWN.into_iter().chain(new).zip(2..).map(|(name, value)| (name, f64::from(value))).collect()
}

#[test]
fn words_give_the_names_that_people_mean() {
    for (texts, expected) in [
        ("speed*t ¦ height", "speed height"),
        ("amp sin(freq t) + b", "amp freq b"),
        (r"R\cos\left(\omega t\right) ¦ R\sin\left(\omega t+\varphi\right)", "R ω φ"),
        (r"v_{0}t ¦ v₀t ¦ v0t ¦ v_0t", "v0"),
        (r"v_{0x}t+a_{max}+\frac{mg}{k}(t-t_{2})", "v0x a_max m g k t_2"),
        (r"\text{speed}\cdot t+Ae^{-kt}", "speed A k"),
        ("ωt + kt + sin(wt) + ½gt²", "ω k w g"),
        ("A sin(2πft) ¦ Rcos(2pift + φ)", "A f R φ"),
        ("k(t+1) + speed (t - t0)", "k speed t0"),
        ("moveSpeed * Time.time + _Amp * 0.5f", "moveSpeed _Amp"),
        ("Mathf.Lerp(min, max, t) + step * floor(t)", "min max step"),
        ("Ae^(-kt) + r cost + rk", "A k r"),
        ("m * amp + p + dist + rot + x_start + vx", "m amp p dist rot x_start vx"),
        ("x[t_] := r E^(-k t) Cos[\\[Omega] t]", "r k ω"),
        ("var x := sin(time * self.rate) # the bob", "rate"),
        (r"\[Theta]0 + sin(omegat) ¦ {\displaystyle y=\Delta x\operatorname{sgn}t\coth t}", "θ0 omega Δx"),
        ("ct + at² ¦ 2T", "c a T"),
        ("speedt + speed + скорость", "speed скорость"),
    ] {
        let texts: Vec<_> = texts.split(" ¦ ").collect();
        let found = parameters_in(&texts, &KNOWN);
        assert_eq!(found.join(" "), expected, "{texts:?}");
        for text in texts {
            parse_with(text, &with_known(&found)).unwrap_or_else(|error| panic!("{text}: {error}"));
        }
    }
}

#[test]
fn mistakes_give_no_names() {
    for text in [
        "sni(2t)",
        "sni (2t)",
        "t2",
        "sin2t",
        "sqt(t)",
        "noise(t)",
        r"\sni t",
        "Math.foo",
        "transform.position.x",
        "t mod 2",
        "Time.deltaTime",
        "",
    ] {
        assert_eq!(parameters_in(&[text], &KNOWN), [""; 0], "{text}");
    }
    assert_eq!(parameters_in(&["k + sni(a t) % (w"], &KNOWN), ["k", "a", "w"]);
}

#[test]
fn a_likely_wave_is_not_taken_for_an_inverse_sine() {
    assert!(parameters_in(&["Asin(t)"], &KNOWN).is_empty());
    let found = parameters_in(&["Asin(wt)"], &KNOWN);
    assert!(parse_with("Asin(wt)", &with_known(&found)).unwrap_err().to_string().contains("A*sin"));
}

#[test]
fn any_text_gives_usable_names() {
    let mut dice = Dice(3);
    for _ in 0..20_000 {
        let text: String = (0..(dice.unit() * 9.0) as usize).map(|_| dice.pick(PASTED_PIECES)).collect();
        let found = parameters_in(&[&text], &KNOWN);
        assert!(check_params(&owned(&with_known(&found))).is_ok(), "{text}: {found:?}");
        if let Err(error) = parse_with(&text, &with_known(&found)) {
            assert!(error.position().is_some_and(|at| at <= text.chars().count()), "{text}");
        }
    }
    let crowd: String = (0..1_500).map(|n| format!("+k{n}")).collect();
    assert_eq!(parameters_in(&[&crowd], &KNOWN).len(), 253);
}
