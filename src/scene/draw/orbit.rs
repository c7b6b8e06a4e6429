//! Space seen from any side, without perspective. The y axis stays upright.

use glam::{DVec2, DVec3};

use super::{Ink, Sketch, grid};
use crate::math::angle;
use crate::scene::params::{Param, Settings};

/// Degrees of turn for each unit that the pointer is dragged.
const SENSITIVITY: f64 = 0.35;

#[derive(Clone, Copy)]
pub(crate) struct Orbit {
    right: DVec3,
    up: DVec3,
    /// Whether the scene is in space, and not in the plane.
    pub spatial: bool,
}

impl Orbit {
    pub const YAW: Param =
        Param::number("yaw", "View from", 25.0, [-180.0, 180.0, 1.0], "°").when(|s| s.flag("space"));
    pub const PITCH: Param =
        Param::number("pitch", "View down by", 22.0, [-89.0, 89.0, 1.0], "°").when(|s| s.flag("space"));

    /// From the parameters `space`, `yaw` and `pitch`.
    pub fn of(settings: &Settings) -> Self {
        let spatial = settings.flag("space");
        let turn = |name| if spatial { angle::unit(settings.number(name).to_radians()) } else { DVec2::X };
        let (yaw, pitch) = (turn("yaw"), turn("pitch"));
        let right = DVec3::new(yaw.x, 0.0, -yaw.y);
        Self { right, up: DVec3::new(-pitch.y * yaw.y, pitch.x, -pitch.y * yaw.x), spatial }
    }

    /// Turns the view by a drag on the stage.
    pub fn turn(stroke: &[DVec2], settings: &mut Settings) {
        let (Some(first), Some(last)) = (stroke.first(), stroke.last()) else { return };
        let turn = (*last - *first) * SENSITIVITY;
        settings.set("yaw", (settings.number("yaw") - turn.x + 180.0).rem_euclid(360.0) - 180.0);
        settings.set("pitch", settings.number("pitch") - turn.y);
    }

    pub fn flat(&self, point: DVec3) -> DVec2 {
        DVec2::new(point.dot(self.right), point.dot(self.up))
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

    /// The grid, or in space a floor at the height `floor`.
    pub fn backdrop(&self, stage: &mut Sketch, floor: f64) {
        if !self.spatial {
            return grid(stage);
        }
        let on_floor = |x, z| self.flat(DVec3::new(x, floor, z));
        for line in (-6..=6).map(|index| f64::from(index) * 50.0) {
            let pen = Ink::Muted.line(1.0).faded(if line == 0.0 { 0.4 } else { 0.15 });
            stage.line(on_floor(line, -300.0), on_floor(line, 300.0), pen);
            stage.line(on_floor(-300.0, line), on_floor(300.0, line), pen);
        }
        stage.label(on_floor(300.0, 0.0), "x", Ink::Muted);
        stage.label(on_floor(0.0, 300.0), "z", Ink::Muted);
    }

    /// In space, a line from `point` to the floor, which shows where it stands.
    pub fn stalk(&self, stage: &mut Sketch, point: DVec3, floor: f64, ink: Ink) {
        if self.spatial {
            let foot = self.flat(point.with_y(floor));
            stage.line(self.flat(point), foot, ink.line(1.0).faded(0.35));
            stage.dot(foot, 2.5, ink.fill(0.45));
        }
    }

    /// In space, the level circle round a sphere, which makes it read as one.
    pub fn equator(&self, stage: &mut Sketch, center: DVec3, radius: f64, ink: Ink) {
        if self.spatial {
            let rim = angle::around(48).map(|out| self.flat(center + DVec3::new(out.x, 0.0, out.y) * radius));
            stage.polygon(&rim.collect::<Vec<_>>(), ink.line(1.0).faded(0.35));
        }
    }
}
