//! The formula language: text in `t`, compiled to a flat tape that gives values, slopes and bounds.
//!
//! Text goes through `source` (with `characters` and `latex`), `lexer` (with `words`, `names` and
//! `engines`) and `parser` (with `calls`, `functions`, `helpers` and `order`) into a `tape`.
//! `operation` evaluates one step of it at a time `t`, and `enclosure` (with `ranges`) over a span of time.

mod calls;
mod characters;
mod discovery;
mod enclosure;
mod engines;
mod errors;
mod functions;
mod helpers;
mod latex;
mod lexer;
mod names;
mod operation;
mod order;
mod parser;
mod ranges;
mod source;
mod tape;
#[cfg(test)]
mod tests;
mod text;
mod token;
mod words;

pub(crate) use discovery::parameters_in;
pub(crate) use enclosure::{Defined, Enclosure};
pub(crate) use names::check_params;
pub(crate) use tape::Expression;

pub(crate) use self::source::LONGEST_TEXT;
use crate::Result;
use crate::math::interval::Interval;
use enclosure::Jet;
use names::{Names, Reading};
use tape::{Step, Term};

/// Formulas that hold no more results than this at once are evaluated without allocating.
const STACK_SLOTS: usize = 8;

impl Expression {
    /// `params` must have passed [`check_params`]. Errors are about `field`.
    pub(crate) fn parse(field: &str, text: &str, params: &[(String, f64)]) -> Result<Self> {
        let mut expression = Self::parse_stored(field, text, params)?;
        expression.doubt.take().map_or(Ok(expression), |doubt| Err(doubt.within(field)))
    }

    /// What a user has stored must open, so a doubtful order of arguments is read as it always was.
    pub(crate) fn parse_stored(field: &str, text: &str, params: &[(String, f64)]) -> Result<Self> {
        let read = |reading| parser::parse(&lexer::tokens(text, &Names::new(params, reading))?);
        // The core language goes first, so that no word of another can change a saved formula.
        read(Reading::Core).or_else(|_| read(Reading::Pasted)).map_err(|error| error.within(field))
    }

    /// The work of one evaluation, in operations. At least 1.
    pub(crate) fn cost(&self) -> usize {
        self.steps.len() + 1
    }

    /// Not finite where the formula is undefined.
    pub(crate) fn value(&self, t: f64) -> f64 {
        let read = |term: Term, slots: &[f64]| term.of(slots[term.slot()]);
        self.run(t, read, |step, a, b| step.operation.value(a, b))
    }

    /// The value and its derivative, by dual numbers. The derivative is NaN exactly on a corner.
    pub(crate) fn value_and_slope(&self, t: f64) -> (f64, f64) {
        let read = |term: Term, slots: &[(f64, f64)]| {
            let (value, slope) = slots[term.slot()];
            (term.of(value), slope * term.scale)
        };
        self.run((t, 1.0), read, |step, a, b| step.operation.value_and_slope(a, b))
    }

    /// Bounds on the value and its first two derivatives over `span`.
    pub(crate) fn enclose(&self, span: Interval) -> Enclosure {
        let mut defined = Defined::Everywhere;
        let read = |term: Term, slots: &[Jet]| slots[term.slot()].through(term);
        let jet = self.run(Jet::time(span), read, |step, a, b| enclosure::apply(step, a, b, &mut defined));
        Enclosure::new(jet, defined)
    }

    #[inline]
    fn run<T: Copy>(
        &self,
        time: T,
        read: impl Fn(Term, &[T]) -> T,
        mut apply: impl FnMut(&Step, T, T) -> T,
    ) -> T {
        if self.steps.is_empty() {
            return read(self.result, &[time]);
        }
        let (mut stack, mut heap);
        let slots: &mut [T] = if self.slots <= STACK_SLOTS {
            stack = [time; STACK_SLOTS];
            &mut stack
        } else {
            heap = vec![time; self.slots];
            &mut heap
        };
        for step in &self.steps {
            slots[step.target as usize] = apply(step, read(step.a, slots), read(step.b, slots));
        }
        read(self.result, slots)
    }
}
