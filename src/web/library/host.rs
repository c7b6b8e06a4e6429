//! JavaScript values as a [`Source`]. `js/boundary/host.ts` is the other half, and describes the protocol.

use std::any::Any;
use std::cell::{Cell, OnceCell};
use std::rc::Rc;
use std::sync::Arc;

use wasm_bindgen::prelude::*;

use super::instances;
use crate::math::check::quote;
use crate::path::callback::Function;
use crate::wire::data::source::{Node, Source};
use crate::wire::{Key, Keys, Reader};
use crate::{Error, Result, Vector};

#[wasm_bindgen]
extern "C" {
    /// The object in JavaScript that holds the caller's values.
    pub type Host;

    #[wasm_bindgen(method)]
    fn text(this: &Host, slot: u32) -> String;
    #[wasm_bindgen(method)]
    fn entry(this: &Host, slot: u32, key: &str) -> u32;
    #[wasm_bindgen(method, js_name = entry)]
    fn item(this: &Host, slot: u32, index: usize) -> u32;
    #[wasm_bindgen(method)]
    fn field(this: &Host, slot: u32, key: *const u8, length: usize) -> u32;
    #[wasm_bindgen(method)]
    fn is(this: &Host, slot: u32, name: *const u8, length: usize) -> bool;
    #[wasm_bindgen(method)]
    fn keys(this: &Host, slot: u32) -> u32;
    #[wasm_bindgen(method, js_name = learnList)]
    fn learn_list(this: &Host, own: usize, count: usize, whole: usize, names: &str);
    #[wasm_bindgen(method, js_name = hasOnly)]
    fn has_only(this: &Host, slot: u32, own: usize, count: usize, whole: usize) -> u32;
    #[wasm_bindgen(method)]
    fn vector(this: &Host, slot: u32) -> u32;
    #[wasm_bindgen(method)]
    fn numbers(this: &Host, slot: u32, into: *mut f64, count: usize) -> u32;
    #[wasm_bindgen(method)]
    fn instance(this: &Host, slot: u32) -> u32;
    #[wasm_bindgen(method)]
    fn method(this: &Host, slot: u32, key: &str) -> JsValue;
    #[wasm_bindgen(method)]
    fn invoke(this: &Host, callback: &JsValue, time: f64) -> u32;
    #[wasm_bindgen(method)]
    fn refuse(this: &Host, message: &str, field: &str, position: f64);
}

// The host's replies.
const THREW: u32 = 0;
const NO: u32 = 1;
const YES: u32 = 2;
const UNKNOWN: u32 = 3;

thread_local! {
    static HOST: OnceCell<&'static Host> = const { OnceCell::new() };
    /// Whether a callback has returned a `z` during the innermost call.
    pub(super) static CALLBACK_HAD_Z: Cell<bool> = const { Cell::new(false) };
    static REGISTERS: Cell<[f64; 3]> = const { Cell::new([0.0; 3]) };
}

/// Starts the library.
#[wasm_bindgen]
pub fn connect(host: Host) {
    console_error_panic_hook::set_once();
    HOST.with(|cell| _ = cell.get_or_init(|| Box::leak(Box::new(host))));
}

/// Where the host writes the numbers that it hands over.
#[wasm_bindgen]
pub fn registers() -> *mut [f64; 3] {
    REGISTERS.with(Cell::as_ptr)
}

fn host() -> &'static Host {
    HOST.with(|cell| *cell.get().expect_throw("init() connects the host"))
}

/// Hands an error to the host, which throws it once the wasm has returned.
#[cold]
pub(super) fn refuse(error: &Error) {
    host().refuse(&error.to_string(), error.field(), error.position().map_or(-1.0, |at| at as f64));
}

/// Passes a reply on, unless the caller's code threw. The host throws that in place of this error.
fn unless_threw(reply: u32) -> Result<u32> {
    if reply == THREW { Err(Error::new("", "threw an exception")) } else { Ok(reply) }
}

/// The value that the host has just described.
pub(super) fn node(kind: u32) -> Result<Node<'static>> {
    let [first, length, _] = REGISTERS.get();
    let place = (&JavaScript as &dyn Source, first as u32);
    Ok(match unless_threw(kind)? {
        1 => Node::Missing,
        2 => Node::Null,
        3 => Node::Bool(first != 0.0),
        4 => Node::Number(first),
        5 => Node::Text(place, length as usize),
        6 => Node::List(place, length as usize),
        7 => Node::Object(place),
        8 => Node::Other("a function"),
        9 => Node::Other("a bigint"),
        _ => Node::Other("a symbol"),
    })
}

struct JavaScript;

impl Source for JavaScript {
    fn text(&self, slot: u32) -> String {
        host().text(slot)
    }

    fn item(&self, slot: u32, index: usize) -> Result<Node<'_>> {
        node(host().item(slot, index))
    }

    fn keys(&self, slot: u32) -> Result<Vec<String>> {
        let mut keys = Vec::new();
        if let Node::List((_, list), length) = node(host().keys(slot))? {
            for index in 0..length {
                if let Node::Text((_, key), _) = self.item(list, index)? {
                    keys.push(self.text(key));
                }
            }
        }
        Ok(keys)
    }

    fn entry(&self, slot: u32, key: &str) -> Result<Node<'_>> {
        node(host().entry(slot, key))
    }

    fn field(&self, slot: u32, key: &'static str) -> Result<Node<'_>> {
        node(host().field(slot, key.as_ptr(), key.len()))
    }

    fn is(&self, slot: u32, name: &'static str) -> bool {
        host().is(slot, name.as_ptr(), name.len())
    }

    fn has_only(&self, slot: u32, own: Keys, whole: Keys) -> Result<Option<u32>> {
        let [own_at, whole_at] = [own, whole].map(|keys| keys.as_ptr().addr());
        let reply = unless_threw(host().has_only(slot, own_at, own.len(), whole_at))?;
        if reply == UNKNOWN {
            let names: String = Key::names(own, whole).iter().flat_map(|name| [name, " "]).collect();
            host().learn_list(own_at, own.len(), whole_at, &names);
        }
        Ok((reply == YES).then(|| REGISTERS.get()[0] as u32))
    }

    fn vector(&self, slot: u32) -> Result<Option<(Vector, bool)>> {
        let count = unless_threw(host().vector(slot))?;
        Ok((count != NO).then(|| (REGISTERS.get().into(), count == 3)))
    }

    fn numbers(&self, slot: u32, length: usize) -> Result<Vec<f64>> {
        let mut numbers = vec![0.0; length];
        let copied = unless_threw(host().numbers(slot, numbers.as_mut_ptr(), length))? == YES;
        Ok(if copied { numbers } else { Vec::new() })
    }

    fn instance(&self, slot: u32) -> Result<Option<(Rc<dyn Any>, bool)>> {
        match unless_threw(host().instance(slot))? {
            NO => Ok(None),
            UNKNOWN => Err(Error::new(
                "",
                "is an instance from another entry of leadshot; only plain data passes between entries",
            )),
            _ => instances::find(REGISTERS.get()[0] as usize).map(Some),
        }
    }

    fn has_functions(&self) -> bool {
        true
    }

    fn callback(&self, slot: u32, key: &'static str) -> Result<Option<Function>> {
        let function = host().method(slot, key);
        if function.is_undefined() {
            return Ok(None);
        }
        Ok(Some(Arc::new(move |time| {
            let result = Reader::new(node(host().invoke(&function, time))?);
            let vector = result.vector().map_err(|error| error.within(&format!("{key}({})", quote(time))))?;
            if result.had_z() {
                CALLBACK_HAD_Z.set(true);
            }
            Ok(vector)
        })))
    }
}
