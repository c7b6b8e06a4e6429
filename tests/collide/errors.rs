//! Bad input is refused, by the name of its field.

use std::fmt::Debug;

use leadshot::{Body, Collider, Part, Result, Rotation, Sweep, Vector, sweep, sweep_stepped};

#[track_caller]
fn assert_refused(result: Result<impl Debug>, field: &str, cause: &str) {
    let error = result.unwrap_err();
    assert!(error.field().starts_with(field) && error.to_string().contains(cause), "{error}");
}

fn unit_ball() -> Part {
    Part::sphere([0.0, 0.0], 1.0)
}

#[test]
fn bad_parts() {
    let mesh = |count, indices| Part::mesh(vec![Vector::ZERO; count], indices);
    for (part, field, cause) in [
        (Part::sphere([0.0, 0.0], -1.0), "radius", "got -1"),
        (Part::sphere([0.0, 0.0], f64::NAN), "radius", "got NaN"),
        (Part::sphere([0.0, f64::INFINITY], 1.0), "center", "got Infinity"),
        (Part::triangle([0.0, 0.0], [1.0, 0.0], [1e31, 0.0]), "points[2]", "got 1e31"),
        (Part::mesh(vec![Vector::new(0.0, 0.0, f64::NAN); 3], None), "positions", "got NaN"),
        (mesh(4, None), "positions", "4"),
        (mesh(3, Some(vec![0, 1])), "indices", "2"),
        (mesh(3, Some(vec![0, 1, 7])), "indices[2]", "7"),
    ] {
        assert_refused(Collider::new([unit_ball(), unit_ball(), part]), &format!("parts[2].{field}"), cause);
    }
}

#[test]
fn bad_bodies() {
    let collider = Collider::new([unit_ball()]).unwrap();
    let good = || Body::new(&collider, [0.0, 0.0]);
    for (body, field) in [
        (Body::new(&collider, [f64::NAN, 0.0]), "position"),
        (good().with_velocity([0.0, f64::INFINITY]), "velocity"),
        (good().with_rotation(Rotation::angle(f64::NAN)), "rotation"),
        (good().with_rotation(Rotation::quaternion([0.0; 4])), "rotation"),
        (good().with_rotation(Rotation::quaternion([0.0, f64::NAN, 0.0, 1.0])), "rotation"),
    ] {
        assert_refused(sweep(&Sweep::new(body, good(), 1.0)), &format!("a.{field}"), "must");
        assert_refused(sweep_stepped(&Sweep::new(good(), body, 1.0), 4), &format!("b.{field}"), "must");
    }
}

#[test]
fn bad_horizons_and_step_counts() {
    let collider = Collider::new([unit_ball()]).unwrap();
    let until =
        |horizon| Sweep::new(Body::new(&collider, [0.0, 0.0]), Body::new(&collider, [5.0, 0.0]), horizon);
    for horizon in [-1.0, f64::NAN, f64::INFINITY] {
        assert_refused(sweep(&until(horizon)), "horizon", "must");
    }
    for steps in [0, u32::MAX] {
        assert_refused(sweep_stepped(&until(1.0), steps), "steps", "must");
    }
}
