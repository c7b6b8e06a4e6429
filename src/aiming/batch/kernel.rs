//! The quadratic method on two targets at once, for all but the cases that rounding could decide.
//!
//! In the shooter's frame a hit solves a·t² + 2b·t + c = 0, with a = V² − u², b = V·r and c = r².
//! One loop answers the targets that cross the front and a second the rest, so neither has a
//! branch to guess. Every comparison is false for NaN, so bad input is left unanswered.

use std::ops::Range;

use super::lanes::{Lanes, Mask};
use super::vectors::Vectors;
use super::{BatchAims, BatchQuery};

/// The most targets in one run: few enough to stay in the nearest cache, and to be numbered by a byte.
pub(super) const RUN: usize = 256;

struct Chase<const D: usize> {
    position: Vectors<D>,
    velocity: Vectors<D>,
    r: Vectors<D>,
    v: Vectors<D>,
    v_squared: Lanes,
    a: Lanes,
    b: Lanes,
    c: Lanes,
    discriminant: Lanes,
    /// Not huge or tiny, and not so near a graze that the discriminant has cancelled.
    is_ordinary: Mask,
}

pub(super) struct Kernel<const D: usize> {
    position: Vectors<D>,
    velocity: Vectors<D>,
    speed: Lanes,
    horizon: Lanes,
    tolerance: Lanes,
    /// The rounding error of the shooter's position, which grows with its distance from the origin.
    blur: Lanes,
    // Fields, because V8 would rebuild a literal vector in every turn of a loop.
    /// A discriminant under this share of b² has lost too many digits to cancellation.
    graze: Lanes,
    /// Squares between these two neither overflow nor underflow in a product.
    huge: Lanes,
    tiny: Lanes,
    one: Lanes,
    /// The most that a squared distance may grow or shrink by the closest pass.
    spread: Lanes,
    /// A miss within this share of the distance from the tolerance is too close to call.
    rounding: Lanes,
    unanswered: Lanes,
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
            blur: Lanes::both((position.xyz().length() + velocity.xyz().length() * query.horizon) * 1e-12),
            graze: Lanes::both(1e-4),
            huge: Lanes::both(1e28),
            tiny: Lanes::both(1e-100),
            one: Lanes::both(1.0),
            spread: Lanes::both(1e6),
            rounding: Lanes::both(1e-9),
            unanswered: Lanes::both(f64::NAN),
        }
    }

    /// Answers the targets in `run` and returns whether that was all. The others get a time of NaN.
    #[cfg_attr(all(target_arch = "wasm32", feature = "_simd"), target_feature(enable = "simd128"))]
    #[inline(never)]
    pub fn answer<T: Copy + Into<f64>>(
        &self,
        positions: &[[T; D]],
        velocities: &[[T; D]],
        out: &mut BatchAims<D>,
        run: Range<usize>,
    ) -> bool {
        let (start, pairs) = (run.start, run.len().min(RUN) / 2);
        out.time[start + 2 * pairs..run.end].fill(f64::NAN);
        out.miss_distance[run.clone()].fill(0.0);
        // Equal lengths let the loop run without bounds checks.
        let paired_positions = &positions[start..].as_chunks().0[..pairs];
        let paired_velocities = &velocities[start..].as_chunks().0[..pairs];
        let hits = &mut out.hit[start..].as_chunks_mut().0[..pairs];
        let times = &mut out.time[start..].as_chunks_mut().0[..pairs];
        let directions = &mut out.direction[start..].as_chunks_mut().0[..pairs];
        let points = &mut out.point[start..].as_chunks_mut().0[..pairs];
        for pair in 0..pairs {
            let chase = self.chase(&paired_positions[pair], &paired_velocities[pair]);
            let (time, crosses) = self.crossing(&chase);
            times[pair] = time.to_array();
            // At a crossing the target is exactly as far away as the shot.
            directions[pair] = chase.r.moved(chase.v, time).times(self.one / (self.speed * time)).to_arrays();
            points[pair] = chase.position.moved(chase.velocity, time).to_arrays();
            hits[pair] = crosses.to_array();
        }

        // The misses are listed in a separate pass. In the loop above, each store's address would depend on a
        // square root, and stall the loads after it.
        let (mut passing, mut count) = ([0u8; RUN], 0);
        for (block, hits) in hits.as_flattened().chunks(8).enumerate() {
            if hits.first_chunk() != Some(&[true; 8]) {
                for (index, &hit) in (8 * block..).zip(hits) {
                    passing[count % RUN] = index as u8;
                    count += usize::from(!hit);
                }
            }
        }

        let mut is_complete = 2 * pairs == run.len();
        for pair in passing[..count].chunks(2) {
            let (i, j) = (start + usize::from(pair[0]), start + usize::from(pair[pair.len() - 1]));
            let chase = self.chase(&[positions[i], positions[j]], &[velocities[i], velocities[j]]);
            let time = self.valley(&chase);
            let offset = chase.r.moved(chase.v, time);
            let distance = offset.dot(offset).sqrt();
            let miss = (distance - self.speed * time).abs();
            let is_sure = self.is_sure(&chase, distance, miss);
            is_complete &= is_sure.all();
            [out.hit[i], out.hit[j]] = miss.below(self.tolerance).to_array();
            [out.time[i], out.time[j]] = is_sure.select(time, self.unanswered).to_array();
            [out.direction[i], out.direction[j]] = offset.times(self.one / distance).to_arrays();
            [out.point[i], out.point[j]] = chase.position.moved(chase.velocity, time).to_arrays();
            [out.miss_distance[i], out.miss_distance[j]] = miss.to_array();
        }
        is_complete
    }

    #[inline(always)]
    fn chase<T: Copy + Into<f64>>(&self, positions: &[[T; D]; 2], velocities: &[[T; D]; 2]) -> Chase<D> {
        let (position, velocity) = (Vectors::load(positions), Vectors::load(velocities));
        let (r, v) = (position.minus(self.position), velocity.minus(self.velocity));
        let (v_squared, b, c) = (v.dot(v), v.dot(r), r.dot(r));
        let a = v_squared - self.speed * self.speed;
        let discriminant = b * b - a * c;
        let is_ordinary =
            (b * b * self.graze + self.tiny).below(discriminant.abs()) & (c + v_squared).below(self.huge);
        Chase { position, velocity, r, v, v_squared, a, b, c, discriminant, is_ordinary }
    }

    /// The first root, in the form that does not cancel, and whether it is a hit.
    #[inline(always)]
    fn crossing(&self, &Chase { a, b, c, discriminant, is_ordinary, .. }: &Chase<D>) -> (Lanes, Mask) {
        let zero = Lanes::both(0.0);
        let (q, closes) = (discriminant.sqrt() + b.abs(), b.below(zero));
        let time = closes.select(c, q) / closes.select(q, zero - a);
        (time, is_ordinary & zero.below(time) & time.below(self.horizon))
    }

    /// When the gap is least: where the target recedes exactly as fast as the shot.
    #[inline(always)]
    fn valley(&self, &Chase { r, v, v_squared, a, b, .. }: &Chase<D>) -> Lanes {
        let zero = Lanes::both(0.0);
        let time = ((v.cross_squared(r) / a.abs()).sqrt() * self.speed - b) / v_squared;
        let time = (a.below(zero) | self.horizon.below(time)).select(self.horizon, time);
        zero.below(time).select(time, zero)
    }

    /// Whether a closest pass is accurate enough to return, and clearly on one side of the tolerance.
    #[inline(always)]
    fn is_sure(&self, chase: &Chase<D>, distance: Lanes, miss: Lanes) -> Mask {
        let (squared, spread) = (distance * distance, self.spread);
        // Cancellation spoils the direction if the target ends much nearer than it began, and the gap if much farther.
        let is_sound = chase.c.below(squared * spread) & squared.below(chase.c * spread);
        let doubt = self.blur + distance * self.rounding;
        chase.is_ordinary
            & Lanes::both(0.0).below(chase.a.abs())
            & is_sound
            & doubt.below((miss - self.tolerance).abs())
    }
}
