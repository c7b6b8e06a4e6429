//! Finding the nearest place that is out of other ships' way, by Dijkstra's algorithm.

use glam::DVec2;

use super::claim::{Claim, Rank, legs};
use super::scale::CLEARANCE;
use super::situation::Situation;
use super::way::CELL_WORK;
use crate::math::capsule::Capsule;
use crate::math::{Area, angle};
use crate::pilot::route::{Chart, Line, Outline, Quest, Search, Space, Walls};
use crate::pilot::traffic::Member;

/// These are in the ship's radii. A refuge has the first to spare beside each lane, or failing that the second.
const SPARE: [f64; 2] = [0.9, 0.1];
/// And so much beside other ships, if they are within the second.
const ELBOW_ROOM: f64 = 0.2;
const NEARBY: f64 = 16.0;
/// A ship that gets out past the claimant goes at least this far, so that the two do not swap by inches.
const FAR_OUT: f64 = 12.0;
const AT_CORNER: f64 = 0.1;
/// Going through a ship, which must then move too, costs this many times the distance.
const SHOVE: f64 = 6.0;

/// Each attempt gives up something that the last one kept.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Attempt {
    /// Round every ship, to a place well clear of every lane.
    Clean,
    /// Through the ships that must give way to this one, to a place just clear of the pressing lane.
    Shoving,
    /// Through all but the claimant.
    Barging,
    /// Through the claimant too.
    Cornered,
}

/// With the cells that each may expand.
const ATTEMPTS: [(Attempt, u32); 4] =
    [(Attempt::Clean, 120), (Attempt::Shoving, 200), (Attempt::Barging, 3000), (Attempt::Cornered, 3000)];

struct Refuge<'a> {
    now: &'a Situation<'a>,
    lanes: Space<'a>,
    ships: Space<'a>,
    spare: f64,
    nose: DVec2,
    /// The ship to get well past, if there is no other way out.
    past: Option<DVec2>,
}

impl Refuge<'_> {
    fn is_clear(&self, of: &Space, point: DVec2, spare: f64) -> bool {
        let room = (1.0 + spare) * self.now.girth().radius;
        of.nearest(point, room).0 >= room
    }
}

impl Quest for Refuge<'_> {
    /// What the turn toward it costs.
    fn estimate(&self, point: DVec2) -> f64 {
        let (Situation { scale, ship, .. }, offset) = (self.now, point - self.now.position());
        (1.0 - offset.normalize_or(self.nose).dot(self.nose))
            * (scale.top_speed / ship.engine.turn_rate).min(4.0 * ship.radius)
    }

    fn toll(&self, point: DVec2) -> f64 {
        if self.is_clear(&self.ships, point, 0.0) { 0.0 } else { SHOVE }
    }

    fn end(&self, point: DVec2, _: f64) -> Option<DVec2> {
        let is_far = self.past.is_none_or(|ship| ship.distance(point) > FAR_OUT * self.now.girth().radius);
        let is_free =
            self.is_clear(&self.lanes, point, self.spare) && self.is_clear(&self.ships, point, ELBOW_ROOM);
        (is_far && is_free && point != self.now.position()).then_some(point)
    }
}

pub(super) fn lanes<'a>(claims: impl Iterator<Item = &'a (&'a Member, &'a Claim)>) -> Walls {
    Walls::new(
        claims
            .map(|(member, claim)| Outline::new(member.id, legs(&claim.lane, member.lane_radius()).collect()))
            .collect(),
    )
}

/// The `wanted` ships nearby, where they will stop and with the clearance that they are given.
pub(super) fn ships(now: &Situation, wanted: &dyn Fn(&Member) -> bool) -> Walls {
    let mut discs = Vec::new();
    now.world.traffic().crossing(Area::around(now.position(), NEARBY * now.girth().radius), &mut |member| {
        let disc = Capsule::circle(member.course.end, member.radius + CLEARANCE * now.ship.radius);
        discs.extend((member.id != now.ship.id && wanted(member)).then_some(disc));
    });
    Walls::new(vec![Outline::new(now.ship.id, discs)])
}

/// The way to a place clear of the `pressing` claim and, if it can be, of all `claims`. With it comes whether the
/// ship is cornered, so that the way leads through the claimant.
pub(super) fn find(
    now: &Situation,
    pressing: (&Member, &Claim),
    claims: &[(&Member, &Claim)],
) -> Option<(Line, bool)> {
    let (girth, (claimant, claim)) = (now.girth(), pressing);
    let inherited = (Rank { depth: claim.rank.depth + 1, ..claim.rank }, now.ship.id);
    let (others, nose) = (ships(now, &|member| member.id != claimant.id), angle::unit(now.ship.pose.heading));
    for (attempt, most) in ATTEMPTS {
        let is_barrier = |member: &Member| match attempt {
            _ if member.id == claimant.id => false,
            Attempt::Clean => member.course.top_speed == 0.0,
            Attempt::Shoving => {
                member.claim.as_ref().is_some_and(|claim| (claim.rank, member.id) < inherited)
            }
            Attempt::Barging | Attempt::Cornered => false,
        };
        let mut barriers = ships(now, &is_barrier).outlines;
        let hull = Capsule::circle(claimant.position, claimant.radius + CLEARANCE * now.ship.radius);
        barriers.extend((attempt < Attempt::Cornered).then(|| Outline::new(claimant.id, vec![hull])));
        let (barriers, is_clean) = (Walls::new(barriers), attempt == Attempt::Clean);
        let (space, lanes) = (
            now.space().and(&barriers),
            lanes(if is_clean { claims } else { std::slice::from_ref(&pressing) }.iter()),
        );
        let past = (attempt == Attempt::Cornered).then_some(claimant.position);
        let refuge = Refuge {
            now,
            lanes: lanes.space(),
            ships: others.space(),
            spare: SPARE[usize::from(!is_clean)],
            nose,
            past,
        };
        let mut search = Search::new(&space, girth, now.position(), None);
        search.run(&space, &mut Chart::new(girth.grain()), &refuge, most);
        now.world.traffic().spend(search.work * CELL_WORK);
        if search.has_arrived() {
            return Some((search.line(&space), past.is_some()));
        }
    }
    None
}

/// The point to steer for on the way to a refuge. It cuts no corner into a ship, but may lead through one.
pub(super) fn follow(now: &Situation, line: &mut Line) -> Option<DVec2> {
    let (girth, from, ships) = (now.girth(), now.position(), ships(now, &|_| true));
    if line.ahead().len() > 1 && line.ahead()[0].distance(from) < AT_CORNER * girth.radius {
        line.corners.remove(0);
    }
    line.cut_corners(&now.space().and(&ships), girth, from);
    line.point_in_sight(&now.space(), girth, from)
}
