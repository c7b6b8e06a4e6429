//! A download's wasm: the crate's exports, linked as a program. Cargo would skip link-time optimisation
//! for a library that is both a cdylib and an rlib, at the cost of a tenth more bytes.

// Without an entry point, it has none of the code that starts a program.
#![cfg_attr(all(target_arch = "wasm32", not(test)), no_main)]

use leadshot as _;

/// Rust aborts when memory runs out, which JavaScript would see as a bare `unreachable`.
#[cfg(target_arch = "wasm32")]
mod memory {
    use std::alloc::{GlobalAlloc, Layout, System};

    struct Outspoken;

    #[global_allocator]
    static ALLOCATOR: Outspoken = Outspoken;

    #[cold]
    fn run_out() -> ! {
        wasm_bindgen::throw_str("leadshot ran out of memory: free() what you no longer use")
    }

    fn checked(block: *mut u8) -> *mut u8 {
        if block.is_null() { run_out() } else { block }
    }

    // SAFETY: each method passes its arguments on to `System`, which has the same contract.
    unsafe impl GlobalAlloc for Outspoken {
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            checked(unsafe { System.alloc(layout) })
        }

        unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
            unsafe { System.dealloc(block, layout) }
        }

        unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
            checked(unsafe { System.realloc(block, layout, size) })
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
