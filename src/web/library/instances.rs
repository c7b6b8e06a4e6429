//! The Rust values behind instances of the library's classes.
//!
//! A call holds its own reference to each value that it uses, so a callback may free one at any time.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use crate::{Error, Result};

/// A value, and whether anything it was built from had a `z`.
type Instance = (Rc<dyn Any>, bool);

struct Instances {
    /// By id less 1. No instance has the id 0.
    entries: Vec<Option<Instance>>,
    vacant: Vec<usize>,
}

thread_local! {
    static INSTANCES: RefCell<Instances> =
        const { RefCell::new(Instances { entries: Vec::new(), vacant: Vec::new() }) };
}

/// Keeps a value until it is released, and returns its id.
pub(super) fn keep(value: Rc<dyn Any>, had_z: bool) -> usize {
    INSTANCES.with_borrow_mut(|Instances { entries, vacant }| {
        let index = vacant.pop().unwrap_or_else(|| {
            entries.push(None);
            entries.len() - 1
        });
        entries[index] = Some((value, had_z));
        index + 1
    })
}

pub(super) fn find(id: usize) -> Result<Instance> {
    let instance = INSTANCES.with_borrow(|all| all.entries.get(id.wrapping_sub(1))?.clone());
    instance.ok_or_else(|| Error::new("", "cannot be used after free()"))
}

/// Drops the value with this id, if there is one.
#[wasm_bindgen]
pub fn release(id: usize) {
    let index = id.wrapping_sub(1);
    INSTANCES.with_borrow_mut(|Instances { entries, vacant }| {
        if entries.get_mut(index).and_then(Option::take).is_some() {
            vacant.push(index);
        }
    });
}
