//! Lead aiming.
//!
//! Whatever the aim, at time t a shot lies on a sphere, the front. The gap g(t) is the target's
//! distance outside that sphere, so a hit is a zero of g.

mod batch;
mod earliest;
mod flight;
mod front;
mod golden;
mod outrun;
mod probe;
mod quadratic;
mod quartic;
pub(crate) mod query;
mod straight;
mod trace;
pub(crate) mod tracker;
mod turret;
mod vector;
mod weapon;

use glam::{DVec2, DVec3};

pub use self::batch::{BatchAims, BatchQuery, aim_batch};
use self::probe::Probe;
pub use self::query::{Method, Query};
use self::straight::Straight;
pub(crate) use self::trace::{Step, trace};
pub use self::tracker::{Motion, Tracker};
pub use self::weapon::{Shooter, Shot, Turret};
use crate::{Error, Path, Result, Vector};

/// A firing solution or, when `hit` is false, the closest pass that any shot can make.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Aim {
    /// Whether the shot comes within the tolerance of the target.
    pub hit: bool,
    /// Whether it is certain that no earlier hit, or for a miss no hit at all, exists.
    pub proven: bool,
    /// When the shot meets or passes the target, counted from now.
    pub time: f64,
    /// When the shot leaves, counted from now: the delay, or later for a turret.
    pub fire_time: f64,
    /// The unit vector to fire along.
    pub direction: Vector,
    /// Where the target is at `time`.
    pub point: Vector,
    /// How far apart shot and target are at `time`.
    pub miss_distance: f64,
    /// How often the path was evaluated, at a point or over an interval.
    pub evaluations: u32,
}

/// Every hit within the horizon.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hits {
    /// In time order. A lasting contact counts once.
    pub hits: Vec<Aim>,
    /// Whether it is certain that there are no others.
    pub proven: bool,
    /// How often the path was evaluated, at a point or over an interval.
    pub evaluations: u32,
}

/// Finds the earliest hit, or else the closest pass.
///
/// ```
/// use leadshot::{Path, Query, Shooter, Shot, aim};
///
/// let target = Path::linear([400.0, 0.0], [0.0, 60.0])?;
/// let answer = aim(&Query::new(Shooter::at([0.0, 0.0]), &target, Shot::new(100.0)))?;
/// assert!(answer.hit && answer.proven);
/// assert_eq!(answer.time, 5.0);
/// # Ok::<(), leadshot::Error>(())
/// ```
///
/// # Errors
/// A number out of range, a method that cannot serve the path, a formula that is undefined up to
/// the horizon, or a callback that returns something not finite.
pub fn aim(query: &Query) -> Result<Aim> {
    query.check()?;
    if let Some((straight, zeros)) = closed_form(query)? {
        return Ok(straight.first(zeros));
    }
    if let Some(hit) = shortcut(query) {
        return Ok(hit);
    }
    let mut probe = Probe::new(query);
    let answer = match (query.method, query.shooter.turret) {
        (_, Some(turret)) => turret::first(&mut probe, query, turret),
        (Method::Golden { pieces, precision }, _) => golden::first(&mut probe, pieces, precision),
        _ => earliest::first(&mut probe),
    };
    probe.finish(answer)
}

/// [`aim`] with a plain shot at a straight line, which links none of the searches. Bad numbers give `None`.
pub(crate) fn aim_straight(
    from: DVec2,
    start: DVec2,
    velocity: DVec2,
    speed: f64,
    horizon: f64,
) -> Option<Aim> {
    let target = Path::linear(Vector::planar(start), Vector::planar(velocity)).ok()?;
    let query =
        Query::new(Shooter::at(Vector::planar(from)), &target, Shot::new(speed)).with_horizon(horizon);
    query.check_plain().ok()?;
    let straight = Straight::new(&query)?;
    Some(straight.first(quadratic::zeros(&straight)))
}

/// Finds every hit, in time order. Under gravity the first two are the low and the high arc.
///
/// A turret can hold its fire, so its hits are countless. Only the earliest is listed, and the list
/// is proven complete only when it is empty.
///
/// # Errors
/// As for [`aim`].
pub fn aim_all(query: &Query) -> Result<Hits> {
    if query.shooter.turret.is_some() {
        let first = aim(query)?;
        let hits = if first.hit { vec![first] } else { Vec::new() };
        return Ok(Hits { hits, proven: first.proven && !first.hit, evaluations: first.evaluations });
    }
    query.check()?;
    if let Some((straight, zeros)) = closed_form(query)? {
        return Ok(straight.all(zeros));
    }
    let mut probe = Probe::new(query);
    let hits = match query.method {
        Method::Golden { pieces, precision } => golden::all(&mut probe, pieces, precision),
        _ => earliest::all(&mut probe),
    };
    let mut all = probe.finish(hits)?;
    // So that the first is `aim`'s to the last bit.
    if let (Some(first), Some(hit)) = (all.hits.first_mut(), shortcut(query)) {
        *first = hit;
    }
    Ok(all)
}

/// The earliest hit, where that needs no search.
#[inline]
fn shortcut(query: &Query) -> Option<Aim> {
    if query.method != Method::Earliest {
        return None;
    }
    quartic::first(query).or_else(|| outrun::first(query))
}

/// The query as a straight chase with its zeros, or `None` if it needs a search.
#[inline]
fn closed_form(query: &Query) -> Result<Option<(Straight, straight::Zeros)>> {
    let refuse = |name| {
        let limit = match query.target.as_straight() {
            None => ("a linear path without acceleration", "target"),
            Some(_) => ("a shot without gravity, drag, thrust or a barrel", "shot"),
        };
        let cause = format!("\"{name}\" serves only {}; use \"earliest\" for this {}", limit.0, limit.1);
        Err(Error::new("method", cause))
    };
    match (query.method, Straight::new(query)) {
        (Method::Golden { .. }, _) | (Method::Earliest, None) => Ok(None),
        (Method::Quadratic, None) => refuse("quadratic"),
        (Method::Vector, None) => refuse("vector"),
        (Method::Vector, Some(straight)) => Ok(Some((straight, vector::zeros(&straight)))),
        (_, Some(straight)) => Ok(Some((straight, quadratic::zeros(&straight)))),
    }
}

/// The unit vector along `offset`. Any aim hits a target at the front's centre, so then it is +x.
#[inline]
fn direction(offset: DVec3) -> Vector {
    let rescaled = || (offset / offset.abs().max_element()).normalize_or(DVec3::X);
    let length = offset.length();
    Vector::of(if length > 1e-150 { offset / length } else { rescaled() })
}

/// How far rounding can move a gap that was computed from lengths that sum to `scale`.
#[inline]
fn rounding(scale: f64) -> f64 {
    2.0 * f64::EPSILON * scale
}

/// Zeros are one contact unless the gap opens wider than this between them. A wide tolerance only
/// admits more hits, so it does not merge them.
#[inline]
fn contact_width(tolerance: f64, rounding: f64) -> f64 {
    tolerance.min(query::DEFAULT_TOLERANCE) + 256.0 * rounding
}
