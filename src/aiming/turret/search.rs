//! The earliest hit over all times of firing, for a gun that must first swing onto its aim.
//!
//! Waiting can help, so this is a branch and bound in two unknowns: the time of the meeting, and the
//! shot's age then. Each stretch of time keeps the ranges of age that `cell` could not rule out.

use super::cell::{Attempt, Gun, Stretch};
use crate::aiming::probe::Probe;
use crate::math::Limit;
use crate::{Aim, Vector};

/// The work of judging one box, in the units of a formula's cost.
const CELL_WORK: u64 = 16;
/// After this many safe steps, a pass within the tolerance is followed by samples alone, without proof.
const MOST_VISIT_STEPS: u32 = 2000;

/// Accepting a little more than the level that prunes a box guarantees that the halving ends.
const LENIENCE: f64 = 1.001;

#[derive(Clone, Copy)]
enum Goal {
    /// The first attempt that misses by no more than this.
    First(f64),
    Closest,
}

struct Search<'a, 'b> {
    probe: &'a mut Probe<'b>,
    gun: &'a Gun<'a>,
    /// The closest attempt of the latest run.
    nearest: Attempt,
}

/// The earliest hit or the closest pass, or `None` if the target is never there. With `only_exact`, a pass within
/// the tolerance is no hit, and no closest pass is looked for.
pub(super) fn first(probe: &mut Probe, gun: &Gun, only_exact: bool) -> Option<Aim> {
    let (was_bounded, times) = (probe.is_bounded, [gun.delay, probe.horizon]);
    let start = gun.stretch(probe, [gun.delay; 2])?;
    let mut search = Search { nearest: gun.attempt(&start, 0.0), probe, gun };
    let best = if only_exact {
        search.run(times, Goal::First(0.0)).map(|hit| search.without_needless_wait(hit))
    } else {
        Some(search.solve())
    };
    if was_bounded && !probe.is_bounded {
        // The callback broke its bounds, so nothing that relied on them counts.
        return first(probe, gun, only_exact);
    }
    let best = best?;
    let fire_time = if best.age < best.time - gun.delay { best.time - best.age } else { gun.delay };
    best.miss.is_finite().then(|| Aim {
        hit: best.miss <= probe.tolerance + 2.0 * best.blur,
        proven: probe.proven && best.blur <= probe.tolerance.max(1e-3),
        time: best.time,
        fire_time: fire_time.max(gun.delay),
        direction: Vector::of(gun.direction(&best)),
        point: Vector::of(best.point),
        miss_distance: best.miss,
        evaluations: probe.evaluations(),
        reason: None,
    })
}

impl Search<'_, '_> {
    fn solve(&mut self) -> Attempt {
        let (start, horizon) = (self.gun.delay, self.probe.horizon);
        let Some(entry) = self.run([start, horizon], Goal::First(self.probe.tolerance / LENIENCE)) else {
            return self.closest([start, horizon], self.nearest);
        };
        // As without a turret, prefer an exact hit if the target stays within the tolerance until one.
        let exact = self.run([entry.time, horizon], Goal::First(0.0));
        let (end, nearest) = self.follow(entry, exact.map_or(horizon, |hit| hit.time));
        match exact {
            Some(hit) if end >= hit.time => self.without_needless_wait(hit),
            _ => self.closest([entry.time, end], nearest),
        }
    }

    /// A wait that is only rounding is dropped, so that a turret on its aim fires exactly at the delay.
    fn without_needless_wait(&mut self, hit: Attempt) -> Attempt {
        let prompt = self.gun.stretch(self.probe, [hit.time; 2]).map(|it| self.gun.attempt(&it, hit.time));
        prompt.filter(|prompt| prompt.miss <= 2.0 * hit.blur).unwrap_or(hit)
    }

    /// Until when, up to `limit`, some shot stays within the tolerance, and the closest attempt seen.
    fn follow(&mut self, entry: Attempt, limit: f64) -> (f64, Attempt) {
        let (mut here, mut nearest, mut step) = (entry, entry, limit - entry.time);
        let (tolerance, mut steps) = (self.probe.tolerance, 0);
        while here.time < limit && here.miss <= 1.05 * tolerance + 32.0 * here.blur {
            steps += 1;
            // Steps only converge on the miss that they aim for, so they aim a little past the loop's limit.
            let room = 1.1 * tolerance + 64.0 * here.blur - here.miss;
            let resolution = self.probe.resolution(here.time);
            let time = (here.time + step.max(resolution)).min(limit);
            // A later shot of the same age has a wider cap, so only the target's motion can widen the miss.
            let slip = self.gun.stretch(self.probe, [here.time, time]).map_or(0.0, |it| 2.0 * it.reach);
            let is_stuck = steps > MOST_VISIT_STEPS;
            if slip <= room || step <= resolution || is_stuck {
                here = self.closest([time; 2], Attempt { time, miss: f64::INFINITY, ..here });
                nearest = if here.miss < nearest.miss { here } else { nearest };
            }
            self.probe.proven &= !is_stuck;
            let factor = if is_stuck { 1.1 } else { (0.9 * room / slip).limit(0.01, 2.0) };
            step = (step.max(resolution) * factor).min(limit - here.time);
        }
        (here.time, nearest)
    }

    /// The closest attempt within `times`. It cannot change which hit is the earliest, so it leaves `proven` alone.
    fn closest(&mut self, times: [f64; 2], seed: Attempt) -> Attempt {
        let proven = self.probe.proven;
        self.nearest = seed;
        self.run(times, Goal::Closest);
        self.probe.proven = proven;
        self.nearest
    }

    /// Halves the stretch, the earlier half first, until every age is ruled out.
    fn run(&mut self, [from, to]: [f64; 2], goal: Goal) -> Option<Attempt> {
        let ages = vec![[0.0, (to - self.gun.delay).min(self.gun.lifetime)]];
        // Halving never lands on the ends, so they are stretches of their own.
        let mut open = vec![([to; 2], ages.clone())];
        if from < to {
            open.extend([([from, to], ages.clone()), ([from; 2], ages)]);
        }
        let (mut found, mut next): (Option<Attempt>, _) = (None, 0);
        loop {
            // The closest pass goes breadth first, since a good guess from anywhere prunes the rest.
            let item = match goal {
                Goal::First(_) => open.pop(),
                Goal::Closest => open.get_mut(next).map(std::mem::take),
            };
            let Some(([from, to], ages)) = item else { return found };
            next += 1;
            if self.probe.samples_left() == 0 {
                self.probe.proven = false;
                return found;
            } else if found.is_some_and(|hit| hit.time <= from) {
                continue;
            }
            let Some(target) = self.gun.stretch(self.probe, [from, to]) else { continue };
            let ages = self.sift(&target, to, ages, goal, &mut found);
            if !ages.is_empty() && to - from > self.probe.resolution(to) {
                open.extend([([target.time, to], ages.clone()), ([from, target.time], ages)]);
            }
        }
    }

    /// The ranges of age that only a shorter stretch of time can settle.
    fn sift(
        &mut self,
        target: &Stretch,
        end: f64,
        mut ages: Vec<[f64; 2]>,
        goal: Goal,
        found: &mut Option<Attempt>,
    ) -> Vec<[f64; 2]> {
        let (mut kept, mut next) = (Vec::new(), 0);
        while let Some(&[young, old]) = ages.get(next).filter(|_| self.probe.samples_left() > 0) {
            next += 1;
            let old = old.min(end - self.gun.delay);
            if young > old {
                continue;
            }
            self.probe.spend(CELL_WORK);
            let verdict = self.gun.judge(target, [young, old]);
            let level = match goal {
                Goal::First(level) => level + 0.25 * self.nearest.blur.min(1e-9),
                Goal::Closest => self.nearest.miss - precision(&self.nearest),
            };
            if verdict.floor > level {
                continue;
            }
            let middle = 0.5 * (young + old);
            let attempt = self.gun.attempt(target, middle);
            if attempt.miss < self.nearest.miss {
                self.nearest = attempt;
            }
            let is_found =
                matches!(goal, Goal::First(level) if attempt.miss <= LENIENCE * level + attempt.blur);
            if is_found && found.is_none_or(|hit| attempt.time < hit.time) {
                *found = Some(attempt);
            }
            let is_settled = is_found || found.is_some_and(|hit| hit.time == target.time);
            if verdict.blames_age && !is_settled && old - young > f64::EPSILON * old.max(self.gun.briefest) {
                ages.extend([[young, middle], [middle, old]]);
            } else {
                kept.push([young, old]);
            }
        }
        self.probe.proven &= next == ages.len();
        kept
    }
}

/// How much closer a pass must be to replace the best. While the turret lags, bounds are looser, so it is more.
fn precision(best: &Attempt) -> f64 {
    let share = 1e-3 * best.miss.min(f64::MAX);
    (if best.lag > 0.0 { share } else { share.min(5e-4) }).max(best.blur)
}
