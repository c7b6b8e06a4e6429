//! What every description provides.

use super::data::{Key, Keys, Reader, Value};
use super::packet::Packet;
use super::shape::{Declaration, Shape};
use crate::Result;

/// One way to spell an `Of`. Most types are their own spelling.
pub(crate) trait Wire {
    type Of;

    /// Checks types and keys. Ranges are left to the library, which checks them for every caller.
    fn read(input: &Reader) -> Result<Self::Of>;

    /// What `read` takes back.
    fn write(value: &Self::Of) -> Value;

    /// As a run of numbers, for the decoder that is generated from `shape`.
    fn pack(value: &Self::Of, out: &mut Packet);

    fn shape() -> Shape;
}

/// An object's fields, in the order written.
pub(crate) type Fields = Vec<(String, Value)>;

/// A spelling as an object. Its fields can also lie among another's, as a [`Flat`](super::Flat).
pub(crate) trait Record {
    type Of;
    const KEYS: Keys;

    /// `whole` holds the keys of the outermost record, which a choice of kinds checks along with its own.
    fn read_fields(input: &Reader, whole: Keys) -> Result<Self::Of>;
    fn write_fields(value: &Self::Of, out: &mut Fields);
    fn pack_fields(value: &Self::Of, out: &mut Packet);
    fn declaration() -> Declaration;
}

/// A record whose `kind` says which other fields it has.
pub(crate) trait Kinds: Record {
    const NAMES: &[&str];
}

impl<R: Record> Wire for R {
    type Of = <R as Record>::Of;

    fn read(input: &Reader) -> Result<Self::Of> {
        if const { !Key::depend_on_kind(R::KEYS) } {
            input.record(R::KEYS, &[])?;
        }
        R::read_fields(input, R::KEYS)
    }

    fn write(value: &Self::Of) -> Value {
        let mut fields = Vec::new();
        R::write_fields(value, &mut fields);
        Value::Object(fields)
    }

    fn pack(value: &Self::Of, out: &mut Packet) {
        R::pack_fields(value, out);
    }

    fn shape() -> Shape {
        Shape::Declared(R::declaration)
    }
}
