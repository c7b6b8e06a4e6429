//! The one error type: which input was wrong, and why.

use std::fmt;

/// A result whose error is this crate's [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// Bad input. It displays as the field and the cause: `shot.speed must be above 0, got -3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

// Boxed, so that a `Result` on a hot path is no wider than its value.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    field: String,
    cause: String,
    position: Option<usize>,
}

impl Error {
    /// `cause` continues a sentence that starts with `field`.
    #[cold]
    pub(crate) fn new(field: &str, cause: impl Into<String>) -> Self {
        Self(Box::new(Details { field: field.to_owned(), cause: cause.into(), position: None }))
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
