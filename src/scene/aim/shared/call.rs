//! The scene's question, for copied code.

use crate::wire::types::aim::AimQuery;
use crate::wire::{List, Value, Wire};
use crate::{Method, Query};

record! {
    struct AimCall as "AimCall" {
        query: AimQuery,
        /// The chosen one, and then those that it is compared with.
        methods: List<Method>,
        spatial: bool,
    }
}

/// The call that answers `query` by each of `methods`.
pub fn aim_call(query: &Query, methods: &[Method], spatial: bool) -> (&'static str, Value) {
    ("aim", AimCall::write(&AimCall { query: AimQuery::of(query), methods: methods.into(), spatial }))
}
