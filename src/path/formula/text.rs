//! Characters that remember their places in the text, so that an error can point at one.

use super::characters::in_name;

/// A plain character, and its place in the text as it was written.
pub(super) type Placed = (char, usize);

pub(super) fn starts_with(chars: &[Placed], text: &str) -> bool {
    let mut chars = chars.iter();
    text.chars().all(|wanted| chars.next().is_some_and(|&(c, _)| c == wanted))
}

pub(super) fn find(chars: &[Placed], text: &str) -> Option<usize> {
    (0..chars.len()).find(|&start| starts_with(&chars[start..], text))
}

/// The letters and digits that `chars` starts with.
pub(super) fn word(chars: &[Placed]) -> String {
    chars.iter().map_while(|&(c, _)| in_name(c)).collect()
}

pub(super) fn without_indent(chars: &[Placed]) -> &[Placed] {
    &chars[chars.iter().take_while(|&&(c, _)| c == ' ').count()..]
}
