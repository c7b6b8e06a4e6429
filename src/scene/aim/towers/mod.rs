//! A tower defence: a lane, a wave of creeps, and towers with arcs and ranges.

mod account;
mod model;
mod params;
#[cfg(test)]
mod tests;
mod tower;
mod wave;

use crate::scene::{Download, Imports, Layout, Preset};

pub(super) static LAYOUT: Layout = Layout::new(&params::ROSTER, PRESETS, Download::WEAPONS, |settings| {
    Ok(Box::new(model::Defence::new(settings)?))
})
.importing(Imports::PlanarPath);

const PRESETS: &[Preset] = &[Preset {
    name: "tower",
    title: "Towers",
    note: "Each tower takes the creep that it can hit soonest within its arc and range, allowing for its swing. \
               Turn a tower to face up the lane, and see how many more shots it gets.",
    settings: r#"{"layout":"towers","path":"bezier","targetSpeed":110,"speed":380,"turnRate":180,"health":4}"#,
}];
