//! `aimBatch`. JavaScript passes the targets through a chunk at a time, so the memory stays small and
//! each chunk stays in the cache from its copy in to its copy out.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::answer::{Answer, respond};
use crate::math::check;
use crate::{BatchAims, BatchQuery, Error, Result, aim_batch};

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
    static BATCH: RefCell<Batch> = RefCell::default();
}

/// Reads all of the query but its arrays. Answers with the dimensions, the size of a chunk, and where
/// to put its positions and velocities.
#[wasm_bindgen]
pub fn batch_begin(kind: u32) -> *const f64 {
    respond(kind, |input, answer| {
        let (query, dimensions) = BatchQuery::read(input)?;
        answer.number(dimensions.into());
        answer.number(CHUNK as f64);
        BATCH.with_borrow_mut(|batch| {
            batch.query = Some((query, dimensions));
            for numbers in [&mut batch.positions, &mut batch.velocities] {
                numbers.resize(3 * CHUNK, 0.0);
                answer.number(numbers.as_mut_ptr().expose_provenance() as f64);
            }
        });
        Ok(())
    })
}

/// Solves the `count` targets that were copied in, and answers with where each array of results is.
#[wasm_bindgen]
pub fn batch_solve(kind: u32) -> *const f64 {
    respond(kind, |input, answer| {
        let (first, count) = (input.get("first")?.integer()?, input.get("count")?.integer()?);
        let (first, count) = (first as usize, CHUNK.min(count as usize));
        BATCH.with_borrow_mut(|Batch { query, positions, velocities, flat, solid }| match query {
            Some((query, 2)) => solve(query, [positions, velocities], first, count, flat, answer),
            Some((query, _)) => solve(query, [positions, velocities], first, count, solid, answer),
            None => Err(Error::new("", "no batch has begun")),
        })
    })
}

fn solve<const D: usize>(
    query: &BatchQuery,
    inputs: [&[f64]; 2],
    first: usize,
    count: usize,
    out: &mut BatchAims<D>,
    answer: &mut Answer,
) -> Result<()> {
    let inputs = inputs.map(|numbers| &numbers[..count * D]);
    aim_batch(query, inputs[0].as_chunks().0, inputs[1].as_chunks().0, out)
        .map_err(|error| bad_number(inputs, first, D).unwrap_or(error))?;
    for address in [
        out.hit.as_ptr().addr(),
        out.time.as_ptr().addr(),
        out.direction.as_ptr().addr(),
        out.point.as_ptr().addr(),
        out.miss_distance.as_ptr().addr(),
    ] {
        answer.number(address as f64);
    }
    Ok(())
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
