//! Turns a jam into a puzzle, and the puzzle's solution into a shuffle.

use glam::DVec3;

use super::attempt::Attempt;
use super::puzzle::{End, Move, Piece, Puzzle};
use super::roadmap::{Roadmap, flood};
use super::shuffle::{Leg, Post, Shuffle, Stage};
use crate::math::capsule::Capsule;
use crate::navigation::id::Id;
use crate::navigation::route::{Level, Walls, legs, nudged, pulled_taut};
use crate::navigation::tuning::{FEW_STOPS, PLAIN_SIGHT, SIGHT_ROOM, SPACING};

/// A ship that may take part.
pub(crate) struct Candidate {
    pub id: Id,
    pub radius: f64,
    /// From where it will stop to where it should end. A parked ship's may be that one point.
    pub way: Vec<DVec3>,
    /// Whether it can be given a part.
    pub is_free: bool,
    /// Whether it has no job, so that the goals of others come before its own place.
    pub is_parked: bool,
}

/// Plans for the first of `ships`, with as few of the others as will do.
pub(crate) fn plan(level: &Level, ships: &[Candidate], attempt: &Attempt) -> Option<Shuffle> {
    let (first, most_cells) = (&ships[0], attempt.cells);
    let near = flood(level, first.way[0], first.radius, most_cells);
    // The flood is in order of distance round walls, and so are these.
    let (mut chosen, mut unchosen) = (vec![first], Vec::from_iter(&ships[1..]));
    for point in &near {
        let is_here =
            |ship: &mut &Candidate| ship.is_free && point.distance(ship.way[0]) < first.radius + ship.radius;
        chosen.extend(unchosen.extract_if(.., is_here).take(attempt.most_ships - chosen.len()));
    }
    let (mut count, mut work) = (attempt.fewest_ships, attempt.work);
    while chosen.len() > 1 {
        let (members, rest) = chosen.split_at(count.min(chosen.len()));
        let radius = members.iter().map(|ship| ship.radius).fold(0.0, f64::max);
        let larger = (radius > first.radius).then(|| flood(level, first.way[0], radius, most_cells));
        let cells = larger.as_ref().unwrap_or(&near);
        let others: Vec<_> =
            rest.iter().chain(&unchosen).map(|ship| Capsule::sphere(ship.way[0], ship.radius)).collect();
        let goals = members.iter().map(|ship| ship.way[ship.way.len() - 1]);
        let map = Roadmap::new(
            level,
            radius,
            loosened(level, members, &others, attempt).into_iter().chain(goals).collect(),
            cells,
        );
        let is_taken =
            map.points.iter().map(|point| others.iter().any(|it| clash(it, *point, radius))).collect();
        let jam = Jam { level, members, others, radius, map, is_taken, is_open: cells.len() == most_cells };
        let mut share = if rest.is_empty() { work } else { work / 2 };
        work -= share;
        let sends_parked_home = first.is_parked || !attempt.is_last_resort;
        let pieces = Some(jam.pieces(sends_parked_home)).filter(|pieces| {
            let has_end = |index: usize| pieces[index].end != End::Anywhere;
            has_end(0) && (rest.is_empty() || attempt.is_hasty || (0..pieces.len()).all(has_end))
        });
        let shuffle = pieces.and_then(|pieces| jam.solve(pieces, attempt.stop_spacing, &mut share));
        if shuffle.is_some() || rest.is_empty() {
            return shuffle;
        }
        (count, work) = (count + 1 + count / 4, work + share);
    }
    None
}

struct Jam<'a> {
    level: &'a Level,
    members: &'a [&'a Candidate],
    /// The hulls of the ships that take no part.
    others: Vec<Capsule>,
    /// Of the largest member.
    radius: f64,
    /// It begins with where the members stand, and then their goals.
    map: Roadmap,
    is_taken: Vec<bool>,
    /// Whether there is more space beyond the map.
    is_open: bool,
}

impl Jam<'_> {
    /// Of two members whose goals overlap, only one can have its own: the earlier, unless that one is parked.
    fn pieces(&self, sends_parked_home: bool) -> Vec<Piece> {
        let piece =
            |(start, ship): (usize, &&Candidate)| Piece { radius: ship.radius, start, end: self.end(start) };
        let mut pieces: Vec<_> = self.members.iter().enumerate().map(piece).collect();
        let mut kept = Vec::new();
        for is_parked in [false, true] {
            for piece in pieces.iter_mut().filter(|piece| self.members[piece.start].is_parked == is_parked) {
                let End::Stays(goal) = piece.end else { continue };
                if (is_parked && !sends_parked_home)
                    || kept.iter().any(|other| clash(other, self.map.points[goal], piece.radius))
                {
                    piece.end = End::Anywhere;
                } else {
                    kept.push(Capsule::sphere(self.map.points[goal], piece.radius));
                }
            }
        }
        pieces
    }

    /// A member's goal if it could get there with the other members gone, or else where its way leaves the map.
    fn end(&self, member: usize) -> End {
        let (points, goal) = (&self.map.points, self.members.len() + member);
        let reached = self.map.tree(member, &|_, point| !self.is_taken[point]);
        if reached.iter().any(|branch| branch.point == goal) {
            return End::Stays(goal);
        }
        let samples = legs(&self.members[member].way, 0.0).flat_map(|leg| {
            let count = (leg.axis.length() / self.radius).ceil().min(1e4) as u32;
            (1..=count).map(move |index| leg.start + leg.axis * (f64::from(index) / f64::from(count)))
        });
        let on_map = |sample: DVec3| {
            let off = |point: &usize| points[*point].distance(sample);
            let nearest = reached.iter().map(|branch| branch.point).min_by(|a, b| off(a).total_cmp(&off(b)));
            nearest.filter(|point| off(point) < PLAIN_SIGHT * self.radius)
        };
        // The map's rim is among its later points. A way that ends sooner has run into a wall or a ship.
        let is_exit = |point: &usize| {
            let is_free = self.others.iter().all(|other| !clash(other, points[*point], 3.0 * self.radius));
            self.is_open && *point > points.len() * 3 / 4 && is_free
        };
        samples.map_while(on_map).last().filter(is_exit).map_or(End::Anywhere, End::Leaves)
    }

    fn solve(&self, pieces: Vec<Piece>, stop_spacing: f64, work: &mut u32) -> Option<Shuffle> {
        // Stops are packed from the far ends inward, which leaves the most room.
        let (points, spacing) = (&self.map.points, stop_spacing * self.radius);
        let (mut is_stop, mut stops) = (vec![false; points.len()], Vec::<DVec3>::new());
        for point in (self.map.charted..points.len()).rev() {
            is_stop[point] = stops.iter().all(|stop| stop.distance(points[point]) >= spacing);
            stops.extend(is_stop[point].then_some(points[point]));
        }
        // In the open there are too many stops to try, and the nearest few will mostly do. So those come first.
        let mut nearest = is_stop.clone();
        nearest.iter_mut().filter(|it| **it).skip(FEW_STOPS * pieces.len()).for_each(|it| *it = false);
        let mut puzzle = Puzzle { map: &self.map, pieces, is_taken: &self.is_taken, is_stop: nearest };
        let mut share = if puzzle.is_stop == is_stop { 0 } else { *work / 2 };
        *work -= share;
        let moves = puzzle.solve(&mut share);
        (puzzle.is_stop, *work) = (is_stop, *work + share);
        let legs = self.legs(moves.or_else(|| puzzle.solve(work))?);
        let post = |(ship, piece): (&&Candidate, &Piece)| Post {
            ship: ship.id,
            point: points[piece.start],
            radius: ship.radius,
            leaves: matches!(piece.end, End::Leaves(_)),
        };
        Some(Shuffle {
            legs,
            posts: self.members.iter().zip(&puzzle.pieces).map(post).collect(),
            stage: Stage::Loosening,
            deadline: 0.0,
        })
    }

    /// Each move pulled taut, among the walls and the ships as they then stand.
    fn legs(&self, moves: Vec<Move>) -> Vec<Leg> {
        let hulls = self
            .members
            .iter()
            .zip(&self.map.points)
            .map(|(ship, point)| Capsule::sphere(*point, ship.radius));
        let (mut standing, mut legs) = (Vec::from_iter(hulls.chain(self.others.iter().copied())), Vec::new());
        for Move { piece, points } in moves {
            let own = standing.remove(piece);
            let (ships, stops) = (
                Walls::of(standing.iter().copied()),
                Vec::from_iter(points[1..].iter().map(|point| (*point, 0.0))),
            );
            let corners = pulled_taut(&self.level.space().and(&ships), own.radius, own.start, &stops);
            legs.extend(corners[1..].iter().map(|to| Leg { ship: self.members[piece].id, to: *to }));
            standing.insert(piece, Capsule { start: corners[corners.len() - 1], ..own });
        }
        legs
    }
}

/// Places near to where the members stand, but apart and off the walls. A jam packs ships tighter than any roadmap's
/// points. This is Gauss–Seidel relaxation, as in position-based dynamics.
fn loosened(level: &Level, members: &[&Candidate], others: &[Capsule], attempt: &Attempt) -> Vec<DVec3> {
    let (space, mut points) = (level.space(), Vec::from_iter(members.iter().map(|ship| ship.way[0])));
    for (round, room) in std::iter::repeat_n(attempt.room, 4 * members.len() + 8).flatten().enumerate() {
        for (index, &&Candidate { radius, .. }) in members.iter().enumerate() {
            let (from, mut push) = (points[index], attempt.shake(round, index, level.dimensions) * radius);
            let hulls = members.iter().zip(&points).map(|(ship, point)| Capsule::sphere(*point, ship.radius));
            for hull in hulls.chain(others.iter().copied()).filter(|hull| hull.start != from) {
                let (away, distance) = (from - hull.start).normalize_and_length();
                push += away * (0.55 * SPACING * (hull.radius + radius) - distance).max(0.0) / 2.0;
            }
            let (pushed, wanted) = (from + push.clamp_length_max(radius / 4.0), room * radius);
            let (point, room) = nudged(&space, pushed, space.nearest(pushed, wanted), [wanted, radius / 4.0]);
            points[index] = if room > SIGHT_ROOM * radius { point } else { from };
        }
    }
    points
}

/// Whether a ship of this `radius` at `point` is too near to `hull` to get there.
fn clash(hull: &Capsule, point: DVec3, radius: f64) -> bool {
    hull.start.distance(point) < SPACING / 2.0 * (hull.radius + radius)
}
