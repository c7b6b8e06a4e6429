//! Where a ship should make for: along its route, aside for another ship, or back to where it was parked.

use glam::DVec2;

use super::claim::legs;
use super::courtesy::{Courtesy, Ruling, Standing, is_occupied};
use super::goal::{Goal, Manner};
use super::progress::Progress;
use super::situation::Situation;
use super::way::Way;
use crate::math::{Area, Limit};
use crate::pilot::route::{FARTHEST, Walls};
use crate::pilot::{Blockage, Id};

/// In the ship's radii: how near to its place a parked ship returns, and how far from it a lane must be first.
const HOME: f64 = 0.25;
const BERTH: f64 = 2.0;
/// The share of a plan's reach by which a ship may aim past a corner.
const OVERRUN: f64 = 1.0 / 3.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Guide {
    pub way: Way,
    pub courtesy: Courtesy,
    pub progress: Option<Progress>,
    /// Where it was parked before it made way.
    pub home: Option<DVec2>,
    pub waits_for: Option<Id>,
    pub blockage: Option<Blockage>,
}

pub(super) struct Advice {
    /// The point to make for in place of the goal.
    pub via: Option<DVec2>,
    pub lanes: Walls,
}

impl Guide {
    /// `is_hindered` says whether the last manoeuvre lost much to what was in its way.
    pub(super) fn advise(&mut self, now: &Situation, is_hindered: bool, is_thorough: bool) -> Advice {
        let is_resting = now.goal.manner == Manner::Rest;
        let homeward = self.homeward(now);
        let goal = homeward.unwrap_or(*now.goal);
        let now = &Situation {
            goal: &Goal { point: goal.point.map(|axis| axis.limit(-FARTHEST, FARTHEST)), ..goal },
            ..*now
        };
        let (mut way, mut via) = (vec![now.position()], None);
        let mut standing =
            Standing { remaining: 0.0, has_stalled: false, is_held: false, is_advancing: true };
        if now.goal.travels() {
            let wants_detour = self.progress.is_some_and(|progress| progress.wants_detour(now));
            way.extend(
                self.way
                    .ahead(now, is_hindered && is_thorough && wants_detour && self.courtesy.aside.is_none()),
            );
            via = way.get(1).copied().or(homeward.map(|goal| goal.point));
            if self.way.hopeless.is_none() && self.way.inquiry.is_none() {
                way.push(now.goal.edge(way[way.len() - 1]));
            }
            via = via.map(|via| beyond(now, via, way.get(2).copied()));
            let remaining = legs(&way, 0.0).map(|leg| leg.axis.length()).sum();
            let progress = Progress::after(self.progress, now, remaining);
            let has_stalled = progress.has_stalled(now);
            standing = Standing {
                remaining,
                has_stalled,
                is_held: is_hindered && has_stalled,
                is_advancing: progress.is_advancing(now),
            };
            self.progress = Some(progress);
        } else {
            (self.way, self.progress) = (Way::default(), None);
        }
        let may_claim = !is_resting && self.way.hopeless.is_none();
        let Ruling { aside, lanes, waits_for } = self.courtesy.rule(now, &way, standing, may_claim);
        if let (Some(progress), Some((_, true))) = (&mut self.progress, waits_for) {
            progress.hoped_at = now.tick();
        }
        self.waits_for = waits_for.map(|(id, _)| id);
        if is_resting && aside.is_some() {
            self.home.get_or_insert(now.position());
        } else if is_resting
            && homeward.is_some()
            && (standing.is_held || self.way.hopeless.is_some())
            && waits_for.is_none()
        {
            // It claims nothing for the way back, or two ships could turn each other out for ever.
            self.home = self.home.filter(|_| standing.is_advancing && self.way.hopeless.is_none());
        }
        self.blockage = match self.progress.filter(|_| !is_resting && now.goal.velocity == DVec2::ZERO) {
            Some(_) if self.way.hopeless.is_some() => Some(Blockage::NoWay),
            Some(progress) if progress.is_stuck(now) => Some(Blockage::Obstructed),
            _ => None,
        };
        Advice { via: aside.or(via), lanes }
    }

    /// The way back, once a parked ship's place is free again.
    fn homeward(&mut self, now: &Situation) -> Option<Goal> {
        let within = HOME * now.girth().radius;
        self.home = self.home.filter(|home| {
            now.goal.manner == Manner::Rest
                && (home.distance(now.position()) > within || self.courtesy.aside.is_some())
        });
        let (point, room) = (self.home?, BERTH * now.girth().radius);
        let claims = now.world.traffic().claiming(Area::around(point, room));
        let is_claimed = claims.iter().any(|(member, claim)| {
            member.id != now.ship.id
                && legs(&claim.lane, 0.0).any(|leg| leg.distance(point) < member.radius + room)
        });
        let is_free = !is_claimed && !is_occupied(now, &[point, point]);
        is_free.then_some(Goal { point, manner: Manner::Arrive { within }, aims: false, ..*now.goal })
    }
}

/// A point past `corner`, so that the ship need not brake for a gentle turn toward `next`.
fn beyond(now: &Situation, corner: DVec2, next: Option<DVec2>) -> DVec2 {
    let along = (corner - now.position()).normalize_or_zero();
    let onward = next.unwrap_or(corner) - corner;
    let gentleness = onward.normalize_or_zero().dot(along).max(0.0);
    let most = (OVERRUN * now.scale.reach()).min(onward.length()) * gentleness * gentleness;
    let mut points = [1.0, 0.5, 0.25].into_iter().map(|share| corner + along * (share * most));
    points.find(|point| now.space().is_clear(corner, *point, 0.6 * now.girth().ample)).unwrap_or(corner)
}
