//! Teams, which JavaScript may name as it likes.

use crate::wire::dialect::LONGEST_NAME;
use crate::wire::shape::Shape;
use crate::wire::{Packet, Reader, Value, Wire};
use crate::{Result, Team};

/// A text of at most `LONGEST` units, or a number.
pub(crate) struct TeamName<const LONGEST: usize = LONGEST_NAME>;

impl<const LONGEST: usize> Wire for TeamName<LONGEST> {
    type Of = Value;

    fn read(input: &Reader) -> Result<Value> {
        if input.is_number() {
            return input.number().map(Value::Number);
        }
        input.text_up_to(LONGEST, "a string or a number").map(Value::Text)
    }

    fn write(name: &Value) -> Value {
        name.clone()
    }

    fn pack(name: &Value, out: &mut Packet) {
        out.boolean(matches!(name, Value::Text(_)));
        match name {
            Value::Text(text) => out.text(text.clone()),
            name => out.number(Reader::new(name).number().unwrap_or_default()),
        }
    }

    fn shape() -> Shape {
        Shape::leaf("string | number", "answer.boolean() ? answer.text() : answer.number()")
    }
}

impl Wire for Team {
    type Of = Self;

    fn read(input: &Reader) -> Result<Self> {
        match input.context().team {
            Some(named) => named(<TeamName>::read(input)?),
            None => input.integer().map(Self),
        }
    }

    fn write(team: &Self) -> Value {
        u32::write(&team.0)
    }

    fn pack(team: &Self, out: &mut Packet) {
        let name = out.dialect.as_ref().and_then(|dialect| dialect.name(*team)).cloned();
        <TeamName>::pack(&name.unwrap_or(Self::write(team)), out);
    }

    fn shape() -> Shape {
        alias! {
            /// A side. Anything on another team is an enemy, and anything without one is neutral.
            "Team" = TeamName
        }
    }
}
