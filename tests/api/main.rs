//! What makes the crate convenient from Rust.
#![cfg(not(target_arch = "wasm32"))]

mod builders;
mod errors;
#[cfg(feature = "mint")]
mod interop;
mod vector;
