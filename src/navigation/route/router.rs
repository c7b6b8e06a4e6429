//! Shares each tick's work out among the searches for routes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::chart::{Chart, TOP_LEVEL, grain_for};
use super::inquiry::{Answer, Asker, Inquiry, Query};
use super::level::Level;
use super::walls::Walls;
use crate::navigation::tuning::{CELLS_A_SEARCH, CELLS_A_SHIP, LEAST_ROOM, MOST_CELLS, SHARED_GOAL};

/// A new query is compared with so many of the latest, to see whether it can join one.
const RECENT: usize = 64;

#[derive(Clone, Debug, Default)]
pub(crate) struct Router {
    /// Oldest first.
    pub inquiries: Vec<Inquiry>,
}

impl Router {
    /// Ships of one size share a search if their goals are close together, with nothing between.
    pub fn ask(&mut self, query: Query, asker: Asker, level: &Level) {
        let (own, radius) = (query.destination, query.radius);
        let serves = |inquiry: &&mut Inquiry| {
            let Query { destination: theirs, .. } = inquiry.query;
            (inquiry.query.radius, theirs.body, theirs.within) == (radius, own.body, own.within)
                && theirs.point.distance(own.point) <= SHARED_GOAL * radius
                && inquiry.query.obstacles.is_empty()
                && query.obstacles.is_empty()
                && (inquiry.work == 0 || inquiry.level == level.digest)
                && [[own.point, theirs.point], [theirs.point, own.point]]
                    .iter()
                    .all(|[from, to]| level.space().is_clear(*from, *to, LEAST_ROOM * radius))
        };
        match self.inquiries.iter_mut().rev().take(RECENT).find(serves) {
            Some(inquiry) => inquiry.askers.push(asker),
            None => self.inquiries.push(Inquiry::new(query, asker)),
        }
    }

    /// Drops the ships that no longer wait.
    pub fn retain(&mut self, is_waiting: &dyn Fn(&Asker) -> bool) {
        self.inquiries.retain_mut(|inquiry| {
            if !inquiry.askers.first().is_some_and(is_waiting) {
                inquiry.outward = None;
            }
            inquiry.askers.retain(is_waiting);
            !inquiry.askers.is_empty()
        });
    }

    /// Does a tick's work for a world of so many ships. The searches that promise to be shortest go first, so that no
    /// long one holds them up, but the oldest always has a share.
    pub fn work(&mut self, level: &Level, ships: usize) -> Vec<Answer> {
        let (mut answers, mut budget) = (Vec::new(), CELLS_A_SEARCH + CELLS_A_SHIP * ships as u32);
        let order = |(index, inquiry): (usize, &Inquiry)| {
            let cells = inquiry.query.destination.distance(inquiry.origin) / inquiry.query.radius;
            let work = inquiry.work.max((8.0 * cells).min(1e4) as u32) / inquiry.askers.len() as u32;
            Reverse((work.max(CELLS_A_SEARCH).ilog2() / 2, index))
        };
        let mut queue: BinaryHeap<_> = self.inquiries.iter().enumerate().map(order).collect();
        let turns = std::iter::from_fn(|| queue.pop()).map(|it| (it.0.1, CELLS_A_SEARCH));
        for (index, cells) in [(0, CELLS_A_SEARCH / 4)].into_iter().chain(turns) {
            let Some(inquiry) = self.inquiries.get_mut(index).filter(|_| budget > 0) else { break };
            let cells = cells + CELLS_A_SHIP * inquiry.askers.len() as u32;
            budget = budget.saturating_sub(run(inquiry, level, cells.min(budget), &mut answers));
        }
        self.inquiries.retain(|inquiry| !inquiry.askers.is_empty());
        // Past the limit on memory, the newer searches begin again once the older have ended.
        let mut size = 0;
        for (index, inquiry) in self.inquiries.iter_mut().enumerate() {
            size += inquiry.size();
            if index > 0 && size > MOST_CELLS {
                size -= inquiry.size();
                inquiry.forget();
            }
        }
        answers
    }
}

fn run(inquiry: &mut Inquiry, level: &Level, cells: u32, answers: &mut Vec<Answer>) -> u32 {
    if inquiry.size() == 0 {
        inquiry.level = level.digest;
    }
    let (space, radius, mut work) = (level.space(), inquiry.query.radius, 0);
    if inquiry.query.obstacles.is_empty() {
        level.with_chart(radius, TOP_LEVEL, &mut |chart| work = inquiry.run(&space, chart, cells, answers));
        return work;
    }
    // No chart can be shared for a detour, so each of its cells costs several.
    let (obstacles, chart) =
        (Walls::of(inquiry.query.obstacles.iter().copied()), &mut Chart::new(grain_for(radius), TOP_LEVEL));
    4 * inquiry.run(&space.and(&obstacles), chart, cells.div_ceil(2), answers)
}
