//! The ships that the dispatcher works for.

use glam::DVec3;

use crate::navigation::agent::Agent;
use crate::navigation::id::Id;
use crate::navigation::planner::Planner;

/// The ships with planned avoidance, in the order of their ids.
pub(crate) struct Fleet<'a>(pub Vec<(Agent, &'a mut Planner)>);

impl<'a> Fleet<'a> {
    pub(super) fn find(&self, id: Id) -> Option<usize> {
        self.0.binary_search_by_key(&id, |(agent, _)| agent.id).ok()
    }

    pub(super) fn get(&self, id: Id) -> Option<&(Agent, &'a mut Planner)> {
        self.find(id).map(|index| &self.0[index])
    }
}

/// A ship's way to where its flight ends, or where it is parked.
pub(super) fn way(agent: &Agent, planner: &Planner) -> Vec<DVec3> {
    let (guide, from) = (
        &planner.guide,
        planner
            .flight
            .as_ref()
            .filter(|it| it.course().is_none())
            .map_or(agent.state.position, |it| it.end()),
    );
    let goal = guide
        .progress
        .map(|it| it.goal)
        .filter(|_| !guide.routing.falls_short())
        .or(guide.home.map(|home| home.point));
    let ahead = guide.routing.route.line.ahead();
    let ahead = &ahead[..ahead.len().saturating_sub(usize::from(goal.is_some()))];
    [from].into_iter().chain(ahead.iter().copied()).chain(goal).collect()
}
