//! The bodies that stand still, with the charts that all ships share.

use std::sync::{Mutex, PoisonError};

use super::chart::{Chart, grain_for};
use super::names::name;
use super::walls::{Outline, Space, Walls};
use crate::math::{Dimensions, Facet};
use crate::navigation::id::Id;

/// Each doubling of a ship's size takes four, and their fine twins.
const MOST_CHARTS: usize = 64;

#[derive(Default)]
pub(crate) struct Level {
    pub dimensions: Dimensions,
    walls: Walls,
    /// It changes when any wall does, and is small enough to be saved as a number.
    pub digest: u64,
    /// One for each outline. It changes when that body moves.
    pub stamps: Vec<u64>,
    charts: Mutex<Vec<Chart>>,
}

impl Level {
    pub fn empty(dimensions: Dimensions) -> Self {
        Self { dimensions, ..Self::default() }
    }

    pub fn space(&self) -> Space<'_> {
        self.walls.space(self.dimensions)
    }

    /// A level of other bodies, each with its stamp and in the order of ids. It asks `rim` for those that are new.
    pub fn revised(&self, bodies: &[(Id, u64)], rim: &dyn Fn(Id) -> Vec<Facet>) -> Self {
        let mut old = self.walls.outlines.iter().zip(&self.stamps).peekable();
        let outline = |&(id, stamp): &(Id, u64)| {
            while old.next_if(|(outline, old)| outline.owner <= id && **old != stamp).is_some() {}
            old.next_if(|(_, old)| **old == stamp)
                .map_or_else(|| Outline::new(id, rim(id)), |(kept, _)| kept.clone())
        };
        let (walls, stamps) =
            (Walls::new(bodies.iter().map(outline).collect()), Vec::from_iter(bodies.iter().map(|it| it.1)));
        Self { walls, digest: name(&stamps) >> 16, stamps, ..Self::empty(self.dimensions) }
    }

    /// Lends the chart for ships of this `radius`, whose largest cells are of level `top`.
    pub fn with_chart(&self, radius: f64, top: i64, work: &mut dyn FnMut(&mut Chart)) {
        let (mut charts, grain) =
            (self.charts.lock().unwrap_or_else(PoisonError::into_inner), grain_for(radius));
        let known = charts.iter().position(|chart| (chart.grain, chart.top) == (grain, top));
        let mut chart = known.map_or_else(|| Chart::new(grain, top), |index| charts.remove(index));
        chart.trim();
        work(&mut chart);
        charts.truncate(MOST_CHARTS);
        charts.insert(0, chart);
    }
}
