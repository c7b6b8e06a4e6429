//! Avoidance, as seen through worlds.
#![cfg(not(target_arch = "wasm32"))]

mod classic;
mod crowds;
mod flight;
mod layouts;
mod obstacles;
mod steering;

use flight::fly;
use layouts::{Flyer, Layout, Point, Rock};

fn rock(at: Point, radius: f64) -> Rock {
    Rock { at, radius, velocity: [0.0, 0.0] }
}

fn alone(from: Point, to: Point, rocks: Vec<Rock>) -> Layout {
    Layout { flyers: vec![Flyer::new(from, to)], rocks }
}

/// Every ship must arrive untouched, within `ratio` times its straight-line time.
#[track_caller]
fn assert_arrives(layout: &Layout, ratio: f64, name: &str) {
    let outcome = fly(layout, 300);
    let safe = outcome.contacts == 0 && outcome.clearance > 0.0;
    assert!(safe && outcome.missing == 0 && outcome.slowest() <= ratio, "{name}: {outcome:?}");
}
