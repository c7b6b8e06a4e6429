//! A claim: the stretch of its way that a ship asks others to keep out of.

use std::sync::Arc;

use glam::DVec2;

use crate::math::Area;
use crate::math::capsule::Capsule;
use crate::pilot::Id;
use crate::pilot::route::{Girth, Space};

/// These are in the ship's radii. With less room than this to each side, a passage takes one ship at a time.
const NARROW: f64 = 3.3;
/// A claim goes on so far past a narrow place, or ahead of a ship that is held up.
const LENGTH: f64 = 10.0;
const LONGEST: f64 = 240.0;
/// A lane is so wide to each side, which lets its ship creep along it.
pub(crate) const WIDTH: f64 = 1.45;
pub(crate) const MOST_POINTS: usize = 32;

/// The lesser goes first.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Rank {
    /// The tick at which the claim was first made, so that it is first come, first served.
    pub ticket: f64,
    /// Who made it. A ship that makes way for that one inherits its claim.
    pub owner: Id,
    /// Through how many ships it has been handed down.
    pub depth: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Claim {
    pub rank: Rank,
    /// The ship that this one is making way for.
    pub yields_to: Option<Id>,
    /// A line from the ship onward, of two points or more.
    pub lane: Arc<[DVec2]>,
    /// Whether its owner has lately got nearer to its goal.
    pub is_advancing: bool,
}

impl Claim {
    pub fn area(&self) -> Area {
        self.lane.iter().fold(Area::NOWHERE, |area, point| area.with(*point))
    }

    /// The leg that is nearest to `point`, unless the point is behind the lane's start.
    pub(super) fn leg_beside(&self, point: DVec2) -> Option<Capsule> {
        let nearer = |a: Capsule, b: Capsule| if b.distance(point) < a.distance(point) { b } else { a };
        legs(&self.lane, 0.0).reduce(nearer).filter(|leg| leg.nearest(point) != self.lane[0])
    }
}

pub(super) fn legs(line: &[DVec2], radius: f64) -> impl Iterator<Item = Capsule> {
    line.windows(2).map(move |leg| Capsule { start: leg[0], axis: leg[1] - leg[0], radius })
}

/// The part of `way` to claim, and whether that is for a narrow place which begins within `sight`.
pub(super) fn lane(way: &[DVec2], space: &Space, girth: Girth, sight: f64) -> (Vec<DVec2>, bool) {
    let (wide, stride) = (NARROW * girth.radius, 1.5 * girth.radius);
    let (mut flown, mut next, mut last_narrow) = (0.0, 0.0, None);
    let end = |narrow: Option<f64>| {
        narrow.map_or(sight, |at: f64| at + LENGTH * girth.radius).min(LONGEST * girth.radius)
    };
    for leg in legs(way, 0.0).take(MOST_POINTS - 1) {
        let length = leg.axis.length();
        while next < (flown + length).min(end(last_narrow)) {
            let point = leg.start + leg.axis * ((next - flown) / length);
            let (room, away) = space.nearest(point, sight + wide);
            // It is narrow if stepping back from the nearest wall runs into another.
            if room < wide && space.nearest(point + away * (wide - room), wide).0 < 0.97 * wide {
                last_narrow = Some(next);
            }
            next += stride.max(room - wide);
        }
        flown += length;
    }
    let (mut left, mut lane) = (end(last_narrow.or(Some(0.0))), way[..1].to_vec());
    for leg in legs(way, 0.0).take(MOST_POINTS - 1) {
        if left > 0.0 {
            lane.push(leg.start + leg.axis.clamp_length_max(left));
        }
        left -= leg.axis.length();
    }
    (lane, last_narrow.is_some())
}
