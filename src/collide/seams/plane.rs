//! Two pieces at one moment, the plane between them, and what counts as level.

use glam::DVec3;

use super::buried::Side;
use super::joints::ROUNDING;
use crate::Vector;
use crate::collide::encounter::{Encounter, Placed};
use crate::collide::piece::{Piece, Shape};
use crate::collide::touch::SLIDING;
use crate::collide::{nearest, pair};
use crate::math::lesser;

/// However large the coordinates, a step of this share of the smaller body is a step.
const LEAST_STEP: f64 = 1e-2;
/// And motion at this many radians into a surface does not slide along it.
const LEAST_DIVE: f64 = 1e-3;

/// Normals with a dot product under this are on opposite sides of a thing.
pub(in crate::collide) const OPPOSED: f64 = -0.9;

/// A point or a line is well inside a solid once it is this share of the solid's size deep.
const WELL_INSIDE: f64 = 1e-4;

/// A plane that parts two pieces, or would if `b` moved along its normal by `depth`.
#[derive(Clone, Copy)]
pub(in crate::collide) struct Plane {
    /// From `a` toward `b`.
    pub normal: DVec3,
    pub depth: f64,
    /// Heights that differ by no more than this are level.
    pub tolerance: f64,
    /// How many radians the normal may be off, in the direction of the motion.
    pub tilt: f64,
}

impl Plane {
    /// Whether `a`, at this velocity past `b`, goes deeper.
    pub fn closes(&self, velocity: DVec3) -> bool {
        pair::closing(self.normal, velocity) > self.tilt
    }
}

/// One piece of each body, at a time.
#[derive(Clone, Copy)]
pub(in crate::collide) struct Meeting<'a> {
    pub encounter: &'a Encounter<'a>,
    pub indices: [u32; 2],
    pub time: f64,
    /// Where they touch, in the world.
    pub point: DVec3,
    /// Of `a`'s surface there, as `b`'s sees it.
    pub velocity: DVec3,
    /// How far rounding may have moved one piece against the other.
    pub tolerance: f64,
}

/// The side of the smaller body, and its size. The other is thought of as the level.
#[inline]
fn mover(encounter: &Encounter) -> (usize, f64) {
    let sizes = [encounter.a.shape.size, encounter.b.shape.size];
    if sizes[0] <= sizes[1] { (0, sizes[0]) } else { (1, sizes[1]) }
}

#[inline]
pub(super) fn tolerance(encounter: &Encounter, [a, b]: [&Piece; 2]) -> f64 {
    let coordinates = a.center.abs().max_element() + b.center.abs().max_element() + a.bound + b.bound;
    let size = Some(mover(encounter).1).filter(|size| *size > 0.0).unwrap_or(a.bound + b.bound);
    lesser(ROUNDING * coordinates, LEAST_STEP * size) + encounter.rounding()
}

impl<'a> Meeting<'a> {
    #[inline]
    pub fn new(encounter: &'a Encounter<'a>, indices: [u32; 2], time: f64, point: Vector) -> Self {
        let (velocity, tolerance) = (encounter.velocity, tolerance(encounter, encounter.pieces(indices)));
        let mut meeting = Self { encounter, indices, time, point: point.xyz(), velocity, tolerance };
        if [0, 1].iter().any(|&side| meeting.body(side).body.angular_velocity != Vector::ZERO) {
            meeting.velocity = meeting.velocity_with_spin();
        }
        meeting
    }

    fn velocity_with_spin(&self) -> DVec3 {
        let spin = |side| self.body(side).body.angular_velocity.xyz();
        let swing = |side: usize| {
            let (piece, local) = (self.pieces()[side], self.local(side, self.point));
            // A round piece goes where its core does, however it rolls about that.
            spin(side).cross(self.body(side).turned(if piece.radius() > 0.0 {
                piece.nearest(local)
            } else {
                local
            }))
        };
        let velocity = self.encounter.velocity + swing(0) - swing(1);
        // On the axis of a spin, what is left is rounding, which points anywhere.
        if velocity.length() < (spin(0).length() + spin(1).length()) * self.tolerance {
            DVec3::ZERO
        } else {
            velocity
        }
    }

    #[inline]
    pub fn pieces(&self) -> [&'a Piece; 2] {
        self.encounter.pieces(self.indices)
    }

    #[inline]
    pub fn body(&self, side: usize) -> &'a Placed<'a> {
        [&self.encounter.a, &self.encounter.b][side]
    }

    /// The side of the smaller body, and its size.
    pub fn mover(&self) -> (usize, f64) {
        mover(self.encounter)
    }

    pub fn depth(&self, normal: DVec3) -> f64 {
        self.encounter.overlap(self.pieces(), normal, self.time)
    }

    /// Of one piece, along a unit vector.
    pub fn thickness(&self, side: usize, axis: DVec3) -> f64 {
        let (body, piece) = (self.body(side), self.pieces()[side]);
        body.most(piece, axis) + body.most(piece, -axis)
    }

    /// How much deeper they are across a plane than its own pair, in tolerances. Within ±1 they are level with it.
    pub fn excess(&self, plane: &Plane) -> f64 {
        (self.depth(plane.normal) - plane.depth.max(0.0)) / (self.tolerance + plane.tolerance)
    }

    pub fn plane(&self, normal: DVec3) -> Plane {
        let level = 1 - self.mover().0;
        let (piece, heading) =
            (self.pieces()[level], self.body(level).unturned(self.velocity.normalize_or_zero()));
        // A triangle may be off by the tolerance over its chord along the motion, so a narrow one may be tilted far.
        let [p, q, r] = piece.corners;
        let across = (q - p).cross(r - p).cross(heading);
        let chord = (q - p).cross(r - p).length_squared() / (piece.most(across) + piece.most(-across));
        let tilt = if piece.radius() == 0.0 && chord > 0.0 && chord.is_finite() {
            self.tilt_over(chord / 2.0)
        } else {
            0.0
        };
        Plane {
            normal,
            depth: self.depth(normal),
            tolerance: self.tolerance,
            tilt: tilt.max(self.least_tilt()),
        }
    }

    /// The tilt that holds for a move in any direction.
    pub fn least_tilt(&self) -> f64 {
        self.tilt_over(self.pieces()[0].bound + self.pieces()[1].bound)
    }

    fn tilt_over(&self, length: f64) -> f64 {
        (self.tolerance / length).clamp(SLIDING, LEAST_DIVE)
    }

    /// The plane with this normal. But a round piece that is within rounding of sliding along a face gets that face's,
    /// and not that of its edge.
    pub fn smoothed(&self, normal: DVec3) -> Plane {
        let is_round = self.pieces().iter().any(|it| it.radius() > 0.0);
        let faces = (0..2).filter(|_| is_round).flat_map(|side| self.faces(side));
        let near = faces
            .map(|face| face * face.dot(normal).signum())
            .filter(|face| face.dot(normal) > 0.99 && self.depth(*face) <= self.tolerance);
        let (own, face) =
            (self.plane(normal), near.map(|face| self.plane(face)).find(|it| !it.closes(self.velocity)));
        face.map_or(own, |face| Plane { depth: own.depth, ..face })
    }

    #[inline]
    fn origin(&self, side: usize) -> DVec3 {
        let body = self.body(side).body;
        body.position.xyz() + body.velocity.xyz() * self.time
    }

    /// A point of the world, in one body's own frame.
    #[inline]
    pub fn local(&self, side: usize, point: DVec3) -> DVec3 {
        self.body(side).unturned(point - self.origin(side))
    }

    /// The unit normals of one piece's faces, of either sign.
    pub fn faces(&self, side: usize) -> impl Iterator<Item = DVec3> + use<'a> {
        let body = self.body(side);
        self.pieces()[side].faces(self.encounter.is_planar()).map(|face| body.turned(face))
    }

    /// The unit vectors across an edge of each piece, of either sign. In the plane there are none.
    pub fn crossings(&self) -> impl Iterator<Item = DVec3> + use<> {
        let [own, theirs] =
            [0, 1].map(|side| self.pieces()[side].directions().map(|it| self.body(side).turned(it)));
        let count = if self.encounter.is_planar() { 0 } else { 9 };
        (0..count).filter_map(move |at| nearest::across(own[at / 3], theirs[at % 3]).try_normalize())
    }

    /// Of one piece, what faces the other across a plane.
    #[inline]
    fn side(&self, side: usize, normal: DVec3) -> Side<'a> {
        let (body, outward) = (self.body(side), if side == 0 { normal } else { -normal });
        Side {
            shape: body.shape,
            index: Some(self.indices[side]),
            piece: self.pieces()[side],
            axis: body.unturned(outward),
            tolerance: self.tolerance,
        }
    }

    /// Whether the level's piece leads with one corner of a triangle, toward a piece that is not round.
    pub fn pokes(&self, normal: DVec3) -> bool {
        let mover = self.mover().0;
        let side = self.side(1 - mover, normal);
        side.piece.shape == Shape::Triangle
            && self.pieces()[mover].radius() == 0.0
            && side.leading_corners().count() == 1
    }

    /// Whether pieces that have just met, with this normal, have met on a seam.
    #[inline]
    pub fn is_on_seam(&self, normal: DVec3) -> bool {
        (0..2).any(|at| self.side(at, normal).has_seam_at(self.local(at, self.point)))
    }

    /// If the normal is that of a buried side, the same meeting with the piece that buries it.
    pub fn covered(&self, normal: DVec3) -> Option<Self> {
        (0..2).find_map(|side| {
            let middle = self.origin(1 - side) + self.body(1 - side).turned(self.pieces()[1 - side].center);
            let mut indices = self.indices;
            indices[side] =
                self.side(side, normal).cover([middle, self.point].map(|it| self.local(side, it)))?;
            Some(Self { indices, ..*self })
        })
    }

    /// If the smaller body has no thickness and lies on a triangle, the normal that has it on the front.
    pub fn front(&self) -> Option<DVec3> {
        let (side, pieces) = (self.mover().0, self.pieces());
        let face = pieces[1 - side].face().filter(|_| !self.encounter.is_planar())?;
        let (face, mover) = (self.body(1 - side).turned(face), self.body(side));
        let thickness = match &mover.shape.pieces[..] {
            [_] => self.thickness(side, face),
            _ => 2.0 * mover.shape.nodes[0].half.dot(mover.unturned(face).abs()),
        };
        (thickness <= self.tolerance).then_some(if side == 1 { face } else { -face })
    }

    /// If neither piece has any thickness along a face's normal, and they move across that face, the normal that closes.
    pub fn crossed_sheet(&self) -> Option<DVec3> {
        let planes =
            self.faces(1 - self.mover().0).flat_map(|face| [face, -face]).map(|face| self.plane(face));
        let mut sheets = planes.filter(|it| it.depth + self.depth(-it.normal) <= it.tolerance);
        sheets.find(|it| it.closes(self.velocity)).map(|it| it.normal)
    }

    /// Whether one body is only points and lines, and is well inside the other, if this plane is its way out.
    pub fn is_engulfed(&self, plane: &Plane) -> bool {
        (0..2).filter(|&side| self.body(side).shape.is_wire).any(|side| {
            let under = plane.depth - self.thickness(side, plane.normal);
            under > WELL_INSIDE * self.pieces()[1 - side].bound + 4.0 * plane.tolerance
        })
    }
}
