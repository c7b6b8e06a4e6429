//! `sweep`, `slide` and `Collider`.

use std::any::Any;

use wasm_bindgen::prelude::*;

use super::answer::respond_to_numbers;
use super::instances;
use crate::math::check;
use crate::wire::types::collide::{SlideQuery, SweepQuery};
use crate::wire::{List, OrNull, Wire};
use crate::{Body, Collider, Contact, Error, Result, Rotation, Slid, Sweep};

exports! {
    /// `new Collider(parts)`
    fn collider_new(input) -> usize {
        Ok(instances::keep(Collider::read(&input.get("parts")?)?, input))
    }

    /// `sweep(query)`
    fn sweep(input) -> OrNull<Contact> {
        let asked = SweepQuery::read(input)?;
        match asked.steps {
            None => crate::sweep(&asked.query()),
            Some(steps) => crate::sweep_stepped(&asked.query(), steps),
        }
    }

    /// `sweepAll(query)`
    fn sweep_all(input) -> List<Contact> {
        let asked = SweepQuery::read(input)?;
        match asked.steps {
            None => crate::sweep_all(&asked.query()),
            Some(_) => Err(Error::new("steps", "is only for sweep")),
        }
    }

    /// `slide(query)`
    fn slide(input) -> Slid {
        crate::slide(&SlideQuery::read(input)?.query())
    }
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
        OrNull::<Contact>::pack(
            &crate::sweep(&query.with_ignore_separating(ignore_separating != 0.0))?,
            answer,
        );
        Ok(has_z != 0.0 || a_has_z || b_has_z)
    })
}
