//! Chooses the solver for a query: a closed form, a shortcut or a search.

use glam::DVec2;

use super::probe::Probe;
use super::straight::{self, Straight};
use super::{
    Aim, Hits, Method, Query, Shooter, Shot, earliest, golden, outrun, quadratic, quartic, turret, vector,
};
use crate::{Error, ErrorKind, Path, Result, Vector};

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
        (Method::Golden { pieces, precision }, None) => golden::first(&mut probe, pieces, precision),
        (Method::Earliest | Method::Quadratic | Method::Vector, None) => earliest::first(&mut probe),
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
/// ```
/// use leadshot::{Path, Query, Shooter, Shot, aim_all};
///
/// let bunker = Path::linear([500.0, 0.0], [0.0, 0.0])?;
/// let shell = Shot::new(100.0).with_gravity([0.0, -10.0]);
/// let arcs = aim_all(&Query::new(Shooter::at([0.0, 0.0]), &bunker, shell))?.hits;
/// assert!(arcs.len() == 2 && arcs[0].direction.y < arcs[1].direction.y);
/// # Ok::<(), leadshot::Error>(())
/// ```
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
        Method::Earliest | Method::Quadratic | Method::Vector => earliest::all(&mut probe),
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
pub(super) fn closed_form(query: &Query) -> Result<Option<(Straight, straight::Zeros)>> {
    let refuse = |name| {
        let limit = match query.target.as_straight() {
            None => ("a linear path without acceleration", "target"),
            Some(_) => ("a shot without gravity, drag, thrust or a barrel", "shot"),
        };
        let cause = format!("\"{name}\" serves only {}; use \"earliest\" for this {}", limit.0, limit.1);
        Err(Error::of(ErrorKind::Unsupported, "method", cause))
    };
    match (query.method, Straight::new(query)) {
        (Method::Golden { .. }, _) | (Method::Earliest, None) => Ok(None),
        (Method::Quadratic, None) => refuse("quadratic"),
        (Method::Vector, None) => refuse("vector"),
        (Method::Vector, Some(straight)) => Ok(Some((straight, vector::zeros(&straight)))),
        (Method::Earliest | Method::Quadratic, Some(straight)) => {
            Ok(Some((straight, quadratic::zeros(&straight))))
        }
    }
}
