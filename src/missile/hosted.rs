//! What a world needs of a missile: flying on past a touch, and being moved.

use glam::{DVec2, DVec3};

use super::motion::Leg;
use super::{Missile, Quarry};
use crate::Vector;
use crate::math::{Attitude, Limit, Pose};

/// What happened in a step, with times as shares of it.
pub(crate) struct StepOutcome {
    /// When and where it first touched its quarry.
    pub touch: Option<(f64, Vector)>,
    /// How long it had fuel.
    pub powered: f64,
}

impl Missile {
    /// Flies the whole step even if it touches, since its quarry may prove to be gone by then.
    pub(crate) fn fly_on(&mut self, quarry: Option<Quarry<DVec3>>, dt: f64) -> StepOutcome {
        let (began, mut touch) = (self.time, None);
        let share = |time: f64| ((time - began) / dt).limit(0.0, 1.0);
        self.pursue(quarry, dt, true);
        if self.hit {
            let flown = self.time - began;
            (touch, self.hit) = (Some((share(self.time), self.state().position)), false);
            self.pursue(quarry.map(|quarry| quarry.after(flown)), (dt - flown).max(0.0), false);
        }
        StepOutcome { touch, powered: if self.fuel_at(self.time) > 0.0 { 1.0 } else { share(self.dry()) } }
    }

    /// It keeps its launcher's velocity, which `speed` does not include.
    pub(crate) fn place(&mut self, position: DVec3, attitude: &Attitude, speed: f64) {
        let position = position - self.carried * self.time;
        self.frame = self.frame.map(|frame| frame.facing(position, attitude.nose()));
        let start = match self.frame {
            Some(_) => Pose { position: DVec2::ZERO, heading: 0.0, speed },
            None => Pose { position: position.truncate(), heading: attitude.heading(), speed },
        };
        self.begin(self.time, Leg { start, ..self.leg }, self.boosting);
    }
}
