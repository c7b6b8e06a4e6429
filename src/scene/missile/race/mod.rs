//! Missiles from one launcher, in the plane or in space: one law or several, against a set course or the pointer.

mod account;
mod handles;
pub(super) mod model;
mod picture;
mod presets;
mod view;

use super::params::ROSTER;
use crate::scene::{Download, Layout};

pub(super) static LAYOUT: Layout = Layout::new(&ROSTER, presets::PRESETS, Download::MISSILE, |settings| {
    Ok(Box::new(model::Range::new(settings, None)?))
});
