//! Who goes first. It is priority inheritance, as in PIBT (Okumura and others, 2019).
//!
//! A ship claims its lane through a narrow place, or ahead of it when others hold it up. Ships that are parked there or
//! come the other way keep out of a better claim's lane. One that is in it moves aside, and inherits the claim for its
//! own way there. Ships that go the same way take no notice, and flow behind it.

use glam::DVec3;

use super::lanes::{Claimed, alignment, beside, is_oncoming, short_of};
use super::passage::{MOST_POINTS, stretch};
use super::refuge;
use super::ticket::{Standing, Ticket, join_convoy, renew_ticket};
use crate::math::Area;
use crate::navigation::environment::Situation;
use crate::navigation::id::Id;
use crate::navigation::progress::patience;
use crate::navigation::route::{Line, legs};
use crate::navigation::traffic::{Claim, Rank, Reason};
use crate::navigation::tuning::{DEEPEST_PUSH, LANE_ROOM, NEARBY, SAME_WAY};

#[derive(Clone, Debug, Default)]
pub(crate) struct Courtesy {
    pub role: Role,
    pub ticket: Option<Ticket>,
    pub claim: Option<Claim>,
    /// The ships whose lanes it keeps out of.
    pub heeds: Vec<Id>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Role {
    #[default]
    Going,
    /// Its way runs into this ship's lane.
    Waiting { cause: Id },
    /// It is on its way to a refuge.
    MakingWay { cause: Id, line: Line, since: f64 },
    /// It is in a lane that is claimed for this ship, and has no refuge.
    Cornered { cause: Id },
    /// It has a part in a joint plan, and is to be at this point.
    Shuffling { point: DVec3 },
}

impl Role {
    pub fn cause(&self) -> Option<Id> {
        match *self {
            Self::Waiting { cause } | Self::MakingWay { cause, .. } | Self::Cornered { cause } => Some(cause),
            Self::Going | Self::Shuffling { .. } => None,
        }
    }
}

impl Courtesy {
    /// Gives the points to make for in place of the ship's own `way`, which begins at its position.
    pub fn rule(&mut self, now: &Situation, way: &[DVec3], standing: Standing) -> Option<Vec<DVec3>> {
        if let Role::Shuffling { point } = self.role {
            return Some(vec![point]);
        }
        let (radius, id) = (now.agent.radius, now.agent.id);
        let (lane, reason) = renew_ticket(&mut self.ticket, now, way, standing);
        let reach = Area::around(now.position(), NEARBY * radius);
        let mut claims = now
            .world
            .traffic()
            .claiming(lane.iter().fold(reach, |area, point| area.union(Area::around(*point, radius))));
        claims.retain(|(other, claim)| {
            now.avoids(other.id)
                && !now.stands_firm(other)
                && claim.reason != (Reason::Yielding { to: id })
                && (claim.rank.depth == 0 || claim.rank.owner != id)
        });
        join_convoy(&mut self.ticket, now, reason, &claims);
        let own = self.ticket.map(|ticket| Rank { ticket: ticket.tick, owner: id, depth: 0 });
        claims.retain(|(_, claim)| own.is_none_or(|own| claim.rank < own));

        let sight = NEARBY * radius + now.agent.motion.stopping_distance(now.agent.state.speed);
        let ahead = if way.len() > 1 { stretch(way, [0.0, sight]) } else { Vec::new() };
        let heading = legs(way, 0.0).next().map_or(DVec3::ZERO, |leg| leg.axis.normalize_or_zero());
        let making_way_for = if let Role::MakingWay { cause, .. } = self.role { Some(cause) } else { None };
        claims.retain(|claimed| match claimed.1.reason {
            _ if heading == DVec3::ZERO => true,
            Reason::Narrow { .. } => {
                reason.merge_point(claimed.1.reason).is_none() && is_oncoming(&lane, radius, claimed)
            }
            Reason::Shuffling => true,
            Reason::HeldUp | Reason::Yielding { .. } => {
                making_way_for == Some(claimed.0.id)
                    || alignment(&ahead, radius, claimed).is_some_and(|least| least < SAME_WAY)
            }
        });
        let pressing = claims
            .iter()
            .filter(|claimed| beside(now, claimed) < 0.0)
            .reduce(|a, b| if b.1.rank < a.1.rank { b } else { a });
        self.heeds.clear();
        if let Some(points) = self.make_way(now, pressing.copied(), &claims) {
            return Some(points);
        }
        claims.retain(|claimed| beside(now, claimed) >= 0.0);
        self.heeds.extend(claims.iter().take(MOST_POINTS).map(|(other, _)| other.id));
        let obstacle = claims.iter().find(|claimed| alignment(&ahead, radius, claimed).is_some());
        if !matches!(self.role, Role::Cornered { .. }) {
            self.role = obstacle.map_or(Role::Going, |(other, _)| Role::Waiting { cause: other.id });
        }
        // In the open, a ship that is waiting its turn has no reason to move anyone.
        let reason = Some(reason).filter(|reason| *reason != Reason::HeldUp || obstacle.is_none());
        self.claim = own.zip(reason).map(|(rank, reason)| Claim { rank, reason, lane: lane.into() });
        obstacle.and_then(|_| short_of(&ahead, radius, &claims))
    }

    fn make_way(
        &mut self,
        now: &Situation,
        pressing: Option<Claimed>,
        claims: &[Claimed],
    ) -> Option<Vec<DVec3>> {
        let (radius, position) = (now.agent.radius, now.position());
        let (old_cause, kept) = match std::mem::take(&mut self.role) {
            Role::MakingWay { cause, line, since } => (Some(cause), Some((line, since))),
            _ => (None, None),
        };
        let is_near =
            |claimed: &&Claimed| Some(claimed.0.id) == old_cause && beside(now, claimed) < LANE_ROOM;
        let cause @ (other, claim) = pressing.or_else(|| claims.iter().find(is_near).copied())?;
        let is_good = |(line, since): &(Line, f64)| {
            let is_free = |end: DVec3| {
                legs(&claim.lane, 0.0).all(|leg| leg.distance(end) > other.lane_radius() + radius)
            };
            now.tick() - since < 2.0 * patience(now.agent)
                && line.end().is_some_and(|end| is_free(end) && end.distance(position) > 0.2 * radius)
        };
        let follow = |(mut line, since): (Line, f64)| {
            if line.ahead().len() > 1 && line.ahead()[0].distance(position) < 0.5 * radius {
                line.corners.remove(0);
            }
            line.point_in_sight(&now.space(), radius, position).map(|point| (line, since, point))
        };
        // The claimant comes on, and may since have got in its way.
        let passes_claimant = |(line, _, point): &(Line, f64, DVec3)| {
            let least = position.distance(other.position).min(1.3 * (radius + other.radius));
            let way = Vec::from_iter([position].into_iter().chain(line.onward(*point)));
            legs(&way, 0.0).all(|leg| leg.distance(other.position) > 0.9 * least)
        };
        let kept = kept.filter(is_good).and_then(follow).filter(passes_claimant);
        let found =
            kept.or_else(|| pressing.and_then(|_| follow((refuge::find(now, cause, claims)?, now.tick()))));
        let Some((line, since, point)) = found else {
            self.role = pressing.map_or(Role::Going, |_| Role::Cornered { cause: claim.rank.owner });
            return None;
        };
        let points: Vec<_> = line.onward(point).take(MOST_POINTS - 1).collect();
        let (rank, reason) =
            (Rank { depth: claim.rank.depth + 1, ..claim.rank }, Reason::Yielding { to: other.id });
        self.claim = (rank.depth <= DEEPEST_PUSH).then(|| Claim {
            rank,
            reason,
            lane: [&[position], &points[..]].concat().into(),
        });
        self.role = Role::MakingWay { cause: other.id, line, since };
        Some(points)
    }
}
