//! Every way to hit: those within the horizon, and those that the horizon hides.

use super::duel::Duel;
use super::miss::Miss;
use crate::{Aim, Method, Result, ShotArc as Arc, aim_all};

#[derive(Clone, Copy)]
pub struct Hit {
    pub aim: Aim,
    pub arc: Option<Arc>,
}

pub struct Hits {
    pub within: Vec<Hit>,
    /// Whether it is certain that there are no others within the horizon.
    pub complete: bool,
    /// Why there are none, if there are none.
    pub miss: Option<Miss>,
    /// When the first high arc lands, if that is beyond the horizon.
    pub hidden_high_arc: Option<f64>,
}

impl Hits {
    /// For a shot asked for at the scene time `asked`.
    pub fn new(duel: &Duel, asked: f64) -> Result<Self> {
        let (query, has_gravity) = (duel.query(asked, Method::Earliest), duel.shot.gravity.y != 0.0);
        let found = aim_all(&query)?;
        let within: Vec<_> =
            found.hits.iter().map(|&aim| Hit { aim, arc: has_gravity.then(|| query.arc_of(&aim)) }).collect();
        // A turret's one hit is all that is asked for.
        let complete = found.proven
            || duel.is_integrated()
            || duel.shooter.turret.is_some() && found.hits.iter().any(|hit| hit.proven);
        let miss = within.is_empty().then(|| Miss::of(&query)).flatten();
        let may_have_high_arc = has_gravity
            && duel.shooter.turret.is_none()
            && duel.arc.is_none()
            && miss.is_none_or(|miss| miss.hidden.is_some())
            && within.iter().all(|hit| hit.arc != Some(Arc::High));
        let hidden_high_arc =
            may_have_high_arc.then(|| Miss::of(&query.with_arc(Arc::High))?.hidden).flatten();
        Ok(Self { within, complete, miss, hidden_high_arc })
    }

    /// The times of what a longer horizon would add, soonest first.
    pub fn hidden(&self) -> Vec<f64> {
        self.miss.and_then(|miss| miss.hidden).into_iter().chain(self.hidden_high_arc).collect()
    }
}
