//! The scene's question as the JavaScript library takes it.

use super::target::{PARAMETERS, uses_parameter};
use crate::data::Value;
use crate::scene::draw::Orbit;
use crate::scene::params::{Settings, vector_value};
use crate::{Method, Query, Vector};

pub(super) type Fields = Vec<(String, Value)>;

pub(super) fn fields<const COUNT: usize>(fields: [(&str, Value); COUNT]) -> Fields {
    fields
        .into_iter()
        .filter(|field| field.1 != Value::Null)
        .map(|(name, value)| (name.into(), value))
        .collect()
}

/// Everything but the target. Terms at their defaults are left out.
pub(super) fn query(query: &Query) -> Fields {
    let number = |value: f64| Value::from((value != 0.0).then_some(value));
    let vector = |value: Vector| Value::from((value != Vector::ZERO).then(|| vector_value(value.xyz())));
    let (shooter, shot) = (query.shooter, query.shot);
    let (method, pieces, precision) = match query.method {
        Method::Earliest => ("earliest", 0, 0.0),
        Method::Quadratic => ("quadratic", 0, 0.0),
        Method::Vector => ("vector", 0, 0.0),
        Method::Golden { pieces, precision } => ("golden", pieces, precision),
    };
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
        ("method", method.into()),
        ("pieces", number(pieces.into())),
        ("precision", number(precision)),
    ])
}

pub(super) fn path(settings: &Settings) -> Value {
    let value = |name| settings.value(name).clone();
    let point = |name| vector_value(Orbit::of(settings).admit(settings.spatial_point(name)));
    let used = PARAMETERS.into_iter().filter(|name| uses_parameter(settings, name));
    Value::Object(match settings.text("path") {
        "straight" => fields([
            ("kind", "linear".into()),
            ("position", point("position")),
            ("velocity", point("velocity")),
        ]),
        "circle" => fields([
            ("kind", "circle".into()),
            ("center", point("center")),
            ("radius", value("radius")),
            ("angularSpeed", value("angularSpeed")),
            ("phase", settings.number("phase").to_radians().into()),
        ]),
        "drawn" => fields([
            ("kind", "waypoints".into()),
            ("points", value("points")),
            ("speed", value("targetSpeed")),
            ("smooth", value("smooth")),
            ("loop", value("loop")),
        ]),
        _ => fields([
            ("kind", "formula".into()),
            ("x", value("x")),
            ("y", value("y")),
            ("z", settings.flag("space").then(|| value("z")).into()),
            ("params", Value::Object(used.map(|name| (name.into(), value(name))).collect())),
        ]),
    })
}
