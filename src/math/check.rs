//! Checks on input numbers, each failing with the field's name and the value.

use glam::{DVec2, DVec3};

use crate::{Error, ErrorKind, Result, Vector};

/// The largest size of any input. Products of several such numbers still fit an `f64`.
pub(crate) const LARGEST: f64 = 1e30;

/// A number as messages quote it: plain where that is short, and otherwise with an exponent.
pub(crate) fn quote(value: f64) -> String {
    if value.is_infinite() {
        format!("{}Infinity", if value < 0.0 { "-" } else { "" })
    } else if value == 0.0 || (1e-6..1e15).contains(&value.abs()) {
        crate::decimal::plain(value)
    } else {
        crate::decimal::scientific(value)
    }
}

#[cold]
pub(crate) fn refuse(field: &str, rule: &str, value: f64) -> Error {
    Error::of(ErrorKind::OutOfRange, field, format!("must be {rule}, got {}", quote(value)))
}

#[inline]
pub(crate) fn finite(field: &str, value: f64) -> Result<f64> {
    if value.abs() <= LARGEST {
        Ok(value)
    } else {
        Err(refuse(field, if value.is_finite() { "within ±1e30" } else { "a finite number" }, value))
    }
}

#[inline]
pub(crate) fn positive(field: &str, value: f64) -> Result<f64> {
    if finite(field, value)? > 0.0 { Ok(value) } else { Err(refuse(field, "above 0", value)) }
}

#[inline]
pub(crate) fn non_negative(field: &str, value: f64) -> Result<f64> {
    if finite(field, value)? >= 0.0 { Ok(value) } else { Err(refuse(field, "at least 0", value)) }
}

#[inline]
pub(crate) fn vector(field: &str, value: Vector) -> Result<DVec3> {
    let axis = |name, coordinate| finite(name, coordinate).map_err(|error| error.within(field));
    Ok(DVec3::new(axis("x", value.x)?, axis("y", value.y)?, axis("z", value.z)?))
}

#[inline]
pub(crate) fn planar(field: &str, value: Vector) -> Result<DVec2> {
    match vector(field, value)? {
        DVec3 { x, y, z: 0.0 } => Ok(DVec2::new(x, y)),
        _ => Err(refuse("z", "0, because this is in the plane", value.z).within(field)),
    }
}
