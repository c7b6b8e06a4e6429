//! The "did you mean" of error messages.

/// The name that `word` most likely misspells, ignoring ASCII case; the first of equally near ones.
pub(crate) fn nearest<'a>(word: &str, names: &[&'a str]) -> Option<&'a str> {
    let letters = |text: &str| text.chars().map(|c| c.to_ascii_lowercase()).collect::<Vec<_>>();
    let word = letters(word);
    let mut best = (usize::MAX, None);
    for &name in names {
        let other = letters(name);
        let longer = word.len().max(other.len());
        // About one slip in three letters, and never the whole word.
        let allowed = ((longer + 1) / 3).min(3);
        if word.len().abs_diff(other.len()) <= allowed {
            let edits = distance(&word, &other);
            if edits <= allowed && edits < best.0 {
                best = (edits, Some(name));
            }
        }
    }
    best.1
}

/// The restricted Damerau–Levenshtein distance: insertions, deletions, replacements and swaps of neighbours.
fn distance(a: &[char], b: &[char]) -> usize {
    let width = b.len() + 1;
    let mut table = vec![0; (a.len() + 1) * width];
    for i in 0..=a.len() {
        for j in 0..width {
            let cell = i * width + j;
            let mut edits = i + j;
            if i > 0 && j > 0 {
                let replace = table[cell - width - 1] + usize::from(a[i - 1] != b[j - 1]);
                edits = replace.min(table[cell - 1] + 1).min(table[cell - width] + 1);
            }
            if i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1] {
                edits = edits.min(table[cell - 2 * width - 2] + 1);
            }
            table[cell] = edits;
        }
    }
    table[table.len() - 1]
}

#[cfg(test)]
mod tests {
    use super::nearest;

    const NAMES: [&str; 6] = ["t", "sin", "speed", "velocity", "angularSpeed", "position"];

    #[test]
    fn finds_the_name_behind_a_slip() {
        for (word, name) in [
            ("T", "t"),
            ("sni", "sin"),
            ("sped", "speed"),
            ("velocty", "velocity"),
            ("angular_speed", "angularSpeed"),
            ("POSTIION", "position"),
        ] {
            assert_eq!(nearest(word, &NAMES), Some(name));
        }
    }

    #[test]
    fn offers_nothing_for_a_different_word() {
        for word in ["", "q", "foo", "colour", &"speed".repeat(10_000)] {
            assert_eq!(nearest(word, &NAMES), None);
        }
    }
}
