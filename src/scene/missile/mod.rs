//! The missile scene: every guidance law, against the pointer or a set course. Each folder is a layout.

mod calibration;
pub(super) mod call;
mod course;
pub(super) mod exercise;
mod flight;
mod inks;
mod params;

mod race;
#[cfg(test)]
mod tests;

use super::Scene;
use params::{SPACE, VARIANT, in_space};

pub(super) static SCENE: Scene = Scene {
    name: "missile",
    title: "Missile",
    layouts: &[&race::LAYOUT, &calibration::LAYOUT, &exercise::LAYOUT],
    opening: "chase",
    settle: |before, after| {
        if after.differs(before, &VARIANT) && !after.differs(before, &SPACE) {
            after.set(&SPACE, in_space(after));
        }
        Ok(())
    },
    migrate: |_| Ok(()),
};
