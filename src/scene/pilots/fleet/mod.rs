//! Ships on a level that can be edited, with orders that replay on the timeline.

mod account;
mod fields;
mod jobs;
mod model;
mod orders;
mod presets;
mod tally;

use super::cast::Cast;
use super::params::ROSTER;
use crate::scene::{Download, Layout};
pub(super) use model::Fleet;

pub(super) static LAYOUT: Layout = Layout::new(&ROSTER, presets::PRESETS, Download::PILOTS, |settings| {
    Ok(Box::new(Fleet::new(settings, Cast::new)?))
});
