//! What a turret's search gives.

use crate::Aim;

/// A search that found no hit, and has no closest pass to give.
pub(in crate::aiming) struct Fruitless {
    pub proven: bool,
    pub evaluations: u32,
}

pub(super) type Found = Result<Aim, Fruitless>;
