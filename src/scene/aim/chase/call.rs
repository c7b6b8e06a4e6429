//! The tracker's input and the turret's question, for copied code.

use crate::Query;
use crate::wire::{List, Optional, Row};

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
