//! The safe corridor: a convex region that holds a ship's braking line, and nothing that it must not touch.
//!
//! A step that stays inside it, with the stop after it, is safe. So is braking, and so there is always a safe choice.

use glam::DVec3;

use crate::math::capsule::Capsule;
use crate::math::planes::Bound;
use crate::math::{Facet, greater};

/// The ship's centre may go `room` against `normal`, from where it is now.
#[derive(Clone, Copy)]
struct Face {
    normal: DVec3,
    room: f64,
}

pub(super) struct Corridor {
    /// From the ship to where it could stop.
    braking: Capsule,
    /// How far from that line a step and its stop may lie. What is further off needs no face.
    leeway: f64,
    faces: Vec<Face>,
    /// The least room that the braking line has, which is negative if something is already too close.
    pub least_gap: f64,
}

impl Corridor {
    pub fn new(braking: Capsule, leeway: f64) -> Self {
        Self { braking, leeway, faces: Vec::with_capacity(24), least_gap: f64::INFINITY }
    }

    pub fn len(&self) -> usize {
        self.faces.len()
    }

    /// Keeps the ship's centre out of `shape`. If it is too close already, it may stay as close.
    #[inline(always)]
    pub fn exclude(&mut self, shape: Facet) {
        let [own, theirs] = shape.closest(&self.braking);
        let (offset, reach) = (own - theirs, shape.radius + self.leeway);
        if offset.length_squared() < reach * reach {
            let (normal, distance) = offset.normalize_and_length();
            let normal = if distance > 1e-6 * shape.radius {
                normal
            } else {
                self.away_from(shape.nearest(self.braking.start))
            };
            let gap = distance - shape.radius;
            let used = greater(-normal.dot(self.braking.axis), 0.0);
            self.faces.push(Face { normal, room: used + greater(gap, 0.0) });
            self.least_gap = self.least_gap.min(gap);
        }
    }

    #[cold]
    fn away_from(&self, point: DVec3) -> DVec3 {
        (self.braking.start - point).normalize_or(DVec3::X)
    }

    pub fn holds(&self, point: DVec3) -> bool {
        let offset = point - self.braking.start;
        self.faces.iter().all(|face| face.normal.dot(offset) + face.room >= -1e-9 * self.leeway)
            && self.braking.distance(point) <= self.leeway
    }

    /// The velocities that, held for so many `seconds`, stay `cushion` inside some of its faces. Standing still does.
    pub fn bounds(
        &self,
        faces: std::ops::Range<usize>,
        cushion: f64,
        seconds: f64,
    ) -> impl Iterator<Item = Bound> {
        let bound = move |face: &Face| Bound {
            normal: face.normal,
            least: -greater(face.room - cushion, 0.0) / seconds,
            tilt: 0.0,
        };
        self.faces[faces].iter().map(bound)
    }
}
