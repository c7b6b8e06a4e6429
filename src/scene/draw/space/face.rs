//! A projected convex polygon, and what it hides.

use glam::{DVec2, DVec3};

use super::lens::{HalfSpace, clip};
use crate::scene::draw::Pen;

pub(super) struct Face {
    /// Anticlockwise on the stage.
    pub corners: Vec<DVec3>,
    pub extent: Extent,
    /// Toward the eye. It is zero if the face has no area.
    normal: DVec3,
    pub pen: Pen,
    /// From −1, which is black, through the plain ink to 1, which is white.
    pub light: f64,
    /// The slices of one ball share this number, and never hide each other.
    pub solid: usize,
}

/// Twice a polygon's area along its normal, by Newell's method.
pub(super) fn area(corners: &[DVec3]) -> DVec3 {
    corners.windows(2).fold(DVec3::ZERO, |sum, edge| sum + (edge[0] - corners[0]).cross(edge[1] - corners[0]))
}

/// Turns a projected polygon anticlockwise.
pub(super) fn wind(corners: &mut [DVec3]) {
    if area(corners).z < 0.0 {
        corners.reverse();
    }
}

/// The box round some projected points.
pub(super) struct Extent {
    pub low: DVec3,
    high: DVec3,
}

impl Extent {
    pub fn of(points: &[DVec3]) -> Self {
        let empty = Self { low: DVec3::INFINITY, high: DVec3::NEG_INFINITY };
        points.iter().fold(empty, |it, point| Self { low: point.min(it.low), high: point.max(it.high) })
    }

    /// Every pair of faces is put to this, so it is spelt out for speed.
    pub fn may_hide(&self, other: &Self) -> bool {
        self.high.z > other.low.z
            && self.high.x > other.low.x
            && self.high.y > other.low.y
            && self.low.x < other.high.x
            && self.low.y < other.high.y
    }
}

impl Face {
    pub fn new(mut corners: Vec<DVec3>, pen: Pen, light: f64, solid: usize) -> Self {
        wind(&mut corners);
        Self {
            extent: Extent::of(&corners),
            normal: area(&corners).normalize_or_zero(),
            corners,
            pen,
            light,
            solid,
        }
    }

    /// The half-space that an edge bounds on the stage.
    fn within(&self, edge: usize) -> HalfSpace {
        let (from, to) = (self.corners[edge], self.corners[(edge + 1) % self.corners.len()]);
        let inward = DVec3::Z.cross(to - from);
        (inward, inward.dot(from))
    }

    /// Adds to `seen` what it leaves in sight of a polygon or a segment: all that is not `slack` or more behind it.
    pub fn subtract(&self, piece: Vec<DVec3>, slack: f64, seen: &mut Vec<Vec<DVec3>>) {
        let (before, mut hidden) = (seen.len(), piece.clone());
        let least = piece.len().min(3);
        for side in 0..=self.corners.len() {
            let (normal, offset) = match side {
                0 => (-self.normal, slack - self.normal.dot(self.corners[0])),
                _ => self.within(side - 1),
            };
            if hidden.iter().any(|corner| corner.dot(normal) < offset) {
                seen.push(clip(&hidden, (-normal, -offset)));
                hidden = clip(&hidden, (normal, offset));
            }
            if hidden.len() < least {
                // None of it is hidden, so it stays in one piece.
                seen.truncate(before);
                return seen.push(piece);
            }
        }
    }

    /// Its projected point at a place on the stage, if it covers that.
    pub fn point_at(&self, at: DVec2) -> Option<DVec3> {
        let at = at.extend(0.0);
        let is_inside = |edge| at.dot(self.within(edge).0) >= self.within(edge).1;
        (self.normal.z > 0.0 && (0..self.corners.len()).all(is_inside))
            .then(|| at.with_z(self.normal.dot(self.corners[0] - at) / self.normal.z))
    }
}
