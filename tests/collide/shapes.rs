//! Capsules, boxes, polygons, spin and paths, against a search on distance.

use std::cell::Cell;
use std::f64::consts::PI;

use glam::DVec3;
use leadshot::{
    Body, Collider, Contact, Part, Path, Rotation, Sweep, Vector, Waypoints, sweep, sweep_all, sweep_stepped,
};
use serde_json::Value;

use crate::draws::{Draws, for_draws};
use crate::solids::{Flyer, KINDS, Solid};

const HORIZON: f64 = 1.5;

fn xyz(vector: Vector) -> DVec3 {
    DVec3::new(vector.x, vector.y, vector.z)
}

fn of(part: Part) -> Collider {
    Collider::new([part]).unwrap()
}

fn swept(a: &Flyer, b: &Flyer) -> Option<Contact> {
    a.with_body(|a| b.with_body(|b| sweep(&Sweep::new(a, b, HORIZON)).unwrap()))
}

/// Returns whether they touch.
fn check(a: &Flyer, b: &Flyer, is_planar: bool) -> bool {
    let (contact, scene) = (swept(a, b), format!("\n{a:?}\n{b:?}"));
    let times = [contact, swept(b, a)].map(|it| it.map_or(-1.0, |it| it.time));
    assert!((times[0] - times[1]).abs() < 1e-4, "{times:?}{scene}");
    let clear = contact.map_or(HORIZON, |contact| contact.time - 1e-4);
    assert_eq!((clear > 0.0).then(|| a.touch_before(b, clear)).flatten(), None, "{contact:?}{scene}");
    let Some(contact @ Contact { time, .. }) = contact else { return false };
    let point = Flyer::still(Solid::point(xyz(contact.point)));
    assert!(point.distance(a, time) < 1e-7 && point.distance(b, time) < 1e-7, "{contact:?}{scene}");
    let moved =
        |by: f64| a.distance(&Flyer { position: b.position + xyz(contact.normal) * by, ..b.clone() }, time);
    let is_convex = ![a, b].iter().any(|it| matches!(it.solid.part, Part::Polygon { .. }));
    if is_convex || is_planar && contact.depth > 0.0 {
        assert!(
            moved(contact.depth + 1e-5) > 0.0 && moved(contact.depth * 0.999) < 1e-7,
            "{contact:?}{scene}"
        );
    }
    true
}

fn every_pair(seed: u64, range: f64, steer: impl Fn(&mut Draws, &mut Flyer)) {
    let (count, touches) = (Cell::new(0), Cell::new([[0; KINDS]; KINDS]));
    for_draws(seed, 3, |draws| {
        let kinds = [count.get() % KINDS, count.get() / KINDS % KINDS];
        let (mut a, mut b) = (Flyer::draw(draws, kinds[0], range), Flyer::draw(draws, kinds[1], 1.0));
        steer(draws, &mut a);
        steer(draws, &mut b);
        let mut so_far = touches.get();
        so_far[kinds[0]][kinds[1]] += usize::from(check(&a, &b, draws.planar));
        touches.set(so_far);
        count.set(count.get() + 1);
    });
    assert!(touches.get().as_flattened().iter().all(|touches| *touches > 1), "{touches:?}");
}

#[test]
fn every_pair_of_kinds_agrees_in_a_straight_line() {
    every_pair(1, 7.0, |_, _| {});
}

#[test]
fn every_pair_of_kinds_agrees_from_close_by() {
    every_pair(2, 1.0, |_, _| {});
}

#[test]
fn every_pair_of_kinds_agrees_under_spin_and_on_a_curve() {
    every_pair(3, 7.0, |draws, flyer| {
        let spin = if draws.planar { DVec3::Z * draws.number(5.0) } else { draws.vector(3.0) };
        flyer.spin = draws.pick(&[spin, spin, DVec3::ZERO]);
        flyer.acceleration = draws.vector(3.0) * draws.pick(&[0.0, 0.0, 1.0]);
    });
}

#[test]
fn the_known_cases_are_right_either_way_round() {
    for line in include_str!("../cases/shapes.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let sides = ["a", "b"].map(|side| &case["query"][side]);
        let colliders: [Collider; 2] =
            sides.map(|side| serde_json::from_value(side["parts"].clone()).unwrap());
        let vector = |value: &Value| [0, 1, 2].map(|axis| value[axis].as_f64().unwrap_or(0.0));
        let [a, b] = [0, 1].map(|index| {
            let (side, spin) = (sides[index], &sides[index]["angularVelocity"]);
            Body::new(&colliders[index], vector(&side["position"]))
                .with_velocity(vector(&side["velocity"]))
                .with_rotation(serde_json::from_value(side["rotation"].clone()).unwrap_or_default())
                .with_angular_velocity(spin.as_f64().map_or(vector(spin), |spin| [0.0, 0.0, spin]))
        });
        for query in [Sweep::new(a, b, HORIZON), Sweep::new(b, a, HORIZON)] {
            let time = sweep(&query).unwrap().map_or(-1.0, |contact| contact.time);
            assert!((time - case["expect"].as_f64().unwrap_or(-1.0)).abs() < 1e-6, "{time} {line}");
        }
    }
}

#[test]
fn a_level_gives_what_its_parts_give_alone() {
    for_draws(4, 1, |draws| {
        let (shift, spin) = (|draws: &mut Draws| draws.vector(6.0).to_array(), draws.pick(&[0.0, 0.0, 2.0]));
        let mut parts: Vec<_> = (0..12)
            .map(|kind| match kind % 3 {
                0 => Part::cuboid(
                    shift(draws),
                    draws.vector(1.0).abs().to_array(),
                    Rotation::angle(draws.number(2.0)),
                ),
                1 => Part::capsule(shift(draws), shift(draws), 0.02),
                _ => Solid::draw(draws, kind % KINDS).part,
            })
            .collect();
        parts.push(parts[0].clone());
        let kind = draws.below(KINDS);
        Flyer::draw(draws, kind, 9.0).with_body(|a| {
            let body = |level| Body::new(level, [0.0, 0.0]).with_spin(spin);
            let (level, singles) =
                (Collider::new(parts.clone()).unwrap(), parts.iter().cloned().map(of).collect::<Vec<_>>());
            let query = Sweep::new(a, body(&level), HORIZON);
            let all = sweep_all(&query).unwrap();
            assert!(all.is_sorted_by_key(|contact| contact.time));
            for (index, single) in singles.iter().enumerate() {
                let alone = sweep(&Sweep::new(a, body(single), HORIZON)).unwrap().map_or(-1.0, |it| it.time);
                let found = all.iter().find(|it| it.part_b == index).map_or(-1.0, |it| it.time);
                assert!((alone - found).abs() < 1e-4, "{index}: {alone} {found} {query:?}");
            }
            let first =
                [sweep(&query).unwrap(), all.first().copied()].map(|it| it.map_or(-1.0, |it| it.time));
            assert!((first[0] - first[1]).abs() < 1e-6, "{first:?} {query:?}");
        });
    });
}

#[test]
fn a_ball_inside_a_solid_is_told_the_way_out() {
    let ball = of(Part::sphere([0.0, 0.0], 0.5));
    let corners = [[0.0, 0.0], [10.0, 0.0], [10.0, 4.0], [4.0, 4.0], [4.0, 10.0], [0.0, 10.0]];
    for solid in [Part::cuboid([5.0, 2.0], [5.0, 2.0], Rotation::IDENTITY), Part::polygon(corners)] {
        let solid = of(solid);
        let query = Sweep::new(Body::new(&solid, [0.0, 0.0]), Body::new(&ball, [7.0, 2.5]), 1.0);
        let contact = sweep(&query).unwrap().unwrap();
        assert!((contact.depth - 2.0).abs() < 1e-9 && contact.normal.y > 1.0 - 1e-9, "{contact:?}");
        let leaving =
            Sweep::new(query.a, query.b.with_velocity([-1.0, 2.0]), 0.9).with_ignore_separating(true);
        assert_eq!(sweep(&leaving).unwrap(), None);
    }
}

#[test]
fn odd_polygons_have_an_answer_or_a_cause() {
    let point = of(Part::sphere([0.0, 0.0], 0.0));
    let spike = vec![[0.0, 0.0], [2.0, 0.0], [2.0, 1.0], [9.0, 1.0], [2.0, 1.0], [2.0, 2.0], [0.0, 0.0]];
    for corners in
        [spike, vec![[5.0, 1.0]], vec![[0.0, 1.0], [9.0, 1.0]], vec![[0.0, 1.0], [4.0, 1.0], [9.0, 1.0]]]
    {
        let falling = Body::new(&point, [5.0, 3.0]).with_velocity([0.0, -1.0]);
        let polygon = of(Part::polygon(corners));
        let contact = sweep(&Sweep::new(falling, Body::new(&polygon, [0.0, 0.0]), 5.0)).unwrap();
        assert_eq!(contact.map(|it| it.time), Some(2.0), "{polygon:?}");
    }
    let cause = |corners: [[f64; 3]; 4]| Collider::new([Part::polygon(corners)]).unwrap_err().to_string();
    assert!(
        cause([[0.0; 3], [2.0, 2.0, 0.0], [2.0, 0.0, 0.0], [0.0, 2.0, 0.0]])
            .contains("points must not cross itself")
    );
    assert!(
        cause([[0.0; 3], [2.0, 0.0, 0.0], [2.0, 2.0, 1.0], [0.0, 2.0, 0.0]])
            .contains("must lie in one plane")
    );
}

#[test]
fn a_fast_spin_is_no_contact_where_it_never_reaches() {
    let (blade, ball) = (of(Part::capsule([2.0, 0.0], [5.0, 0.0], 0.1)), of(Part::sphere([0.0, 0.0], 0.5)));
    let rotor = Body::new(&blade, [0.0, 0.0]).with_spin(1e7);
    let time = |position: [f64; 3], velocity: [f64; 3]| {
        let ball = Body::new(&ball, position).with_velocity(velocity);
        sweep(&Sweep::new(rotor, ball, 20.0)).unwrap().map(|contact| contact.time)
    };
    assert_eq!(time([0.5, 0.0, -9.0], [0.0, 0.0, 1.0]), None, "through the hub");
    assert_eq!(time([-9.0, 0.0, 0.7], [1.0, 0.0, 0.0]), None, "over it");
    assert!((time([-9.0, 0.0, 0.0], [1.0, 0.0, 0.0]).unwrap() - 3.4).abs() < 1e-5);
}

#[test]
fn a_bat_hits_what_stepping_passes_through_and_again_a_turn_later() {
    let (bat, ball) = (of(Part::capsule([0.0, 0.0], [1.0, 0.0], 0.0)), of(Part::sphere([0.0, 0.0], 0.1)));
    let (swing, resting) = (Body::new(&bat, [0.0, 0.0]).with_spin(1.0), Body::new(&ball, [0.0, 0.8]));
    let (query, side) = (Sweep::new(swing, resting, PI), libm::asin(0.1 / 0.8));
    assert!((sweep(&query).unwrap().unwrap().time - (PI / 2.0 - side)).abs() < 1e-9);
    assert!(sweep_stepped(&query, 3).unwrap().is_none() && sweep_stepped(&query, 2).unwrap().is_some());
    let leaving = Sweep::new(swing.with_rotation(Rotation::angle(PI / 2.0 + side)), resting, 7.0);
    let again = sweep(&leaving.with_ignore_separating(true)).unwrap().unwrap();
    assert!((again.time - (2.0 * PI - 2.0 * side)).abs() < 1e-6, "{again:?}");
}

#[test]
fn every_kind_of_path_is_followed() {
    let (point, wall) = (of(Part::sphere([0.0, 0.0], 0.0)), of(Part::capsule([3.0, -9.0], [3.0, 9.0], 0.0)));
    let at = |time: f64| Vector::new(time * time, time, 0.0);
    let zigzag = Waypoints::at_speed([[0.0, 0.0], [2.0, 0.0], [2.0, 4.0], [9.0, 4.0]], 1.0);
    for (path, expected) in [
        (Path::circle([0.0, 0.0], 6.0, 1.0, PI), Some(2.0 * PI / 3.0)),
        (Path::formula("t^2", "sin(9t)", &[]), Some(libm::sqrt(3.0))),
        (Path::formula("5 floor(t) + t", "0", &[]), None),
        (Path::formula("sqrt(t - 1) * 3", "0", &[]), Some(2.0)),
        (Path::waypoints(zigzag), Some(7.0)),
        (Path::callback(at, None, None), Some(libm::sqrt(3.0))),
        (Path::callback(at, Some(20.0), None), Some(libm::sqrt(3.0))),
        (Path::callback(at, None, Some(2.0)), Some(libm::sqrt(3.0))),
    ] {
        let path = path.unwrap();
        let contact =
            sweep(&Sweep::new(Body::along(&point, &path), Body::new(&wall, [0.0, 0.0]), 8.0)).unwrap();
        assert!(
            (contact.map_or(-1.0, |it| it.time) - expected.unwrap_or(-1.0)).abs() < 1e-7,
            "{path:?} {contact:?}"
        );
    }
}

#[test]
fn a_shell_leaves_the_ground_and_lands_on_it() {
    let ground = of(Part::triangle([-99.0, -99.0, 0.0], [99.0, -99.0, 0.0], [0.0, 99.0, 0.0]));
    for (radius, height) in [(0.0, 0.0), (0.5, 0.5), (0.5, 0.49)] {
        let (shell, path) = (
            of(Part::sphere([0.0, 0.0], radius)),
            Path::accelerating([0.0, 0.0, height], [3.0, 0.0, 10.0], [0.0, 0.0, -10.0]).unwrap(),
        );
        let query = Sweep::new(Body::along(&shell, &path), Body::new(&ground, [0.0, 0.0]), 5.0);
        let contact = sweep(&query.with_ignore_separating(true)).unwrap().unwrap();
        assert!(
            (path.at(contact.time).unwrap().z - radius).abs() < 1e-6 && contact.time > 1.9,
            "{contact:?}"
        );
        assert!(contact.normal.z < -0.999, "{contact:?}");
    }
}
