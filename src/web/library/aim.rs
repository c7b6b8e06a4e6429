//! `aim` and `aimAll`.

use wasm_bindgen::prelude::*;

use super::answer::{Answer, respond};
use crate::{Aim, Query};

/// `aim(query)`
#[wasm_bindgen]
pub fn aim(kind: u32) -> *const f64 {
    respond(kind, |input, answer| {
        let target = Query::read_target(input)?;
        write_aim(answer, &crate::aim(&Query::read(input, &target)?)?);
        Ok(())
    })
}

/// `aimAll(query)`
#[wasm_bindgen]
pub fn aim_all(kind: u32) -> *const f64 {
    respond(kind, |input, answer| {
        let target = Query::read_target(input)?;
        let all = crate::aim_all(&Query::read(input, &target)?)?;
        answer.list(&all.hits, write_aim);
        answer.boolean(all.proven);
        answer.number(all.evaluations as f64);
        Ok(())
    })
}

fn write_aim(answer: &mut Answer, aim: &Aim) {
    answer.boolean(aim.hit);
    answer.boolean(aim.proven);
    answer.number(aim.time);
    answer.number(aim.fire_time);
    answer.vector(aim.direction);
    answer.vector(aim.point);
    answer.number(aim.miss_distance);
    answer.number(aim.evaluations as f64);
}
