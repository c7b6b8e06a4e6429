//! One ship's avoidance, and what that remembers between ticks.

use glam::DVec3;

use super::agent::Agent;
use super::avoid::classic::Classic;
use super::environment::Environment;
use super::motion::{Controls, Goal};
use super::planner::Planner;

/// How a pilot keeps from crashing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Avoidance {
    /// It finds a route, gives way, and commits only to what its engine can fly clear of bodies and other ships.
    #[default]
    Planned,
    /// It sweeps straight ahead and veers off, as tutorials teach. For comparison: it does crash.
    Classic,
    /// It flies straight at its goal.
    None,
}

#[derive(Clone, Debug)]
pub(crate) enum Navigator {
    Planned(Box<Planner>),
    Classic(Classic),
    None,
}

impl Navigator {
    pub fn new(avoidance: Avoidance) -> Self {
        match avoidance {
            Avoidance::Planned => Self::Planned(Box::default()),
            Avoidance::Classic => Self::Classic(Classic::default()),
            Avoidance::None => Self::None,
        }
    }

    /// Called every tick, for ships in the order of their ids, before any of them moves. With the controls comes
    /// whether it has a new flight to publish.
    pub fn steer(&mut self, agent: &Agent, goal: &Goal, world: &dyn Environment) -> (Controls, bool) {
        match self {
            Self::Planned(planner) => planner.steer(agent, goal, world),
            Self::Classic(classic) => (classic.steer(agent, goal, world), false),
            Self::None => (agent.pursue(goal), false),
        }
    }

    pub fn planner(&self) -> Option<&Planner> {
        if let Self::Planned(planner) = self { Some(planner) } else { None }
    }

    pub fn planner_mut(&mut self) -> Option<&mut Planner> {
        if let Self::Planned(planner) = self { Some(planner) } else { None }
    }

    /// For when the ship has a new job.
    pub fn redirect(&mut self) {
        if let Self::Planned(planner) = self {
            planner.guide.redirect();
            planner.is_overdue = true;
        }
    }

    /// For when the game has given it another job, which does not wait for a joint plan to end.
    pub fn interrupt(&mut self) {
        self.redirect();
        if let Self::Planned(planner) = self {
            (planner.guide.courtesy, planner.guide.membership) = Default::default();
        }
    }

    /// The point that it has gathered round, once it has its place there.
    pub fn gathered_at(&self) -> Option<DVec3> {
        self.planner()?.guide.membership.filter(|it| it.has_settled).map(|it| it.point)
    }

    /// For when the ship has been moved from outside.
    pub fn forget(&mut self) {
        match self {
            Self::Planned(planner) => (planner.flight, planner.exit) = (None, None),
            Self::Classic(classic) => *classic = Classic::default(),
            Self::None => {}
        }
    }
}
