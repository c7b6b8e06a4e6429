//! The hits of a gun that needs no time to turn, whatever its limits and whichever drag its shot has.

use super::precision::agree;
use super::{Aim, Hits, Query, drag, sphere};
use crate::Result;

/// A shot that moves further than this in the least step of the clock needs a clock of its own.
const COARSEST_STEP: f64 = 1e-8;

/// The earliest hit, or else the closest pass.
pub(super) fn first(query: &Query) -> Result<Aim> {
    let solve = if query.shot.quadratic_drag > 0.0 { drag::first } else { sphere::first };
    let answer = match query.on_own_clock() {
        Some(own) => solve(&own)?.later_by(query.shot.delay),
        None => solve(query)?,
    };
    Ok(agree(query, answer))
}

pub(super) fn all(query: &Query) -> Result<Hits> {
    let (own, start) = query.on_own_clock().map_or((*query, 0.0), |own| (own, query.shot.delay));
    let mut all = if query.shot.quadratic_drag > 0.0 { drag::all(&own)? } else { sphere::all(&own)? };
    all.hits.iter_mut().for_each(|hit| *hit = agree(query, hit.later_by(start)));
    Ok(all)
}

impl Aim {
    fn later_by(self, start: f64) -> Self {
        Self { time: self.time + start, fire_time: self.fire_time + start, ..self }
    }
}

impl Query<'_> {
    /// For a beam, the same query with a clock that starts when the shot leaves.
    fn on_own_clock(&self) -> Option<Self> {
        let delay = self.shot.delay;
        if self.shot.speed * delay * f64::EPSILON < COARSEST_STEP {
            return None;
        }
        let mut own = *self;
        own.shooter.position += self.shooter.velocity * delay;
        own.path_time += self.path_rate * delay;
        (own.shot.delay, own.horizon) = (0.0, self.horizon - delay);
        Some(own)
    }
}
