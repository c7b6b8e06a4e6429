//! Finds the parameters that formulas use, so that each can be given a value.

use super::characters::{in_name, plain};
use super::lexer::{Kind, tokens};

/// The parameters that `texts` use, in order: those of `known`, and new ones for unknown words.
pub(crate) fn parameters_in(texts: &[&str], known: &[&str]) -> Vec<String> {
    // Each parameter's value marks its place in the list.
    let mark = |index: usize| -1.0 - index as f64;
    let mut params: Vec<_> = known.iter().enumerate().map(|(n, &name)| (name.to_owned(), mark(n))).collect();
    let mut used = Vec::new();
    for text in texts {
        while let Err(error) = tokens(text, &params) {
            let rest = text.chars().skip(error.position().unwrap_or(0));
            let word: String = rest.filter_map(plain).map_while(in_name).collect();
            let short = word.chars().count() <= 3;
            let name = word.strip_suffix('t').filter(|_| short).unwrap_or(&word);
            let is_new = !name.is_empty() && params.iter().all(|(old, _)| old != name);
            if !is_new || name == "t2" || !error.to_string().contains("unknown name") {
                break;
            }
            params.push((name.to_owned(), mark(params.len())));
        }
        for token in tokens(text, &params).unwrap_or_default() {
            let found = params.iter().find(|&&(_, value)| token.kind == Kind::Constant(value));
            used.extend(found.map(|(name, _)| name.clone()).filter(|name| !used.contains(name)));
        }
    }
    used
}
