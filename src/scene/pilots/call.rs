//! A world, for copied code.

use crate::World;
use crate::scene::Download;
use crate::wire::{Value, Wire};

record! {
    /// The snapshot is from the last edit, which was so many ticks ago.
    struct WorldCall as "WorldCall" { snapshot: String, ticks: u64 }
}

pub(super) fn world(start: &World, ticks: u64) -> (&'static str, Value) {
    let call = || WorldCall::write(&WorldCall { snapshot: start.snapshot(), ticks });
    ("world", if Download::WHOLE.is_here() { call() } else { Value::Null })
}
