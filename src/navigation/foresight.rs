//! What a navigator is thinking, worked out again for drawing.

use glam::DVec3;

use super::agent::Agent;
use super::avoid::{direct_path, rejected_paths};
use super::environment::{Environment, Situation};
use super::motion::Goal;
use super::navigator::Navigator;

/// The most rejected manoeuvres that are worth drawing.
const MOST_REJECTED: usize = 16;

#[derive(Clone, Debug, Default)]
pub(crate) struct Foresight {
    pub planned: Vec<DVec3>,
    /// The corners that are left of its route.
    pub route: Vec<DVec3>,
    /// Each path up to its contact, and the predicted contact point. The most wanted comes first.
    pub rejected: Vec<(Vec<DVec3>, DVec3)>,
}

impl Foresight {
    pub fn of(navigator: &Navigator, agent: &Agent, goal: &Goal, world: &dyn Environment) -> Self {
        let (position, mut foresight) = (agent.state.position, Self::default());
        match navigator {
            Navigator::None => foresight.planned = direct_path(agent, goal),
            Navigator::Classic(classic) => {
                if let (travel, Some(threat)) = classic.sweep(agent, goal, world) {
                    let end = position + travel * threat.share;
                    foresight
                        .rejected
                        .push((vec![position, end], end + threat.offset.normalize_or_zero() * agent.radius));
                }
                foresight.planned = classic.evasion(agent).unwrap_or_else(|| direct_path(agent, goal));
            }
            Navigator::Planned(planner) => {
                let now = &Situation { agent, goal, world, ignored: &planner.guide.ignored };
                foresight.route = planner.guide.routing.route.line.ahead().to_vec();
                foresight.planned.push(position);
                if let Some(flight) = &planner.flight {
                    flight.sweep(position, now.tick(), &mut |leg| foresight.planned.push(leg.end()));
                }
                if planner.flight.as_ref().is_none_or(|flight| flight.course().is_some()) {
                    foresight.rejected = rejected_paths(now, &planner.guide.aim.errand(now), MOST_REJECTED);
                }
            }
        }
        foresight
    }
}
