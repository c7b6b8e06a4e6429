//! Turns text into the plain characters of the formula alone, without headings, comments or casts.

use super::characters::{in_name, plain, starts_name};
use super::errors::mistake;
use super::latex;
use super::names::{Names, Reading};
use super::text::{Placed, find, starts_with, without_indent, word};
use crate::math::text::has;
use crate::{Error, ErrorKind};

pub(crate) const LONGEST_TEXT: usize = 10_000;

/// Where pasted text shows that it comes from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Plain,
    Latex,
    /// C# or C++ for an engine, in which the `f` of `0.5f` is never a factor.
    Engine,
}

pub(super) struct Source {
    pub chars: Vec<Placed>,
    pub style: Style,
    /// The place after the last character.
    pub end: usize,
    /// The first mistake. What can be read around it is still in `chars`.
    pub fault: Option<Error>,
}

impl Source {
    pub(super) fn new(text: &str, names: &Names) -> Self {
        let mut source = Self { chars: Vec::new(), style: Style::Plain, end: 0, fault: None };
        if text.chars().nth(LONGEST_TEXT).is_some() {
            source.fault = Some(
                mistake("is too long", LONGEST_TEXT, "; the limit is 10000 characters")
                    .with_kind(ErrorKind::OverLimit),
            );
            return source;
        }
        let mut chars: Vec<_> =
            text.chars().enumerate().filter_map(|(at, c)| Some((plain(c)?, at))).collect();
        if names.reading == Reading::Pasted {
            chars = without_asides(&chars, &text.chars().collect::<Vec<_>>(), names);
            let has = |sign: &str| find(&chars, sign).is_some();
            let escapes = chars.windows(2).any(|pair| pair[0].0 == '\\' && pair[1].0 != '[');
            if escapes || has("_{") || has("$") {
                source.style = Style::Latex;
            } else if has("Time.") || has("Mathf.") || has("FMath::") {
                source.style = Style::Engine;
            }
            (chars, source.fault) = latex::rewrite(&chars);
        }
        // A displayed equation often ends its sentence.
        let ends = if source.style == Style::Latex { " ;,." } else { " ;" };
        while chars.last().is_some_and(|&(c, _)| has(ends, c)) {
            chars.pop();
        }
        source.end = chars.last().map_or(0, |&(_, at)| at + 1);
        source.chars = chars.split_off(heading_length(&chars));
        source
    }
}

/// Puts a space for each comment, and for each piece of code that does not change a value.
fn without_asides(chars: &[Placed], written: &[char], names: &Names) -> Vec<Placed> {
    const IDLE: [&str; 6] = ["(float)", "(double)", "as f32", "as f64", "self.", "this."];
    let mut kept: Vec<Placed> = Vec::new();
    let mut rest = chars;
    while let Some(&(c, at)) = rest.first() {
        let between = |open, close| starts_with(rest, open).then(|| find(&rest[2..], close)).flatten();
        let in_word = in_name(c).is_some() && kept.last().is_some_and(|&(c, _)| in_name(c).is_some());
        let length = if c == '#' || (starts_with(rest, "//") && is_comment(&kept, &rest[2..], names)) {
            rest.iter().take_while(|&&(_, at)| written[at] != '\n').count()
        } else if let Some(inside) = between("/*", "*/").or_else(|| between("(*", "*)")) {
            inside + 4
        } else {
            IDLE.iter().find(|idle| !in_word && starts_with(rest, idle)).map_or(0, |idle| idle.len())
        };
        kept.push((if length > 0 { ' ' } else { c }, at));
        rest = &rest[length.max(1)..];
    }
    kept
}

/// Tells a `//` comment from Python's division, as in `t // period`.
fn is_comment(before: &[Placed], after: &[Placed], names: &Names) -> bool {
    let after = without_indent(after);
    let first = word(after);
    let is_wordy = first.starts_with(starts_name) && names.single(&first, true).is_none();
    let rest = without_indent(&after[first.chars().count()..]);
    let is_prose = first.starts_with(starts_name) && word(rest).starts_with(starts_name);
    let is_code = || before.windows(2).any(|pair| starts_name(pair[0].0) && matches!(pair[1].0, '(' | '.'));
    let is_label = || is_wordy && first.len() > 2 && !starts_with(rest, "(") && is_code();
    let last = before.iter().rfind(|&&(c, _)| c != ' ');
    matches!(last, None | Some((';', _))) || is_prose || is_label()
}

/// The length of a leading `x(t) =`, `x[t_] :=`, `const float y =`, `t =>` or `return`.
fn heading_length(chars: &[Placed]) -> usize {
    let Some(equals) = chars.iter().position(|&(c, _)| c == '=') else {
        let text = without_indent(chars);
        return if starts_with(text, "return ") { chars.len() - text.len() + 7 } else { 0 };
    };
    let is_shown = |&c: &char| c != ' ' && c != latex::END_OF_NAME;
    let left: String = chars[..equals].iter().map(|&(c, _)| c).filter(is_shown).collect();
    if matches!(chars.get(equals + 1), Some(('>', _))) {
        return if left == "t" || left == "(t)" { equals + 2 } else { 0 };
    }
    let name = left.strip_suffix(':').unwrap_or(&left);
    let name = ["(t)", "[t_]", "[t]"].iter().find_map(|of_t| name.strip_suffix(of_t)).unwrap_or(name);
    let is_name = name.chars().all(|c| in_name(c).is_some() || c == '.' || c == ':');
    if is_name && name != "t" && (left.is_empty() || name.starts_with(starts_name)) { equals + 1 } else { 0 }
}
