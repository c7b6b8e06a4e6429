//! A* over the cells of a chart. It can be paused and saved, and goes on though the level has changed.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::DVec3;

use super::chart::{Cell, Chart, Key};
use super::names::Names;
use super::walls::Space;
use crate::math::{Limit, greater, lesser};
use crate::navigation::tuning::{AMPLE_ROOM, LEAST_ROOM, PATIENT_CELLS, SQUEEZE_COST};

/// What guides a search.
pub(crate) trait Costs {
    /// About how far is left to go from `point`.
    fn estimate(&self, point: DVec3) -> f64;

    /// The least that a whole way could cost, if the search may settle for a wide way that is longer.
    fn ideal(&self) -> Option<f64> {
        None
    }

    /// What a step to `point` costs besides, for each of its length. It is infinite where no step may go.
    fn toll(&self, _point: DVec3) -> f64 {
        0.0
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub key: Key,
    pub point: DVec3,
    pub room: f64,
    pub cost: f64,
    /// A node that the search began with is its own parent. Any other's is closed.
    pub parent: u32,
    pub is_closed: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Search {
    /// The ship's.
    pub radius: f64,
    pub nodes: Vec<Node>,
    /// The rest follow from the nodes.
    favours_wide: bool,
    known: Names,
    open: Option<BinaryHeap<Reverse<(u64, u32)>>>,
}

impl Search {
    pub fn new(radius: f64, nodes: Vec<Node>) -> Self {
        let known = (0..).zip(&nodes).map(|(index, node)| (node.key.name(), index)).collect();
        Self { radius, nodes, favours_wide: false, known, open: None }
    }

    /// Begins at each cell about `from` that a ship there can fly straight to.
    pub fn from(from: DVec3, radius: f64, space: &Space, chart: &mut Chart) -> Self {
        let mut search = Self::new(radius, Vec::new());
        search.seed(from, space, chart, &|point| space.is_clear(from, point, radius).then_some(from));
        search
    }

    /// Begins at those cells about `center` for which `source` gives the point that they are reached from.
    pub fn seed(
        &mut self,
        center: DVec3,
        space: &Space,
        chart: &mut Chart,
        source: &dyn Fn(DVec3) -> Option<DVec3>,
    ) {
        // An open cell can be so much larger than the level that the line to its middle is lost to rounding.
        let area = space.area().with(center);
        let far = greater(4.0 * (area.high - area.low).max_element(), 1e4 * self.radius);
        for index in chart.around(space, center) {
            let cell = chart.cells[index as usize];
            if cell.room >= LEAST_ROOM * self.radius
                && cell.point.distance(center) < far
                && !self.known.contains_key(&cell.name)
                && let Some(source) = source(cell.point)
            {
                self.reach(&cell, source.distance(cell.point), None);
            }
        }
    }

    /// The node of a cell, once its cost is final.
    pub fn closed(&self, key: Key) -> Option<usize> {
        self.known.get(&key.name()).map(|index| *index as usize).filter(|index| self.nodes[*index].is_closed)
    }

    fn reach(&mut self, &Cell { key, name, point, room, .. }: &Cell, cost: f64, parent: Option<u32>) -> u32 {
        let index = *self.known.entry(name).or_insert(self.nodes.len() as u32);
        let node = Node { key, point, room, cost, parent: parent.unwrap_or(index), is_closed: false };
        match self.nodes.get_mut(index as usize) {
            Some(known) => *known = node,
            None => self.nodes.push(node),
        }
        index
    }

    /// Closes the most promising node and gives it, unless none is left. `costs` must be the same each time.
    pub fn expand(&mut self, space: &Space, chart: &mut Chart, costs: &dyn Costs) -> Option<usize> {
        // Numbers that are not negative are in the order of their bits.
        let ideal = costs.ideal().filter(|_| self.nodes.len() > PATIENT_CELLS);
        let rank = |index: u32, node: &Node| {
            let cost = node.cost + costs.estimate(node.point);
            let forgiven = ideal.map_or(0.0, |ideal| greater(cost - ideal, 0.0) * (1.0 - 1.0 / (1_u64 << node.key.level) as f64));
            Reverse(((cost - forgiven).to_bits(), index))
        };
        if std::mem::replace(&mut self.favours_wide, ideal.is_some()) != ideal.is_some() {
            self.open = None;
        }
        let mut open = self.open.take().unwrap_or_else(|| {
            (0..)
                .zip(&self.nodes)
                .filter(|(_, node)| !node.is_closed)
                .map(|(index, node)| rank(index, node))
                .collect()
        });
        let next = std::iter::from_fn(|| open.pop())
            .map(|it| it.0.1)
            .find(|index| !self.nodes[*index as usize].is_closed);
        if let Some(parent) = next {
            self.nodes[parent as usize].is_closed = true;
            let Node { key, point, cost, .. } = self.nodes[parent as usize];
            let (from, least) = (chart.index(space, key), LEAST_ROOM * self.radius);
            for link in chart.links_of(space, from) {
                let cell = chart.cells[chart.links[link].cell as usize];
                let known = self.known.get(&cell.name).map(|index| &self.nodes[*index as usize]);
                if cell.room < least || known.is_some_and(|node| node.is_closed) {
                    continue;
                }
                let squeeze = SQUEEZE_COST * greater(1.0 - cell.room / (AMPLE_ROOM * self.radius), 0.0);
                let cost = cost + point.distance(cell.point) * (1.0 + squeeze + costs.toll(cell.point));
                if cost < known.map_or(f64::INFINITY, |node| node.cost)
                    && chart.is_passable(space, from, link, least)
                {
                    let index = self.reach(&cell, cost, Some(parent));
                    open.push(rank(index, &self.nodes[index as usize]));
                }
            }
        }
        self.open = Some(open);
        next.map(|index| index as usize)
    }

    /// The nodes from this one back to where the search began.
    pub fn trail(&self, mut index: usize) -> Vec<(DVec3, f64)> {
        let mut trail = Vec::new();
        while trail.len() < self.nodes.len() {
            let Node { point, room, parent, .. } = self.nodes[index];
            trail.push((point, room));
            if std::mem::replace(&mut index, parent as usize) == index {
                break;
            }
        }
        trail
    }
}

/// The corners of a way from `from` through `stops`, each with its room, once it is pulled taut (string pulling).
pub(crate) fn pulled_taut(space: &Space, radius: f64, from: DVec3, stops: &[(DVec3, f64)]) -> Vec<DVec3> {
    let (mut corners, mut next) = (vec![from], 0);
    while next < stops.len() {
        // A shortcut keeps nearly all the room that the stops which it passes have.
        let is_shortcut = |to: usize| {
            let room = stops[next.saturating_sub(1)..=to]
                .iter()
                .fold(f64::INFINITY, |room, stop| lesser(stop.1, room));
            let wanted = (0.9 * room).limit(LEAST_ROOM * radius, AMPLE_ROOM * radius);
            space.is_clear(corners[corners.len() - 1], stops[to].0, wanted)
        };
        // Galloping search: the stride doubles until a shortcut fails, and then halves.
        let (mut far, mut stride, mut has_failed) = (next, 1, false);
        while stride > 0 {
            let is_on = far + stride < stops.len() && is_shortcut(far + stride);
            (far, has_failed) = (far + if is_on { stride } else { 0 }, has_failed || !is_on);
            stride = if has_failed { stride / 2 } else { stride * 2 };
        }
        corners.push(stops[far].0);
        next = far + 1;
    }
    corners
}
