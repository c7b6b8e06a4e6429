//! Finds the parameters that formulas use, so that each can be given a value.

use super::characters::{greek_letter, starts_name, superscript};
use super::functions::FUNCTIONS;
use super::latex::END_OF_NAME;
use super::lexer::{self};
use super::names::{LONGEST_NAME, MOST_PARAMS, Names, Reading};
use super::parser;
use super::token::{Kind, Stranger};
use crate::math::nearest::nearest;
use crate::math::text::{has, split};

/// Names that people run together with single letters, as in `Rcos(2pift)`.
const JOINERS: [&str; 8] = ["sin", "cos", "tan", "exp", "sqrt", "ln", "abs", "pi"];

/// The parameters that `texts` use, in order of first appearance: those of `known`, and new ones for
/// the words that have no other meaning. Mistakes are passed over.
pub(crate) fn parameters_in(texts: &[&str], known: &[&str]) -> Vec<String> {
    let mut params: Vec<_> = known.iter().map(|&name| (name.to_owned(), 1.0)).collect();
    let mut names = lenient(&params);
    let strangers: Vec<_> = texts.iter().flat_map(|text| lexer::scan(text, &names).strangers).collect();
    // Words that may be products of the others go in a second pass: `rw` after `r` and `w`, `speedt` after `speed`.
    for late in [false, true] {
        for stranger in &strangers {
            let word = stranger.word.as_str();
            // `Asin(wt)` is taken for A·sin(wt) only if other new parameters were found. Adding `A` then makes
            // the name ambiguous, and the error asks which is meant.
            let may_be_wave = is_wave(stranger);
            if may_be_wave && params.len() == known.len() {
                continue;
            }
            let stem = word.strip_suffix('t');
            let extends = || strangers.iter().any(|other| other.word.len() > 3 && stem == Some(&other.word));
            if late != (may_be_wave || (word.len() == 2 && stem.is_none()) || extends())
                || (late && !may_be_wave && names.read(word, false, false, 0, true).is_ok())
            {
                continue;
            }
            for name in names_in(stranger) {
                let is_free = match names.single(&name, true) {
                    Some(Kind::Function(..)) => matches!(word, "min" | "max"),
                    meaning => meaning.is_none(),
                };
                if is_free && params.len() < MOST_PARAMS {
                    params.push((name, 1.0));
                    names = lenient(&params);
                }
            }
        }
    }
    let core = Names::new(&params, Reading::Core);
    let mut used = Vec::new();
    let mut note = |name: &str| {
        if !used.iter().any(|old| old == name) {
            used.push(name.to_owned());
        }
    };
    for text in texts {
        let readable = lexer::tokens(text, &core).ok().filter(|tokens| parser::parse(tokens).is_ok());
        // An ambiguous name has no token, but its parameter must be given for the error to show.
        if readable.is_none()
            && names.is_taken("Asin")
            && lexer::scan(text, &names).strangers.iter().any(is_wave)
        {
            note("A");
        }
        for token in readable.unwrap_or_else(|| lexer::scan(text, &names).tokens) {
            if let Kind::Parameter(index, _) = token.kind {
                note(&params[index].0);
            }
        }
    }
    used
}

fn is_wave(stranger: &Stranger) -> bool {
    matches!(stranger.word.as_str(), "Asin" | "Acos")
}

fn lenient(params: &[(String, f64)]) -> Names {
    let mut names = Names::new(params, Reading::Pasted);
    names.reads_past_mistakes = true;
    names
}

/// The names that a person means by a word: itself, the symbols in it, or none if it is a mistake.
fn names_in(stranger: &Stranger) -> Vec<String> {
    let &Stranger { ref word, touching, next, in_latex } = stranger;
    if word.chars().count() > LONGEST_NAME || word == "int" || word.bytes().all(|byte| byte == b'_') {
        return Vec::new();
    }
    if let Some(name) = word.strip_suffix('t').filter(|&stem| greek_letter(stem).is_some() && stem.len() > 3)
    {
        return vec![name.to_owned()];
    }
    let (called, closed) = (matches!(next, '(' | '[' | '{'), touching == END_OF_NAME);
    let symbols = symbols(word, closed);
    let (first, last) = (symbols[0], symbols[symbols.len() - 1]);
    let is_function = |symbol: &str| symbol != "pi" && JOINERS.contains(&symbol);
    // `t2`, `gt2` and `sin2t` have lost a sign or a bracket.
    let lost_sign =
        last.strip_prefix('t').is_some_and(|rest| rest.starts_with(['2', '3', '4', '5', '6', '7', '8', '9']));
    if (lost_sign && symbols.len() <= 2)
        || symbols.get(1).is_some_and(|second| !second.starts_with(starts_name))
    {
        return Vec::new();
    }
    let functions: Vec<_> = FUNCTIONS.iter().map(|&(name, _)| name).collect();
    let is_misspelt = called && word.len() > 2 && nearest(word, &functions).is_some();
    let letters = symbols.iter().filter(|&&symbol| symbol != "t" && !JOINERS.contains(&symbol)).count();
    let is_product = if matches!(word.as_str(), "min" | "max")
        || (closed && !has(word, '_'))
        || (word.starts_with('Δ') && symbols.len() == 2)
    {
        false
    } else if symbols.len() == 1 || (word.contains(|c| ('Α'..='ω').contains(&c))) {
        true
    } else if is_function(last) {
        letters == 1 || in_latex
    } else if in_latex {
        !is_misspelt || has(word, '_')
    } else if last == "e" {
        letters == 2 && (next == '^' || superscript(next).is_some())
    } else {
        letters == 1 && first != "t" && (last == "t" || (is_function(first) && last == "x"))
    };
    if !is_product {
        // `noise(t)` is a call, and `speed (t + 1)` a product.
        let is_call = called && (is_misspelt || touching == next);
        return if is_call { Vec::new() } else { vec![word.clone()] };
    }
    // `v_{0}` is `v0`, as `v₀` is.
    let spelt = |symbol: &str| match symbol.split_once('_') {
        Some((letter, rest))
            if in_latex && letter != "t" && rest.starts_with(|c: char| c.is_ascii_digit()) =>
        {
            [letter, rest].concat()
        }
        _ => symbol.to_owned(),
    };
    symbols.into_iter().map(spelt).filter(|name| name.starts_with(starts_name)).collect()
}

/// Cuts a word into joiners and single letters, each letter with its subscript. The subscript of a
/// `closed` word runs to its end.
fn symbols(word: &str, closed: bool) -> Vec<&str> {
    let mut symbols = Vec::new();
    let mut rest = word;
    while let Some(letter) = rest.chars().next() {
        let tail = split(rest, letter.len_utf8()).1;
        let subscript = match tail.strip_prefix('_') {
            // `v_0t` and `v_xcos` go on after one character, and `x_start` does not.
            Some(text) => match text.split_at_checked(1) {
                Some((_, after)) if !closed && (after == "t" || JOINERS.contains(&after)) => 2,
                _ => tail.len(),
            },
            None => {
                let digits = tail.bytes().take_while(u8::is_ascii_digit).count();
                digits + usize::from(digits > 0 && split(tail, digits).1.starts_with(['x', 'y', 'z']))
            }
        };
        let joiner = JOINERS
            .iter()
            .find(|&&name| rest.starts_with(name) && !split(rest, name.len()).1.starts_with('_'));
        let (symbol, after) = split(rest, joiner.map_or(letter.len_utf8() + subscript, |name| name.len()));
        symbols.push(symbol);
        rest = after;
    }
    symbols
}
