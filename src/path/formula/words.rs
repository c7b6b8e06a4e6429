//! Reads a word in its setting: the namespace before it, and the bracket after it.

use super::characters::starts_name;
use super::engines;
use super::errors::mistake;
use super::functions::Function;
use super::helpers::{self, BARE, CAPITAL, OTHER_CODE, Origin, RUST, WOLFRAM};
use super::latex::{END_OF_NAME, HELPER_COMMANDS, is_in};
use super::lexer::Lexer;
use super::names::{Reading, is_namespace};
use super::operation::Operation;
use super::source::Style;
use super::text::without_indent;
use super::token::{Kind, Stranger};
use crate::Result;
use crate::math::text::has;

/// Follows a function whose argument has no brackets but plainly runs on to `t`: `\cos\omega t`.
pub(super) const RUNS_TO_TIME: char = '\u{2061}';

impl Lexer<'_> {
    pub(super) fn name(&mut self) -> Result<()> {
        let pasted = self.names.reading != Reading::Core;
        let is_method = self.tokens.last().is_some_and(|token| token.kind == Kind::Sign('.'));
        let (mut in_code, mut origin) = (is_method, if is_method { RUST } else { 0 });
        loop {
            let (start, word) = (self.next, self.word());
            if pasted && !is_method && self.clock(&word)? {
                return Ok(());
            }
            self.next += word.chars().count();
            let separator = match (self.peek(0), self.peek(1)) {
                ('.', _) => 1,
                (':', ':') => 2,
                _ => 0,
            };
            let qualifies = separator > 0 && starts_name(self.peek(separator));
            let language = engines::namespace(&word).filter(|_| pasted);
            if !(qualifies && (language.is_some() || is_namespace(&word))) {
                let origin = in_code.then_some(if origin == 0 { OTHER_CODE } else { origin });
                return self.last_word(word, start, origin);
            }
            self.next += separator;
            in_code = true;
            // The outermost decides, as in `Godot.Mathf`.
            if origin == 0 {
                origin = language.unwrap_or(0);
            }
        }
    }

    /// Reads an engine's clock, if one starts with `word`.
    fn clock(&mut self, word: &str) -> Result<bool> {
        let Some((name, rate)) = engines::clock(&self.chars[self.next..]) else { return Ok(false) };
        if name == word && self.names.param(word).is_some() {
            return Ok(false);
        }
        let at = self.chars[self.next].1;
        self.next += name.len();
        let rate = rate.map_err(|reason| mistake(&format!("cannot use \"{name}\""), at, reason))?;
        self.push(Kind::Time(rate), at);
        Ok(true)
    }

    /// The first character ahead that is not a gap, or a space at the end.
    fn next_shown(&self) -> char {
        self.chars[self.next..].iter().map(|&(c, _)| c).find(|&c| c != ' ' && c != END_OF_NAME).unwrap_or(' ')
    }

    /// Makes tokens of a word just read, the last of a qualified name. `namespace` is the language of its qualifier.
    fn last_word(&mut self, word: String, start: usize, namespace: Option<Origin>) -> Result<()> {
        let (at, next, in_code) = (self.chars[start].1, self.next_shown(), namespace.is_some());
        let called = matches!(next, '(' | '[' | '{');
        let mut names = self.names.read(&word, in_code, called, at, false);
        if self.names.reading != Reading::Core && (in_code || !self.names.is_taken(&word)) {
            let is_built_in = matches!(names.as_deref(), Ok([(Kind::Function(..), _)]));
            let defers = is_built_in && self.names.reading == Reading::Recipe;
            let helper = if defers { None } else { self.helper(&word, namespace, at)? };
            if let Some(kind) = helper.or_else(|| self.alias(&word, in_code).filter(|_| names.is_err())) {
                names = Ok(vec![(kind, 0)]);
            } else if names.is_err() {
                names = self.names.read(&word, in_code, called, at, true);
            }
        }
        let is_limit = matches!(word.as_str(), "min" | "max") && has(" ,)]+-*/", next);
        let may_be_wave = matches!(word.as_str(), "Asin" | "Acos");
        if !in_code && (names.is_err() || is_limit || may_be_wave) && !self.has_field() {
            let in_latex = self.style == Style::Latex;
            self.strangers.push(Stranger { word, touching: self.peek(0), next, in_latex });
        }
        for (kind, offset) in names? {
            self.push(kind, self.chars[start + offset].1);
        }
        let is_wave = |kind| matches!(kind, Kind::Function("sin" | "cos" | "tan", _));
        let is_rate = next.is_ascii_digit() || matches!(next, 'π' | 'ω' | '⟮');
        if self.style == Style::Latex && is_rate && self.tokens.last().is_some_and(|last| is_wave(last.kind))
        {
            self.push(Kind::Sign(RUNS_TO_TIME), at);
        }
        Ok(())
    }

    /// Whether `.name` is ahead, as in `position.x`, and is not a call of a method.
    fn has_field(&self) -> bool {
        let Some([('.', _), field @ ..]) = self.chars.get(self.next..) else { return false };
        let name = super::text::word(field);
        let is_called = matches!(without_indent(&field[name.chars().count()..]), [('(', _), ..]);
        let is_known =
            helpers::find(&name, RUST).is_some() || self.names.read(&name, true, true, 0, false).is_ok();
        !(name.is_empty() || (is_called && is_known))
    }

    /// A helper needs its brackets, which leaves names such as `step` free for parameters.
    fn helper(&self, word: &str, namespace: Option<Origin>, at: usize) -> Result<Option<Kind>> {
        let is_capital = word.starts_with(|c: char| c.is_ascii_uppercase());
        let origin = match (self.next_shown(), namespace) {
            ('(', Some(origin)) => origin,
            ('[', None) if is_capital => WOLFRAM,
            ('(', None) if is_capital => CAPITAL,
            // Wolfram's order of arguments may be meant.
            ('[', None) if word == "arctan" => CAPITAL,
            ('(' | '[' | '{', None) => BARE,
            _ if self.style == Style::Latex && is_in(HELPER_COMMANDS, word) => BARE,
            _ => return Ok(None),
        };
        let in_recipe = self.names.reading == Reading::Recipe;
        if in_recipe && word == "zigzag" {
            return Ok(Some(Kind::Function("zigzag", Function::Unary(Operation::Zigzag))));
        }
        let found = helpers::part(word).filter(|_| in_recipe).map(Ok).or_else(|| helpers::find(word, origin));
        let refusal = |reason| mistake(&format!("cannot use \"{word}\""), at, &format!(";{reason}"));
        let found = found.transpose().map_err(refusal)?;
        Ok(found.map(|(name, helper)| Kind::Function(name, Function::Helper(helper))))
    }

    /// Another language's word for the time or for a constant.
    fn alias(&self, word: &str, in_code: bool) -> Option<Kind> {
        let follows_number = matches!(self.tokens.last().map(|last| last.kind), Some(Kind::Number(_)));
        if follows_number && matches!(word, "deg" | "degree" | "degrees") {
            Some(Kind::Sign('°'))
        } else if engines::is_time(word) && !in_code && !self.has_field() {
            Some(Kind::Time(1.0))
        } else {
            engines::constant(word).map(Kind::Constant)
        }
    }
}
