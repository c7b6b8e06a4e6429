//! A turret with quadratic drag. It tries later and later moments of firing, and so proves nothing.

use super::found::{Found, Fruitless};
use crate::aiming::fixed;
use crate::aiming::swing::Swing;
use crate::{Aim, Query, Result, ShotArc};

/// The time until the horizon, or until the best hit so far, is tried in this many steps at most.
const MOST_TRIES: f64 = 128.0;
/// The first good moment is found to within this, in seconds.
const PRECISION: f64 = 1e-7;

pub(super) fn first(query: &Query, swing: &dyn Swing) -> Result<Found> {
    let (mut best, mut evaluations) = (None::<Aim>, 0);
    let start = query.shot.delay.max(swing.ready());
    // A high arc that can be fired at once may still land after a low one that must wait.
    for arc in [ShotArc::Low, ShotArc::High] {
        let mut instant = query.without_turret().with_arc(arc);
        let is_wanted = if instant.wanted_arc().is_some() {
            query.arc.is_none_or(|it| it == arc)
        } else {
            arc == ShotArc::Low
        };
        if !is_wanted {
            continue;
        }
        // The legal hit that is fired at `time`, and by how long the turret is too late for it.
        let mut attempt = |time: f64, end: f64| -> Result<Option<(Aim, f64)>> {
            instant.shot.delay = time;
            instant.horizon = end;
            let all = fixed::all(&instant.with_horizon(instant.last_time(f64::INFINITY)))?;
            evaluations += all.evaluations;
            let legal = all.hits.into_iter().filter(|hit| hit.hit && instant.barrier(hit).is_none());
            let timed = legal.map(|hit| (hit, (swing.time_to(hit.direction.xyz()) - time).max(0.0)));
            Ok(timed.min_by(|a, b| a.1.total_cmp(&b.1)))
        };
        let (mut early, mut time) = (start, start);
        // A later shot may still land sooner, as when a fast target comes back, so a hit only shortens the search.
        loop {
            let end = best.map_or(query.horizon, |hit| hit.time - PRECISION);
            if time > end {
                break;
            }
            let tried = attempt(time, end)?;
            if let Some((mut hit, 0.0)) = tried {
                let mut late = time;
                while late - early > PRECISION * late.max(1.0) {
                    match attempt(early.midpoint(late), end)? {
                        Some((sooner, 0.0)) => {
                            (late, hit) =
                                (early.midpoint(late), if sooner.time < hit.time { sooner } else { hit });
                        }
                        _ => early = early.midpoint(late),
                    }
                }
                best = Some(hit);
            }
            let step = tried.map_or(0.0, |(_, late)| 0.5 * late).max((end - start) / MOST_TRIES);
            (early, time) = (time, (time + step).max(time + PRECISION).max(time.next_up()));
        }
    }
    Ok(best.map(|hit| Aim { evaluations, ..hit }).ok_or(Fruitless { proven: false, evaluations }))
}
