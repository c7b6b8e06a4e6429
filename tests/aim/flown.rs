//! Real shots flown by integrators that share nothing with the solver's closed forms.

use leadshot::{Aim, Query, Vector};

use crate::distance;

pub type Point = [f64; 3];

pub fn add(a: Point, b: Point, scale: f64) -> Point {
    [0, 1, 2].map(|axis| a[axis] + scale * b[axis])
}

pub fn angle(a: Point, b: Point) -> f64 {
    let cross = [0, 1, 2].map(|i| a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);
    libm::atan2(distance(cross, [0.0; 3]), a[0] * b[0] + a[1] * b[1] + a[2] * b[2])
}

/// Where a shot fired now along `aim` is at each of `steps + 1` even ages up to `age`.
fn fly(query: &Query, aim: Point, age: f64, steps: usize) -> Vec<Point> {
    let (shooter, shot) = (query.shooter, query.shot);
    let pull = |v: Point| {
        add(add(shot.gravity.into(), aim, shot.thrust), add(v, shot.wind.into(), -1.0), -shot.drag)
    };
    let mut p = add(shooter.position.into(), aim, shot.barrel);
    let mut v = add(shooter.velocity.into(), aim, shot.speed);
    let (mut trail, h, mut ticks) = (vec![p], age / steps as f64, 0.0);
    for step in 1..=steps {
        if let Some(tick) = shot.tick {
            let now = h * step as f64;
            while ticks * tick < now {
                v = add(v, pull(v), tick);
                (p, ticks) = (add(p, v, tick), ticks + 1.0);
            }
            trail.push(add(p, v, now - ticks * tick));
        } else {
            // RK4.
            let v2 = add(v, pull(v), h / 2.0);
            let v3 = add(v, pull(v2), h / 2.0);
            let v4 = add(v, pull(v3), h);
            for (stage, weight) in [(v, 1.0), (v2, 2.0), (v3, 2.0), (v4, 1.0)] {
                (p, v) = (add(p, stage, weight * h / 6.0), add(v, pull(stage), weight * h / 6.0));
            }
            trail.push(p);
        }
    }
    trail
}

/// Fires as the answer says, and checks all that it says about the meeting.
#[track_caller]
pub fn assert_lands(query: &Query, answer: &Aim) {
    let Aim { time, fire_time, direction, .. } = *answer;
    assert!(query.shot.delay <= fire_time && fire_time <= time && time <= query.horizon, "{answer:?}");
    assert!((distance(direction, Vector::ZERO) - 1.0).abs() < 1e-14, "{answer:?}");
    match query.shooter.turret {
        None => assert_eq!(fire_time, query.shot.delay),
        Some(turret) => {
            let swing = angle(turret.facing.into(), direction.into());
            assert!(swing <= turret.turn_rate * (fire_time + 1e-13) + 1e-13, "{swing} for {answer:?}");
        }
    }
    let age = time - fire_time;
    let steps = 1000 + (40.0 * query.shot.drag * age) as usize;
    let shot = add(fly(query, direction.into(), age, steps)[steps], query.shooter.velocity.into(), fire_time);
    let target = query.target.at(query.path_time + time).unwrap();
    let slack = 1e-6 + 1e-11 * distance(shot, Vector::ZERO);
    assert!(distance(answer.point, target) <= slack, "{answer:?}");
    let miss = distance(shot, target);
    assert!((miss - answer.miss_distance).abs() <= slack, "flew to {miss} for {answer:?}");
    assert!(!answer.hit || answer.miss_distance <= 1.01 * query.tolerance + slack, "{answer:?}");
}

/// Even times from the delay to the horizon, with the target and the front at each.
pub struct Grid<'a> {
    query: &'a Query<'a>,
    pub step: f64,
    targets: Vec<Point>,
    /// By age: the centre and the radius, from two opposite shots.
    fronts: Vec<(Point, f64)>,
}

impl<'a> Grid<'a> {
    pub fn new(query: &'a Query<'a>, steps: usize) -> Self {
        let length = query.horizon - query.shot.delay;
        let step = length / steps as f64;
        let fine = 1 + (40.0 * query.shot.drag * step) as usize;
        let [right, left] = [1.0, -1.0].map(|x| fly(query, [x, 0.0, 0.0], length, steps * fine));
        let front = |(a, b): (Point, Point)| (add(a, add(b, a, -1.0), 0.5), 0.5 * distance(a, b));
        let target = |index| query.target.at(query.path_time + query.shot.delay + step * index as f64);
        let targets = (0..=steps).map(|index| target(index).map_or([f64::NAN; 3], Into::into)).collect();
        Self { query, step, targets, fronts: right.into_iter().zip(left).step_by(fine).map(front).collect() }
    }

    pub fn time(&self, index: usize) -> f64 {
        self.query.shot.delay + self.step * index as f64
    }

    /// The target's offset from the front's centre at the time `met`, and the radius, for a shot at `fired`.
    pub fn view(&self, fired: usize, met: usize) -> (Point, f64) {
        let (center, radius) = self.fronts[met - fired];
        let center = add(center, self.query.shooter.velocity.into(), self.time(fired));
        (add(self.targets[met], center, -1.0), radius)
    }

    pub fn gap(&self, fired: usize, met: usize) -> f64 {
        let (offset, radius) = self.view(fired, met);
        distance(offset, [0.0; 3]) - radius
    }

    /// Each time by which the gap has just changed sign.
    pub fn crossings(&self, fired: usize) -> impl Iterator<Item = usize> {
        let crosses = move |&met: &usize| self.gap(fired, met - 1) * self.gap(fired, met) < 0.0;
        (fired + 1..self.targets.len()).filter(crosses)
    }
}
