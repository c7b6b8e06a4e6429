//! Input from outside: JSON text and JavaScript values, read through one checking [`Reader`].

mod json;
mod keys;
mod reader;
pub(crate) mod source;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod value;

pub(crate) use keys::{Key, Keys};
pub(crate) use reader::{Context, Reader};
pub(crate) use value::Value;
