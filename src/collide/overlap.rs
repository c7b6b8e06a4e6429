//! The way out for parts of many pieces that overlap at the start.
//!
//! A mesh takes that of its deepest triangle, which is the nearest point of its surface. A polygon in the plane is solid,
//! so the way must clear all of it.

use std::ops::Range;

use glam::DVec3;

use super::descent::descend;
use super::encounter::Encounter;
use super::piece::Piece;
use super::seams::{Meeting, Surface, Touching};
use super::{Body, Contact, Part, Sweep, nearest, pair};
use crate::Vector;

/// How many of a polygon's edges are tried as ways out, nearest first.
const EDGES_TRIED: usize = 4;
/// How many pairs of pieces are compared, beside the deepest. Two meshes could have thousands.
const PAIRS_TRIED: usize = 256;

/// The contact of two parts that start in contact, given that of two of their pieces.
pub(super) fn settled(
    surface: &Surface,
    (given, indices): (Contact, [u32; 2]),
    is_ignoring: bool,
) -> Contact {
    let Some(first) = surface.touching(indices) else { return given };
    let judged = |touch: &Touching, contact| match is_ignoring {
        true => surface.judge_here(touch, contact).contact(),
        false => Some(surface.exposed(touch, contact)),
    };
    let (parts, mut sum) = (Parts::new(first.meeting), DVec3::ZERO);
    let mut contact = if is_ignoring { given } else { surface.exposed(first, given) };
    if parts.ranges.iter().all(|range| range.len() == 1) {
        return contact;
    }
    let own = || {
        let is_own = |touch: &&Touching| parts.hold(touch.meeting.indices);
        let deepest =
            surface.planes.iter().map(|it| &it.1).filter(move |_| surface.touches.len() > PAIRS_TRIED);
        surface.touches.iter().filter(is_own).take(PAIRS_TRIED).chain(deepest.filter(is_own))
    };
    for other in own().filter_map(|touch| judged(touch, touch.contact)) {
        sum += other.normal.xyz() * other.depth;
        if other.depth > contact.depth + parts.encounter.margin() {
            contact = other;
        }
    }
    // A body that slides wants the normal of the edge that it runs into, and one in a seam that of the whole surface.
    let is_in_seam = || {
        let mut covers = own().filter_map(|it| it.meeting.covered(it.plane.normal));
        covers.any(|cover| !parts.hold(cover.indices))
    };
    if parts.polygon().is_some() && !is_ignoring && contact.depth > 0.0 && !is_in_seam() {
        let (normal, depth) = parts.way_out(contact.point.xyz(), [contact.normal.xyz(), sum]);
        (contact.normal, contact.depth) = (Vector::of(normal + 0.0), depth);
    }
    contact
}

fn pieces_of(pieces: &[Piece], part: u32) -> Range<u32> {
    let end = |part| pieces.partition_point(|piece| piece.part < part) as u32;
    end(part)..end(part + 1)
}

/// One part of each body.
struct Parts<'a> {
    encounter: &'a Encounter<'a>,
    meeting: Meeting<'a>,
    parts: [&'a Part; 2],
    ranges: [Range<u32>; 2],
}

impl<'a> Parts<'a> {
    fn new(meeting: Meeting<'a>) -> Self {
        let (encounter, [a, b]) = (meeting.encounter, meeting.pieces());
        let sides = [(encounter.a.shape, a.part), (encounter.b.shape, b.part)];
        let parts = sides.map(|(shape, part)| &shape.parts[part as usize]);
        Self { encounter, meeting, parts, ranges: sides.map(|(shape, part)| pieces_of(&shape.pieces, part)) }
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

    /// The shortest of some likely ways, and of those across the edges that are nearest to `point`. After the
    /// first, a way that leads into another part does not count.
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
            let (depth, last) = self.exit(axis);
            let is_open =
                || best.1 == f64::INFINITY || last.covered(axis).is_none_or(|it| self.hold(it.indices));
            if depth < best.1 - self.encounter.margin() && is_open() {
                best = (axis, depth);
            }
        }
        best
    }

    /// How far `b` must move along `axis` until no pair of the parts' pieces overlaps, and the pair that is last.
    fn exit(&self, axis: DVec3) -> (f64, Meeting<'a>) {
        let Sweep { a, b, .. } = *self.encounter.query;
        let (mut moved, mut last, step) = (0.0, self.meeting, 8.0 * self.encounter.margin());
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
                    let leaves = beyond - pair::contact(&back, p, q, &back.whole()).map_or(0.0, |it| it.time);
                    if leaves > moved {
                        (moved, last.indices) = (leaves, indices);
                    }
                }
            });
            if moved <= before {
                return (moved, last);
            }
        }
    }
}
