//! `aimBatch`. JavaScript passes the targets through a chunk at a time, so the memory stays small and
//! each chunk stays in the cache from its copy in to its copy out.

use std::cell::Cell;

use crate::math::check;
use crate::wire::types::batch::{self, Along, AlongAddresses, BatchPlan, ChunkAims};
use crate::wire::{Reader, Wire};
use crate::{BatchAims, BatchQuery, Error, Result, Shooter, aim_along, aim_batch};

const CHUNK: usize = 1024;

#[derive(Default)]
struct Batch {
    /// With its dimensions.
    query: Option<(BatchQuery, u32)>,
    positions: Vec<f64>,
    velocities: Vec<f64>,
    flat: BatchAims<2>,
    solid: BatchAims<3>,
}

thread_local! {
    static BATCH: Cell<Option<Box<Batch>>> = const { Cell::new(None) };
}

/// It is taken out and not borrowed, so that running out of memory spoils no later call.
fn with_batch<R>(work: impl FnOnce(&mut Batch) -> R) -> R {
    let mut batch = BATCH.take().unwrap_or_default();
    let result = work(&mut batch);
    BATCH.set(Some(batch));
    result
}

exports! {
    /// Reads all of the query but its arrays.
    fn batch_begin(input) -> BatchPlan {
        let batch::Batch { query, dimensions, .. } = batch::Batch::read(input)?;
        let dimensions = dimensions.map_or_else(|| implied_dimensions(input), Ok)?;
        if !matches!(dimensions, 2 | 3) {
            return Err(check::refuse("dimensions", "2 or 3", dimensions.into()));
        }
        query.check(dimensions as usize)?;
        with_batch(|batch| {
            batch.query = Some((query, dimensions));
            let [positions, velocities] = [&mut batch.positions, &mut batch.velocities].map(|numbers| {
                numbers.resize(3 * CHUNK, 0.0);
                numbers.as_mut_ptr().expose_provenance()
            });
            Ok(BatchPlan { dimensions, chunk: CHUNK, positions, velocities })
        })
    }

    /// Solves the `count` targets that were copied in.
    fn batch_solve(input) -> ChunkAims {
        let (first, count) = (usize::read(&input.get("first")?)?, CHUNK.min(usize::read(&input.get("count")?)?));
        with_batch(|Batch { query, positions, velocities, flat, solid }| match query {
            Some((query, 2)) => solve(query, [positions, velocities], first, count, flat),
            Some((query, _)) => solve(query, [positions, velocities], first, count, solid),
            None => Err(Error::new("", "no batch has begun")),
        })
    }

    /// Solves targets on one path, all at once.
    fn batch_along(input) -> AlongAddresses {
        let along = Along::read(input)?;
        with_batch(|batch| match along.dimensions.unwrap_or(if input.had_z() { 3 } else { 2 }) {
            2 => solve_along(&along, &mut batch.flat),
            3 => solve_along(&along, &mut batch.solid),
            other => Err(check::refuse("dimensions", "2 or 3", other.into())),
        })
    }
}

/// Those of the shooter alone.
fn implied_dimensions(input: &Reader) -> Result<u32> {
    let shooter = input.get("shooter")?.alone();
    Ok(if input.had_z() && Shooter::read(&shooter).is_ok() && shooter.had_z() { 3 } else { 2 })
}

fn solve<const D: usize>(
    query: &BatchQuery,
    inputs: [&[f64]; 2],
    first: usize,
    count: usize,
    out: &mut BatchAims<D>,
) -> Result<ChunkAims> {
    let inputs = inputs.map(|numbers| &numbers[..count * D]);
    aim_batch(query, inputs[0].as_chunks().0, inputs[1].as_chunks().0, out)
        .map_err(|error| bad_number(inputs, first, D).unwrap_or(error))?;
    Ok(addresses(out))
}

fn solve_along<const D: usize>(along: &Along, out: &mut BatchAims<D>) -> Result<AlongAddresses> {
    aim_along(&along.query.query(), &along.path_times, along.path_rates.as_deref(), out)?;
    let fire_time = out.fire_time.as_ptr().addr();
    Ok(AlongAddresses { count: out.hit.len(), dimensions: D as u32, fire_time, aims: addresses(out) })
}

fn addresses<const D: usize>(out: &BatchAims<D>) -> ChunkAims {
    ChunkAims {
        hit: out.hit.as_ptr().addr(),
        time: out.time.as_ptr().addr(),
        direction: out.direction.as_ptr().addr(),
        point: out.point.as_ptr().addr(),
        miss_distance: out.miss_distance.as_ptr().addr(),
    }
}

/// Names a bad number by its place in the caller's whole, flat array.
#[cold]
fn bad_number(inputs: [&[f64]; 2], first: usize, dimensions: usize) -> Option<Error> {
    for (name, numbers) in ["positions", "velocities"].into_iter().zip(inputs) {
        for (index, &number) in (first * dimensions..).zip(numbers) {
            if let Err(error) = check::finite("", number) {
                let cause = format!("(target {}) {error}", index / dimensions);
                return Some(Error::new(&format!("{name}[{index}]"), cause));
            }
        }
    }
    None
}
