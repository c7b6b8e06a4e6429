//! How engines move ships. Three models stand behind one interface, and nothing else tells them apart.

mod engine;
mod goal;
mod inertial;
mod model;
mod rig;
mod state;
mod steered;
mod walker;

use std::ops::Deref;

use glam::DVec3;

pub use self::engine::{Controls, Engine};
pub(crate) use self::goal::{Company, Goal, Manner, stopping_speed};
use self::inertial::Inertial;
pub(crate) use self::model::Model;
use self::rig::Rig;
pub(crate) use self::state::{Setpoint, State, Step};
use self::steered::Steered;
use self::walker::Walker;

/// An engine with its [`Model`].
#[derive(Clone, Copy)]
pub(crate) enum Motion {
    Walker(Walker),
    Steered(Steered),
    Inertial(Inertial),
}

impl Motion {
    /// For a ship whose top is now along this unit vector.
    #[inline]
    pub fn of(engine: Engine, top: DVec3) -> Self {
        let rig = Rig { engine, top };
        match engine {
            Engine { inertia: true, .. } => Self::Inertial(Inertial(rig)),
            _ if engine.is_walker() => Self::Walker(Walker(rig)),
            _ => Self::Steered(Steered(rig)),
        }
    }
}

impl Engine {
    /// About how far a ship that points ahead goes on, if it brakes from `speed`.
    pub(crate) fn stopping_distance(self, speed: f64) -> f64 {
        Motion::of(self, DVec3::Z).stopping_distance(speed)
    }
}

impl Deref for Motion {
    type Target = dyn Model;

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        match self {
            Self::Walker(model) => model,
            Self::Steered(model) => model,
            Self::Inertial(model) => model,
        }
    }
}
