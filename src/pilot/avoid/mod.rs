//! Turning a goal into controls that do not crash the ship.
//!
//! Planned avoidance is receding-horizon, prioritised planning. `neighbours` makes a `forecast` of what is near,
//! `search` tests a fixed set of motion primitives (`manoeuvre`) against it, and `planner` commits to the best as
//! a `course` that ends in a safe stop and that other ships avoid. `detour`, `queue` and `berth` handle what one
//! manoeuvre cannot: large obstacles, shared goals, and starting among other hulls.

mod area;
mod berth;
pub(crate) mod classic;
pub(crate) mod course;
mod detour;
mod forecast;
mod goal;
pub(super) mod insight;
mod manoeuvre;
mod neighbours;
mod obstacle;
pub(crate) mod planner;
mod queue;
mod scale;
mod search;

use self::classic::Classic;
pub(crate) use self::course::Course;
pub(crate) use self::goal::{Goal, Manner, pursue};

use self::planner::Planner;
use super::{Controls, Ship, Surroundings};

/// How a pilot keeps from crashing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Avoidance {
    /// It commits to manoeuvres that its engine can fly, clear of bodies and of other ships' plans.
    #[default]
    Planned,
    /// It sweeps straight ahead and veers off, as tutorials teach. For comparison: it does crash.
    Classic,
    /// It flies straight at its goal.
    None,
}

/// One ship's avoidance, and what that remembers between ticks.
#[derive(Clone, Debug)]
pub(crate) enum Navigator {
    Planned(Planner),
    Classic(Classic),
    None,
}

impl Navigator {
    pub(crate) fn new(avoidance: Avoidance) -> Self {
        match avoidance {
            Avoidance::Planned => Self::Planned(Planner::default()),
            Avoidance::Classic => Self::Classic(Classic::default()),
            Avoidance::None => Self::None,
        }
    }

    pub(crate) fn avoidance(&self) -> Avoidance {
        match self {
            Self::Planned(_) => Avoidance::Planned,
            Self::Classic(_) => Avoidance::Classic,
            Self::None => Avoidance::None,
        }
    }

    /// Called every tick, for ships in the order of their ids, before any of them moves.
    pub(crate) fn steer(&mut self, ship: &Ship, goal: &Goal, world: &dyn Surroundings) -> Controls {
        match self {
            Self::Planned(planner) => planner.steer(ship, goal, world),
            Self::Classic(classic) => classic.steer(ship, goal, world),
            Self::None => pursue(ship, goal),
        }
    }

    /// The plan that it shares with other ships.
    pub(crate) fn course(&self) -> Option<&Course> {
        if let Self::Planned(planner) = self { planner.course.as_ref() } else { None }
    }

    /// For when the ship has been moved from outside.
    pub(crate) fn forget(&mut self) {
        *self = Self::new(self.avoidance());
    }
}
