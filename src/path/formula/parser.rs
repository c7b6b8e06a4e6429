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

use super::functions::Function;
use super::lexer::{Kind, Token};
use super::operation::Operation;
use super::tape::{Builder, Term};
use super::{Expression, mistake};
use crate::{Error, Result};

/// Keeps the recursion far inside wasm's stack.
const DEEPEST: usize = 200;

pub(super) fn parse(tokens: &[Token]) -> Result<Expression> {
    if tokens.len() == 1 {
        return Err(mistake("is empty", tokens[0].at, "; write a formula in t, such as 10*t, or a number"));
    }
    let mut parser = Parser { tokens, next: 0, depth: 0, in_bars: false, tape: Builder::new() };
    let result = parser.sum()?;
    if parser.peek().kind == Kind::End { Ok(parser.tape.finish(result)) } else { Err(parser.stray()) }
}

fn closer(open: char) -> Option<char> {
    [('(', ')'), ('[', ']'), ('{', '}'), ('|', '|'), ('⌊', '⌋')]
        .iter()
        .find(|pair| pair.0 == open)
        .map(|pair| pair.1)
}

fn decimal_comma(at: usize) -> Error {
    mistake("has a decimal comma", at, "; write a point, as in 1.5, and nothing between thousands")
}

/// Refuses a part without `t` that has no value, such as `1/0`.
fn checked(term: Term, at: usize) -> Result<Term> {
    match term.as_constant() {
        Some(value) if value.is_nan() => Err(mistake("is undefined", at, ", whatever t is")),
        Some(value) if value.is_infinite() => Err(mistake("is infinite or too large", at, ", whatever t is")),
        _ => Ok(term),
    }
}

struct Parser<'a> {
    tokens: &'a [Token],
    next: usize,
    depth: usize,
    /// Whether the innermost open bracket is `|`, so that a `|` after a value closes it.
    in_bars: bool,
    tape: Builder,
}

impl Parser<'_> {
    fn peek(&self) -> Token {
        self.tokens[self.next]
    }

    /// The sign ahead, or a space for any other token.
    fn sign(&self) -> char {
        match self.peek().kind {
            Kind::Sign(sign) => sign,
            Kind::TightComma => ',',
            _ => ' ',
        }
    }

    fn eat(&mut self, sign: char) -> bool {
        let found = self.sign() == sign;
        self.next += usize::from(found);
        found
    }

    fn apply(&mut self, operation: Operation, a: Term, b: Term, at: usize) -> Result<Term> {
        checked(self.tape.binary(operation, a, b), at)
    }

    /// Whether the token ahead starts a value, which after another value is a factor.
    fn at_value(&self) -> bool {
        match self.peek().kind {
            Kind::Sign('|') => !self.in_bars,
            Kind::Sign(sign) => closer(sign).is_some(),
            kind => !matches!(kind, Kind::TightComma | Kind::End),
        }
    }

    fn sum(&mut self) -> Result<Term> {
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
    fn negative(&mut self) -> bool {
        let mut negative = false;
        while matches!(self.sign(), '+' | '-') {
            negative ^= self.sign() == '-';
            self.next += 1;
        }
        negative
    }

    // Every cycle of the recursion passes through here.
    fn signed(&mut self) -> Result<Term> {
        if self.depth > DEEPEST {
            return Err(mistake("is nested too deeply", self.peek().at, "; the limit is 200 levels"));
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

    fn atom(&mut self) -> Result<Term> {
        let Token { kind, at } = self.peek();
        self.next += 1;
        match kind {
            Kind::Number(value) | Kind::Constant(value) => Ok(Term::constant(value)),
            Kind::Time => Ok(Term::TIME),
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
            _ => inside,
        })
    }

    fn close(&mut self, open: char, opened_at: usize) -> Result<()> {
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

    /// What follows a function's name.
    fn call(&mut self, name: &str, mut function: Function, at: usize) -> Result<Term> {
        if function == Function::Log {
            return Err(mistake("has an ambiguous \"log\"", at, "; write ln for base e, or log10"));
        }
        let mut exponent = 1.0;
        if self.eat('^') {
            match (self.function_exponent()?, function.inverse()) {
                (Some(-1.0), Some(inverse)) => function = inverse,
                (Some(value), _) if value > 0.0 => exponent = value,
                _ => {
                    let advice = format!("; write the power after the brackets: {name}(t)^n");
                    return Err(mistake(&format!("has an ambiguous power of {name}"), at, &advice));
                }
            }
        }
        let value = if matches!(self.sign(), '(' | '[' | '{') {
            self.arguments(name, function, Vec::new(), at)?
        } else {
            self.bare_argument(name, function, at)?
        };
        self.apply(Operation::Power, value, Term::constant(exponent), at)
    }

    /// The 2 of `sin^2(t)`, if it is a constant.
    fn function_exponent(&mut self) -> Result<Option<f64>> {
        let negative = self.negative();
        if matches!(self.peek().kind, Kind::Function(..)) {
            return Ok(None);
        }
        Ok(self.atom()?.as_constant().map(|value| if negative { -value } else { value }))
    }

    /// Rust's `t.sin()` and `t.powi(2)`, after the dot.
    fn method(&mut self, receiver: Term, dot: usize) -> Result<Term> {
        if let Token { kind: Kind::Function(name, function), at } = self.peek() {
            self.next += 1;
            if self.sign() == '(' {
                return self.arguments(name, function, vec![receiver], at);
            }
        }
        Err(mistake("has an unexpected \".\"", dot, "; write * to multiply"))
    }

    /// Calls `function` on `arguments` and those in the brackets ahead.
    fn arguments(
        &mut self,
        name: &str,
        function: Function,
        mut arguments: Vec<Term>,
        at: usize,
    ) -> Result<Term> {
        let (open, opened_at) = (self.sign(), self.peek().at);
        self.next += 1;
        let outer = std::mem::replace(&mut self.in_bars, false);
        let mut tight_comma = None;
        let mut more = Some(self.sign()) != closer(open);
        while more {
            arguments.push(self.sum()?);
            if self.peek().kind == Kind::TightComma {
                tight_comma = Some(self.peek().at);
            }
            more = self.eat(',');
        }
        self.in_bars = outer;
        self.close(open, opened_at)?;
        let (fewest, most, wanted) = function.arity();
        match (arguments.len(), tight_comma) {
            (count, _) if (fewest..=most).contains(&count) => {
                checked(function.build(&mut self.tape, &arguments), at)
            }
            (count, Some(comma)) if count > most => {
                let advice = format!("; {name} takes {wanted}, and decimals take a point, as in 1.5");
                Err(mistake("has a decimal comma or an extra argument", comma, &advice))
            }
            (count, _) => {
                let what = format!("gives {name} {count} argument{}", if count == 1 { "" } else { "s" });
                Err(mistake(&what, at, &format!("; it takes {wanted}")))
            }
        }
    }

    /// `sin t` and `√2`. Where readers would disagree on how far the argument reaches, it is refused.
    fn bare_argument(&mut self, name: &str, function: Function, at: usize) -> Result<Term> {
        let (fewest, _, wanted) = function.arity();
        if fewest > 1 || !(self.at_value() || matches!(self.sign(), '+' | '-')) {
            return Err(mistake(
                &format!("has {name} without brackets"),
                at,
                &format!("; it takes {wanted} in ( )"),
            ));
        }
        let argument = self.signed()?;
        let ambiguous = match self.peek().kind {
            Kind::Function(..) => false,
            Kind::Sign('/') => name != "√",
            Kind::Sign('*') => name != "√" && argument.as_constant().is_some(),
            _ => self.at_value(),
        };
        if ambiguous {
            let advice = format!("; put brackets round it, as in {name}(2t) or {name}(2)*t");
            return Err(mistake(&format!("has an ambiguous argument of {name}"), at, &advice));
        }
        checked(function.build(&mut self.tape, &[argument]), at)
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
