//! The collide scene: where two moving bodies first touch, or how a character walks over a level.

mod account;
mod actor;
mod encounter;
mod fields;
mod handles;
mod inks;
mod params;
mod picture;
mod piece;
mod presets;
#[cfg(test)]
mod tests;
mod walk;

use super::Scene;
use super::params::Settings;
use crate::Result;
use crate::wire::Value;
use params::{BODY, LEVEL, PART, SIDES, SPACE, walks};

pub(super) static SCENE: Scene = Scene {
    name: "collide",
    title: "Collide",
    params: params::PARAMS,
    presets: presets::PRESETS,
    opening: "sphere-triangle",
    settle,
    build: |settings| {
        Ok(if walks(settings) {
            Box::new(walk::Walk::new(settings)?)
        } else {
            Box::new(encounter::Encounter::new(settings)?)
        })
    },
};

/// The selected part is one that the selected body has, and a level is in the plane.
fn settle(_before: &Settings, after: &mut Settings) -> Result<()> {
    after.set(&SPACE, after.get(&SPACE) && !walks(after));
    let side = if walks(after) { &LEVEL } else { &SIDES[after.get(&BODY) as usize] };
    if let Value::List(parts) = after.data(side.parts) {
        after.set(&PART, after.get(&PART).min(parts.len().saturating_sub(1) as u32));
    }
    Ok(())
}
