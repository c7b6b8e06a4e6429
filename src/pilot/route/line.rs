//! A route as a few straight legs, and the point on it to steer for.

use glam::DVec2;

use super::{Girth, Space};
use crate::math::capsule::Capsule;
use crate::math::{greater, lesser};

/// A longer route is cut short, and the rest is searched for later.
pub(crate) const MOST_CORNERS: usize = 4096;
/// A ship that cuts a corner keeps this share of the room that the route has there.
const CUT: f64 = 0.6;
/// In the ship's radii, the least room with which a point counts as in sight.
const GLIMPSE: f64 = 1.1;
/// The places that are tried on a leg.
const TRIES: u32 = 7;

/// The first corner is behind the ship. With no corners there is no route.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Line {
    pub corners: Vec<DVec2>,
}

impl Line {
    pub fn new(mut corners: Vec<DVec2>) -> Self {
        corners.truncate(MOST_CORNERS);
        Self { corners }
    }

    pub fn end(&self) -> Option<DVec2> {
        self.corners.last().copied()
    }

    /// The corners that are still to come.
    pub fn ahead(&self) -> &[DVec2] {
        self.corners.get(1..).unwrap_or_default()
    }

    pub fn is_passable(&self, space: &Space, girth: Girth) -> bool {
        self.corners.windows(2).all(|leg| space.is_clear(leg[0], leg[1], GLIMPSE * girth.radius))
    }

    /// The furthest point that a ship at `from` can fly straight to. `None` means that it has lost the route.
    pub fn follow(&mut self, space: &Space, girth: Girth, from: DVec2) -> Option<DVec2> {
        self.cut_corners(space, girth, from);
        self.point_in_sight(space, girth, from)
    }

    /// Drops the corners that a ship at `from` can see past, and slides the next along as far as it can see.
    pub fn cut_corners(&mut self, space: &Space, girth: Girth, from: DVec2) {
        while let [_, corner, next, ..] = self.corners[..] {
            let room = lesser(space.room(corner, next, girth.ample), space.nearest(corner, girth.ample).0);
            let room = lesser(space.room(from, corner, girth.ample), room);
            let wanted = greater(girth.radius + CUT * (room - girth.radius), GLIMPSE * girth.radius);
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
    pub fn point_in_sight(&self, space: &Space, girth: Girth, from: DVec2) -> Option<DVec2> {
        let [behind, corner] = [*self.corners.first()?, *self.corners.get(1).or(self.corners.first())?];
        let abreast = Capsule { start: behind, axis: corner - behind, radius: 0.0 }.nearest(from);
        let is_ahead = |point: &DVec2| *point == corner || point.distance(from) > 0.2 * girth.radius;
        let mut points = halves(abreast, corner).chain([abreast]);
        points.find(|point| is_ahead(point) && space.is_clear(from, *point, GLIMPSE * girth.radius))
    }
}

/// `to`, and then points that are each half as far from `from` as the last.
fn halves(from: DVec2, to: DVec2) -> impl Iterator<Item = DVec2> {
    (0..TRIES).map(move |index| to + (from - to) * (1.0 - 1.0 / f64::from(1 << index)))
}
