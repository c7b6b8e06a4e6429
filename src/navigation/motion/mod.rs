//! How engines move ships. Three models stand behind one interface, and nothing else tells them apart.

mod engine;
mod goal;
mod inertial;
mod model;
mod state;
mod steered;
mod walker;

use std::ops::Deref;

pub use self::engine::{Controls, Engine};
pub(crate) use self::goal::{Company, Goal, Manner, stopping_speed};
use self::inertial::Inertial;
pub(crate) use self::model::Model;
pub(crate) use self::state::{Setpoint, State, Step, left, turn_between, turned};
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
    pub fn of(engine: Engine) -> Self {
        match engine {
            Engine { inertia: true, .. } => Self::Inertial(Inertial(engine)),
            _ if engine.is_walker() => Self::Walker(Walker(engine)),
            _ => Self::Steered(Steered(engine)),
        }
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
