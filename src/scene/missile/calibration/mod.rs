//! A dial of angles, to check before any steering.

mod model;

use super::params::HEADING;
use crate::scene::params::Roster;
use crate::scene::{Download, Layout, Preset};

static ROSTER: Roster = Roster::new(&[("calibration", "Calibration")], &[&[&HEADING.spec]]);

pub(super) static LAYOUT: Layout = Layout::new(&ROSTER, PRESETS, Download::MISSILE, |settings| {
    Ok(Box::new(model::Calibration::new(settings)?))
});

const PRESETS: &[Preset] = &[Preset {
    name: "calibration",
    title: "Calibration",
    note: "Before any steering, check the angles: the sprite must spin about its centre, with zero pointing \
               right. Then see why bearings are kept within ±180°, where the sign says which way to turn.",
    settings: r#"{"layout":"calibration","heading":30}"#,
}];
