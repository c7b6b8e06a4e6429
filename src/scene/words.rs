//! Numbers as sentences, tables and axes show them.

use crate::math::check::quote;

/// `value` with exactly `decimals` decimals and a true minus sign.
pub(crate) fn fixed(value: f64, decimals: u32) -> String {
    if !value.is_finite() {
        return "–".into();
    }
    let unit = 10u64.pow(decimals);
    let scaled = (value.abs() * unit as f64).round();
    let sign = if value < 0.0 && scaled > 0.0 { "−" } else { "" };
    if scaled >= 1e12 {
        let exponent = libm::log10(value.abs()).floor();
        return format!("{sign}{}e{}", fixed(value.abs() / libm::exp10(exponent), 1), quote(exponent));
    }
    let (whole, fraction) = (scaled as u64 / unit, scaled as u64 % unit);
    match decimals as usize {
        0 => format!("{sign}{whole}"),
        width => format!("{sign}{whole}.{fraction:0width$}"),
    }
}

/// A distance, with decimals only where it is small.
pub(crate) fn distance(value: f64) -> String {
    fixed(
        value,
        if value == 0.0 || value.abs() >= 10.0 {
            0
        } else if value.abs() >= 0.1 {
            1
        } else {
            4
        },
    )
}

pub(crate) fn seconds(value: f64) -> String {
    format!("{}\u{a0}s", fixed(value, 2))
}

pub(crate) fn degrees(radians: f64) -> String {
    format!("{}°", fixed(radians.to_degrees(), 0))
}

/// "1 hit", "3 hits".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
