//! A sweep as plain data, which both the library and the oracle can read.

use glam::{DQuat, DVec3};
use leadshot::{Body, Collider, Contact, Part, Rotation, Sweep, Vector, sweep, sweep_stepped};

/// A point from two or three coordinates, whole or not.
pub fn at<T: Into<f64> + Copy, const N: usize>(coordinates: [T; N]) -> DVec3 {
    DVec3::from([0, 1, 2].map(|axis| coordinates.get(axis).map_or(0.0, |&it| it.into())))
}

pub fn xyz(vector: Vector) -> DVec3 {
    DVec3::from_array(vector.into())
}

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Ball(DVec3, f64),
    Triangle([DVec3; 3]),
}

pub fn ball<T: Into<f64> + Copy, const N: usize>(center: [T; N], radius: f64) -> Shape {
    Shape::Ball(at(center), radius)
}

pub fn triangle<T: Into<f64> + Copy, const N: usize>(points: [[T; N]; 3]) -> Shape {
    Shape::Triangle(points.map(at))
}

impl Shape {
    /// Every shape is the points within `radius` of the hull of `core`.
    pub fn core(self) -> [DVec3; 3] {
        match self {
            Self::Ball(center, _) => [center; 3],
            Self::Triangle(points) => points,
        }
    }

    pub fn radius(self) -> f64 {
        if let Self::Ball(_, radius) = self { radius } else { 0.0 }
    }

    pub fn size(self) -> f64 {
        let [p, q, r] = self.core();
        2.0 * self.radius() + p.distance(q).max(q.distance(r)).max(r.distance(p))
    }

    /// How far the shape reaches along a unit vector.
    pub fn reach(self, direction: DVec3) -> f64 {
        self.core().map(|point| point.dot(direction)).into_iter().fold(f64::MIN, f64::max) + self.radius()
    }

    pub fn map(self, mut change: impl FnMut(DVec3) -> DVec3) -> Self {
        match self {
            Self::Ball(center, radius) => Self::Ball(change(center), radius),
            Self::Triangle(points) => Self::Triangle(points.map(change)),
        }
    }

    pub fn part(self) -> Part {
        match self {
            Self::Ball(center, radius) => Part::sphere(center.to_array(), radius),
            Self::Triangle([p, q, r]) => Part::triangle(p.to_array(), q.to_array(), r.to_array()),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Turn {
    None,
    Angle(f64),
    Quaternion([f64; 4]),
}

impl Turn {
    pub fn apply(self, point: DVec3) -> DVec3 {
        match self {
            Self::None => point,
            Self::Angle(angle) => {
                let (sin, cos) = libm::sincos(angle);
                DVec3::new(cos * point.x - sin * point.y, sin * point.x + cos * point.y, point.z)
            }
            Self::Quaternion(parts) => DQuat::from_array(parts).normalize() * point,
        }
    }

    fn rotation(self) -> Rotation {
        match self {
            Self::None => Rotation::IDENTITY,
            Self::Angle(angle) => Rotation::angle(angle),
            Self::Quaternion(parts) => Rotation::quaternion(DQuat::from_array(parts).normalize().to_array()),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Mover {
    pub shapes: Vec<Shape>,
    pub position: DVec3,
    pub velocity: DVec3,
    pub turn: Turn,
}

impl Mover {
    pub fn still(shapes: impl Into<Vec<Shape>>) -> Self {
        Self { shapes: shapes.into(), position: DVec3::ZERO, velocity: DVec3::ZERO, turn: Turn::None }
    }

    pub fn collider(&self) -> Collider {
        Collider::new(self.shapes.iter().map(|shape| shape.part()).collect::<Vec<_>>()).unwrap()
    }

    fn body<'a>(&self, collider: &'a Collider) -> Body<'a> {
        Body::new(collider, self.position.to_array())
            .with_velocity(self.velocity.to_array())
            .with_rotation(self.turn.rotation())
    }

    fn only(&self, part: usize) -> Self {
        Self { shapes: vec![self.shapes[part]], ..*self }
    }

    fn is_planar(&self) -> bool {
        let points = self.shapes.iter().flat_map(|shape| shape.core());
        !matches!(self.turn, Turn::Quaternion(_))
            && points.chain([self.position, self.velocity]).all(|point| point.z == 0.0)
    }
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub a: Mover,
    pub b: Mover,
    pub horizon: f64,
    pub ignore_separating: bool,
}

impl Scene {
    pub fn new(a: Mover, b: Mover, horizon: f64) -> Self {
        Self { a, b, horizon, ignore_separating: false }
    }

    /// `a` flies from `position` for 4 s, and `b` rests at the origin.
    pub fn cast(a: Shape, position: DVec3, velocity: DVec3, b: Shape) -> Self {
        Self::new(Mover { position, velocity, ..Mover::still([a]) }, Mover::still([b]), 4.0)
    }

    pub fn until(&self, horizon: f64) -> Self {
        Self { horizon, ..self.clone() }
    }

    pub fn ignoring_separation(&self) -> Self {
        Self { ignore_separating: true, ..self.clone() }
    }

    pub fn swapped(&self) -> Self {
        Self { a: self.b.clone(), b: self.a.clone(), ..*self }
    }

    pub fn with_both(&self, mut change: impl FnMut(&mut Mover)) -> Self {
        let mut scene = self.clone();
        change(&mut scene.a);
        change(&mut scene.b);
        scene
    }

    pub fn shifted(&self, distance: f64) -> Self {
        let shift = distance * at([1, -1, i32::from(!self.is_planar())]);
        self.with_both(|mover| mover.position += shift)
    }

    /// The whole of an unturned scene, turned about the origin.
    pub fn turned(&self, turn: Turn) -> Self {
        self.with_both(|mover| {
            (mover.position, mover.velocity) = (turn.apply(mover.position), turn.apply(mover.velocity));
            mover.turn = turn;
        })
    }

    pub fn pair(&self, part_a: usize, part_b: usize) -> Self {
        Self { a: self.a.only(part_a), b: self.b.only(part_b), ..*self }
    }

    /// Each part of `a` alone with each part of `b`.
    pub fn pairs(&self) -> impl Iterator<Item = Self> {
        (0..self.a.shapes.len()).flat_map(move |a| (0..self.b.shapes.len()).map(move |b| self.pair(a, b)))
    }

    pub fn is_planar(&self) -> bool {
        self.a.is_planar() && self.b.is_planar()
    }

    fn query<'a>(&self, a: &'a Collider, b: &'a Collider) -> Sweep<'a> {
        Sweep::new(self.a.body(a), self.b.body(b), self.horizon)
            .with_ignore_separating(self.ignore_separating)
    }

    /// The sweep, with these colliders standing for the shapes.
    pub fn sweep_as(&self, a: &Collider, b: &Collider) -> Option<Contact> {
        sweep(&self.query(a, b)).unwrap()
    }

    pub fn sweep(&self) -> Option<Contact> {
        self.sweep_as(&self.a.collider(), &self.b.collider())
    }

    pub fn stepped(&self, steps: u32) -> Option<Contact> {
        sweep_stepped(&self.query(&self.a.collider(), &self.b.collider()), steps).unwrap()
    }
}
