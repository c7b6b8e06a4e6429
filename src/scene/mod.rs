//! The figures: state and input go in, and a list of shapes comes out. There is no DOM here.

#[cfg(any(feature = "_scene-aim", feature = "_scene-weapons"))]
mod aim;
#[cfg(feature = "_scene-collide")]
mod collide;
mod definition;
mod download;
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

use definition::{Preset, Scene};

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

/// What [`Model::call`](model::Model::call) may give.
#[cfg(feature = "_describe")]
pub(crate) fn call_shapes() -> [crate::wire::shape::Shape; 7] {
    use crate::wire::Wire;
    [
        aim::call::AimCall::shape(),
        aim::call::TrackCall::shape(),
        crate::wire::types::lob::OwnedLobQuery::shape(),
        missile::call::MissileCall::shape(),
        crate::wire::types::collide::SweepQuery::shape(),
        crate::wire::types::collide::SlideQuery::shape(),
        pilots::call::WorldCall::shape(),
    ]
}
