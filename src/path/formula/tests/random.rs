//! Seeded random formulas, checked against dense samples and their differences.

use super::super::{Defined, Expression};
use super::parse;
use crate::math::interval::Interval;

pub(super) const PASTED_PIECES: &str = "t t a k w E f 1 2 . , ( ) ( ) [ ] { } { } | + - * / ^ _ _ \\ \\frac \\sqrt \\left \\right \
    \\sin \\log \\omega \\text \\[Pi] \\circ $ # // /* */ = ; ² ⁻ ₀ ω é Δ \u{A0} \u{2063} 😀 sin pi min log Log lerp Clip ease time \
    Time. Mathf. deg";

pub(super) struct Dice(pub u64);

impl Dice {
    pub(super) fn unit(&mut self) -> f64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// One of the words of `choices`.
    pub(super) fn pick<'a>(&mut self, choices: &'a str) -> &'a str {
        let words: Vec<_> = choices.split(' ').collect();
        words[(self.unit() * words.len() as f64) as usize]
    }

    /// A shape with each `#` filled by a smaller formula.
    fn formula(&mut self, depth: u32, leaves: &str, helpers: bool) -> String {
        const SHAPES: &str = "(#+#) (#-#) (#*#) (#/#) (-#) (#)^(#) (#)^2 (#)^3 (#)^-1 (#)^-2 (#)^1.5 sin(#) cos(#) \
            tan(#) asin(#) acos(#) atan(#) atan2(#,#) exp(#) ln(#) sqrt(#) abs(#) min(#,#) max(#,#) floor(#) \
            mod(#,#) (#)^floor(#) round(#) sign(#)";
        const HELPERS: &str = "pingpong(#,#) pingpong(#,1) smoothstep(#,#,#) lerp(#,#,#) step(#,#) trunc(#) fmod(#,#) \
            cbrt(#) ease(#,-2) wrap(#,#,#) move_toward(#,#,#) (#+#) (#*#) sin(#)";
        if depth == 0 || self.unit() < 0.15 {
            return self.pick(leaves).to_owned();
        }
        let shape = self.pick(if helpers { HELPERS } else { SHAPES });
        shape
            .chars()
            .map(|c| if c == '#' { self.formula(depth - 1, leaves, helpers) } else { c.to_string() })
            .collect()
    }

    /// Half of the spans end on quarters, where corners and jumps lie.
    fn span(&mut self) -> Interval {
        let (start, size) = (self.unit() * 8.0 - 4.0, self.unit());
        if self.unit() < 0.5 {
            let start = (start * 4.0).floor() / 4.0;
            Interval::new(start, start + (size * size * 8.0).ceil() / 4.0)
        } else {
            Interval::new(start, start + 8.0 * libm::pow(1e-3, size))
        }
    }
}

const SAMPLES: usize = 32;

fn times(span: Interval) -> impl Iterator<Item = f64> {
    (0..=SAMPLES).map(move |n| (span.lo + (span.hi - span.lo) * n as f64 / SAMPLES as f64).min(span.hi))
}

fn for_random_spans(leaves: &str, depth: u32, mut check: impl FnMut(&str, &Expression, Interval)) {
    let mut dice = Dice(1);
    for round in 0..14_000 {
        let helpers = round >= 10_000;
        let text = dice.formula(if helpers { 2 } else { depth }, leaves, helpers);
        if let Ok(formula) = parse(&text) {
            (0..6).for_each(|_| check(&text, &formula, dice.span()));
        }
    }
}

#[test]
fn values_lie_inside_their_enclosure() {
    for_random_spans(
        "t t t (t-1) (2t) (0.3t) (400t) 0 1 2 (-1) 0.5 pi 1e200 1e-200",
        4,
        |text, formula, span| {
            let bounds = formula.enclose(span);
            for range in [bounds.value, bounds.slope, bounds.bend] {
                assert!(range.lo <= range.hi, "{text} {span:?}: {bounds:?}");
            }
            for t in times(span) {
                let (value, twin) = (formula.value(t), formula.value_and_slope(t).0);
                assert!(
                    value.to_bits() == twin.to_bits() || (value.is_nan() && twin.is_nan()),
                    "{text} at {t}"
                );
                let holds = if value.is_finite() {
                    bounds.defined != Defined::Nowhere && bounds.value.contains(value)
                } else {
                    bounds.defined != Defined::Everywhere
                };
                assert!(holds, "{text} is {value} at {t}, {span:?}: {bounds:?}");
            }
        },
    );
}

/// By the mean value theorem, first and second differences lie within the bounds on the derivatives.
#[test]
fn differences_lie_inside_the_bounds_on_derivatives() {
    let mut smooth = 0;
    for_random_spans("t t t (t-1) (2t) (0.3t) (1-t) 1 2 (-1) 0.5 3", 3, |text, formula, span| {
        let bounds = formula.enclose(span);
        if bounds.defined != Defined::Everywhere || bounds.value.magnitude() > 1e6 {
            return;
        }
        smooth += usize::from(bounds.bend.is_bounded());
        let step = (span.hi - span.lo) / SAMPLES as f64;
        let samples: Vec<_> = times(span).map(|t| formula.value_and_slope(t)).collect();
        let noise = 1e-11 * samples.iter().fold(1.0, |most: f64, (y, slope)| most.max(y.abs() + slope.abs()));
        let check = |what: &str, range: Interval, x: f64, slack: f64| {
            let slack = slack + 1e-9 * x.abs();
            let outside = x < range.lo - slack || x > range.hi + slack;
            assert!(!outside, "{what} of {text} is {x}, {span:?}: {bounds:?}");
        };
        for window in samples.windows(3) {
            let [(before, slope_before), (here, slope), (after, _)] = [window[0], window[1], window[2]];
            let chord = (here - before) / step;
            check("a difference", bounds.slope, chord, noise / step);
            check("the slope", bounds.slope, slope, noise);
            check(
                "a second difference",
                bounds.bend,
                (after - 2.0 * here + before) / step / step,
                noise / step / step,
            );
            // Taylor's theorem, as the solver uses it: from the slope at either end of a step.
            if bounds.bend.is_bounded() {
                check(
                    "the bend ahead",
                    bounds.bend,
                    2.0 * (chord - slope_before) / step,
                    noise / step / step,
                );
                check("the bend behind", bounds.bend, 2.0 * (slope - chord) / step, noise / step / step);
            }
        }
    });
    assert!(smooth > 25_000, "only {smooth} smooth spans");
}

#[test]
fn garbage_is_read_or_refused_with_a_place() {
    const PIECES: &str = "t t 1 2.5 e E f . , ( ) ( ) [ ] { } | + - * / ^ ** ² ⁻ ⁽ ⁾ ᵗ √ ½ ° = => ; sin min log Math. \
        std:: a ω π _ ₀ ⌊ ⌋ \u{A0} \u{200B} 𝑡 😀 \0 \\ é return 1e";
    let mut dice = Dice(2);
    let mut read = 0;
    for round in 0..150_000 {
        let pieces = if round < 100_000 { PIECES } else { PASTED_PIECES };
        let text: String = (0..(dice.unit() * 9.0) as usize).map(|_| dice.pick(pieces)).collect();
        match parse(&text) {
            Ok(formula) => {
                let range = formula.enclose(Interval::ENTIRE).value;
                assert!(range.lo <= range.hi, "{text}");
                read += 1;
            }
            Err(error) => assert!(error.position().is_some_and(|at| at <= text.chars().count()), "{text}"),
        }
    }
    assert!(read > 1_000);
}
