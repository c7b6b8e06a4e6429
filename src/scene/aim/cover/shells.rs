//! The low arc and the high one, each swept against the hill.

use glam::DVec2;

use super::super::shared::miss::extended;
use crate::{
    Aim, Body, Collider, Contact, Part, Path, Query, Result, ShotArc, Sweep, Vector, aim, sweep, trajectory,
};

/// A shot that would hit on open ground, perhaps only after the horizon.
pub(super) struct Shell {
    pub arc: ShotArc,
    pub answer: Aim,
    /// Where the hill stops it.
    pub stop: Option<Contact>,
    path: Path,
}

impl Shell {
    /// The first on each arc that has one, the low one first.
    pub fn on_each_arc(query: &Query, hill: &Collider) -> Result<Vec<Self>> {
        let (point, mut shells) = (Collider::new([Part::sphere(Vector::ZERO, 0.0)])?, Vec::new());
        let arcs = if query.shot.gravity == Vector::ZERO { 1 } else { 2 };
        for arc in [ShotArc::Low, ShotArc::High].into_iter().take(arcs) {
            let query = extended(&query.with_arc(arc));
            let answer = aim(&query)?;
            if answer.hit {
                let path = trajectory(&query, &answer)?;
                let flight =
                    Sweep::new(Body::along(&point, &path), Body::new(hill, Vector::ZERO), answer.time);
                shells.push(Self { arc, answer, stop: sweep(&flight.with_ignore_separating(true))?, path });
            }
        }
        Ok(shells)
    }

    pub fn at(&self, time: f64) -> DVec2 {
        self.path.at(time.min(self.end())).map_or(DVec2::NAN, Vector::xy)
    }

    pub fn end(&self) -> f64 {
        self.stop.map_or(self.answer.time, |stop| stop.time)
    }

    pub fn way(&self, until: f64) -> Vec<DVec2> {
        (0..=80).map(|index| self.at(until * f64::from(index) / 80.0)).collect()
    }
}
