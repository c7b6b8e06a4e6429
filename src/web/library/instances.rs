//! The Rust values behind instances of the library's classes.
//!
//! A call holds its own reference to each value that it uses, so a callback may free one at any time.

use std::any::Any;
use std::cell::{Cell, RefCell, RefMut};
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use crate::wire::Reader;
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

/// A value that its class's methods change.
pub(super) struct Owned<T> {
    value: RefCell<T>,
    /// Whether any method was given a `z`. Its answers then have one.
    pub has_z: Cell<bool>,
}

impl<T> Owned<T> {
    pub fn new(value: T) -> Self {
        Self { value: RefCell::new(value), has_z: Cell::new(false) }
    }

    pub fn value(&self) -> Result<RefMut<'_, T>> {
        // Only running out of memory leaves a borrow behind.
        self.value
            .try_borrow_mut()
            .map_err(|_| Error::new("", "this instance ran out of memory, and cannot be used"))
    }
}

/// A type that JavaScript holds as an [`Owned`].
pub(super) trait Class: Sized + 'static {
    /// Where a method's input has the instance, and the class's name.
    const KEY: &str;
    const NAME: &str;

    fn owned(input: &Reader) -> Result<Rc<Owned<Self>>> {
        let owner = input.get(Self::KEY)?;
        owner.instance()?.ok_or_else(|| owner.fail(format!("must be a {}", Self::NAME)))
    }

    /// Runs a method. All else must have been read by now, since a getter may use this instance too.
    fn with<R>(input: &Reader, work: impl FnOnce(&mut Self) -> Result<R>) -> Result<R> {
        let owned = Self::owned(input)?;
        if owned.has_z.get() {
            input.note_z();
        }
        let result = work(&mut *owned.value()?)?;
        owned.has_z.set(input.had_z());
        Ok(result)
    }
}

/// Keeps a value that was built from `input` until it is released, and returns its id.
pub(super) fn keep(value: impl Any, input: &Reader) -> usize {
    keep_shared(Rc::new(value), input.had_z())
}

fn keep_shared(value: Rc<dyn Any>, had_z: bool) -> usize {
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
