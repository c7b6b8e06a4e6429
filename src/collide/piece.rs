//! The convex pieces that parts are flattened into.

use glam::{DMat3, DVec3};

use super::convex::{self, Block, Core};
use super::nearest;
use crate::Vector;
use crate::math::{Dimensions, greater, lesser};

#[derive(PartialEq)]
pub(super) enum Shape {
    Sphere,
    /// With its radius.
    Capsule(f64),
    Triangle,
    Box(Box<Block>),
}

pub(super) struct Piece {
    pub shape: Shape,
    /// A capsule has its second end twice. A sphere or a box has its centre three times.
    pub corners: [DVec3; 3],
    /// With `bound`, a sphere that holds the piece. For a sphere it is the piece itself.
    pub center: DVec3,
    pub bound: f64,
    pub part: u32,
    pub triangle: Option<u32>,
}

impl Piece {
    pub fn triangle(points: [Vector; 3], part: u32, triangle: Option<u32>) -> Self {
        let [p, q, r] = points.map(Vector::xyz);
        let center = (p.min(q).min(r) + p.max(q).max(r)) * 0.5;
        let bound = length(p - center).max(length(q - center)).max(length(r - center));
        Self { shape: Shape::Triangle, corners: [p, q, r], center, bound, part, triangle }
    }

    /// With its ends together, it is a sphere.
    pub fn capsule([p, q]: [DVec3; 2], radius: f64, part: u32) -> Self {
        let (shape, center) =
            if p == q { (Shape::Sphere, p) } else { (Shape::Capsule(radius), (p + q) * 0.5) };
        let bound = length(p - center).max(length(q - center)) + radius;
        Self { shape, corners: [p, q, q], center, bound, part, triangle: None }
    }

    pub fn block(center: DVec3, axes: DMat3, half: DVec3, part: u32) -> Self {
        let shape = Shape::Box(Box::new(Block { center, axes, half }));
        Self { shape, corners: [center; 3], center, bound: length(half), part, triangle: None }
    }

    #[inline]
    pub fn is_sphere(&self) -> bool {
        matches!(self.shape, Shape::Sphere)
    }

    /// Simpler shapes have lower ranks. But for a box, it is one less than the number of corners.
    #[inline]
    pub fn rank(&self) -> usize {
        match self.shape {
            Shape::Sphere => 0,
            Shape::Capsule(_) => 1,
            Shape::Triangle => 2,
            Shape::Box(_) => 3,
        }
    }

    /// How far the piece extends beyond its core.
    #[inline]
    pub fn radius(&self) -> f64 {
        match self.shape {
            Shape::Sphere => self.bound,
            Shape::Capsule(radius) => radius,
            Shape::Triangle | Shape::Box(_) => 0.0,
        }
    }

    /// Whether it is a point or a line.
    pub fn is_wire(&self) -> bool {
        match &self.shape {
            Shape::Box(block) => block.half.cmpgt(DVec3::ZERO).bitmask().count_ones() <= 1,
            _ => self.radius() == 0.0 && self.face().is_none(),
        }
    }

    pub fn core(&self) -> Core {
        match &self.shape {
            Shape::Box(block) => Core::of_block(**block),
            _ => Core::of_corners(self.corners, self.rank() + 1, self.radius()),
        }
    }

    /// How far it reaches along a unit vector: its support function.
    #[inline]
    pub fn most(&self, axis: DVec3) -> f64 {
        self.shadow(axis)[1]
    }

    /// The ends of its shadow on a unit vector.
    #[inline]
    pub fn shadow(&self, axis: DVec3) -> [f64; 2] {
        let [p, q, r] = &self.corners;
        let p = p.dot(axis);
        if let Shape::Box(block) = &self.shape {
            let spread = block.spread(axis);
            return [p - spread, p + spread];
        }
        let (q, r, radius) = (q.dot(axis), r.dot(axis), self.radius());
        [lesser(lesser(p, q), r) - radius, greater(greater(p, q), r) + radius]
    }

    /// The nearest point of its core.
    pub fn nearest(&self, point: DVec3) -> DVec3 {
        match &self.shape {
            Shape::Box(block) => block.nearest(point),
            _ => {
                let (corners, scale) = self.enlarged();
                nearest::on_triangle(point * scale, &corners, self.face()) / scale
            }
        }
    }

    /// A unit normal of each face of its core, of either sign. In the plane, the faces are the edges.
    pub fn faces(&self, planar: bool) -> impl Iterator<Item = DVec3> + use<> {
        convex::faces(
            &self.enlarged().0,
            if let Shape::Box(block) = &self.shape { Some(block) } else { None },
            planar,
        )
    }

    /// Those of its edges, of any length.
    pub fn directions(&self) -> [DVec3; 3] {
        if let Shape::Box(block) = &self.shape {
            block.directions()
        } else {
            nearest::edges(&self.enlarged().0)
        }
    }

    /// For a triangle, the unit normal of the side from which its corners run anticlockwise.
    pub fn face(&self) -> Option<DVec3> {
        nearest::face_normal(&self.enlarged().0)
    }

    /// Its corners, and the power of two by which they have been scaled so that their squares do not underflow.
    #[inline]
    pub fn enlarged(&self) -> ([DVec3; 3], f64) {
        let is_tiny = self.bound < 1e-30 && self.bound > 0.0;
        let scale = if is_tiny { unit_of(self.bound.max(self.center.abs().max_element())).1 } else { 1.0 };
        (self.corners.map(|corner| corner * scale), scale)
    }

    /// Triangles that fill the core of a piece in the plane, or that cover it in space. A box's run anticlockwise as
    /// seen from outside. Any may be collapsed.
    pub fn triangles(&self, dimensions: Dimensions) -> impl Iterator<Item = [DVec3; 3]> + Clone {
        let count = if let Shape::Box(_) = self.shape { dimensions.pick(2, 12) } else { 1 };
        (0..count).map(move |index| {
            let Shape::Box(block) = &self.shape else { return self.corners };
            let face = dimensions.pick(block.half.min_position(), index / 4);
            let [out, u, v] =
                [0, 1, 2].map(|next| block.axes.col((face + next) % 3) * block.half[(face + next) % 3]);
            let (out, v) = if index & 2 == 0 { (out, v) } else { (-out, -v) };
            let [p, q, r, s] = [u + v, v - u, -u - v, u - v].map(|corner| block.center + (out + corner));
            if index & 1 == 0 { [p, q, r] } else { [p, r, s] }
        })
    }

    /// The centre and radius of the largest ball inside it: in the plane, the largest disc. A triangle in space holds
    /// none, and has its incircle.
    pub fn inscribed(&self, dimensions: Dimensions) -> (DVec3, f64) {
        if let Shape::Box(block) = &self.shape {
            let mut half = block.half;
            if dimensions == Dimensions::Two || half.min_element() == 0.0 {
                half[block.half.min_position()] = f64::INFINITY;
            }
            return (self.center, half.min_element());
        }
        let [p, q, r] = self.corners;
        let (a, b, c) = (q.distance(r), r.distance(p), p.distance(q));
        let (perimeter, twice_area) = (a + b + c, (q - p).cross(r - p).length());
        if twice_area > 1e-12 * perimeter * perimeter {
            ((p * a + q * b + r * c) / perimeter, twice_area / perimeter)
        } else {
            (self.center, self.radius())
        }
    }
}

/// The length of `v`, even where its square underflows.
pub(super) fn length(v: DVec3) -> f64 {
    let largest = v.abs().max_element();
    if largest > 1e-100 || largest == 0.0 { v.length() } else { (v / largest).length() * largest }
}

/// The power of two at or below `size`, and its inverse. Scaling by them loses nothing.
#[inline]
pub(super) fn unit_of(size: f64) -> (f64, f64) {
    let exponent = (size.to_bits() >> 52).max(1);
    (f64::from_bits(exponent << 52), f64::from_bits((2046 - exponent) << 52))
}
