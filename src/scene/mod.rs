//! The figures: state and input go in, and a list of shapes comes out. There is no DOM here.

#[cfg(any(feature = "_scene-aim", feature = "_scene-weapons"))]
mod aim;
#[cfg(feature = "_scene-collide")]
mod collide;
pub(crate) mod draw;
#[cfg(feature = "playground")]
pub(crate) mod exercise;
pub(crate) mod figure;
mod form;
#[cfg(fuzzing)]
pub mod fuzzing;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod load_tests;
#[cfg(feature = "_scene-missile")]
mod missile;
mod model;
mod params;
#[cfg(feature = "_scene-pilots")]
mod pilots;
mod pointer;
mod readout;
mod recording;
mod scale;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod words;

use model::Model;
use params::{Settings, Spec};

use crate::{Error, ErrorKind, Result};

/// Whether this is the whole download. One scene's own leaves out large parts that few of its figures use.
const IS_WHOLE: bool = cfg!(feature = "playground");

/// The element answers an error with this field by loading the whole: see `www/figure/reports.ts`.
fn lacking() -> Error {
    Error::of(ErrorKind::Unsupported, "download", "lacks a part of this scene")
}

/// The scenes of this download, in the order of the playground's tabs.
pub(crate) static SCENES: &[&Scene] = &[
    #[cfg(any(feature = "_scene-aim", feature = "_scene-weapons"))]
    &aim::SCENE,
    #[cfg(feature = "_scene-missile")]
    &missile::SCENE,
    #[cfg(feature = "_scene-collide")]
    &collide::SCENE,
    #[cfg(feature = "_scene-pilots")]
    &pilots::SCENE,
];

/// The preset that a figure holds until it is given another. An empty name is the scene's first sight.
#[cfg(any(feature = "_scene-aim", feature = "_scene-weapons"))]
const FIRST_PRESET: &str = aim::OPENS;
#[cfg(not(any(feature = "_scene-aim", feature = "_scene-weapons")))]
const FIRST_PRESET: &str = "";

/// What [`Model::call`] may give.
#[cfg(feature = "_describe")]
pub(crate) fn call_shapes() -> [crate::wire::shape::Shape; 6] {
    use crate::wire::Wire;
    [
        aim::call::AimCall::shape(),
        aim::call::TrackCall::shape(),
        crate::wire::types::lob::OwnedLobQuery::shape(),
        missile::call::MissileCall::shape(),
        crate::wire::types::collide::SweepQuery::shape(),
        pilots::call::WorldCall::shape(),
    ]
}

/// All that the framework knows about one scene.
pub(crate) struct Scene {
    name: &'static str,
    title: &'static str,
    params: &'static [&'static Spec],
    presets: &'static [Preset],
    /// The preset that the scene opens on.
    opening: &'static str,
    /// Follows up an edit, given the settings before it: it keeps one parameter true to another, or refuses.
    settle: fn(&Settings, &mut Settings) -> Result<()>,
    build: fn(&Settings) -> Result<Box<dyn Model>>,
}

/// A named starting point.
struct Preset {
    name: &'static str,
    title: &'static str,
    /// Two sentences on what to notice.
    note: &'static str,
    /// A JSON object of the parameters that differ from their defaults.
    settings: &'static str,
}
