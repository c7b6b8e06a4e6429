//! The spheres and triangles that parts are flattened into.

use glam::DVec3;

use crate::Vector;

/// One sphere or one triangle.
pub(super) struct Piece {
    /// For a sphere, its centre three times.
    pub corners: [DVec3; 3],
    /// With `bound`, a sphere that holds the piece. For a sphere it is the piece itself.
    pub center: DVec3,
    pub bound: f64,
    pub is_sphere: bool,
    pub part: u32,
    pub triangle: Option<u32>,
}

impl Piece {
    pub fn triangle(points: [Vector; 3], part: u32, triangle: Option<u32>) -> Self {
        let [p, q, r] = points.map(Vector::xyz);
        let center = (p.min(q).min(r) + p.max(q).max(r)) * 0.5;
        let bound = length(p - center).max(length(q - center)).max(length(r - center));
        Self { corners: [p, q, r], center, bound, is_sphere: false, part, triangle }
    }

    /// How far the piece extends beyond its corners.
    pub fn radius(&self) -> f64 {
        if self.is_sphere { self.bound } else { 0.0 }
    }
}

/// The length of `v`, even where its square underflows.
pub(super) fn length(v: DVec3) -> f64 {
    let largest = v.abs().max_element();
    if largest > 1e-100 || largest == 0.0 { v.length() } else { (v / largest).length() * largest }
}
