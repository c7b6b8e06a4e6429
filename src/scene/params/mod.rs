//! A scene's parameters, declared as data. Each is a typed key to its value in the [`Settings`].

mod find;
mod kind;
mod settings;
mod stored;

use glam::DVec3;

use super::draw::Ink;
use crate::wire::Value;
pub(super) use find::find;
pub(super) use kind::{Domain, Kind, Number, Unit, vector_value};
pub(super) use settings::{Param, Place, Roster, Settings, Spec};
pub(super) use stored::Choice;

/// Declares parameters, in sections for a [`Roster`] to list: `SECTION { KEY: Type = Param::…; }`.
macro_rules! params {
    ($($(#[$note:meta])* $section:ident { $($key:ident: $type:ty = $param:expr;)* })*) => {$(
        $(pub(in crate::scene) static $key: $crate::scene::params::Param<$type> = $param;)*
        $(#[$note])*
        pub(in crate::scene) static $section: &[&$crate::scene::params::Spec] = &[$(&$key.spec),*];
    )*};
}
pub(super) use params;

/// Declares an enum whose variants have a stored name and a label. The first is the default.
macro_rules! choice {
    ($type:ident { $($variant:ident = $name:literal $label:literal,)* }) => {
        #[derive(Clone, Copy, PartialEq)]
        pub(in crate::scene) enum $type { $($variant),* }

        impl $crate::scene::params::Choice for $type {
            const ALL: &'static [Self] = &[$(Self::$variant),*];
            const OPTIONS: &'static [(&'static str, &'static str)] = &[$(($name, $label)),*];

            fn index(self) -> usize {
                self as usize
            }
        }
    };
}
pub(super) use choice;

/// The type of a button, which holds no value.
pub(super) struct Action;

impl<T> Param<T> {
    pub const fn group(mut self, title: &'static str) -> Self {
        self.spec.place = Place::Folded(title);
        self
    }

    pub const fn featured(mut self, title: &'static str) -> Self {
        self.spec.place = Place::Featured(title);
        self
    }

    pub const fn unlisted(mut self) -> Self {
        self.spec.place = Place::Unlisted;
        self
    }

    pub const fn help(mut self, help: &'static str) -> Self {
        self.spec.help = help;
        self
    }

    pub const fn ink(mut self, ink: Ink) -> Self {
        self.spec.ink = Some(ink);
        self
    }

    pub const fn when(mut self, shown: fn(&Settings) -> bool) -> Self {
        self.spec.shown = shown;
        self
    }

    /// Whether `name`, as a button or a handle reports it, is this parameter's.
    pub fn is(&self, name: &str) -> bool {
        self.spec.name == name
    }
}

impl Param<f64> {
    /// `slider` is the usual range and step. Any number of the `domain` can be typed.
    pub const fn number(
        name: &'static str,
        label: &'static str,
        start: f64,
        slider: [f64; 3],
        unit: Unit,
        domain: Domain,
    ) -> Self {
        Self::new(name, label, Kind::Number(start, Number { slider, unit, domain }))
    }

    /// In degrees.
    pub const fn angle(name: &'static str, label: &'static str, start: f64) -> Self {
        Self::new(name, label, Kind::Number(start, Number::ANGLE))
    }
}

impl Param<u32> {
    /// A whole number from `range[0]` to `range[2]`, whose slider usually ends at `range[1]`.
    pub const fn count(name: &'static str, label: &'static str, start: u32, range: [u32; 3]) -> Self {
        Self::new(name, label, Kind::Number(start as f64, Number::count(range)))
    }
}

impl<T: Choice> Param<T> {
    pub const fn choice(name: &'static str, label: &'static str) -> Self {
        Self::new(name, label, Kind::Choice(T::OPTIONS))
    }

    /// A variant that offers only these of its options.
    pub const fn among(mut self, options: &'static [(&'static str, &'static str)]) -> Self {
        self.spec.kind = Kind::Choice(options);
        self
    }
}

impl Param<bool> {
    pub const fn flag(name: &'static str, label: &'static str, start: bool) -> Self {
        Self::new(name, label, Kind::Flag(start))
    }
}

impl Param<String> {
    pub const fn formula(name: &'static str, label: &'static str, start: &'static str) -> Self {
        Self::new(name, label, Kind::Formula(start))
    }

    pub const fn code() -> Self {
        Self::new("code", "", Kind::Code)
    }
}

impl Param<DVec3> {
    pub const fn point(name: &'static str, label: &'static str, start: [f64; 2]) -> Self {
        Self::new(name, label, Kind::Point(start))
    }
}

impl Param<Value> {
    /// `start` is JSON. The scene checks the data when it builds, and its [`Form`](super::form::Form) edits it.
    pub const fn data(name: &'static str, start: &'static str) -> Self {
        Self::new(name, "", Kind::Data(start))
    }
}

impl Param<Action> {
    pub const fn action(name: &'static str, label: &'static str) -> Self {
        Self::new(name, label, Kind::Action)
    }
}
