//! Numbers, texts, vectors and lists.

use std::marker::PhantomData;

use glam::{DVec2, DVec3};

use super::data::{Reader, Value};
use super::field::{Field, Optional};
use super::packet::Packet;
use super::shape::{Leaf, Shape};
use super::spelling::Wire;
use crate::{Error, Result, Vector};

macro_rules! numbers {
    ($($type:ty: $read:expr;)*) => {$(
        impl Wire for $type {
            type Of = Self;

            fn read(input: &Reader) -> Result<Self> {
                let read: fn(&Reader) -> Result<Self> = $read;
                read(input)
            }

            fn write(value: &Self) -> Value {
                Value::Number(*value as f64)
            }

            fn pack(value: &Self, out: &mut Packet) {
                out.number(*value as f64);
            }

            fn shape() -> Shape {
                Shape::leaf("number", "answer.number()")
            }
        }
    )*};
}

numbers! {
    f64: |input| input.number();
    u32: |input| input.integer();
    u64: |input| input.count();
    usize: |input| input.integer().map(|index| index as usize);
}

impl Wire for bool {
    type Of = Self;

    fn read(input: &Reader) -> Result<Self> {
        input.boolean()
    }

    fn write(value: &Self) -> Value {
        Value::Bool(*value)
    }

    fn pack(value: &Self, out: &mut Packet) {
        out.boolean(*value);
    }

    fn shape() -> Shape {
        Shape::leaf("boolean", "answer.boolean()")
    }
}

impl Wire for String {
    type Of = Self;

    fn read(input: &Reader) -> Result<Self> {
        input.text()
    }

    fn write(value: &Self) -> Value {
        Value::Text(value.clone())
    }

    fn pack(value: &Self, out: &mut Packet) {
        out.text(value.clone());
    }

    fn shape() -> Shape {
        Shape::leaf("string", "answer.text()")
    }
}

impl Wire for Vector {
    type Of = Self;

    fn read(input: &Reader) -> Result<Self> {
        input.vector()
    }

    /// With no z in the plane.
    fn write(value: &Self) -> Value {
        Value::numbers(&[value.x, value.y, value.z][..if value.z == 0.0 { 2 } else { 3 }])
    }

    fn pack(value: &Self, out: &mut Packet) {
        out.numbers.extend([value.x, value.y, value.z]);
    }

    fn shape() -> Shape {
        Shape::Leaf(Leaf { types: ["VectorInput", "Vector", "number[]"], decoder: "answer.vector()" })
    }
}

via!(DVec3 = Vector, |vector, _| Ok(vector.xyz()), |vector| Vector::of(*vector));
via!(DVec2 = Vector, |vector, _| Ok(vector.xy()), |vector| Vector::planar(*vector));

/// Nothing: the result of a call that has none, or a field that is left to JavaScript.
pub(crate) struct Unread;

impl Wire for Unread {
    type Of = ();

    fn read(_: &Reader) -> Result<()> {
        Ok(())
    }

    fn write((): &()) -> Value {
        Value::Null
    }

    fn pack((): &(), _: &mut Packet) {}

    fn shape() -> Shape {
        Shape::leaf("undefined", "undefined")
    }
}

/// A result that may be null.
pub(crate) struct OrNull<W>(PhantomData<W>);

impl<W: Wire> Wire for OrNull<W> {
    type Of = Option<W::Of>;

    fn read(input: &Reader) -> Result<Self::Of> {
        (!input.is_null()).then(|| W::read(input)).transpose()
    }

    fn write(value: &Self::Of) -> Value {
        value.as_ref().map(W::write).into()
    }

    fn pack(value: &Self::Of, out: &mut Packet) {
        Optional::<W>::pack_field(value, out);
    }

    fn shape() -> Shape {
        Shape::OrNull(Box::new(W::shape()))
    }
}

/// An array of at most `MOST` items.
pub(crate) struct List<W, const MOST: usize = { usize::MAX }>(PhantomData<W>);

impl<W: Wire, const MOST: usize> Wire for List<W, MOST> {
    type Of = Vec<W::Of>;

    fn read(input: &Reader) -> Result<Self::Of> {
        let items = input.items(MOST)?;
        let mut values = Vec::with_capacity(items.len());
        for item in &items {
            values.push(W::read(item)?);
        }
        Ok(values)
    }

    fn write(values: &Self::Of) -> Value {
        Value::List(values.iter().map(W::write).collect())
    }

    fn pack(values: &Self::Of, out: &mut Packet) {
        out.number(values.len() as f64);
        for value in values {
            W::pack(value, out);
        }
    }

    fn shape() -> Shape {
        Shape::List(Box::new(W::shape()))
    }
}

/// An array of exactly `COUNT` items.
pub(crate) struct Row<W, const COUNT: usize>(PhantomData<W>);

impl<W: Wire<Of: Clone>, const COUNT: usize> Wire for Row<W, COUNT> {
    type Of = [W::Of; COUNT];

    fn read(input: &Reader) -> Result<Self::Of> {
        let short = |items: Vec<_>| Error::new("", format!("must have {COUNT} items, got {}", items.len()));
        List::<W, COUNT>::read(input)?.try_into().map_err(|items| input.locate(short(items)))
    }

    fn write(values: &Self::Of) -> Value {
        List::<W>::write(&values.to_vec())
    }

    fn pack(values: &Self::Of, out: &mut Packet) {
        List::<W>::pack(&values.to_vec(), out);
    }

    fn shape() -> Shape {
        List::<W>::shape()
    }
}

/// An object whose keys are the user's own.
pub(crate) struct Entries<W>(PhantomData<W>);

impl<W: Wire> Wire for Entries<W> {
    type Of = Vec<(String, W::Of)>;

    fn read(input: &Reader) -> Result<Self::Of> {
        let mut entries = Vec::new();
        for (key, value) in input.entries()? {
            entries.push((key, W::read(&value)?));
        }
        Ok(entries)
    }

    fn write(entries: &Self::Of) -> Value {
        Value::Object(entries.iter().map(|(key, value)| (key.clone(), W::write(value))).collect())
    }

    fn pack(entries: &Self::Of, out: &mut Packet) {
        out.number(entries.len() as f64);
        for (key, value) in entries {
            out.text(key.clone());
            W::pack(value, out);
        }
    }

    fn shape() -> Shape {
        Shape::Entries(Box::new(W::shape()))
    }
}
