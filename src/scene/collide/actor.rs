//! One of the two bodies: read from the settings, and placed in the world.

use glam::{DQuat, DVec2, DVec3};

use crate::data::{Reader, Value};
use crate::math::angle;
use crate::scene::draw::{Ink, Orbit};
use crate::scene::params::{Settings, spatial_point_value};
use crate::{Body, Collider, Part, Result, Rotation, Vector};

pub(super) const MOST_PARTS: usize = 24;

/// A part that the scene can draw and edit.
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

    fn part(self) -> Part {
        match self {
            Self::Sphere(center, radius) => Part::sphere(Vector::of(center), radius),
            Self::Triangle(corners) => Part::Triangle { points: corners.map(Vector::of) },
        }
    }

    pub fn value(self) -> Value {
        match self {
            Self::Sphere(center, radius) => Value::object([
                ("kind", "sphere".into()),
                ("center", spatial_point_value(center)),
                ("radius", radius.into()),
            ]),
            Self::Triangle(corners) => Value::object([
                ("kind", "triangle".into()),
                ("points", corners.map(spatial_point_value).to_vec().into()),
            ]),
        }
    }
}

pub(super) struct Actor {
    /// "A" or "B", which ends the names of its parameters.
    pub name: &'static str,
    pub ink: Ink,
    pub position: DVec3,
    pub velocity: DVec3,
    pub rotation: DQuat,
    /// Relative to the body.
    pub pieces: Vec<Piece>,
    collider: Collider,
}

impl Actor {
    pub fn new(settings: &Settings, name: &'static str, ink: Ink, orbit: &Orbit) -> Result<Self> {
        let key = |stem: &str| format!("{stem}{name}");
        let within = |error: crate::Error| error.within(&key("parts"));
        let pieces = read_pieces(settings.value(&key("parts")), orbit).map_err(within)?;
        let half_turn = |stem| angle::unit(settings.number(&key(stem)).to_radians() / 2.0);
        let (turn, tilt) = (half_turn("rotation"), if orbit.spatial { half_turn("tilt") } else { DVec2::X });
        Ok(Self {
            position: orbit.admit(settings.spatial_point(&key("position"))),
            velocity: orbit.admit(settings.spatial_point(&key("velocity"))),
            rotation: DQuat::from_xyzw(0.0, 0.0, turn.y, turn.x) * DQuat::from_xyzw(tilt.y, 0.0, 0.0, tilt.x),
            collider: Collider::new(pieces.iter().map(|piece| piece.part())).map_err(within)?,
            name,
            ink,
            pieces,
        })
    }

    pub fn body(&self) -> Body<'_> {
        Body::new(&self.collider, Vector::of(self.position))
            .with_velocity(Vector::of(self.velocity))
            .with_rotation(Rotation::quaternion(self.rotation.to_array()))
    }

    /// The body as the JavaScript library takes it.
    pub fn value(&self) -> Value {
        let quaternion = self.rotation.to_array().map(Value::from).to_vec().into();
        let DQuat { x, z, w, .. } = self.rotation;
        Value::object([
            ("position", spatial_point_value(self.position)),
            ("velocity", spatial_point_value(self.velocity)),
            ("rotation", if x == 0.0 { (2.0 * libm::atan2(z, w)).into() } else { quaternion }),
            ("parts", Value::List(self.pieces.iter().map(|piece| piece.value()).collect())),
        ])
    }

    pub fn radius(&self) -> f64 {
        self.collider.radius()
    }

    pub fn origin(&self, time: f64) -> DVec3 {
        self.position + self.velocity * time
    }

    /// A piece where it is in the world at `time`.
    pub fn placed(&self, piece: Piece, time: f64) -> Piece {
        piece.map(|point| self.origin(time) + self.rotation * point)
    }

    pub fn all_placed(&self, time: f64) -> impl Iterator<Item = Piece> {
        self.pieces.iter().map(move |piece| self.placed(*piece, time))
    }

    /// A point of the world at time 0, relative to the body.
    pub fn local(&self, point: DVec3) -> DVec3 {
        self.rotation.conjugate() * (point - self.position)
    }
}

fn read_pieces(parts: &Value, orbit: &Orbit) -> Result<Vec<Piece>> {
    let reader = Reader::new(parts);
    reader.items(MOST_PARTS)?;
    let piece = |part: Part| match part {
        Part::Sphere { center, radius } => Ok(Piece::Sphere(center.xyz(), radius)),
        Part::Triangle { points } => Ok(Piece::Triangle(points.map(Vector::xyz))),
        Part::Mesh { .. } => Err(reader.fail("may hold only spheres and triangles in this scene")),
    };
    Part::read_all(&reader)?
        .into_iter()
        .map(|part| Ok(piece(part)?.map(|point| orbit.admit(point))))
        .collect()
}
