//! How space is projected onto the stage, in parallel or in perspective.

use glam::{DVec2, DVec3};

use crate::scene::draw::{Pen, Sketch};

/// The near plane's distance from the eye, as a share of the picture plane's.
const NEAR: f64 = 0.02;

/// The points whose dot product with the normal is at least the number.
pub(super) type HalfSpace = (DVec3, f64);

/// The part of a polygon or of a segment that is in a half-space, by Sutherland–Hodgman clipping.
pub(super) fn clip(corners: &[DVec3], (normal, least): HalfSpace) -> Vec<DVec3> {
    let mut kept = Vec::new();
    for (index, &from) in corners.iter().enumerate() {
        let to = corners[(index + 1) % corners.len()];
        let (here, there) = (from.dot(normal) - least, to.dot(normal) - least);
        if here >= 0.0 {
            kept.push(from);
        }
        // A segment has no edge that leads back.
        if here * there < 0.0 && (index == 0 || corners.len() > 2) {
            kept.push(from + (to - from) * (here / (here - there)));
        }
    }
    kept
}

/// The stage is the picture plane, so a length in that plane is the same on the stage.
#[derive(Clone, Copy)]
pub(crate) struct Lens {
    /// The point of the picture plane that is the stage's origin.
    origin: DVec3,
    pub(super) right: DVec3,
    pub(super) up: DVec3,
    /// Toward the eye.
    pub(super) back: DVec3,
    /// One over the distance from the eye to the picture plane. It is 0 without perspective.
    convergence: f64,
}

impl Lens {
    /// Without perspective. The two directions are of unit length, and at right angles.
    pub fn parallel(right: DVec3, up: DVec3) -> Self {
        Self { origin: DVec3::ZERO, right, up, back: right.cross(up), convergence: 0.0 }
    }

    /// With the picture plane `distance` ahead of the eye. So a stage that reaches `distance` from its origin shows
    /// 45° to each side. `up` need not be square to `forward`.
    pub fn perspective(eye: DVec3, forward: DVec3, up: DVec3, distance: f64) -> Self {
        let forward = forward.normalize_or(DVec3::NEG_Z);
        let right = forward.cross(up).normalize_or(forward.any_orthonormal_vector());
        let parallel = Self::parallel(right, right.cross(forward));
        Self { origin: eye + forward * distance, convergence: 1.0 / distance, ..parallel }
    }

    /// Its place on the stage, and a z that grows toward the eye. Lines stay straight in these, and planes flat.
    pub(super) fn project(&self, point: DVec3) -> DVec3 {
        let from = point - self.origin;
        let seen = DVec3::new(from.dot(self.right), from.dot(self.up), from.dot(self.back));
        seen / (1.0 - seen.z * self.convergence)
    }

    /// The inverse of `project`.
    pub(super) fn unproject(&self, point: DVec3) -> DVec3 {
        let offset = self.right * point.x + self.up * point.y + self.back * point.z;
        self.origin + offset / (1.0 + point.z * self.convergence)
    }

    /// What is at least `margin` beyond the near plane.
    pub(super) fn ahead(&self, margin: f64) -> HalfSpace {
        let normal = self.back * -self.convergence;
        (normal, self.origin.dot(normal) + NEAR - 1.0 + margin * self.convergence)
    }

    /// A polygon, a segment or a point, cut to the near plane and projected.
    pub(super) fn view(&self, corners: &[DVec3]) -> Vec<DVec3> {
        let mut corners = clip(corners, self.ahead(0.0));
        corners.iter_mut().for_each(|corner| *corner = self.project(*corner));
        corners
    }

    /// Its place on the stage. Behind the near plane that is NaN, which is never drawn.
    pub fn flat(&self, point: DVec3) -> DVec2 {
        self.view(&[point]).first().map_or(DVec2::NAN, |point| point.truncate())
    }

    /// The ray through a point of the stage: where it crosses the picture plane, and its direction.
    pub fn ray(&self, at: DVec2) -> (DVec3, DVec3) {
        let across = self.right * at.x + self.up * at.y;
        (self.origin + across, (across * self.convergence - self.back).normalize())
    }

    /// A line through the points, which nothing hides.
    pub fn curve(&self, stage: &mut Sketch, points: &[DVec3], pen: Pen) {
        let mut line = Vec::new();
        points.windows(2).for_each(|ends| join(&mut line, &self.view(ends)));
        stage.curve(&line, pen);
    }
}

/// Adds a projected segment to a line on the stage, with a break unless it carries on from the last.
pub(super) fn join(line: &mut Vec<DVec2>, segment: &[DVec3]) {
    if let [from, to] = segment {
        if line.last() != Some(&from.truncate()) {
            line.push(DVec2::NAN);
            line.push(from.truncate());
        }
        line.push(to.truncate());
    }
}
