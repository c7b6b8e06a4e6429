//! The closest pass, by branch and bound on ρ = |gap|, with the same lower bounds that the march uses.

use super::refine;
use super::span::Span;
use crate::aiming::probe::{Probe, Sample};

/// No moment is closer than the one found by more than this. Small scenes get a finer limit.
const PRECISION: f64 = 5e-4;
/// That finer limit, as a share of the scene's size.
const RELATIVE_PRECISION: f64 = 1e-5;
/// A cell is split at least this share of the way from each end, so that both halves shrink.
const LEAST_SPLIT: f64 = 0.125;

/// A stretch between two samples that may hide a closer moment, and bounds that cover it.
struct Cell {
    ends: [Sample; 2],
    span: Span,
}

/// The closest moment from `first` to `last`. `seed` is the closest one known.
pub(super) fn between(probe: &mut Probe, first: &Sample, last: &Sample, seed: Sample) -> Sample {
    let mut best = seed;
    let mut cells = Vec::new();
    if probe.can_prove() {
        cells.push(Cell { ends: [*first, *last], span: Span::new(probe, first.time, last.time) });
    }
    while let Some(mut cell) = cells.pop() {
        if !probe.can_prove() {
            probe.proven = false;
            break;
        }
        let level = if best.is_present() { best.miss() - precision(&best) } else { f64::INFINITY };
        if level <= 0.0 {
            break;
        }
        let Some(time) = cell.open_time(probe, level) else { continue };
        let Cell { ends: [left, right], span } = cell;
        let middle = probe.sample_after(&left, time);
        if middle.miss() < best.miss() - middle.rounding {
            best = middle;
        }
        // The more promising half is searched first, since a closer pass prunes more of the rest.
        let halves = [[middle, right], [left, middle]];
        let top = usize::from(left.miss() <= right.miss());
        cells.extend([1 - top, top].map(|half| Cell { ends: halves[half], span }));
    }
    if !best.is_present() {
        return best;
    }
    refine::valley(probe, &best, [first.time, last.time], precision(&best))
}

fn precision(best: &Sample) -> f64 {
    PRECISION.min(RELATIVE_PRECISION * (best.distance + best.radius)).max(4.0 * best.rounding)
}

impl Cell {
    /// The middle of the part where ρ may be under `level`, if there is one.
    fn open_time(&mut self, probe: &mut Probe, level: f64) -> Option<f64> {
        let (from, to) = (self.ends[0].time, self.ends[1].time);
        let mut time = self.uncovered(probe, level)?;
        let is_loose = !self.span.is_smooth() || self.span.to - self.span.from > 4.0 * (to - from);
        if probe.has_local_bounds() && is_loose && to - from < self.span.to - self.span.from {
            self.span = Span::new(probe, from, to);
            time = self.uncovered(probe, level)?;
        }
        let resolution = probe.resolution(to);
        let margin = (LEAST_SPLIT * (to - from)).max(resolution);
        (to - from >= 2.0 * resolution).then(|| time.max(from + margin).min(to - margin))
    }

    fn uncovered(&self, probe: &Probe, level: f64) -> Option<f64> {
        let [left, right] = &self.ends;
        let from = left.time + self.span.clear_for(&probe.front, left, 1.0, level);
        let to = right.time - self.span.clear_for(&probe.front, right, -1.0, level);
        (from < to).then_some(0.5 * (from + to))
    }
}
