//! Checks that share nothing with the solvers but `Path::at`.

use leadshot::{Aim, Query};

use crate::distance;

/// The gap, or NaN where the path is undefined.
pub fn gap(query: &Query, t: f64) -> f64 {
    let target = query.target.at(query.path_time + t);
    target.map_or(f64::NAN, |point| distance(point, query.shooter.position) - query.shot.speed * t)
}

/// Fires along the answer's direction, and checks all that it says about the meeting.
#[track_caller]
pub fn assert_flies_true(query: &Query, answer: &Aim) {
    let (from, along, range) = (query.shooter.position, answer.direction, query.shot.speed * answer.time);
    let shot = [from.x + along.x * range, from.y + along.y * range, from.z + along.z * range];
    let target = query.target.at(query.path_time + answer.time).unwrap();
    let slack = 1e-13 * (distance(target, [0.0; 3]) + distance(from, [0.0; 3]) + range);
    assert!((0.0..=query.horizon).contains(&answer.time), "{answer:?}");
    assert!((distance(along, [0.0; 3]) - 1.0).abs() < 1e-14, "{answer:?}");
    assert!(distance(answer.point, target) <= slack, "{answer:?}");
    assert!((distance(shot, target) - answer.miss_distance).abs() <= slack, "{answer:?}");
    if answer.hit {
        assert!(answer.miss_distance <= query.tolerance.max(1e-6) + slack, "{answer:?}");
    }
}

pub struct Scan {
    pub zeros: Vec<f64>,
    /// The least |gap| on the grid.
    pub closest: f64,
}

/// Samples the whole horizon, and bisects each change of sign. One that does not close is a jump.
pub fn scan(query: &Query, steps: u32) -> Scan {
    let mut last = (0.0, gap(query, 0.0));
    let mut scan = Scan { zeros: Vec::new(), closest: last.1.abs() };
    for step in 1..=steps {
        let t = query.horizon * f64::from(step) / f64::from(steps);
        let here = gap(query, t);
        scan.closest = scan.closest.min(here.abs());
        if here * last.1 < 0.0 {
            let (mut low, mut high) = (last.0, t);
            for _ in 0..60 {
                let middle = 0.5 * (low + high);
                *(if gap(query, middle) * here > 0.0 { &mut high } else { &mut low }) = middle;
            }
            if gap(query, high).abs() < 1e-6 {
                scan.zeros.push(high);
            }
        }
        last = (t, here);
    }
    scan
}
