//! Prints the table in `docs/pilots.md`: `cargo run --release --example attack_figures`.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

#[path = "../tests/pilot/duel.rs"]
mod duel;

use duel::{Outcome, QUARRIES, duel, duel_with};
use leadshot::{Avoidance, Engine};

const DUELS: u32 = 1000;

fn main() {
    println!(
        "| Target | Avoidance | Hit without crashing | Crashed | Latest first hit | Hits for each shot |"
    );
    println!("|---|---|---|---|---|---|");
    let drifting =
        |strafe| Some(Engine::new(60.0, 40.0, std::f64::consts::PI).with_inertia(true).with_strafe(strafe));
    for (name, avoidance, engine) in [
        ("planned", Avoidance::Planned, None),
        ("classic", Avoidance::Classic, None),
        ("planned, with inertia", Avoidance::Planned, drifting(0.0)),
        ("planned, with inertia and strafe", Avoidance::Planned, drifting(15.0)),
    ] {
        for quarry in QUARRIES {
            let fight = |seed| match engine {
                Some(engine) => duel_with(engine, quarry, avoidance, seed),
                None => duel(quarry, avoidance, seed),
            };
            let outcomes: Vec<_> = (0..DUELS.into()).map(fight).collect();
            let total = |count: fn(&Outcome) -> u32| f64::from(outcomes.iter().map(count).sum::<u32>());
            println!(
                "| {quarry:?} | {name} | {:.1}% | {:.1}% | {:.1} s | {:.2} |",
                100.0 * total(|outcome| outcome.is_success().into()) / f64::from(DUELS),
                100.0 * total(|outcome| outcome.crashed.into()) / f64::from(DUELS),
                outcomes.iter().filter_map(|outcome| outcome.first_hit).fold(0.0, f64::max),
                total(|outcome| outcome.hits) / total(|outcome| outcome.shots),
            );
        }
    }
}
