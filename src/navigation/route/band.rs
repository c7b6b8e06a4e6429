//! Bending a straight leg round what it only grazes, as an elastic band (Quinlan and Khatib, 1993).
//!
//! In the plane, a chart's points lie on the middle line of a tight gap. In space they are seldom that well centred, and
//! the legs between them would miss a door that the ship fits.

use glam::DVec3;

use super::walls::Space;
use crate::math::capsule::Capsule;

/// A leg is bent at most so many times over.
const DEEPEST: u32 = 4;
/// A leg that has under this share of the room that it needs does not merely graze.
pub(super) const GRAZE: f64 = 0.5;
/// A bend is sought in so many steps, each this share of the one before.
const STEPS: u32 = 14;
const SHRINK: f64 = 0.72;

/// The corners to put between two points, so that the way has so much `room`. There are none if it has that already.
pub(super) fn bends(space: &Space, [from, to]: [DVec3; 2], room: f64) -> Option<Vec<DVec3>> {
    bent(space, Capsule::between(from, to, 0.0), room, DEEPEST)
}

fn bent(space: &Space, leg: Capsule, room: f64, depth: u32) -> Option<Vec<DVec3>> {
    let (mut pinch, mut least) = (None, room);
    space.within(leg.area().grown(room), &mut |_, wall| {
        let [own, theirs] = wall.closest(&leg);
        if own.distance(theirs) - wall.radius < least {
            (pinch, least) = (Some(own), own.distance(theirs) - wall.radius);
        }
        true
    });
    let Some(pinch) = pinch else { return Some(Vec::new()) };
    (depth > 0 && least > GRAZE * room).then_some(())?;
    let bend = roomiest(space, pinch, leg.axis, room)?;
    let half = |from, to| bent(space, Capsule::between(from, to, 0.0), room, depth - 1);
    Some([half(leg.start, bend)?, vec![bend], half(bend, leg.end())?].concat())
}

/// The point with the most room that is near `point`, in the plane square to `along`, by subgradient ascent.
fn roomiest(space: &Space, mut point: DVec3, along: DVec3, least: f64) -> Option<DVec3> {
    let (mut best, mut most, mut step) = (None, least, least / 3.0);
    for _ in 0..STEPS {
        let (room, away) = space.nearest(point, 2.0 * least);
        if room > most {
            (best, most) = (Some(point), room);
        }
        point += away.reject_from(along).normalize_or_zero() * step;
        step *= SHRINK;
    }
    best
}
