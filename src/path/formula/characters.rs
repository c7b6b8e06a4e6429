//! Reduces the many ways to write a character to one.

use crate::math::text::split;

/// The plain form of `c`, or nothing if it is invisible.
pub(super) fn plain(c: char) -> Option<char> {
    let code = c as u32;
    let from = |first: char, index: u32| char::from_u32(first as u32 + index);
    // The styled alphabets of mathematics repeat: 52 Latin letters, 58 Greek signs, 10 digits.
    let (latin, greek) = (code.wrapping_sub(0x1D400) % 52, code.wrapping_sub(0x1D6A8) % 58);
    match code {
        0xAD | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060 | 0x2061 | 0x2066..=0x2069 | 0xFEFF => None,
        9..=13 | 0x85 | 0xA0 | 0x2000..=0x200A | 0x2028 | 0x2029 | 0x202F | 0x205F | 0x3000 => Some(' '),
        0xFF01..=0xFF5E => from('!', code - 0xFF01),
        0x1D400..=0x1D6A3 if latin < 26 => from('A', latin),
        0x1D400..=0x1D6A3 => from('a', latin - 26),
        0x1D6A8..=0x1D7C9 if greek < 25 => from('Α', greek),
        0x1D6A8..=0x1D7C9 if (26..51).contains(&greek) => from('α', greek - 26),
        0x1D6A8..=0x1D7C9 if greek == 55 => Some('φ'),
        0x1D7CE..=0x1D7FF => from('0', (code - 0x1D7CE) % 10),
        _ => Some(match c {
            '×' | '·' | '⋅' | '∙' | '•' | '∗' | '✕' | '\u{2062}' => '*',
            '÷' | '∕' | '⁄' => '/',
            '−' | '\u{2010}'..='\u{2015}' => '-',
            'ˆ' => '^',
            '∣' => '|',
            'º' | '˚' => '°',
            'ℯ' | 'ⅇ' => 'e',
            'ℎ' => 'h',
            'ϕ' => 'φ',
            '\u{B5}' => 'μ',
            _ => c,
        }),
    }
}

/// What a raised character stands for.
pub(super) fn superscript(c: char) -> Option<char> {
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᵗ".chars().position(|raised| raised == c).map(|index| b"0123456789+-()t"[index].into())
}

pub(super) fn fraction(c: char) -> Option<f64> {
    const PARTS: [(u8, u8); 9] = [(1, 2), (1, 3), (2, 3), (1, 4), (3, 4), (1, 5), (1, 6), (1, 8), (1, 10)];
    let (top, bottom) = PARTS["½⅓⅔¼¾⅕⅙⅛⅒".chars().position(|sign| sign == c)?];
    Some(f64::from(top) / f64::from(bottom))
}

/// Letters of the common scripts, by block, which spares the wasm Unicode's tables.
pub(super) fn starts_name(c: char) -> bool {
    c.is_ascii_alphabetic()
        || matches!(c, '_' | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ' | 'Ά'..='ԯ' | 'ぁ'..='\u{D7A3}')
}

/// `c` as part of a name, in which `v₀` is `v0`.
pub(super) fn in_name(c: char) -> Option<char> {
    match c {
        '₀'..='₉' => char::from_digit(c as u32 - '₀' as u32, 10),
        _ => (starts_name(c) || c.is_ascii_digit()).then_some(c),
    }
}

/// The names of the Greek letters, in Unicode's order from α.
const GREEK: &str = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho \
    stigma sigma tau upsilon phi chi psi omega";

/// ω for `omega`, and Ω for `Omega`.
pub(super) fn greek_letter(name: &str) -> Option<char> {
    let index = GREEK.split(' ').position(|known| known.eq_ignore_ascii_case(name))?;
    let first = if name.starts_with(|c: char| c.is_ascii_uppercase()) { 'Α' } else { 'α' };
    char::from_u32(first as u32 + index as u32)
}

/// What the spellings of one symbol share: `ω0` for `omega_0`, `ω_0` and `omega0`.
pub(super) fn symbol(name: &str) -> String {
    let (stem, subscript) =
        split(name, name.find(|c: char| c == '_' || c.is_ascii_digit()).unwrap_or(name.len()));
    let subscript =
        subscript.strip_prefix('_').filter(|rest| !stem.is_empty() && !rest.is_empty()).unwrap_or(subscript);
    greek_letter(stem).map_or(stem.to_owned(), String::from) + subscript
}
