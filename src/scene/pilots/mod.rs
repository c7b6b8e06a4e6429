//! The pilots scene: ships that follow orders, fight, and keep clear of each other.

pub(super) mod call;
mod carrier;
mod cast;
mod crowd;
mod deed;
mod edits;
mod fittings;
mod fleet;
mod inks;
mod landing;
mod link;
mod migration;
mod names;
mod pacing;
mod params;
mod picture;
mod places;
mod run;
mod space;
mod stick;
mod swarm;
#[cfg(test)]
mod tests;
mod walls;

use super::Scene;
use super::params::Settings;
use crate::Result;
use crate::wire::Value;
use params::{LAYOUT, LEVEL, SCRIPT, SELECTED, SHIP_RADIUS};

pub(super) static SCENE: Scene = Scene {
    name: "pilots",
    title: "Pilots",
    layouts: &[&fleet::LAYOUT, &space::LAYOUT, &space::FLIGHT, &crowd::LAYOUT, &link::LAYOUT],
    opening: "ring",
    settle,
    migrate: migration::migrate,
};

fn settle(before: &Settings, after: &mut Settings) -> Result<()> {
    // What was done to one layout means nothing to another.
    let no_deeds = Value::List(Vec::new());
    for (key, empty) in [(&LEVEL, no_deeds.clone()), (&SCRIPT, no_deeds), (&SELECTED, Value::Null)] {
        if after.differs(before, &LAYOUT) && !after.differs(before, key) {
            after.set_data(key, empty);
        }
    }
    // The `params` of a published page may be of version 1 too.
    migration::migrate(after)?;
    if after.differs(before, &SHIP_RADIUS) && [&LEVEL, &SCRIPT].iter().all(|key| !after.differs(before, key))
    {
        edits::scale(after.get(&SHIP_RADIUS) / before.get(&SHIP_RADIUS), after);
    }
    crowd::settle(before, after);
    Ok(())
}
