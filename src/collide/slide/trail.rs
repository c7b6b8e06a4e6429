//! A slide that keeps its way, leg by leg, for a world that must sweep other things against it.

use glam::DVec3;

use super::Slide;
use super::mover::{Mover, Touch};
use crate::Result;
use crate::math::planes::{self, Bound};

/// Where a leg starts or ends.
pub(crate) struct Waypoint {
    /// How much of the move has been used up, from 0 to 1.
    pub share: f64,
    pub position: DVec3,
    pub supports: Vec<Support>,
}

/// A surface that the character touches at a waypoint.
#[derive(Clone, Copy)]
pub(crate) struct Support {
    /// The level's part.
    pub part: usize,
    pub point: DVec3,
    /// It points out of the level.
    pub normal: DVec3,
    /// Above 0 if the character is squeezed, and could not be pushed out.
    pub depth: f64,
    bound: Bound,
}

pub(crate) struct Trail {
    /// Where each leg starts. The first is where the character was pushed out to.
    pub legs: Vec<Waypoint>,
    pub end: Waypoint,
}

impl Trail {
    pub fn waypoints(&self) -> impl Iterator<Item = &Waypoint> {
        self.legs.iter().chain([&self.end])
    }
}

/// A [`slide`](super::slide) with no `up`. If the character is first pushed out, it still makes for the same place, so
/// a surface that has moved into it adds nothing to its move.
pub(crate) fn trail(query: &Slide) -> Result<Trail> {
    query.check()?;
    let waypoint = |mover: &Mover, share| {
        let support = |touch: &Touch| {
            let (normal, depth) = (touch.plane.normal, touch.plane.depth);
            Support { part: touch.part, point: touch.point, normal, depth, bound: touch.bound(normal) }
        };
        Waypoint { share, position: mover.position, supports: mover.touches.iter().map(support).collect() }
    };
    let mut mover = Mover::new(query, None, query.size())?;
    mover.push_out()?;
    let mut legs = vec![waypoint(&mover, 0.0)];
    let wanted = query.movement.xyz() - (mover.position - query.position.xyz());
    mover.glide_watched(wanted, false, &mut |mover, left| {
        legs.extend((left > 0.0).then(|| waypoint(mover, 1.0 - left)));
    })?;
    mover.push_out()?;
    Ok(Trail { legs, end: waypoint(&mover, 1.0) })
}

/// The nearest velocity to `wanted` that enters no surface, if there is one. Each comes with its own velocity.
pub(crate) fn deflect(wanted: DVec3, surfaces: impl Iterator<Item = (Support, DVec3)>) -> Option<DVec3> {
    // The room for rounding grows with speed, so speeds are measured from a surface.
    let mut surfaces = surfaces.peekable();
    let frame = surfaces.peek().map_or(DVec3::ZERO, |first| first.1);
    let bound =
        |(it, velocity): (Support, DVec3)| Bound { least: it.normal.dot(velocity - frame), ..it.bound };
    Some(frame + planes::nearest(wanted - frame, &surfaces.map(bound).collect::<Vec<_>>())?)
}
