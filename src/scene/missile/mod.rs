//! The missile scene: every guidance law, against the pointer or a set course.

mod account;
mod calibration;
pub(super) mod call;
mod course;
#[cfg(feature = "playground")]
pub(super) mod exercise;
mod flight;
mod inks;
mod params;
mod picture;
mod presets;
mod range;
mod space;
#[cfg(test)]
mod tests;

use super::Scene;
use params::{LAYOUT, Layout, SPACE};

pub(super) static SCENE: Scene = Scene {
    name: "missile",
    title: "Missile",
    params: params::PARAMS,
    presets: presets::PRESETS,
    opening: "chase",
    settle: |before, after| {
        if after.differs(before, &LAYOUT) && !after.differs(before, &SPACE) {
            after.set(&SPACE, after.get(&LAYOUT) == Layout::Space);
        }
        Ok(())
    },
    build: |settings| {
        Ok(match settings.get(&LAYOUT) {
            Layout::Space => Box::new(space::Space::new(settings)?),
            Layout::Calibration => Box::new(calibration::Calibration::new(settings)?),
            #[cfg(feature = "playground")]
            Layout::YourCode => Box::new(super::exercise::Exercise::new(&exercise::SUBJECT, settings)?),
            #[cfg(not(feature = "playground"))]
            Layout::YourCode => return Err(super::download::lacking()),
            _ => Box::new(range::Range::new(settings, None)?),
        })
    },
};
