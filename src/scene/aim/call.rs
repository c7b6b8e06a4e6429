//! The scene's question, for copied code.

use crate::wire::types::aim::AimQuery;
use crate::wire::{List, Optional, Row};
use crate::{Method, Query};

record! {
    struct AimCall as "AimCall" {
        query: AimQuery,
        /// The chosen one, and then those that it is compared with.
        methods: List<Method>,
        spatial: bool,
    }
}

record! {
    struct TrackCall as "TrackCall" {
        memory: f64,
        now: f64,
        /// Each is a time, an x and a y.
        sightings: List<Row<f64, 3>>,
        /// It has no target, which is the tracker's to give. There is none until something has been seen.
        query: Optional<Query<'static>>,
    }
}
