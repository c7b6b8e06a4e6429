//! Aiming under quadratic drag, by the shooting method: fly a shot, and correct it. Nothing here is proved.
//!
//! A shot that is still much faster than its target has one first hit, which Newton's method finds in about three
//! flights. Otherwise the gap to the true front is sampled up to the horizon, with a look into each valley, where
//! the two arcs meet at the greatest range.

mod air;
mod reach;

use glam::DVec3;

pub(super) use self::air::Air;
use self::reach::Reach;
use super::precision::rounding;
use super::probe::{Probe, Sample};
use super::{Aim, Hits, Query, ShotArc};
use crate::math::lesser;
use crate::math::roots::{self, GoldenSection};
use crate::{Result, Vector};

const MOST_CORRECTIONS: u32 = 9;
/// So many of them are made with rough flights.
const ROUGH_FLIGHTS: u32 = 1;
/// Samples are at least this share of the age apart, and at most this share of the horizon.
const STEPS: [f64; 2] = [1.0 / 64.0, 1.0 / 16.0];
/// The first sample after 0 is at least this share of the horizon on.
const FIRST_STEP: f64 = 1e-6;
/// The bottom of a valley is found to this share of its time.
const VALLEY_WIDTH: f64 = 1e-10;

#[derive(Clone, Copy)]
struct Trial {
    target: Sample,
    shot: Reach,
}

impl Trial {
    /// About how fast the gap is changing.
    fn slope(&self) -> f64 {
        self.target.velocity.dot(self.shot.aim) - self.shot.sphere.spread(self.shot.aim)
    }
}

struct Search<'a> {
    query: &'a Query<'a>,
    probe: Probe<'a>,
    air: Air,
    /// The latest aim, from which the next is sought.
    aim: DVec3,
}

pub(super) fn first(query: &Query) -> Result<Aim> {
    let mut search = Search::new(query);
    let best = search.direct().or_else(|| {
        let (hits, closest) = search.scan(false);
        hits.first().copied().or(closest)
    });
    let answer = best.map(|trial| search.answer(&trial));
    search.probe.finish(answer)
}

pub(super) fn all(query: &Query) -> Result<Hits> {
    let mut search = Search::new(query);
    let direct = search.direct();
    let (mut found, closest) = search.scan(true);
    // So that the first is `aim`'s to the last bit.
    found.iter_mut().zip(direct).for_each(|(first, direct)| *first = direct);
    let hits = found.iter().map(|trial| search.answer(trial)).collect();
    let all = closest.map(|_| Hits { hits, proven: false, evaluations: search.probe.evaluations() });
    search.probe.finish(all)
}

/// See [`Query::arc_of`].
pub(super) fn arc_of(query: &Query, aim: &Aim) -> ShotArc {
    let air = Air::new(&Query { shot: query.shot.with_delay(aim.fire_time), ..*query });
    let gap = |share: f64| {
        air.reach(aim.direction.xyz(), share * (aim.time - aim.fire_time), aim.point.xyz(), 0.0).gap
    };
    if gap(1.0001) > gap(0.9999) { ShotArc::High } else { ShotArc::Low }
}

impl<'a> Search<'a> {
    fn new(query: &'a Query) -> Self {
        Self { query, probe: Probe::new(query), air: Air::new(query), aim: DVec3::X }
    }

    /// How near a shot must come for the search to stop.
    fn precision(&self, point: DVec3) -> f64 {
        let wanted = (1e-9 * point.distance(self.air.muzzle)).min(0.25 * self.query.tolerance);
        wanted.max(64.0 * rounding((point.abs() + self.air.muzzle.abs()).element_sum()))
    }

    fn is_hit(&self, Trial { target, shot }: &Trial) -> bool {
        shot.miss <= self.query.tolerance.max(4.0 * self.precision(target.position))
    }

    fn answer(&self, trial: &Trial) -> Aim {
        let hit = self.probe.answer(&trial.target, self.is_hit(trial));
        Aim { proven: false, direction: Vector::of(trial.shot.aim), miss_distance: trial.shot.miss, ..hit }
    }

    fn trial(&mut self, time: f64) -> Trial {
        let target = self.probe.sample(time);
        let (age, precision) = (time - self.query.shot.delay, 0.5 * self.precision(target.position));
        let shot = self.air.reach(self.aim, age, target.position, precision);
        self.aim = shot.aim;
        Trial { target, shot }
    }

    /// The first hit, if the front is still well ahead of the target in speed when it gets there.
    fn direct(&mut self) -> Option<Trial> {
        let (shot, horizon) = (self.query.shot, self.query.horizon);
        let start = self.probe.sample(shot.delay);
        // With nothing but the drag, a shot covers ln(1 + k·u·τ)/k, and falls about G·τ²/2.
        let (mut target, mut age) = (start, 0.0);
        for _ in 0..2 {
            let drift = self.query.shooter.velocity.xyz() * age + shot.gravity.xyz() * (0.5 * age * age);
            let offset = target.position - self.air.muzzle - drift;
            self.aim = offset.normalize_or(DVec3::X);
            age = libm::expm1(shot.quadratic_drag * offset.length()) / (shot.quadratic_drag * shot.speed);
            if age.is_nan() || shot.delay + age > horizon {
                return None;
            }
            target = self.probe.sample_after(&target, shot.delay + age);
        }
        let mut last_miss = 0.0;
        for flight in 0..MOST_CORRECTIONS {
            let (age, is_rough) = (target.time - shot.delay, flight < ROUGH_FLIGHTS);
            let mut sphere =
                if is_rough { self.air.sketch(self.aim, age) } else { self.air.fly(self.aim, age) };
            let Reach { gap, miss, .. } = Reach::new(self.aim, sphere, target.position);
            let (offset, relative) = (target.position - sphere.center, target.velocity - sphere.velocity);
            let step = gap / (sphere.growth - offset.normalize_or_zero().dot(relative));
            if !(shot.delay..=horizon).contains(&(target.time + step)) {
                return None;
            }
            target = self.probe.sample_after(&target, target.time + step);
            (sphere.center, sphere.radius) =
                (sphere.center + sphere.velocity * step, sphere.radius + sphere.growth * step);
            self.aim = (target.position - sphere.center).normalize_or(self.aim);
            // Each correction leaves about the same share of the miss, so the last needs no flight to confirm it.
            let (left, precision) = (miss * lesser(miss / last_miss, 1.0), self.precision(target.position));
            let shot_now = Reach::new(self.aim, sphere, target.position);
            if !is_rough && left + shot_now.miss <= precision {
                let [top_speed, _] = self.probe.limits(&start, target.time);
                let drift = sphere.velocity.length().max(self.query.shooter.velocity.length());
                let is_outside = start.position.distance(self.air.muzzle) > shot.barrel;
                return (is_outside && sphere.growth.min(shot.speed) > 1.5 * (top_speed + drift))
                    .then_some(Trial { target, shot: Reach { miss: left + shot_now.miss, ..shot_now } });
            }
            last_miss = if is_rough { 0.0 } else { miss };
        }
        None
    }

    /// The hits in time order, and the closest shot that was tried.
    fn scan(&mut self, wants_all: bool) -> (Vec<Trial>, Option<Trial>) {
        let (start, horizon) = (self.query.shot.delay, self.query.horizon);
        let mut here = self.trial(start);
        let (mut before, mut closest) = (here, here);
        let mut hits: Vec<_> =
            (here.shot.miss <= self.precision(here.target.position)).then_some(here).into_iter().collect();
        while (wants_all || hits.is_empty()) && !self.air.is_spent() {
            let is_last = here.target.time >= horizon;
            let after = if is_last { here } else { self.after(&here) };
            let (side, height) = (here.shot.gap.signum(), here.shot.gap.abs());
            let [left, right] = [&before, &after].map(|it| side * it.shot.gap - height);
            let mut nearest = here;
            let is_deep = |rise: f64| height - 4.0 * rise <= closest.shot.miss;
            let [falling, rising] =
                [&here, &after].map(|it| side * it.slope() * (after.target.time - here.target.time));
            // The slopes show a valley that the samples straddle. Where they are unknown, three samples do.
            let early = if falling < 0.0 && rising > 0.0 && is_deep(-falling) {
                Some(here)
            } else {
                (left >= 0.0 && right >= 0.0 && is_deep(left.max(right))).then_some(before)
            };
            if side * after.shot.gap < 0.0 {
                hits.push(self.crossing(&here, &after));
            } else if let Some(early) =
                early.filter(|it| hits.last().is_none_or(|hit| hit.target.time < it.target.time))
            {
                nearest = self.valley(&early, &here, &after);
                if side * nearest.shot.gap < 0.0 {
                    hits.extend([self.crossing(&early, &nearest), self.crossing(&nearest, &after)]);
                } else {
                    hits.push(nearest);
                }
            }
            // A target that jumps across the front is not hit.
            hits.retain(|hit| self.is_hit(hit));
            if nearest.shot.miss < closest.shot.miss || closest.shot.miss.is_nan() {
                closest = nearest;
            }
            if is_last {
                break;
            }
            (before, here) = (here, after);
        }
        (hits, closest.shot.miss.is_finite().then_some(closest))
    }

    /// The next sample: most of the way to where the gap could close, at the present speeds.
    fn after(&mut self, here: &Trial) -> Trial {
        let (start, horizon, time) = (self.query.shot.delay, self.query.horizon, here.target.time);
        let (sphere, longest) = (here.shot.sphere, STEPS[1] * (horizon - start));
        let [top_speed, _] = self.probe.limits(&here.target, (time + longest).min(horizon));
        let pace = 0.7 * here.shot.gap.abs() / (top_speed + sphere.growth + sphere.velocity.length());
        let step = pace.max(STEPS[0] * (time - start)).max(FIRST_STEP * (horizon - start)).min(longest);
        self.aim = here.shot.aim;
        self.trial((time + step).max(time.next_up()).min(horizon))
    }

    fn crossing(&mut self, early: &Trial, late: &Trial) -> Trial {
        let mut best = *early;
        self.aim = early.shot.aim;
        let mut gap = |time: f64| {
            let trial = self.trial(time);
            best = if trial.shot.miss < best.shot.miss { trial } else { best };
            if trial.shot.miss <= self.precision(trial.target.position) { 0.0 } else { trial.shot.gap }
        };
        roots::sign_change(&mut gap, (early.target.time, early.shot.gap), (late.target.time, late.shot.gap));
        best
    }

    /// The lowest point between two samples, or the first one found across the front.
    fn valley(&mut self, early: &Trial, middle: &Trial, late: &Trial) -> Trial {
        let (side, mut best) = (middle.shot.gap.signum(), *middle);
        self.aim = middle.shot.aim;
        let mut height = |time: f64| {
            let trial = self.trial(time);
            best = if side * trial.shot.gap < side * best.shot.gap { trial } else { best };
            side * trial.shot.gap
        };
        let mut section = GoldenSection::new(&mut height, early.target.time, late.target.time);
        while section.is_wider_than(VALLEY_WIDTH * late.target.time) && section.best().1 >= 0.0 {
            section.shrink(&mut height);
        }
        best
    }
}
