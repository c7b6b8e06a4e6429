//! Gives the members of groups their places.

use std::collections::BTreeMap;

use glam::DVec3;

use super::fleet::{Fleet, way};
use super::gathering::{Gathering, Tenant, room_for};
use crate::math::capsule::Capsule;
use crate::math::order::inserted;
use crate::math::{Area, TICK};
use crate::navigation::giving_way::stretch;
use crate::navigation::guide::Membership;
use crate::navigation::guide::routing::Request;
use crate::navigation::progress::{Progress, patience};
use crate::navigation::route::{Level, length};
use crate::navigation::traffic::Traffic;
use crate::navigation::tuning::{NEARBY, PLACE_TOLERANCE, SLOW, SPACING};

/// Something that is no wall and shares no plan, such as a player. It will not make room for a group.
pub(crate) struct Bystander {
    pub hull: Capsule,
    pub speed: f64,
}

pub(super) fn gather(
    gatherings: &mut Vec<Gathering>,
    fleet: &mut Fleet,
    bystanders: &[Bystander],
    level: &Level,
    traffic: &Traffic,
    tick: f64,
) {
    let key = |point: DVec3| (point + 0.0).to_array().map(f64::to_bits);
    let mut groups = BTreeMap::<_, (DVec3, Vec<usize>)>::new();
    for (index, (_, planner)) in fleet.0.iter().enumerate() {
        if let Some(Membership { point, has_settled: false, .. }) = planner.guide.membership {
            groups.entry(key(point)).or_insert((point, Vec::new())).1.push(index);
        }
    }
    let mut old: BTreeMap<_, _> = inserted(gatherings.drain(..).map(|it| (key(it.point), it)));
    for (key, (point, members)) in groups {
        let agent = &fleet.0[members[0]].0;
        let reach = 2.0 * NEARBY * agent.radius * (members.len() as f64).sqrt();
        let is_in_the_way = |it: &&Bystander| {
            it.speed < SLOW * agent.engine().max_speed
                && it.hull.radius < NEARBY * agent.radius
                && it.hull.distance(point) < reach
        };
        let bystanders = bystanders.iter().filter(is_in_the_way).map(|it| it.hull).collect();
        let mut muster = Muster { fleet, members, bystanders, level, traffic, tick };
        if let Some(mut gathering) = muster.gathering(old.remove(&key), point) {
            muster.seat(&mut gathering);
            gatherings.push(gathering);
        }
    }
}

/// From a member's index in the fleet to that of its place.
type Seats = BTreeMap<usize, usize>;

/// The ships that are on their way to one gathering.
struct Muster<'a, 'b> {
    fleet: &'a mut Fleet<'b>,
    members: Vec<usize>,
    /// The hulls of those that linger near the point.
    bystanders: Vec<Capsule>,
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

    fn is_covered(&self, point: DVec3, radius: f64) -> bool {
        self.bystanders.iter().any(|hull| hull.distance(point) < hull.radius + SPACING * radius)
    }

    /// Whether something that is no member is parked on this place.
    fn is_taken(&self, point: DVec3, radius: f64) -> bool {
        self.is_covered(point, radius)
            || self.traffic.near(Area::around(point, radius), 16).iter().any(|other| {
                other.position.distance(point) < other.radius + radius
                    && self.fleet.get(other.id).is_some_and(|(_, it)| {
                        it.guide.progress.is_none() && it.guide.membership.is_none_or(|it| it.has_settled)
                    })
            })
    }

    /// The `known` gathering while it has room for all, or else a new one.
    fn gathering(&mut self, known: Option<Gathering>, point: DVec3) -> Option<Gathering> {
        let ships = || self.members.iter().map(|index| &self.fleet.0[*index]);
        // One that has no way there needs no place.
        let radius = ships()
            .filter(|(_, it)| {
                !it.guide.routing.falls_short() || it.guide.membership.is_some_and(|it| it.place.is_some())
            })
            .map(|(agent, _)| agent.radius)
            .fold(0.0, f64::max);
        let size =
            ships().filter_map(|(_, it)| it.guide.membership).map(|it| it.size as usize).max().unwrap_or(0);
        let count = match known {
            Some(known) => {
                let open = known.places.iter().filter(|place| place.tenant != Tenant::Closed).count();
                let could_hold_more =
                    known.places.len() > size.max(self.members.len()) || radius < known.radius;
                if radius <= known.radius && !(open < self.members.len() && could_hold_more) {
                    return Some(known);
                }
                self.members.len()
            }
            None => size.min(self.fleet.0.len()).max(self.members.len()),
        };
        self.lay_out(point, radius, count)
    }

    /// New places for so many ships of this radius, which nobody has yet. There are none until a member is near.
    fn lay_out(&mut self, point: DVec3, radius: f64, count: usize) -> Option<Gathering> {
        let ships = || self.members.iter().map(|index| &self.fleet.0[*index]);
        let near = self
            .members
            .iter()
            .find(|index| self.is_within(**index, room_for(count, radius, self.level.dimensions)))?;
        let (agent, planner) = &self.fleet.0[*near];
        let space = self.level.space().ignoring(&planner.guide.ignored);
        // A point that is inside a wall is gathered at from where the way to it ends.
        let straight = agent.state.position.move_towards(point, planner.guide.progress?.remaining);
        let end = planner.guide.routing.route.line.end().unwrap_or(straight);
        let center = if space.is_clear(end, point, 0.5 * agent.radius) { point } else { end };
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
            &space,
            [point, center],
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

    fn seat(&mut self, gathering: &mut Gathering) {
        let mut seats = self.kept_seats(gathering);
        self.give_places(gathering, &mut seats);
        let lull = self.tick - gathering.advanced_at;
        for index in self.members.clone() {
            self.swap(index, gathering, &mut seats);
            if self.may_settle(index, gathering, seats.get(&index).copied(), lull) {
                seats.remove(&index).iter().for_each(|at| gathering.places[*at].tenant = Tenant::Closed);
                self.assign(index, Some(self.fleet.0[index].0.state.position), true);
                gathering.advanced_at = self.tick;
            }
        }
    }

    /// Closes the places that have turned out to be of no use, and gives those that are still held.
    fn kept_seats(&self, gathering: &mut Gathering) -> Seats {
        let mut seats = BTreeMap::new();
        for (at, place) in gathering.places.iter_mut().enumerate() {
            if let Tenant::Coming(id) = place.tenant {
                let is_its = |index: &usize| self.place(*index) == Some(place.point);
                let index = self
                    .fleet
                    .find(id)
                    .filter(is_its)
                    .filter(|_| !self.is_covered(place.point, gathering.radius));
                match index.filter(|index| !self.fleet.0[*index].1.guide.routing.falls_short()) {
                    Some(index) => drop(seats.insert(index, at)),
                    None => place.tenant = Tenant::Closed,
                }
            }
        }
        seats
    }

    /// Gives the deepest free place to each member that has come near.
    fn give_places(&mut self, gathering: &mut Gathering, seats: &mut Seats) {
        let mut vacant = 0;
        for index in self.members.clone() {
            if seats.contains_key(&index) {
                continue;
            } else if self.place(index).is_some() {
                self.assign(index, None, false);
            } else if self.is_within(index, gathering.extent) {
                while let Some(place) =
                    gathering.places.get_mut(vacant).filter(|_| !seats.contains_key(&index))
                {
                    if place.tenant == Tenant::Nobody && !self.is_taken(place.point, gathering.radius) {
                        place.tenant = Tenant::Coming(self.fleet.0[index].0.id);
                        seats.insert(index, vacant);
                        gathering.advanced_at = self.tick;
                        self.assign(index, Some(place.point), false);
                    }
                    vacant += 1;
                }
            }
        }
    }

    /// Whether a member is at its `seat` and in nobody's way, or has long been kept from it. `lull` is the ticks since the
    /// gathering last advanced, which count too, since swaps renew a member's own hope.
    fn may_settle(&self, index: usize, gathering: &Gathering, seat: Option<usize>, lull: f64) -> bool {
        let (agent, planner) = &self.fleet.0[index];
        let is_still = agent.state.speed * agent.reaction_time() < PLACE_TOLERANCE * agent.radius;
        let is_there = seat.is_some_and(|at| {
            gathering.places[at].point.distance(agent.state.position) < 2.0 * PLACE_TOLERANCE * agent.radius
                && !gathering.is_needed(at)
        });
        let waited = |progress: Progress| match seat {
            Some(_) if is_still && progress.remaining < NEARBY * agent.radius => {
                lull.max(progress.wait(self.tick))
            }
            _ => progress.wait(self.tick),
        };
        let is_stuck =
            planner.guide.progress.is_some_and(|it| waited(it) > 3.0 * patience(agent) + 2.0 / TICK)
                && (seat.is_some() || self.is_within(index, gathering.extent));
        (is_there && is_still) || is_stuck
    }

    /// Swaps a member's place with a neighbour's, if that shortens their ways.
    fn swap(&mut self, index: usize, gathering: &mut Gathering, seats: &mut Seats) {
        let (agent, space) = (self.fleet.0[index].0, self.level.space());
        let (position, heading) = (agent.state.position, self.fleet.0[index].1.intent.heading);
        let Some(&own) = seats.get(&index).filter(|_| heading != DVec3::ZERO) else { return };
        for other in self.traffic.near(Area::around(position, 3.0 * agent.radius), 32) {
            let Some((partner, theirs)) =
                self.fleet.find(other.id).and_then(|partner| Some((partner, *seats.get(&partner)?)))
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
                seats.extend([(index, theirs), (partner, own)]);
                self.assign(index, Some(theirs_at), false);
                return self.assign(partner, Some(ours_at), false);
            }
        }
    }
}
