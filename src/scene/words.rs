//! Numbers as sentences, tables and axes show them, with enough digits at any scale.

use crate::math::text::has;
use glam::DVec3;

use super::scale::power_of_ten;
use crate::math::Limit;
use crate::math::check::quote;

/// `value` with exactly `decimals` decimals and a true minus sign, or with an exponent where that is too long.
pub(crate) fn fixed(value: f64, decimals: u32) -> String {
    if !value.is_finite() {
        return "–".into();
    }
    let scaled = (value.abs() * power_of_ten(decimals.into())).round();
    let sign = if value < 0.0 && scaled > 0.0 { "−" } else { "" };
    if scaled == 0.0 && decimals > 9 {
        return "0".into();
    }
    if scaled >= 1e13 || decimals > 9 {
        let exponent = libm::log10(value.abs() * 1.000_5).floor();
        let digits = trimmed(value.abs() / power_of_ten(exponent), 3);
        return format!("{sign}{digits}e{}", quote(exponent).replace('-', "−"));
    }
    let unit = 10u64.pow(decimals);
    let (whole, fraction) = (scaled as u64 / unit, scaled as u64 % unit);
    match decimals as usize {
        0 => format!("{sign}{whole}"),
        width => format!("{sign}{whole}.{fraction:0width$}"),
    }
}

/// The same, without zeros at the end of the fraction.
pub(crate) fn trimmed(value: f64, decimals: u32) -> String {
    let text = fixed(value, decimals);
    if has(&text, '.') && !has(&text, 'e') {
        text.trim_end_matches('0').trim_end_matches('.').into()
    } else {
        text
    }
}

/// How many decimals show `size` to so many significant digits.
pub(crate) fn decimals(size: f64, digits: u32) -> u32 {
    if size == 0.0 {
        0
    } else {
        (f64::from(digits) - 1.0 - libm::log10(size.abs()).floor()).limit(0.0, 60.0) as u32
    }
}

/// A distance, a speed or any other amount, to three significant digits and every whole one.
pub(crate) fn amount(value: f64) -> String {
    trimmed(value, decimals(value, 3))
}

pub(crate) fn seconds(value: f64) -> String {
    format!("{}\u{a0}s", fixed(value, if value.abs() < 0.1 { decimals(value, 3).max(2) } else { 2 }))
}

/// A time for a table, to five significant digits.
pub(crate) fn precise_seconds(value: f64) -> String {
    fixed(value, decimals(value, 5).max(2))
}

/// To a tenth of a degree, and to a hundredth where it is small.
pub(crate) fn degrees(radians: f64) -> String {
    format!("{}°", trimmed(radians.to_degrees(), if radians.to_degrees().abs() < 1.0 { 2 } else { 1 }))
}

/// An angle for a table. A rifle's whole elevation is a fraction of a degree.
pub(crate) fn precise_degrees(radians: f64) -> String {
    format!("{}°", fixed(radians.to_degrees(), if radians.to_degrees().abs() < 1.0 { 4 } else { 2 }))
}

/// "1 hit", "3 hits".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Writes the coordinates of one scene.
#[derive(Clone, Copy)]
pub(crate) struct Ruler {
    decimals: u32,
    spatial: bool,
}

impl Ruler {
    /// For a scene of about this `size`, to a ten-thousandth of it or better.
    pub fn new(size: f64, spatial: bool) -> Self {
        Self { decimals: decimals(size, 5), spatial }
    }

    /// For a table, whose row has room for fewer digits when a point has three axes.
    pub fn brief(self) -> Self {
        Self { decimals: self.decimals.saturating_sub(2 * u32::from(self.spatial)), ..self }
    }

    pub fn length(self, value: f64) -> String {
        trimmed(value, self.decimals)
    }

    pub fn point(self, point: DVec3) -> String {
        let axes = &point.to_array()[..if self.spatial { 3 } else { 2 }];
        format!("({})", axes.iter().map(|axis| self.length(*axis)).collect::<Vec<_>>().join(", "))
    }

    /// A velocity or a direction, whose digits follow its own length.
    pub fn vector(self, vector: DVec3) -> String {
        Self::new(vector.length(), self.spatial).point(vector)
    }
}
