//! A description as data, from which the TypeScript is written.

pub(crate) enum Shape {
    Leaf(Leaf),
    OrNull(Box<Shape>),
    List(Box<Shape>),
    /// An object with any keys.
    Entries(Box<Shape>),
    /// A function, since a type may hold itself.
    Declared(fn() -> Declaration),
}

/// A value with no described parts, in TypeScript.
#[derive(Clone, Copy)]
pub(crate) struct Leaf {
    /// Its type as a caller gives it, as a result holds it, and as `Wire::write` writes it.
    pub types: [&'static str; 3],
    /// The expression that takes it from an `answer`.
    pub decoder: &'static str,
}

pub(crate) struct Declaration {
    /// With none, it is spelt out wherever it is used.
    pub name: &'static str,
    pub doc: &'static str,
    pub body: Body,
}

pub(crate) enum Body {
    /// Of the groups of keys in `either`, a caller gives just one, with at least its first key.
    Record {
        members: Vec<Member>,
        either: &'static [&'static [&'static str]],
    },
    Kinds(Vec<(&'static str, Declaration)>),
    Names(&'static [&'static str]),
    /// A shape, and the other types that a caller may give in its place.
    Alias(Shape, &'static str),
}

pub(crate) struct Member {
    pub key: &'static str,
    pub doc: &'static str,
    pub presence: Presence,
    pub shape: Shape,
    /// A type that says more to callers than the shape's, if there is one.
    pub typescript: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Presence {
    Required,
    /// A caller may leave it out, but it is always written.
    Defaulted,
    Omissible,
    Flat,
}

impl Shape {
    /// One whose type is the same everywhere.
    pub fn leaf(name: &'static str, decoder: &'static str) -> Self {
        Self::Leaf(Leaf { types: [name; 3], decoder })
    }
}
