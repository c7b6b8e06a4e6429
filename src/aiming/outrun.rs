//! A shortcut for a plain shot that is faster than its target ever is.
//!
//! The gap then only falls, so its one zero is the earliest hit however that is found.

use glam::DVec3;

use super::answer::direction;
use super::precision::rounding;
use super::{Aim, Query};
use crate::Vector;

const MOST_STEPS: u32 = 16;
/// The share of the shot's speed above which the gap may fall too slowly to fix the time.
const FASTEST: f64 = 0.99;
/// Coarser rounding than this is left to the search, which knows when a zero means nothing.
const COARSEST: f64 = 1e-7;

/// The target's top speed, if the shot is surely faster.
#[inline]
pub(super) fn outran(query: &Query, path_rate: f64) -> Option<f64> {
    Some(query.target.top_speed()? * path_rate.abs()).filter(|top| *top < FASTEST * query.shot.speed)
}

/// The later root of |D + V·h| = u·(t + h), which is the time to the hit if the target holds its course.
#[inline]
pub(super) fn correction(offset: DVec3, velocity: DVec3, speed: f64, time: f64) -> f64 {
    let radius = speed * time;
    let (a, b) = (speed * speed - velocity.length_squared(), offset.dot(velocity) - speed * radius);
    let c = offset.length_squared() - radius * radius;
    let root = (b * b + a * c).sqrt();
    if b < 0.0 { c / (root - b) } else { (root + b) / a }
}

pub(super) fn first(query: &Query) -> Option<Aim> {
    let (origin, speed, rate) = (query.shooter.position.xyz(), query.shot.speed, query.path_rate);
    let top_speed = outran(query, rate).filter(|_| query.is_plain())?;
    let (mut time, mut early, mut late) = (0.0, 0.0, f64::INFINITY);
    for evaluations in 1..=MOST_STEPS {
        let (position, velocity) = query.target.motion(query.path_time + rate * time);
        let (offset, radius) = (position - origin, speed * time);
        let distance = offset.length();
        let (gap, blur) = (distance - radius, rounding(position.abs().element_sum() + distance + radius));
        if gap.abs() <= blur {
            return (time <= query.horizon && blur < COARSEST).then(|| Aim {
                hit: true,
                proven: true,
                time,
                fire_time: query.shot.delay,
                direction: direction(offset),
                point: Vector::of(position),
                miss_distance: gap.abs(),
                evaluations,
                reason: None,
            });
        } else if gap > 0.0 {
            (early, late) = (time, late.min(time + 2.0 * gap / (speed - top_speed)));
        } else {
            late = time;
        }
        let next = time + correction(offset, velocity * rate, speed, time);
        time = if early < next && next < late { next } else { 0.5 * (early + late) };
    }
    None
}
