//! One shooter against a target whose path is known, with each method's shot.

mod framing;
mod lessons;
pub(super) mod model;
pub(super) mod params;
mod presets;
mod search;

use crate::scene::{Download, Imports, Layout};

pub(super) static LAYOUT: Layout =
    Layout::new(&params::ROSTER, presets::PRESETS, Download::AIM, |settings| {
        Ok(Box::new(model::Range::new(settings, None)?))
    })
    .importing(Imports::SpatialPath);
