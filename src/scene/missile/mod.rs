//! The missile scene: every guidance law, against the pointer or a set course.

mod calibration;
mod call;
mod flight;
mod params;
mod picture;
mod presets;
mod range;
#[cfg(test)]
mod tests;

use super::Scene;
use super::draw::Ink;

const TARGET: Ink = Ink::Red;

pub(super) const SCENE: Scene = Scene {
    name: "missile",
    title: "Missile",
    params: params::PARAMS,
    presets: presets::PRESETS,
    opening: "chase",
    build: |settings| {
        Ok(if settings.is("layout", "calibration") {
            Box::new(calibration::Calibration::new(settings))
        } else {
            Box::new(range::Range::new(settings)?)
        })
    },
};
