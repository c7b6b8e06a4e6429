//! Numbers to and from decimal text. The downloads have `web/decimal.rs` in its place.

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
