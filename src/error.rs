//! The one error type: which input was wrong, and why.

use std::fmt;

/// A result whose error is this crate's [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// Bad input. It displays as the field and the cause: `shot.speed must be above 0, got -3`.
///
/// ```
/// use leadshot::{ErrorKind, Path};
///
/// let error = Path::circle([0.0, 0.0], -3.0, 1.0, 0.0).unwrap_err();
/// assert_eq!((error.kind(), error.field()), (ErrorKind::OutOfRange, "radius"));
/// assert_eq!(error.to_string(), "radius must be at least 0, got -3");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

/// What sort of mistake an [`Error`] is. Match on this and on [`Error::field`], since messages may be reworded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A number or a vector is outside its range: negative, not finite, or off the plane.
    OutOfRange,
    /// Data has the wrong shape: bad JSON, a missing or unknown field, an empty list, or lists that do not match.
    Malformed,
    /// A formula, or the name of one of its parameters, cannot be read. See [`Error::position`].
    Syntax,
    /// A path has no position when one is needed, or a tracker has no sightings to make a path from.
    Undefined,
    /// The inputs cannot be used together, such as a method with a path that it does not serve.
    Unsupported,
    /// The world never gave out this id, or what it named is gone.
    UnknownId,
    /// There is too much of something: entities, points, jobs, characters or levels of nesting.
    OverLimit,
    /// A snapshot was written by a newer version of the library.
    NewerVersion,
}

// Boxed, so that a `Result` on a hot path is no wider than its value.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    field: String,
    cause: String,
    position: Option<usize>,
}

impl Error {
    /// A [`Malformed`](ErrorKind::Malformed) error. `cause` continues a sentence that starts with `field`.
    #[cold]
    pub(crate) fn new(field: &str, cause: impl Into<String>) -> Self {
        Self::of(ErrorKind::Malformed, field, cause)
    }

    /// An error of any kind.
    #[cold]
    pub(crate) fn of(kind: ErrorKind, field: &str, cause: impl Into<String>) -> Self {
        Self(Box::new(Details { kind, field: field.to_owned(), cause: cause.into(), position: None }))
    }

    pub(crate) fn with_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    /// Marks the place in a formula, in characters from 0.
    pub(crate) fn at(mut self, position: usize) -> Self {
        self.0.position = Some(position);
        self
    }

    /// Puts the field inside `parent`: `speed` becomes `shot.speed`.
    #[cold]
    pub(crate) fn within(mut self, parent: &str) -> Self {
        let field = &self.0.field;
        let joined = parent.is_empty() || field.is_empty() || field.starts_with('[');
        self.0.field = format!("{parent}{}{field}", if joined { "" } else { "." });
        self
    }

    /// Takes the field out of `parent`, if it is in that: `parts[2]` becomes `[2]`.
    #[cold]
    pub(crate) fn outside(mut self, parent: &str) -> Self {
        self.0.field = self.0.field.strip_prefix(parent).unwrap_or(&self.0.field).to_owned();
        self
    }

    /// The same mistake as one whole sentence, with no field.
    pub(crate) fn worded(mut self, sentence: String) -> Self {
        (self.0.field, self.0.cause) = (String::new(), sentence);
        self
    }

    /// The message without its field.
    pub(crate) fn cause(&self) -> &str {
        &self.0.cause
    }

    /// What sort of mistake it is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The input at fault, such as `shot.speed` or `points[2]`.
    pub fn field(&self) -> &str {
        &self.0.field
    }

    /// For a formula, where the mistake is, in characters from 0.
    pub fn position(&self) -> Option<usize> {
        self.0.position
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { field, cause, .. } = &*self.0;
        write!(out, "{field}{}{cause}", if field.is_empty() { "" } else { " " })
    }
}

impl std::error::Error for Error {}
