//! Input from outside: JSON text and JavaScript values, read through one checking [`Reader`].

#[cfg(feature = "playground")]
mod json;
mod reader;
pub(crate) mod source;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
#[cfg(feature = "playground")]
mod value;

pub(crate) use reader::Reader;
#[cfg(feature = "playground")]
pub(crate) use value::Value;
