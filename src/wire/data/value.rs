//! A tree of plain data, as JSON holds it.

use super::source::{Node, Source};
use crate::Result;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Value>),
    /// In the order written. Of two equal keys the last counts, as in JavaScript.
    Object(Vec<(String, Value)>),
}

impl Value {
    pub(crate) fn object<'k>(fields: impl IntoIterator<Item = (&'k str, Self)>) -> Self {
        Self::Object(fields.into_iter().map(|(key, value)| (key.to_owned(), value)).collect())
    }

    pub(crate) fn numbers(numbers: &[f64]) -> Self {
        Self::List(numbers.iter().copied().map(Self::Number).collect())
    }

    /// Without the fields that are null, at any depth.
    pub(crate) fn pruned(self) -> Self {
        match self {
            Self::List(items) => Self::List(items.into_iter().map(Self::pruned).collect()),
            Self::Object(fields) => {
                let given = fields.into_iter().filter(|field| field.1 != Self::Null);
                Self::Object(given.map(|(key, value)| (key, value.pruned())).collect())
            }
            other => other,
        }
    }

    fn fields(&self) -> &[(String, Self)] {
        if let Self::Object(fields) = self { fields } else { &[] }
    }
}

macro_rules! conversions {
    ($($from:ty => $convert:expr,)*) => {$(
        impl From<$from> for Value {
            fn from(value: $from) -> Self {
                $convert(value)
            }
        }
    )*};
}

conversions! {
    bool => Value::Bool,
    f64 => Value::Number,
    usize => |count| Value::Number(count as f64),
    &str => |text| Value::Text(String::from(text)),
    String => Value::Text,
    Vec<Value> => Value::List,
}

impl<T: Into<Self>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl<'a> From<&'a Value> for Node<'a> {
    fn from(value: &'a Value) -> Self {
        // Each value is its own source, so it needs no slot.
        match value {
            Value::Null => Self::Null,
            Value::Bool(flag) => Self::Bool(*flag),
            Value::Number(number) => Self::Number(*number),
            Value::Text(text) => Self::Text((value, 0), text.len()),
            Value::List(items) => Self::List((value, 0), items.len()),
            Value::Object(_) => Self::Object((value, 0)),
        }
    }
}

impl Source for Value {
    fn text(&self, _: u32) -> String {
        if let Self::Text(text) = self { text.clone() } else { String::new() }
    }

    fn item(&self, _: u32, index: usize) -> Result<Node<'_>> {
        let item = if let Self::List(items) = self { items.get(index) } else { None };
        Ok(item.map_or(Node::Missing, Node::from))
    }

    fn keys(&self, _: u32) -> Result<Vec<String>> {
        Ok(self.fields().iter().map(|(key, _)| key.clone()).collect())
    }

    fn entry(&self, _: u32, key: &str) -> Result<Node<'_>> {
        let field = self.fields().iter().rfind(|(name, _)| name == key);
        Ok(field.map_or(Node::Missing, |(_, value)| value.into()))
    }
}
