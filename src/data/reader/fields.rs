//! Reading the fields of objects.

#[cfg(feature = "js")]
use std::rc::Rc;

use super::{OBJECT, Reader, Step, alternatives, shorten};
#[cfg(feature = "js")]
use crate::data::source::Callback;
use crate::data::source::{Node, Place};
use crate::math::nearest::nearest;
use crate::{Error, Result};

/// The most fields in an object whose keys are the user's own.
const MAX_ENTRIES: usize = 1024;

impl<'a> Reader<'a> {
    fn place(&self) -> Result<Place<'a>> {
        if let Node::Object(place) = self.node { Ok(place) } else { Err(self.mismatch(OBJECT)) }
    }

    pub(super) fn keys(&self) -> Result<Vec<String>> {
        let (source, slot) = self.place()?;
        source.keys(slot)
    }

    /// Checks that this is an object with no key outside `known`.
    pub(crate) fn object(&self, known: &'static [&'static str]) -> Result<&Self> {
        let (source, slot) = self.place()?;
        if source.has_only(slot, known)? { Ok(self) } else { self.object_among(known) }
    }

    /// [`object`](Self::object) for a list of keys that is made at run time.
    pub(crate) fn object_among(&self, known: &[&str]) -> Result<&Self> {
        match self.keys()?.iter().find(|key| !known.contains(&key.as_str())) {
            None => Ok(self),
            Some(key) => Err(self.locate(unknown_field(key, known))),
        }
    }

    /// A field that must be there.
    pub(crate) fn get(&self, key: &'static str) -> Result<Reader<'_>> {
        let (source, slot) = self.place()?;
        match source.field(slot, key)? {
            Node::Missing => Err(self.locate(Error::new(key, "is missing"))),
            node => Ok(self.child(Step::Field(key), node)),
        }
    }

    /// A field that may be absent, `undefined` or `null`.
    pub(crate) fn optional(&self, key: &'static str) -> Result<Option<Reader<'_>>> {
        let (source, slot) = self.place()?;
        Ok(match source.field(slot, key)? {
            Node::Missing | Node::Null => None,
            node => Some(self.child(Step::Field(key), node)),
        })
    }

    /// An [`optional`](Self::optional) field, passed through `read`.
    pub(crate) fn maybe<T>(&self, key: &'static str, read: fn(&Reader) -> Result<T>) -> Result<Option<T>> {
        self.optional(key)?.as_ref().map(read).transpose()
    }

    /// This object's `kind`, which is read before its other keys can be checked.
    pub(crate) fn kind(&self, kinds: &[&'static str]) -> Result<&'static str> {
        if let Some(kind) = self.optional("kind")? {
            return kind.choice(kinds);
        }
        Err(self.locate(
            match self.keys()?.iter().find(|key| *key != "kind" && nearest(key, &["kind"]).is_some()) {
                Some(misspelt) => unknown_field(misspelt, &["kind"]),
                None => Error::new("kind", format!("is missing; it must be {}", alternatives(kinds))),
            },
        ))
    }

    /// The fields of an object whose keys are the user's own.
    pub(crate) fn entries(&self) -> Result<Vec<(String, Reader<'_>)>> {
        let ((source, slot), keys) = (self.place()?, self.keys()?);
        if keys.len() > MAX_ENTRIES {
            return Err(self.fail(format!("must have at most {MAX_ENTRIES} fields, got {}", keys.len())));
        }
        let mut entries = Vec::with_capacity(keys.len());
        for (index, key) in keys.into_iter().enumerate() {
            let node = source.entry(slot, &key)?;
            entries.push((key, self.child(Step::Entry(index), node)));
        }
        Ok(entries)
    }
}

/// What only JavaScript can hand over.
#[cfg(feature = "js")]
impl Reader<'_> {
    /// A method's argument, as an input of its own, so that its fields are named without `key`.
    pub(crate) fn argument(&self, key: &'static str) -> Result<Reader<'_>> {
        let argument = self.get(key)?;
        argument.place()?;
        Ok(Reader::new(argument.node))
    }

    /// A rotation that is not an angle: `[x, y, z, w]`, or any object with those fields.
    pub(crate) fn quaternion(&self) -> Result<[f64; 4]> {
        let mut parts = [0.0; 4];
        for (index, name) in ["x", "y", "z", "w"].into_iter().enumerate() {
            let part = match self.node {
                Node::List((source, slot), 4) => self.child(Step::Item(index), source.item(slot, index)?),
                Node::Object(_) => self.get(name)?,
                _ => return Err(self.mismatch("an angle or a quaternion { x, y, z, w }")),
            };
            parts[index] = part.number()?;
        }
        self.note_z();
        Ok(parts)
    }

    /// The value behind an instance of one of the library's classes, if this is one that holds a `T`.
    pub(crate) fn instance<T: 'static>(&self) -> Result<Option<Rc<T>>> {
        let Node::Object((source, slot)) = self.node else { return Ok(None) };
        let subject = if self.parent.is_none() { "the input " } else { "" };
        let found = source.instance(slot).map_err(|error| self.fail(format!("{subject}{error}")))?;
        let Some((value, has_z)) = found else {
            return Ok(None);
        };
        if has_z {
            self.note_z();
        }
        Ok(value.downcast().ok())
    }

    /// This object's method `key`, which gives a vector for a time.
    pub(crate) fn callback(&self, key: &'static str) -> Result<Callback> {
        let (source, slot) = self.place()?;
        let Some(callback) = source.callback(slot, key)? else {
            return Err(self.get(key)?.mismatch("a function"));
        };
        // The callback outlives this reader, so its path is spelt out now.
        let path = self.fail("").field().to_owned();
        Ok(Box::new(move |time| callback(time).map_err(|error| error.within(&path))))
    }
}

#[cold]
fn unknown_field(key: &str, known: &[&str]) -> Error {
    let key = shorten(key);
    let cause = match nearest(&key, known) {
        Some(name) => format!("is not a known field; did you mean \"{name}\"?"),
        None if known.is_empty() => "is not a known field".to_owned(),
        None => format!("is not a known field; expected {}", alternatives(known)),
    };
    Error::new(&key, cause)
}
