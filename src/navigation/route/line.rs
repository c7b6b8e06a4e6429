//! A route as a few straight legs, and the point on it to steer for.

use glam::DVec3;

use super::walls::Space;
use crate::math::capsule::Capsule;
use crate::math::{greater, lesser};
use crate::navigation::tuning::{AMPLE_ROOM, CORNER_CUT, SIGHT_ROOM};

/// The first corner is behind the ship. With no corners there is no route.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Line {
    pub corners: Vec<DVec3>,
}

pub(crate) fn legs(line: &[DVec3], radius: f64) -> impl Iterator<Item = Capsule> + Clone {
    line.windows(2).map(move |leg| Capsule::between(leg[0], leg[1], radius))
}

pub(crate) fn length(line: &[DVec3]) -> f64 {
    legs(line, 0.0).map(|leg| leg.axis.length()).sum()
}

impl Line {
    pub fn end(&self) -> Option<DVec3> {
        self.corners.last().copied()
    }

    /// The corners that are still to come.
    pub fn ahead(&self) -> &[DVec3] {
        self.corners.get(1..).unwrap_or_default()
    }

    /// The furthest point that a ship at `from` can fly straight to. `None` means that it has lost the route.
    pub fn follow(&mut self, space: &Space, radius: f64, from: DVec3) -> Option<DVec3> {
        self.cut_corners(space, radius, from);
        self.point_in_sight(space, radius, from)
    }

    /// Drops the corners that a ship at `from` can see past, and slides the next along as far as it can see.
    pub fn cut_corners(&mut self, space: &Space, radius: f64, from: DVec3) {
        let ample = AMPLE_ROOM * radius;
        while let [_, corner, next, ..] = self.corners[..] {
            let room = space.room(corner, next, space.room(from, corner, space.nearest(corner, ample).0));
            let wanted = greater(radius + CORNER_CUT * (room - radius), SIGHT_ROOM * radius);
            let is_there = from.distance(corner) < (room - radius).max(0.1 * radius);
            let wanted = if is_there { lesser(wanted, radius) } else { wanted };
            let Some(point) = halves(corner, next).find(|point| space.is_clear(from, *point, wanted)) else {
                return;
            };
            (self.corners[0], self.corners[1]) = (from, point);
            if point != next {
                return;
            }
            self.corners.remove(1);
        }
    }

    /// The next corner or, if the ship has strayed, the point at which to rejoin the leg to it.
    pub fn point_in_sight(&self, space: &Space, radius: f64, from: DVec3) -> Option<DVec3> {
        let [behind, corner] = [*self.corners.first()?, *self.corners.get(1).or(self.corners.first())?];
        let abreast = Capsule::between(behind, corner, 0.0).nearest(from);
        let is_ahead = |point: &DVec3| *point == corner || point.distance(from) > 0.2 * radius;
        let mut points = halves(abreast, corner).chain([abreast]);
        points.find(|point| is_ahead(point) && space.is_clear(from, *point, radius))
    }

    /// `point`, which is in sight, and the corners after it.
    pub fn onward(&self, point: DVec3) -> impl Iterator<Item = DVec3> {
        let after = self.ahead().strip_prefix(&[point]).unwrap_or(self.ahead());
        [point].into_iter().chain(after.iter().copied())
    }
}

/// `to`, and then a few points that are each half as far from `from` as the last.
fn halves(from: DVec3, to: DVec3) -> impl Iterator<Item = DVec3> {
    (0..6).map(move |index| to + (from - to) * (1.0 - 1.0 / f64::from(1 << index)))
}
