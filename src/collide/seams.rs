//! Sliding over seams, which other engines know as ghost collisions.
//!
//! A body that starts on a surface, or a little inside it, meets the edge of the next piece side on. So the planes
//! that it rests on are noted first. A piece that reaches one of them is judged by that plane and by its own faces,
//! and not by its edges. That needs no record of neighbours, so it holds at T-junctions and between parts too.

use glam::DVec3;

use super::descent::descend;
use super::encounter::{Encounter, Placed, Span};
use super::piece::Piece;
use super::touch::SLIDING;
use super::{Contact, overlap, pair};
use crate::Vector;

/// The share of two pieces' size within which they rest on each other, and are in one plane.
const FLUSH: f64 = 1e-9;
/// A body rests on what it is inside by at most this share of its piece's size.
const SHALLOW: f64 = 0.25;
/// The deepest so many planes are kept.
const MOST_RESTS: usize = 8;

/// A plane along which two pieces start in contact, and do not close.
#[derive(Clone, Copy, Default)]
struct Rest {
    normal: DVec3,
    depth: f64,
    /// How far each piece reaches toward the other, from its own body's position.
    reach: [f64; 2],
}

#[derive(Default)]
pub(super) struct Rests {
    planes: [Rest; MOST_RESTS],
    count: usize,
}

fn reach(encounter: &Encounter, [a, b]: [&Piece; 2], normal: DVec3) -> [f64; 2] {
    [encounter.a.most(a, normal), encounter.b.most(b, -normal)]
}

/// The normals of both pieces' faces, along the world's axes.
fn faces(encounter: &Encounter, [a, b]: [&Piece; 2]) -> impl Iterator<Item = DVec3> {
    let sides = [(&encounter.a, a), (&encounter.b, b)].into_iter();
    sides.flat_map(|(body, piece)| piece.core().faces(encounter.is_planar()).map(|face| body.turned(face)))
}

fn tolerance(encounter: &Encounter, [a, b]: [&Piece; 2]) -> f64 {
    FLUSH * (a.bound + b.bound) + encounter.margin()
}

impl Rests {
    pub fn of(encounter: &Encounter) -> Self {
        let mut rests = Self::default();
        if encounter.a.shape.pieces.len() + encounter.b.shape.pieces.len() == 2 {
            return rests;
        }
        let near = Encounter { skin: FLUSH, ..Encounter::new(encounter.query) };
        let (span, mut left) = (Span { duration: 0.0, ..near.whole() }, overlap::most_pairs(encounter));
        descend(&near, &span, &mut |indices, wanted| {
            let pieces @ [a, b] = near.pieces(indices);
            if let Some(contact) =
                pair::contact(&near, a, b, &span).filter(|it| pair::separates(it, near.velocity))
            {
                let normal = contact.normal.xyz();
                let depth = near.overlap(pieces, normal, 0.0).max(0.0);
                let mover = if near.a.shape.radius <= near.b.shape.radius { a } else { b };
                let is_face = |body: &Placed, piece: &Piece| {
                    let mut faces = piece.core().faces(near.is_planar());
                    faces.any(|face| body.turned(face).cross(normal).length() < FLUSH)
                };
                // Two edges that cross are no surface, and nor is one triangle's corner on another.
                let (of_a, of_b) = (is_face(&near.a, a), is_face(&near.b, b));
                let are_triangles = pieces.iter().all(|piece| piece.core().corners().len() == 3);
                let is_surface =
                    mover.radius() > 0.0 || if are_triangles { of_a && of_b } else { of_a || of_b };
                if is_surface && depth <= SHALLOW * mover.bound + near.margin() {
                    rests.add(Rest { normal, depth, reach: reach(&near, pieces, normal) });
                }
            }
            left -= 1;
            if left == 0 {
                wanted.latest = -1.0;
            }
        });
        rests
    }

    fn add(&mut self, rest: Rest) {
        let planes = &self.planes[..self.count];
        let same = planes.iter().position(|it| it.normal.distance_squared(rest.normal) < FLUSH * FLUSH);
        let shallowest = || (0..MOST_RESTS).min_by(|&i, &j| planes[i].depth.total_cmp(&planes[j].depth));
        match same.or_else(|| (self.count == MOST_RESTS).then(shallowest)?) {
            Some(at) if planes[at].depth < rest.depth => self.planes[at] = rest,
            Some(_) => {}
            None => (self.planes[self.count], self.count) = (rest, self.count + 1),
        }
    }

    /// The planes that both pieces just reach, each with how deep the bodies are in it, and how far `b` reaches.
    pub fn under(
        &self,
        encounter: &Encounter,
        pieces: [&Piece; 2],
    ) -> impl Iterator<Item = (DVec3, f64, f64)> {
        let is_surface = !pieces.iter().all(|piece| piece.is_sphere());
        let tolerance = tolerance(encounter, pieces);
        let reaches = move |rest: &&Rest| {
            let sides = [(&encounter.a, 1.0), (&encounter.b, -1.0)];
            sides.iter().zip(pieces).zip(rest.reach).all(|((&(body, sign), piece), reach)| {
                let height = |corner: &DVec3| sign * rest.normal.dot(body.turned(*corner)) + piece.radius();
                piece.core().corners().iter().any(|corner| (height(corner) - reach).abs() <= tolerance)
            })
        };
        let planes = &self.planes[..if is_surface { self.count } else { 0 }];
        planes.iter().filter(reaches).map(move |rest| (rest.normal, rest.depth + tolerance, rest.reach[1]))
    }

    /// The contact as `ignore_separating` has it, if it is not skipped.
    pub fn judge(&self, encounter: &Encounter, pieces: [&Piece; 2], mut contact: Contact) -> Option<Contact> {
        if pair::separates(&contact, encounter.velocity) {
            return None;
        }
        let (given, closing) = (contact.normal.xyz(), |axis| pair::closing(axis, encounter.velocity));
        let from_b = contact.point.xyz()
            - encounter.b.body.position.xyz()
            - encounter.b.body.velocity.xyz() * contact.time;
        // A seam is met where the two overlap, in the plane.
        let is_seam =
            |&(plane, depth, reach): &(DVec3, f64, f64)| (plane.dot(from_b) + reach).abs() <= 2.0 * depth;
        for (plane, depth, _) in self.under(encounter, pieces).filter(is_seam) {
            // Only a face that goes on from the plane will do, and only on the side from which it is met.
            let onward = faces(encounter, pieces).map(|face| face * face.dot(plane).signum());
            let onward = onward.filter(|face| face.dot(plane) > 1e-6 && face.dot(given) > -1e-6);
            for axis in onward.chain([plane]) {
                let overlap = encounter.overlap(pieces, axis, contact.time);
                if overlap <= depth && closing(axis) <= SLIDING {
                    return None;
                } else if overlap <= depth && closing(axis) < closing(contact.normal.xyz()) - SLIDING {
                    contact.normal = Vector::of(axis + 0.0);
                    contact.depth = if contact.depth > 0.0 { overlap.max(0.0) } else { 0.0 };
                }
            }
        }
        (!overlap::leaves_polygon(encounter, pieces)).then_some(contact)
    }
}
