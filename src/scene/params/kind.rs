//! The kinds of parameter, and the values that each takes.

use glam::DVec3;

use crate::math::check;
use crate::wire::{Reader, Value, Wire};
use crate::{Error, Result};

/// Each holds its default.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Number(f64, Number),
    /// Pairs of a name and a label. The first is the default.
    Choice(&'static [(&'static str, &'static str)]),
    /// A choice among the scene's layouts, which the settings know.
    Layout,
    Flag(bool),
    Formula(&'static str),
    /// The reader's JavaScript. It starts empty.
    Code,
    /// A position or a velocity. It keeps a z even while the scene is in the plane.
    Point([f64; 2]),
    Data(&'static str),
    Action,
}

#[derive(Clone, Copy)]
pub(crate) struct Number {
    /// The slider's usual least value, greatest value and step. It limits nothing.
    pub slider: [f64; 3],
    pub unit: Unit,
    pub domain: Domain,
}

#[derive(Clone, Copy)]
pub(crate) enum Unit {
    /// It holds the user's unit of length, as a speed does, so its slider follows the scene's size.
    Length(&'static str),
    Other(&'static str),
}

impl Unit {
    pub const DISTANCE: Self = Self::Length("");
    pub const SPEED: Self = Self::Length("/s");
    pub const ACCELERATION: Self = Self::Length("/s²");
    pub const SECONDS: Self = Self::Other("s");
    pub const NONE: Self = Self::Other("");
}

/// The numbers that are taken.
#[derive(Clone, Copy)]
pub(crate) enum Domain {
    Any,
    NonNegative,
    Positive,
    Between(f64, f64),
    /// The same, rounded to a whole number.
    Whole(f64, f64),
}

impl Number {
    pub const ANGLE: Self =
        Self { slider: [-180.0, 180.0, 1.0], unit: Unit::Other("°"), domain: Domain::Any };

    pub const fn count([least, usual, most]: [u32; 3]) -> Self {
        let domain = Domain::Whole(least as f64, most as f64);
        Self { slider: [least as f64, usual as f64, 1.0], unit: Unit::NONE, domain }
    }

    /// A radius, whose slider usually ends at `usual`.
    pub const fn radius(usual: f64, domain: Domain) -> Self {
        Self { slider: [0.0, usual, 1.0], unit: Unit::DISTANCE, domain }
    }
}

impl Domain {
    pub fn admit(self, number: f64) -> Result<f64> {
        match self {
            Self::Any => Ok(number),
            Self::NonNegative => check::non_negative("", number),
            Self::Positive => check::positive("", number),
            Self::Between(least, most) if (least..=most).contains(&number) => Ok(number),
            Self::Between(least, most) => Err(check::refuse(
                "",
                &format!("from {} to {}", check::quote(least), check::quote(most)),
                number,
            )),
            Self::Whole(least, most) => Self::Between(least, most).admit(number).map(f64::round),
        }
    }
}

impl Kind {
    pub fn default_value(&self) -> Result<Value> {
        Ok(match *self {
            Self::Number(start, _) => start.into(),
            Self::Choice(options) => options.first().map(|option| option.0).into(),
            Self::Flag(start) => start.into(),
            Self::Formula(start) => start.into(),
            Self::Code => "".into(),
            Self::Point(start) => Value::numbers(&start),
            Self::Data(json) => Value::parse(json)?,
            Self::Layout | Self::Action => Value::Null,
        })
    }

    /// `value` in its stored form, if it is of this kind.
    pub fn admit(&self, value: &Value) -> Result<Value> {
        let reader = Reader::new(value);
        Ok(match self {
            Self::Number(_, number) => number.domain.admit(reader.number()?)?.into(),
            Self::Choice(options) => admit_choice(value, options)?,
            Self::Flag(_) => reader.boolean()?.into(),
            Self::Code if reader.text()?.chars().count() > 50_000 => {
                return Err(Error::new("", "must have at most 50000 characters"));
            }
            Self::Layout | Self::Formula(_) | Self::Code => reader.text()?.into(),
            Self::Point(_) => vector_value(reader.vector()?.xyz()),
            Self::Data(_) => value.clone(),
            Self::Action => return Err(Error::new("", "is a button, which takes no value")),
        })
    }
}

pub(super) fn admit_choice(value: &Value, options: &[(&'static str, &'static str)]) -> Result<Value> {
    Ok(Reader::new(value).choice(&options.iter().map(|option| option.0).collect::<Vec<_>>())?.into())
}

/// A vector as it is stored, with no z in the plane.
pub(crate) fn vector_value(vector: DVec3) -> Value {
    DVec3::write(&vector)
}
