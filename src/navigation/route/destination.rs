//! A sphere to get into.

use glam::DVec3;

use super::walls::Space;
use crate::navigation::id::Id;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Destination {
    pub point: DVec3,
    pub within: f64,
    /// The body that it is bound for, whose own hull does not hide it.
    pub body: Option<Id>,
    /// That body's radius.
    pub bulk: f64,
}

impl Destination {
    pub fn distance(&self, from: DVec3) -> f64 {
        (from.distance(self.point) - self.within).max(0.0)
    }

    pub fn edge(&self, from: DVec3) -> DVec3 {
        self.point + (from - self.point).clamp_length_max(self.within)
    }

    /// Its nearest point, if that can be flown straight to with so much room.
    pub fn in_sight(&self, space: &Space, from: DVec3, room: f64) -> Option<DVec3> {
        let edge = self.edge(from);
        space.toward(self.body).is_clear(from, edge, room).then_some(edge)
    }
}
