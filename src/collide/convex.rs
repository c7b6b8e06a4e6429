//! Every piece is a core and a radius. The core is a point, a segment, a triangle or a box.

use glam::{DMat3, DVec3};

use super::nearest::{self, Triangle};
use crate::math::{greater, lesser};

/// A box. Its axes are unit vectors, even along a side of no length.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Block {
    pub center: DVec3,
    pub axes: DMat3,
    pub half: DVec3,
}

impl Block {
    #[inline]
    pub fn directions(&self) -> [DVec3; 3] {
        [self.axes.x_axis, self.axes.y_axis, self.axes.z_axis]
    }

    /// Half the length of its shadow on `axis`.
    #[inline]
    pub fn spread(&self, axis: DVec3) -> f64 {
        self.axes.transpose_mul_vec3(axis).abs().dot(self.half)
    }

    #[inline]
    pub fn local(&self, point: DVec3) -> DVec3 {
        self.axes.transpose_mul_vec3(point - self.center)
    }

    pub fn nearest(&self, point: DVec3) -> DVec3 {
        self.center + self.axes * self.local(point).max(-self.half).min(self.half)
    }

    /// The middle of the part of a segment that is within `slop` of its faces, or inside.
    fn pierced(&self, (start, along): (DVec3, DVec3), slop: f64) -> Option<DVec3> {
        let (from, rate, half) = (self.local(start), self.axes.transpose_mul_vec3(along), self.half + slop);
        let (mut enter, mut exit) = (0.0, 1.0);
        for axis in 0..3 {
            if rate[axis].abs() > 1e-100 {
                let (middle, width) = (-from[axis] / rate[axis], half[axis] / rate[axis].abs());
                (enter, exit) = (greater(middle - width, enter), lesser(middle + width, exit));
            } else if from[axis].abs() > half[axis] {
                return None;
            }
        }
        (enter <= exit).then(|| start + along * enter.midpoint(exit))
    }
}

/// By their corners' indices. Bit i of a box's corner says which side of axis i it is on.
const BOX_EDGES: [[u8; 2]; 12] =
    [[0, 1], [2, 3], [4, 5], [6, 7], [0, 2], [1, 3], [4, 6], [5, 7], [0, 4], [1, 5], [2, 6], [3, 7]];
const TRIANGLE_EDGES: [[u8; 2]; 3] = [[0, 1], [1, 2], [2, 0]];

#[derive(Clone, Copy)]
pub(super) struct Core {
    corners: [DVec3; 8],
    count: usize,
    pub block: Option<Block>,
    pub radius: f64,
}

impl Core {
    /// Those after `count` repeat the last.
    #[inline]
    pub fn of_corners([p, q, r]: Triangle, count: usize, radius: f64) -> Self {
        Self { corners: [p, q, r, r, r, r, r, r], count, block: None, radius }
    }

    #[inline]
    pub fn of_block(block: Block) -> Self {
        let Block { center, axes, half } = block;
        let (x, y, z) = (axes.x_axis * half.x, axes.y_axis * half.y, axes.z_axis * half.z);
        let (low, high) = (center - z, center + z);
        let corners = [
            low - y - x,
            low - y + x,
            low + y - x,
            low + y + x,
            high - y - x,
            high - y + x,
            high + y - x,
            high + y + x,
        ];
        Self { corners, count: 8, block: Some(block), radius: 0.0 }
    }

    #[inline]
    pub fn corners(&self) -> &[DVec3] {
        &self.corners[..self.count]
    }

    /// What is not a box, as a triangle that may be collapsed.
    #[inline]
    pub fn triangle(&self) -> Triangle {
        [self.corners[0], self.corners[1], self.corners[2]]
    }

    /// Each is a start and a vector. A point has one, of no length.
    #[inline]
    pub fn edges(&self) -> impl Iterator<Item = (DVec3, DVec3)> {
        let edges = match self.count {
            8 => &BOX_EDGES[..],
            3 => &TRIANGLE_EDGES,
            _ => &TRIANGLE_EDGES[..1],
        };
        edges.iter().map(|&[from, to]| {
            let start = self.corners[usize::from(from & 7)];
            (start, self.corners[usize::from(to & 7)] - start)
        })
    }

    /// A unit normal of each face in space, of either sign.
    pub fn faces(&self) -> impl Iterator<Item = DVec3> + use<> {
        faces(&self.triangle(), self.block.as_ref(), false)
    }

    /// The ends of the core's shadow on `axis`.
    #[inline]
    pub fn shadow(&self, axis: DVec3) -> (f64, f64) {
        if let Some(block) = &self.block {
            let (middle, spread) = (block.center.dot(axis), block.spread(axis));
            return (middle - spread, middle + spread);
        }
        let (p, q, r) = (self.corners[0].dot(axis), self.corners[1].dot(axis), self.corners[2].dot(axis));
        (lesser(lesser(p, q), r), greater(greater(p, q), r))
    }

    /// How far `other` must move along a unit vector to be past this, radii included.
    #[inline]
    pub fn overlap(&self, other: &Self, axis: DVec3) -> f64 {
        self.shadow(axis).1 - other.shadow(axis).0 + (self.radius + other.radius)
    }

    pub fn moved(&self, shift: DVec3) -> Self {
        let block = self.block.map(|block| Block { center: block.center + shift, ..block });
        Self { corners: self.corners.map(|corner| corner + shift), block, ..*self }
    }

    /// The nearest points of two cores, or the first two found within `enough` of each other.
    pub fn nearest(&self, other: &Self, enough: f64) -> [DVec3; 2] {
        if self.count > other.count {
            let [theirs, own] = other.nearest(self, enough);
            return [own, theirs];
        } else if self.count == 3 && other.count == 3 {
            return nearest::of_triangles(&self.triangle(), &other.triangle(), enough);
        }
        let mut best = Nearest { square: f64::INFINITY, points: [self.corners[0], other.corners[0]] };
        for (own, solid) in [(self, other), (other, self)] {
            let inside =
                solid.block.and_then(|block| own.edges().find_map(|edge| block.pierced(edge, enough / 2.0)));
            if let Some(point) = inside {
                return [point; 2];
            }
        }
        self.against_faces(other, &mut |own, theirs| best.offer([own, theirs]));
        if self.count > 2 {
            other.against_faces(self, &mut |theirs, own| best.offer([own, theirs]));
        }
        if self.count > 1 && best.square > enough * enough {
            for (p, u) in self.edges() {
                other.edges().for_each(|(q, v)| best.offer(nearest::of_segments(p, u, q, v)));
            }
        }
        best.points
    }

    /// Visits each corner, and where each edge crosses a triangle's plane, with the nearest point of `other`.
    fn against_faces(&self, other: &Self, visit: &mut dyn FnMut(DVec3, DVec3)) {
        if let Some(block) = &other.block {
            return self.corners().iter().for_each(|&corner| visit(corner, block.nearest(corner)));
        }
        let triangle = other.triangle();
        let normal = nearest::face_normal(&triangle);
        let mut try_point = |point| visit(point, nearest::on_triangle(point, &triangle, normal));
        self.corners().iter().for_each(|&corner| try_point(corner));
        for (start, edge) in self.edges() {
            let (height, rise) = normal.map_or((0.0, 0.0), |n| (n.dot(triangle[0] - start), n.dot(edge)));
            if height * rise > 0.0 && height.abs() < rise.abs() {
                try_point(start + edge * (height / rise));
            }
        }
    }
}

/// A unit normal of each face of a box, or else of a triangle. In the plane, the faces are the edges.
pub(super) fn faces(
    triangle: &Triangle,
    block: Option<&Block>,
    planar: bool,
) -> impl Iterator<Item = DVec3> + use<> {
    let normals = match block.map(Block::directions) {
        directions if planar => directions
            .unwrap_or_else(|| nearest::edges(triangle))
            .map(|it| DVec3::Z.cross(it).normalize_or_zero()),
        Some(axes) => axes,
        None => [nearest::face_normal(triangle).unwrap_or_default(), DVec3::ZERO, DVec3::ZERO],
    };
    (0..3).map(move |at| normals[at]).filter(|normal| *normal != DVec3::ZERO)
}

struct Nearest {
    square: f64,
    points: [DVec3; 2],
}

impl Nearest {
    #[inline]
    fn offer(&mut self, points: [DVec3; 2]) {
        if points[0].distance_squared(points[1]) < self.square {
            *self = Self { square: points[0].distance_squared(points[1]), points };
        }
    }
}
