//! The methods of `Path`.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::answer::respond;
use super::instances;
use crate::Path;

/// `new Path(spec)`
#[wasm_bindgen]
pub fn path_new(kind: u32) -> *const f64 {
    respond(kind, |spec, answer| {
        let path = Rc::new(Path::read(spec)?);
        answer.number(instances::keep(path, spec.had_z()) as f64);
        Ok(())
    })
}

/// `path.at(t)`
#[wasm_bindgen]
pub fn path_at(kind: u32) -> *const f64 {
    respond(kind, |input, answer| {
        answer.vector(Path::read(&input.get("path")?)?.at(input.get("t")?.number()?)?);
        Ok(())
    })
}

/// `path.duration`
#[wasm_bindgen]
pub fn path_duration(kind: u32) -> *const f64 {
    respond(kind, |input, answer| {
        let duration = Path::read(&input.get("path")?)?.duration();
        answer.list(duration.as_slice(), |answer, seconds| answer.number(*seconds));
        Ok(())
    })
}

/// `path.timeAtDistance(distance)`
#[wasm_bindgen]
pub fn path_time_at_distance(kind: u32) -> *const f64 {
    respond(kind, |input, answer| {
        let path = Path::read(&input.get("path")?)?;
        answer.number(path.time_at_distance(input.get("distance")?.number()?)?);
        Ok(())
    })
}
