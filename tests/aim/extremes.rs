//! Legal input at the ends of its range gives an answer without a NaN, or an error.

use leadshot::{Method, Path, Query, Shooter, Shot, Waypoints, aim, aim_all};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::classic::GOLDEN;
use crate::distance;

const SIZES: [f64; 9] = [0.0, 5e-324, 1e-200, 1e-30, 1e-7, 1.0, 70.0, 1e12, 1e30];

fn number() -> impl Strategy<Value = f64> {
    (prop::sample::select(&SIZES[..]), prop::sample::select(&[-1.0, 1.0][..]))
        .prop_map(|(size, sign)| size * sign)
}

fn path(kind: u8, [a, b, c, d, e, f]: [f64; 6]) -> leadshot::Result<Path> {
    let points = [[a, b], [c, d], [e, a], [c, d]];
    match kind {
        0 => Path::linear([a, b], [c, d]),
        1 => Path::accelerating([a, b], [c, d], [e, f]),
        2 => Path::circle_about([a, b], c.abs(), d, e, [f, a, 1.0]),
        3 => Path::formula("a + b t", "c exp(d t)", &[("a", a), ("b", b), ("c", c), ("d", d)]),
        4 => Path::waypoints(Waypoints::at_speed(points, f.abs()).smooth(a < b).looped(c < d)),
        5 => Path::waypoints(
            Waypoints::timed(points, [-a.abs(), 0.0, f.abs(), 1e30]).smooth(a < b).looped(c < d),
        ),
        _ => {
            Path::callback(move |t| [a + c * t, b].into(), (a < b).then_some(c.abs()), (c < d).then_some(0.0))
        }
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_answer_holds_a_nan(
        kind in 0..7u8,
        shape in prop::array::uniform6(number()),
        [x, speed, path_time, horizon, tolerance] in prop::array::uniform5(number()),
        method in prop::sample::select(&[Method::Earliest, Method::Earliest, Method::Vector, GOLDEN][..]),
    ) {
        let Ok(path) = path(kind, shape) else { return Ok(()) };
        prop_assert!(path.time_at_distance(x.abs()).map_or(true, f64::is_finite));
        let query = Query::new(Shooter::at([x, 1.0]), &path, Shot::new(speed.abs()))
            .with_path_time(path_time)
            .with_horizon(horizon.abs())
            .with_tolerance(tolerance.abs())
            .with_method(method);
        for answer in aim_all(&query).into_iter().flat_map(|all| all.hits).chain(aim(&query)) {
            prop_assert!((0.0..=query.horizon).contains(&answer.time), "{answer:?}");
            prop_assert!((distance(answer.direction, [0.0; 3]) - 1.0).abs() < 1e-12, "{answer:?}");
            prop_assert!((answer.miss_distance + answer.point.x + answer.point.y).is_finite(), "{answer:?}");
        }
    }
}
