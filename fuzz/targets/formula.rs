//! Formulas for x and y, a line each: parsed, evaluated and aimed at.
#![no_main]

use leadshot::{Path, Query, Shooter, Shot, Vector, aim};

fn finite(vector: Vector) -> bool {
    [vector.x, vector.y, vector.z].iter().all(|axis| axis.is_finite())
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (x, y) = text.split_once('\n').unwrap_or((text, "40"));
    let path = match Path::formula(x, y, &[("a", 70.0), ("b", -2.5), ("ω", 3.0), ("v_0", 0.0)]) {
        Ok(path) => path,
        Err(error) => {
            let length = if error.field() == "x" { x } else { y }.chars().count();
            return assert!(error.position().is_some_and(|at| at <= length), "{error}");
        }
    };
    for time in [0.0, 5e-324, 0.5, 1.0, -3.0, 1e9] {
        assert!(path.at(time).ok().is_none_or(finite), "at {time}");
    }
    let query = Query::new(Shooter::at([0.0, -10.0]), &path, Shot::new(100.0)).with_horizon(1.0);
    if let Ok(answer) = aim(&query) {
        assert!(answer.time.is_finite() && finite(answer.direction), "{answer:?}");
        assert!(!format!("{answer:?}").contains("NaN"), "{answer:?}");
    }
});
