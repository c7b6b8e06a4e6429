//! A* over the cells of a chart. It can be paused, and tests a step against the walls only when it takes it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::DVec2;

use super::chart::{Cell, Cells, Key};
use super::{Chart, FARTHEST, Line, Space};
use crate::math::{Area, Limit, TICK, greater, lesser};
use crate::pilot::Ship;

/// In the ship's radii: the least and the most that a route keeps between its centre and a wall.
const LEAST_ROOM: f64 = 1.15;
const AMPLE_ROOM: f64 = 2.5;
/// A step costs up to this much more for each of its length, the less room it has.
const SQUEEZE: f64 = 1.5;
/// The estimate is weighted by the first, and in the smallest cells by the second more. That gives up the very
/// shortest way for a search that does not run along every wall.
const HASTE: [f64; 2] = [1.05, 0.25];
const HIGHEST_LEVEL: i64 = 48;

/// The room that a ship needs about its centre.
#[derive(Clone, Copy)]
pub(crate) struct Girth {
    pub radius: f64,
    pub least: f64,
    pub ample: f64,
}

impl Girth {
    pub fn of(ship: &Ship) -> Self {
        // A ship of no size would need cells of no size.
        let radius = ship.radius.max(ship.engine.max_speed * TICK / 64.0).limit(1e-12, FARTHEST);
        Self { radius, least: LEAST_ROOM * radius, ample: AMPLE_ROOM * radius }
    }

    /// The side of the smallest cells: `least`, rounded up to three bits so that ships can share charts.
    pub fn grain(&self) -> f64 {
        f64::from_bits((self.least.to_bits() | ((1 << 50) - 1)) + 1)
    }
}

/// What a search looks for.
pub(crate) trait Quest {
    /// About how far is left to go from `point`.
    fn estimate(&self, point: DVec2) -> f64;

    /// What a step to `point` costs besides, for each of its length.
    fn toll(&self, _point: DVec2) -> f64 {
        0.0
    }

    /// Where the way ends, if it can go straight there from `point`, in a cell of this `side`.
    fn end(&self, point: DVec2, side: f64) -> Option<DVec2>;
}

struct Node {
    key: Key,
    cell: Cell,
    cost: f64,
    parent: usize,
}

pub(crate) struct Search {
    girth: Girth,
    /// Outside this there is nothing to go round.
    region: Area,
    top: i64,
    /// The first is the start.
    nodes: Vec<Node>,
    open: BinaryHeap<Reverse<(u64, usize)>>,
    closed: Cells,
    /// The node with the least estimate so far, and that estimate.
    nearest: (usize, f64),
    end: Option<DVec2>,
    /// How many cells it has expanded.
    pub work: u32,
}

impl Search {
    /// A search toward `to` takes open space in large cells. One with no fixed goal takes it grain by grain.
    pub fn new(space: &Space, girth: Girth, from: DVec2, to: Option<DVec2>) -> Self {
        let region =
            to.map_or(Area::EVERYWHERE, |to| space.area().with(from).with(to).grown(4.0 * girth.ample));
        let largest = to.map_or(0.0, |_| (region.high - region.low).max_element() / 16.0);
        let top = (0..HIGHEST_LEVEL)
            .take_while(|level| girth.grain() * ((2_u64 << level) as f64) < largest)
            .count();
        let (key, mut cell) = (Chart::new(girth.grain()).key(from, 0), Cell::default());
        cell.point = from;
        Self {
            girth,
            region,
            top: top as i64,
            nodes: vec![Node { key, cell, cost: 0.0, parent: 0 }],
            open: BinaryHeap::from([Reverse((0, 0))]),
            closed: Cells::default(),
            nearest: (0, f64::INFINITY),
            end: None,
            work: 0,
        }
    }

    /// Goes on until its work is `limit`, and returns whether it is over.
    pub fn run(&mut self, space: &Space, chart: &mut Chart, quest: &dyn Quest, limit: u32) -> bool {
        while self.work < limit && self.end.is_none() {
            let Some(Reverse((_, index))) = self.open.pop() else { break };
            let Node { key, cell, parent, .. } = self.nodes[index];
            if index > 0 {
                if self.closed.contains_key(&key) || !self.is_step(space, &self.nodes[parent].cell, &cell) {
                    continue;
                }
                self.closed.insert(key, cell);
            }
            self.work += 1;
            self.end = quest.end(cell.point, chart.side(key.level));
            let estimate = quest.estimate(cell.point);
            if estimate < self.nearest.1 || self.end.is_some() {
                self.nearest = (index, estimate);
            }
            self.expand(index, space, chart, quest);
        }
        self.end.is_some() || self.open.is_empty()
    }

    fn is_step(&self, space: &Space, from: &Cell, to: &Cell) -> bool {
        // Room changes no faster than the place does, so most steps need no test.
        from.room + to.room - from.point.distance(to.point) >= 2.0 * self.girth.least
            || space.is_clear(from.point, to.point, self.girth.least)
    }

    fn expand(&mut self, parent: usize, space: &Space, chart: &mut Chart, quest: &dyn Quest) {
        let Self { girth, region, top, nodes, open, closed, .. } = self;
        let Node { key: from, cell: Cell { point, .. }, cost, .. } = nodes[parent];
        let (grain, reach) = (chart.grain, if parent == 0 { 2 } else { 1 });
        let mut offer = |key: Key, cell: Cell| {
            let area = Area::around(cell.point, 0.5 * grain * (1_u64 << key.level) as f64);
            if cell.room < girth.least || closed.contains_key(&key) || !region.overlaps(&area) {
                return;
            }
            let lack = greater(1.0 - cell.room / girth.ample, 0.0);
            let cost = cost + point.distance(cell.point) * (1.0 + SQUEEZE * lack + quest.toll(cell.point));
            let haste = HASTE[0] + HASTE[1] / (1 + key.level) as f64;
            // Numbers that are not negative are in the order of their bits.
            open.push(Reverse(((cost + haste * quest.estimate(cell.point)).to_bits(), nodes.len())));
            nodes.push(Node { key, cell, cost, parent });
        };
        for x in -reach..=reach {
            for y in -reach..=reach {
                let key = Key { x: from.x.saturating_add(x), y: from.y.saturating_add(y), ..from };
                if parent == 0 || !closed.contains_key(&key) {
                    chart.leaves(space, key, [x, y], *top, &mut offer);
                }
            }
        }
    }

    pub fn has_arrived(&self) -> bool {
        self.end.is_some()
    }

    /// The way that it found, or else the way to the nearest that it came, pulled taut (string pulling).
    pub fn line(&self, space: &Space) -> Line {
        let Girth { least, ample, .. } = self.girth;
        let (mut stops, mut index) = (Vec::from_iter(self.end.map(|end| (end, ample))), self.nearest.0);
        while index > 0 {
            let Node { cell, parent, .. } = self.nodes[index];
            stops.push((cell.point, cell.room));
            index = parent;
        }
        let mut corners = vec![self.nodes[0].cell.point];
        let (mut last, mut kept) = (None, ample);
        // A shortcut keeps nearly all the room that the cells which it passes have.
        for (point, room) in stops.into_iter().rev() {
            let wanted = |room: f64| (0.9 * room).limit(least, ample);
            kept = lesser(room, kept);
            if let Some((before, room_before)) = last
                && !space.is_clear(corners[corners.len() - 1], point, wanted(kept))
            {
                corners.push(before);
                kept = lesser(room, room_before);
            }
            last = Some((point, room));
        }
        corners.extend(last.map(|(point, _)| point));
        Line::new(corners)
    }
}
