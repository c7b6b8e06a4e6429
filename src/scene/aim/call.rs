//! The scene's question as the JavaScript library takes it.

use crate::data::Value;
use crate::scene::params::{Choice, vector_value};
use crate::{Method, Query, Vector};

pub(super) type Fields = Vec<(String, Value)>;

pub(super) fn fields<const COUNT: usize>(fields: [(&str, Value); COUNT]) -> Fields {
    fields
        .into_iter()
        .filter(|field| field.1 != Value::Null)
        .map(|(name, value)| (name.into(), value))
        .collect()
}

/// Everything but the target and the method. Terms at their defaults are left out.
pub(super) fn query(query: &Query) -> Fields {
    let number = |value: f64| Value::from((value != 0.0).then_some(value));
    let vector = |value: Vector| Value::from((value != Vector::ZERO).then(|| vector_value(value.xyz())));
    let (shooter, shot) = (query.shooter, query.shot);
    let shooter = fields([
        ("position", vector_value(shooter.position.xyz())),
        ("velocity", vector(shooter.velocity)),
        ("facing", shooter.turret.map(|turret| vector(turret.facing)).into()),
        ("turnRate", shooter.turret.map(|turret| turret.turn_rate).into()),
    ]);
    let shot = fields([
        ("speed", shot.speed.into()),
        ("gravity", vector(shot.gravity)),
        ("drag", number(shot.drag)),
        ("wind", vector(shot.wind)),
        ("thrust", number(shot.thrust)),
        ("barrel", number(shot.barrel)),
        ("delay", number(shot.delay)),
        ("tick", shot.tick.into()),
    ]);
    fields([
        ("shooter", Value::Object(shooter)),
        ("shot", Value::Object(shot)),
        ("pathTime", number(query.path_time)),
        ("horizon", query.horizon.into()),
        ("tolerance", query.tolerance.into()),
    ])
}

pub(super) fn method(method: Method) -> Value {
    let mut fields = vec![("method", super::salvo::solver(method).name().into())];
    if let Method::Golden { pieces, precision } = method {
        fields.extend([("pieces", f64::from(pieces).into()), ("precision", precision.into())]);
    }
    Value::object(fields)
}
