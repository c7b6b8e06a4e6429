//! `sweep` and `Collider`.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::answer::{Answer, respond};
use super::instances;
use crate::{Collider, Contact, Sweep};

/// `new Collider(parts)`
#[wasm_bindgen]
pub fn collider_new(kind: u32) -> *const f64 {
    respond(kind, |input, answer| {
        let collider = Rc::new(Collider::read(input)?);
        answer.number(instances::keep(collider, input.had_z()) as f64);
        Ok(())
    })
}

/// `sweep(query)`
#[wasm_bindgen]
pub fn sweep(kind: u32) -> *const f64 {
    respond(kind, |input, answer| {
        let contact = Sweep::read_and_run(input)?;
        answer.boolean(contact.is_some());
        if let Some(contact) = &contact {
            write_contact(answer, contact);
        }
        Ok(())
    })
}

fn write_contact(answer: &mut Answer, contact: &Contact) {
    answer.number(contact.time);
    answer.vector(contact.point);
    answer.vector(contact.normal);
    answer.number(contact.part_a as f64);
    answer.number(contact.part_b as f64);
    answer.boolean(contact.starts_in_contact);
    let index = |triangle: Option<usize>| triangle.map(|index| index as f64);
    for optional in [contact.exit_time, index(contact.triangle_a), index(contact.triangle_b)] {
        answer.boolean(optional.is_some());
        if let Some(number) = optional {
            answer.number(number);
        }
    }
}
