//! The words of other languages never change a formula that the core language reads.

use super::parse_with;
use super::random::Dice;

#[test]
fn parameters_keep_their_words() {
    let params =
        [("i", 2.0), ("m", 3.0), ("r", 5.0), ("a", 7.0), ("d", 11.0), ("s", 13.0), ("p", 17.0), ("E", 19.0)];
    let e = std::f64::consts::E;
    for (text, value) in [
        ("time", 6.0 * e),
        ("rad", 385.0),
        ("rad + fract(t)", 385.0),
        ("ease(t)", 91.0 * e * e),
        ("step(t)", 221.0 * e),
        ("E^t", 19.0),
        ("asinh(t)", 3.5 * (e - 1.0 / e)),
    ] {
        let got = parse_with(text, &params).unwrap().value(1.0);
        assert!((got - value).abs() < 1e-9, "{text}: {got}");
    }
}

/// Other languages' names, spelt with parameters of one letter, are the product of those letters.
#[test]
fn runs_of_letters_stay_products() {
    const WORDS: &str = "time lerp mix frac fract step ease wrap repeat map cbrt deg degrees radians elapsed \
        saturate iTime uTime TIME Degree E Clip double";
    let mut dice = Dice(4);
    for _ in 0..2_000 {
        let (first, second) = (dice.pick(WORDS), dice.pick(WORDS));
        let mut letters: Vec<_> =
            [first, second].concat().chars().filter(|&c| c != 't').map(String::from).collect();
        letters.sort();
        letters.dedup();
        let params: Vec<_> = letters.iter().map(|letter| (letter.as_str(), 0.5 + dice.unit())).collect();
        let value =
            |c: char| params.iter().find(|(name, _)| name.starts_with(c)).map_or(0.75, |param| param.1);
        let product = |word: &str| word.chars().map(value).product::<f64>();
        let text = format!("2{first} + {second}(t)");
        let got = parse_with(&text, &params).unwrap_or_else(|error| panic!("{text}: {error}")).value(0.75);
        assert!((got - 2.0 * product(first) - product(second) * 0.75).abs() < 1e-12, "{text}");
    }
}
