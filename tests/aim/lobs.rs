//! Lobs, and the Bézier paths that they are thrown at.

use leadshot::*;

use crate::assert_near;
use crate::engine::dice;

#[test]
fn a_bezier_path_is_on_its_curve_at_a_steady_speed() {
    let points = [[0.0, 0.0], [90.0, 80.0], [-60.0, 70.0], [0.0, 0.0]];
    let curve = |u: f64| {
        let rest = 1.0 - u;
        let weights = [rest * rest * rest, 3.0 * u * rest * rest, 3.0 * u * u * rest, u * u * u];
        points
            .iter()
            .zip(weights)
            .fold(Vector::ZERO, |sum, (point, weight)| sum + Vector::from(*point) * weight)
    };
    let timed = Path::bezier(Waypoints::timed(points, [0.0, 1.0])).unwrap();
    let (steady, mut walked) = (Path::bezier(Waypoints::at_speed(points, 5.0)).unwrap(), 0.0);
    for u in (1..=20_000).map(|step| f64::from(step) / 2e4) {
        walked += curve(u).distance(curve(u - 5e-5));
        assert!(timed.at(u).unwrap().distance(curve(u)) < 1e-10);
        assert!(steady.at(walked / 5.0).unwrap().distance(curve(u)) < 1e-4);
    }
    assert_near(steady.duration().unwrap(), walked / 5.0, 1e-5);
}

/// Throws first, and puts the target where the throw goes.
#[test]
fn a_lob_lands_in_its_shape_and_no_later_than_a_known_one() {
    let mut draw = dice(16);
    for round in 0..600 {
        let (pull, depth) = (draw(2.0, 300.0), f64::from(round % 2));
        let (gravity, from) =
            (Vector::new(0.0, -pull, 0.0), Vector::new(draw(-50.0, 50.0), draw(-50.0, 50.0), 0.0));
        let carried = Vector::new(draw(-5.0, 5.0), draw(-5.0, 5.0), 0.0) * depth;
        let own = Vector::new(draw(-90.0, 90.0), draw(10.0, 90.0), depth * draw(-90.0, 90.0));
        let (velocity, elevation) =
            (own + carried, |aim: Vector| libm::atan2(aim.y, libm::hypot(aim.x, aim.z)));
        let (time, apex) = (velocity.y / pull * draw(1.1, 3.0), |up: f64| up * up / (2.0 * pull));
        let flown = |velocity: Vector, time: f64| from + velocity * time + gravity * (0.5 * time * time);
        let (turning, radius) = (draw(-2.0, 2.0), draw(0.0, 20.0));
        let center = flown(velocity, time) - Vector::new(radius, 0.0, 0.0);
        let target = Path::circle(center, radius, turning, -turning * (3.0 + 0.5 * time)).unwrap();
        for shape in [LobShape::Apex(apex(velocity.y)), LobShape::Angle(elevation(own)), LobShape::Time(time)]
        {
            let query = LobQuery::new(Shooter::at(from).with_velocity(carried), &target, gravity, shape);
            let throw = lob(&query.with_path_time(3.0).with_path_rate(0.5).with_horizon(200.0)).unwrap();
            assert!(
                throw.hit && throw.time <= time + 1e-6,
                "{throw:?} for {query:?}, which has one at {time}"
            );
            assert!(
                flown(throw.velocity, throw.time).distance(target.at(3.0 + 0.5 * throw.time).unwrap()) < 1e-8
            );
            assert!((carried + throw.direction * throw.speed).distance(throw.velocity) < 1e-9);
            match shape {
                LobShape::Apex(height) => {
                    assert_near(apex(throw.velocity.y), height, 1e-7);
                    assert!(throw.time >= throw.velocity.y / pull);
                }
                LobShape::Angle(angle) => assert_near(elevation(throw.direction), angle, 1e-8),
                _ => assert_eq!(throw.time, time),
            }
        }
    }
}

#[test]
fn a_lob_that_cannot_be_is_a_miss_with_finite_numbers() {
    let perch = Path::linear([30.0, 40.0], [0.0, 0.0]).unwrap();
    for shape in [LobShape::Apex(39.0), LobShape::Angle(0.9), LobShape::Time(31.0)] {
        let throw = lob(&LobQuery::new(Shooter::at([0.0, 0.0]), &perch, [0.0, -10.0], shape)).unwrap();
        assert!(!throw.hit && throw.speed.is_finite(), "{throw:?}");
    }
}
