//! Cuts a formula into tokens.

use super::characters::{fraction, in_name, starts_name, superscript};
use super::errors::{NO_CONDITIONS, mistake};
use super::functions::Function;
use super::helpers::NTH_ROOT;
use super::latex::{BASE, END_OF_NAME, ROOT};
use super::names::{Names, Reading};
use super::operation::Operation;
use super::source::{Source, Style};
use super::text::{Placed, word};
use super::token::{Kind, Stranger, Token};
use crate::math::text::has;
use crate::{Error, Result};

/// All that can be read of a text.
pub(super) struct Scan {
    /// The last is [`Kind::End`].
    pub tokens: Vec<Token>,
    pub strangers: Vec<Stranger>,
    /// The first mistake.
    fault: Option<Error>,
}

pub(super) fn tokens(text: &str, names: &Names) -> Result<Vec<Token>> {
    let Scan { tokens, fault, .. } = scan(text, names);
    fault.map_or(Ok(tokens), Err)
}

pub(super) fn scan(text: &str, names: &Names) -> Scan {
    let Source { chars, style, end, mut fault } = Source::new(text, names);
    let (mut tokens, mut strangers) = (Vec::new(), Vec::new());
    let mut lexer =
        Lexer { chars: &chars, next: 0, style, names, tokens: &mut tokens, strangers: &mut strangers };
    while let Err(error) = lexer.run() {
        fault.get_or_insert(error);
        if !names.reads_past_mistakes {
            break;
        }
    }
    tokens.push(Token { kind: Kind::End, at: end });
    Scan { tokens, strangers, fault }
}

pub(super) struct Lexer<'a> {
    pub chars: &'a [Placed],
    pub next: usize,
    pub style: Style,
    pub names: &'a Names,
    pub tokens: &'a mut Vec<Token>,
    pub strangers: &'a mut Vec<Stranger>,
}

impl Lexer<'_> {
    pub(super) fn peek(&self, ahead: usize) -> char {
        self.chars.get(self.next + ahead).map_or(' ', |&(c, _)| c)
    }

    pub(super) fn push(&mut self, kind: Kind, at: usize) {
        self.tokens.push(Token { kind, at });
    }

    /// Reads to the end, or to just after a mistake.
    fn run(&mut self) -> Result<()> {
        while let Some(&(c, at)) = self.chars.get(self.next) {
            if c == ' ' || c == END_OF_NAME {
                self.next += 1;
            } else if c.is_ascii_digit() || (c == '.' && self.peek(1).is_ascii_digit()) {
                self.number(at)?;
            } else if starts_name(c) {
                self.name()?;
            } else if superscript(c).is_some() {
                self.exponent(at)?;
            } else {
                let kind = self.sign(c, at);
                self.next += 1;
                self.push(kind?, at);
            }
        }
        Ok(())
    }

    fn previous(&self) -> char {
        self.chars.get(self.next.wrapping_sub(1)).map_or(' ', |&(c, _)| c)
    }

    fn sign(&mut self, c: char, at: usize) -> Result<Kind> {
        let advice = match (c, self.peek(1)) {
            ('*', '*') => {
                self.next += 1;
                return Ok(Kind::Sign('^'));
            }
            (',', '0'..='9') if self.previous().is_ascii_digit() => return Ok(Kind::TightComma),
            ('√', _) => return Ok(Kind::Function("√", Function::Unary(Operation::Sqrt))),
            (ROOT, _) => return Ok(Kind::Function("√", Function::Helper(NTH_ROOT))),
            ('#', digit) if self.names.reading == Reading::Recipe => {
                self.next += 1;
                return Ok(Kind::Argument(digit as usize - '1' as usize));
            }
            ('.', next) if starts_name(next) => return Ok(Kind::Sign(c)),
            ('/', '/') => "; remove a comment, or write floor(a/b) to divide and round down",
            _ if has("+-*/^,°|()[]{}⌊⌋⌈⌉⟮⟯", c) || c == BASE => return Ok(Kind::Sign(c)),
            ('%', _) => "; languages disagree on its sign, so write mod(a, b), which takes the sign of b",
            ('=', _) => "; give only the right-hand side, in terms of t",
            ('<' | '>' | '?' | '≤' | '≥', _) => NO_CONDITIONS,
            (';', _) => "; give one formula, with commas between arguments",
            _ => match fraction(c) {
                Some(value) => return Ok(Kind::Number(value)),
                None => "",
            },
        };
        let shown = if c < ' ' { format!("control code {}", c as usize) } else { format!("\"{c}\"") };
        Err(mistake(&format!("has an unexpected {shown}"), at, advice))
    }

    fn digits(&mut self, text: &mut String) {
        while self.peek(0).is_ascii_digit() {
            text.push(self.peek(0));
            self.next += if self.peek(1) == '_' && self.peek(2).is_ascii_digit() { 2 } else { 1 };
        }
    }

    fn take(&mut self, count: usize, text: &mut String) {
        text.extend((0..count).map(|ahead| self.peek(ahead)));
        self.next += count;
    }

    fn number(&mut self, at: usize) -> Result<()> {
        if self.peek(0) == '.' && (in_name(self.previous()).is_some() || self.previous() == '.') {
            self.next += 1;
            return Err(mistake("has an unexpected \".\"", at, ""));
        }
        let mut text = String::new();
        self.digits(&mut text);
        if self.peek(0) == '.' {
            self.take(1, &mut text);
            self.digits(&mut text);
        }
        // Only a digit makes `e` an exponent: `2e-3` is 0.002, and `2e-t` is 2e − t.
        let marker = if matches!(self.peek(1), '+' | '-') { 2 } else { 1 };
        if matches!(self.peek(0), 'e' | 'E') && self.peek(marker).is_ascii_digit() {
            self.take(marker, &mut text);
            self.digits(&mut text);
            if self.peek(0) == '.' && self.peek(1).is_ascii_digit() {
                return Err(mistake("has a number with a fractional exponent", at, "; write 10^x or e^x"));
            }
        }
        let suffix = self.word();
        let is_type = matches!(suffix.strip_prefix('_').unwrap_or(&suffix), "f" | "F" | "f32" | "f64");
        let is_factor = match self.style {
            Style::Plain => self.names.param(&suffix).is_some(),
            Style::Latex => true,
            Style::Engine => false,
        };
        if is_type && !is_factor {
            self.next += suffix.len();
        }
        match crate::decimal::parse(&text) {
            value if value.is_finite() => self.push(Kind::Number(value), at),
            _ => return Err(mistake("has a number that is too large", at, "; the largest is about 1e308")),
        }
        Ok(())
    }

    /// The letters and digits ahead.
    pub(super) fn word(&self) -> String {
        word(&self.chars[self.next..])
    }

    /// Reads raised characters as a bracketed exponent: `e⁻²ᵗ` is `e^(-2t)`.
    fn exponent(&mut self, at: usize) -> Result<()> {
        let rest = self.chars[self.next..].iter();
        let lowered: Vec<_> = rest.map_while(|&(c, at)| Some((superscript(c)?, at))).collect();
        self.next += lowered.len();
        self.push(Kind::Sign('^'), at);
        self.push(Kind::Sign('('), at);
        let (style, names) = (self.style, self.names);
        Lexer { chars: &lowered, next: 0, style, names, tokens: self.tokens, strangers: self.strangers }
            .run()?;
        self.push(Kind::Sign(')'), self.chars[self.next - 1].1);
        let mut after = self.chars[self.next..].iter().filter(|&&(c, _)| c != ' ');
        match (after.next(), after.next()) {
            (Some(&('^', at)), _) | (Some(&('*', at)), Some(('*', _))) => {
                Err(mistake("has an ambiguous power of a power", at, "; add brackets"))
            }
            _ => Ok(()),
        }
    }
}
