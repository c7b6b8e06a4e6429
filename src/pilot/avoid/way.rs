//! A ship's route to its goal: when to search for one, and which point of it to steer for.

use glam::DVec2;

use super::goal::Goal;
use super::obstacle::immovables;
use super::situation::Situation;
use crate::pilot::route::{Chart, Girth, Line, Quest, Search, Space, Walls};

/// A search gives up after this many cells.
pub(crate) const MOST_CELLS: u32 = 1_000_000;
/// The same for a detour, which is found in one go.
const MOST_DETOUR_CELLS: u32 = 1500;
/// The work of expanding a cell that is not shared.
pub(super) const CELL_WORK: u32 = 60;
/// In the ship's radii. With this much room it flies straight to its goal, and looks for no route.
const PLAIN_SIGHT: f64 = 1.5;
const LEAST_SIGHT: f64 = 1.1;
/// A goal that there is no way to is tried again once it has moved so far.
const MOVED: f64 = 4.0;
/// The most times that a search doubles its pace.
pub(crate) const MOST_HURRY: u32 = 8;

#[derive(Clone, Debug, Default)]
pub(crate) struct Way {
    /// Over the still world.
    pub route: Line,
    /// The digest of the still world that the route was last good for.
    pub level: u64,
    /// The goal that there is no way to. The route then leads as near to it as the ship can get.
    pub hopeless: Option<DVec2>,
    pub inquiry: Option<Inquiry>,
    /// Round things that move too little to be dodged, and will not make way.
    pub detour: Line,
}

/// A search that is spread over ticks.
#[derive(Clone, Debug)]
pub(crate) struct Inquiry {
    pub from: DVec2,
    pub goal: DVec2,
    pub within: f64,
    pub target: Option<crate::Id>,
    pub cells: u32,
    /// How many times a change of the level has restarted it. Each doubles its pace, so that it does end.
    pub hurry: u32,
    pub search: Unsaved,
}

/// The state of a search follows from the rest of its inquiry, so a copy works it out again.
#[derive(Default)]
pub(crate) struct Unsaved(Option<Box<Search>>);

impl Clone for Unsaved {
    fn clone(&self) -> Self {
        Self(None)
    }
}

impl std::fmt::Debug for Unsaved {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("Unsaved")
    }
}

/// A disc to get into.
struct Destination<'a> {
    point: DVec2,
    within: f64,
    /// The target's own hull does not hide it, and so it is in reach from this much further.
    bulk: f64,
    space: Space<'a>,
    girth: Girth,
}

impl<'a> Destination<'a> {
    fn new(now: &Situation, space: Space<'a>, point: DVec2, within: f64, target: Option<crate::Id>) -> Self {
        let body = target.and_then(|id| now.world.entity(id)).filter(|it| it.kind == crate::EntityKind::Body);
        Self {
            point,
            within,
            bulk: body.map_or(0.0, |it| it.radius),
            space: space.without(target),
            girth: now.girth(),
        }
    }

    fn of(now: &Situation, space: Space<'a>) -> Self {
        let Goal { point, target, .. } = *now.goal;
        Self::new(now, space, point, now.goal.reach(), target)
    }

    /// Its nearest point, if that can be flown straight to with so many radii of room.
    fn in_sight(&self, from: DVec2, radii: f64) -> Option<DVec2> {
        let edge = self.point + (from - self.point).clamp_length_max(self.within);
        self.space.is_clear(from, edge, radii * self.girth.radius).then_some(edge)
    }
}

impl Quest for Destination<'_> {
    fn estimate(&self, point: DVec2) -> f64 {
        (point.distance(self.point) - self.within).max(0.0)
    }

    fn end(&self, point: DVec2, side: f64) -> Option<DVec2> {
        (self.estimate(point) < 3.0 * side + self.girth.ample + self.bulk)
            .then(|| self.in_sight(point, LEAST_SIGHT))?
    }
}

impl Way {
    /// Does a tick's share of the search. Returns whether that ended it.
    pub(super) fn search(&mut self, now: &Situation) -> bool {
        let Some(inquiry) = &mut self.inquiry else { return false };
        let (still, traffic, space) = (now.world.still(), now.world.traffic(), now.space());
        if self.level != still.digest {
            (inquiry.cells, inquiry.search.0, inquiry.hurry) = (0, None, (inquiry.hurry + 1).min(MOST_HURRY));
            self.level = still.digest;
        }
        let Inquiry { from, goal, within, target, cells, hurry, .. } = *inquiry;
        let destination = Destination::new(now, space, goal, within, target);
        let search = inquiry
            .search
            .0
            .get_or_insert_with(|| Box::new(Search::new(&space, now.girth(), from, Some(goal))));
        let (limit, mut is_over) = ((cells + (traffic.cells_to_spare() << hurry)).min(MOST_CELLS), false);
        still.with_chart(now.girth().grain(), &mut |chart| {
            is_over = search.run(&space, chart, &destination, limit)
        });
        traffic.spend_cells(search.work.saturating_sub(cells));
        inquiry.cells = search.work;
        if !is_over && search.work < MOST_CELLS {
            return false;
        }
        (self.route, self.hopeless) = (
            search.line(&space.without(target.filter(|_| search.has_arrived()))),
            (!search.has_arrived()).then_some(goal),
        );
        self.inquiry = None;
        true
    }

    /// The points to fly through before the goal, the first of which is in sight. `is_hindered` asks for a detour.
    pub(super) fn ahead(&mut self, now: &Situation, is_hindered: bool) -> Vec<DVec2> {
        let mut ahead = self.over_still_world(now);
        if ahead.is_none() && self.inquiry.is_none() {
            let Goal { point: goal, target, .. } = *now.goal;
            let (from, within, search) = (now.position(), now.goal.reach(), Unsaved(None));
            self.inquiry = Some(Inquiry { from, goal, within, target, cells: 0, hurry: 0, search });
            self.level = now.world.still().digest;
            ahead = self.search(now).then(|| self.over_still_world(now)).flatten();
        }
        // Until it knows which way to go, a ship that has a fixed goal stays where it is.
        let ahead = ahead
            .unwrap_or_else(|| Vec::from_iter((now.goal.velocity == DVec2::ZERO).then(|| now.position())));
        if (is_hindered || self.detour.end().is_some()) && self.inquiry.is_none() {
            return self.round_immovables(now, is_hindered).unwrap_or(ahead);
        }
        ahead
    }

    /// `None` if it needs a search.
    fn over_still_world(&mut self, now: &Situation) -> Option<Vec<DVec2>> {
        let (destination, girth, level) =
            (Destination::of(now, now.space()), now.girth(), now.world.still().digest);
        if destination.in_sight(now.position(), PLAIN_SIGHT).is_some() {
            *self = Self { detour: std::mem::take(&mut self.detour), ..Self::default() };
            return Some(Vec::new());
        }
        let is_for = |goal: DVec2, leeway: f64| goal.distance(destination.point) <= leeway;
        self.inquiry.take_if(|it| !is_for(it.goal, 0.5 * it.from.distance(it.goal)));
        self.hopeless = self.hopeless.filter(|goal| is_for(*goal, MOVED * girth.radius));
        if self.inquiry.is_none()
            && std::mem::replace(&mut self.level, level) != level
            && (self.hopeless.is_some() || !self.route.is_passable(&destination.space, girth))
        {
            self.route = Line::default();
        }
        if self.hopeless.is_none() {
            return follow(&mut self.route, &destination, now.position());
        }
        let point = self.route.follow(&now.space(), girth, now.position())?;
        Some(from_point(point, &self.route))
    }

    fn round_immovables(&mut self, now: &Situation, may_search: bool) -> Option<Vec<DVec2>> {
        let immovables = Walls::new(immovables(now));
        let (space, girth) = (now.space().and(&immovables), now.girth());
        let destination = Destination::of(now, space);
        let mut detour = std::mem::take(&mut self.detour);
        if immovables.outlines.is_empty() || destination.in_sight(now.position(), PLAIN_SIGHT).is_some() {
            return None;
        }
        let mut ahead = detour
            .is_passable(&space, girth)
            .then(|| follow(&mut detour, &destination, now.position()))
            .flatten();
        if ahead.is_none() && may_search {
            let mut search = Search::new(&space, girth, now.position(), Some(destination.point));
            search.run(&space, &mut Chart::new(girth.grain()), &destination, MOST_DETOUR_CELLS);
            now.world.traffic().spend(search.work * CELL_WORK);
            detour = search.has_arrived().then(|| search.line(&destination.space))?;
            ahead = follow(&mut detour, &destination, now.position());
        }
        self.detour = ahead.as_ref().map(|_| detour)?;
        ahead
    }
}

/// The points before the destination, if the line still leads there. It is bent to a destination that has moved.
fn follow(line: &mut Line, destination: &Destination, from: DVec2) -> Option<Vec<DVec2>> {
    let (end, count) = (line.end()?, line.corners.len());
    if destination.estimate(end) > 1e-6 * destination.girth.radius {
        match destination.in_sight(line.corners[count.saturating_sub(2)], PLAIN_SIGHT).filter(|_| count > 2) {
            Some(edge) => line.corners[count - 1] = edge,
            None => {
                let near = destination.estimate(end) < 4.0 * destination.girth.ample;
                *line = Line::new(
                    [&line.corners[..], &[destination.in_sight(end, LEAST_SIGHT).filter(|_| near)?]].concat(),
                );
            }
        }
    }
    let point = line.follow(&destination.space, destination.girth, from)?;
    let is_last = Some(point) == line.end() && destination.in_sight(from, LEAST_SIGHT).is_some();
    Some(if is_last { Vec::new() } else { from_point(point, line) })
}

/// `point`, and the corners of `line` after it.
pub(super) fn from_point(point: DVec2, line: &Line) -> Vec<DVec2> {
    [&[point], line.ahead().strip_prefix(&[point]).unwrap_or(line.ahead())].concat()
}
