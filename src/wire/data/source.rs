//! What a [`Reader`](super::Reader) reads from.

use super::keys::Keys;
use crate::path::callback::Function;
use crate::{Result, Vector};

/// A value, looked at no deeper than its type. What it holds is fetched only when asked for, so
/// cycles and huge fields that nobody reads cost nothing.
#[derive(Clone, Copy)]
pub(crate) enum Node<'a> {
    Missing,
    Null,
    Bool(bool),
    Number(f64),
    /// With its length.
    Text(Place<'a>, usize),
    /// With its length.
    List(Place<'a>, usize),
    Object(Place<'a>),
    /// What JSON has no word for, as a message names it: `a function`.
    Other(&'static str),
}

/// A source, and the number by which it knows one of its values.
pub(crate) type Place<'a> = (&'a dyn Source, u32);

/// A store of values. An `Err` means that the caller's own code, such as a getter, threw.
pub(crate) trait Source {
    fn text(&self, slot: u32) -> String;

    fn item(&self, slot: u32, index: usize) -> Result<Node<'_>>;

    fn keys(&self, slot: u32) -> Result<Vec<String>>;

    fn entry(&self, slot: u32, key: &str) -> Result<Node<'_>>;

    /// [`entry`](Self::entry) for a key that may be remembered by its address.
    fn field(&self, slot: u32, key: &'static str) -> Result<Node<'_>> {
        self.entry(slot, key)
    }

    /// Whether a text is `name`, which may be remembered by its address.
    fn is(&self, slot: u32, name: &'static str) -> bool {
        self.text(slot) == name
    }

    /// A shortcut: if every key is certainly one of [`Key::names`](super::Key::names), the
    /// [`Key::bit`](super::Key::bit) of each field that may be there.
    fn has_only(&self, _slot: u32, _own: Keys, _whole: Keys) -> Result<Option<u32>> {
        Ok(None)
    }

    /// A shortcut: the coordinates of a well-formed vector, and whether it has a `z`.
    fn vector(&self, _slot: u32) -> Result<Option<(Vector, bool)>> {
        Ok(None)
    }

    /// A shortcut: the `length` items of an array that holds only numbers. Otherwise it is empty.
    fn numbers(&self, _slot: u32, _length: usize) -> Result<Vec<f64>> {
        Ok(Vec::new())
    }

    /// The Rust value behind an instance of one of the library's classes, and whether it was built
    /// from anything with a `z`.
    fn instance(&self, _slot: u32) -> Result<Option<(std::rc::Rc<dyn std::any::Any>, bool)>> {
        Ok(None)
    }

    fn has_functions(&self) -> bool {
        false
    }

    /// The object's method `key`, if it is a function.
    fn callback(&self, _slot: u32, _key: &'static str) -> Result<Option<Function>> {
        Ok(None)
    }
}
