//! Small values as snapshots hold them.

use glam::DVec2;

use crate::data::{Reader, Value};
use crate::math::check;
use crate::{Result, Vector};

/// Up to here an `f64` holds every whole number.
pub(super) const LAST_TICK: u64 = 1 << 53;

pub(super) fn whole(count: u64) -> Value {
    Value::Number(count as f64)
}

pub(super) fn read_tick(input: &Reader) -> Result<u64> {
    let number = input.number()?;
    let tick = (number as u64).min(LAST_TICK);
    if tick as f64 == number { Ok(tick) } else { Err(input.locate(bad_tick("", number))) }
}

pub(super) fn bad_tick(field: &str, number: f64) -> crate::Error {
    check::refuse(field, "a whole number from 0 to 2^53", number)
}

pub(super) fn point_value(point: Vector) -> Value {
    Value::object([("x", point.x.into()), ("y", point.y.into())])
}

pub(super) fn place_value(place: Option<DVec2>) -> Value {
    place.map(Vector::planar).map(Value::point).into()
}

pub(super) fn read_place(input: &Reader) -> Result<DVec2> {
    input.vector().map(Vector::xy)
}
