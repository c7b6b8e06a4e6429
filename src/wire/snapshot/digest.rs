//! A 64-bit fingerprint of plain data. It shows up accidents, and is no defence against forgery.

use crate::math::random::mix;
use crate::wire::Value;

pub(super) fn digest(value: &Value) -> u64 {
    absorb(0, value)
}

/// Values that JSON does not keep apart are alike here too: the two zeros, and null and infinity.
pub(super) fn absorb(state: u64, value: &Value) -> u64 {
    let open = |tag: u64, length: usize| mix(state, (length as u64) << 3 | tag);
    match value {
        Value::Number(number) if number.is_finite() => mix(open(0, 0), (number + 0.0).to_bits()),
        Value::Null | Value::Number(_) => open(1, 0),
        Value::Bool(flag) => open(2, (*flag).into()),
        Value::Text(text) => absorb_text(open(3, text.len()), text),
        Value::List(items) => items.iter().fold(open(4, items.len()), absorb),
        Value::Object(fields) => fields
            .iter()
            .fold(open(5, fields.len()), |state, (key, value)| absorb(absorb_text(state, key), value)),
    }
}

fn absorb_text(state: u64, text: &str) -> u64 {
    let word = |bytes: &[u8]| bytes.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
    text.as_bytes().chunks(8).map(word).fold(state, mix)
}

pub(super) fn to_hex(word: u64) -> String {
    (0..16).rev().filter_map(|place| char::from_digit((word >> (4 * place)) as u32 & 15, 16)).collect()
}

pub(super) fn from_hex(text: &str) -> Option<u64> {
    let word = text.chars().try_fold(0, |word: u64, digit| Some(word << 4 | u64::from(digit.to_digit(16)?)));
    word.filter(|_| text.len() == 16)
}
