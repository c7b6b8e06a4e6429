//! Random queries of every kind, against a brute-force scan.

use std::cell::Cell;

use leadshot::{Method, Path, Query, Shooter, Shot, Waypoints, aim, aim_all};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::oracle::{assert_flies_true, gap, scan};

/// Terms of a coordinate: smooth ones, corners, infinite slopes, jumps, holes and poles.
const TERMS: [&str; 18] = [
    "a t/10",
    "a sin(w t + c)",
    "a cos(w t) sin(t/2)",
    "a exp(w t/20)/10",
    "a atan(5(t - c))",
    "a exp(-(20(t - c))^2)",
    "a abs(t - c)/10",
    "a abs(sin(w t))",
    "a min(t, c)/5",
    "a max(cos(w t), 0)",
    "a sqrt(abs(t - c))/3",
    "a sqrt(t + 20)/3",
    "a asin(sin(w t))",
    "a sqrt(abs(cos(w t)))",
    "a floor(w t)/20",
    "a mod(t, c)/5",
    "a ln(t - c/4)/3",
    "a/(t - c)",
];

/// A supply of numbers in −1..1, from which a whole query is built.
pub struct Draws(pub std::vec::IntoIter<f64>);

impl Draws {
    pub fn signed(&mut self, size: f64) -> f64 {
        size * self.0.next().unwrap()
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * (0.5 + self.signed(0.5))
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0.0, choices.len() as f64) as usize]
    }

    pub fn vector(&mut self, around: f64, size: f64) -> [f64; 3] {
        let depth = self.pick(&[0.0, size]);
        [around + self.signed(size), around + self.signed(size), self.signed(depth)]
    }

    fn coordinate(&mut self, around: f64) -> String {
        let mut text = format!("{}", around + self.signed(500.0));
        for _ in 0..2 {
            let term = self.pick(&TERMS).replacen('a', &format!("({})", self.signed(250.0)), 1);
            let term = term.replace('w', &format!("{}", self.between(0.2, 4.0)));
            let c = self.between(0.5, 12.0);
            text +=
                &format!(" + {}", term.replace(" c)", &format!(" {c})")).replace("c/4", &format!("{c}/4")));
        }
        text
    }
}

pub fn cases() -> u32 {
    std::env::var("PROPTEST_CASES").map_or(300, |count| count.parse().unwrap())
}

/// Runs `check` on seeded queries near the origin and a million units from it.
fn for_queries(seed: u64, path: impl Fn(&mut Draws, f64) -> Path, check: impl Fn(&Query)) {
    let config = Config { cases: cases(), rng_seed: RngSeed::Fixed(seed), ..Config::default() };
    let mut runner = TestRunner::new(Config { failure_persistence: None, max_shrink_iters: 0, ..config });
    let run = runner.run(&prop::collection::vec(-1.0..1.0, 90), |numbers| {
        let mut draws = Draws(numbers.into_iter());
        let around = draws.pick(&[0.0, 0.0, 1e6]);
        let (target, shooter) = (path(&mut draws, around), Shooter::at(draws.vector(around, 100.0)));
        let speed = draws.pick(&[20.0, 100.0, 400.0]) * draws.between(0.3, 1.0);
        let query = Query::new(shooter, &target, Shot::new(speed))
            .with_path_time(draws.pick(&[0.0, 1.0]) * draws.signed(5.0))
            .with_horizon(draws.between(12.0, 30.0))
            .with_tolerance(draws.pick(&[1e-6, 1e-6, 0.0, 15.0]));
        check(&query);
        Ok(())
    });
    run.unwrap();
}

/// Checks the earliest hit and the list of all hits, and that at least `share` of them are proven.
fn agrees_with_a_scan(seed: u64, share: f64, path: impl Fn(&mut Draws, f64) -> Path) {
    let (proven, hits) = (Cell::new(0), Cell::new(0));
    for_queries(seed, path, |query| {
        let (first, all, truth) = (aim(query).unwrap(), aim_all(query).unwrap(), scan(query, 6000));
        proven.set(proven.get() + u32::from(first.proven && all.proven));
        hits.set(hits.get() + u32::from(first.hit));
        assert_flies_true(query, &first);
        all.hits.iter().for_each(|hit| assert_flies_true(query, hit));
        assert!(all.hits.windows(2).all(|pair| pair[0].time < pair[1].time), "{all:?}");
        assert_eq!(all.hits.first().map(|hit| hit.time), first.hit.then_some(first.time));
        for zero in &truth.zeros {
            assert!(all.hits.iter().any(|hit| (hit.time - zero).abs() < 1e-7), "{zero} is not in {all:?}");
        }
        if !first.hit {
            assert!(truth.closest > query.tolerance, "{first:?}");
            assert!(first.miss_distance <= truth.closest + 1e-3, "{} beats {first:?}", truth.closest);
        } else if first.proven {
            // Once within the tolerance, the target does not leave again before the hit.
            let misses = (0..500).map(|step| gap(query, first.time * f64::from(step) / 500.0).abs());
            let mut visit = misses.skip_while(|miss| miss.is_nan() || *miss > query.tolerance);
            assert!(visit.all(|miss| miss <= 1.02 * query.tolerance + 1e-8), "{first:?}");
        }
    });
    println!("{} proven and {} hits of {}", proven.get(), hits.get(), cases());
    assert!(f64::from(proven.get()) >= share * f64::from(cases()));
    assert!(hits.get() > cases() / 10 && hits.get() < cases());
}

fn straight(draws: &mut Draws, around: f64) -> Path {
    Path::linear(draws.vector(around, 600.0), draws.vector(0.0, 150.0)).unwrap()
}

#[test]
fn straight_lines() {
    agrees_with_a_scan(1, 1.0, straight);
}

#[test]
fn parabolas() {
    agrees_with_a_scan(2, 1.0, |draws, around| {
        let (position, velocity) = (draws.vector(around, 600.0), draws.vector(0.0, 150.0));
        Path::accelerating(position, velocity, draws.vector(0.0, 20.0)).unwrap()
    });
}

#[test]
fn circles() {
    agrees_with_a_scan(3, 1.0, |draws, around| {
        let (center, radius) = (draws.vector(around, 600.0), draws.between(0.0, 400.0));
        Path::circle_about(center, radius, draws.signed(6.0), draws.signed(4.0), draws.vector(0.0, 1.0))
            .unwrap()
    });
}

#[test]
fn formulas_with_corners_infinite_slopes_jumps_and_poles() {
    agrees_with_a_scan(4, 0.995, |draws, around| {
        crate::formula(&draws.coordinate(around), &draws.coordinate(around))
    });
}

pub fn route(draws: &mut Draws, around: f64) -> Path {
    let mut points: Vec<_> = (0..draws.pick(&[1, 2, 3, 6, 9])).map(|_| draws.vector(around, 600.0)).collect();
    // A pause, or a turn straight back.
    points.push(points[points.len().saturating_sub(draws.pick(&[1, 2, 9]))]);
    let mut time = draws.signed(3.0);
    let waypoints = if draws.pick(&[true, false]) {
        Waypoints::at_speed(points, draws.between(20.0, 500.0))
    } else {
        let times = points.iter().map(|_| {
            time += draws.between(0.2, 4.0);
            time
        });
        Waypoints::timed(points.clone(), times)
    };
    Path::waypoints(waypoints.smooth(draws.pick(&[true, false])).looped(draws.pick(&[true, false]))).unwrap()
}

#[test]
fn waypoints() {
    agrees_with_a_scan(5, 1.0, route);
}

#[test]
fn callbacks_with_each_set_of_bounds() {
    for (has_speed, has_acceleration) in [(true, false), (false, true), (true, true), (false, false)] {
        agrees_with_a_scan(6, if has_speed || has_acceleration { 0.995 } else { 0.0 }, |draws, around| {
            let (radius, rate) = (draws.between(0.0, 300.0), draws.between(0.1, 3.0));
            let circle = Path::circle(draws.vector(around, 600.0), radius, rate, draws.signed(4.0)).unwrap();
            let (speed, acceleration) = (radius * rate, radius * rate * rate);
            let at = move |t| circle.at(t).unwrap();
            Path::callback(at, has_speed.then_some(speed), has_acceleration.then_some(acceleration)).unwrap()
        });
    }
}

#[test]
fn the_closed_forms_agree_with_the_march() {
    for_queries(7, straight, |query| {
        let (start, next) = (query.target.at(0.0).unwrap(), query.target.at(1024.0).unwrap());
        let [x, y, z] = [(start.x, next.x), (start.y, next.y), (start.z, next.z)]
            .map(|(from, to)| format!("{from} + ({})t", (to - from) / 1024.0));
        let (formula, mut marched) = (Path::formula_3d(&x, &y, &z, &[]).unwrap(), *query);
        marched.target = &formula;
        let (expected, expected_all) = (aim(&marched).unwrap(), aim_all(&marched).unwrap());
        for method in [Method::Quadratic, Method::Vector] {
            let query = query.with_method(method);
            let (answer, all) = (aim(&query).unwrap(), aim_all(&query).unwrap());
            assert_flies_true(&query, &answer);
            assert_eq!(
                (answer.hit, answer.proven, all.hits.len()),
                (expected.hit, true, expected_all.hits.len())
            );
            for (ours, theirs) in all.hits.iter().zip(&expected_all.hits).chain([(&answer, &expected)]) {
                crate::assert_near(ours.time, theirs.time, 1e-6);
                crate::assert_near(ours.miss_distance, theirs.miss_distance, 1e-6);
            }
        }
    });
}

/// The least shot speed that reaches the target, and when, if that is well before the horizon.
fn slowest_hit(query: &Query) -> Option<(f64, f64)> {
    let needed = |t: f64| (gap(query, t) / t + query.shot.speed).min(f64::INFINITY);
    let (mut best, mut step) = (query.horizon, query.horizon / 6000.0);
    let mut times: Vec<_> = (1..6000).map(|index| step * f64::from(index)).collect();
    for _ in 0..14 {
        best = times.iter().copied().min_by(|a, b| needed(*a).total_cmp(&needed(*b)))?;
        step /= 10.0;
        times = (-10..=10).map(|index| best + step * f64::from(index)).collect();
    }
    (best < 0.99 * query.horizon && needed(best) > 1.0).then(|| (needed(best), best))
}

#[test]
fn a_shot_that_is_only_just_fast_enough_hits() {
    let path = |draws: &mut Draws, around| match draws.pick(&[0, 1, 2]) {
        0 => route(draws, around),
        1 => straight(draws, around),
        _ => crate::formula(&draws.coordinate(around), &draws.coordinate(around)),
    };
    let (grazes, proven) = (Cell::new(0), Cell::new(0));
    for_queries(8, path, |query| {
        let Some((speed, time)) = slowest_hit(query) else { return };
        let mut query = query.with_tolerance(1e-6);
        // The shot passes half a tolerance short.
        query.shot.speed = speed - 5e-7 / time;
        let answer = aim(&query).unwrap();
        assert!(answer.hit && answer.time < time + 1e-3, "{time}: {answer:?}");
        assert_flies_true(&query, &answer);
        grazes.set(grazes.get() + 1);
        proven.set(proven.get() + u32::from(answer.proven));
    });
    // At a peak of asin(sin t) the formula's own rounding is wider than the tolerance, so a graze
    // there is found but cannot be proven.
    println!("{} proven of {} grazes", proven.get(), grazes.get());
    assert!(grazes.get() > cases() / 4 && proven.get() > grazes.get() * 9 / 10);
}
