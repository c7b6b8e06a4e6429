//! Three ways to aim one rifle: for no drag, for linear drag and for quadratic drag.

mod params;
mod rounds;

use super::shared::stand::Stand;
use crate::scene::{Download, Imports, Layout, Preset};

pub(super) static LAYOUT: Layout = Layout::new(&params::ROSTER, PRESETS, Download::WEAPONS, |settings| {
    Stand::open(settings, Box::new(rounds::Rifle::new(settings)?))
})
.importing(Imports::PlanarPath);

const PRESETS: &[Preset] = &[Preset {
    name: "rifle",
    title: "Rifle",
    note: "In metres: air slows a bullet by the square of its speed. This linear drag matches that at the muzzle, \
               and is far too strong later on. Tune it for one range, and then move the target.",
    settings: r#"{"layout":"rifle","path":"straight","shooter":[0,0],"position":[1000,0],"velocity":[0,0],"speed":850,
            "gravity":-9.81,"drag":0.68,"quadraticDrag":0.0008}"#,
}];
