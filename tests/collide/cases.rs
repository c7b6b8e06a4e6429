//! Queries whose answers were found by convex search on distance, or in exact integer arithmetic.

use glam::DVec3;
use serde_json::Value;

use crate::contract::{assert_swaps, assert_time};
use crate::oracle::Pair;
use crate::scene::{Mover, Scene, Shape};

fn vector(value: &Value) -> DVec3 {
    DVec3::from([0, 1, 2].map(|axis| value[axis].as_f64().unwrap_or(0.0)))
}

fn mover(body: &Value) -> Mover {
    let shape = |part: &Value| match part["radius"].as_f64() {
        Some(radius) => Shape::Ball(vector(&part["center"]), radius),
        None => Shape::Triangle([0, 1, 2].map(|corner| vector(&part["points"][corner]))),
    };
    let shapes: Vec<_> = body["parts"].as_array().unwrap().iter().map(shape).collect();
    Mover { position: vector(&body["position"]), velocity: vector(&body["velocity"]), ..Mover::still(shapes) }
}

fn cases() -> Vec<(Scene, Option<f64>)> {
    let case = |line| {
        let case: Value = serde_json::from_str(line).unwrap();
        let query = &case["query"];
        let scene = Scene::new(mover(&query["a"]), mover(&query["b"]), query["horizon"].as_f64().unwrap());
        (scene, case["expect"].as_f64())
    };
    let cases: Vec<_> = include_str!("../cases/sweep.jsonl").lines().map(case).collect();
    assert_eq!(cases.len(), 300);
    cases
}

#[test]
fn every_case_is_right_either_way_round() {
    for (scene, expected) in cases() {
        assert_time(&scene.swapped(), expected);
        let Some(contact) = assert_time(&scene, expected) else { continue };
        // A ball meets a convex part at one point, with one normal.
        let radii = scene.a.shapes[contact.part_a].radius() + scene.b.shapes[contact.part_b].radius();
        if radii > 0.0 && !contact.starts_in_contact {
            assert_swaps(&scene, &contact);
        }
    }
}

#[test]
fn the_oracle_agrees_with_every_case() {
    for (scene, expected) in cases() {
        let found = scene.pairs().filter_map(|pair| Pair::of(&pair).first_touch()).reduce(f64::min);
        assert!((found.unwrap_or(-1.0) - expected.unwrap_or(-1.0)).abs() < 1e-6, "{found:?}\n{scene:?}");
    }
}
