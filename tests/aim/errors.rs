//! Bad input names its field and its cause.

use leadshot::{Method, Path, Query, Result, Shooter, Shot, Waypoints, aim, aim_all};

use crate::classic::GOLDEN;
use crate::{formula, query};

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T>, message: &str) {
    assert_eq!(result.unwrap_err().to_string(), message);
}

#[test]
fn queries() {
    let path = formula("1", "t");
    let (good, golden) = (query(&path, 1.0), |pieces, precision| Method::Golden { pieces, precision });
    let lost = Query::new(Shooter::at([0.0, f64::NAN]), &path, Shot::new(1.0));
    for (query, message) in [
        (query(&path, -3.0), "shot.speed must be above 0, got -3"),
        (lost, "shooter.position.y must be a finite number, got NaN"),
        (good.with_path_time(1e40), "pathTime must be within ±1e30, got 1e40"),
        (good.with_horizon(f64::INFINITY), "horizon must be a finite number, got Infinity"),
        (good.with_horizon(-1.0), "horizon must be at least 0, got -1"),
        (good.with_tolerance(-1.0), "tolerance must be at least 0, got -1"),
        (good.with_method(golden(0, 0.1)), "pieces must be from 1 to 10000, got 0"),
        (good.with_method(golden(1, 0.0)), "precision must be above 0, got 0"),
    ] {
        assert_refused(aim(&query), message);
        assert_refused(aim_all(&query), message);
    }
}

#[test]
fn a_formula_that_is_nowhere_defined() {
    let (path, message) =
        (formula("1", "sqrt(-1 - t)"), "target is undefined at every time tried from t = 0 to 30");
    for method in [Method::Earliest, GOLDEN] {
        assert_refused(aim(&query(&path, 1.0).with_method(method)), message);
        assert_refused(aim_all(&query(&path, 1.0).with_method(method)), message);
    }
    assert_refused(path.at(2.0), "y is undefined at t = 2");
}

#[test]
fn paths() {
    let (origin, two) = ([0.0, 0.0], [[0.0, 0.0], [1.0, 0.0]]);
    assert_refused(Path::linear(origin, [f64::NAN, 0.0]), "velocity.x must be a finite number, got NaN");
    assert_refused(Path::circle(origin, -1.0, 1.0, 0.0), "radius must be at least 0, got -1");
    assert_refused(Path::circle(origin, 1.0, f64::NAN, 0.0), "angularSpeed must be a finite number, got NaN");
    assert_refused(Path::circle_about(origin, 1.0, 1.0, 0.0, origin), "axis must not be zero");
    assert_refused(
        Path::callback(move |_| origin.into(), Some(-1.0), None),
        "maxSpeed must be at least 0, got -1",
    );
    assert_eq!(Path::formula_3d("1", "2", "(", &[]).unwrap_err().field(), "z");
    assert_refused(formula("1", "t").time_at_distance(1.0), "timeAtDistance needs a path of waypoints");
    for (waypoints, message) in [
        (Waypoints::at_speed([origin; 0], 1.0), "points must hold at least one point"),
        (Waypoints::at_speed(std::iter::repeat(origin), 1.0), "points must hold at most 250000 points"),
        (Waypoints::at_speed([origin, [f64::NAN, 0.0]], 1.0), "points[1].x must be a finite number, got NaN"),
        (Waypoints::at_speed(two, 0.0), "speed must be above 0, got 0"),
        (Waypoints::at_speed(two, 1e-320), "speed is too small for so long a route"),
        (Waypoints::timed(two, [0.0]), "times must hold one time for each of the 2 points, got 1"),
        (Waypoints::timed(two, [1.0, 1.0]), "times[1] must be above the time before it, 1, got 1"),
    ] {
        assert_refused(Path::waypoints(waypoints), message);
    }
}
