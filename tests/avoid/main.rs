//! Avoidance, as seen through worlds.
#![cfg(not(target_arch = "wasm32"))]

mod arrival;
mod berths;
mod classic;
mod crowds;
mod drifters;
mod flight;
mod groups;
mod hulls;
mod inertia;
mod layouts;
mod levels;
mod obstacles;
mod places;
mod searches;
#[path = "../support/seeds.rs"]
mod seeds;
mod spin;
mod steering;
mod trial;
mod walkers;

use flight::fly;
use layouts::{Flyer, Layout, Point, Rock};
use leadshot::{EventKind, World};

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

/// Flies until `jobs` have ended, which must be within `seconds` and with nothing else happening. A copy that
/// is restored every few seconds must keep in step.
#[track_caller]
fn assert_all_arrive(mut world: World, mut jobs: usize, seconds: u32, name: &str) {
    while jobs > 0 {
        assert!(world.tick() < u64::from(seconds * 60), "{name}: {jobs} jobs are left");
        let mut copy = World::restore(&world.snapshot()).unwrap();
        let events = world.step(197).unwrap();
        assert!(
            events.iter().all(|event| matches!(event.kind, EventKind::JobDone { .. })),
            "{name}: {events:?}"
        );
        assert_eq!((&copy.step(197).unwrap(), copy.hash()), (&events, world.hash()), "{name}");
        jobs -= events.len();
    }
}
