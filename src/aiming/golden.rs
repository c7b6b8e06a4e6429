//! The classic search: golden section on ρ = |gap|, in each of several equal pieces of the horizon.
//!
//! It assumes one valley to a piece. Where there are more it may settle in a later or a shallower one.

use super::probe::{Probe, Sample};
use super::step::Step;
use super::{Aim, Hits};
use crate::math::Limit;
use crate::math::roots::GoldenSection;

/// The first piece's hit, or else the closest pass of any piece.
pub(super) fn first(probe: &mut Probe, pieces: u32, precision: f64) -> Option<Aim> {
    let valleys = search(probe, pieces, precision);
    let hit = valleys.iter().find(|valley| valley.is_within(probe.tolerance));
    let closest = valleys.iter().reduce(|best, next| if next.miss() < best.miss() { next } else { best });
    Some(probe.answer(hit.or(closest)?, hit.is_some()))
}

pub(super) fn all(probe: &mut Probe, pieces: u32, precision: f64) -> Option<Hits> {
    let valleys = search(probe, pieces, precision);
    let hits = valleys.iter().filter(|valley| valley.is_within(probe.tolerance));
    let hits = hits.map(|hit| probe.answer(hit, true)).collect();
    (!valleys.is_empty()).then(|| Hits { hits, proven: false, evaluations: probe.evaluations() })
}

/// The lowest point found in each piece where the target was seen.
pub(super) fn search(probe: &mut Probe, pieces: u32, precision: f64) -> Vec<Sample> {
    probe.proven = false;
    let (start, horizon) = (probe.front.start, probe.horizon);
    let edge = |piece| (start + (horizon - start) * (f64::from(piece) / f64::from(pieces))).min(horizon);
    let mut valleys: Vec<Sample> = Vec::new();
    let mut runs_on = false;
    for piece in 0..pieces {
        if probe.samples_left() == 0 {
            break;
        }
        let (from, to) = (edge(piece), edge(piece + 1));
        let (valley, [low, high]) = search_piece(probe, from, to, precision);
        // A hit that lies against the edge between two pieces is one hit, though both find it.
        let hits_edge = valley.is_within(probe.tolerance) && (runs_on || low == from);
        if let Some(last) = valleys.last_mut().filter(|last| hits_edge && last.is_within(probe.tolerance)) {
            if valley.miss() < last.miss() - last.rounding {
                *last = valley;
            }
        } else if valley.is_present() {
            valleys.push(valley);
        }
        runs_on = high == to;
    }
    valleys
}

/// The best sample, and the last bracket.
fn search_piece(probe: &mut Probe, from: f64, to: f64, precision: f64) -> (Sample, [f64; 2]) {
    let mut section = GoldenSection::new(&mut |t| probe.gap(t.limit(from, to)).abs(), from, to);
    loop {
        probe.trace.record(|| Step::Bracket {
            low: section.low,
            high: section.high,
            probes: section.probes.map(|(time, _)| time),
        });
        if !section.is_wider_than(precision) {
            break;
        }
        section.shrink(&mut |t| probe.gap(t).abs());
    }
    let (low, high) = (section.low, section.high);
    let mut best = probe.sample(section.best().0.limit(from, to));
    // A fast shot covers more than the tolerance within even a fine bracket, so try the bracket's
    // ends and, if the gap changes sign, the point where the line between them does.
    let (before, after) = (probe.sample(low), probe.sample(high));
    let between = after
        .is_across_from(&before)
        .then(|| probe.sample((low + (high - low) * (before.gap / (before.gap - after.gap))).min(high)));
    for candidate in [before, after].into_iter().chain(between) {
        if candidate.miss() < best.miss() {
            best = candidate;
        }
    }
    (best, [low, high])
}
