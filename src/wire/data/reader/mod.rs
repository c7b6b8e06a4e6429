//! The one reader of outside input. It checks types and keys, and names the field in every error.

mod fields;

use std::cell::Cell;
use std::sync::Arc;

use super::source::{Node, Place};
use super::value::Value;
use crate::math::check::{self, quote};
use crate::math::nearest::nearest;
use crate::path::coordinates::{Formula, Params};
use crate::{Error, ErrorKind, Registry, Result, Team, Vector};

/// The most characters in any text.
const MAX_TEXT: usize = 1 << 24;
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
    /// It is the same value, read under other terms.
    Same,
    /// A method's argument, whose fields are named without it.
    Argument,
}

/// What reading may draw on. A download links only what some context names.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub formulas: Option<ParseFormula>,
    /// Only a snapshot has one, and so may hold custom jobs and pilots.
    pub registry: Option<&'a Registry>,
    /// The team that a name stands for. Without it, a team is a whole number.
    pub team: Option<&'a dyn Fn(Value) -> Result<Team>>,
}

type ParseFormula = fn(Vec<String>, Params) -> Result<Arc<Formula>>;

impl Context<'static> {
    pub const BARE: Self = Self { formulas: None, registry: None, team: None };
    pub const WITH_FORMULAS: Self = Self { formulas: Some(Formula::parse), ..Self::BARE };
    pub const STORED: Self = Self { formulas: Some(Formula::parse_stored), ..Self::BARE };
}

/// One value of the input. It borrows its parent, so the field's path costs nothing until a failure.
pub(crate) struct Reader<'a> {
    node: Node<'a>,
    parent: Option<(&'a Reader<'a>, Step)>,
    context: &'a Context<'a>,
    /// Kept at the root.
    had_z: Cell<bool>,
    /// See [`allowing`](Self::allowing).
    allowance: Cell<Option<u32>>,
    /// A filter of the fields that may be there. Asking JavaScript for each absent one costs more than most solves.
    present: Cell<u32>,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(root: impl Into<Node<'a>>) -> Self {
        Self {
            node: root.into(),
            parent: None,
            context: &Context::BARE,
            had_z: Cell::new(false),
            allowance: Cell::new(None),
            present: Cell::new(u32::MAX),
        }
    }

    fn child<'b>(&'b self, step: Step, node: Node<'b>) -> Reader<'b> {
        Reader {
            node,
            parent: Some((self, step)),
            context: self.context,
            had_z: Cell::new(false),
            allowance: Cell::new(None),
            present: Cell::new(u32::MAX),
        }
    }

    pub(crate) fn with_context(root: impl Into<Node<'a>>, context: &'a Context<'a>) -> Self {
        Self { context, ..Self::new(root) }
    }

    pub(crate) fn within<'b>(&'b self, context: &'b Context<'b>) -> Reader<'b> {
        Reader { context, ..self.child(Step::Same, self.node) }
    }

    /// The same value as an input of its own.
    pub(crate) fn alone(&self) -> Self {
        Self::new(self.node)
    }

    pub(crate) fn context(&self) -> &'a Context<'a> {
        self.context
    }

    /// The same value, with a count for all that it holds to [`spend`](Self::spend) from. That bounds the work
    /// on JavaScript values that hold themselves, or one thing many times.
    pub(crate) fn allowing(&self, count: usize) -> Reader<'_> {
        Reader { allowance: Cell::new(Some(count as u32)), ..self.child(Step::Same, self.node) }
    }

    fn purse(&self) -> &Cell<Option<u32>> {
        match self.parent {
            Some((parent, _)) if self.allowance.get().is_none() => parent.purse(),
            _ => &self.allowance,
        }
    }

    pub(crate) fn allowance(&self) -> Option<usize> {
        self.purse().get().map(|left| left as usize)
    }

    pub(crate) fn spend(&self, count: usize) {
        self.purse().update(|left| left.map(|left| left.saturating_sub(count as u32)));
    }

    /// The value that holds this one, or at the root this one.
    pub(crate) fn owner(&self) -> &Self {
        self.parent.map_or(self, |(parent, _)| parent)
    }

    /// How a message about this value begins, where it has no field to name.
    fn subject(&self) -> &'static str {
        if self.fail("").field().is_empty() { "the input " } else { "" }
    }

    fn root(&self) -> &Self {
        self.parent.map_or(self, |(parent, _)| parent.root())
    }

    /// Records that the input has a third dimension, as every vector with a `z` does.
    pub(crate) fn note_z(&self) {
        self.root().had_z.set(true);
    }

    /// Whether anything read so far, anywhere in the input, had a `z`.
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
            Step::Argument => return error,
            Step::Same => return parent.locate(error),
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
            Node::Other(name) => name.to_owned(),
        };
        let subject = if wanted == OBJECT { self.subject() } else { "" };
        self.fail(format!("{subject}must be {wanted}, got {found}"))
    }

    pub(crate) fn is_number(&self) -> bool {
        matches!(self.node, Node::Number(_))
    }

    pub(crate) fn is_list(&self) -> bool {
        matches!(self.node, Node::List(..))
    }

    pub(crate) fn is_null(&self) -> bool {
        matches!(self.node, Node::Null)
    }

    pub(crate) fn is_text(&self) -> bool {
        matches!(self.node, Node::Text(..))
    }

    /// Whether this text is sure to have over `characters`, without copying it. Each takes up to 4 units.
    pub(crate) fn is_far_longer_than(&self, characters: usize) -> bool {
        matches!(self.node, Node::Text(_, length) if length > 4 * characters)
    }

    /// A finite number, within the bound on all input.
    pub(crate) fn number(&self) -> Result<f64> {
        let Node::Number(number) = self.node else { return Err(self.mismatch("a number")) };
        check::finite("", number).map_err(|error| self.locate(error))
    }

    pub(crate) fn boolean(&self) -> Result<bool> {
        if let Node::Bool(flag) = self.node { Ok(flag) } else { Err(self.mismatch("true or false")) }
    }

    pub(crate) fn text(&self) -> Result<String> {
        self.text_up_to(MAX_TEXT, "a string")
    }

    /// A text of at most `limit` characters. `wanted` is what the message for another type asks for.
    pub(crate) fn text_up_to(&self, limit: usize, wanted: &str) -> Result<String> {
        match self.node {
            Node::Text((source, slot), length) if length <= limit => Ok(source.text(slot)),
            Node::Text(..) => Err(self
                .fail(format!("must have at most {limit} characters"))
                .with_kind(ErrorKind::OverLimit)),
            _ => Err(self.mismatch(wanted)),
        }
    }

    /// The one of `names` that this text is.
    pub(crate) fn choice(&self, names: &[&'static str]) -> Result<&'static str> {
        self.choice_index(names).map(|index| names[index])
    }

    pub(crate) fn choice_index(&self, names: &[&'static str]) -> Result<usize> {
        let Node::Text((source, slot), length) = self.node else {
            return Err(self.mismatch(&alternatives(names)));
        };
        if let Some(index) = names.iter().position(|name| name.len() == length && source.is(slot, name)) {
            return Ok(index);
        }
        let text = shorten(&self.text()?);
        let hint = nearest(&text, names).map(|name| format!("; did you mean \"{name}\"?"));
        Err(self.fail(format!("must be {}, got \"{text}\"{}", alternatives(names), hint.unwrap_or_default())))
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

    /// A count that may pass 2^32, such as of ticks.
    pub(crate) fn count(&self) -> Result<u64> {
        match self.node {
            Node::Number(number) if number as u64 as f64 == number && number < 9_007_199_254_740_992.0 => {
                Ok(number as u64)
            }
            _ => Err(self.mismatch("a whole number from 0 to 2^53 − 1")),
        }
    }

    fn list(&self, limit: usize) -> Result<(Place<'a>, usize)> {
        let Node::List(place, length) = self.node else { return Err(self.mismatch("an array")) };
        if length > limit {
            return Err(self
                .fail(format!("must have at most {limit} items, got {length}"))
                .with_kind(ErrorKind::OverLimit));
        }
        Ok((place, length))
    }

    /// A flat array of at most `limit` numbers, fetched in one go and each passed through `read`.
    pub(crate) fn numbers<T>(&self, limit: usize, read: fn(&Reader) -> Result<T>) -> Result<Vec<T>> {
        let ((source, slot), length) = self.list(limit)?;
        let copied = source.numbers(slot, length)?;
        let mut numbers = Vec::with_capacity(length);
        for index in 0..length {
            let node = match copied.get(index) {
                Some(&number) => Node::Number(number),
                None => source.item(slot, index)?,
            };
            numbers.push(read(&self.child(Step::Item(index), node))?);
        }
        Ok(numbers)
    }

    /// [`numbers`](Self::numbers) that need only be finite.
    pub(crate) fn finite_numbers(&self, limit: usize) -> Result<Vec<f64>> {
        let ((source, slot), length) = self.list(limit)?;
        let copied = source.numbers(slot, length)?;
        if copied.len() == length && copied.iter().all(|number| number.abs() <= check::LARGEST) {
            return Ok(copied);
        }
        self.numbers(limit, |item| item.number())
    }

    /// The items of an array that has at most `limit` of them.
    pub(crate) fn items(&self, limit: usize) -> Result<Vec<Reader<'_>>> {
        let ((source, slot), length) = self.list(limit)?;
        let mut items = Vec::with_capacity(length);
        for index in 0..length {
            items.push(self.child(Step::Item(index), source.item(slot, index)?));
        }
        Ok(items)
    }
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
