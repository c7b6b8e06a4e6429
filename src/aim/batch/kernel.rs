//! The quadratic method on two targets at once, for all but the cases that rounding could decide.
//!
//! In the shooter's frame a hit solves a·t² + 2b·t + c = 0, with a = V² − u², b = V·r and c = r².
//! `inline(always)` keeps the lanes in registers in a build for size.

use super::lanes::{Lanes, Mask};
use super::{BatchAims, BatchQuery};
use crate::Vector;

/// Two vectors. With `D` = 2 nothing reads `z`, so its arithmetic is compiled away.
#[derive(Clone, Copy)]
struct Vectors<const D: usize> {
    x: Lanes,
    y: Lanes,
    z: Lanes,
}

impl<const D: usize> Vectors<D> {
    #[inline(always)]
    fn both(vector: Vector) -> Self {
        Self { x: Lanes::both(vector.x), y: Lanes::both(vector.y), z: Lanes::both(vector.z) }
    }

    #[inline(always)]
    fn load<T: Copy + Into<f64>>([first, second]: &[[T; D]; 2]) -> Self {
        let axis = |axis: usize| Lanes::new(first[axis].into(), second[axis].into());
        Self { x: axis(0), y: axis(1), z: axis(D - 1) }
    }

    #[inline(always)]
    fn store(self, [first, second]: &mut [[f64; D]; 2]) {
        [first[0], second[0]] = self.x.to_array();
        [first[1], second[1]] = self.y.to_array();
        if D == 3 {
            [first[D - 1], second[D - 1]] = self.z.to_array();
        }
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y, z: self.z - other.z }
    }

    #[inline(always)]
    fn times(self, factor: Lanes) -> Self {
        Self { x: self.x * factor, y: self.y * factor, z: self.z * factor }
    }

    #[inline(always)]
    fn moved(self, velocity: Self, time: Lanes) -> Self {
        let Self { x, y, z } = velocity.times(time);
        Self { x: self.x + x, y: self.y + y, z: self.z + z }
    }

    #[inline(always)]
    fn dot(self, other: Self) -> Lanes {
        let flat = self.x * other.x + self.y * other.y;
        if D == 3 { flat + self.z * other.z } else { flat }
    }

    #[inline(always)]
    fn cross_squared(self, other: Self) -> Lanes {
        let x = self.y * other.z - self.z * other.y;
        let y = self.z * other.x - self.x * other.z;
        let z = self.x * other.y - self.y * other.x;
        if D == 3 { x * x + y * y + z * z } else { z * z }
    }
}

pub(super) struct Kernel<const D: usize> {
    position: Vectors<D>,
    velocity: Vectors<D>,
    speed: Lanes,
    horizon: Lanes,
    tolerance: Lanes,
    /// How far from the origin the shooter gets, which rounding grows with.
    remoteness: Lanes,
}

impl<const D: usize> Kernel<D> {
    pub fn new(query: &BatchQuery) -> Self {
        let (position, velocity) = (query.shooter.position, query.shooter.velocity);
        Self {
            position: Vectors::both(position),
            velocity: Vectors::both(velocity),
            speed: Lanes::both(query.shot.speed),
            horizon: Lanes::both(query.horizon),
            tolerance: Lanes::both(query.tolerance),
            remoteness: Lanes::both(position.xyz().length() + velocity.xyz().length() * query.horizon),
        }
    }

    /// Answers pairs from `start` on, and returns the index of the first target left unanswered.
    #[cfg_attr(all(target_arch = "wasm32", feature = "js"), target_feature(enable = "simd128"))]
    #[inline(never)]
    pub fn run<T: Copy + Into<f64>>(
        &self,
        positions: &[[T; D]],
        velocities: &[[T; D]],
        out: &mut BatchAims<D>,
        start: usize,
    ) -> usize {
        // Equal lengths let the loop run without bounds checks.
        let positions = positions[start..].as_chunks::<2>().0;
        let pairs = positions.len();
        let velocities = &velocities[start..].as_chunks().0[..pairs];
        let hits = &mut out.hit[start..].as_chunks_mut().0[..pairs];
        let times = &mut out.time[start..].as_chunks_mut().0[..pairs];
        let directions = &mut out.direction[start..].as_chunks_mut().0[..pairs];
        let points = &mut out.point[start..].as_chunks_mut().0[..pairs];
        let misses = &mut out.miss_distance[start..].as_chunks_mut().0[..pairs];
        for pair in 0..pairs {
            let (position, velocity) = (Vectors::load(&positions[pair]), Vectors::load(&velocities[pair]));
            let pass = self.solve(position.minus(self.position), velocity.minus(self.velocity));
            if !pass.is_ordinary.all() {
                return start + 2 * pair;
            }
            hits[pair] = pass.hit.to_array();
            times[pair] = pass.time.to_array();
            pass.direction.store(&mut directions[pair]);
            position.moved(velocity, pass.time).store(&mut points[pair]);
            misses[pair] = pass.miss_distance.to_array();
        }
        start + 2 * pairs
    }

    /// Every comparison is false for NaN, so bad input is never ordinary.
    #[inline(always)]
    fn solve(&self, r: Vectors<D>, v: Vectors<D>) -> Pass<D> {
        let (number, zero, u) = (Lanes::both, Lanes::both(0.0), self.speed);
        let (v_squared, b, c) = (v.dot(v), v.dot(r), r.dot(r));
        let a = v_squared - u * u;
        let discriminant = b * b - a * c;
        // Near a graze the discriminant has cancelled.
        let mut is_ordinary =
            (b * b * number(1e-4)).below(discriminant.abs()) & (c + v_squared).below(number(1e28));
        let (q, closes) = (discriminant.abs().sqrt() + b.abs(), b.below(zero));
        let mut time = closes.select(c, q) / closes.select(q, zero - a);
        let crosses = zero.below(discriminant) & zero.below(time) & time.below(self.horizon);
        let all_cross = crosses.all();
        if !all_cross {
            // The gap is least where the target recedes exactly as fast as the shot.
            let valley = ((v.cross_squared(r) / a.abs()).sqrt() * u - b) / v_squared;
            let valley = (a.below(zero) | self.horizon.below(valley)).select(self.horizon, valley);
            time = crosses.select(time, zero.below(valley).select(valley, zero));
            is_ordinary = is_ordinary & (crosses | zero.below(a.abs()));
        }
        let offset = r.moved(v, time);
        let squared = offset.dot(offset);
        // Much nearer than it began, the direction has cancelled. Much farther, the gap has.
        is_ordinary = is_ordinary & (c * number(1e-12) + number(1e-100)).below(squared);
        is_ordinary = is_ordinary & squared.below(c * number(1e6));
        let distance = squared.sqrt();
        let gap = distance - u * time;
        let mut hit = crosses;
        if !all_cross {
            let doubt = (self.remoteness + c.sqrt() + distance) * number(1e-12);
            hit = crosses | gap.below(self.tolerance);
            is_ordinary = is_ordinary & (crosses | doubt.below((gap - self.tolerance).abs()));
        }
        Pass {
            is_ordinary,
            hit,
            time,
            direction: offset.times(number(1.0) / distance),
            miss_distance: gap.abs(),
        }
    }
}

struct Pass<const D: usize> {
    /// Where this is false, the rest means nothing.
    is_ordinary: Mask,
    hit: Mask,
    time: Lanes,
    direction: Vectors<D>,
    miss_distance: Lanes,
}
