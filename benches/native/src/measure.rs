//! Timing, seeded inputs, and the rows of the table.

use std::hint::black_box;
use std::time::{Duration, Instant};

pub const INPUTS: usize = 1000;
const BUDGET: Duration = Duration::from_millis(1200);

pub struct Random(pub u64);

impl Random {
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        low + (high - low) * ((self.0 >> 11) as f64 / (1u64 << 53) as f64)
    }

    pub fn vector<const AXES: usize>(&mut self, reach: f64) -> [f64; AXES] {
        [(); AXES].map(|()| self.between(-reach, reach))
    }
}

/// Runs the two over every input by turns, so that both meet the same machine, and gives each one's
/// best time for one input.
pub fn race<A, B>(ours: impl Fn(usize) -> A, peer: impl Fn(usize) -> B) -> [f64; 2] {
    fn lap<T>(work: &impl Fn(usize) -> T) -> f64 {
        let start = Instant::now();
        for index in 0..INPUTS {
            black_box(work(black_box(index)));
        }
        start.elapsed().as_secs_f64() / INPUTS as f64
    }
    let (start, mut best) = (Instant::now(), [f64::INFINITY; 2]);
    while start.elapsed() < BUDGET {
        best = [best[0].min(lap(&ours)), best[1].min(lap(&peer))];
    }
    best
}

pub fn duration(seconds: f64) -> String {
    match seconds {
        ..1e-6 => format!("{:.0} ns", seconds * 1e9),
        ..1e-3 => format!("{:.2} µs", seconds * 1e6),
        _ => format!("{:.2} ms", seconds * 1e3),
    }
}

/// `goal` is the least wanted ratio of the peer's time to ours.
pub fn row(work: &str, peer: &str, [ours, theirs]: [f64; 2], goal: Option<f64>, answers: &str) {
    let ratio = theirs / ours;
    let goal = goal
        .map_or("–".into(), |goal| format!("{goal:.2}×{}", if ratio < goal { ", **missed**" } else { "" }));
    println!(
        "| {work} | {peer} | {} | {} | {ratio:.2}× | {goal} | {answers} |",
        duration(ours),
        duration(theirs)
    );
}

/// Counts the inputs on which two answers, each a time or none, are the same to within `tolerance`.
pub fn agreeing(
    ours: impl Fn(usize) -> Option<f64>,
    peer: impl Fn(usize) -> Option<f64>,
    tolerance: f64,
) -> usize {
    let same = |index: &usize| match (ours(*index), peer(*index)) {
        (Some(a), Some(b)) => (a - b).abs() <= tolerance,
        (a, b) => a == b,
    };
    (0..INPUTS).filter(same).count()
}
