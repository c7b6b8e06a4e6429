//! Parameters and their present values. Each needs the other, since the values decide which parameters are shown.

use std::marker::PhantomData;

use super::stored::Setting;
use super::{Kind, find};
use crate::scene::draw::Ink;
use crate::wire::{Reader, Value, Wire};
use crate::{Error, Result};

/// One thing that a user can change, whose value is a `T`.
pub(in crate::scene) struct Param<T> {
    pub spec: Spec,
    holds: PhantomData<fn() -> T>,
}

impl<T> Param<T> {
    pub(super) const fn new(name: &'static str, label: &'static str, kind: Kind) -> Self {
        let spec = Spec { name, label, kind, place: Place::Open, help: "", ink: None, shown: |_| true };
        Self { spec, holds: PhantomData }
    }
}

/// A parameter apart from its type. The panel, the attributes and saved states all derive from this.
pub(in crate::scene) struct Spec {
    pub name: &'static str,
    pub label: &'static str,
    pub kind: Kind,
    pub place: Place,
    /// A line under the control.
    pub help: &'static str,
    pub ink: Option<Ink>,
    pub shown: fn(&Settings) -> bool,
}

/// Where in the panel a control is.
#[derive(Clone, Copy)]
pub(in crate::scene) enum Place {
    Open,
    /// In the folded section of this title.
    Folded(&'static str),
    /// The same, but open in a preset that sets it.
    Featured(&'static str),
    /// Only in a figure whose author asks for it by name.
    Unlisted,
}

#[derive(Clone)]
pub(crate) struct Settings {
    specs: &'static [&'static Spec],
    values: Vec<Value>,
}

impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values
    }
}

impl Settings {
    pub fn new(specs: &'static [&'static Spec]) -> Result<Self> {
        Ok(Self { specs, values: specs.iter().map(|spec| spec.kind.default_value()).collect::<Result<_>>()? })
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static Spec, &Value)> {
        self.specs.iter().copied().zip(&self.values)
    }

    pub fn to_value(&self) -> Value {
        let held = self.iter().filter(|(spec, _)| !matches!(spec.kind, Kind::Action));
        Value::object(held.map(|(spec, value)| (spec.name, value.clone())))
    }

    /// An object of the values that differ from those of `before`.
    pub fn changes_from(&self, before: &Self) -> Value {
        let changed = self.iter().zip(&before.values).filter(|((_, new), old)| new != old);
        Value::object(changed.map(|((spec, new), _)| (spec.name, new.clone())))
    }

    /// With each parameter that the panel does not show at its default.
    #[cfg(feature = "playground")]
    pub fn only_shown(&self) -> Result<Self> {
        let kept = |(spec, value): (&Spec, &Value)| {
            if (spec.shown)(self) { Ok(value.clone()) } else { spec.kind.default_value() }
        };
        Ok(Self { specs: self.specs, values: self.iter().map(kept).collect::<Result<_>>()? })
    }

    /// Takes an object of values from outside, and checks each.
    pub fn apply(&mut self, changes: &Value) -> Result<()> {
        let Value::Object(changes) = changes else {
            return Err(Error::new("params", "must be an object of names and values"));
        };
        let names: Vec<_> = self.specs.iter().map(|spec| spec.name).collect();
        for (name, value) in changes {
            let index = find("parameter", name, &names)?;
            self.values[index] = self.specs[index].kind.admit(value).map_err(|error| error.within(name))?;
        }
        Ok(())
    }

    pub fn get<T: Setting>(&self, key: &Param<T>) -> T {
        T::read(self.stored(&key.spec))
    }

    /// In radians, of a parameter that is in degrees.
    pub fn radians(&self, key: &Param<f64>) -> f64 {
        self.get(key).to_radians()
    }

    pub fn data(&self, key: &Param<Value>) -> &Value {
        self.stored(&key.spec)
    }

    /// A parameter of data, as `W` spells it.
    pub fn read<W: Wire>(&self, key: &Param<Value>) -> Result<W::Of> {
        W::read(&Reader::new(self.data(key))).map_err(|error| error.within(key.spec.name))
    }

    /// Stores a value that the scene made itself. One that the parameter refuses changes nothing.
    pub fn set<T: Setting>(&mut self, key: &Param<T>, value: T) {
        self.store(&key.spec, &value.write());
    }

    pub fn set_data(&mut self, key: &Param<Value>, value: impl Into<Value>) {
        self.store(&key.spec, &value.into());
    }

    pub fn differs<T>(&self, other: &Self, key: &Param<T>) -> bool {
        self.stored(&key.spec) != other.stored(&key.spec)
    }

    /// Whether the two agree in all but these parameters.
    pub fn same_but(&self, other: &Self, free: &[&Spec]) -> bool {
        let is_free = |spec: &Spec| free.iter().any(|free| free.name == spec.name);
        self.iter().zip(&other.values).all(|((spec, own), other)| own == other || is_free(spec))
    }

    fn index(&self, spec: &Spec) -> Option<usize> {
        self.specs.iter().position(|own| own.name == spec.name)
    }

    /// Null for a shared parameter that this scene does not have.
    fn stored(&self, spec: &Spec) -> &Value {
        self.index(spec).map_or(&Value::Null, |index| &self.values[index])
    }

    fn store(&mut self, spec: &Spec, value: &Value) {
        if let (Some(index), Ok(value)) = (self.index(spec), spec.kind.admit(value)) {
            self.values[index] = value;
        }
    }
}
