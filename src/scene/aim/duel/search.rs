//! A search replayed step by step: safe steps that advance, or a golden bracket that shrinks.

use glam::DVec2;

use super::super::shared::duel::Duel;
use super::super::shared::inks::TARGET;
use super::super::shared::salvo;
use crate::aiming::{Step, trace};
use crate::math::Limit;
use crate::scene::draw::{Ink, Sketch};
use crate::scene::readout::Values;
use crate::scene::words::{decimals, fixed, precise_seconds};
use crate::{Method, Result};

pub(super) struct Search {
    /// The steps so far, the present one last.
    taken: Vec<Step>,
    total: usize,
    ink: Ink,
}

impl Search {
    pub fn new(duel: &Duel, method: Method, step: u32) -> Result<Self> {
        let mut taken = trace(&duel.query(0.0, method))?;
        let total = taken.len();
        taken.truncate(step as usize);
        Ok(Self { taken, total, ink: salvo::ink(method) })
    }

    /// The number of the next step or of the one before.
    pub fn neighbour(&self, next: bool) -> u32 {
        (if next { (self.taken.len() + 1).min(self.total) } else { self.taken.len().saturating_sub(1) })
            as u32
    }

    /// The stretch of path that is cleared or bracketed, and the target and front at each probe.
    pub fn draw(&self, duel: &Duel, stage: &mut Sketch) {
        let (from, to, probes) = match self.taken.last() {
            Some(&Step::Safe { to, .. }) => (0.0, to, vec![to]),
            Some(&Step::Bracket { low, high, probes }) => (low, high, probes.to_vec()),
            None => return,
        };
        let at = |index| duel.target_at(from + (to - from) * f64::from(index) / 200.0);
        stage.curve(&(0..=200).map(at).collect::<Vec<_>>(), self.ink.line(8.0).faded(0.22));
        for time in probes {
            duel.outline_front(stage, 0.0, time);
            stage.dot(duel.target_at(time), 5.0, TARGET.line(1.5).filled(0.3));
            stage.label(duel.target_at(time), format!("step {}", self.taken.len()), Ink::Muted);
        }
    }

    pub fn plot(&self, duel: &Duel, plot: &mut Sketch) {
        let top = plot.view.visible().max.y;
        for (index, step) in self.taken.iter().enumerate() {
            let present = index + 1 == self.taken.len();
            let pen = self.ink.line(1.25).filled(0.22).faded(if present { 1.0 } else { 0.45 });
            match *step {
                Step::Safe { from, to, gap, slope, bend } => {
                    let floor = |h: f64| {
                        DVec2::new(from + h, (gap + slope * h - bend * h * h / 2.0).limit(0.0, 2.0 * top))
                    };
                    let mut outline: Vec<_> =
                        (0..=24).map(|i| floor((to - from) * f64::from(i) / 24.0)).collect();
                    outline.extend([DVec2::new(to, 0.0), DVec2::new(from, 0.0)]);
                    plot.polygon(&outline, pen);
                }
                Step::Bracket { low, high, probes } if present => {
                    plot.polygon(&[[low, 0.0], [low, top], [high, top], [high, 0.0]].map(DVec2::from), pen);
                    for time in probes {
                        plot.dot(DVec2::new(time, duel.rho(0.0, time)), 4.0, self.ink.fill(1.0));
                    }
                }
                Step::Bracket { low, high, .. } => {
                    let y = top * (0.97 - 0.07 * ((self.taken.len() - index - 2) as f64));
                    if y > 0.3 * top {
                        plot.line(DVec2::new(low, y), DVec2::new(high, y), pen);
                    }
                }
            }
        }
    }

    pub fn report(&self, values: &mut Values) {
        values.count("step", self.taken.len());
        values.count("steps", self.total);
    }

    pub fn sentence(&self) -> String {
        let what = match self.taken.last() {
            Some(&Step::Safe { to, .. }) => {
                format!(
                    "ρ stays above the shaded curve, so nothing hits before {}\u{a0}s",
                    precise_seconds(to)
                )
            }
            Some(&Step::Bracket { low, high, .. }) => {
                format!(
                    "the bracket is {} to {}\u{a0}s, and it keeps the lower probe’s side",
                    fixed(low, decimals(high, 5)),
                    precise_seconds(high)
                )
            }
            None => return " This answer needed no search.".into(),
        };
        format!(" Step {} of {}: {what}.", self.taken.len(), self.total)
    }
}
