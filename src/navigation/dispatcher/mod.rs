//! What is done for several ships at once, before any of them thinks: routes, joint plans and gatherings.

mod fleet;
pub(crate) mod gathering;
mod jams;
mod muster;

pub(crate) use self::fleet::Fleet;
use self::gathering::Gathering;
pub(crate) use self::muster::Bystander;
use super::giving_way::shuffle::Shuffle;
use super::guide::routing::Request;
use super::progress::patience;
use super::route::{Asker, Level, Router};
use super::traffic::Traffic;

#[derive(Clone, Debug, Default)]
pub(crate) struct Dispatcher {
    pub router: Router,
    pub shuffles: Vec<Shuffle>,
    pub gatherings: Vec<Gathering>,
}

impl Dispatcher {
    pub fn is_idle(&self) -> bool {
        self.router.inquiries.is_empty() && self.shuffles.is_empty() && self.gatherings.is_empty()
    }

    /// Whether groups are seen to in this tick. Only then does it need to know of bystanders.
    pub fn musters_at(tick: u64) -> bool {
        tick % 6 == 1
    }

    pub fn work(
        &mut self,
        fleet: &mut Fleet,
        bystanders: &[Bystander],
        level: &Level,
        traffic: &Traffic,
        tick: u64,
    ) {
        self.route(fleet, level, tick as f64);
        // Neither needs every tick, so they take turns.
        if tick.is_multiple_of(3) {
            jams::advance_shuffles(&mut self.shuffles, fleet, tick as f64);
            jams::begin_shuffle(&mut self.shuffles, fleet, level, traffic, tick as f64);
        }
        if Self::musters_at(tick) {
            muster::gather(&mut self.gatherings, fleet, bystanders, level, traffic, tick as f64);
        }
    }

    fn route(&mut self, fleet: &mut Fleet, level: &Level, tick: f64) {
        self.router.retain(&|asker| {
            fleet.get(asker.id).is_some_and(|(_, it)| matches!(it.guide.routing.request, Request::Waiting { since, .. } if since == asker.since))
        });
        for (agent, planner) in &mut fleet.0 {
            let request = &mut planner.guide.routing.request;
            if let Request::Asking(query) = request {
                let (goal, is_detour) = (query.destination.point, !query.obstacles.is_empty());
                self.router.ask(
                    query.clone(),
                    Asker { id: agent.id, since: tick, from: agent.state.position, entry: None },
                    level,
                );
                *request = Request::Waiting { since: tick, goal, is_detour };
            }
        }
        for answer in self.router.work(level, fleet.0.len()) {
            if let Some((agent, planner)) = fleet.find(answer.asker.id).map(|index| &mut fleet.0[index]) {
                planner.guide.routing.receive(answer, tick + patience(agent) / 2.0);
                planner.is_overdue = true;
            }
        }
    }
}
