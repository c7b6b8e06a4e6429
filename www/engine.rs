//! A download's wasm: the crate's exports, linked as a program. Cargo would skip link-time optimisation
//! for a library that is both a cdylib and an rlib, at the cost of a tenth more bytes.

// Without an entry point, it has none of the code that starts a program.
#![cfg_attr(all(target_arch = "wasm32", not(test)), no_main)]

use leadshot as _;

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
