//! The steps that a search can record as it goes.

pub(super) const MOST_STEPS: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    /// Proved on `from..to`: |g(from + h)| ≥ gap + slope·h − bend·h²/2.
    Safe { from: f64, to: f64, gap: f64, slope: f64, bend: f64 },
    /// A golden-section bracket, and the two times compared inside it.
    Bracket { low: f64, high: f64, probes: [f64; 2] },
}

/// The steps so far, or `None` when nobody is watching.
#[derive(Default)]
pub(super) struct Trace(pub Option<Vec<Step>>);

impl Trace {
    #[inline]
    pub fn record(&mut self, step: impl FnOnce() -> Step) {
        if let Some(steps) = self.0.as_mut().filter(|steps| steps.len() < MOST_STEPS) {
            steps.push(step());
        }
    }
}
