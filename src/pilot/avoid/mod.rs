//! Turning a goal into controls that do not crash the ship.
//!
//! Planned avoidance has three layers. The `guide` asks `way` for a route over the still world, and `courtesy`
//! who goes first. Then comes receding-horizon, prioritised planning: `search` tests a fixed set of motion
//! primitives (`manoeuvre`) with a `lookahead`, and `planner` commits to the best as a `course` that ends in a safe
//! stop and that other ships avoid. `berth` is for a ship that starts among other hulls.
//!
//! All of it asks two things of an engine: where a `Setpoint` takes the ship, and which controls reach it.
//! `inertia` answers them for a ship that keeps its velocity as it turns.

mod berth;
pub(crate) mod claim;
pub(crate) mod classic;
pub(crate) mod course;
pub(crate) mod courtesy;
mod forecast;
mod goal;
pub(crate) mod guide;
mod inertia;
pub(super) mod insight;
mod lookahead;
mod manoeuvre;
mod neighbours;
mod obstacle;
pub(crate) mod planner;
pub(crate) mod progress;
mod refuge;
mod scale;
mod search;
mod situation;
pub(crate) mod way;

use self::classic::Classic;
pub(crate) use self::course::Course;
pub(crate) use self::goal::{Goal, Manner, pursue};

pub(super) use self::obstacle::lies_open;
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
    Planned(Box<Planner>),
    Classic(Classic),
    None,
}

impl Navigator {
    pub(crate) fn new(avoidance: Avoidance) -> Self {
        match avoidance {
            Avoidance::Planned => Self::Planned(Box::default()),
            Avoidance::Classic => Self::Classic(Classic::default()),
            Avoidance::None => Self::None,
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

    pub(crate) fn planner(&self) -> Option<&Planner> {
        if let Self::Planned(planner) = self { Some(planner) } else { None }
    }

    /// Called every tick before any ship steers, so that one which has yet to plan has a course.
    pub(crate) fn prepare(&mut self, ship: &Ship, tick: u64) {
        match self {
            Self::Planned(planner) if planner.course.is_none() => planner.begin(ship, tick),
            Self::Planned(_) | Self::Classic(_) | Self::None => {}
        }
    }

    /// For when the ship has a new job, which is not blocked until it is found to be.
    pub(crate) fn redirect(&mut self) {
        if let Self::Planned(planner) = self {
            planner.guide.blockage = None;
        }
    }

    /// For when the ship has been moved from outside.
    pub(crate) fn forget(&mut self) {
        match self {
            Self::Planned(planner) => (planner.course, planner.leaving) = (None, false),
            Self::Classic(classic) => *classic = Classic::default(),
            Self::None => {}
        }
    }
}
