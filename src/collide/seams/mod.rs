//! Makes a collider of many pieces act as one solid. Other engines know the lack of this as ghost collisions.
//!
//! A pair of pieces, taken alone, may meet by a side that is buried. So such a contact is put to the true surface,
//! which gives its normal and, with `ignore_separating`, says whether the bodies only slide. Straight motion, spin,
//! paths and characters all ask here.

mod buried;
mod front;
mod joints;
mod plane;
mod surface;
mod verdict;
mod weld;

pub(super) use joints::Joints;
pub(super) use plane::{Meeting, OPPOSED, Plane};
pub(super) use surface::{Surface, Touching};
pub(super) use verdict::{Verdict, exposed};
pub(super) use weld::welded;
