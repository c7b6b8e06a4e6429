//! Seeded random scenes.

use glam::DVec3;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::scene::{Mover, Scene, Shape, Turn};

/// A supply of numbers, and the style of the scene to build from them.
pub struct Draws {
    state: u64,
    pub planar: bool,
    /// Small whole numbers make parallel edges, shared corners and collapsed triangles common.
    pub whole: bool,
}

/// Runs `check` `weight` times for each of `PROPTEST_CASES` draws, which are 300 unless it is set.
pub fn for_draws(seed: u64, weight: u32, check: impl Fn(&mut Draws)) {
    let cases = weight * std::env::var("PROPTEST_CASES").map_or(300, |count| count.parse().unwrap());
    let config = Config { cases, rng_seed: RngSeed::Fixed(seed), ..Config::default() };
    let mut runner = TestRunner::new(Config { failure_persistence: None, max_shrink_iters: 0, ..config });
    let run = runner.run(&any::<(u64, bool, bool)>(), |(state, planar, whole)| {
        check(&mut Draws { state, planar, whole });
        Ok(())
    });
    run.unwrap();
}

impl Draws {
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.state = self.state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        low + (high - low) * ((self.state >> 11) as f64 / (1u64 << 53) as f64)
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.between(0.0, count as f64) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn number(&mut self, size: f64) -> f64 {
        if self.whole { self.between(-size, size + 1.0).floor() } else { self.between(-size, size) }
    }

    pub fn vector(&mut self, size: f64) -> DVec3 {
        DVec3::new(self.number(size), self.number(size), if self.planar { 0.0 } else { self.number(size) })
    }

    pub fn triangle(&mut self) -> Shape {
        let size = self.pick(&[1.0, 2.0, 2.0]);
        Shape::Triangle([(); 3].map(|()| self.vector(size)))
    }

    pub fn shape(&mut self) -> Shape {
        if self.below(3) == 0 {
            Shape::Ball(self.vector(1.0), self.number(2.0).abs())
        } else {
            self.triangle()
        }
    }

    pub fn turn(&mut self) -> Turn {
        if self.planar {
            Turn::Angle(self.between(-7.0, 7.0))
        } else {
            Turn::Quaternion([(); 4].map(|()| self.between(-1.0, 1.0)))
        }
    }

    /// `a` heads roughly for `b`, so that hits and misses are both common.
    pub fn approach(&mut self, a: Vec<Shape>, b: Vec<Shape>, range: f64) -> Scene {
        let b = Mover { position: self.vector(1.0), velocity: self.vector(1.0), ..Mover::still(b) };
        let position = self.vector(range);
        let a = Mover { position, velocity: self.vector(2.0) - position, ..Mover::still(a) };
        Scene::new(a, b, self.pick(&[1.0, 2.0]))
    }

    pub fn pair(&mut self) -> Scene {
        let (a, b) = (self.shape(), self.shape());
        self.approach(vec![a], vec![b], 5.0)
    }

    /// Moves each coordinate by up to two floats.
    pub fn jitter(&mut self, vector: DVec3) -> DVec3 {
        let moved = vector.to_array().map(|it| it * (1.0 + self.pick(&[-1.0, 0.0, 1.0]) * f64::EPSILON));
        DVec3::from(moved)
    }

    pub fn jittered(&mut self, scene: &Scene) -> Scene {
        scene.with_both(|mover| {
            (mover.position, mover.velocity) = (self.jitter(mover.position), self.jitter(mover.velocity));
            for shape in &mut mover.shapes {
                *shape = shape.map(|point| self.jitter(point));
            }
        })
    }
}
