//! Turning a goal into controls that do not crash the ship.

mod area;
mod berth;
mod classic;
mod course;
mod detour;
mod forecast;
mod goal;
#[cfg(feature = "playground")]
mod insight;
mod manoeuvre;
mod neighbours;
mod obstacle;
mod planner;
mod queue;
mod scale;
mod search;

use self::classic::Classic;
pub(crate) use self::course::Course;
pub(crate) use self::goal::{Goal, Manner, pursue};
#[cfg(feature = "playground")]
pub(crate) use self::insight::Foresight;
use self::planner::Planner;
use super::{Controls, Ship, Surroundings};
use crate::Result;
use crate::data::{Reader, Value};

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
pub(crate) struct Navigator(Method);

#[derive(Clone, Debug)]
enum Method {
    Planned(Planner),
    Classic(Classic),
    None,
}

impl Navigator {
    pub(crate) fn new(avoidance: Avoidance) -> Self {
        Self(match avoidance {
            Avoidance::Planned => Method::Planned(Planner::default()),
            Avoidance::Classic => Method::Classic(Classic::default()),
            Avoidance::None => Method::None,
        })
    }

    pub(crate) fn avoidance(&self) -> Avoidance {
        match self.0 {
            Method::Planned(_) => Avoidance::Planned,
            Method::Classic(_) => Avoidance::Classic,
            Method::None => Avoidance::None,
        }
    }

    /// Called every tick, for ships in the order of their ids, before any of them moves.
    pub(crate) fn steer(&mut self, ship: &Ship, goal: &Goal, world: &dyn Surroundings) -> Controls {
        match &mut self.0 {
            Method::Planned(planner) => planner.steer(ship, goal, world),
            Method::Classic(classic) => classic.steer(ship, goal, world),
            Method::None => pursue(ship, goal),
        }
    }

    /// The plan that it shares with other ships.
    pub(crate) fn course(&self) -> Option<&Course> {
        if let Method::Planned(planner) = &self.0 { planner.course.as_ref() } else { None }
    }

    /// For when the ship has been moved from outside.
    pub(crate) fn forget(&mut self) {
        *self = Self::new(self.avoidance());
    }

    pub(crate) fn save(&self) -> Value {
        Value::object(match &self.0 {
            Method::Planned(planner) => Some(("planned", planner.save())),
            Method::Classic(classic) => Some(("classic", classic.save())),
            Method::None => None,
        })
    }

    pub(crate) fn restore(saved: &Reader) -> Result<Self> {
        saved.object(&["planned", "classic"])?;
        Ok(Self(match (saved.optional("planned")?, saved.optional("classic")?) {
            (Some(planner), None) => Method::Planned(Planner::restore(&planner)?),
            (None, Some(classic)) => Method::Classic(Classic::restore(&classic)?),
            (None, None) => Method::None,
            (Some(_), Some(_)) => return Err(saved.fail("must be planned or classic, not both")),
        }))
    }
}
