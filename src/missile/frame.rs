//! Where a missile's plane of flight lies in space.
//!
//! Between two decisions a missile turns in one plane. So in three dimensions it flies the same legs as in two,
//! and at each decision rolls that plane about its nose.

use glam::{DMat3, DVec2, DVec3};

use super::Quarry;
use crate::math::turn::square_to;
use crate::math::{Pose, angle};

/// The axes in which legs are measured. Its x and y span the plane.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub origin: DVec3,
    pub axes: DMat3,
}

/// No roll, as a cosine and a sine.
pub(super) const LEVEL: DVec2 = DVec2::X;

impl Frame {
    /// Its y is level, so that an engagement in the plane stays in it.
    pub fn along(origin: DVec3, nose: DVec3) -> Self {
        Self::spanned(origin, nose, DVec3::Z.cross(nose).normalize_or(DVec3::Y))
    }

    /// Gram–Schmidt, so that rounding does not build up over a flight.
    fn spanned(origin: DVec3, nose: DVec3, side: DVec3) -> Self {
        let nose = nose.normalize();
        let side = side.reject_from_normalized(nose).normalize();
        Self { origin, axes: DMat3::from_cols(nose, side, nose.cross(side)) }
    }

    /// The frame in which `pose` is at the origin, with a heading of 0.
    pub fn moved_to(&self, pose: Pose) -> Self {
        let nose = angle::unit(pose.heading);
        Self::spanned(self.point(pose.position), self.vector(nose), self.vector(nose.perp()))
    }

    /// The frame at `origin` with its x along `nose`, whose plane is as near as it can be to this one's.
    pub fn facing(&self, origin: DVec3, nose: DVec3) -> Self {
        Self::spanned(origin, nose, square_to(nose, self.axes.z_axis).cross(nose))
    }

    pub fn rolled(&self, roll: DVec2) -> Self {
        Self::spanned(self.origin, self.axes.x_axis, self.axes * DVec3::new(0.0, roll.x, roll.y))
    }

    pub fn vector(&self, local: DVec2) -> DVec3 {
        self.axes * local.extend(0.0)
    }

    pub fn point(&self, local: DVec2) -> DVec3 {
        self.origin + self.vector(local)
    }

    pub fn local(&self, vector: DVec3) -> DVec3 {
        self.axes.transpose() * vector
    }

    pub fn view(&self, quarry: Quarry<DVec3>) -> Quarry<DVec3> {
        let (position, velocity) = (self.local(quarry.position - self.origin), self.local(quarry.velocity));
        Quarry { position, velocity, ..quarry }
    }
}
