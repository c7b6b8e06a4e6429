//! The grammar, by recursive descent straight onto a tape.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = signed { ("*" | "/") signed | power }
//! signed  = { "+" | "-" } power
//! power   = atom { "°" | "." function arguments } [ "^" signed ]
//! atom    = number | name | bracket sum bracket | function [ "^" exponent ] ( arguments | signed )
//! ```

use std::f64::consts::PI;

use super::errors::{DEEPEST, mistake, too_deep};
use super::operation::Operation;
use super::tape::{Builder, Expression, Term};
use super::token::{Kind, Token};
use crate::{Error, Result};

pub(super) fn parse(tokens: &[Token]) -> Result<Expression> {
    if tokens.len() == 1 {
        return Err(mistake("is empty", tokens[0].at, "; write a formula in t, such as 10*t, or a number"));
    }
    let mut tape = Builder::new();
    let mut parser = Parser::new(tokens, &[], &mut tape);
    let result = parser.sum()?;
    if parser.peek().kind == Kind::End { Ok(tape.finish(result)) } else { Err(parser.stray()) }
}

pub(super) fn closer(open: char) -> Option<char> {
    [('(', ')'), ('[', ']'), ('{', '}'), ('|', '|'), ('⌊', '⌋'), ('⌈', '⌉'), ('⟮', '⟯')]
        .iter()
        .find(|pair| pair.0 == open)
        .map(|pair| pair.1)
}

fn decimal_comma(at: usize) -> Error {
    mistake("has a decimal comma", at, "; write a point, as in 1.5, and nothing between thousands")
}

/// Refuses a part without `t` that has no value, such as `1/0`.
pub(super) fn checked(term: Term, at: usize) -> Result<Term> {
    match term.as_constant() {
        Some(value) if value.is_nan() => Err(mistake("is undefined", at, ", whatever t is")),
        Some(value) if value.is_infinite() => Err(mistake("is infinite or too large", at, ", whatever t is")),
        _ => Ok(term),
    }
}

pub(super) struct Parser<'a> {
    pub tokens: &'a [Token],
    /// What `#1` and the rest stand for, in a helper's recipe.
    given: &'a [Term],
    pub next: usize,
    depth: usize,
    /// Whether the innermost open bracket is `|`, so that a `|` after a value closes it.
    pub in_bars: bool,
    pub tape: &'a mut Builder,
}

impl<'a> Parser<'a> {
    pub(super) fn new(tokens: &'a [Token], given: &'a [Term], tape: &'a mut Builder) -> Self {
        Self { tokens, given, next: 0, depth: 0, in_bars: false, tape }
    }

    pub(super) fn peek(&self) -> Token {
        self.tokens[self.next]
    }

    /// The sign ahead, or a space for any other token.
    pub(super) fn sign(&self) -> char {
        match self.peek().kind {
            Kind::Sign(sign) => sign,
            Kind::TightComma => ',',
            _ => ' ',
        }
    }

    pub(super) fn eat(&mut self, sign: char) -> bool {
        let found = self.sign() == sign;
        self.next += usize::from(found);
        found
    }

    pub(super) fn apply(&mut self, operation: Operation, a: Term, b: Term, at: usize) -> Result<Term> {
        checked(self.tape.binary(operation, a, b), at)
    }

    /// Whether the token ahead starts a value, which after another value is a factor.
    pub(super) fn at_value(&self) -> bool {
        match self.peek().kind {
            Kind::Sign('|') => !self.in_bars,
            Kind::Sign(sign) => closer(sign).is_some(),
            kind => !matches!(kind, Kind::TightComma | Kind::End),
        }
    }

    pub(super) fn sum(&mut self) -> Result<Term> {
        let mut sum = self.product()?;
        while matches!(self.sign(), '+' | '-') {
            let (at, subtract) = (self.peek().at, self.sign() == '-');
            self.next += 1;
            let term = self.product()?;
            sum = self.apply(Operation::Add, sum, if subtract { term.negated() } else { term }, at)?;
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Term> {
        let mut product = self.signed()?;
        loop {
            let Token { kind, at } = self.peek();
            if matches!((self.tokens[self.next - 1].kind, kind), (Kind::Number(_), Kind::Number(_))) {
                return Err(mistake(
                    "has two numbers side by side",
                    at,
                    "; join them, or put * or + between",
                ));
            }
            let divide = self.eat('/');
            if !(divide || self.eat('*') || self.at_value()) {
                return Ok(product);
            }
            let factor = self.signed()?;
            product = self.apply(
                if divide { Operation::Divide } else { Operation::Multiply },
                product,
                factor,
                at,
            )?;
        }
    }

    /// Skips any signs, and tells whether they come to a minus.
    pub(super) fn negative(&mut self) -> bool {
        let mut negative = false;
        while matches!(self.sign(), '+' | '-') {
            negative ^= self.sign() == '-';
            self.next += 1;
        }
        negative
    }

    // Every cycle of the recursion passes through here.
    pub(super) fn signed(&mut self) -> Result<Term> {
        if self.depth > DEEPEST {
            return Err(too_deep(self.peek().at));
        }
        self.depth += 1;
        let negative = self.negative();
        let term = self.power()?;
        self.depth -= 1;
        Ok(if negative { term.negated() } else { term })
    }

    fn power(&mut self) -> Result<Term> {
        let mut base = self.atom()?;
        loop {
            let at = self.peek().at;
            if self.eat('°') {
                base = self.apply(Operation::Multiply, base, Term::constant(PI / 180.0), at)?;
            } else if self.eat('.') {
                base = self.method(base, at)?;
            } else if self.eat('^') {
                let exponent = self.signed()?;
                return self.apply(Operation::Power, base, exponent, at);
            } else {
                return Ok(base);
            }
        }
    }

    pub(super) fn atom(&mut self) -> Result<Term> {
        let Token { kind, at } = self.peek();
        self.next += 1;
        match kind {
            Kind::Number(value) | Kind::Constant(value) | Kind::Parameter(_, value) => {
                Ok(Term::constant(value))
            }
            Kind::Time(rate) => self.apply(Operation::Multiply, Term::TIME, Term::constant(rate), at),
            Kind::Argument(index) => Ok(self.given[index]),
            Kind::Function(name, function) => self.call(name, function, at),
            Kind::Sign(open) if closer(open).is_some() => self.group(open, at),
            _ => {
                self.next -= 1;
                Err(self.missing_value())
            }
        }
    }

    /// What follows an opening bracket.
    fn group(&mut self, open: char, at: usize) -> Result<Term> {
        let outer = std::mem::replace(&mut self.in_bars, open == '|');
        let inside = self.sum()?;
        self.in_bars = outer;
        self.close(open, at)?;
        Ok(match open {
            '|' => self.tape.unary(Operation::Abs, inside),
            '⌊' => self.tape.unary(Operation::Floor, inside),
            '⌈' => self.tape.unary(Operation::Floor, inside.negated()).negated(),
            _ => inside,
        })
    }

    pub(super) fn close(&mut self, open: char, opened_at: usize) -> Result<()> {
        let close = closer(open).unwrap_or(open);
        if self.eat(close) {
            return Ok(());
        }
        Err(match self.peek() {
            Token { kind: Kind::End, .. } => mistake(
                &format!("has an unclosed bracket \"{open}\""),
                opened_at,
                &format!("; add \"{close}\""),
            ),
            Token { kind: Kind::Sign(found), at } if found != ',' => {
                let advice = format!("; the \"{open}\" at character {} needs \"{close}\"", opened_at + 1);
                mistake(&format!("has a mismatched bracket \"{found}\""), at, &advice)
            }
            _ => self.stray(),
        })
    }

    fn missing_value(&self) -> Error {
        let Token { kind, at } = self.peek();
        match (self.tokens.get(self.next.wrapping_sub(1)), kind) {
            (Some(&Token { kind: Kind::Sign(sign), at }), Kind::End) => match closer(sign) {
                Some(_) => {
                    mistake(&format!("has an unclosed bracket \"{sign}\""), at, ", with nothing after it")
                }
                None => mistake(&format!("ends with \"{sign}\""), at, "; add a value after it, or remove it"),
            },
            _ => mistake(&format!("needs a value before \"{}\"", self.sign()), at, ""),
        }
    }

    /// The error for a comma or a closing bracket that belongs to nothing.
    fn stray(&self) -> Error {
        let Token { kind, at } = self.peek();
        match (kind, self.sign()) {
            (Kind::TightComma, _) => decimal_comma(at),
            (_, ',') => mistake("has a comma", at, "; commas only separate a function's arguments"),
            (_, sign) => {
                mistake(&format!("has an unopened bracket \"{sign}\""), at, "; open it or remove it")
            }
        }
    }
}
