//! What a world needs of a missile: flying on past a touch, being moved, and being saved.

use glam::DVec2;

use super::motion::{Leg, Pose};
use super::watch::Watch;
use super::{Afterburner, Airframe, Guidance, Launch, Missile, Quarry, TICK};
use crate::data::{Reader, Value};
use crate::math::Limit;
use crate::{Result, Vector};

/// What happened in a step, with times as shares of it.
pub(crate) struct Flight {
    /// When and where it first touched its quarry.
    pub touch: Option<(f64, Vector)>,
    /// How long it had fuel.
    pub powered: f64,
}

impl Missile {
    /// Flies the whole step even if it touches, since its quarry may prove to be gone by then.
    pub(crate) fn fly_on(&mut self, quarry: Option<Quarry>, dt: f64) -> Flight {
        let (began, mut touch) = (self.time, None);
        let share = |time: f64| ((time - began) / dt).limit(0.0, 1.0);
        self.fly(quarry, dt, true);
        if self.hit {
            let flown = self.time - began;
            (touch, self.hit) = (Some((share(self.time), self.state().position)), false);
            self.fly(quarry.map(|quarry| quarry.after(flown)), (dt - flown).max(0.0), false);
        }
        Flight { touch, powered: if self.fuel_at(self.time) > 0.0 { 1.0 } else { share(self.dry()) } }
    }

    pub(crate) fn place(&mut self, position: DVec2, heading: f64, speed: f64) {
        self.begin(self.time, Leg { start: Pose { position, heading, speed }, ..self.leg }, self.boosting);
    }

    /// The start of its present leg in the form of a launch, and the rest as a row of numbers.
    pub(crate) fn save(&self) -> Value {
        let Self { time, ticks, leg, began, fuel, boosting, watch, .. } = *self;
        let Leg { start, turn, goal, acceleration } = leg;
        let clock = [time, ticks as f64, began, fuel, boosting.into(), turn, goal, acceleration];
        Value::object(vec![
            ("position", Value::numbers(&start.position.to_array())),
            ("heading", start.heading.into()),
            ("speed", start.speed.into()),
            ("airframe", airframe(self.airframe)),
            ("guidance", guidance(self.guidance)),
            ("leg", Value::numbers(&clock)),
            (
                "watch",
                Value::numbers(&[watch.velocity.x, watch.velocity.y, watch.time, watch.turn, watch.since]),
            ),
        ])
    }

    pub(crate) fn restore(input: &Reader) -> Result<Self> {
        let launch = Launch::read(input, &["leg", "watch"])?;
        let fresh = Self::new(launch).map_err(|error| input.locate(error))?;
        let (leg, watch) = (input.get("leg")?, input.get("watch")?);
        let [time, ticks, began, fuel, boosting, turn, goal, acceleration] =
            leg.numbers(8, |it| it.number())?[..]
        else {
            return Err(leg.fail("must hold 8 numbers"));
        };
        let [x, y, seen, rate, since] = watch.numbers(5, |it| it.number())?[..] else {
            return Err(watch.fail("must hold 5 numbers"));
        };
        // Guidance would make every decision between a clock that lags and the time.
        let on_time =
            (0.0..1e12).contains(&time) && (ticks * TICK - time).abs() < 1.0 && (time - began).abs() < 1.0;
        if !(on_time && fuel >= 0.0 && goal >= 0.0 && acceleration > 0.0) {
            return Err(leg.fail("is not a state that a missile can be in"));
        }
        Ok(Self {
            time,
            ticks: ticks as u64,
            leg: Leg { start: Pose { heading: launch.heading, ..fresh.leg.start }, turn, goal, acceleration },
            began,
            fuel,
            boosting: boosting != 0.0,
            watch: Watch { velocity: DVec2::new(x, y), time: seen, turn: rate, since },
            ..fresh
        })
    }
}

fn airframe(airframe: Airframe) -> Value {
    Value::named(&[
        ("cruiseSpeed", airframe.cruise_speed),
        ("boostSpeed", airframe.boost_speed),
        ("acceleration", airframe.acceleration),
        ("turnRate", airframe.turn_rate),
        ("fuel", airframe.fuel),
        ("boostBurn", airframe.boost_burn),
    ])
}

fn guidance(guidance: Guidance) -> Value {
    let (kind, afterburner, setting) = match guidance {
        Guidance::Simple(law) => ("simple", None, Some(("interval", law.interval.into()))),
        Guidance::Seeker(law) => {
            ("seeker", Some(law.afterburner), Some(("fieldOfView", law.field_of_view.into())))
        }
        Guidance::Lead(law) => ("lead", Some(law.afterburner), None),
        Guidance::Proportional(law) => {
            ("proportional", Some(law.afterburner), Some(("gain", law.gain.into())))
        }
        Guidance::Intercept(law) => ("intercept", None, Some(("afterburner", law.afterburner.into()))),
    };
    let mut fields = vec![("kind", kind.into())];
    fields.extend(setting);
    if let Some(Afterburner { range, angle }) = afterburner {
        fields.extend([("boostRange", range.into()), ("boostAngle", angle.into())]);
    }
    Value::object(fields)
}
