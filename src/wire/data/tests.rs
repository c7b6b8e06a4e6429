use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Reader, Value};
use crate::{Result, Vector};

fn agrees(ours: &Value, theirs: &serde_json::Value) -> bool {
    use serde_json::Value as Theirs;
    match (ours, theirs) {
        (Value::Null, Theirs::Null) => true,
        (Value::Bool(a), Theirs::Bool(b)) => a == b,
        (Value::Number(a), Theirs::Number(b)) => Some(a.to_bits()) == b.as_f64().map(f64::to_bits),
        (Value::Text(a), Theirs::String(b)) => a == b,
        (Value::List(a), Theirs::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| agrees(a, b))
        }
        (Value::Object(a), Theirs::Object(b)) => {
            let last = |key: &String| a.iter().rfind(|(name, _)| name == key);
            a.iter().all(|(key, _)| b.contains_key(key))
                && b.iter().all(|(key, b)| last(key).is_some_and(|(_, a)| agrees(a, b)))
        }
        _ => false,
    }
}

fn values() -> impl Strategy<Value = Value> {
    let text = || prop::collection::vec(any::<char>(), 0..6).prop_map(String::from_iter);
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<f64>().prop_filter("finite", |number| number.is_finite()).prop_map(Value::from),
        (0..1000_usize).prop_map(Value::from),
        text().prop_map(Value::from),
    ];
    leaf.prop_recursive(4, 24, 4, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::List),
            prop::collection::vec((text(), inner), 0..4).prop_map(Value::Object),
        ]
    })
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn json_round_trips_and_agrees_with_serde(value in values()) {
        let text = value.to_json();
        prop_assert_eq!(&Value::parse(&text)?, &value);
        let theirs: serde_json::Value = serde_json::from_str(&text)?;
        prop_assert!(agrees(&value, &theirs));
        prop_assert!(agrees(&Value::parse(&serde_json::to_string_pretty(&theirs)?)?, &theirs));
    }

    #[test]
    fn damaged_json_is_judged_as_serde_judges_it(value in values(), at: usize, stray in r#"[\[\]{}",:\\0-9eE.+\- \n\tuntf]{0,2}"#) {
        let mut characters: Vec<char> = value.to_json().chars().collect();
        let at = at % characters.len();
        characters.splice(at..=at, stray.chars());
        let text = String::from_iter(characters);
        match (Value::parse(&text), serde_json::from_str(&text)) {
            (Ok(ours), Ok(theirs)) => prop_assert!(agrees(&ours, &theirs), "{}", text),
            (ours, theirs) => prop_assert!(ours.is_err() && theirs.is_err(), "{}", text),
        }
    }
}

fn refusal(text: &str) -> String {
    Value::parse(text).unwrap_err().to_string()
}

#[test]
fn every_prefix_of_a_document_is_called_cut_off() {
    let text = r#"{"a": [-1.5e+3, true, null], "é": "\n\u00e9\ud83d\ude00"}"#;
    for (end, _) in text.char_indices() {
        assert!(refusal(&text[..end]).contains("is cut off"), "{}", &text[..end]);
    }
}

#[test]
fn json_errors_give_line_and_column() {
    assert_eq!(
        refusal("{\r\n \"é\": 1,\r\n \"é\" 2}"),
        "the JSON is not valid at line 3, column 6: expected a colon, got \"2\""
    );
    assert!(refusal("[1e999]").ends_with("column 2: the number is too large"));
    assert!(refusal(&"[".repeat(1_000_000)).contains("nests too deeply"));
}

#[test]
fn json_edge_cases() {
    assert_eq!(Value::parse("\u{feff}-0").unwrap().to_json(), "-0");
    assert_eq!(Value::parse(r#""\ud83d\ude00\ud83d\u0041\ud83d\/""#), Ok("😀\u{fffd}A\u{fffd}/".into()));
    let value = Value::object([("a", f64::NAN.into()), ("b", None::<f64>.into()), ("c", Some("x").into())]);
    assert_eq!(value.to_json(), r#"{"a":null,"b":null,"c":"x"}"#);
}

/// Reads `json` as the field `it`, and returns the message.
fn complaint<T>(json: &str, read: fn(&Reader) -> Result<T>) -> String {
    let value = Value::object([("it", Value::parse(json).unwrap())]);
    read(&Reader::new(&value).get("it").unwrap()).err().unwrap().to_string()
}

#[test]
fn errors_carry_the_full_path() {
    assert_eq!(
        complaint(r#"{"points": [[0, 0], {"x": "3", "y": 1}]}"#, |it| it.get("points")?.items(9)?[1]
            .vector()),
        r#"it.points[1].x must be a number, got "3""#
    );
    assert_eq!(
        complaint(r#"{"a": 1, "b": []}"#, |it| it.entries()?[1].1.number()),
        "it.b must be a number, got an array of 0"
    );
    assert_eq!(complaint("{}", |it| it.get("speed")?.number()), "it.speed is missing");
    assert_eq!(complaint("[1, 1e31]", |it| it.vector()), "it[1] must be within ±1e30, got 1e31");
    assert_eq!(complaint("[1, 2, 3]", |it| it.items(2).map(drop)), "it must have at most 2 items, got 3");
    assert_eq!(complaint("1.5", |it| it.integer()), "it must be a whole number, got 1.5");
    assert_eq!(complaint("0", |it| it.boolean()), "it must be true or false, got 0");
    assert!(complaint("[1, 2, 3, 4]", |it| it.vector()).starts_with("it must be a vector"));
}

#[test]
fn wrong_names_get_the_nearest_right_one() {
    assert_eq!(
        complaint(r#"{"sped": 1}"#, |it| it.object(&["drag", "speed"]).map(drop)),
        r#"it.sped is not a known field; did you mean "speed"?"#
    );
    assert_eq!(
        complaint(r#""circel""#, |it| it.choice(&["linear", "circle"])),
        r#"it must be "linear" or "circle", got "circel"; did you mean "circle"?"#
    );
}

#[test]
fn notes_whether_any_vector_had_a_z() {
    let value =
        Value::parse(r#"{"a": {"x": 1, "y": 2, "z": null, "w": []}, "b": [1, 2, 0], "c": null}"#).unwrap();
    let root = Reader::new(&value);
    assert!(root.optional("c").unwrap().is_none());
    assert_eq!(root.get("a").unwrap().vector(), Ok(Vector::new(1.0, 2.0, 0.0)));
    assert!(!root.had_z());
    assert_eq!(root.get("b").unwrap().vector(), Ok(Vector::new(1.0, 2.0, 0.0)));
    assert!(root.had_z());
}
