//! A shortcut for a shot without drag at a target of constant acceleration.
//!
//! With D = r + V·τ + a·τ²/2 and R = b + u·τ + T·τ²/2, a hit is a root of the quartic |D|² − R². One is
//! found by Halley's method, then proved to be the first. Whatever fails that proof is left to the search.

use super::answer::direction;
use super::precision::rounding;
use super::{Aim, Query};
use crate::Vector;

const MOST_STEPS: u32 = 6;
/// Each step triples the correct digits, so after a relative step this small the error is under rounding.
const CONVERGED: f64 = 4e-6;

#[inline]
pub(super) fn first(query: &Query) -> Option<Aim> {
    let Query { shooter, shot, .. } = query;
    let acceleration = query.target.steady_acceleration()?;
    if shot.drag > 0.0 || shot.tick.is_some() || shot.burn.is_some() {
        return None;
    }
    let (position, velocity) = query.target.motion(query.path_time + shot.delay);
    let r = position - (shooter.position.xyz() + shooter.velocity.xyz() * shot.delay);
    let (v, a) = (velocity - shooter.velocity.xyz(), acceleration - shot.gravity.xyz());
    let (b, u, thrust) = (shot.barrel, shot.speed, shot.thrust);
    let age = root([
        r.length_squared() - b * b,
        2.0 * (r.dot(v) - b * u),
        v.length_squared() + r.dot(a) - u * u - b * thrust,
        v.dot(a) - u * thrust,
        0.25 * (a.length_squared() - thrust * thrust),
    ])?;

    let (offset, radius) = (r + (v + a * (0.5 * age)) * age, b + (u + 0.5 * thrust * age) * age);
    let (distance, aim) = (offset.length(), direction(offset));
    let closing = u + thrust * age - aim.xyz().dot(v + a * age);
    // A norm is convex, so a time h before the root the gap is at least closing·h − bend·h²/2, and it
    // is falling while bend·h < closing.
    let bend = a.length() + thrust;
    let blur = 4.0 * rounding(position.abs().element_sum() + distance + radius);
    let is_first = (closing - 0.5 * bend * age) * age > query.tolerance + 1e3 * blur;
    let (time, miss_distance) = (shot.delay + age, (distance - radius).abs());
    (is_first && age > 0.0 && miss_distance <= blur && time <= query.horizon).then(|| Aim {
        hit: true,
        proven: true,
        time,
        fire_time: shot.delay,
        direction: aim,
        point: Vector::of(position + (velocity + acceleration * (0.5 * age)) * age),
        miss_distance,
        evaluations: 1,
        reason: None,
    })
}

/// Halley's method, from the root of the first three terms.
#[inline]
fn root([c0, c1, c2, c3, c4]: [f64; 5]) -> Option<f64> {
    let mut x = 2.0 * c0 / ((c1 * c1 - 4.0 * c0 * c2).sqrt() - c1);
    for _ in 0..MOST_STEPS {
        let square = x * x;
        let value = (c0 + c1 * x) + square * (c2 + c3 * x + c4 * square);
        let slope = (c1 + 2.0 * c2 * x) + square * (3.0 * c3 + 4.0 * c4 * x);
        let half_bend = c2 + 3.0 * c3 * x + 6.0 * c4 * square;
        let step = value * slope / (slope * slope - value * half_bend);
        x -= step;
        if step.abs() <= CONVERGED * x {
            return Some(x);
        }
    }
    None
}
