//! A throw whose speed is solved for.

mod params;
mod throw;

use super::shared::stand::Stand;
use crate::scene::{Download, Imports, Layout, Preset};

pub(super) static LAYOUT: Layout = Layout::new(&params::ROSTER, PRESETS, Download::WEAPONS, |settings| {
    Stand::open(settings, Box::new(throw::Throw::new(settings)?))
})
.importing(Imports::PlanarPath);

const PRESETS: &[Preset] = &[Preset {
    name: "lob",
    title: "Lob",
    note: "A thrower picks the speed, so one more thing can be fixed: the apex, the angle or the time. The plot \
               shows the speed that each time of flight needs.",
    settings: r#"{"layout":"lob","path":"straight","shooter":[-300,-120],"position":[330,-60],"velocity":[-45,0],
            "gravity":-200}"#,
}];
