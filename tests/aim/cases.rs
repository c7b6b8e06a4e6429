//! Queries whose answers were found by a 1 ms scan and bisection.

use leadshot::{Path, Query, Shooter, Shot};
use serde_json::Value;

use crate::{assert_hits, assert_misses};

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

pub fn vector(value: &Value) -> [f64; 3] {
    [0, 1, 2].map(|axis| value[axis].as_f64().unwrap_or(0.0))
}

pub fn path(spec: &Value) -> Path {
    let path = match spec["kind"].as_str().unwrap() {
        "formula" if spec["z"].is_string() => {
            let [x, y, z] = ["x", "y", "z"].map(|axis| spec[axis].as_str().unwrap());
            Path::formula_3d(x, y, z, &[])
        }
        "formula" => Path::formula(spec["x"].as_str().unwrap(), spec["y"].as_str().unwrap(), &[]),
        "linear" => Path::accelerating(
            vector(&spec["position"]),
            vector(&spec["velocity"]),
            vector(&spec["acceleration"]),
        ),
        kind => panic!("no reader for {kind}"),
    };
    path.unwrap()
}

#[test]
fn every_case_is_right_and_a_hit_takes_a_median_of_at_most_20_evaluations() {
    let mut evaluations = Vec::new();
    for line in include_str!("../cases/aim-plain.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (asked, expect) = (&case["query"], &case["expect"]);
        let (shooter, target) = (Shooter::at(vector(&asked["shooter"]["position"])), path(&asked["target"]));
        let query = Query::new(shooter, &target, Shot::new(number(&asked["shot"]["speed"])))
            .with_horizon(number(&asked["horizon"]));
        if expect["hit"] == true {
            let answer = assert_hits(&query, number(&expect["time"]), 1e-8);
            evaluations.extend((asked["target"]["kind"] == "formula").then_some(answer.evaluations));
        } else {
            assert_misses(&query, number(&expect["missDistance"]));
        }
    }
    evaluations.sort_unstable();
    let median = evaluations[evaluations.len() / 2];
    println!("{} hits, median {median}, most {}", evaluations.len(), evaluations[evaluations.len() - 1]);
    assert!(evaluations.len() > 150 && median <= 20);
}
