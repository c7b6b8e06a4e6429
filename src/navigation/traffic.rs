//! What planning ships tell each other in one tick, and the work that they share.

use std::cell::{Cell, OnceCell};
use std::sync::Arc;

use glam::DVec3;

use super::flight::Flight;
use super::id::Id;
use super::motion::State;
use super::tuning::{LANE_WIDTH, SPARE_WORK, WORK_A_SHIP};
use crate::math::tree::{Item, Tree};
use crate::math::{Area, greater, lesser};

/// The lesser goes first.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Rank {
    /// A tick, so that it is first come, first served.
    pub ticket: f64,
    /// Whose claim it is. A ship that makes way for that one inherits its rank.
    pub owner: Id,
    /// Through how many ships it has been handed down.
    pub depth: u32,
}

/// The stretch of its way that a ship asks others to keep out of.
#[derive(Clone, Debug)]
pub(crate) struct Claim {
    pub rank: Rank,
    pub reason: Reason,
    /// Two points or more.
    pub lane: Arc<[DVec3]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reason {
    /// There is no room to pass, so oncoming ships must wait. The narrow place begins at `gate`, and `along` leads a
    /// little way into it.
    Narrow { gate: DVec3, along: DVec3 },
    /// Other ships hold it up.
    HeldUp,
    /// It is making way for this ship.
    Yielding { to: Id },
    /// It has a part in a joint plan.
    Shuffling,
}

impl Reason {
    /// For two lanes that lead the same way through one narrow place, a point just inside it.
    pub fn merge_point(self, other: Self) -> Option<DVec3> {
        let (Self::Narrow { gate: ours, along }, Self::Narrow { gate: theirs, along: other }) = (self, other)
        else {
            return None;
        };
        let is_one = along.dot(other) > 0.0 && ours.distance(theirs) < along.length() + other.length();
        is_one.then(|| (ours + along).midpoint(theirs + other))
    }
}

/// What a ship would do, if the ships that must give way to it did.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Intent {
    /// The direction of its goal, or zero if it has nowhere to go.
    pub heading: DVec3,
    pub velocity: DVec3,
    /// How far it has to go.
    pub range: f64,
    /// If parked ships must make room for it, through how many ships that push has come.
    pub push: Option<u32>,
    /// The speed that it needs to get out of a hazard's way. It has right of way over every ship that needs less.
    pub urgency: f64,
}

impl Intent {
    /// Whether parked ships must make room for it.
    pub fn presses(&self) -> bool {
        self.push.is_some() || self.urgency > 0.0
    }
}

/// A circle that a crowd has agreed to go round.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Roundabout {
    pub center: DVec3,
    pub radius: f64,
}

/// A ship's move out of the way of a body.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Aside {
    pub body: Id,
    /// The body's, when the move was decided.
    pub velocity: DVec3,
    pub from: DVec3,
    pub point: DVec3,
    /// The tick at which the ship goes on.
    pub until: f64,
}

pub(crate) struct Member {
    pub id: Id,
    pub position: DVec3,
    pub velocity: DVec3,
    pub nose: DVec3,
    pub top_speed: f64,
    /// The ticks in which it can get out of the way.
    pub patience: f64,
    pub radius: f64,
    pub roundabout: Option<Roundabout>,
    pub flight: Flight,
    pub intent: Intent,
    pub claim: Option<Claim>,
    /// The last tick at which it, or a ship that it waits for, got nearer to its goal.
    pub hoped_at: f64,
    /// The place that it has been pushed off, and means to go back to.
    pub home: Option<DVec3>,
    pub aside: Option<Aside>,
    pub has_settled: bool,
    /// The point that it gathers round, or has gathered round.
    pub group: Option<DVec3>,
}

impl Member {
    /// Whether it has settled in the group that `other` belongs to, and so makes no room for that.
    pub fn has_gathered_with(&self, other: &Self) -> bool {
        self.has_settled && self.group == other.group
    }

    /// Whether it moves or turns, or has committed to.
    pub fn stirs(&self) -> bool {
        let differs = |state: &State| state.speed > 0.0 || state.nose.distance(self.nose) > 1e-6;
        self.velocity != DVec3::ZERO
            || match &self.flight {
                Flight::Following(course) | Flight::Tracking(course) => course.knots.iter().any(differs),
                Flight::Stepping { end, .. } => differs(end),
                Flight::Roaming { .. } => true,
            }
    }

    /// How far to each side its lane reaches.
    pub fn lane_radius(&self) -> f64 {
        LANE_WIDTH * self.radius
    }

    fn area(&self) -> Area {
        self.flight.area(self.position).grown(self.radius)
    }
}

pub(crate) struct Traffic {
    /// In the order of their ids.
    members: Vec<Member>,
    /// The least and the greatest of theirs.
    pub radii: [f64; 2],
    /// With each member's slot in it.
    flights: OnceCell<(Tree, Vec<usize>)>,
    claims: OnceCell<Tree>,
    spent: Cell<u32>,
}

impl Traffic {
    pub fn new(members: Vec<Member>) -> Self {
        let widen =
            |[least, most]: [f64; 2], it: &Member| [lesser(it.radius, least), greater(it.radius, most)];
        let radii = members.iter().fold([f64::INFINITY, 0.0], widen);
        Self { members, radii, flights: OnceCell::new(), claims: OnceCell::new(), spent: Cell::new(0) }
    }

    fn find(&self, id: Id) -> Option<usize> {
        // Ships that were added together have ids in a row.
        let guess = id.0.wrapping_sub(self.members.first()?.id.0) as usize;
        let is_right = self.members.get(guess).is_some_and(|member| member.id == id);
        if is_right { Some(guess) } else { self.members.binary_search_by_key(&id, |member| member.id).ok() }
    }

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    pub fn member(&self, id: Id) -> Option<&Member> {
        self.find(id).map(|index| &self.members[index])
    }

    /// Takes what a ship has just committed to. Claims stay as they were when the tick began.
    pub fn update(&mut self, id: Id, flight: &Flight, intent: Intent) {
        let Some(index) = self.find(id) else { return };
        (self.members[index].flight, self.members[index].intent) = (flight.clone(), intent);
        if let Some((tree, slots)) = self.flights.get_mut() {
            tree.refit(slots[index], self.members[index].area());
        }
    }

    /// Visits each ship whose flight, with its hull, reaches into `area`, until a visit gives false.
    pub fn crossing<'a>(&'a self, area: Area, visit: &mut dyn FnMut(&'a Member) -> bool) {
        let (tree, _) = self.flights.get_or_init(|| {
            let items =
                self.members.iter().enumerate().map(|(index, member)| Item::still(index, member.area()));
            let (tree, mut slots) = (Tree::new(items.collect()), vec![0; self.members.len()]);
            tree.items().iter().enumerate().for_each(|(slot, item)| slots[item.index] = slot);
            (tree, slots)
        });
        let goes_on = Cell::new(true);
        tree.search(|other, _| other.overlaps(&area) & goes_on.get(), &mut |index| {
            goes_on.set(visit(&self.members[index]))
        });
    }

    /// Up to `most` of those ships.
    pub fn near(&self, area: Area, most: usize) -> Vec<&Member> {
        let mut found = Vec::with_capacity(most.min(32));
        self.crossing(area, &mut |member| {
            found.push(member);
            found.len() < most
        });
        found
    }

    /// The ships whose claims reach into `area`.
    pub fn claiming(&self, area: Area) -> Vec<(&Member, &Claim)> {
        let tree = self.claims.get_or_init(|| {
            let item = |(index, member): (usize, &Member)| {
                let area =
                    member.claim.as_ref()?.lane.iter().fold(Area::NOWHERE, |area, point| area.with(*point));
                Some(Item::still(index, area.grown(member.lane_radius())))
            };
            Tree::new(self.members.iter().enumerate().filter_map(item).collect())
        });
        let mut found = Vec::new();
        tree.overlapping(area, &mut |index| {
            let member = &self.members[index];
            found.extend(member.claim.as_ref().map(|claim| (member, claim)));
        });
        self.spend(2 * found.len() as u32);
        found
    }

    /// Work is counted in steps flown or tested, and never in time, so that worlds replay.
    pub fn spend(&self, work: u32) {
        self.spent.update(|spent| spent.saturating_add(work));
    }

    pub fn spent(&self) -> u32 {
        self.spent.get()
    }

    /// The work that each ship earns in a tick. It is less than its share, which leaves room for peaks.
    pub fn income(&self) -> u32 {
        (WORK_A_SHIP * 4 / 5).max(SPARE_WORK / self.members.len().max(1) as u32)
    }

    /// Whether there are too many ships for each to have all the work that it wants.
    pub fn is_busy(&self) -> bool {
        WORK_A_SHIP * self.members.len() as u32 > SPARE_WORK
    }

    pub fn is_exhausted(&self) -> bool {
        self.spent.get() > (WORK_A_SHIP * self.members.len() as u32).max(SPARE_WORK)
    }
}
