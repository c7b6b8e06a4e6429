//! Reading the fields of objects.

use std::rc::Rc;
use std::sync::Arc;

use super::{OBJECT, Reader, Step, alternatives, shorten};
use crate::math::nearest::nearest;
use crate::path::callback::Function;
use crate::wire::data::keys::{Key, Keys};
use crate::wire::data::source::{Node, Place};
use crate::{Error, ErrorKind, Result};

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

    /// [`object`](Self::object) for a described type, whose keys a source may check more quickly.
    pub(crate) fn record(&self, own: Keys, whole: Keys) -> Result<()> {
        let (source, slot) = self.place()?;
        if let Some(present) = source.has_only(slot, own, whole)? {
            self.present.set(present);
            Ok(())
        } else {
            self.object(&Key::names(own, whole)).map(drop)
        }
    }

    /// Checks that this is an object with no key outside `known`.
    pub(crate) fn object(&self, known: &[&str]) -> Result<&Self> {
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
        if self.present.get() & Key::bit(key) == 0 {
            return Ok(None);
        }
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
            return Err(self
                .fail(format!("must have at most {MAX_ENTRIES} fields, got {}", keys.len()))
                .with_kind(ErrorKind::OverLimit));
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
impl Reader<'_> {
    /// A method's argument, as an input of its own, so that its fields are named without `key`.
    pub(crate) fn argument(&self, key: &'static str) -> Result<Reader<'_>> {
        let argument = self.get(key)?;
        argument.place()?;
        Ok(self.child(Step::Argument, argument.node))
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
        let found = source.instance(slot).map_err(|error| self.fail(format!("{}{error}", self.subject())))?;
        let Some((value, has_z)) = found else {
            return Ok(None);
        };
        if has_z {
            self.note_z();
        }
        Ok(value.downcast().ok())
    }

    pub(crate) fn has_functions(&self) -> bool {
        self.place().is_ok_and(|(source, _)| source.has_functions())
    }

    /// This field as a method of its object, which gives a vector for a time.
    pub(crate) fn method(&self) -> Result<Function> {
        let found = match self.parent {
            Some((Reader { node: Node::Object((source, slot)), .. }, Step::Field(key))) => {
                source.callback(*slot, key)?
            }
            _ => None,
        };
        let callback = found.ok_or_else(|| self.mismatch("a function"))?;
        // The callback outlives this reader, so its path is spelt out now.
        let path = self.owner().fail("").field().to_owned();
        Ok(Arc::new(move |time| callback(time).map_err(|error| error.within(&path))))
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
