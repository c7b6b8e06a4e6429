//! The parts of a collider in the plane as plain data, which reads back to the same parts.

use crate::data::Value;
use crate::{Collider, Part};

impl Collider {
    pub(crate) fn to_value(&self) -> Value {
        Value::List(self.parts().iter().map(part).collect())
    }
}

fn part(part: &Part) -> Value {
    Value::object(match part {
        Part::Sphere { center, radius } => {
            vec![("kind", "sphere".into()), ("center", Value::point(*center)), ("radius", (*radius).into())]
        }
        Part::Triangle { points } => {
            vec![("kind", "triangle".into()), ("points", Value::List(points.map(Value::point).into()))]
        }
        Part::Mesh { positions, indices } => {
            let positions = positions.iter().flat_map(|point| [point.x, point.y, point.z]).map(Value::Number);
            let indices =
                indices.as_ref().map(|all| all.iter().map(|&it| Value::Number(it.into())).collect());
            vec![
                ("kind", "mesh".into()),
                ("positions", Value::List(positions.collect())),
                ("indices", indices.map(Value::List).into()),
            ]
        }
    })
}
