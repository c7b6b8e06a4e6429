//! The earliest hit over all times of firing, for a gun that must first swing onto its aim.
//!
//! `plain` serves a still shooter with a plain shot, by a search in one unknown. `search` serves every spherical
//! front, and whatever `plain` is unsure of. `timed` serves quadratic drag.

mod cell;
mod found;
mod plain;
mod search;
mod timed;

use self::cell::Gun;
use self::found::{Found, Fruitless};
use self::plain::Outcome;
use super::probe::Probe;
use super::swing::{Free, with_swing};
use super::{Aim, Query, Turret};
use crate::Result;

/// The earliest hit or the closest pass, for a query with no limits.
pub(super) fn unlimited(query: &Query, turret: Turret) -> Result<Aim> {
    let mut probe = Probe::new(query);
    let answer = search::first(&mut probe, &Gun::new(query, &Free::new(turret), turret.turn_rate), false);
    probe.finish(answer)
}

pub(super) fn first(query: &Query, turret: Turret) -> Result<Found> {
    let mount = query.shooter.mount.as_ref();
    if query.shot.quadratic_drag > 0.0 {
        return with_swing(turret, mount, &mut |swing| timed::first(query, swing));
    }
    let (mut probe, has_limits) = (Probe::new(query), query.has_limits());
    let answer = match plain::first(&mut probe, query, turret) {
        Outcome::Hit(hit) => Some(hit),
        Outcome::Never if has_limits => None,
        Outcome::Never | Outcome::Unsure => with_swing(turret, mount, &mut |swing| {
            let gun = Gun::new(query, swing, turret.turn_rate);
            (gun.delay <= query.horizon).then(|| search::first(&mut probe, &gun, has_limits)).flatten()
        }),
    };
    let fruitless = Fruitless { proven: probe.proven, evaluations: probe.evaluations() };
    probe.finish(if has_limits { Some(answer.ok_or(fruitless)) } else { answer.map(Ok) })
}
