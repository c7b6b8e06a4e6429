//! A turret that leads the pointer, whose path it can only estimate.

pub(super) mod call;
mod model;
mod params;

use crate::scene::{Download, Imports, Layout, Preset};

pub(super) static LAYOUT: Layout = Layout::new(&params::ROSTER, PRESETS, Download::WEAPONS, |settings| {
    Ok(Box::new(model::Chase::new(settings)?))
})
.importing(Imports::SpatialPath);

const PRESETS: &[Preset] = &[Preset {
    name: "mouse",
    title: "Mouse",
    note: "The turret cannot know your path, so a tracker fits a line, a parabola or a circle to your last \
               moments. Move steadily and it hits; change course while a shot is in the air and it misses.",
    settings: r#"{"path":"pointer","speed":520,"shooter":[0,-170]}"#,
}];
