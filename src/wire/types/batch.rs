//! A batch. Its arrays are JavaScript's to read and to fill, a chunk at a time.

use super::aim::AimQuery;
use crate::aiming::query::{DEFAULT_HORIZON, DEFAULT_TOLERANCE};
use crate::wire::{Flat, List, Optional, Unread};
use crate::{BatchQuery, Shooter, Shot};

record! {
    BatchQuery {
        shooter: Shooter => "Pick<Shooter, \"position\" | \"velocity\">",
        shot: Shot => "Pick<Shot, \"speed\">",
        /// The latest time of a hit, in seconds from now. The default is 30.
        horizon: f64 = DEFAULT_HORIZON,
        /// A pass this close is a hit. The default is 1e-6.
        tolerance: f64 = DEFAULT_TOLERANCE,
    }
}

record! {
    /// What `aimBatch` is asked.
    struct Batch as "BatchQuery" {
        query: Flat<BatchQuery>,
        /// Where the targets are now, as `x, y, x, y, …` or `x, y, z, x, y, z, …`.
        positions: Unread => "Float64Array | Float32Array",
        /// Their constant velocities, laid out the same way.
        velocities: Unread => "Float64Array | Float32Array",
        /// The default is 3 if the shooter has a `z`, and otherwise 2.
        dimensions: Optional<u32> => "2 | 3",
        /// An earlier result, to overwrite and return. Its arrays are replaced if the count has changed.
        out: Optional<Unread> => "BatchAims",
    }
}

const MOST_ALONG: usize = 1_000_000;

/// One number a target.
pub(crate) struct EachTarget;

spelling! {
    EachTarget: Vec<f64> = List<f64>,
    read |input| input.finite_numbers(MOST_ALONG),
    plain Vec::clone,
    shape alias!(= List<f64>),
}

record! {
    /// What `aimBatch` is asked about targets that share one path.
    struct Along as "AlongQuery" {
        query: Flat<AimQuery>,
        /// How far along the path each target is now, in seconds.
        path_times: EachTarget => "Float64Array | Float32Array | readonly number[]",
        /// How many seconds of the path each covers in one. The default is 1.
        path_rates: Optional<EachTarget> => "Float64Array | Float32Array | readonly number[]",
        /// The default is 3 if anything has a `z`, and otherwise 2.
        dimensions: Optional<u32> => "2 | 3",
        /// An earlier result, to overwrite and return. Its arrays are replaced if the count has changed.
        out: Optional<Unread> => "AlongAims",
    }
}

record! {
    struct AlongAddresses { count: usize, dimensions: u32, fire_time: usize, aims: ChunkAims }
}

record! {
    /// How many targets a chunk holds, and the addresses to copy them to.
    struct BatchPlan { dimensions: u32, chunk: usize, positions: usize, velocities: usize }
}

record! {
    /// The address of each array of a chunk's answers.
    struct ChunkAims { hit: usize, time: usize, direction: usize, point: usize, miss_distance: usize }
}
