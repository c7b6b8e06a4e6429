//! Swept colliders, through the public API.
#![cfg(not(target_arch = "wasm32"))]

mod bodies;
mod cases;
mod contract;
mod draws;
mod errors;
mod faults;
mod ground;
mod laws;
mod levels;
mod margins;
mod oracle;
mod properties;
mod scene;
mod seams;
mod shapes;
mod solids;
mod stepping;
mod walks;
