//! Flights as the JavaScript library takes it.

use glam::DVec2;

use super::course::{SetCourse, WEAVE_FREQUENCY};
use super::flight::Flight;
use crate::data::Value;
use crate::scene::params::vector_value;
use crate::{Afterburner, Guidance, Launch};

fn guidance(guidance: Guidance) -> Value {
    let (kind, own, afterburner): (_, _, Option<Afterburner>) = match guidance {
        Guidance::Simple(law) => ("simple", Some(("interval", law.interval.into())), None),
        Guidance::Seeker(law) => {
            ("seeker", law.field_of_view.map(|width| ("fieldOfView", width.into())), Some(law.afterburner))
        }
        Guidance::Lead(law) => ("lead", None, Some(law.afterburner)),
        Guidance::Proportional(law) => {
            ("proportional", Some(("gain", law.gain.into())), Some(law.afterburner))
        }
        Guidance::Intercept(law) => ("intercept", Some(("afterburner", law.afterburner.into())), None),
    };
    let thresholds = afterburner
        .into_iter()
        .flat_map(|at| [("boostRange", at.range.into()), ("boostAngle", at.angle.into())]);
    let fields = [("kind", Value::from(kind))].into_iter().chain(own).chain(thresholds);
    Value::Object(fields.map(|(name, value)| (name.into(), value)).collect())
}

fn vector(vector: DVec2) -> Value {
    vector_value(vector.extend(0.0))
}

fn launch(launch: &Launch) -> Value {
    let airframe = launch.airframe;
    let airframe = Value::object([
        ("cruiseSpeed", airframe.cruise_speed.into()),
        ("boostSpeed", airframe.boost_speed.into()),
        ("acceleration", airframe.acceleration.into()),
        ("turnRate", airframe.turn_rate.into()),
        ("fuel", airframe.fuel.into()),
        ("boostBurn", airframe.boost_burn.into()),
    ]);
    Value::object([
        ("position", vector(launch.position.xy())),
        ("heading", launch.heading.into()),
        ("speed", launch.speed.into()),
        ("airframe", airframe),
        ("guidance", guidance(launch.guidance)),
    ])
}

/// The library always sweeps, so a flight that is tested once a frame is left out.
pub(super) fn flights(
    flights: &[Flight],
    SetCourse { start: target, sway }: SetCourse,
) -> (&'static str, Value) {
    let target = Value::object([
        ("position", vector(target.position)),
        ("velocity", vector(target.velocity)),
        ("radius", target.radius.into()),
        ("sway", vector(sway)),
        ("frequency", WEAVE_FREQUENCY.into()),
    ]);
    let swept = flights.iter().filter(|flight| flight.swept);
    let input = [
        ("launches", Value::object(swept.map(|flight| (flight.key, launch(&flight.launch))))),
        ("target", target),
        ("dt", flights.first().map(|flight| flight.period).into()),
    ];
    ("missile", Value::object(input))
}
