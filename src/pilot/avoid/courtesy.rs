//! Who goes first. It is priority inheritance, as in PIBT (Okumura and others, 2019).
//!
//! A ship claims its lane when that leads through a narrow place, or when other ships hold it up. Others keep out
//! of a better claim's lane. One that is in it moves aside, and inherits the claim for its own way there.

use glam::DVec2;

use super::claim::{self, Claim, Rank};
use super::goal::Manner;
use super::refuge;
use super::situation::Situation;
use super::way::from_point;
use crate::math::{Area, TICK};
use crate::pilot::Id;
use crate::pilot::route::{Line, Walls};
use crate::pilot::traffic::Member;

/// These are in the ship's radii. With this much between it and a lane, it is well out of the way.
const OUT_OF_THE_WAY: f64 = 0.9;
/// It heeds claims that come this near, besides those that a plan can reach.
const NEARBY: f64 = 20.0;
/// A ship that was held up keeps its ticket until it has got this much further.
const FREE_RUN: f64 = 8.0;
/// How near counts as being at a refuge.
const THERE: f64 = 0.3;
/// The cosine within which a ship goes the same way as a lane.
const SAME_WAY: f64 = 0.5;
/// A claim is handed down through at most this many ships.
pub(crate) const DEEPEST: u32 = 64;

#[derive(Clone, Debug, Default)]
pub(crate) struct Courtesy {
    /// The tick at which it began to claim, and how far it had left to go when it was last held up.
    pub ticket: Option<f64>,
    pub held_at: Option<f64>,
    pub aside: Option<Aside>,
    pub claim: Option<Claim>,
}

/// Making way.
#[derive(Clone, Debug)]
pub(crate) struct Aside {
    /// To the refuge.
    pub line: Line,
    pub cause: Id,
    pub since: f64,
    /// A ship in a dead end outranks the claimant, until it is out.
    pub cornered: Option<Rank>,
}

/// How a ship is getting on.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    pub remaining: f64,
    pub has_stalled: bool,
    /// Whether that is for something in its way, and not just to turn.
    pub is_held: bool,
    pub is_advancing: bool,
}

#[derive(Default)]
pub(super) struct Ruling {
    /// The point to make for in place of its own way.
    pub aside: Option<DVec2>,
    /// What to keep out of.
    pub lanes: Walls,
    /// The ship whose claim its way runs into, and whether that one is getting anywhere.
    pub waits_for: Option<(Id, bool)>,
}

type Claimed<'a> = (&'a Member, &'a Claim);

/// The gap between the ship's hull and the lane, and the direction of the lane there.
fn beside(now: &Situation, (member, claim): &Claimed) -> (f64, DVec2) {
    claim.leg_beside(now.position()).map_or((f64::INFINITY, DVec2::ZERO), |leg| {
        let gap = leg.distance(now.position()) - member.lane_radius() - now.ship.radius;
        (gap / now.girth().radius, leg.axis.normalize_or_zero())
    })
}

impl Courtesy {
    /// `way` is the ship's position and what it means to fly through, if it is going anywhere.
    pub(super) fn rule(
        &mut self,
        now: &Situation,
        way: &[DVec2],
        standing: Standing,
        may_claim: bool,
    ) -> Ruling {
        let (girth, id) = (now.girth(), now.ship.id);
        let claims = may_claim && way.len() > 1 && matches!(now.goal.manner, Manner::Arrive { .. });
        let sight = (0.5 * now.scale.reach()).min(40.0 * girth.radius)
            + now.ship.engine.stopping_distance(now.ship.pose.speed);
        let (lane, is_narrow) =
            if claims { claim::lane(way, &now.space(), girth, sight) } else { (Vec::new(), false) };
        if claims && standing.is_held && is_occupied(now, &lane) {
            self.held_at = Some(standing.remaining);
        }
        self.held_at = self.held_at.filter(|at| {
            claims && ((at - standing.remaining).abs() < FREE_RUN * girth.radius || self.aside.is_some())
        });
        self.ticket = (is_narrow || self.held_at.is_some()).then(|| self.ticket.unwrap_or(now.tick()));

        let own = self.ticket.map(|ticket| Rank { ticket, owner: id, depth: 0 });
        let better = better_claims(now, self.aside.as_ref().and_then(|aside| aside.cornered).or(own));
        let heading = way.get(1).map_or(DVec2::ZERO, |next| (*next - now.position()).normalize_or_zero());
        let leads = |along: DVec2| heading.dot(along) > SAME_WAY && !standing.has_stalled;
        let is_pressing = |claimed: &&Claimed| {
            let (gap, along) = beside(now, claimed);
            gap < 0.0 && !leads(along)
        };
        let pressing =
            better.iter().filter(is_pressing).reduce(|a, b| if b.1.rank < a.1.rank { b } else { a });
        if let Some(ruling) = self.make_way(now, pressing.copied(), &better) {
            return ruling;
        }

        let is_outside = |claimed: &&Claimed| beside(now, claimed).0 >= 0.0;
        let ahead = if lane.is_empty() { &way[..way.len().min(2)] } else { &lane };
        let crosses = |(member, claim): &&Claimed| {
            let lane = || claim::legs(&claim.lane, member.lane_radius() + now.ship.radius);
            claim::legs(ahead, 0.0).any(|leg| lane().any(|other| other.gap(&leg) < 0.0))
        };
        let waits_for = better
            .iter()
            .filter(is_outside)
            .find(crosses)
            .map(|(member, claim)| (member.id, claim.is_advancing));
        // In the open, a ship that is waiting its turn has no reason to move anyone.
        let rank = own.filter(|_| is_narrow || waits_for.is_none());
        self.claim = rank.map(|rank| Claim {
            rank,
            yields_to: None,
            lane: lane.into(),
            is_advancing: standing.is_advancing,
        });
        Ruling { aside: None, lanes: refuge::lanes(better.iter().filter(is_outside)), waits_for }
    }

    fn make_way(&mut self, now: &Situation, pressing: Option<Claimed>, better: &[Claimed]) -> Option<Ruling> {
        let (girth, position) = (now.girth(), now.position());
        let patience = (now.scale.cruise() + 2.0 * std::f64::consts::PI / now.ship.engine.turn_rate) / TICK;
        let mut kept = self.aside.take().filter(|aside| {
            aside.line.end().is_some_and(|end| end.distance(position) > THERE * girth.radius)
        });
        let old_cause = kept.as_ref().and_then(|aside| better.iter().find(|it| it.0.id == aside.cause));
        let cause = pressing.or(old_cause.copied().filter(|it| beside(now, it).0 < OUT_OF_THE_WAY));
        // A cornered ship goes on, though the claim that it outranks is no longer among the better ones.
        kept = kept.filter(|aside| match cause {
            Some((member, claim)) => {
                let lane = claim::legs(&claim.lane, member.lane_radius() + girth.radius);
                let is_taken =
                    aside.line.end().is_some_and(|end| { lane }.any(|leg| leg.distance(end) < leg.radius));
                aside.cornered.is_none() && !is_taken && now.tick() - aside.since < patience
            }
            None => aside.cornered.is_some() && now.tick() - aside.since < 4.0 * patience,
        });
        let follow = |mut aside: Aside| refuge::follow(now, &mut aside.line).map(|point| (aside, point));
        let (mut aside, point) = kept.and_then(follow).or_else(|| {
            let cause = cause?;
            let (line, is_cornered) = refuge::find(now, cause, better)?;
            let cornered = is_cornered.then_some(Rank {
                ticket: cause.1.rank.ticket - 1.0,
                owner: now.ship.id,
                depth: 0,
            });
            follow(Aside { line, cause: cause.0.id, since: now.tick(), cornered })
        })?;
        aside.cause = cause.map_or(aside.cause, |it| it.0.id);
        let inherited = cause.map(|(_, claim)| Rank { depth: claim.rank.depth + 1, ..claim.rank });
        let is_advancing = cause.is_some_and(|it| it.1.is_advancing);
        let lane =
            [position].into_iter().chain(from_point(point, &aside.line)).take(claim::MOST_POINTS).collect();
        let yields_to = aside.cornered.is_none().then_some(aside.cause);
        let rank = aside.cornered.or(inherited).filter(|rank| rank.depth <= DEEPEST);
        self.claim = rank.map(|rank| Claim { rank, yields_to, lane, is_advancing });
        let waits_for = Some((aside.cause, is_advancing));
        self.aside = Some(aside);
        Some(Ruling { aside: Some(point), lanes: Walls::default(), waits_for })
    }
}

/// The claims nearby that outrank `own`.
fn better_claims<'a>(now: &Situation<'a>, own: Option<Rank>) -> Vec<Claimed<'a>> {
    let (traffic, id) = (now.world.traffic(), now.ship.id);
    let reach = if now.goal.travels() { now.scale.reach() } else { 0.0 } + NEARBY * now.girth().radius;
    let mut claims = traffic.claiming(Area::around(now.position(), reach));
    // An inherited claim ends with its owner's.
    let stands = |rank: Rank| {
        let source = traffic.member(rank.owner).and_then(|owner| owner.claim.as_ref());
        source.is_some_and(|source| source.rank == Rank { depth: 0, ..rank })
    };
    claims.retain(|(member, claim)| {
        ![Some(member.id), Some(claim.rank.owner), claim.yields_to].contains(&Some(id))
            && own.is_none_or(|own| claim.rank < own)
            && stands(claim.rank)
    });
    claims
}

/// Whether another planning ship is in the lane.
pub(super) fn is_occupied(now: &Situation, lane: &[DVec2]) -> bool {
    let mut is_occupied = false;
    for leg in claim::legs(lane, claim::WIDTH * now.ship.radius) {
        now.world.traffic().crossing(leg.area(), &mut |member| {
            is_occupied |=
                member.id != now.ship.id && leg.distance(member.position) < leg.radius + member.radius;
        });
    }
    is_occupied
}
