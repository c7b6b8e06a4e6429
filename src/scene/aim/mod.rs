//! The aim scene: a turret, a target on any path, and each method's shot.

mod call;
mod chase;
mod duel;
mod lessons;
mod params;
mod presets;
mod range;
mod salvo;
mod search;
mod target;
#[cfg(test)]
mod tests;

use super::draw::Ink;
use super::model::Model;
use super::{Scene, Settings};
use crate::Result;

const TARGET: Ink = Ink::Red;
const FRONT: Ink = Ink::Sky;
const RHO: Ink = Ink::Text;
/// The height of the floor, in space.
const FLOOR: f64 = -150.0;

pub(super) const SCENE: Scene = Scene {
    name: "aim",
    title: "Aim",
    params: params::PARAMS,
    presets: presets::PRESETS,
    opening: "sine",
    build,
};

fn build(settings: &Settings) -> Result<Box<dyn Model>> {
    Ok(if settings.is("path", "pointer") {
        Box::new(chase::Chase::new(settings))
    } else {
        Box::new(range::Range::new(settings)?)
    })
}
