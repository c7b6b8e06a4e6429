//! A body's way along a path, cut into straight strides.

use std::sync::{Arc, OnceLock};

use glam::DVec3;

use super::edge::{confined, inside};
use super::stride::Stride;
use crate::math::{Dimensions, TICK, TICKS_A_SECOND};
use crate::{Entity, Path, Result, Vector};

/// A stride is halved until it strays from the curve by at most this share of the body's radius.
const STRAY: f64 = 1e-3;
/// The shortest stride, as a share of a tick, which bounds the work for a wild path.
const SHORTEST: f64 = 1.0 / 64.0;

pub(crate) struct PathFollower {
    pub path: Path,
    /// The tick at which the path's time is 0.
    pub began: u64,
    dimensions: Dimensions,
    /// Its share of the world's hash, which is worked out once.
    pub digest: OnceLock<u64>,
}

impl PathFollower {
    pub fn new(path: Path, began: u64, dimensions: Dimensions) -> Result<Arc<Self>> {
        let path = path.in_world(dimensions)?;
        inside("", path.at(0.0)?, dimensions)?;
        Ok(Arc::new(Self { path, began, dimensions, digest: OnceLock::new() }))
    }

    /// The path's time, so many ticks after `tick`.
    fn time(&self, tick: u64, later: f64) -> f64 {
        ((tick - self.began) as f64 + later) / TICKS_A_SECOND
    }

    /// Position and velocity, where the path is defined.
    pub fn motion(&self, tick: u64, later: f64) -> Option<(DVec3, DVec3)> {
        let (position, velocity) = self.path.motion(self.time(tick, later));
        // A formula's z may be next to nothing, and not 0.
        let kept = |vector: DVec3| confined(self.dimensions.pick(vector.with_z(0.0), vector));
        let velocity = if velocity.is_finite() { kept(velocity) } else { DVec3::ZERO };
        position.is_finite().then(|| (kept(position), velocity))
    }

    /// A bound on its speed for the next `seconds`. It is infinite if the path may jump.
    pub fn top_speed(&self, tick: u64, speed: f64, seconds: f64) -> f64 {
        let now = self.time(tick, 0.0);
        let bounds = self.path.bounds(now, now + seconds, DVec3::ZERO);
        bounds.speed.min(speed + bounds.acceleration * seconds)
    }

    /// Moves `body` through the tick after `tick`. Where its path is undefined, it waits.
    pub(super) fn follow(&self, tick: u64, body: &mut Entity, rest: Stride, strides: &mut Vec<Stride>) {
        let mut length = 1.0;
        let mut start = 0.0;
        while start < 1.0 {
            let (end, seconds) = (start + length, length * TICK);
            let bounds = self.path.bounds(self.time(tick, start), self.time(tick, end), DVec3::ZERO);
            // A chord is within at²/8 of its curve, and within vt/2.
            let stray = (bounds.acceleration * seconds * seconds / 8.0).min(bounds.speed * seconds / 2.0);
            if stray > STRAY * body.radius && length > SHORTEST && bounds.nearest.is_finite() {
                length /= 2.0;
                continue;
            }
            let from = body.position.xyz();
            let (to, velocity) = self.motion(tick, end).unwrap_or((from, DVec3::ZERO));
            // A jump passes through nothing on the way.
            let jumps = stray.is_infinite()
                && from.distance(to) > 2.0 * seconds * velocity.length().max(body.velocity.xyz().length());
            let travel = if jumps { DVec3::ZERO } else { (to - from) / length };
            strides.push(Stride { start, end, from, travel, attitude: rest.attitude(start), ..rest });
            (body.position, body.velocity) = (Vector::of(to), Vector::of(velocity));
            // Double the stride again while its start stays a multiple of its length.
            start = end;
            while length < 1.0 && (start / length / 2.0).fract() == 0.0 {
                length *= 2.0;
            }
        }
    }
}
