//! Prints the table in `docs/space.md`: `cargo run --release --example space_figures`.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

#[path = "../tests/space/levels.rs"]
mod levels;
#[path = "../tests/space/meshes.rs"]
mod meshes;
#[path = "../tests/space/support.rs"]
mod support;
#[path = "../tests/space/trials.rs"]
mod trials;

use std::ops::Range;

use leadshot::Engine;
use support::{Random, Verdict, engines, finish};

/// For each engine, how many trials succeed, and the largest of their results. Failures go to standard error.
fn row(name: &str, unit: &str, cases: Range<u64>, trial: impl Fn(Engine, u64) -> Verdict<f64>) {
    let cells = engines().map(|(kind, engine)| {
        let run =
            |case| trial(engine, case).inspect_err(|why| eprintln!("{name}, {kind}, {case}: {why}")).ok();
        let results = Vec::from_iter(cases.clone().filter_map(run));
        let (worst, digits) = (results.iter().copied().fold(0.0, f64::max), if unit == "×" { 2 } else { 0 });
        format!("{} of {}, within {worst:.digits$}{unit}", results.len(), cases.end - cases.start)
    });
    println!("| {name} | {} |", cells.join(" | "));
}

fn main() {
    println!("| Work | Turning | With inertia | Drone |\n|---|---|---|---|");
    row("Swaps of 2 to 250", "×", 2..251, |engine, count| trials::swap(engine, count as u32));
    row("Rock fields", "×", 0..1000, |engine, seed| trials::rock_field(engine, 500.0, seed));
    for (name, draw) in levels::KINDS {
        row(name, " s", 0..50, |engine, seed| {
            let mut random = Random(seed);
            let (mut world, ships) = draw(&mut random).build(engine, &mut random);
            finish(&mut world, &ships, 300.0)
        });
    }
    for quarry in trials::QUARRIES {
        row(&format!("Attacks, {quarry:?}"), " s", 0..1000, |engine, seed| {
            trials::attack(engine, quarry, seed)
        });
    }
}
