//! Ships, rocks and destinations as plain data. The tests and the `pilot_figures` example share them.

#[path = "../support/random.rs"]
mod random;

use std::f64::consts::{PI, TAU};

use leadshot::{Avoidance, Engine};
pub use random::Random;

pub type Point = [f64; 2];

pub fn distance(a: Point, b: Point) -> f64 {
    libm::hypot(a[0] - b[0], a[1] - b[1])
}

pub fn polar(length: f64, angle: f64) -> Point {
    [length * libm::cos(angle), length * libm::sin(angle)]
}

/// A round ship that starts at rest.
#[derive(Clone, Copy)]
pub struct Flyer {
    pub from: Point,
    pub heading: f64,
    /// `None` for a ship with no orders.
    pub to: Option<Point>,
    pub radius: f64,
    pub engine: Engine,
    pub avoidance: Avoidance,
}

impl Flyer {
    /// The standard ship, facing its destination.
    pub fn new(from: Point, to: Point) -> Self {
        let heading = libm::atan2(to[1] - from[1], to[0] - from[0]);
        let engine = Engine::new(60.0, 40.0, PI / 6.0);
        Self { from, heading, to: Some(to), radius: 10.0, engine, avoidance: Avoidance::Planned }
    }
}

#[derive(Clone, Copy)]
pub struct Rock {
    pub at: Point,
    pub radius: f64,
    pub velocity: Point,
}

#[derive(Clone)]
pub struct Layout {
    pub flyers: Vec<Flyer>,
    pub rocks: Vec<Rock>,
}

impl Layout {
    /// Ships that swap sides of a ring of radius 600.
    pub fn ring(count: u32) -> Self {
        let flyer = |index| {
            let angle = TAU * f64::from(index) / f64::from(count);
            Flyer::new(polar(600.0, angle), polar(-600.0, angle))
        };
        Self { flyers: (0..count).map(flyer).collect(), rocks: Vec::new() }
    }

    /// One ship that crosses 1,600 units, through 50 drifting rocks in a square of 1,000.
    pub fn asteroids(seed: u64) -> Self {
        let mut random = Random(seed);
        let rock = |_| Rock {
            at: [random.between(-500.0, 500.0), random.between(-500.0, 500.0)],
            radius: random.between(10.0, 45.0),
            velocity: polar(random.between(0.0, 12.0), random.between(0.0, TAU)),
        };
        Self { flyers: vec![Flyer::new([-800.0, 0.0], [800.0, 0.0])], rocks: (0..50).map(rock).collect() }
    }

    /// The same, with `change` made to every ship.
    pub fn with(mut self, change: impl FnMut(&mut Flyer)) -> Self {
        self.flyers.iter_mut().for_each(change);
        self
    }
}
