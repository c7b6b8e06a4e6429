//! The frame of every export: one input read through a [`Reader`], and a [`Packet`] in answer.

use std::cell::Cell;

use wasm_bindgen::prelude::*;

use super::host;
use crate::Result;
use crate::wire::{Context, Packet, Reader};

/// Declares exports, each with the spelling of its result. `js/boundary/calls.generated.ts` gets a function for each.
macro_rules! exports {
    ($($(#[doc = $doc:literal])* fn $name:ident($input:ident $(, $out:ident)?) -> $wire:ty $body:block)*) => {
        $(
            $(#[doc = $doc])*
            #[wasm_bindgen::prelude::wasm_bindgen]
            pub fn $name(kind: u32) -> *const f64 {
                super::answer::respond(kind, |$input, out| {
                    $(let $out = &mut *out;)?
                    let result: $crate::Result<_> = $body;
                    result.map(|result| <$wire as $crate::wire::Wire>::pack(&result, out))
                })
            }
        )*

        #[cfg(feature = "_describe")]
        pub(in crate::web) const EXPORTS: &[(&str, fn() -> $crate::wire::shape::Shape)] =
            &[$((stringify!($name), <$wire as $crate::wire::Wire>::shape)),*];
    };
}

/// Only the entries that aim have the formula language.
const CONTEXT: Context = if cfg!(feature = "_js-aim") { Context::WITH_FORMULAS } else { Context::BARE };

thread_local! {
    /// The latest answer, kept until JavaScript has read it and then reused.
    static ANSWER: Cell<Option<Box<Packet>>> = const { Cell::new(None) };
    /// The input of an export that takes bare numbers.
    static INPUTS: Cell<Inputs> = const { Cell::new([0.0; _]) };
}

pub(super) type Inputs = [f64; 25];

/// Where JavaScript writes bare numbers.
#[wasm_bindgen]
pub fn inputs() -> *const f64 {
    INPUTS.with(|inputs| inputs.as_ptr().cast_const().cast())
}

/// Gives the address of what `work` packs. Before that comes whether its vectors have a z, which `work` returns.
/// Nothing is borrowed meanwhile, so getters and callbacks may call the library again.
#[inline]
fn answer(work: impl FnOnce(&mut Packet) -> Result<bool>) -> Result<*const f64> {
    let mut out = ANSWER.take().unwrap_or_default();
    out.numbers.clear();
    if !out.texts.is_empty() {
        out.texts = Vec::new();
    }
    out.boolean(false);
    let address = work(&mut out).map(|has_z| {
        out.numbers[0] = has_z.into();
        out.numbers.as_ptr()
    });
    out.dialect = None;
    ANSWER.set(Some(out));
    address
}

/// Runs `work` on the input that the host has just described. The host throws its error.
pub(super) fn respond(kind: u32, work: fn(&Reader, &mut Packet) -> Result<()>) -> *const f64 {
    let outer_had_z = host::CALLBACK_HAD_Z.replace(false);
    let address = answer(|out| {
        let input = Reader::with_context(host::node(kind)?, &CONTEXT);
        work(&input, out)?;
        Ok(input.had_z() || host::CALLBACK_HAD_Z.get())
    });
    host::CALLBACK_HAD_Z.set(outer_had_z);
    address.inspect_err(host::refuse).unwrap_or(std::ptr::null())
}

/// Like [`respond`], for bare numbers. `work` says whether vectors have a z. Its failure gives null.
pub(super) fn respond_to_numbers(work: impl FnOnce(&Inputs, &mut Packet) -> Result<bool>) -> *const f64 {
    answer(|out| work(&INPUTS.get(), out)).unwrap_or(std::ptr::null())
}
