//! Gives the members of groups their places.

use glam::DVec3;

use super::fleet::{Fleet, way};
use super::gathering::{Gathering, Tenant};
use crate::math::{Area, TICK};
use crate::navigation::giving_way::stretch;
use crate::navigation::guide::routing::Request;
use crate::navigation::progress::patience;
use crate::navigation::route::{Level, length};
use crate::navigation::traffic::Traffic;
use crate::navigation::tuning::{PLACE_TOLERANCE, SPACING};

pub(super) fn gather(
    gatherings: &mut Vec<Gathering>,
    fleet: &mut Fleet,
    level: &Level,
    traffic: &Traffic,
    tick: f64,
) {
    let membership =
        |fleet: &Fleet, index: usize| fleet.0[index].1.guide.membership.filter(|it| !it.has_settled);
    let mut waiting: Vec<_> =
        (0..fleet.0.len()).filter(|index| membership(fleet, *index).is_some()).collect();
    let mut old = std::mem::take(gatherings);
    while let Some(point) = waiting.first().and_then(|index| membership(fleet, *index)).map(|it| it.point) {
        let members: Vec<_> = waiting
            .extract_if(.., |index| membership(fleet, *index).is_some_and(|it| it.point == point))
            .collect();
        let known = old.iter().position(|it| it.point == point).map(|index| old.swap_remove(index));
        let mut muster = Muster { fleet, members, level, traffic, tick };
        if let Some(mut gathering) = muster.gathering(known, point) {
            muster.seat(&mut gathering);
            gatherings.push(gathering);
        }
    }
}

/// The ships that are on their way to one gathering.
struct Muster<'a, 'b> {
    fleet: &'a mut Fleet<'b>,
    members: Vec<usize>,
    level: &'a Level,
    traffic: &'a Traffic,
    tick: f64,
}

impl Muster<'_, '_> {
    fn place(&self, index: usize) -> Option<DVec3> {
        self.fleet.0[index].1.guide.membership?.place
    }

    fn assign(&mut self, index: usize, place: Option<DVec3>, has_settled: bool) {
        let planner = &mut self.fleet.0[index].1;
        planner.guide.membership.iter_mut().for_each(|it| (it.place, it.has_settled) = (place, has_settled));
        planner.is_overdue = true;
    }

    /// Whether a member knows its way, and has no more of it left than its braking and so much besides.
    fn is_within(&self, index: usize, distance: f64) -> bool {
        let (agent, planner) = &self.fleet.0[index];
        let reach = distance
            + 4.0 * agent.radius
            + 2.0 * agent.motion.stopping_distance(agent.state.speed)
            + agent.state.speed * agent.motion.turn_time(1.0);
        matches!(planner.guide.routing.request, Request::None | Request::Refused { .. })
            && !planner.guide.routing.falls_short()
            && planner.guide.progress.is_some_and(|progress| progress.remaining < reach)
    }

    /// Whether a ship that is no member is parked on this place.
    fn is_taken(&self, point: DVec3, radius: f64) -> bool {
        self.traffic.near(Area::around(point, radius), 16).iter().any(|other| {
            other.position.distance(point) < other.radius + radius
                && self.fleet.get(other.id).is_some_and(|(_, it)| {
                    it.guide.progress.is_none() && it.guide.membership.is_none_or(|it| it.has_settled)
                })
        })
    }

    /// The `known` gathering while it has room for all. A new one is laid out once a member is near.
    fn gathering(&mut self, known: Option<Gathering>, point: DVec3) -> Option<Gathering> {
        let ships = || self.members.iter().map(|index| &self.fleet.0[*index]);
        let radius = ships().map(|(agent, _)| agent.radius).fold(0.0, f64::max);
        let size =
            ships().filter_map(|(_, it)| it.guide.membership).map(|it| it.size as usize).max().unwrap_or(0);
        let count = match known {
            Some(known) => {
                let open = known.places.iter().filter(|place| place.tenant != Tenant::Closed).count();
                let has_grown =
                    open < self.members.len() && known.places.len() > size.max(self.members.len());
                if radius <= known.radius && !has_grown {
                    return Some(known);
                }
                self.members.len()
            }
            None => size.min(self.fleet.0.len()).max(self.members.len()),
        };
        self.members
            .iter()
            .any(|index| self.is_within(*index, SPACING * radius * (count as f64).sqrt()))
            .then_some(())?;
        let approach = |distance: f64| {
            let ways =
                ships().step_by(self.members.len().div_ceil(8)).map(|(agent, planner)| way(agent, planner));
            ways.filter_map(|way| {
                Some(length(&way) - distance)
                    .filter(|before| *before > 0.0)
                    .map(|before| stretch(&way, [before; 2])[0])
            })
            .collect()
        };
        let gathering = Gathering::new(
            &self.level.walls.space(),
            point,
            radius,
            count,
            &|point| self.is_taken(point, radius),
            &approach,
        );
        for index in self.members.clone() {
            self.assign(index, None, false);
        }
        Some(gathering)
    }

    /// Gives out places, swaps them, and lets those settle who are in nobody's way.
    fn seat(&mut self, gathering: &mut Gathering) {
        let mut seats = vec![None; self.fleet.0.len()];
        for (at, place) in gathering.places.iter_mut().enumerate() {
            if let Tenant::Coming(id) = place.tenant {
                let index = self.fleet.find(id).filter(|index| self.place(*index) == Some(place.point));
                match index.filter(|index| !self.fleet.0[*index].1.guide.routing.falls_short()) {
                    Some(index) => seats[index] = Some(at),
                    None => place.tenant = Tenant::Closed,
                }
            }
        }
        let mut vacant = 0;
        for index in self.members.clone() {
            if seats[index].is_some() {
                continue;
            } else if self.place(index).is_some() {
                self.assign(index, None, false);
            } else if self.is_within(index, gathering.extent) {
                while let Some(place) = gathering.places.get_mut(vacant).filter(|_| seats[index].is_none()) {
                    if place.tenant == Tenant::Nobody && !self.is_taken(place.point, gathering.radius) {
                        (place.tenant, seats[index]) =
                            (Tenant::Coming(self.fleet.0[index].0.id), Some(vacant));
                        self.assign(index, Some(place.point), false);
                    }
                    vacant += 1;
                }
            }
        }
        for index in self.members.clone() {
            self.swap(index, gathering, &mut seats);
            let (agent, planner) = &self.fleet.0[index];
            let is_still = agent.state.speed * agent.reaction_time() < PLACE_TOLERANCE * agent.radius;
            let is_there = seats[index].is_some_and(|at| {
                gathering.places[at].point.distance(agent.state.position)
                    < 2.0 * PLACE_TOLERANCE * agent.radius
                    && !gathering.is_needed(at)
            });
            // One that the crowd keeps from its place takes the place that it has.
            let is_stuck = planner
                .guide
                .progress
                .is_some_and(|it| it.wait(self.tick) > 3.0 * patience(agent) + 2.0 / TICK)
                && (seats[index].is_some() || self.is_within(index, gathering.extent));
            if (is_there && is_still) || is_stuck {
                let position = agent.state.position;
                seats[index].take().iter().for_each(|at| gathering.places[*at].tenant = Tenant::Closed);
                self.assign(index, Some(position), true);
            }
        }
    }

    fn swap(&mut self, index: usize, gathering: &mut Gathering, seats: &mut [Option<usize>]) {
        let (agent, space) = (self.fleet.0[index].0, self.level.walls.space());
        let (position, heading) = (agent.state.position, self.fleet.0[index].1.intent.heading);
        let Some(own) = seats[index].filter(|_| heading != DVec3::ZERO) else { return };
        for other in self.traffic.near(Area::around(position, 3.0 * agent.radius), 32) {
            let Some((partner, theirs)) =
                self.fleet.find(other.id).and_then(|partner| Some((partner, seats[partner]?)))
            else {
                continue;
            };
            let ([ours_at, theirs_at], offset) =
                ([own, theirs].map(|at| gathering.places[at].point), other.position - position);
            let sees = |from: DVec3, to: DVec3| space.is_clear(from, to, 0.5 * agent.radius);
            // The sum of the squared distances falls. Round a corner, the one in front takes the deeper place.
            let is_shorter = offset.dot(ours_at - theirs_at) > 0.1 * agent.radius * agent.radius;
            let is_in_front = own < theirs
                && offset.dot(heading) > 0.7 * offset.length()
                && other.intent.heading.dot(heading) >= 0.0;
            if (is_shorter || is_in_front)
                && sees(position, other.position)
                && (if sees(position, ours_at) {
                    is_shorter && sees(position, theirs_at) && sees(other.position, ours_at)
                } else {
                    is_in_front
                })
            {
                (gathering.places[own].tenant, gathering.places[theirs].tenant) =
                    (Tenant::Coming(other.id), Tenant::Coming(agent.id));
                seats.swap(index, partner);
                self.assign(index, Some(theirs_at), false);
                return self.assign(partner, Some(ours_at), false);
            }
        }
    }
}
