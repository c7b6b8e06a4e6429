//! Two moving bodies, and where they first touch.

mod account;
mod encounter;
mod future;
mod picture;
mod presets;

use super::params::SWEEP_ROSTER;
use crate::scene::{Download, Layout};

pub(super) static LAYOUT: Layout =
    Layout::new(&SWEEP_ROSTER, presets::PRESETS, Download::COLLIDE, |settings| {
        Ok(Box::new(encounter::Encounter::new(settings)?))
    });
