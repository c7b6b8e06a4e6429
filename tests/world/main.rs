//! Worlds: contacts, weapons, mirroring, time and snapshots. Pilots have their own tests.
#![cfg(not(target_arch = "wasm32"))]

mod clock;
mod contacts;
mod errors;
mod fight;
mod gunnery;
mod guns;
mod mirror;
mod missiles;
mod paths;
mod rules;
mod snapshots;
mod solid;
mod support;
