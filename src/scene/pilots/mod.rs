//! The pilots scene: ships that follow orders, fight, and keep clear of each other.

mod account;
pub(super) mod call;
mod carrier;
mod cast;
mod deed;
mod edits;
mod fields;
mod fittings;
mod fleet;
mod game;
mod inks;
mod jobs;
mod landing;
mod link;
mod migration;
mod names;
mod orders;
mod params;
mod picture;
mod places;
mod presets;
mod run;
mod stick;
mod swarm;
mod tally;
#[cfg(test)]
mod tests;
mod walls;

use super::Scene;

use super::params::Settings;
use crate::Result;
use crate::wire::Value;
use params::{LAYOUT, LEVEL, Layout, SCRIPT, SELECTED};

pub(super) static SCENE: Scene =
    Scene { name: "pilots", title: "Pilots", layouts: &[&FLEET], opening: "ring", settle };
static ROSTER: super::params::Roster =
    super::params::Roster::new(<params::Layout as super::params::Choice>::OPTIONS, &[params::PARAMS]);
static FLEET: super::Layout =
    super::Layout::new(&ROSTER, presets::PRESETS, super::Download::PILOTS, |settings| {
        Ok(match settings.get(&LAYOUT) {
            Layout::TwoTabs => Box::new(link::Link::new()?),
            _ => Box::new(fleet::Fleet::new(settings)?),
        })
    });

fn settle(before: &Settings, after: &mut Settings) -> Result<()> {
    // What was done to one layout means nothing to another.
    let no_deeds = Value::List(Vec::new());
    for (key, empty) in [(&LEVEL, no_deeds.clone()), (&SCRIPT, no_deeds), (&SELECTED, Value::Null)] {
        if after.differs(before, &LAYOUT) && !after.differs(before, key) {
            after.set_data(key, empty);
        }
    }
    migration::migrate(after)
}
