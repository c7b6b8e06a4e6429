//! Worlds in three dimensions.
#![cfg(not(target_arch = "wasm32"))]

mod company;
mod fight;
mod flight;
mod guns;
mod input;
mod levels;
mod marks;
mod meshes;
mod obstacles;
mod reach;
mod routes;
#[path = "../support/seeds.rs"]
mod seeds;
mod support;
mod trials;

use leadshot::{BodySpec, Collider, Engine, Id, Part, Pilot, ShipSpec, Vector, World};
use support::{RADIUS, Verdict, ball, engines};

const X: Vector = Vector::new(1.0, 0.0, 0.0);
const Y: Vector = Vector::new(0.0, 1.0, 0.0);
const Z: Vector = Vector::new(0.0, 0.0, 1.0);

fn axes() -> [Vector; 6] {
    [X, -X, Y, -Y, Z, -Z]
}

fn ship(at: impl Into<Vector>, engine: Engine, pilot: Pilot) -> ShipSpec {
    ShipSpec::toward(at, X, ball(RADIUS), engine, pilot)
}

fn body(parts: impl IntoIterator<Item = Part>) -> BodySpec {
    BodySpec::new(Vector::ZERO, Collider::new(parts).unwrap())
}

fn position(world: &World, id: Id) -> Vector {
    world.get(id).unwrap().position
}

fn angle(a: Vector, b: Vector) -> f64 {
    libm::atan2(a.cross(b).length(), a.dot(b))
}

#[track_caller]
fn assert_near(found: Vector, expected: Vector, tolerance: f64) {
    assert!(found.distance(expected) <= tolerance, "{found:?} is not {expected:?}");
}

/// Tries every case with an engine of each kind, and lists all that fail.
#[track_caller]
fn assert_each<Case: std::fmt::Debug + Copy, T>(
    cases: impl IntoIterator<Item = Case>,
    check: impl Fn(Engine, Case) -> Verdict<T>,
) {
    let mut faults = Vec::new();
    for case in cases {
        for (name, engine) in engines() {
            faults.extend(check(engine, case).err().map(|fault| format!("{name}, {case:?}: {fault}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn at_most(value: f64, limit: f64) -> Verdict {
    if value <= limit { Ok(()) } else { Err(format!("{value} is over {limit}")) }
}
