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

fn print_flights(name: &str, layouts: &[Layout]) {
    for (method, avoidance) in METHODS {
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
    print_flights("Rings of 2 to 64", &(2..=64).map(Layout::ring).collect::<Vec<_>>());
    let mut random = Random(1);
    let askew = |count: u32| Layout::ring(count * 8).with(|flyer| flyer.heading = random.between(-PI, PI));
    print_flights("Rings of 8, 16 … 64, facing anywhere", &(1..=8).map(askew).collect::<Vec<_>>());
    print_flights("100 asteroid fields", &(0..100).map(Layout::asteroids).collect::<Vec<_>>());
    print_flights("1,000 more", &(1000..2000).map(Layout::asteroids).collect::<Vec<_>>());
    println!("\n| Level | All arrive, untouched | Mean time | Longest |\n|---|---|---|---|");
    for (name, draw, seconds) in levels::KINDS {
        let times: Vec<f64> = (0..100).filter_map(|seed| draw(&mut Random(seed)).fly(seconds).ok()).collect();
        let (mean, longest) =
            (times.iter().sum::<f64>() / times.len() as f64, times.iter().copied().fold(0.0, f64::max));
        println!("| {name} | {} of 100 | {mean:.0} s | {longest:.0} s |", times.len());
    }
}
