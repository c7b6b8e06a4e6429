//! A path in the plane as its plain spec, which reads back to the same path.

use super::{Kind, Path};
use crate::data::Value;
use crate::math::check;
use crate::{Error, Result, Vector};

impl Path {
    /// Refuses a callback, and a path that leaves the plane.
    pub(crate) fn to_planar_value(&self) -> Result<Value> {
        let fields = match &self.0 {
            &Kind::Linear { position, velocity, acceleration } => {
                let mut fields = vec![("kind", "linear".into())];
                for (key, it) in
                    [("position", position), ("velocity", velocity), ("acceleration", acceleration)]
                {
                    fields.push((key, planar(key, Vector::of(it))?));
                }
                fields
            }
            Kind::Circle(circle) => circle.planar_fields()?,
            Kind::Formula(coordinates) => coordinates.planar_fields()?,
            Kind::Waypoints(route) => route.spec.planar_fields()?,
            Kind::Callback(_) => {
                return Err(Error::new(
                    "",
                    "cannot be a callback in a world, since no snapshot can hold one",
                ));
            }
        };
        Ok(Value::object(fields))
    }
}

pub(super) fn planar(field: &str, vector: Vector) -> Result<Value> {
    check::planar(field, vector).map(|_| Value::point(vector))
}
