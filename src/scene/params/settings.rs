//! The present value of each parameter.

use glam::DVec3;

use super::{Choice, Kind, Param, Spec, find, vector_value};
use crate::wire::{Reader, Value, Wire};
use crate::{Error, Result};

/// A type that a parameter can hold. What is stored has been admitted, so reading it cannot fail.
pub(crate) trait Setting {
    fn read(stored: &Value) -> Self;
    fn write(self) -> Value;
}

macro_rules! settings {
    ($($type:ty: $read:expr, $write:expr;)*) => {$(
        impl Setting for $type {
            fn read(stored: &Value) -> Self {
                let read: fn(&Reader) -> Result<Self> = $read;
                read(&Reader::new(stored)).unwrap_or_default()
            }

            fn write(self) -> Value {
                $write(self)
            }
        }
    )*};
}

settings! {
    f64: |stored| stored.number(), Value::Number;
    u32: |stored| stored.integer(), |count| Value::Number(f64::from(count));
    bool: |stored| stored.boolean(), Value::Bool;
    String: |stored| stored.text(), Value::Text;
    DVec3: |stored| stored.vector().map(crate::Vector::xyz), vector_value;
}

impl<T: Choice> Setting for T {
    fn read(stored: &Value) -> Self {
        let chosen = |option: &(&str, &str)| matches!(stored, Value::Text(name) if name == option.0);
        T::ALL[T::OPTIONS.iter().position(chosen).unwrap_or(0)]
    }

    fn write(self) -> Value {
        self.name().into()
    }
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
