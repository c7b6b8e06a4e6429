//! A mortar behind a hill.

pub(super) mod call;
mod mortar;
mod params;
mod shells;

use super::shared::stand::Stand;
use crate::scene::{Download, Imports, Layout, Preset};

pub(super) static LAYOUT: Layout = Layout::new(&params::ROSTER, PRESETS, Download::COVER, |settings| {
    Stand::open(settings, Box::new(mortar::Mortar::new(settings)?))
})
.importing(Imports::PlanarPath);

const PRESETS: &[Preset] = &[Preset {
    name: "cover",
    title: "Cover",
    note: "The solver knows nothing of terrain, but a shot’s path can be swept like any body. Drag the hill down \
               until the low arc is clear, or up until nothing is.",
    settings: r#"{"layout":"cover","path":"straight","shooter":[-330,-130],"position":[330,-130],"velocity":[-14,0],
            "speed":305,"gravity":-125}"#,
}];
