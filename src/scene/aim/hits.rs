//! Every way to hit: those within the horizon, and those that the horizon hides.

use super::download::{HAS_WEAPONS, aim_all};
use super::duel::Duel;
use crate::{Aim, Method, Result, ShotArc as Arc};

/// Each look beyond the horizon goes this many times as far as the last.
const REACH: f64 = 8.0;
const MOST_LOOKS: usize = 9;
/// There is no further look after one that took this many evaluations.
const DEAR: u32 = 1500;

#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub aim: Aim,
    pub arc: Option<Arc>,
}

pub(super) struct Hits {
    pub within: Vec<Hit>,
    /// Whether it is certain that there are no others within the horizon.
    pub complete: bool,
    /// What a longer horizon would add: a first hit if there is none, and a high arc if there is none.
    pub hidden: Vec<Hit>,
    /// The longest horizon that was searched in full.
    pub searched: f64,
    evaluations: u32,
}

impl Hits {
    /// For a shot asked for at the scene time `asked`.
    pub fn within(duel: &Duel, asked: f64, horizon: f64) -> Result<Self> {
        let found = aim_all(&duel.query(asked, Method::Earliest).with_horizon(horizon))?;
        let within = found.hits.iter().map(|&aim| Hit { aim, arc: arc(duel, asked, &aim) }).collect();
        // A turret's one hit is all that is asked for.
        let complete = found.proven
            || duel.is_integrated()
            || duel.shooter.turret.is_some() && found.hits.iter().any(|hit| hit.proven);
        Ok(Self { within, complete, hidden: Vec::new(), searched: horizon, evaluations: found.evaluations })
    }

    /// The same, with a look beyond the horizon for what is missing.
    pub fn looking_beyond(duel: &Duel, asked: f64) -> Result<Self> {
        let mut hits = Self::within(duel, asked, duel.horizon)?;
        let has_arcs = duel.shot.gravity.y != 0.0 && duel.shooter.turret.is_none() && duel.arc.is_none();
        let high = |hit: &&Hit| hit.arc == Some(Arc::High);
        let lacks = |hits: &[Hit]| hits.is_empty() || has_arcs && !hits.iter().any(|hit| high(&hit));
        let mut go_on =
            lacks(&hits.within) && hits.complete && hits.evaluations < DEAR && !duel.is_integrated();
        for _ in 0..MOST_LOOKS {
            let horizon = if hits.searched > 0.0 { REACH * hits.searched } else { 1.0 };
            // A formula may be undefined that far on.
            let Some(Ok(further)) = go_on.then(|| Self::within(duel, asked, horizon)) else { break };
            let first = further.within.first().filter(|_| hits.within.is_empty());
            let high_arc = further.within.iter().skip(usize::from(first.is_some())).find(high);
            hits.hidden = first
                .into_iter()
                .chain(high_arc.filter(|_| !first.is_some_and(|hit| high(&hit))))
                .copied()
                .collect();
            hits.searched = if further.complete { horizon } else { hits.searched };
            go_on = lacks(&further.within) && further.complete && further.evaluations < DEAR;
        }
        Ok(hits)
    }
}

fn arc(duel: &Duel, asked: f64, aim: &Aim) -> Option<Arc> {
    let query = duel.query(asked, Method::Earliest);
    let arc = || {
        if HAS_WEAPONS {
            query.arc_of(aim)
        } else {
            query.sphere_arc(aim.direction.xyz(), aim.time - aim.fire_time)
        }
    };
    (duel.shot.gravity.y != 0.0).then(arc)
}
