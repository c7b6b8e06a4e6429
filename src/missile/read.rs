//! A launch and a target from plain data. Ranges are left to the missile, which checks them for all.

use super::{
    Afterburner, Airframe, Guidance, InterceptLaw, Launch, LeadLaw, ProportionalLaw, SeekerLaw, SimpleLaw,
};
use crate::Result;
use crate::data::Reader;
#[cfg(feature = "js")]
use crate::{MissileTarget, Vector};

const FIELDS: &[&str] = &["position", "heading", "speed", "airframe", "guidance"];
const LAWS: &[&str] = &["simple", "seeker", "lead", "proportional", "intercept"];

impl Launch {
    /// Reads a missile's options. They may also hold the keys in `others`, which are the caller's to read.
    pub(crate) fn read(input: &Reader, others: &[&str]) -> Result<Self> {
        input.object_among(&[FIELDS, others].concat())?;
        Ok(Self {
            position: input.get("position")?.vector()?,
            heading: input.get("heading")?.number()?,
            speed: number(input, "speed", 0.0)?,
            airframe: input.maybe("airframe", airframe)?.unwrap_or_default(),
            guidance: input.maybe("guidance", guidance)?.unwrap_or_default(),
        })
    }
}

#[cfg(feature = "js")]
impl MissileTarget {
    pub(crate) fn read(input: &Reader) -> Result<Self> {
        input.object(&["position", "velocity", "radius"])?;
        Ok(Self::new(input.get("position")?.vector()?, input.get("radius")?.number()?)
            .with_velocity(input.maybe("velocity", |it| it.vector())?.unwrap_or(Vector::ZERO)))
    }
}

fn number(input: &Reader, key: &'static str, default: f64) -> Result<f64> {
    Ok(input.maybe(key, |it| it.number())?.unwrap_or(default))
}

fn airframe(input: &Reader) -> Result<Airframe> {
    input.object(&["cruiseSpeed", "boostSpeed", "acceleration", "turnRate", "fuel", "boostBurn"])?;
    let scaled = Airframe::cruising_at(number(input, "cruiseSpeed", Airframe::default().cruise_speed)?);
    Ok(Airframe {
        cruise_speed: scaled.cruise_speed,
        boost_speed: number(input, "boostSpeed", scaled.boost_speed)?,
        acceleration: number(input, "acceleration", scaled.acceleration)?,
        turn_rate: number(input, "turnRate", scaled.turn_rate)?,
        fuel: number(input, "fuel", scaled.fuel)?,
        boost_burn: number(input, "boostBurn", scaled.boost_burn)?,
    })
}

fn guidance(input: &Reader) -> Result<Guidance> {
    if input.is_number() || input.text().is_ok() {
        return input.choice(LAWS).map(by_name);
    }
    let mut guidance = by_name(input.kind(LAWS)?);
    match &mut guidance {
        Guidance::Simple(law) => {
            law.interval = number(input.object(&["kind", "interval"])?, "interval", law.interval)?;
        }
        Guidance::Seeker(law) => {
            law.afterburner =
                afterburner(input.object(&["kind", "boostRange", "boostAngle", "fieldOfView"])?)?;
            law.field_of_view = input.maybe("fieldOfView", |it| it.number())?;
        }
        Guidance::Lead(law) => {
            law.afterburner = afterburner(input.object(&["kind", "boostRange", "boostAngle"])?)?;
        }
        Guidance::Proportional(law) => {
            law.afterburner = afterburner(input.object(&["kind", "boostRange", "boostAngle", "gain"])?)?;
            law.gain = number(input, "gain", law.gain)?;
        }
        Guidance::Intercept(law) => {
            input.object(&["kind", "afterburner"])?;
            law.afterburner = input.maybe("afterburner", |it| it.boolean())?.unwrap_or(law.afterburner);
        }
    }
    Ok(guidance)
}

fn by_name(name: &str) -> Guidance {
    match name {
        "simple" => Guidance::Simple(SimpleLaw::default()),
        "seeker" => Guidance::Seeker(SeekerLaw::default()),
        "lead" => Guidance::Lead(LeadLaw::default()),
        "proportional" => Guidance::Proportional(ProportionalLaw::default()),
        _ => Guidance::Intercept(InterceptLaw::default()),
    }
}

fn afterburner(input: &Reader) -> Result<Afterburner> {
    let Afterburner { range, angle } = Afterburner::default();
    Ok(Afterburner { range: number(input, "boostRange", range)?, angle: number(input, "boostAngle", angle)? })
}
