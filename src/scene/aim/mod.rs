//! The aim scene: a shooter, and a target on any path. Each folder but `shared` is a layout.

mod chase;
mod cover;
mod duel;
pub(super) mod exercise;
mod lob;
mod rifle;
mod shared;
#[cfg(test)]
mod tests;
mod towers;

use super::Scene;
#[cfg(feature = "_describe")]
pub(super) use {chase::call::TrackCall, cover::call::CoverCall, shared::call::AimCall};

pub(super) static SCENE: Scene = Scene {
    name: "aim",
    title: "Aim",
    layouts: &[
        &duel::LAYOUT,
        &chase::LAYOUT,
        &towers::LAYOUT,
        &lob::LAYOUT,
        &rifle::LAYOUT,
        &cover::LAYOUT,
        &exercise::LAYOUT,
    ],
    opening: "sine",
    settle: shared::settle::settle,
    migrate: shared::settle::migrate,
};
