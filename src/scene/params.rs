//! A scene's parameters, declared as data, and their present values.

use glam::{DVec2, DVec3};

use super::draw::Ink;
use crate::data::{Reader, Value};
use crate::math::nearest::nearest;
use crate::math::{Limit, check};
use crate::{Error, Result};

/// How far from the origin a handle can go.
const FIELD_SIZE: f64 = 1e7;

/// One thing that a user can change. The panel, attributes and saved state all derive from this.
pub(super) struct Param {
    pub name: &'static str,
    pub label: &'static str,
    pub kind: Kind,
    /// The folded section that holds it, or "" for the open part of the panel.
    pub group: &'static str,
    /// Whether it leaves that section in a preset that sets it.
    pub featured: bool,
    pub ink: Option<Ink>,
    pub shown: fn(&Settings) -> bool,
}

pub(super) enum Kind {
    Number {
        start: f64,
        min: f64,
        max: f64,
        step: f64,
        unit: &'static str,
    },
    /// Pairs of a name and a label. The first is the default.
    Choice(&'static [(&'static str, &'static str)]),
    Flag(bool),
    Formula(&'static str),
    /// Set by a handle on the stage.
    Point(f64, f64),
    /// Structured data, given as JSON, which the scene checks when it builds.
    Data(&'static str),
    /// A button. It holds no value.
    Action,
}

impl Param {
    pub const fn new(name: &'static str, label: &'static str, kind: Kind) -> Self {
        Self { name, label, kind, group: "", featured: false, ink: None, shown: |_| true }
    }

    /// A slider. `range` is its least value, its greatest, and its step.
    pub const fn number(
        name: &'static str,
        label: &'static str,
        start: f64,
        range: [f64; 3],
        unit: &'static str,
    ) -> Self {
        Self::new(name, label, Kind::Number { start, min: range[0], max: range[1], step: range[2], unit })
    }

    pub const fn group(mut self, group: &'static str) -> Self {
        self.group = group;
        self
    }

    pub const fn featured(mut self) -> Self {
        self.featured = true;
        self
    }

    pub const fn ink(mut self, ink: Ink) -> Self {
        self.ink = Some(ink);
        self
    }

    pub const fn when(mut self, shown: fn(&Settings) -> bool) -> Self {
        self.shown = shown;
        self
    }

    fn default_value(&self) -> Result<Value> {
        Ok(match self.kind {
            Kind::Number { start, .. } => start.into(),
            Kind::Choice(options) => options.first().map(|option| option.0).into(),
            Kind::Flag(start) => start.into(),
            Kind::Formula(start) => start.into(),
            Kind::Point(x, y) => point_value(DVec2::new(x, y)),
            Kind::Data(json) => Value::parse(json)?,
            Kind::Action => Value::Null,
        })
    }

    /// `value` in its stored form, if this parameter can take it.
    fn admit(&self, value: &Value) -> Result<Value> {
        let reader = Reader::new(value);
        Ok(match self.kind {
            Kind::Number { min, max, step, .. } => {
                let number = reader.number()?;
                if !(min..=max).contains(&number) {
                    let rule = format!("from {} to {}", check::quote(min), check::quote(max));
                    return Err(check::refuse("", &rule, number));
                }
                let counts_things = step == 1.0 && max <= 100.0;
                if counts_things { number.round() } else { number }.into()
            }
            Kind::Choice(options) => {
                reader.choice(&options.iter().map(|option| option.0).collect::<Vec<_>>())?;
                value.clone()
            }
            Kind::Flag(_) => reader.boolean()?.into(),
            Kind::Formula(_) => reader.text()?.into(),
            Kind::Point(..) => spatial_point_value(reader.vector()?.xyz()),
            Kind::Data(_) => value.clone(),
            Kind::Action => return Err(Error::new("", "is a button, which takes no value")),
        })
    }
}

/// A point as it is stored: on the field, rounded so that links stay short, and with no z in the plane.
pub(super) fn spatial_point_value(point: DVec3) -> Value {
    vector_value(point.map(|axis| (axis.limit(-FIELD_SIZE, FIELD_SIZE) * 100.0).round() / 100.0))
}

pub(super) fn vector_value(vector: DVec3) -> Value {
    Value::List(
        vector.to_array()[..if vector.z == 0.0 { 2 } else { 3 }].iter().map(|axis| (*axis).into()).collect(),
    )
}

pub(super) fn point_value(point: DVec2) -> Value {
    spatial_point_value(point.extend(0.0))
}

/// The index of `name` in `names`, or an error that offers the nearest one.
pub(super) fn find(what: &str, name: &str, names: &[&str]) -> Result<usize> {
    names.iter().position(|known| *known == name).ok_or_else(|| {
        let help = match nearest(name, names) {
            Some(near) => format!("did you mean \"{near}\"?"),
            None => format!("the choices are {}", names.join(", ")),
        };
        Error::new(what, format!("\"{}\" is not known; {help}", name.chars().take(40).collect::<String>()))
    })
}

/// A value for each of a scene's parameters.
#[derive(Clone)]
pub(super) struct Settings {
    params: &'static [Param],
    values: Vec<Value>,
}

impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values
    }
}

impl Settings {
    pub fn new(params: &'static [Param]) -> Result<Self> {
        Ok(Self { params, values: params.iter().map(Param::default_value).collect::<Result<_>>()? })
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static Param, &Value)> {
        self.params.iter().zip(&self.values)
    }

    pub fn to_value(&self) -> Value {
        let held = self.iter().filter(|(param, _)| !matches!(param.kind, Kind::Action));
        Value::Object(held.map(|(param, value)| (param.name.into(), value.clone())).collect())
    }

    /// Takes an object of values from outside, and checks each.
    pub fn apply(&mut self, changes: &Value) -> Result<()> {
        let Value::Object(changes) = changes else {
            return Err(Error::new("params", "must be an object of names and values"));
        };
        let names: Vec<_> = self.params.iter().map(|param| param.name).collect();
        for (name, value) in changes {
            let index = find("parameter", name, &names)?;
            self.values[index] = self.params[index].admit(value).map_err(|error| error.within(name))?;
        }
        Ok(())
    }

    /// Stores a value that the scene made itself. A number is held to its slider's range.
    pub fn set(&mut self, name: &str, value: impl Into<Value>) {
        let Some(index) = self.index(name) else { return };
        self.values[index] = match (&self.params[index].kind, value.into()) {
            (Kind::Number { min, max, step, .. }, Value::Number(number)) => {
                let steps_per_unit = 1.0 / step;
                ((number * steps_per_unit).round() / steps_per_unit).limit(*min, *max).into()
            }
            (_, value) => value,
        };
    }

    fn index(&self, name: &str) -> Option<usize> {
        let index = self.params.iter().position(|param| param.name == name);
        debug_assert!(index.is_some(), "the scene declares no parameter {name}");
        index
    }

    pub fn value(&self, name: &str) -> &Value {
        self.index(name).map_or(&Value::Null, |index| &self.values[index])
    }

    pub fn number(&self, name: &str) -> f64 {
        if let Value::Number(number) = self.value(name) { *number } else { 0.0 }
    }

    pub fn flag(&self, name: &str) -> bool {
        *self.value(name) == Value::Bool(true)
    }

    pub fn text(&self, name: &str) -> &str {
        if let Value::Text(text) = self.value(name) { text } else { "" }
    }

    pub fn is(&self, name: &str, choice: &str) -> bool {
        self.text(name) == choice
    }

    pub fn point(&self, name: &str) -> DVec2 {
        self.spatial_point(name).truncate()
    }

    pub fn spatial_point(&self, name: &str) -> DVec3 {
        Reader::new(self.value(name)).vector().map_or(DVec3::ZERO, |point| point.xyz())
    }
}
