//! The collide scene: where two moving bodies first touch, or how a character walks over a level.

mod actor;
mod fields;
mod handles;
mod inks;
mod params;
mod piece;
mod sweep;
#[cfg(test)]
mod tests;
mod walk;

use super::Scene;
use super::params::Settings;
use crate::wire::Value;
use crate::{Collider, Result};
use actor::Actor;
use params::{BODY, LEVEL, PART, SIDES, walks};

pub(super) static SCENE: Scene = Scene {
    name: "collide",
    title: "Collide",
    layouts: &[&sweep::LAYOUT, &walk::LAYOUT],
    opening: "sphere-triangle",
    settle,
    migrate: |_| Ok(()),
};

/// The selected part is one that the selected body has. An edit is held to the rules for
/// a new collider, which a stored scene is not.
fn settle(before: &Settings, after: &mut Settings) -> Result<()> {
    let side = if walks(after) { &LEVEL } else { &SIDES[after.get(&BODY) as usize] };
    if let Value::List(parts) = after.data(side.parts) {
        after.set(&PART, after.get(&PART).min(parts.len().saturating_sub(1) as u32));
    }
    for side in SIDES.iter().chain([&LEVEL]).filter(|side| before.data(side.parts) != after.data(side.parts))
    {
        let parts = Actor::new(after, side)?.pieces.into_iter().map(|piece| piece.part());
        Collider::new(parts).map_err(|error| side.blame(error))?;
    }
    Ok(())
}
