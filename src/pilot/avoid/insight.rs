//! What a navigator is thinking, worked out again for drawing.

use glam::DVec2;

use super::Navigator;
use super::course::Knot;
use super::goal::Goal;
use super::lookahead::{Care, Lookahead};
use super::manoeuvre::Manoeuvre;
use super::neighbours::Neighbours;
use super::planner::clearance;
use super::scale::Scale;
use super::search::Search;
use super::situation::Situation;
use crate::math::Area;
use crate::pilot::route::Walls;
use crate::pilot::{Ship, Surroundings};

/// The most rejected manoeuvres that are worth drawing.
const MAX_REJECTED: usize = 16;

#[derive(Clone, Debug, Default)]
pub(crate) struct Foresight {
    pub planned: Vec<DVec2>,
    /// The corners that are left of its route.
    pub route: Vec<DVec2>,
    /// Each path up to its contact, and the predicted contact point. The most wanted comes first.
    pub rejected: Vec<(Vec<DVec2>, DVec2)>,
}

impl Navigator {
    pub(crate) fn insight(&self, ship: &Ship, goal: &Goal, world: &dyn Surroundings) -> Foresight {
        let (start, scale) = (Knot::of(ship), Scale::of(ship));
        let positions = |knots: &[Knot]| knots.iter().map(|knot| knot.position).collect::<Vec<_>>();
        let direct = || positions(&Manoeuvre::DIRECT.fly(goal, &scale, start));
        let on_hull = |place: DVec2, toward: DVec2| place + toward.normalize_or_zero() * ship.radius;
        let (mut rejected, mut route) = (Vec::new(), Vec::new());
        let planned = match self {
            Self::None => direct(),
            Self::Classic(classic) => {
                if let (travel, Some(threat)) = classic.sweep(ship, goal, world) {
                    let end = start.position + travel * threat.share;
                    rejected.push((vec![start.position, end], on_hull(end, threat.offset)));
                }
                classic.evasion(ship).unwrap_or_else(direct)
            }
            Self::Planned(planner) => {
                let (now, errand) = (&Situation { ship, goal, scale: &scale, world }, &planner.errand(goal));
                let forecast = &Neighbours::gather(now).forecast(Area::EVERYWHERE);
                let ahead =
                    Lookahead { now, forecast, lanes: &Walls::default(), clearance: clearance(now, errand) };
                let (search, way) =
                    (Search { goal: errand, scale: &scale, ahead, start }, &planner.guide.way);
                route.extend(if way.detour.end().is_some() { &way.detour } else { &way.route }.ahead());
                let mut open = search.options();
                while let Some(option) = open.pop_cheapest().filter(|_| rejected.len() < MAX_REJECTED) {
                    let Some(conflict) = search.first_conflict(&option.knots, 0, Care::Usual) else { break };
                    let [from, to] = [0, 1].map(|end| option.knots[conflict.step + end].position);
                    let (place, other) =
                        (from.lerp(to, conflict.when - conflict.step as f64), conflict.other);
                    let mut path = positions(&option.knots[..=conflict.when as usize]);
                    path.push(place);
                    let contact = on_hull(place, other - place);
                    // Many manoeuvres begin alike, and end at the same contact.
                    if rejected.iter().all(|(_, known)| contact.distance(*known) > ship.radius / 4.0) {
                        rejected.push((path, contact));
                    }
                }
                let ahead = planner.course.iter().flat_map(|course| course.ahead(world.tick() as f64));
                [start.position].into_iter().chain(ahead).collect()
            }
        };
        Foresight { planned, route, rejected }
    }
}
