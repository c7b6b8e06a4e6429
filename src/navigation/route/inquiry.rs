//! The search for the routes of all ships that are bound for one place.
//!
//! It works from both ends. The outward search, from the first ship, finds that ship's route or the nearest that it can
//! come. The inward search, from the goal, is a flow field that serves every ship. If it runs out of cells, the goal is
//! walled in, and no ship need search the whole level to learn that.

use std::sync::Arc;

use glam::DVec3;

use super::chart::{Chart, Key};
use super::destination::Destination;
use super::line::Line;
use super::search::{Costs, Search, pulled_taut};
use super::walls::Space;
use crate::math::{Area, Dimensions, Facet};
use crate::navigation::id::Id;
use crate::navigation::tuning::{AMPLE_ROOM, HASTE, LAST_LOOK, LONG_WAY, MOST_CELLS, SIGHT_ROOM};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Query {
    pub destination: Destination,
    pub radius: f64,
    /// What to go round besides the level.
    pub obstacles: Arc<[Facet]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outcome {
    Found,
    /// The line leads as near as the ship can get.
    NoWay,
    /// The same, but the search ran out of memory, so there may be a way.
    GaveUp,
}

pub(crate) struct Answer {
    pub asker: Asker,
    pub line: Line,
    pub outcome: Outcome,
    /// The digest of the level when the search began.
    pub level: u64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Asker {
    pub id: Id,
    /// The tick at which it asked.
    pub since: f64,
    pub from: DVec3,
    /// The cell by which the inward search reaches it.
    pub entry: Option<Key>,
}

#[derive(Clone, Debug)]
pub(crate) struct Inquiry {
    pub query: Query,
    /// The first is the one that the outward search is for.
    pub askers: Vec<Asker>,
    /// Where the inward search heads.
    pub origin: DVec3,
    pub level: u64,
    /// The cells that it has expanded.
    pub work: u32,
    pub outward: Option<Outward>,
    pub inward: Option<Search>,
    /// Whether the inward search has run out of cells.
    pub is_walled_in: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Outward {
    pub search: Search,
    /// The node that is nearest to the goal, and the cells expanded since that was found.
    pub nearest: Option<u32>,
    pub fruitless: u32,
}

/// A wider sphere than so many samples cover gets no inward search.
const MOST_SAMPLES: u32 = 256;

/// The points round a destination's rim from which the inward search begins, about two radii apart.
fn rim_samples(query: &Query, dimensions: Dimensions) -> u32 {
    let radii = query.destination.within / query.radius;
    if radii > 1.0 { dimensions.as_dense_as((3.0 * radii).ceil() as u32) } else { 0 }
}

struct Toward {
    destination: Destination,
    haste: f64,
    ideal: Option<f64>,
    /// Outside this there is nothing to go round.
    region: Area,
}

impl Toward {
    fn new(space: &Space, from: DVec3, destination: Destination, haste: f64, radius: f64) -> Self {
        // Cells are about as large as their distance from the walls, so a ring of them needs this much room.
        let area = space.area().with(from).with(destination.point);
        Self {
            destination,
            haste,
            ideal: space.dimensions.pick(None, Some(haste * destination.distance(from))),
            region: area.grown(2.0 * (area.high - area.low).max_element() + 8.0 * radius),
        }
    }
}

impl Costs for Toward {
    fn estimate(&self, point: DVec3) -> f64 {
        self.haste * self.destination.distance(point)
    }

    fn ideal(&self) -> Option<f64> {
        self.ideal
    }

    fn toll(&self, point: DVec3) -> f64 {
        if self.region.overlaps(&Area::at(point)) { 0.0 } else { f64::INFINITY }
    }
}

impl Inquiry {
    pub fn new(query: Query, asker: Asker) -> Self {
        let (askers, origin) = (vec![asker], asker.from);
        Self { query, askers, origin, level: 0, work: 0, outward: None, inward: None, is_walled_in: false }
    }

    pub fn size(&self) -> usize {
        self.outward.iter().map(|it| &it.search).chain(&self.inward).map(|search| search.nodes.len()).sum()
    }

    /// Frees its memory. It begins again when it is next run.
    pub fn forget(&mut self) {
        (self.outward, self.inward, self.is_walled_in) = (None, None, false);
    }

    /// Expands up to so many cells, and returns the work that it really took.
    pub fn run(&mut self, space: &Space, chart: &mut Chart, cells: u32, answers: &mut Vec<Answer>) -> u32 {
        // The count only orders searches, so it may stop short of overflowing.
        self.work = self.work.min(u32::MAX / 2);
        let (began, limit) = (self.work, self.work + cells);
        // A lone ship is mostly served from its own end, and many from the goal's.
        let is_shared = self.askers.len() > 1;
        let inward = if is_shared {
            cells - cells / 8
        } else if began > 0 {
            cells / 4
        } else {
            0
        };
        let samples = rim_samples(&self.query, space.dimensions);
        if inward > 0 && self.query.destination.body.is_none() && samples <= MOST_SAMPLES {
            self.run_inward(space, chart, began + inward, answers);
        }
        while self.work < limit && !self.askers.is_empty() {
            self.step_outward(space, chart, answers);
        }
        self.work - began
    }

    fn inward_costs(&self, space: &Space) -> Toward {
        let Query { destination, radius, .. } = self.query;
        let origin = Destination { point: self.origin, within: 0.0, ..destination };
        Toward::new(space, destination.point, origin, 1.0, radius)
    }

    /// Whether the inward search has run out of cells without reaching the first ship.
    fn is_shut_out(&self, space: &Space) -> bool {
        let Asker { from, entry, .. } = self.askers[0];
        self.is_walled_in
            && self.inward.as_ref().zip(entry).is_some_and(|(search, entry)| search.closed(entry).is_none())
            && self.inward_costs(space).toll(from) == 0.0
    }

    fn run_inward(&mut self, space: &Space, chart: &mut Chart, limit: u32, answers: &mut Vec<Answer>) {
        let (&Query { destination, radius, .. }, costs) = (&self.query, self.inward_costs(space));
        let search = self.inward.get_or_insert_with(|| {
            let mut search = Search::new(radius, Vec::new());
            let ways = space.dimensions.around(rim_samples(&self.query, space.dimensions));
            let rim = ways.map(|way| way * destination.within);
            for offset in [DVec3::ZERO].into_iter().chain(rim) {
                search.seed(destination.point + offset, space, chart, &|point| {
                    destination.in_sight(space, point, SIGHT_ROOM * radius)
                });
            }
            self.work += search.nodes.len() as u32;
            search
        });
        let mut waiting = 0;
        while waiting < self.askers.len() && self.work < limit {
            let asker = &mut self.askers[waiting];
            if asker.entry.is_none() {
                let near = Search::from(asker.from, radius, space, chart).nodes;
                asker.entry =
                    near.iter().reduce(|a, b| if b.cost < a.cost { b } else { a }).map(|node| node.key);
                self.work += near.len() as u32;
            }
            let Some(node) = asker.entry.and_then(|key| search.closed(key)) else {
                waiting += 1;
                continue;
            };
            let mut stops = search.trail(node);
            stops.push((destination.edge(stops[stops.len() - 1].0), f64::INFINITY));
            self.work += stops.len() as u32;
            let line = Line { corners: pulled_taut(space, radius, asker.from, &stops) };
            answers.push(Answer {
                asker: self.askers.remove(waiting),
                line,
                outcome: Outcome::Found,
                level: self.level,
            });
            self.outward.take_if(|_| waiting == 0);
        }
        while self.work < limit && !self.askers.is_empty() && search.nodes.len() < MOST_CELLS / 2 {
            self.work += 1;
            if search.expand(space, chart, &costs).is_none() {
                self.is_walled_in = true;
                break;
            }
        }
    }

    fn step_outward(&mut self, space: &Space, chart: &mut Chart, answers: &mut Vec<Answer>) {
        let (&Query { destination, radius, .. }, from) = (&self.query, self.askers[0].from);
        let is_shut_out = self.is_shut_out(space);
        let most_cells = MOST_CELLS.saturating_sub(self.inward.as_ref().map_or(0, |it| it.nodes.len()));
        let Outward { search, nearest, fruitless } = self.outward.get_or_insert_with(|| Outward {
            search: Search::from(from, radius, space, chart),
            nearest: None,
            fruitless: 0,
        });
        self.work += 1;
        let (mut end, mut outcome) = (None, Outcome::NoWay);
        let haste = 1.0 + HASTE * (destination.distance(from) / (LONG_WAY * radius)).min(1.0);
        if let Some(index) =
            search.expand(space, chart, &Toward::new(space, from, destination, haste, radius))
        {
            let node = search.nodes[index];
            let distance = destination.distance(node.point);
            if distance < 3.0 * chart.side(node.key.level) + AMPLE_ROOM * radius + destination.bulk {
                end = destination.in_sight(space, node.point, SIGHT_ROOM * radius);
            }
            *fruitless = fruitless.saturating_add(1);
            if end.is_some()
                || nearest.is_none_or(|it| distance < destination.distance(search.nodes[it as usize].point))
            {
                (*nearest, *fruitless) = (Some(index as u32), 0);
            }
            // With no way in, it looks on only while it finds places that are nearer.
            let is_hopeless = is_shut_out && *fruitless > LAST_LOOK;
            outcome = match end {
                Some(_) => Outcome::Found,
                None if is_hopeless => Outcome::NoWay,
                None if search.nodes.len() >= most_cells => Outcome::GaveUp,
                None => return,
            };
        }
        let mut stops = nearest.map_or_else(Vec::new, |index| search.trail(index as usize));
        stops.reverse();
        stops.extend(end.map(|end| (end, f64::INFINITY)));
        self.work += stops.len() as u32;
        let corners = pulled_taut(&space.toward(end.and(destination.body)), radius, from, &stops);
        answers.push(Answer {
            asker: self.askers.remove(0),
            line: Line { corners },
            outcome,
            level: self.level,
        });
        self.outward = None;
    }
}
