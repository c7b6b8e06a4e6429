//! How each library type is spelt as plain data, said once.
//!
//! `types/` and `snapshot/` hold the descriptions, in the notation of `macros.rs`. From each come the reader
//! with its known keys, the writer, the packing of results for JavaScript, the TypeScript types and serde.

#[macro_use]
mod macros;

pub(crate) mod data;
pub(crate) mod dialect;
mod field;
mod leaves;
mod packet;
#[cfg(feature = "serde")]
mod serde;
pub(crate) mod shape;
pub(crate) mod snapshot;
mod spelling;
pub(crate) mod types;
#[cfg(feature = "_describe")]
pub(crate) mod typescript;

pub(crate) use data::{Context, Key, Keys, Reader, Value};
pub(crate) use field::{Field, Flat, Nullable, Optional, Sparse, camel_case};
pub(crate) use leaves::{Entries, List, OrNull, Row, Unread};
pub(crate) use packet::Packet;
pub(crate) use spelling::{Fields, Kinds, Record, Wire};
