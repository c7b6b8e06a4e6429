//! Aiming without limits or quadratic drag, for the downloads that leave those out.

use super::precision::agree;
use super::{Aim, Hits, Query, sphere, turret};
use crate::Result;

/// [`aim`](crate::aim()) for a query with no limits, quadratic drag, rate or vanishing. It links none of those.
pub(crate) fn aim_basic(query: &Query) -> Result<Aim> {
    query.check()?;
    let answer = match query.shooter.turret {
        Some(turret) => turret::unlimited(query, turret)?,
        None => sphere::first(query)?,
    };
    Ok(agree(query, answer))
}

/// The same for [`aim_all`](crate::aim_all).
pub(crate) fn aim_all_basic(query: &Query) -> Result<Hits> {
    query.check()?;
    if query.shooter.turret.is_some() { aim_basic(query).map(Hits::of_turret) } else { sphere::all(query) }
}
