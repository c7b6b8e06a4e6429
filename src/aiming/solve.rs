//! Answers a whole query: it finds the hits of the right kind of gun, and keeps those within the limits.

use super::{Aim, Hits, Query, fixed, miss, sphere, turret};
use crate::{Path, Result, Vector};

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
    if query.is_plain() && query.path_rate == 1.0 && !query.has_limits() {
        // The commonest query by far.
        if let Some((straight, zeros)) = sphere::closed_form(query)? {
            return Ok(straight.first(zeros));
        }
    }
    query.check_weapon()?;
    first(query)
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
    query.check()?;
    query.check_weapon()?;
    let presence = query.presence();
    if presence < query.shot.delay {
        return Ok(Hits { hits: Vec::new(), proven: true, evaluations: 0 });
    } else if query.shooter.turret.is_some() {
        return first(query).map(Hits::of_turret);
    }
    let steady = query.retimed_target()?;
    let query = query.against(steady.as_ref());
    let mut all = fixed::all(&query.with_horizon(query.last_time(presence)))?;
    all.hits.retain(|hit| hit.hit && query.barrier(hit).is_none());
    Ok(all)
}

/// [`aim`] for a query that has been checked.
pub(super) fn first(query: &Query) -> Result<Aim> {
    let presence = query.presence();
    if presence < query.shot.delay {
        return miss::gone(query);
    }
    // A query is large, so a gun with no limits is spared the copies below.
    let is_free = presence == f64::INFINITY && query.path_rate == 1.0 && !query.has_limits();
    if is_free && query.shooter.turret.is_none() {
        let answer = fixed::first(query)?;
        return if answer.hit {
            Ok(answer)
        } else {
            miss::describe(query, None, answer, miss::reason(query, &answer, presence))
        };
    }
    let steady = query.retimed_target()?;
    let query = &query.against(steady.as_ref());
    let within = query.with_horizon(query.last_time(presence));
    let (answer, proven) = match query.shooter.turret {
        Some(turret) => match turret::first(&within, turret)? {
            Ok(hit) if hit.hit => return Ok(hit),
            Ok(pass) => (pass, pass.proven),
            Err(search) => {
                let instant = fixed::first(&within.without_turret())?;
                (Aim { evaluations: instant.evaluations + search.evaluations, ..instant }, search.proven)
            }
        },
        None => {
            let first = fixed::first(&within)?;
            if !first.hit {
                (first, first.proven)
            } else if query.barrier(&first).is_none() {
                return Ok(first);
            } else {
                let all = fixed::all(&within)?;
                let evaluations = first.evaluations + all.evaluations;
                if let Some(hit) = all.hits.iter().find(|hit| hit.hit && query.barrier(hit).is_none()) {
                    return Ok(Aim { evaluations, ..*hit });
                }
                (Aim { evaluations, ..first }, all.proven)
            }
        }
    };
    let reason = miss::reason(query, &answer, presence);
    miss::describe(&within, within.fence().as_ref(), Aim { proven, ..answer }, reason)
}

impl<'a> Query<'a> {
    /// A path that has the rate built in, if it is frozen or linear, so that the closed forms serve it.
    fn retimed_target(&self) -> Result<Option<Path>> {
        let rate = self.path_rate;
        match self.target.steady_acceleration() {
            _ if rate == 1.0 => Ok(None),
            Some(acceleration) => {
                let (position, velocity) = self.target.motion(self.path_time);
                let [position, velocity, acceleration] =
                    [position, velocity * rate, acceleration * rate * rate].map(Vector::of);
                Path::accelerating(position, velocity, acceleration)
                    .map(Some)
                    .map_err(|error| error.within("target"))
            }
            None if rate == 0.0 => {
                let position = self.target.at(self.path_time).map_err(|error| error.within("target"))?;
                Path::linear(position, Vector::ZERO).map(Some).map_err(|error| error.within("target"))
            }
            None => Ok(None),
        }
    }

    fn against(&self, retimed: Option<&'a Path>) -> Self {
        retimed.map_or(*self, |target| Self { target, path_time: 0.0, path_rate: 1.0, ..*self })
    }
}
