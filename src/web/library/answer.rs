//! The frame of every export: one input read through a [`Reader`], and a run of numbers in answer.
//!
//! JavaScript builds its result objects from those numbers, which is far quicker than setting their
//! properties from here.

use std::cell::{Cell, RefCell};

use wasm_bindgen::prelude::*;

use super::host;
use crate::data::Reader;
use crate::{Result, Vector};

thread_local! {
    /// The latest answer, kept until JavaScript has read it and then reused.
    static NUMBERS: Cell<Vec<f64>> = const { Cell::new(Vec::new()) };
    /// The texts that the latest answer to have any points to.
    static TEXTS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    /// The input of an export that takes bare numbers.
    static INPUTS: Cell<Inputs> = const { Cell::new([0.0; _]) };
    /// Whether a callback has returned a `z` during the innermost call.
    static CALLBACK_HAD_Z: Cell<bool> = const { Cell::new(false) };
}

pub(super) type Inputs = [f64; 25];

/// Where JavaScript writes bare numbers.
#[wasm_bindgen]
pub fn inputs() -> *const f64 {
    INPUTS.with(|inputs| inputs.as_ptr().cast_const().cast())
}

/// Like [`respond`], for bare numbers. `work` says whether vectors have a z. Its failure gives null.
pub(super) fn respond_to_numbers(work: impl FnOnce(&Inputs, &mut Answer) -> Result<bool>) -> *const f64 {
    let mut answer = Answer::begin();
    let address = work(&INPUTS.get(), &mut answer).map_or(std::ptr::null(), |has_z| {
        answer.numbers[0] = has_z.into();
        answer.numbers.as_ptr()
    });
    NUMBERS.set(answer.numbers);
    address
}

pub(super) fn note_z() {
    CALLBACK_HAD_Z.set(true);
}

/// What `Answer` in `js/boundary/call.ts` reads back, in the same order.
pub(super) struct Answer {
    numbers: Vec<f64>,
    has_text: bool,
}

impl Answer {
    fn begin() -> Self {
        let mut answer = Self { numbers: NUMBERS.take(), has_text: false };
        answer.numbers.clear();
        // Whether vectors have a z comes first, but is known last.
        answer.boolean(false);
        answer
    }

    pub(super) fn number(&mut self, number: f64) {
        self.numbers.push(number);
    }

    pub(super) fn boolean(&mut self, flag: bool) {
        self.number(flag.into());
    }

    pub(super) fn vector(&mut self, vector: Vector) {
        self.numbers.extend([vector.x, vector.y, vector.z]);
    }

    pub(super) fn text(&mut self, text: String) {
        self.numbers.extend([text.as_ptr().addr() as f64, text.len() as f64]);
        TEXTS.with_borrow_mut(|texts| {
            if !std::mem::replace(&mut self.has_text, true) {
                texts.clear();
            }
            texts.push(text);
        });
    }

    pub(super) fn list<T>(&mut self, items: &[T], write: impl Fn(&mut Self, &T)) {
        self.number(items.len() as f64);
        for item in items {
            write(self, item);
        }
    }
}

/// Runs `work` on the input that the host has just described, and returns the address of the answer.
/// Nothing is borrowed meanwhile, so getters and callbacks may call the library again.
pub(super) fn respond(kind: u32, work: fn(&Reader, &mut Answer) -> Result<()>) -> *const f64 {
    let outer_had_z = CALLBACK_HAD_Z.replace(false);
    let mut answer = Answer::begin();
    let had_z = host::node(kind).map(Reader::new).and_then(|input| {
        work(&input, &mut answer)?;
        Ok(input.had_z())
    });
    let callback_had_z = CALLBACK_HAD_Z.replace(outer_had_z);
    match had_z {
        Ok(had_z) => answer.numbers[0] = (had_z || callback_had_z).into(),
        Err(error) => host::refuse(&error),
    }
    let address = answer.numbers.as_ptr();
    NUMBERS.set(answer.numbers);
    address
}
