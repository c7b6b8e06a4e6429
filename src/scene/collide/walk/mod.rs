//! The walk layout: two characters take the same input over one level. One uses `slide`, and the other is naive.

mod account;
mod model;
mod naive;
mod picture;
mod rules;
mod steering;
#[cfg(test)]
mod tests;
mod walker;

use super::params::WALK_ROSTER;
use crate::scene::{Download, Layout, Preset};

pub(super) static LAYOUT: Layout = Layout::new(&WALK_ROSTER, PRESETS, Download::COLLIDE, |settings| {
    Ok(Box::new(model::Walk::new(settings)?))
});

const PRESETS: &[Preset] = &[Preset {
    name: "walk",
    title: "Walk",
    note: "Both characters get the same input. The naive one moves and is then pushed out, so it creeps down the \
               ramp, climbs the steep face and stops at the stairs.",
    settings: r#"{"layout":"walk"}"#,
}];
