//! Jobs and pilots, flown in a world.
#![cfg(not(target_arch = "wasm32"))]

mod attack;
mod controls;
mod custom;
mod duel;
mod extremes;
mod inertia;
mod jobs;
mod personalities;
#[path = "../support/seeds.rs"]
mod seeds;
mod shooting;
mod support;
