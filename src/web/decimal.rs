//! `src/decimal.rs` by JavaScript's conversions, which give the same results and save downloading Rust's.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = parseFloat)]
    pub(crate) fn parse(text: &str) -> f64;
    #[wasm_bindgen(js_name = String)]
    fn to_string(value: f64) -> String;
    #[wasm_bindgen(js_namespace = ["Number", "prototype", "toExponential"], js_name = call)]
    fn to_exponential(value: f64) -> String;
}

pub(crate) fn plain(value: f64) -> String {
    if value == 0.0 && value.is_sign_negative() { "-0".to_owned() } else { to_string(value) }
}

pub(crate) fn scientific(value: f64) -> String {
    to_exponential(value).chars().filter(|&character| character != '+').collect()
}
