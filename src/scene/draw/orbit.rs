//! Space seen from any side, without perspective. The y axis stays upright.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3};

use super::{Bounds, Floor, Ink, Lens, Sketch, Solids, glyphs, grid};
use crate::math::{Limit, angle};
use crate::scene::params::{Domain, Param, Settings, Unit};

/// Degrees of turn for each pixel that the pointer is dragged.
const SENSITIVITY: f64 = 0.3;

// A scene that can be seen in space has these three among its parameters.
pub(crate) const SPACE: Param<bool> = Param::flag("space", "Three dimensions", false);
pub(crate) const YAW: Param<f64> = Param::angle("yaw", "View from", 25.0).when(in_space);
pub(crate) const PITCH: Param<f64> = Param::number(
    "pitch",
    "View down by",
    22.0,
    [-89.0, 89.0, 1.0],
    Unit::Other("°"),
    Domain::Between(-90.0, 90.0),
)
.when(in_space);

/// A layout that has a view to turn, and no switch, is always in space.
pub(crate) fn in_space(settings: &Settings) -> bool {
    settings.has(&YAW) && (settings.get(&SPACE) || !settings.has(&SPACE))
}

#[derive(Clone, Copy)]
pub(crate) struct Orbit {
    right: DVec3,
    up: DVec3,
    /// Whether the scene is in space, and not in the plane.
    pub spatial: bool,
}

impl Orbit {
    pub const PLANE: Self = Self { right: DVec3::X, up: DVec3::Y, spatial: false };

    pub fn of(settings: &Settings) -> Self {
        let spatial = in_space(settings);
        let turn = |key| if spatial { angle::unit(settings.radians(key)) } else { DVec2::X };
        let (yaw, pitch) = (turn(&YAW), turn(&PITCH));
        let right = DVec3::new(yaw.x, 0.0, -yaw.y);
        Self { right, up: DVec3::new(-pitch.y * yaw.y, pitch.x, -pitch.y * yaw.x), spatial }
    }

    /// Turns the view by a drag of so many pixels along the stage's x and y.
    pub fn turn(drag: DVec2, settings: &mut Settings) {
        let turn = drag * SENSITIVITY;
        let yaw = settings.get(&YAW) - turn.x;
        // A float's `%` would add a second `fmod` to the download.
        settings.set(&YAW, (yaw - 360.0 * (yaw / 360.0 + 0.5).floor()).round());
        settings.set(&PITCH, (settings.get(&PITCH) - turn.y).limit(-89.0, 89.0).round());
    }

    pub fn flat(&self, point: DVec3) -> DVec2 {
        DVec2::new(point.dot(self.right), point.dot(self.up))
    }

    pub fn flatten(&self, points: &[DVec3]) -> Vec<DVec2> {
        points.iter().map(|point| self.flat(*point)).collect()
    }

    /// Larger is nearer to the eye.
    pub fn depth(&self, point: DVec3) -> f64 {
        point.dot(self.right.cross(self.up))
    }

    /// `point`, moved across the view to appear at `to`.
    pub fn dragged(&self, point: DVec3, to: DVec2) -> DVec3 {
        let shift = to - self.flat(point);
        point + self.right * shift.x + self.up * shift.y
    }

    /// `point`, without its z unless the scene is in space.
    pub fn admit(&self, point: DVec3) -> DVec3 {
        if self.spatial { point } else { point.with_z(0.0) }
    }

    /// `edited`, with the z of what was `stored` unless the scene is in space. So nothing is flattened for good.
    pub fn keeping(&self, edited: DVec3, stored: DVec3) -> DVec3 {
        if self.spatial { edited } else { edited.with_z(stored.z) }
    }

    pub fn lens(&self) -> Lens {
        Lens::parallel(self.right, self.up)
    }

    /// None yet, on a stage whose pixels are of this length.
    pub fn solids(&self, floor: Floor, pixel: f64) -> Solids {
        Solids::new(self.lens(), self.spatial.then_some(floor.height()), pixel)
    }

    /// `action`, and in space the shadows of `points` with the floor round them.
    pub fn framing(&self, action: Bounds, floor: Floor, points: &[DVec3]) -> Bounds {
        if self.spatial { floor.framing(&self.lens(), action, points) } else { action }
    }

    /// The grid, or in space the floor.
    pub fn backdrop(&self, stage: &mut Sketch, floor: Floor) {
        if self.spatial { floor.draw(stage, &self.lens()) } else { grid(stage) }
    }

    /// In space, a line from `point` to the floor, which shows where it stands.
    pub fn stalk(&self, stage: &mut Sketch, point: DVec3, floor: Floor, ink: Ink) {
        if self.spatial {
            floor.stalk(stage, &self.lens(), point, ink);
        }
    }

    /// In space, the near halves of the parallels round a sphere that is seen through, which make it read as one.
    pub fn globe(&self, stage: &mut Sketch, center: DVec3, radius: f64, ink: Ink) {
        for parallel in (-3..=3).filter(|_| self.spatial) {
            let latitude = angle::unit(0.4 * f64::from(parallel)) * radius;
            let mut rim = Vec::new();
            for out in glyphs::arc(DVec2::ZERO, latitude.x, 0.0, TAU) {
                let out = DVec3::new(out.x, latitude.y, out.y);
                rim.push(if self.depth(out) < 0.0 { DVec2::NAN } else { self.flat(center + out) });
            }
            stage.curve(&rim, ink.line(1.0).faded(0.5));
        }
    }

    /// In space, the shadow of a line through the points.
    pub fn track(&self, stage: &mut Sketch, points: &[DVec3], floor: Floor, ink: Ink) {
        if self.spatial {
            floor.track(stage, &self.lens(), points, ink);
        }
    }
}
