//! One part of a body, as the scene draws and edits it.

use glam::{DVec2, DVec3};

use super::params::MOST_PARTS;
use crate::math::angle;
use crate::scene::draw::Orbit;
use crate::wire::{List, Reader, Value, Wire};
use crate::{Part, Result, Vector};

#[derive(Clone, Copy)]
pub(super) enum Piece {
    Sphere(DVec3, f64),
    Triangle([DVec3; 3]),
}

impl Piece {
    pub fn map(self, place: impl Fn(DVec3) -> DVec3) -> Self {
        match self {
            Self::Sphere(center, radius) => Self::Sphere(place(center), radius),
            Self::Triangle(corners) => Self::Triangle(corners.map(place)),
        }
    }

    pub fn kind(self) -> &'static str {
        match self {
            Self::Sphere(..) => "sphere",
            Self::Triangle(_) => "triangle",
        }
    }

    /// A sphere's centre or a triangle's corners.
    pub fn points(&mut self) -> &mut [DVec3] {
        match self {
            Self::Sphere(center, _) => std::slice::from_mut(center),
            Self::Triangle(corners) => corners,
        }
    }

    /// What each of its points is called.
    pub fn point_names(self) -> &'static [&'static str] {
        match self {
            Self::Sphere(..) => &["centre"],
            Self::Triangle(_) => &["corner 1", "corner 2", "corner 3"],
        }
    }

    /// How far it reaches from its centre.
    pub fn reach(self) -> f64 {
        match self {
            Self::Sphere(_, radius) => radius,
            Self::Triangle(corners) => {
                corners.iter().fold(0.0, |far, at| at.distance(self.center()).max(far))
            }
        }
    }

    pub fn center(self) -> DVec3 {
        match self {
            Self::Sphere(center, _) => center,
            Self::Triangle([p, q, r]) => (p + q + r) / 3.0,
        }
    }

    /// Points round its edge, as the view shows it.
    pub fn outline(self, orbit: &Orbit) -> Vec<DVec2> {
        match self {
            Self::Sphere(center, radius) => {
                angle::around(48).map(|out| orbit.flat(center) + out * radius).collect()
            }
            Self::Triangle(corners) => corners.map(|corner| orbit.flat(corner)).to_vec(),
        }
    }

    pub fn part(self) -> Part {
        match self {
            Self::Sphere(center, radius) => Part::sphere(Vector::of(center), radius),
            Self::Triangle(corners) => Part::Triangle { points: corners.map(Vector::of) },
        }
    }
}

pub(super) fn read_pieces(parts: &Value) -> Result<Vec<Piece>> {
    let reader = Reader::new(parts);
    let piece = |part: Part| match part {
        Part::Sphere { center, radius } => Ok(Piece::Sphere(center.xyz(), radius)),
        Part::Triangle { points } => Ok(Piece::Triangle(points.map(Vector::xyz))),
        Part::Mesh { .. } => Err(reader.fail("may hold only spheres and triangles in this scene")),
    };
    List::<Part, MOST_PARTS>::read(&reader)?.into_iter().map(piece).collect()
}
