//! Stand-ins for those of `str`'s methods that can panic on a character boundary. That panic's message links
//! 5 kB of Unicode tables into a download.

/// `text.contains(wanted)`
pub(crate) fn has(text: &str, wanted: char) -> bool {
    text.chars().any(|character| character == wanted)
}

/// `text.split_at(index)`. Off a boundary, all is in the first part.
pub(crate) fn split(text: &str, index: usize) -> (&str, &str) {
    text.split_at_checked(index).unwrap_or((text, ""))
}
