//! The collide scene: two moving bodies, and where they first touch.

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

use super::Scene;
use super::params::Settings;
use crate::Result;
use crate::wire::Value;
use params::{BODY, PART, SIDES};

pub(super) static SCENE: Scene = Scene {
    name: "collide",
    title: "Collide",
    params: params::PARAMS,
    presets: presets::PRESETS,
    opening: "sphere-triangle",
    settle,
    build: |settings| Ok(Box::new(encounter::Encounter::new(settings)?)),
};

/// The selected part is one that the selected body has.
fn settle(_before: &Settings, after: &mut Settings) -> Result<()> {
    if let Value::List(parts) = after.data(SIDES[after.get(&BODY) as usize].parts) {
        after.set(&PART, after.get(&PART).min(parts.len().saturating_sub(1) as u32));
    }
    Ok(())
}
