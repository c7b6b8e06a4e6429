//! One part of a body, as the scene draws and edits it.

use glam::{DMat3, DVec2, DVec3};

use super::params::MOST_PARTS;
use crate::math::angle;
use crate::scene::draw::{Bounds, Orbit};
use crate::wire::{List, Reader, Value, Wire};
use crate::{Part, Result, Rotation, Vector};

const MOST_CORNERS: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Sphere,
    Capsule,
    Triangle,
    Polygon,
    /// With its half size and its rotation.
    Box(DVec3, Rotation),
}

#[derive(Clone)]
pub(super) struct Piece {
    pub kind: Kind,
    /// Its centre, its ends or its corners. Never empty.
    pub points: Vec<DVec3>,
    pub radius: f64,
    /// The corners of all that is not round. Only a box's are not its points.
    corners: Vec<DVec3>,
}

impl Piece {
    pub fn new(kind: Kind, points: Vec<DVec3>, radius: f64) -> Self {
        let corners = match kind {
            Kind::Box(half, rotation) => {
                let sign =
                    |index: u32| DVec3::from([1, 2, 4].map(|bit| if index & bit == 0 { -1.0 } else { 1.0 }));
                (0..8).map(|index| points[0] + rotation.matrix() * (half * sign(index))).collect()
            }
            _ => points.clone(),
        };
        Self { kind, points, radius, corners }
    }

    /// For drawing: a box's rotation is left as it was.
    pub fn placed(&self, position: DVec3, turn: DMat3) -> Self {
        let place = |points: &[DVec3]| points.iter().map(|point| position + turn * *point).collect();
        Self { points: place(&self.points), corners: place(&self.corners), ..*self }
    }

    /// Flattened, unless the scene is in space.
    pub fn admitted(&self, orbit: &Orbit) -> Self {
        let kind = match self.kind {
            Kind::Box(half, rotation) if orbit.spatial || rotation.is_planar() => {
                Kind::Box(orbit.admit(half), rotation)
            }
            Kind::Box(half, _) => Kind::Box(orbit.admit(half), Rotation::IDENTITY),
            kind => kind,
        };
        Self::new(kind, self.points.iter().map(|point| orbit.admit(*point)).collect(), self.radius)
    }

    pub fn name(&self) -> &'static str {
        match self.kind {
            Kind::Sphere => "sphere",
            Kind::Capsule => "capsule",
            Kind::Triangle => "triangle",
            Kind::Polygon => "polygon",
            Kind::Box(..) => "box",
        }
    }

    pub fn is_round(&self) -> bool {
        matches!(self.kind, Kind::Sphere | Kind::Capsule)
    }

    pub fn point_name(&self, index: usize) -> String {
        match self.kind {
            Kind::Sphere | Kind::Box(..) => "centre".into(),
            Kind::Capsule => format!("end {}", index + 1),
            Kind::Triangle | Kind::Polygon => format!("corner {}", index + 1),
        }
    }

    /// A box's corner that is furthest along all of its axes.
    pub fn last_corner(&self) -> DVec3 {
        self.corners[self.corners.len() - 1]
    }

    /// How far it reaches from its centre.
    pub fn reach(&self) -> f64 {
        self.corners.iter().fold(0.0, |far, at| at.distance(self.center()).max(far)) + self.radius
    }

    pub fn center(&self) -> DVec3 {
        self.points.iter().sum::<DVec3>() / self.points.len() as f64
    }

    /// Points round its edge, as the view shows it.
    pub fn outline(&self, orbit: &Orbit) -> Vec<DVec2> {
        let flat = self.corners.iter().map(|corner| orbit.flat(*corner));
        match self.kind {
            Kind::Triangle | Kind::Polygon => flat.collect(),
            Kind::Box(..) => hull(&flat.collect::<Vec<_>>()),
            Kind::Sphere | Kind::Capsule => {
                let (first, last) = (orbit.flat(self.points[0]), orbit.flat(self.last_corner()));
                let along = (last - first).normalize_or(DVec2::X);
                let rim =
                    |out: DVec2| if out.x > 0.0 { last } else { first } + along.rotate(out) * self.radius;
                angle::around(96).map(rim).collect()
            }
        }
    }

    /// Adds points whose bounding box is its own.
    pub fn extremes(&self, points: &mut Vec<DVec3>) {
        for &corner in &self.corners {
            points.push(corner - self.radius);
            points.push(corner + self.radius);
        }
    }

    pub fn part(&self) -> Part {
        let point = |index: usize| Vector::of(self.points[index]);
        match self.kind {
            Kind::Sphere => Part::sphere(point(0), self.radius),
            Kind::Capsule => Part::capsule(point(0), point(1), self.radius),
            Kind::Triangle => Part::triangle(point(0), point(1), point(2)),
            Kind::Polygon => Part::polygon((0..self.points.len()).map(point)),
            Kind::Box(half, rotation) => Part::cuboid(point(0), Vector::of(half), rotation),
        }
    }
}

pub(super) fn read_pieces(parts: &Value) -> Result<Vec<Piece>> {
    let reader = Reader::new(parts);
    let piece = |part: Part| {
        let (kind, points, radius) = match part {
            Part::Sphere { center, radius } => (Kind::Sphere, vec![center], radius),
            Part::Capsule { points, radius } => (Kind::Capsule, points.into(), radius),
            Part::Triangle { points } => (Kind::Triangle, points.into(), 0.0),
            Part::Box { center, half_size, rotation } => {
                (Kind::Box(half_size.xyz(), rotation), vec![center], 0.0)
            }
            Part::Polygon { points } if (1..=MOST_CORNERS).contains(&points.len()) => {
                (Kind::Polygon, points, 0.0)
            }
            Part::Polygon { .. } => {
                return Err(reader.fail("may hold polygons of 1 to 32 corners in this scene"));
            }
            Part::Mesh { .. } => return Err(reader.fail("may hold no mesh in this scene")),
        };
        Ok(Piece::new(kind, points.into_iter().map(Vector::xyz).collect(), radius))
    };
    if matches!(parts, Value::List(parts) if parts.len() > MOST_PARTS) {
        return Err(reader.fail(format!("may hold at most {MOST_PARTS} parts in this scene")));
    }
    List::<Part>::read(&reader)?.into_iter().map(piece).collect()
}

/// The convex hull, by gift wrapping: each next corner has all the points on its left.
pub(super) fn hull(points: &[DVec2]) -> Vec<DVec2> {
    let first = points
        .iter()
        .copied()
        .fold(points[0], |least, p| if (p.x, p.y) < (least.x, least.y) { p } else { least });
    let rounding = 1e-14 * Bounds::of(points.iter().copied()).size().length_squared();
    let mut corners = vec![first];
    for _ in points {
        let last = corners[corners.len() - 1];
        let next = points.iter().copied().fold(last, |best, point| {
            let side = (best - last).perp_dot(point - last);
            let further = side < rounding && point.distance_squared(last) > best.distance_squared(last);
            if side < -rounding || further { point } else { best }
        });
        if next == first {
            break;
        }
        corners.push(next);
    }
    corners
}
