//! `sweep` and `Collider`.

use std::any::Any;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::answer::{Answer, respond, respond_to_numbers};
use super::instances;
use crate::math::check;
use crate::{Body, Collider, Contact, Error, Result, Rotation, Sweep};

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
        write_contact(answer, &Sweep::read_and_run(input)?);
        Ok(())
    })
}

/// `sweep(query)` for two `Collider`s, from the numbers that `js/boundary/prebuilt.ts` gathers.
#[wasm_bindgen]
pub fn sweep_prebuilt() -> *const f64 {
    fn body<'a>(shape: &'a dyn Any, numbers: &[f64; 11]) -> Result<Body<'a>> {
        let collider = shape.downcast_ref().ok_or_else(|| Error::new("parts", "must be a Collider"))?;
        let [_, px, py, pz, vx, vy, vz, x, y, z, w] = *numbers;
        let rotation = match (w.is_nan(), x) {
            (true, 0.0) => Rotation::IDENTITY,
            (true, angle) => Rotation::angle(check::finite("rotation", angle)?),
            (false, _) => Rotation::quaternion([x, y, z, w]),
        };
        Ok(Body::new(collider, [px, py, pz]).with_velocity([vx, vy, vz]).with_rotation(rotation))
    }
    respond_to_numbers(|numbers, answer| {
        let ([a, b], &[horizon, ignore_separating, has_z]) = numbers.as_chunks::<11>() else {
            return Err(Error::new("", "needs two bodies"));
        };
        let ((shape_a, a_has_z), (shape_b, b_has_z)) =
            (instances::find(a[0] as usize)?, instances::find(b[0] as usize)?);
        let query = Sweep::new(body(&*shape_a, a)?, body(&*shape_b, b)?, horizon);
        write_contact(answer, &crate::sweep(&query.with_ignore_separating(ignore_separating != 0.0))?);
        Ok(has_z != 0.0 || a_has_z || b_has_z)
    })
}

fn write_contact(answer: &mut Answer, contact: &Option<Contact>) {
    answer.boolean(contact.is_some());
    let Some(contact) = contact else { return };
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
