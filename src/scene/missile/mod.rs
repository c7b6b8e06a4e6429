//! The missile scene: every guidance law, against the pointer or a set course.

mod account;
mod calibration;
pub(super) mod call;
mod course;
mod flight;
mod inks;
mod params;
mod picture;
mod presets;
mod range;
#[cfg(test)]
mod tests;

use super::Scene;

pub(super) static SCENE: Scene = Scene {
    name: "missile",
    title: "Missile",
    params: params::PARAMS,
    presets: presets::PRESETS,
    opening: "chase",
    settle: |_, _| Ok(()),
    build: |settings| {
        Ok(if settings.get(&params::LAYOUT) == params::Layout::Calibration {
            Box::new(calibration::Calibration::new(settings)?)
        } else {
            Box::new(range::Range::new(settings, None)?)
        })
    },
};
