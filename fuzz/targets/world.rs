//! A world's snapshot: restored, stepped and saved again.
#![no_main]

use std::sync::LazyLock;

use leadshot::World;
use serde_json::Value;

static DONOR: LazyLock<[Value; 2]> = LazyLock::new(|| {
    [
        include_str!("../../tests/world/snapshot-1.json"),
        include_str!("../../tests/world/snapshot-3-space.json"),
    ]
    .map(|text| serde_json::from_str(text).unwrap())
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(mut world) = World::restore(text) else { return };
    let copy = World::restore(&world.snapshot()).expect("what was opened can be saved");
    assert_eq!(copy.hash(), world.hash());
    let Ok(events) = world.step(4) else { return };
    let everything = format!("{events:?} {:?}", world.entities().collect::<Vec<_>>());
    assert!(!everything.contains(": NaN"), "{everything}");
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    leadshot_fuzz::mutate_json(data, size, most, seed, &*DONOR)
});
