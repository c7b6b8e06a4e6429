//! Fleets in three dimensions: a battle, a hangar, and `fly` with a chase camera. Their runs, edits, fields and
//! sentences are the planar fleet's, and they have their own levels, picture and gestures.

mod chase;
mod hangar;
mod levels;
mod model;
mod orders;
mod params;
mod picture;
#[cfg(test)]
mod tests;

use crate::Result;
use crate::scene::model::Model;
use crate::scene::params::Settings;
use crate::scene::{Download, Layout, Preset};

pub(super) static LAYOUT: Layout = Layout::new(&params::ROSTER, PRESETS, Download::SPACE, build);
pub(super) static FLIGHT: Layout = Layout::new(&params::FLIGHT_ROSTER, &[], Download::SPACE, build);

fn build(settings: &Settings) -> Result<Box<dyn Model>> {
    Ok(Box::new(model::Space::new(settings)?))
}

const PRESETS: &[Preset] = &[
    Preset {
        name: "space",
        title: "Space",
        note: "The pilots are those of the plane, with more ways to dodge. Each turret covers only its own side of the \
               hull, so watch the keel’s take over when a raider dives under the carrier.",
        settings: r#"{"layout":"space","seed":2,"rocks":12,"selected":"ship 2","pitch":18,
            "maxSpeed":75,"acceleration":110,"turnRate":140,"gunRange":260}"#,
    },
    Preset {
        name: "hangar",
        title: "Hangar",
        note: "Each route is found through the free space, in at the door and up through the bulkhead’s window. Click \
               in the sealed store, or narrow the door, and the ship says that there is no way.",
        settings: r#"{"layout":"hangar","maxSpeed":80,"acceleration":110,"turnRate":150,"yaw":28,"pitch":28}"#,
    },
];
