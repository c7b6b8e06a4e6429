//! Space seen from any side, without perspective. The y axis stays upright.

use glam::{DVec2, DVec3};

use super::grid::tick_text;
use super::{Align, Ink, Sketch, grid};
use crate::math::{Limit, angle};
use crate::scene::params::{Domain, Param, Settings, Unit};
use crate::scene::scale::{round_step, round_to};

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

pub(crate) fn in_space(settings: &Settings) -> bool {
    settings.get(&SPACE)
}

#[derive(Clone, Copy)]
pub(crate) struct Orbit {
    right: DVec3,
    up: DVec3,
    /// Whether the scene is in space, and not in the plane.
    pub spatial: bool,
}

/// A level square of grid under a scene in space.
#[derive(Clone, Copy)]
pub(crate) struct Floor {
    center: DVec3,
    step: f64,
    /// The cells from its centre to its edge.
    cells: i32,
}

impl Floor {
    pub fn under(points: impl IntoIterator<Item = DVec3>) -> Self {
        let mut finite = points.into_iter().filter(|point| point.is_finite());
        let first = finite.next().unwrap_or_default();
        let (low, high) = finite.fold((first, first), |(low, high), point| (low.min(point), high.max(point)));
        let size = Some((high - low).max_element()).filter(|size| *size > 0.0).unwrap_or(1.0);
        let step = round_step(size / 14.0);
        let center = low.midpoint(high).map(|axis| round_to(axis, step));
        let height = round_to((low.y / step + 1e-9).floor() * step, step);
        Self { center: center.with_y(height), step, cells: (size / step / 2.0).ceil() as i32 }
    }

    /// Where the shadow of `point` falls.
    pub fn below(&self, point: DVec3) -> DVec3 {
        point.with_y(self.center.y)
    }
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
        settings.set(&YAW, ((settings.get(&YAW) - turn.x + 180.0).rem_euclid(360.0) - 180.0).round());
        settings.set(&PITCH, (settings.get(&PITCH) - turn.y).limit(-89.0, 89.0).round());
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

    /// `edited`, with the z of what was `stored` unless the scene is in space. So nothing is flattened for good.
    pub fn keeping(&self, edited: DVec3, stored: DVec3) -> DVec3 {
        if self.spatial { edited } else { edited.with_z(stored.z) }
    }

    /// The grid, or in space the floor.
    pub fn backdrop(&self, stage: &mut Sketch, floor: Floor) {
        if !self.spatial {
            return grid(stage);
        }
        let (Floor { center, step, cells }, pen) = (floor, Ink::Muted.line(1.0).faded(0.16));
        let reach = f64::from(cells) * step;
        for (name, along, across) in [("x", DVec3::X, DVec3::Z), ("z", DVec3::Z, DVec3::X)] {
            // The numbers stand on the edge that is nearer to the eye.
            let out = across * reach.copysign(self.depth(across));
            for cell in -cells..=cells {
                let middle = center + along * f64::from(cell) * step;
                stage.line(self.flat(middle - out), self.flat(middle + out), pen);
                if cell % 2 == 0 {
                    let name = if cell == 0 { format!("{name} = ") } else { String::new() };
                    let at =
                        self.flat(middle + out) + self.flat(out).normalize_or_zero() * stage.pixels(16.0);
                    stage.text(at, name + &tick_text(middle.dot(along), step), Align::Center, Ink::Muted);
                }
            }
        }
        let height = format!("floor at y = {}", tick_text(center.y, step));
        stage.text(stage.corner(8.0, -12.0), height, Align::Left, Ink::Muted);
    }

    /// In space, a line from `point` to the floor, which shows where it stands.
    pub fn stalk(&self, stage: &mut Sketch, point: DVec3, floor: Floor, ink: Ink) {
        if self.spatial {
            let foot = self.flat(floor.below(point));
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
