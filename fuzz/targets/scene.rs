//! A scene file: opened, drawn, played, scrubbed and saved.
#![no_main]

use std::sync::LazyLock;

use leadshot::fuzzing::{play_scene, preset_states};
use serde_json::{Value, json};

/// Every preset, untouched and with input.
static DONORS: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let deed = |verb| json!({ "tick": 2, "do": verb, "id": 1, "at": [40, 9], "job": null });
    let with_input = |mut state: Value| {
        state["recording"] = json!([[0, 0, 5, 5], [0.1, 2, 50, 9], [0.1, 49, 0, 0], [0.2, 1, 0, 0]]);
        if let Some(script) = state["params"].get_mut("script") {
            *script = ["move", "addShip", "addRock", "order", "remove"].map(deed).into();
        }
        state
    };
    let states = preset_states().into_iter().map(|state| serde_json::from_str::<Value>(&state).unwrap());
    states.flat_map(|state| [state.clone(), with_input(state)]).collect()
});

libfuzzer_sys::fuzz_target!(|text: &str| play_scene(text));

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    leadshot_fuzz::mutate_json(data, size, most, seed, &DONORS)
});
