//! The grammar of a function and its arguments.

use super::errors::mistake;
use super::functions::Function;
use super::latex::BASE;
use super::lexer::{self};
use super::names::{Names, Reading};
use super::operation::Operation;
use super::order::{self, Variability};
use super::parser::{Parser, checked, closer};
use super::tape::Term;
use super::token::{Kind, Token};
use super::words::RUNS_TO_TIME;
use crate::Result;

impl Parser<'_> {
    /// What follows a function's name.
    pub(super) fn call(&mut self, name: &str, mut function: Function, at: usize) -> Result<Term> {
        let base = if function == Function::Log && self.eat(BASE) { Some(self.atom()?) } else { None };
        if function == Function::Log && base.is_none() {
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
        let mut value = if matches!(self.sign(), '(' | '[' | '{') {
            self.arguments(name, function, Vec::new(), at)?
        } else {
            self.bare_argument(name, function, at)?
        };
        if let Some(base) = base {
            let scale = checked(self.tape.unary(Operation::Ln, base), at)?;
            value = self.apply(Operation::Divide, value, scale, at)?;
        }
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
    pub(super) fn method(&mut self, receiver: Term, dot: usize) -> Result<Term> {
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
        let mut variability = Vec::new();
        let mut more = Some(self.sign()) != closer(open);
        while more {
            // Wolfram puts a range in braces: `Clip[t, {0, 1}]`.
            let range_at = self.peek().at;
            let is_range = matches!(name, "clip" | "rescale") && !arguments.is_empty() && self.eat('{');
            let start = self.next;
            arguments.push(self.sum()?);
            variability.push(Variability::of(&self.tokens[start..self.next]));
            if is_range {
                if self.eat(',') {
                    arguments.push(self.sum()?);
                }
                self.close('{', range_at)?;
            }
            if self.peek().kind == Kind::TightComma {
                tight_comma = Some(self.peek().at);
            }
            more = self.eat(',');
        }
        self.in_bars = outer;
        self.close(open, opened_at)?;
        let (fewest, most) = function.arity();
        match (arguments.len(), tight_comma) {
            (count, _) if (fewest..=most).contains(&count) => {
                let doubt = order::check(name, function, &arguments, &variability, at).err();
                self.tape.doubt = self.tape.doubt.take().or(doubt);
                self.build(name, function, &arguments, at)
            }
            (2, _) if name == "arctan" => {
                let advice = "; languages order its two arguments differently, so write atan2(y, x)";
                Err(mistake("has an ambiguous arctan", at, advice))
            }
            (count, Some(comma)) if count > most => {
                let advice =
                    format!("; {name} takes {}, and decimals take a point, as in 1.5", function.wanted());
                Err(mistake("has a decimal comma or an extra argument", comma, &advice))
            }
            (count, _) => {
                let what = format!("gives {name} {count} argument{}", if count == 1 { "" } else { "s" });
                Err(mistake(&what, at, &format!("; it takes {}", function.wanted())))
            }
        }
    }

    /// `sin t` and `√2`. Where readers would disagree on how far the argument reaches, it is refused.
    fn bare_argument(&mut self, name: &str, function: Function, at: usize) -> Result<Term> {
        let runs_to_time = self.eat(RUNS_TO_TIME);
        if function.arity().0 > 1 || !(self.at_value() || matches!(self.sign(), '+' | '-')) {
            return Err(mistake(
                &format!("has {name} without brackets"),
                at,
                &format!("; it takes {} in ( )", function.wanted()),
            ));
        }
        let mut argument = self.signed()?;
        while runs_to_time
            && argument.as_constant().is_some()
            && self.tokens[self.next - 1].kind != Kind::Sign('°')
            && matches!(self.peek().kind, Kind::Constant(_) | Kind::Parameter(..) | Kind::Time(_))
        {
            let factor = self.signed()?;
            argument = self.apply(Operation::Multiply, argument, factor, at)?;
        }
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
        self.build(name, function, &[argument], at)
    }

    fn build(&mut self, name: &str, function: Function, arguments: &[Term], at: usize) -> Result<Term> {
        let Function::Helper(helper) = function else {
            return checked(function.build(self.tape, arguments), at);
        };
        let Some(recipe) = helper.recipe(arguments) else {
            let advice = format!("; it takes {}, and an ease's curve cannot vary with t", function.wanted());
            return Err(mistake(&format!("gives {name} arguments that it cannot use"), at, &advice));
        };
        // A recipe fails only where a constant part has no value, which is then reported at the call.
        checked(self.follow(recipe, arguments).unwrap_or(Term::constant(f64::NAN)), at)
    }

    fn follow(&mut self, recipe: &str, arguments: &[Term]) -> Result<Term> {
        let tokens = lexer::tokens(recipe, &Names::new(&[], Reading::Recipe))?;
        Parser::new(&tokens, arguments, self.tape).sum()
    }
}
