//! The methods of `Missile`.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::answer::{Answer, respond};
use super::instances;
use crate::data::Reader;
use crate::{Launch, Missile, MissileState, MissileTarget, Result};

struct Flight {
    missile: RefCell<Missile>,
    /// Whether any step's target had a `z`, so that `state` agrees with what the step returned.
    had_z: Cell<bool>,
}

/// `new Missile(options)`
#[wasm_bindgen]
pub fn missile_new(kind: u32) -> *const f64 {
    respond(kind, |input, answer| {
        let missile = RefCell::new(Missile::new(Launch::read(input, &[])?)?);
        let flight = Rc::new(Flight { missile, had_z: Cell::new(false) });
        answer.number(instances::keep(flight, input.had_z()) as f64);
        Ok(())
    })
}

/// `missile.step(target, dt)`
#[wasm_bindgen]
pub fn missile_step(kind: u32) -> *const f64 {
    respond(kind, |input, answer| {
        // All is read before the missile is borrowed, since a getter may use this missile too.
        let (target, dt) = (input.maybe("target", MissileTarget::read)?, input.get("dt")?.number()?);
        let flight = flight(input)?;
        write_state(answer, &flight.missile.borrow_mut().step(target, dt)?);
        flight.had_z.set(input.had_z());
        Ok(())
    })
}

/// `missile.state`
#[wasm_bindgen]
pub fn missile_state(kind: u32) -> *const f64 {
    respond(kind, |input, answer| {
        write_state(answer, &flight(input)?.missile.borrow().state());
        Ok(())
    })
}

fn flight(input: &Reader) -> Result<Rc<Flight>> {
    let owner = input.get("missile")?;
    let flight = owner.instance::<Flight>()?.ok_or_else(|| owner.fail("must be a Missile"))?;
    if flight.had_z.get() {
        input.note_z();
    }
    Ok(flight)
}

fn write_state(answer: &mut Answer, state: &MissileState) {
    answer.number((state.status as u8).into());
    answer.number(state.time);
    answer.vector(state.position);
    answer.vector(state.velocity);
    answer.number(state.heading);
    answer.number(state.speed);
    answer.number(state.fuel);
    answer.boolean(state.boosting);
}
