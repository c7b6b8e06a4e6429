//! A download's wasm: the crate's exports, linked as a program. Cargo would skip link-time optimisation
//! for a library that is both a cdylib and an rlib, at the cost of a tenth more bytes.

use leadshot as _;

fn main() {}
