//! A flight as the JavaScript library takes it.

use glam::DVec2;

use super::range::WEAVE_FREQUENCY;
use crate::data::Value;
use crate::missile::Quarry;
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

pub(super) fn flight(launch: &Launch, target: Quarry, sway: DVec2, dt: f64) -> (&'static str, Value) {
    let (vector, airframe) = (|vector: DVec2| vector_value(vector.extend(0.0)), launch.airframe);
    let airframe = Value::object([
        ("cruiseSpeed", airframe.cruise_speed.into()),
        ("boostSpeed", airframe.boost_speed.into()),
        ("acceleration", airframe.acceleration.into()),
        ("turnRate", airframe.turn_rate.into()),
        ("fuel", airframe.fuel.into()),
        ("boostBurn", airframe.boost_burn.into()),
    ]);
    let launch = Value::object([
        ("position", vector(launch.position.xy())),
        ("heading", launch.heading.into()),
        ("speed", launch.speed.into()),
        ("airframe", airframe),
        ("guidance", guidance(launch.guidance)),
    ]);
    let target = Value::object([
        ("position", vector(target.position)),
        ("velocity", vector(target.velocity)),
        ("radius", target.radius.into()),
        ("sway", vector(sway)),
        ("frequency", WEAVE_FREQUENCY.into()),
    ]);
    ("missile", Value::object([("launch", launch), ("target", target), ("dt", dt.into())]))
}
