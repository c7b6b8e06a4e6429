//! Where each kind of path puts its target.

use std::f64::consts::FRAC_PI_2;

use leadshot::{Path, Waypoints};

use crate::{assert_near, distance};

const TRIANGLE: [[f64; 2]; 3] = [[0.0, 0.0], [30.0, 0.0], [30.0, 40.0]];
const UNEVEN: [[f64; 2]; 5] = [[0.0, 0.0], [100.0, 10.0], [110.0, 30.0], [20.0, 200.0], [-90.0, 40.0]];

fn route(waypoints: Waypoints) -> Path {
    Path::waypoints(waypoints).unwrap()
}

#[track_caller]
fn assert_visits<const N: usize>(path: &Path, visits: &[(f64, [f64; N])]) {
    for (t, point) in visits {
        let expected = [0, 1, 2].map(|axis| point.get(axis).copied().unwrap_or(0.0));
        assert_near(distance(path.at(*t).unwrap(), expected), 0.0, 1e-9);
    }
}

#[test]
fn a_circle_turns_right_handed_about_its_axis() {
    let about = |axis: [f64; 3]| Path::circle_about([0.0, 0.0], 2.0, FRAC_PI_2, 0.0, axis).unwrap();
    assert_visits(&about([0.0, 0.0, 5.0]), &[(0.0, [2.0, 0.0, 0.0]), (1.0, [0.0, 2.0, 0.0])]);
    assert_visits(&about([0.0, 0.0, -1.0]), &[(0.0, [2.0, 0.0, 0.0]), (1.0, [0.0, -2.0, 0.0])]);
    assert_visits(&about([1e-200, 0.0, 0.0]), &[(0.0, [0.0, 0.0, -2.0]), (1.0, [0.0, 2.0, 0.0])]);
    assert_visits(&about([0.0, 1.0, 0.0]), &[(0.0, [2.0, 0.0, 0.0]), (1.0, [0.0, 0.0, -2.0])]);
    let point = about([1.0, 2.0, -3.0]).at(0.7).unwrap();
    assert_near(distance(point, [0.0; 3]), 2.0, 1e-14);
    assert_near(point.x + 2.0 * point.y - 3.0 * point.z, 0.0, 1e-14);
}

#[test]
fn an_open_route_waits_at_both_ends() {
    let path = route(Waypoints::timed(TRIANGLE, [2.0, 3.0, 7.0]));
    assert_visits(
        &path,
        &[(-9.0, [0.0, 0.0]), (2.5, [15.0, 0.0]), (4.0, [30.0, 10.0]), (99.0, [30.0, 40.0])],
    );
    assert_eq!(path.duration(), Some(5.0));
    for (travelled, time) in [(0.0, 2.0), (15.0, 2.5), (30.0, 3.0), (50.0, 5.0), (500.0, 7.0)] {
        assert_near(path.time_at_distance(travelled).unwrap(), time, 1e-14);
    }
}

#[test]
fn a_loop_returns_to_its_first_point() {
    let path = route(Waypoints::at_speed(TRIANGLE, 10.0).looped(true));
    assert_visits(&path, &[(9.5, [15.0, 20.0]), (13.0, [10.0, 0.0]), (-2.5, [15.0, 20.0])]);
    assert_eq!((path.duration(), path.time_at_distance(250.0)), (Some(12.0), Ok(25.0)));

    let at_mean_speed = route(Waypoints::timed(TRIANGLE, [1.0, 2.0, 8.0]).looped(true));
    assert_near(at_mean_speed.duration().unwrap(), 12.0, 1e-14);
    assert_near(at_mean_speed.time_at_distance(255.0).unwrap(), 25.5, 1e-13);
    let closed = [TRIANGLE[0], TRIANGLE[1], TRIANGLE[2], TRIANGLE[0]];
    for points in [&TRIANGLE[..], &closed] {
        let path = route(Waypoints::timed(points.iter().copied(), [0.0, 1.0, 2.0, 4.0]).looped(true));
        assert_visits(&path, &[(3.0, [15.0, 20.0]), (4.5, [15.0, 0.0])]);
    }
}

#[test]
fn single_and_repeated_points() {
    for (smooth, looped) in [(false, false), (false, true), (true, false), (true, true)] {
        let build = |waypoints: Waypoints| route(waypoints.smooth(smooth).looped(looped));
        for still in [Waypoints::at_speed([[3.0, 4.0]; 3], 1.0), Waypoints::timed([[3.0, 4.0]], [0.0])] {
            let path = build(still);
            assert_visits(&path, &[(-1.0, [3.0, 4.0]), (8.0, [3.0, 4.0])]);
            assert_eq!((path.duration(), path.time_at_distance(5.0)), (Some(0.0), Ok(0.0)));
        }
        let points = [[0.0, 0.0], [10.0, 0.0], [10.0, 0.0], [20.0, 0.0]];
        let paused = build(Waypoints::timed(points, [0.0, 1.0, 5.0, 6.0]));
        assert_visits(&paused, &[(1.0, [10.0, 0.0]), (3.0, [10.0, 0.0]), (6.0, [20.0, 0.0])]);
        assert_near(paused.time_at_distance(10.0 - 1e-12).unwrap(), 1.0, 1e-9);
        assert_visits(&build(Waypoints::at_speed(points, 5.0)), &[(1.0, [5.0, 0.0]), (3.0, [15.0, 0.0])]);
    }
}

/// The centripetal Catmull–Rom curve between the middle two points, by Barry and Goldman's pyramid.
fn pyramid(points: &[[f64; 2]], share: f64) -> [f64; 2] {
    let mut knots = [0.0; 4];
    for index in 1..4 {
        knots[index] = knots[index - 1] + distance(points[index], points[index - 1]).sqrt();
    }
    let t = knots[1] + share * (knots[2] - knots[1]);
    let mix = |a: [f64; 2], b: [f64; 2], from: usize, to: usize| {
        [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * (t - knots[from]) / (knots[to] - knots[from]))
    };
    let [a, b, c] = [0, 1, 2].map(|index| mix(points[index], points[index + 1], index, index + 1));
    mix(mix(a, b, 0, 2), mix(b, c, 1, 3), 1, 2)
}

#[test]
fn smooth_is_centripetal_catmull_rom() {
    let path = route(Waypoints::timed(UNEVEN, [0.0, 1.0, 2.0, 3.0, 4.0]).smooth(true));
    for share in [0.0, 0.2, 0.5, 0.9] {
        assert_visits(
            &path,
            &[(1.0 + share, pyramid(&UNEVEN, share)), (2.0 + share, pyramid(&UNEVEN[1..], share))],
        );
    }
}

#[test]
fn a_smooth_route_is_travelled_at_its_speed() {
    for looped in [false, true] {
        let path = route(Waypoints::at_speed(UNEVEN, 25.0).smooth(true).looped(looped));
        let timed = route(Waypoints::timed(UNEVEN, [0.0, 1.0, 2.0, 3.0, 4.0]).smooth(true).looped(looped));
        for step in 0..500 {
            let t = path.duration().unwrap() * f64::from(step) / 500.0;
            let here = path.at(t).unwrap();
            assert_near(distance(here, path.at(t + 1e-5).unwrap()) / 1e-5, 25.0, 5e-3);
            let same_distance = timed.at(timed.time_at_distance(25.0 * t).unwrap()).unwrap();
            assert_near(distance(here, same_distance), 0.0, 1e-4);
        }
    }
}
