//! Pebble motion: the single moves that take some ships past each other in a narrow place.
//!
//! It is a best-first search over where all the ships stand. In a move, one ship goes to any stop that it can reach
//! while the others stand. No arrangement is visited twice and none is left out, so given the work it is complete.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::DVec3;

use super::roadmap::{Branch, Roadmap};
use crate::math::capsule::Capsule;
use crate::navigation::route::{Names, name};
use crate::navigation::tuning::SPACING;

/// The place of a ship that has left the roadmap.
const GONE: usize = usize::MAX;

#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub radius: f64,
    /// Points of the roadmap.
    pub start: usize,
    pub end: End,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Stays(usize),
    /// It flies on from there, and is then in nobody's way.
    Leaves(usize),
    Anywhere,
}

pub(super) struct Puzzle<'a> {
    pub map: &'a Roadmap,
    pub pieces: Vec<Piece>,
    /// The points that ships which take no part stand on.
    pub is_taken: &'a [bool],
    /// The points at which a ship may wait.
    pub is_stop: Vec<bool>,
}

/// One ship's way, as points of the roadmap.
pub(super) struct Move {
    pub piece: usize,
    pub points: Vec<DVec3>,
}

struct Arrangement {
    places: Vec<usize>,
    moves: u32,
    /// How far all the ships have gone.
    travel: f64,
    parent: usize,
}

impl Piece {
    fn goal(&self) -> Option<usize> {
        if let End::Stays(goal) | End::Leaves(goal) = self.end { Some(goal) } else { None }
    }
}

impl Puzzle<'_> {
    fn clash(&self, [first, second]: [usize; 2], [here, there]: [usize; 2]) -> bool {
        let reach = SPACING / 2.0 * (self.pieces[first].radius + self.pieces[second].radius);
        there != GONE
            && first != second
            && self.map.points[here].distance_squared(self.map.points[there]) < reach * reach
    }

    fn is_free(&self, piece: usize, [from, to]: [usize; 2], places: &[usize]) -> bool {
        // A ship may start nearer to another than any stop is, so its first link could cut through that one.
        let cuts = |other: usize, place: usize| {
            let (link, reach) = (
                Capsule::between(self.map.points[from], self.map.points[to], 0.0),
                self.pieces[piece].radius + self.pieces[other].radius,
            );
            link.distance(self.map.points[place])
                < (1.05 * reach).min(0.999 * link.start.distance(self.map.points[place]))
        };
        let bars = |(other, &place): (usize, &usize)| {
            self.clash([piece, other], [to, place])
                || (from < self.map.charted
                    && self.clash([piece, other], [from, place])
                    && cuts(other, place))
        };
        !self.is_taken[to] && !places.iter().enumerate().any(bars)
    }

    /// The moves that solve it, if they are found within so much `work`, which is counted down.
    pub fn solve(&self, work: &mut u32) -> Option<Vec<Move>> {
        let count = self.map.points.len();
        // For each ship and point, the distance to its goal and the next point on the way there.
        let way_home = |piece: &Piece| {
            let mut steps = vec![(if piece.goal().is_some() { f64::INFINITY } else { 0.0 }, GONE); count];
            for Branch { point: at, distance, parent: next } in piece.goal().iter().flat_map(|goal| {
                self.map.tree(*goal, &|_, point| !self.is_taken[point] || point == piece.start)
            }) {
                steps[at] = (distance, if next == at { GONE } else { next });
            }
            steps
        };
        let ways: Vec<_> = self.pieces.iter().map(way_home).collect();
        let places: Vec<_> = self.pieces.iter().map(|piece| piece.start).collect();
        if places.iter().zip(&ways).any(|(place, way)| way[*place].0.is_infinite()) {
            return None;
        }
        let key = |places: &[usize]| name(&Vec::from_iter(places.iter().map(|place| *place as u64)));
        let mut seen = Names::from_iter([(key(&places), 0)]);
        let mut all = vec![Arrangement { places, moves: 0, travel: 0.0, parent: 0 }];
        let mut open = BinaryHeap::from([Reverse((0_u64, 0_usize))]);
        while let Some(Reverse((_, index))) = open.pop().filter(|_| *work > 0) {
            for piece in
                (0..self.pieces.len()).filter(|piece| all[index].places[*piece] != GONE).collect::<Vec<_>>()
            {
                let Arrangement { places, moves, travel, .. } = &all[index];
                let (mut places, moves, travel) = (places.clone(), moves + 1, *travel);
                let reached =
                    self.map.tree(places[piece], &|from, to| self.is_free(piece, [from, to], &places));
                *work = work.saturating_sub(reached.len() as u32);
                for Branch { point, distance, .. } in reached {
                    let is_goal = self.pieces[piece].goal() == Some(point);
                    places[piece] = if self.pieces[piece].end == End::Leaves(point) { GONE } else { point };
                    if !(is_goal || self.is_stop[point]) || seen.insert(key(&places), 0).is_some() {
                        continue;
                    }
                    let (lacking, left) = self.estimate(&places, &ways, work);
                    all.push(Arrangement {
                        places: places.clone(),
                        moves,
                        travel: travel + distance,
                        parent: index,
                    });
                    if lacking == 0 {
                        return Some(self.moves(&all));
                    }
                    // A move is worth a trip of ten lengths.
                    let cost = f64::from(moves + 3 * lacking)
                        + (travel + distance + left) / (20.0 * self.pieces[0].radius);
                    open.push(Reverse((cost.to_bits(), all.len() - 1)));
                }
            }
        }
        None
    }

    /// About how many moves are lacking: one for each ship that is not home, and for each ship in its way. With it
    /// comes the distance that is left.
    fn estimate(&self, places: &[usize], ways: &[Vec<(f64, usize)>], work: &mut u32) -> (u32, f64) {
        let (mut lacking, mut left) = (0, 0.0);
        for (piece, (&place, way)) in
            places.iter().zip(ways).enumerate().filter(|(_, (place, _))| **place != GONE)
        {
            let is_home =
                self.pieces[piece].end == End::Anywhere || self.pieces[piece].end == End::Stays(place);
            let (mut at, mut blockers) = (way[place].1, 0_u32);
            while at != GONE {
                for (other, there) in places.iter().enumerate() {
                    blockers |= u32::from(self.clash([piece, other], [at, *there])) << other;
                }
                (at, *work) = (way[at].1, work.saturating_sub(1));
            }
            (lacking, left) = (lacking + u32::from(!is_home) + blockers.count_ones(), left + way[place].0);
        }
        (lacking, left)
    }

    /// The moves that led to the last of `all`.
    fn moves(&self, all: &[Arrangement]) -> Vec<Move> {
        let (mut moves, mut index) = (Vec::new(), all.len() - 1);
        while index > 0 {
            let (after, before) = (&all[index].places, &all[all[index].parent].places);
            for piece in (0..after.len()).filter(|piece| after[*piece] != before[*piece]) {
                let mut at = if after[piece] == GONE {
                    self.pieces[piece].goal().unwrap_or(before[piece])
                } else {
                    after[piece]
                };
                let (tree, mut points) = (
                    self.map.tree(before[piece], &|from, to| self.is_free(piece, [from, to], before)),
                    Vec::new(),
                );
                for &Branch { point, parent: next, .. } in tree.iter().rev() {
                    if point == at {
                        points.push(self.map.points[point]);
                        at = next;
                    }
                }
                points.reverse();
                moves.push(Move { piece, points });
            }
            index = all[index].parent;
        }
        moves.reverse();
        moves
    }
}
