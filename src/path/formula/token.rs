//! What the lexer produces.

use super::functions::Function;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Number(f64),
    Constant(f64),
    /// Its place among the parameters, and its value.
    Parameter(usize, f64),
    /// A clock that counts this far in a second.
    Time(f64),
    /// An argument of a helper, in its recipe.
    Argument(usize),
    Function(&'static str, Function),
    /// An operator, a bracket or a separator.
    Sign(char),
    /// A comma between two digits, which may have been meant as a decimal point.
    TightComma,
    End,
}

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub kind: Kind,
    /// In characters from 0.
    pub at: usize,
}

/// A word that might be made of parameters, mostly because it has no other meaning.
pub(super) struct Stranger {
    pub word: String,
    /// The character right after it, and the first that is not a space.
    pub touching: char,
    pub next: char,
    pub in_latex: bool,
}
