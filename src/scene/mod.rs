//! The figures: state and input go in, and a list of shapes comes out. There is no DOM here.

mod aim;
mod collide;
mod definition;
mod download;
pub(crate) mod draw;
// Only the whole download has the exports that run an exercise.
#[cfg_attr(not(feature = "playground"), allow(dead_code, unused_imports))]
pub(crate) mod exercise;
pub(crate) mod figure;
mod form;
#[cfg(fuzzing)]
pub mod fuzzing;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod load_tests;
mod missile;
mod model;
mod params;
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

use definition::{Imports, Layout, Preset, Scene};
use download::Download;

static SCENES: [Option<&Scene>; 4] =
    [aim::SCENE.if_here(), missile::SCENE.if_here(), collide::SCENE.if_here(), pilots::SCENE.if_here()];

/// The scenes of this download, in the order of the playground's tabs.
fn scenes() -> impl Iterator<Item = &'static Scene> {
    SCENES.into_iter().flatten()
}

/// What [`Model::call`](model::Model::call) may give.
#[cfg(feature = "_describe")]
pub(crate) fn call_shapes() -> [crate::wire::shape::Shape; 8] {
    use crate::wire::Wire;
    [
        aim::AimCall::shape(),
        aim::CoverCall::shape(),
        aim::TrackCall::shape(),
        crate::wire::types::lob::OwnedLobQuery::shape(),
        missile::call::MissileCall::shape(),
        crate::wire::types::collide::SweepQuery::shape(),
        crate::wire::types::collide::SlideQuery::shape(),
        pilots::call::WorldCall::shape(),
    ]
}
