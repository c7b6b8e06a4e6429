//! Mutates JSON as a tree, so that most inputs get past the parser and reach the code behind it.

use serde_json::Value;

const ODD_NUMBERS: [f64; 16] =
    [0.0, -0.0, 1.0, -1.0, 0.5, 2.0, 60.0, 1e3, 1e7, 3e7, 4294967295.0, 1e15, 1e30, -1e308, 1e-9, 5e-324];

struct Dice(u64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % count
    }

    fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}

/// The JSON pointer of every value. The start of a long row of numbers stands for the rest.
fn places(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Array(items) => {
            let kept = if items.iter().all(Value::is_number) { 16 } else { items.len() };
            for (index, item) in items.iter().enumerate().take(kept) {
                places(item, format!("{path}/{index}"), found);
            }
        }
        Value::Object(fields) => {
            fields.iter().for_each(|(key, item)| places(item, format!("{path}/{key}"), found));
        }
        _ => {}
    }
    found.push(path);
}

fn mutate_text(text: &str) -> String {
    let mut bytes = text.as_bytes().to_vec();
    bytes.resize(text.len() + 32, 0);
    let size = libfuzzer_sys::fuzzer_mutate(&mut bytes, text.len(), text.len() + 32);
    String::from_utf8_lossy(&bytes[..size]).into()
}

fn mutate_value(value: &mut Value, dice: &mut Dice) {
    match value {
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(number) => {
            let (old, odd) = (number.as_f64().unwrap_or(0.0), *dice.pick(&ODD_NUMBERS));
            *value = (*dice.pick(&[odd, -odd, old * odd, old + odd, old * 3.0, old / 3.0])).into();
        }
        Value::String(text) => *text = mutate_text(text),
        Value::Array(items) if !items.is_empty() => {
            let index = dice.below(items.len());
            let copies = vec![items[index].clone(); *dice.pick(&[0, 0, 2, 2, 9, 100])];
            items.splice(index..=index, copies);
        }
        Value::Object(fields) if !fields.is_empty() => {
            let key = fields.keys().nth(dice.below(fields.len())).cloned().unwrap_or_default();
            fields.remove(&key);
        }
        _ => *value = (*dice.pick(&ODD_NUMBERS)).into(),
    }
}

fn mutate_tree(text: &[u8], donors: &[Value], dice: &mut Dice) -> Option<Vec<u8>> {
    let mut root: Value = serde_json::from_slice(text).ok()?;
    let mut found = Vec::new();
    places(&root, String::new(), &mut found);
    for _ in 0..=dice.below(3) {
        let (place, other) = (dice.pick(&found), dice.pick(&found));
        let graft = match dice.below(12) {
            0 => root.pointer(other).cloned(),
            1..4 => dice.pick(donors).pointer(place).cloned(),
            _ => None,
        };
        match (root.pointer_mut(place), graft) {
            (Some(value), Some(graft)) => *value = graft,
            (Some(value), None) => mutate_value(value, dice),
            (None, _) => {}
        }
    }
    serde_json::to_vec(&root).ok()
}

/// A libFuzzer mutator. `donors` are good documents, whose parts are grafted in at the same place.
pub fn mutate_json(data: &mut [u8], size: usize, most: usize, seed: u32, donors: &[Value]) -> usize {
    let mut dice = Dice(seed.into());
    let mutated = match dice.below(20) {
        0 | 1 => None,
        2 => mutate_tree(dice.pick(donors).to_string().as_bytes(), donors, &mut dice),
        _ => mutate_tree(&data[..size], donors, &mut dice),
    };
    match mutated.filter(|text| text.len() <= most) {
        Some(text) => {
            data[..text.len()].copy_from_slice(&text);
            text.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(data, size, most),
    }
}
