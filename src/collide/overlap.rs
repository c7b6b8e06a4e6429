//! The way out for parts of many pieces that overlap at the start.
//!
//! One triangle's shortest way out may be through a seam, into the next. A mesh takes that of its deepest triangle,
//! which is the nearest point of its surface. A polygon in the plane is solid, so the way must clear all of it.

use std::ops::Range;

use glam::DVec3;

use super::descent::descend;
use super::encounter::{Encounter, Span};
use super::piece::Piece;
use super::touch::SLIDING;
use super::{Body, Contact, Part, Sweep, nearest, pair};
use crate::Vector;

/// How many of a polygon's edges are tried as ways out, nearest first.
const EDGES_TRIED: usize = 4;

/// How many pairs that overlap are looked at. Two meshes could have millions.
pub(super) fn most_pairs(encounter: &Encounter) -> usize {
    if encounter.a.shape.pieces.len().min(encounter.b.shape.pieces.len()) > 1 { 20_000 } else { usize::MAX }
}

fn pieces_of(pieces: &[Piece], part: u32) -> Range<u32> {
    let end = |part| pieces.partition_point(|piece| piece.part < part) as u32;
    end(part)..end(part + 1)
}

/// The contact of the two parts, given that of two of their pieces. `test` gives that of any other two.
pub(super) fn settled(
    encounter: &Encounter,
    span: &Span,
    (mut contact, indices): (Contact, [u32; 2]),
    is_sliding: bool,
    test: impl Fn([u32; 2], &Span) -> Option<Contact>,
) -> Contact {
    let pieces = encounter.pieces(indices);
    if !contact.starts_in_contact {
        return contact;
    }
    let parts = Parts::new(encounter, pieces);
    if parts.ranges.iter().all(|range| range.len() == 1) {
        return contact;
    }
    let (span, mut left, mut sum) = (Span { duration: 0.0, ..*span }, most_pairs(encounter), DVec3::ZERO);
    descend(encounter, &span, &mut |indices, wanted| {
        if let Some(other) = parts.hold(indices).then(|| test(indices, &span)).flatten() {
            sum += other.normal.xyz() * other.depth;
            if other.depth > contact.depth + encounter.margin() {
                contact = other;
            }
        }
        left -= 1;
        if left == 0 {
            wanted.latest = -1.0;
        }
    });
    // A body that slides wants the normal of the edge that it runs into, unless it is buried.
    let is_solid = parts.polygon().is_some() && (!is_sliding || is_buried(encounter, pieces));
    if is_solid && contact.depth > 0.0 {
        let (normal, depth) = parts.way_out(contact.point.xyz(), [contact.normal.xyz(), sum]);
        (contact.normal, contact.depth) = (Vector::of(normal + 0.0), depth);
    }
    contact
}

/// Whether the middle of one piece starts inside a polygon that the other is of, and it moves no deeper into that.
pub(super) fn leaves_polygon(encounter: &Encounter, pieces: [&Piece; 2]) -> bool {
    is_buried(encounter, pieces) && {
        let parts = Parts::new(encounter, pieces);
        let middle = parts.polygon().map_or(DVec3::ZERO, |(side, _)| center(encounter, pieces, 1 - side));
        pair::closing(parts.way_out(middle, [DVec3::ZERO; 2]).0, encounter.velocity) <= SLIDING
    }
}

fn center(encounter: &Encounter, pieces: [&Piece; 2], side: usize) -> DVec3 {
    let placed = [&encounter.a, &encounter.b][side];
    placed.body.position.xyz() + placed.turned(pieces[side].center)
}

/// By the crossing number.
fn is_buried(encounter: &Encounter, pieces: [&Piece; 2]) -> bool {
    let parts = Parts::new(encounter, pieces);
    let Some((side, points)) = parts.polygon() else { return false };
    let middle = center(encounter, pieces, 1 - side);
    let crosses = |(from, to): &(DVec3, DVec3)| {
        (from.y > middle.y) != (to.y > middle.y)
            && ((*to - *from).cross(middle - *from).z > 0.0) == (to.y > from.y)
    };
    parts.edges(side, points).filter(crosses).count() % 2 == 1
}

/// One part of each body.
struct Parts<'a> {
    encounter: &'a Encounter<'a>,
    parts: [&'a Part; 2],
    ranges: [Range<u32>; 2],
}

impl<'a> Parts<'a> {
    fn new(encounter: &'a Encounter<'a>, [a, b]: [&Piece; 2]) -> Self {
        let sides = [(encounter.a.shape, a.part), (encounter.b.shape, b.part)];
        let parts = sides.map(|(shape, part)| &shape.parts[part as usize]);
        Self { encounter, parts, ranges: sides.map(|(shape, part)| pieces_of(&shape.pieces, part)) }
    }

    fn hold(&self, [i, j]: [u32; 2]) -> bool {
        self.ranges[0].contains(&i) && self.ranges[1].contains(&j)
    }

    /// The side that is a polygon in the plane, and its corners. Of two, it is the one with more.
    fn polygon(&self) -> Option<(usize, &'a [Vector])> {
        let corners = |side: usize| match self.parts[side] {
            Part::Polygon { points } if self.encounter.is_planar() => Some((side, &points[..])),
            _ => None,
        };
        (0..2).filter_map(corners).max_by_key(|polygon| polygon.1.len())
    }

    /// In the world, at time 0.
    fn edges(&self, side: usize, points: &[Vector]) -> impl Iterator<Item = (DVec3, DVec3)> {
        let placed = [&self.encounter.a, &self.encounter.b][side];
        let corners = points.iter().map(|point| placed.body.position.xyz() + placed.turned(point.xyz()));
        corners.clone().zip(corners.cycle().skip(1))
    }

    /// The shortest of some likely ways, and of those across the edges that are nearest to `point`.
    fn way_out(&self, point: DVec3, likely: [DVec3; 2]) -> (DVec3, f64) {
        let mut near: Vec<(f64, [DVec3; 2])> = Vec::new();
        for (from, to) in self.polygon().into_iter().flat_map(|(side, points)| self.edges(side, points)) {
            let toward = nearest::on_segment(point, from, to - from) - point;
            let place = near.partition_point(|other| other.0 <= toward.length());
            near.insert(place, (toward.length(), [DVec3::Z.cross(to - from), toward]));
            near.truncate(EDGES_TRIED);
        }
        let across = near.into_iter().flat_map(|edge| edge.1).flat_map(|axis| [axis, -axis]);
        let mut best = (DVec3::X, f64::INFINITY);
        for axis in likely.into_iter().chain(across).filter_map(DVec3::try_normalize) {
            let depth = self.exit(axis);
            if depth < best.1 - self.encounter.margin() {
                best = (axis, depth);
            }
        }
        best
    }

    /// How far `b` must move along `axis` until no pair of the parts' pieces overlaps.
    fn exit(&self, axis: DVec3) -> f64 {
        let Sweep { a, b, .. } = *self.encounter.query;
        let (mut moved, step) = (0.0, 8.0 * self.encounter.margin());
        let moving = |by: f64, velocity: DVec3, horizon| {
            let b =
                Body { position: b.position + Vector::of(axis * by), velocity: Vector::of(velocity), ..b };
            Sweep::new(Body { velocity: Vector::ZERO, ..a }, b, horizon)
        };
        loop {
            let (query, before) = (moving(moved + step, DVec3::ZERO, 0.0), moved);
            let here = Encounter::new(&query);
            descend(&here, &here.whole(), &mut |indices, _| {
                let pieces @ [p, q] = here.pieces(indices);
                if self.hold(indices)
                    && pair::contact(&here, p, q, &here.whole()).is_some_and(|it| it.depth > 0.0)
                {
                    // Coming back from beyond, it first touches where it would leave.
                    let beyond = self.encounter.overlap(pieces, axis, 0.0) + step;
                    let query = moving(beyond, -axis, beyond.max(0.0));
                    let back = Encounter::new(&query);
                    moved = moved
                        .max(beyond - pair::contact(&back, p, q, &back.whole()).map_or(0.0, |it| it.time));
                }
            });
            if moved <= before {
                return moved;
            }
        }
    }
}
