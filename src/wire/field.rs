//! The ways in which a value can be a field of a record.

use std::marker::PhantomData;

use super::data::{Keys, Reader, Value};
use super::packet::Packet;
use super::shape::{Presence, Shape};
use super::spelling::{Fields, Record, Wire};
use crate::Result;

pub(crate) trait Field {
    type Of;
    /// The keys that stand in the place of its own, if any do.
    const FLAT: Option<Keys> = None;

    fn read_from(owner: &Reader, key: &'static str, whole: Keys) -> Result<Self::Of>;
    fn write_into(value: &Self::Of, key: &str, out: &mut Fields);
    fn pack_field(value: &Self::Of, out: &mut Packet);
    fn member() -> (Presence, Shape);
}

// Apart, so that each field of each record costs a download one call.
#[inline(never)]
fn put(out: &mut Fields, key: &str, value: Value) {
    out.push((key.into(), value));
}

/// A plain spelling is a field that must be there.
impl<W: Wire> Field for W {
    type Of = <W as Wire>::Of;

    fn read_from(owner: &Reader, key: &'static str, _: Keys) -> Result<Self::Of> {
        W::read(&owner.get(key)?)
    }

    fn write_into(value: &Self::Of, key: &str, out: &mut Fields) {
        put(out, key, W::write(value));
    }

    fn pack_field(value: &Self::Of, out: &mut Packet) {
        W::pack(value, out);
    }

    fn member() -> (Presence, Shape) {
        (Presence::Required, W::shape())
    }
}

/// An `Option`, which is left out when it is `None`, or written as null if `NULL`.
pub(crate) struct Optional<W, const NULL: bool = false>(PhantomData<W>);

pub(crate) type Nullable<W> = Optional<W, true>;

impl<W: Wire, const NULL: bool> Field for Optional<W, NULL> {
    type Of = Option<W::Of>;

    fn read_from(owner: &Reader, key: &'static str, _: Keys) -> Result<Self::Of> {
        owner.maybe(key, W::read)
    }

    fn write_into(value: &Self::Of, key: &str, out: &mut Fields) {
        match value {
            Some(value) => put(out, key, W::write(value)),
            None if NULL => put(out, key, Value::Null),
            None => {}
        }
    }

    fn pack_field(value: &Self::Of, out: &mut Packet) {
        pack_if_any::<W>(value.as_ref(), out);
    }

    fn member() -> (Presence, Shape) {
        (Presence::Omissible, W::shape())
    }
}

fn pack_if_any<W: Wire>(value: Option<&W::Of>, out: &mut Packet) {
    out.boolean(value.is_some());
    if let Some(value) = value {
        W::pack(value, out);
    }
}

/// A value that is left out when it is zero, false or empty.
pub(crate) struct Sparse<W>(PhantomData<W>);

impl<W: Wire<Of: Default + PartialEq>> Field for Sparse<W> {
    type Of = W::Of;

    fn read_from(owner: &Reader, key: &'static str, _: Keys) -> Result<Self::Of> {
        owner.maybe(key, W::read).map(Option::unwrap_or_default)
    }

    fn write_into(value: &Self::Of, key: &str, out: &mut Fields) {
        if *value != W::Of::default() {
            put(out, key, W::write(value));
        }
    }

    fn pack_field(value: &Self::Of, out: &mut Packet) {
        pack_if_any::<W>(Some(value).filter(|value| **value != W::Of::default()), out);
    }

    fn member() -> (Presence, Shape) {
        (Presence::Omissible, W::shape())
    }
}

/// A record whose fields lie among its owner's.
pub(crate) struct Flat<R>(PhantomData<R>);

impl<R: Record> Field for Flat<R> {
    type Of = R::Of;
    const FLAT: Option<Keys> = Some(R::KEYS);

    fn read_from(owner: &Reader, _: &'static str, whole: Keys) -> Result<Self::Of> {
        R::read_fields(owner, whole)
    }

    fn write_into(value: &Self::Of, _: &str, out: &mut Fields) {
        R::write_fields(value, out);
    }

    fn pack_field(value: &Self::Of, out: &mut Packet) {
        R::pack_fields(value, out);
    }

    fn member() -> (Presence, Shape) {
        (Presence::Flat, Shape::Declared(R::declaration))
    }
}

/// A field's key from its name in Rust: the bytes, and how many of them are used.
pub(crate) const fn camel_case<const LENGTH: usize>(snake: &str) -> ([u8; LENGTH], usize) {
    let (snake, mut camel, mut from, mut used) = (snake.as_bytes(), [0; LENGTH], 0, 0);
    while from < LENGTH {
        if snake[from] != b'_' {
            let starts_word = from > 0 && snake[from - 1] == b'_';
            camel[used] = if starts_word { snake[from].to_ascii_uppercase() } else { snake[from] };
            used += 1;
        }
        from += 1;
    }
    (camel, used)
}
