//! The one reader of outside input. It checks types and keys, and names the field in every error.

use std::cell::Cell;

use super::source::{Node, Place};
use crate::math::check::{self, quote};
use crate::math::nearest::nearest;
use crate::{Error, Result, Vector};

/// The most characters in any text.
const MAX_TEXT: usize = 1 << 24;
/// The most fields in an object whose keys are the user's own.
const MAX_ENTRIES: usize = 1024;
/// The most characters of the user's text that a message repeats.
const MAX_QUOTED: usize = 40;

const OBJECT: &str = "an object";

/// How a value was reached from its parent.
#[derive(Clone, Copy)]
enum Step {
    Field(&'static str),
    Item(usize),
    /// The position among the parent's keys.
    Entry(usize),
}

/// One value of the input. It borrows its parent, so the field's path costs nothing until a failure.
pub(crate) struct Reader<'a> {
    node: Node<'a>,
    parent: Option<(&'a Reader<'a>, Step)>,
    /// Kept at the root.
    had_z: Cell<bool>,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(root: impl Into<Node<'a>>) -> Self {
        Self { node: root.into(), parent: None, had_z: Cell::new(false) }
    }

    fn child<'b>(&'b self, step: Step, node: Node<'b>) -> Reader<'b> {
        Reader { node, parent: Some((self, step)), had_z: Cell::new(false) }
    }

    fn root(&self) -> &Self {
        self.parent.map_or(self, |(parent, _)| parent.root())
    }

    /// Records that the input has a third dimension, as every vector with a `z` does.
    pub(crate) fn note_z(&self) {
        self.root().had_z.set(true);
    }

    /// Whether anything read so far, anywhere in the input, had a `z`.
    #[cfg(any(feature = "js", test))]
    pub(crate) fn had_z(&self) -> bool {
        self.root().had_z.get()
    }

    /// An error about this value. `cause` continues a sentence that starts with the field's path.
    #[cold]
    pub(crate) fn fail(&self, cause: impl Into<String>) -> Error {
        self.locate(Error::new("", cause))
    }

    /// Puts an error about this value, or about a field inside it, at its full path.
    #[cold]
    pub(crate) fn locate(&self, error: Error) -> Error {
        let Some((parent, step)) = self.parent else { return error };
        let name = match step {
            Step::Field(key) => key.to_owned(),
            Step::Item(index) => format!("[{index}]"),
            Step::Entry(index) => {
                parent.keys().unwrap_or_default().get(index).map(|key| shorten(key)).unwrap_or_default()
            }
        };
        parent.locate(error.within(&name))
    }

    #[cold]
    fn mismatch(&self, wanted: &str) -> Error {
        let found = match self.node {
            Node::Missing => "undefined".to_owned(),
            Node::Null => "null".to_owned(),
            Node::Bool(flag) => if flag { "true" } else { "false" }.to_owned(),
            Node::Number(number) => quote(number),
            Node::Text(_, length) if length > MAX_TEXT => "a huge text".to_owned(),
            Node::Text((source, slot), _) => format!("\"{}\"", shorten(&source.text(slot))),
            Node::List(_, length) => format!("an array of {length}"),
            Node::Object(_) => OBJECT.to_owned(),
            #[cfg(feature = "js")]
            Node::Other(name) => name.to_owned(),
        };
        let subject = if self.parent.is_none() && wanted == OBJECT { "the input " } else { "" };
        self.fail(format!("{subject}must be {wanted}, got {found}"))
    }

    fn place(&self) -> Result<Place<'a>> {
        if let Node::Object(place) = self.node { Ok(place) } else { Err(self.mismatch(OBJECT)) }
    }

    fn keys(&self) -> Result<Vec<String>> {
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

    /// A finite number, within the bound on all input.
    pub(crate) fn number(&self) -> Result<f64> {
        let Node::Number(number) = self.node else { return Err(self.mismatch("a number")) };
        check::finite("", number).map_err(|error| self.locate(error))
    }

    /// A count or an index.
    pub(crate) fn integer(&self) -> Result<u32> {
        match self.node {
            Node::Number(number) if f64::from(number as u32) == number => Ok(number as u32),
            Node::Number(number) if number < 0.0 => Err(self.mismatch("a whole number and not negative")),
            Node::Number(number) if number > u32::MAX.into() => {
                Err(self.mismatch("a whole number below 2^32"))
            }
            _ => Err(self.mismatch("a whole number")),
        }
    }

    pub(crate) fn boolean(&self) -> Result<bool> {
        if let Node::Bool(flag) = self.node { Ok(flag) } else { Err(self.mismatch("true or false")) }
    }

    pub(crate) fn text(&self) -> Result<String> {
        match self.node {
            Node::Text((source, slot), ..=MAX_TEXT) => Ok(source.text(slot)),
            Node::Text(..) => Err(self.fail(format!("must have at most {MAX_TEXT} characters"))),
            _ => Err(self.mismatch("a string")),
        }
    }

    /// The one of `names` that this text is.
    pub(crate) fn choice<'n>(&self, names: &[&'n str]) -> Result<&'n str> {
        let Node::Text(..) = self.node else { return Err(self.mismatch(&alternatives(names))) };
        let text = self.text()?;
        names.iter().copied().find(|name| *name == text).ok_or_else(|| {
            let text = shorten(&text);
            let hint = nearest(&text, names).map(|name| format!("; did you mean \"{name}\"?"));
            self.fail(format!("must be {}, got \"{text}\"{}", alternatives(names), hint.unwrap_or_default()))
        })
    }

    /// `[x, y]`, `[x, y, z]`, or any object with `x`, `y` and maybe `z`, whatever else it carries.
    pub(crate) fn vector(&self) -> Result<Vector> {
        let (Node::List((source, slot), 2 | 3) | Node::Object((source, slot))) = self.node else {
            return Err(self.mismatch("a vector: [x, y], [x, y, z] or { x, y }"));
        };
        let (vector, has_z) = match source.vector(slot)? {
            Some((vector, has_z)) if check::vector("", vector).is_ok() => (vector, has_z),
            _ => self.vector_by_parts((source, slot))?,
        };
        if has_z {
            self.note_z();
        }
        Ok(vector)
    }

    fn vector_by_parts(&self, (source, slot): Place<'a>) -> Result<(Vector, bool)> {
        let mut coordinates = [0.0; 3];
        for (index, name) in ["x", "y", "z"].into_iter().enumerate() {
            let part = match self.node {
                Node::List(..) => self.child(Step::Item(index), source.item(slot, index)?),
                _ => self.child(Step::Field(name), source.field(slot, name)?),
            };
            if name == "z" && matches!(part.node, Node::Missing | Node::Null) {
                return Ok((coordinates.into(), false));
            }
            coordinates[index] = part.number()?;
        }
        Ok((coordinates.into(), true))
    }

    /// The items of an array that has at most `limit` of them.
    pub(crate) fn items(&self, limit: usize) -> Result<Vec<Reader<'_>>> {
        let Node::List((source, slot), length) = self.node else { return Err(self.mismatch("an array")) };
        if length > limit {
            return Err(self.fail(format!("must have at most {limit} items, got {length}")));
        }
        let mut items = Vec::with_capacity(length);
        for index in 0..length {
            items.push(self.child(Step::Item(index), source.item(slot, index)?));
        }
        Ok(items)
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
    /// The value behind an instance of one of the library's classes, if this is one that holds a `T`.
    pub(crate) fn instance<T: 'static>(&self) -> Result<Option<std::rc::Rc<T>>> {
        let Node::Object((source, slot)) = self.node else { return Ok(None) };
        let Some((value, has_z)) = source.instance(slot).map_err(|error| self.locate(error))? else {
            return Ok(None);
        };
        if has_z {
            self.note_z();
        }
        Ok(value.downcast().ok())
    }

    /// This object's method `key`, which gives a vector for a time.
    pub(crate) fn callback(&self, key: &'static str) -> Result<super::source::Callback> {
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

fn shorten(text: &str) -> String {
    let mut characters = text.chars();
    let mut short: String = characters.by_ref().take(MAX_QUOTED).collect();
    short.extend(characters.next().map(|_| '…'));
    short
}

/// `"a", "b" or "c"`
fn alternatives(names: &[&str]) -> String {
    let mut list = String::new();
    for (index, name) in names.iter().enumerate() {
        if index > 0 {
            list.push_str(if index + 1 == names.len() { " or " } else { ", " });
        }
        list.extend(["\"", name, "\""]);
    }
    list
}
