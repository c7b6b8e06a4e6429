//! Finds the mistake behind a shot, by making the known ones and seeing which gives the same direction.
//!
//! Code first picks a place to aim at, and then turns that into a direction. Either step can go wrong.

use glam::DVec2;

use crate::math::angle;
use crate::scene::exercise::{Evidence, Lesson, Outcome, Trial};

/// Directions within so many radians came of the same sum. Speeds within this share are equal.
const SAME: f64 = 1e-6;
/// A direction within so many radians may have come of a rougher form of the same sum.
const ALIKE: f64 = 0.15;
/// Iteration is followed for so many steps.
const MOST_STEPS: usize = 12;

const BASICS: &str = "aim-where-it-will-be";
const QUADRATIC: &str = "a-quadratic";
const EQUAL_SPEEDS: &str = "when-the-speeds-are-equal";
const CURVES: &str = "paths-that-curve";
const SEARCH: &str = "steps-that-cannot-skip-a-hit";

const PAST: Lesson = ("It takes a negative root, which is a shot into the past.", QUADRATIC);
const TANGENT: Lesson = ("It leads the target as if it flew straight. Use at(t).", CURVES);
const POINT: Lesson =
    ("It returns a point, and not the direction to it. Subtract the shooter’s position.", BASICS);

/// What code returns, given the way from the shooter to the place that it picked, and the shooter.
type Slip = fn(DVec2, DVec2) -> DVec2;

const SLIPS: [(Slip, Lesson); 7] = [
    (|way, shooter| way + shooter, POINT),
    (
        |way, _| -way,
        ("It fires the opposite way. Subtract the shooter’s position from the target’s.", BASICS),
    ),
    (|way, _| DVec2::new(way.y, way.x), ("Its x and y are swapped, or its sine and cosine.", BASICS)),
    (|way, _| way.with_y(-way.y), ("Its y has the wrong sign.", BASICS)),
    (|way, _| way.with_x(-way.x), ("Its x has the wrong sign.", BASICS)),
    (
        |way, _| angle::unit(angle::of(way).to_degrees()),
        ("It gives degrees to Math.cos and Math.sin, which take radians.", BASICS),
    ),
    (
        |way, _| angle::unit(angle::of(way).to_radians()),
        ("It converts its angle from degrees, but the angle is in radians already.", BASICS),
    ),
];

pub(super) struct Problem<'a> {
    pub shooter: DVec2,
    pub speed: f64,
    /// The target's, at the start.
    pub velocity: DVec2,
    pub is_straight: bool,
    pub trial: &'a dyn Trial,
}

/// A known way to arrive at a direction, and how many radians that is from the code's.
#[derive(Clone, Copy)]
struct Fit {
    error: f64,
    /// What is wrong with the place that it picks, and with how it turns that into a direction.
    pick: Option<Lesson>,
    slip: Option<Lesson>,
}

impl Problem<'_> {
    /// From the shooter to the target at `time`.
    fn offset(&self, time: f64) -> DVec2 {
        self.trial.target(self.shooter, time) - self.shooter
    }

    /// The times of meeting a target that keeps its velocity. They are NaN if the discriminant is negative.
    fn roots(&self) -> [f64; 2] {
        let offset = self.offset(0.0);
        let a = self.velocity.length_squared() - self.speed * self.speed;
        let (half_b, c) = (offset.dot(self.velocity), offset.length_squared());
        [1.0, -1.0].map(|sign| c / (sign * (half_b * half_b - a * c).sqrt() - half_b))
    }

    /// The ways to the places that code picks, each with what is wrong with it. The right one is first.
    fn picks(&self) -> Vec<(DVec2, Option<Lesson>)> {
        let (offset, velocity) = (self.offset(0.0), self.velocity);
        let mut picks = Vec::from_iter(self.trial.best(self.shooter).map(|time| (self.offset(time), None)));
        let mut add = |way, lesson| picks.push((way, Some(lesson)));
        add(offset, ("It aims where the target is, and not where it will be.", BASICS));
        add(velocity, ("It fires along the target’s velocity, and not toward the target.", BASICS));
        let backward = ("It aims behind the target: its lead has the wrong sign.", BASICS);
        for root in self.roots() {
            let way = offset + velocity * root;
            if root < 0.0 {
                // Code may divide by the time, to get the shot's velocity.
                add(way, PAST);
                add(-way, PAST);
            } else {
                let later = ("It takes the later of two roots. Take the least that is positive.", QUADRATIC);
                add(way, if self.is_straight { later } else { TANGENT });
                add(offset - velocity * root, backward);
            }
        }
        let mut time = offset.length() / self.speed;
        let one_guess =
            ("It times the flight to where the target is now, and not to where they meet.", QUADRATIC);
        add(offset + velocity * time, one_guess);
        add(offset - velocity * time, backward);
        for way in [offset + velocity, self.offset(1.0)] {
            add(way, ("It leads by one second, whatever the time of flight.", BASICS));
        }
        for step in 0..MOST_STEPS {
            let unsettled = ("It stops iterating before its time of flight has settled.", SEARCH);
            add(self.offset(time), if step == 0 { one_guess } else { unsettled });
            time = self.offset(time).length() / self.speed;
        }
        picks
    }

    /// The known way that comes nearest to these moves. Of two that agree, the simpler wins.
    fn fit(&self, moves: &[f64]) -> Option<Fit> {
        let &[x, y] = moves else { return None };
        let aim = (DVec2::new(x, y) / x.abs().max(y.abs())).try_normalize()?;
        let (picks, mut best) = (self.picks(), None::<Fit>);
        for slip in [None].into_iter().chain(SLIPS.map(Some)) {
            for &(way, pick) in &picks {
                let made = slip.map_or(way, |slip| slip.0(way, self.shooter)).try_normalize();
                let error = made.map_or(f64::INFINITY, |made| made.distance(aim));
                if best.is_none_or(|best| error < best.error - SAME / 10.0) {
                    best = Some(Fit { error, pick, slip: slip.map(|slip| slip.1) });
                }
            }
        }
        best
    }

    /// Whether `point` is on the line that the target starts along.
    fn is_on_course(&self, point: DVec2) -> bool {
        let aside = point - self.shooter - self.offset(0.0);
        aside.perp_dot(self.velocity).abs() < SAME * self.velocity.length() * self.offset(0.0).length()
    }

    /// Only slips are suspected: they show through any error in the place that was picked.
    pub fn suspects(&self, moves: &[f64]) -> Vec<Lesson> {
        match *moves {
            [x, y] if self.is_on_course(DVec2::new(x, y)) => vec![POINT],
            _ => Vec::from_iter(self.fit(moves).filter(|fit| fit.error < ALIKE).and_then(|fit| fit.slip)),
        }
    }

    pub fn lesson(&self, evidence: &Evidence) -> Lesson {
        let fit = self.fit(evidence.moves).filter(|fit| fit.error < SAME);
        let exact = fit.and_then(|fit| fit.slip.or(fit.pick));
        // At the origin a point is its own direction.
        let habit = evidence.habit.filter(|habit| *habit != POINT || self.shooter != DVec2::ZERO);
        match evidence.outcome {
            Outcome::Wasted if self.trial.cutoff(self.shooter).is_some() => {
                ("They could meet only after the horizon.", QUADRATIC)
            }
            Outcome::Wasted if exact == Some(PAST) => (
                "Return null when no meeting lies ahead. A negative root is a shot into the past.",
                QUADRATIC,
            ),
            Outcome::Wasted => ("Return null when no meeting lies ahead.", QUADRATIC),
            Outcome::Late => {
                habit.unwrap_or(("There is an earlier meeting than the one that it found.", SEARCH))
            }
            Outcome::Missed => habit.or(exact).unwrap_or_else(|| self.unexplained_miss(evidence)),
            _ => self.no_shot(evidence),
        }
    }

    fn pace(&self) -> f64 {
        self.velocity.length() / self.speed
    }

    /// All that can be said is what sets this case apart from those that the code gets right.
    fn unexplained_miss(&self, evidence: &Evidence) -> Lesson {
        match *evidence.moves {
            [x, y] if !self.is_straight && self.is_on_course(self.shooter + DVec2::new(x, y)) => TANGENT,
            _ if evidence.fails_plain_cases => {
                ("It fails on most straight paths, so start with one of those.", BASICS)
            }
            _ if !self.is_straight => {
                ("On a curve, a search can stop in the wrong valley of the gap, or too soon.", SEARCH)
            }
            _ if (self.pace() - 1.0).abs() < SAME => {
                ("At equal speeds, iteration crawls and the textbook formula loses its digits.", EQUAL_SPEEDS)
            }
            _ if self.pace() > 1.0 => {
                ("A faster target is met at the smaller of two roots, if at all.", QUADRATIC)
            }
            _ => (
                "It seldom misses a straight path, so look for a step or a tolerance that is too coarse here.",
                SEARCH,
            ),
        }
    }

    /// For null, and for numbers that are no direction.
    fn no_shot(&self, evidence: &Evidence) -> Lesson {
        let (is_null, roots) = (evidence.outcome == Outcome::Refused, self.roots());
        match evidence.moves {
            [0.0, 0.0] => ("That has no length, so it is no direction. For no shot, return null.", BASICS),
            _ if evidence.fails_plain_cases && is_null => {
                ("It fails on most straight paths too, so check when it returns null.", QUADRATIC)
            }
            _ if evidence.fails_plain_cases => (
                "It fails on most straight paths too. A misspelt or missing field makes any sum NaN.",
                BASICS,
            ),
            _ if self.is_straight && (self.pace() - 1.0).abs() < SAME => {
                ("The speeds are equal, which is where the textbook formula divides by zero.", EQUAL_SPEEDS)
            }
            _ if !is_null && roots[0].is_nan() => (
                "The target is fast enough to make the discriminant negative, and that has no square root.",
                QUADRATIC,
            ),
            _ if !is_null => ("A direction needs a finite x and y.", BASICS),
            _ if !self.is_straight && !roots.iter().any(|root| *root > 0.0) => {
                ("The target could not be met if it flew straight, but it curves. Use at(t).", CURVES)
            }
            _ => ("It gives up on a meeting that exists.", if self.is_straight { QUADRATIC } else { SEARCH }),
        }
    }
}
