//! Parameters and their present values. Each needs the other, since the values decide which parameters are shown.

use std::marker::PhantomData;
use std::rc::Rc;

use super::kind::admit_choice;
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

// So that a layout can declare its own variant of a shared parameter.
impl<T> Copy for Param<T> {}

impl<T> Clone for Param<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Param<T> {
    pub(super) const fn new(name: &'static str, label: &'static str, kind: Kind) -> Self {
        let spec = Spec { name, label, kind, place: Place::Open, help: "", ink: None, shown: |_| true };
        Self { spec, holds: PhantomData }
    }
}

/// A parameter apart from its type. The panel, the attributes and saved states all derive from this.
#[derive(Clone, Copy)]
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

/// The parameter that says which roster is in force. Every scene has it.
static LAYOUT: Param<String> = Param::new("layout", "Layout", Kind::Layout).unlisted();

/// The parameters of one layout. A layout can read no others: to it, they are at their defaults.
pub(in crate::scene) struct Roster {
    /// The values of `layout` that choose it, with their labels.
    pub names: &'static [(&'static str, &'static str)],
    /// A choice and its value, or a flag and "true". With that too, this roster takes over from an earlier one of the same name.
    pub only_with: Option<[&'static str; 2]>,
    /// In the order of the panel.
    pub sections: &'static [&'static [&'static Spec]],
}

impl Roster {
    pub const fn new(
        names: &'static [(&'static str, &'static str)],
        sections: &'static [&'static [&'static Spec]],
    ) -> Self {
        Self { names, only_with: None, sections }
    }

    pub fn specs(&self) -> impl Iterator<Item = &'static Spec> + use<> {
        [&LAYOUT.spec].into_iter().chain(self.sections.iter().copied().flatten().copied())
    }
}

/// The values of all of a scene's parameters. Those that the present layout lacks are kept for when it changes.
#[derive(Clone)]
pub(crate) struct Settings {
    rosters: Rc<[&'static Roster]>,
    /// The first of each name.
    specs: Rc<[&'static Spec]>,
    values: Vec<Value>,
    /// The index of the roster that the values choose.
    chosen: usize,
}

impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values
    }
}

impl Settings {
    /// There must be a roster, and the first is in force.
    pub(in crate::scene) fn new(rosters: Rc<[&'static Roster]>) -> Result<Self> {
        let (mut specs, mut values) = (Vec::<&Spec>::new(), Vec::new());
        for spec in rosters.iter().flat_map(|roster| roster.specs()) {
            if specs.iter().all(|known| known.name != spec.name) {
                specs.push(spec);
                values.push(spec.kind.default_value()?);
            }
        }
        values[0] = rosters[0].names[0].0.into();
        Ok(Self { rosters, specs: specs.into(), values, chosen: 0 })
    }

    /// The defaults of `roster` alone.
    pub(in crate::scene) fn of(roster: &'static Roster) -> Result<Self> {
        Self::new([roster].into())
    }

    /// Settings of `roster` alone, with the values of those parameters that the present layout has too.
    pub(in crate::scene) fn recast(&self, roster: &'static Roster) -> Result<Self> {
        let mut recast = Self::of(roster)?;
        self.iter().skip(1).for_each(|(spec, value)| recast.store(spec, &value));
        Ok(recast)
    }

    pub fn roster_index(&self) -> usize {
        self.chosen
    }

    /// The present layout's parameters, with their values.
    pub fn iter(&self) -> impl Iterator<Item = (&'static Spec, Value)> {
        self.rosters[self.chosen].specs().map(|spec| (spec, self.value(spec)))
    }

    /// Those of every layout's parameters.
    pub fn names(&self) -> Vec<&'static str> {
        self.specs.iter().map(|spec| spec.name).collect()
    }

    /// What `layout` can be, with the labels.
    pub fn layouts(&self) -> Vec<(&'static str, &'static str)> {
        let plain = self.rosters.iter().filter(|roster| roster.only_with.is_none());
        plain.flat_map(|roster| roster.names).copied().collect()
    }

    pub fn to_value(&self) -> Value {
        let held = self.specs.iter().zip(&self.values).filter(|(spec, _)| !matches!(spec.kind, Kind::Action));
        Value::object(held.map(|(spec, value)| (spec.name, value.clone())))
    }

    /// An object of the values that differ from those of `before`.
    pub fn changes_from(&self, before: &Self) -> Value {
        let changed = (0..self.values.len()).filter(|index| self.values[*index] != before.values[*index]);
        Value::object(changed.map(|index| (self.specs[index].name, self.values[index].clone())))
    }

    /// Takes an object of values from outside, and checks each.
    pub fn apply(&mut self, changes: &Value) -> Result<()> {
        let Value::Object(changes) = changes else {
            return Err(Error::new("params", "must be an object of names and values"));
        };
        let names = self.names();
        for (name, value) in changes {
            let index = find("parameter", name, &names)?;
            self.put(index, value).map_err(|error| error.within(name))?;
        }
        Ok(())
    }

    /// Whether the present layout has this parameter.
    pub fn has<T>(&self, key: &Param<T>) -> bool {
        self.declared(key.spec.name).is_some()
    }

    pub fn layout(&self) -> String {
        self.get(&LAYOUT)
    }

    pub fn get<T: Setting>(&self, key: &Param<T>) -> T {
        T::read(&self.value(&key.spec))
    }

    /// In radians, of a parameter that is in degrees.
    pub fn radians(&self, key: &Param<f64>) -> f64 {
        self.get(key).to_radians()
    }

    pub fn data(&self, key: &Param<Value>) -> &Value {
        self.stored(key.spec.name)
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
        self.stored(key.spec.name) != other.stored(key.spec.name)
    }

    /// Whether the two agree in all but these parameters.
    pub fn same_but(&self, other: &Self, free: &[&Spec]) -> bool {
        let is_free = |spec: &Spec| free.iter().any(|free| free.name == spec.name);
        self.specs.iter().all(|spec| is_free(spec) || self.stored(spec.name) == other.stored(spec.name))
    }

    /// What the present layout reads. A choice that it does not offer is its own first.
    fn value(&self, key: &Spec) -> Value {
        match (self.declared(key.name).map(|own| own.kind), self.stored(key.name)) {
            (None, _) => key.kind.default_value().unwrap_or(Value::Null),
            (Some(Kind::Choice(options)), _) if !self.is_any(key.name, options) => options[0].0.into(),
            (_, stored) => stored.clone(),
        }
    }

    fn declared(&self, name: &str) -> Option<&'static Spec> {
        self.rosters[self.chosen].specs().find(|spec| spec.name == name)
    }

    fn is_any(&self, name: &str, options: &[(&str, &str)]) -> bool {
        let text = match self.stored(name) {
            Value::Text(text) => text,
            Value::Bool(true) => "true",
            _ => return false,
        };
        options.iter().any(|option| option.0 == text)
    }

    fn index(&self, name: &str) -> Option<usize> {
        self.specs.iter().position(|own| own.name == name)
    }

    /// Null for a parameter that this scene does not have.
    fn stored(&self, name: &str) -> &Value {
        self.index(name).map_or(&Value::Null, |index| &self.values[index])
    }

    fn store(&mut self, spec: &Spec, value: &Value) {
        if let Some(index) = self.index(spec.name) {
            self.put(index, value).ok();
        }
    }

    fn put(&mut self, index: usize, value: &Value) -> Result<()> {
        self.values[index] = match self.specs[index].kind {
            Kind::Layout => admit_choice(value, &self.layouts())?,
            kind => kind.admit(value)?,
        };
        let is_chosen = |roster: &&Roster| {
            self.is_any(LAYOUT.spec.name, roster.names)
                && roster.only_with.is_none_or(|[name, value]| self.is_any(name, &[(value, "")]))
        };
        self.chosen = self.rosters.iter().rposition(is_chosen).unwrap_or(0);
        Ok(())
    }
}
