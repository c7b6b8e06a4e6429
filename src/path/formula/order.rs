//! Helpers whose value comes first in some libraries and last in others.
//!
//! The value usually varies more than the ends of its range. A call that looks written in the other
//! order is refused in new text, with the spellings that leave no doubt.

use super::errors::mistake;
use super::functions::Function;
use super::helpers::{Helper, REMAP_FIRST, REMAP_LAST, SMOOTHERSTEP, SMOOTHSTEP, WRAP};
use super::tape::Term;
use super::token::{Kind, Token};
use crate::Result;

/// The most variable thing in an argument.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Variability {
    Number,
    Parameter,
    Time,
}

impl Variability {
    pub(super) fn of(tokens: &[Token]) -> Self {
        tokens.iter().fold(Self::Number, |most, token| match token.kind {
            Kind::Time(_) => Self::Time,
            Kind::Parameter(..) => most.max(Self::Parameter),
            _ => most,
        })
    }
}

pub(super) fn check(
    name: &str,
    function: Function,
    arguments: &[Term],
    variability: &[Variability],
    at: usize,
) -> Result<()> {
    const REMAPS: &str = "Godot's Mathf.Remap(x, a, b, c, d) or Unity's math.remap(a, b, c, d, x)";
    let (Function::Helper(Helper(recipe)), &[first, second, .., last]) = (function, variability) else {
        return Ok(());
    };
    let (is_doubtful, spellings) = match recipe {
        REMAP_FIRST => (last > first || (last == first && starts_with_range_of_last(arguments)), REMAPS),
        REMAP_LAST => (first > last, REMAPS),
        // A range whose two ends both move is plain enough, as in `smoothstep(t, t + 1, 3)`.
        WRAP => (last > first.max(second), "Mathf.Wrap(x, low, high)"),
        SMOOTHSTEP | SMOOTHERSTEP => {
            (first > last.max(second), "MathUtils.smoothstep(x, low, high) or math.smoothstep(low, high, x)")
        }
        _ => return Ok(()),
    };
    if !is_doubtful {
        return Ok(());
    }
    let advice =
        format!("; some libraries take the value first and others take the value last, so write {spellings}");
    Err(mistake(&format!("has an ambiguous {name}"), at, &advice))
}

/// Whether the first two arguments are a rising range that holds the last, as in `remap(0, 2, 0, 10, 1)`.
fn starts_with_range_of_last(arguments: &[Term]) -> bool {
    let [low, high, value] = [0, 1, 4].map(|index| arguments[index].as_constant().unwrap_or(f64::NAN));
    low < high && low <= value && value <= high
}
