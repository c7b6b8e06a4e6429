//! Why nothing hits, for every layout: the library's reason and, if that is the horizon, the hit that it hides.

use crate::scene::readout::{Offer, Readout};
use crate::scene::scale::horizon_for;
use crate::scene::words::seconds;
use crate::{Lob, LobQuery, MissReason, Query, aim, lob};

/// Each look beyond the horizon goes this many times as far as the last.
const REACH: f64 = 8.0;
/// The library's own look for a reason ends at a million times the scene's time, and this one a little after.
const FURTHEST: f64 = 1e7;

#[derive(Clone, Copy)]
pub struct Miss {
    pub reason: MissReason,
    horizon: f64,
    /// The time of the first hit beyond the horizon.
    pub hidden: Option<f64>,
    /// Whether the target leaves, and whether the gun must swing. Either may be what it has no time for.
    vanishes: bool,
    swings: bool,
}

/// The first hit that `look` finds as the horizon grows from `start`. It gives `None` where a longer one is no use.
fn look_further(start: f64, furthest: f64, look: &dyn Fn(f64) -> Option<Option<f64>>) -> Option<f64> {
    let horizons = std::iter::successors(Some(start), |last| (*last < furthest).then_some(REACH * last));
    horizons.map_while(look).flatten().next()
}

impl Miss {
    /// `None` if the query has a hit.
    pub fn of(query: &Query) -> Option<Self> {
        let reason = aim(query).ok()?.reason?;
        let flight = query.target.at(query.path_time).map_or(0.0, |at| at.distance(query.shooter.position))
            / query.shot.speed;
        let start = (REACH * query.horizon).max(flight).max(f64::EPSILON);
        // A formula may be undefined that far on, which ends the look.
        let look = |horizon| {
            let answer = aim(&query.with_horizon(horizon)).ok()?;
            (answer.hit || answer.reason == Some(MissReason::Horizon))
                .then_some(answer.hit.then_some(answer.time))
        };
        let hidden =
            (reason == MissReason::Horizon).then(|| look_further(start, FURTHEST * start.max(1.0), &look));
        Some(Self {
            reason,
            horizon: query.horizon,
            hidden: hidden.flatten(),
            vanishes: query.target.vanishes_at().is_some(),
            swings: query.shooter.turret.is_some(),
        })
    }

    /// `None` if the throw hits. The library gives a lob no reason, so only a look can tell.
    pub fn of_lob(query: &LobQuery, throw: &Lob) -> Option<Self> {
        let gentlest = (!throw.hit).then_some(throw.time)?;
        let look =
            |horizon| lob(&query.with_horizon(horizon)).ok().map(|throw| throw.hit.then_some(throw.time));
        let hidden = look_further(gentlest, FURTHEST * gentlest, &look);
        Some(Self {
            reason: if hidden.is_some() { MissReason::Horizon } else { MissReason::Reach },
            horizon: query.horizon,
            hidden,
            vanishes: query.target.vanishes_at().is_some(),
            swings: false,
        })
    }

    /// `shot` is the layout's word for what it fires. `when` words a time that counts from the question.
    pub fn sentence(&self, shot: &str, when: &dyn Fn(f64) -> String) -> String {
        match self.reason {
            MissReason::Horizon => {
                let first = self.hidden.map(|time| format!(": the first hit comes {}", when(time)));
                format!("The horizon of {} is too short{}.", seconds(self.horizon), first.unwrap_or_default())
            }
            MissReason::Reach if self.vanishes => format!("No {shot} can hit before the target vanishes."),
            MissReason::Reach => format!("No {shot} can hit."),
            MissReason::Range => "No hit is within the range.".into(),
            MissReason::Lifetime => "The shot does not last long enough to hit.".into(),
            MissReason::Mount if self.swings => {
                "The mount does not let the gun point where it must in time to hit.".into()
            }
            MissReason::Mount => "The gun cannot point where it must to hit.".into(),
            MissReason::Arc => "Only the other arc hits.".into(),
        }
    }
}

/// The query with a horizon that holds its first hit, if it has one at any time.
pub fn extended<'a>(query: &Query<'a>) -> Query<'a> {
    query.with_horizon(Miss::of(query).and_then(|miss| miss.hidden).map_or(query.horizon, horizon_for))
}

/// How a layout that fires at time 0 words a time.
pub fn after(time: f64) -> String {
    format!("after {}", seconds(time))
}

/// Adds to `readout` what the horizon hides, soonest first, and a button that shows it all. The question was asked at the
/// scene time `asked`.
pub fn report_hidden(hidden: &[f64], asked: f64, readout: &mut Readout) {
    readout.values.maybe("hiddenTime", hidden.first().map(|time| asked + time));
    readout.offer = hidden.last().copied().map(Offer::horizon_for);
}
