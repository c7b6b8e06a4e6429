//! Prints the tables in `docs/avoidance.md`: `cargo run --release --example pilot_figures`.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

#[path = "../tests/avoid/flight.rs"]
mod flight;
#[path = "../tests/avoid/layouts.rs"]
mod layouts;
#[path = "../tests/avoid/levels.rs"]
mod levels;

use std::f64::consts::PI;

use flight::{Outcome, fly};
use layouts::{Layout, Random};
use leadshot::Avoidance;

const METHODS: [(&str, Avoidance); 2] = [("planned", Avoidance::Planned), ("classic", Avoidance::Classic)];

fn print_flights(name: &str, methods: &[(&str, Avoidance)], layouts: &[Layout]) {
    for &(method, avoidance) in methods {
        let run = |layout: &Layout| fly(&layout.clone().with(|flyer| flyer.avoidance = avoidance), 120);
        let outcomes: Vec<Outcome> = layouts.iter().map(run).collect();
        let contacts: usize = outcomes.iter().map(|outcome| outcome.contacts).sum();
        let missing: usize = outcomes.iter().map(|outcome| outcome.missing).sum();
        let times: Vec<f64> = outcomes.iter().flat_map(|outcome| outcome.arrivals.clone()).collect();
        let mean = times.iter().sum::<f64>() / times.len() as f64;
        let slowest = outcomes.iter().map(Outcome::slowest).fold(0.0, f64::max);
        let room = outcomes.iter().map(|outcome| outcome.clearance).fold(f64::INFINITY, f64::min);
        let room = if contacts > 0 { 0.0 } else { room };
        let (arrived, all) = (times.len(), times.len() + missing);
        println!(
            "| {name} | {method} | {contacts} | {room:.1} | {arrived} of {all} | {mean:.2}× | {slowest:.2}× |"
        );
    }
}

fn main() {
    println!("| Layout | Avoidance | Contacts | Least room | Arrived | Mean time | Slowest |");
    println!("|---|---|---|---|---|---|---|");
    print_flights("Rings of 2 to 64", &METHODS, &(2..=64).map(Layout::ring).collect::<Vec<_>>());
    let mut random = Random(1);
    let askew = |count: u32| Layout::ring(count * 8).with(|flyer| flyer.heading = random.between(-PI, PI));
    print_flights("Rings of 8, 16 … 64, facing anywhere", &METHODS, &(1..=8).map(askew).collect::<Vec<_>>());
    print_flights("100 asteroid fields", &METHODS, &(0..100).map(Layout::asteroids).collect::<Vec<_>>());
    print_flights("1,000 more", &METHODS, &(1000..2000).map(Layout::asteroids).collect::<Vec<_>>());
    for strafe in [0.0, 15.0] {
        let engine = leadshot::Engine::new(60.0, 40.0, PI).with_inertia(true).with_strafe(strafe);
        let drifting = |layout: Layout| layout.with(|flyer| flyer.engine = engine);
        let name = |layout| format!("{layout}, with inertia and a strafe of {strafe}");
        print_flights(
            &name("Rings of 2 to 64"),
            &METHODS[..1],
            &(2..=64).map(Layout::ring).map(drifting).collect::<Vec<_>>(),
        );
        print_flights(
            &name("1,000 fields"),
            &METHODS[..1],
            &(1000..2000).map(Layout::asteroids).map(drifting).collect::<Vec<_>>(),
        );
    }
    println!("\n| Level | All arrive, untouched | Mean time | Longest |\n|---|---|---|---|");
    for (name, draw, seconds) in levels::KINDS {
        let times: Vec<f64> = (0..100).filter_map(|seed| draw(&mut Random(seed)).fly(seconds).ok()).collect();
        let (mean, longest) =
            (times.iter().sum::<f64>() / times.len() as f64, times.iter().copied().fold(0.0, f64::max));
        println!("| {name} | {} of 100 | {mean:.0} s | {longest:.0} s |", times.len());
    }
}
