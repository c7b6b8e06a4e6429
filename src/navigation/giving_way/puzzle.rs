//! Pebble motion: the single moves that take some ships past each other in a narrow place.
//!
//! It is a best-first search over where all the ships stand. In a move, one ship goes to any stop that it can reach
//! while the others stand. No arrangement is visited twice and none is left out, so given the work it is complete.
//!
//! Where that takes too long, it brings the ships home one more at a time. Those that have no goal yet are alike to
//! it, which leaves far fewer arrangements. Every move can be undone, so this is complete too, but its plans are longer.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::DVec3;

use super::roadmap::{Branch, Roadmap};
use crate::math::capsule::Capsule;
use crate::math::order::{rank, sort_by_key};
use crate::navigation::route::{Names, name};
use crate::navigation::tuning::{DIRECT_WORK, SPACING};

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

/// For each point, the distance to a ship's goal and the next point on the way there.
type Way = Vec<(f64, usize)>;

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
        let ways: Vec<_> = self.pieces.iter().map(|piece| self.way_home(piece)).collect();
        let mut places: Vec<_> = self.pieces.iter().map(|piece| piece.start).collect();
        if places.iter().zip(&ways).any(|(place, way)| way[*place].0.is_infinite()) {
            return None;
        }
        let mut share = DIRECT_WORK.min(*work / 2);
        *work -= share;
        let moves = self.search(&mut places, &ways, u32::MAX, &mut share);
        *work += share;
        // With work left over, it has tried everything.
        if moves.is_some() || share > 0 {
            return moves;
        }
        let (mut moves, mut heeded) = (Vec::new(), 0);
        for piece in self.deepest_first(&ways) {
            heeded |= 1 << piece;
            moves.extend(self.search(&mut places, &ways, heeded, work)?);
        }
        Some(moves)
    }

    fn way_home(&self, piece: &Piece) -> Way {
        let mut way =
            vec![(if piece.goal().is_some() { f64::INFINITY } else { 0.0 }, GONE); self.map.points.len()];
        let is_free = |_, point: usize| !self.is_taken[point] || point == piece.start;
        for Branch { point, distance, parent } in
            piece.goal().iter().flat_map(|goal| self.map.tree(*goal, &is_free))
        {
            way[point] = (distance, if parent == point { GONE } else { parent });
        }
        way
    }

    /// The ships by how far their goals are from the middle of them all, so that a dead end fills from its end.
    fn deepest_first(&self, ways: &[Way]) -> Vec<usize> {
        let spread = |point: &usize| ways.iter().map(|way| way[*point].0).sum::<f64>();
        let middle = (0..self.map.points.len()).min_by(|a, b| spread(a).total_cmp(&spread(b))).unwrap_or(0);
        let mut order = Vec::from_iter(0..ways.len());
        sort_by_key(&mut order, |ship| rank(-ways[*ship][middle].0));
        order
    }

    /// The moves that bring home the ships whose bits are set in `heeded`. If it finds them, it makes them on `standing`.
    fn search(
        &self,
        standing: &mut Vec<usize>,
        ways: &[Way],
        heeded: u32,
        work: &mut u32,
    ) -> Option<Vec<Move>> {
        if self.estimate(standing, ways, heeded, work).0 == 0 {
            return Some(Vec::new());
        }
        // A sum does not depend on which of two ships that are alike stands where.
        let key = |places: &[usize]| {
            let term = |(piece, place): (usize, &usize)| {
                let is_named = heeded >> piece & 1 == 1 && self.pieces[piece].end != End::Anywhere;
                name(&[
                    if is_named { piece as u64 } else { self.pieces[piece].radius.to_bits() },
                    *place as u64,
                ])
            };
            places.iter().enumerate().map(term).fold(0, u64::wrapping_add)
        };
        let mut seen = Names::from_iter([(key(standing), 0)]);
        let mut all = vec![Arrangement { places: standing.clone(), moves: 0, travel: 0.0, parent: 0 }];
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
                    let (lacking, left) = self.estimate(&places, ways, heeded, work);
                    all.push(Arrangement {
                        places: places.clone(),
                        moves,
                        travel: travel + distance,
                        parent: index,
                    });
                    if lacking == 0 {
                        *standing = places;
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
    fn estimate(&self, places: &[usize], ways: &[Way], heeded: u32, work: &mut u32) -> (u32, f64) {
        let (mut lacking, mut left) = (0, 0.0);
        for (piece, (&place, way)) in places
            .iter()
            .zip(ways)
            .enumerate()
            .filter(|(piece, (place, _))| **place != GONE && heeded >> piece & 1 == 1)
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
