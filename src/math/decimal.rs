//! Numbers to and from decimal text. The wasm builds borrow JavaScript's conversions, which give the same
//! results and save downloading Rust's.

#[cfg(all(target_arch = "wasm32", any(feature = "js", feature = "playground")))]
pub(crate) use self::javascript::{parse, plain, scientific};
#[cfg(not(all(target_arch = "wasm32", any(feature = "js", feature = "playground"))))]
pub(crate) use self::rust::{parse, plain, scientific};

#[cfg(not(all(target_arch = "wasm32", any(feature = "js", feature = "playground"))))]
mod rust {
    /// The nearest number to well-formed decimal text.
    pub(crate) fn parse(text: &str) -> f64 {
        text.parse().unwrap_or(f64::NAN)
    }

    /// The shortest text that parses back, for 0 or a size from 1e-6 to 1e21.
    pub(crate) fn plain(value: f64) -> String {
        format!("{value}")
    }

    /// The same for any finite number, with an exponent.
    pub(crate) fn scientific(value: f64) -> String {
        format!("{value:e}")
    }
}

#[cfg(all(target_arch = "wasm32", any(feature = "js", feature = "playground")))]
mod javascript {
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
}
