//! The errors that every stage of reading a formula shares.

use crate::{Error, ErrorKind};

/// Keeps the recursion far inside wasm's stack.
pub(super) const DEEPEST: usize = 200;

pub(super) const NO_CONDITIONS: &str = "; there are no conditions, so use min, max, abs or floor";

/// An error that reads "`what` at character N`advice`". `index` counts from 0, and N from 1.
#[cold]
pub(super) fn mistake(what: &str, index: usize, advice: &str) -> Error {
    Error::of(ErrorKind::Syntax, "", format!("{what} at character {}{advice}", index + 1)).at(index)
}

#[cold]
pub(super) fn too_deep(index: usize) -> Error {
    mistake("is nested too deeply", index, "; the limit is 200 levels").with_kind(ErrorKind::OverLimit)
}
