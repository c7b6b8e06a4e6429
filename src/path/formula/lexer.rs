//! Cuts a formula into tokens.

use super::characters::{fraction, in_name, plain, starts_name, superscript};
use super::functions::Function;
use super::mistake;
use super::names::{Names, is_namespace};
use super::operation::Operation;
use crate::Result;

pub(crate) const LONGEST_TEXT: usize = 10_000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Number(f64),
    /// A parameter or a built-in constant.
    Constant(f64),
    Time,
    Function(&'static str, Function),
    /// An operator, a bracket or a separator.
    Sign(char),
    /// A comma between two digits, which may have been meant as a decimal point.
    TightComma,
    End,
}

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub kind: Kind,
    /// In characters from 0.
    pub at: usize,
}

/// The tokens of `text`. The last is [`Kind::End`].
pub(super) fn tokens(text: &str, params: &[(String, f64)]) -> Result<Vec<Token>> {
    if text.chars().nth(LONGEST_TEXT).is_some() {
        return Err(mistake("is too long", LONGEST_TEXT, "; the limit is 10000 characters"));
    }
    let mut chars: Vec<_> = text.chars().enumerate().filter_map(|(at, c)| Some((plain(c)?, at))).collect();
    while matches!(chars.last(), Some((' ' | ';', _))) {
        chars.pop();
    }
    let end = chars.last().map_or(0, |&(_, at)| at + 1);
    let names = Names::new(params);
    let mut tokens = Vec::new();
    Lexer { chars: &chars, next: heading_length(&chars), names: &names, tokens: &mut tokens }.run()?;
    tokens.push(Token { kind: Kind::End, at: end });
    Ok(tokens)
}

/// The length of a leading `x(t) =`, `const float y =`, `t =>` or `return`.
fn heading_length(chars: &[(char, usize)]) -> usize {
    let Some(equals) = chars.iter().position(|&(c, _)| c == '=') else {
        let indent = chars.iter().take_while(|&&(c, _)| c == ' ').count();
        let returns = chars[indent..].iter().map(|&(c, _)| c).take(7).eq("return ".chars());
        return if returns { indent + 7 } else { 0 };
    };
    let left: String = chars[..equals].iter().map(|&(c, _)| c).filter(|&c| c != ' ').collect();
    if matches!(chars.get(equals + 1), Some(('>', _))) {
        return if left == "t" || left == "(t)" { equals + 2 } else { 0 };
    }
    let name = left.strip_suffix(':').unwrap_or(&left);
    let name = name.strip_suffix("(t)").unwrap_or(name);
    let is_name = name.chars().all(|c| in_name(c).is_some() || c == '.' || c == ':');
    if is_name && name != "t" && (left.is_empty() || name.starts_with(starts_name)) { equals + 1 } else { 0 }
}

struct Lexer<'a> {
    /// Plain characters, each with its place in the text as it was written.
    chars: &'a [(char, usize)],
    next: usize,
    names: &'a Names,
    tokens: &'a mut Vec<Token>,
}

impl Lexer<'_> {
    fn peek(&self, ahead: usize) -> char {
        self.chars.get(self.next + ahead).map_or(' ', |&(c, _)| c)
    }

    fn push(&mut self, kind: Kind, at: usize) {
        self.tokens.push(Token { kind, at });
    }

    fn run(&mut self) -> Result<()> {
        while let Some(&(c, at)) = self.chars.get(self.next) {
            if c == ' ' {
                self.next += 1;
            } else if c.is_ascii_digit() || (c == '.' && self.peek(1).is_ascii_digit()) {
                self.number(at)?;
            } else if starts_name(c) {
                self.name()?;
            } else if superscript(c).is_some() {
                self.exponent(at)?;
            } else {
                let kind = self.sign(c, at)?;
                self.push(kind, at);
                self.next += 1;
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
            ('.', next) if starts_name(next) => return Ok(Kind::Sign(c)),
            ('/', '/') => "; remove a comment, or write floor(a/b) to divide and round down",
            _ if "+-*/^,°|()[]{}⌊⌋".contains(c) => return Ok(Kind::Sign(c)),
            ('%', _) => "; languages disagree on its sign, so write mod(a, b), which takes the sign of b",
            ('=', _) => "; give only the right-hand side, in terms of t",
            ('<' | '>' | '?' | '≤' | '≥', _) => {
                "; there are no conditions, so use min, max, abs or floor"
            }
            ('\\', _) => "; write LaTeX as plain text, such as sin(t)/2",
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
        if is_type && self.names.param(&suffix).is_none() {
            self.next += suffix.len();
        }
        match crate::math::decimal::parse(&text) {
            value if value.is_finite() => self.push(Kind::Number(value), at),
            _ => return Err(mistake("has a number that is too large", at, "; the largest is about 1e308")),
        }
        Ok(())
    }

    /// The letters and digits ahead.
    fn word(&self) -> String {
        self.chars[self.next..].iter().map_while(|&(c, _)| in_name(c)).collect()
    }

    fn name(&mut self) -> Result<()> {
        let mut in_code = self.tokens.last().is_some_and(|token| token.kind == Kind::Sign('.'));
        loop {
            let (start, word) = (self.next, self.word());
            self.next += word.chars().count();
            let separator = match (self.peek(0), self.peek(1)) {
                ('.', _) => 1,
                (':', ':') => 2,
                _ => 0,
            };
            if separator > 0 && starts_name(self.peek(separator)) && is_namespace(&word) {
                self.next += separator;
                in_code = true;
                continue;
            }
            let called = matches!(
                self.chars[self.next..].iter().find(|&&(c, _)| c != ' '),
                Some(('(' | '[' | '{', _))
            );
            for (kind, offset) in self.names.read(&word, in_code, called, self.chars[start].1)? {
                self.push(kind, self.chars[start + offset].1);
            }
            return Ok(());
        }
    }

    /// Reads raised characters as a bracketed exponent: `e⁻²ᵗ` is `e^(-2t)`.
    fn exponent(&mut self, at: usize) -> Result<()> {
        let rest = self.chars[self.next..].iter();
        let lowered: Vec<_> = rest.map_while(|&(c, at)| Some((superscript(c)?, at))).collect();
        self.next += lowered.len();
        self.push(Kind::Sign('^'), at);
        self.push(Kind::Sign('('), at);
        Lexer { chars: &lowered, next: 0, names: self.names, tokens: self.tokens }.run()?;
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
