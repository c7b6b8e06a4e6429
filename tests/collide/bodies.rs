//! Bodies of many parts, and meshes: the answer is the earliest over their pairs.

use glam::DVec3;
use leadshot::{Collider, Contact, Part, Vector};

use crate::contract::{assert_first_contact, assert_time, require};
use crate::draws::{Draws, for_draws};
use crate::oracle::Pair;
use crate::scene::{Mover, Scene, Shape, Turn, at, ball, triangle};

fn cluster(draws: &mut Draws, shape: fn(&mut Draws) -> Shape) -> Vec<Shape> {
    let scattered = |draws: &mut Draws| {
        let offset = draws.vector(5.0);
        shape(draws).map(|point| point + offset)
    };
    (0..=draws.below(14)).map(|_| scattered(draws)).collect()
}

fn clusters(draws: &mut Draws, shape: fn(&mut Draws) -> Shape) -> Scene {
    let (a, b) = (cluster(draws, shape), cluster(draws, shape));
    let scene = draws.approach(a, b, 16.0);
    let mut scene = match draws.below(3) {
        0 => scene,
        1 => scene.turned(draws.turn()),
        _ => scene.with_both(|mover| mover.turn = draws.turn()),
    };
    scene.ignore_separating = draws.below(2) == 0;
    scene.shifted(draws.pick(&[0.0, 0.0, 8e3, 1e6]))
}

fn earliest_pair(scene: &Scene) -> Option<f64> {
    scene.pairs().filter_map(|pair| pair.sweep()).map(|contact| contact.time).reduce(f64::min)
}

fn mesh(shapes: &[Shape], indexed: bool) -> Part {
    let mut corners: Vec<Vector> =
        shapes.iter().flat_map(|shape| shape.core()).map(|point| point.to_array().into()).collect();
    let indices = indexed.then(|| {
        corners.reverse();
        (0..corners.len() as u32).rev().collect()
    });
    Part::mesh(corners, indices)
}

/// Sweeps the scene's triangles as two meshes, and renames the triangles as the scene's parts.
fn sweep_meshes(scene: &Scene, indexed: bool) -> Option<Contact> {
    let [a, b] = [&scene.a, &scene.b].map(|it| Collider::new([mesh(&it.shapes, indexed)]).unwrap());
    let mut contact = scene.sweep_as(&a, &b)?;
    assert_eq!((contact.part_a, contact.part_b), (0, 0));
    (contact.part_a, contact.part_b) = (contact.triangle_a.unwrap(), contact.triangle_b.unwrap());
    assert_first_contact(scene, &contact);
    Some(contact)
}

#[test]
fn many_parts_meet_when_their_earliest_pair_does() {
    for_draws(11, 3, |draws| {
        let scene = clusters(draws, Draws::shape);
        if let Some(contact) = assert_time(&scene, earliest_pair(&scene)) {
            assert_eq!((contact.triangle_a, contact.triangle_b), (None, None));
        }
    });
}

/// Whole numbers would join some of the parts.
#[test]
fn a_body_that_leaves_one_part_still_meets_those_that_are_not_joined_to_it() {
    for_draws(13, 40, |draws| {
        draws.whole = false;
        let scene = Scene { ignore_separating: true, ..clusters(draws, Draws::shape) };
        assert_time(&scene, earliest_pair(&scene));
    });
}

#[test]
fn a_mesh_is_its_triangles() {
    for_draws(12, 2, |draws| {
        let scene = clusters(draws, Draws::triangle);
        let time = sweep_meshes(&scene, draws.below(2) == 0).map_or(-1.0, |contact| contact.time);
        require!((time - earliest_pair(&scene).unwrap_or(-1.0)).abs() < 1e-6, scene, "meshes give {time}");
    });
}

#[test]
fn a_contact_names_the_part_and_the_triangle_within_it() {
    let tile = |y| triangle([[0, y, -1], [0, y + 2, -1], [0, y + 1, 1]]);
    let parts = [mesh(&[tile(0), tile(3)], true), tile(6).part(), mesh(&[tile(9), tile(12)], false)];
    let (wall, probe) = (Collider::new(parts).unwrap(), ball([0, 0], 0.25));
    for (y, part, triangle) in [(1, 0, Some(0)), (4, 0, Some(1)), (7, 1, None), (13, 2, Some(1))] {
        let scene = Scene::cast(probe, at([-2, y]), at([1, 0]), probe);
        let contact = scene.sweep_as(&scene.a.collider(), &wall).unwrap();
        assert_eq!((contact.part_b, contact.triangle_b, contact.triangle_a), (part, triangle, None));
    }
}

#[test]
fn separation_is_ignored_pair_by_pair() {
    let (floor, wall) = (triangle([[-9, 0], [9, 0], [0, -1]]), triangle([[4, 0], [4, 9], [5, 0]]));
    for slider in [ball([0, 1], 1.0), triangle([[-1, 0], [0, 0], [1, 1]])] {
        let slider = Mover { velocity: at([2, 0]), ..Mover::still([slider]) };
        let scene = Scene::new(slider, Mover::still([floor, wall]), 4.0);
        assert_eq!(assert_time(&scene, Some(0.0)).unwrap().part_b, 0);
        assert_eq!(assert_time(&scene.ignoring_separation(), Some(1.5)).unwrap().part_b, 1);
    }
}

/// A bumpy closed surface of 1,000 triangles, some of them collapsed at the poles.
fn hull() -> Vec<Shape> {
    let corner = |ring: i32, spoke: i32| {
        let polar = std::f64::consts::PI * f64::from(ring) / 20.0;
        let around = std::f64::consts::TAU * f64::from(spoke % 25) / 25.0;
        let radius = 10.0 + 2.0 * libm::sin(3.0 * around) * libm::sin(4.0 * polar);
        radius * Turn::Angle(around).apply(DVec3::new(libm::sin(polar), 0.0, libm::cos(polar)))
    };
    let quad = |index: i32| {
        let [p, q, r, s] =
            [[0, 0], [0, 1], [1, 1], [1, 0]].map(|[i, j]| corner(index / 25 + i, index % 25 + j));
        [Shape::Triangle([p, q, r]), Shape::Triangle([p, r, s])]
    };
    (0..500).flat_map(quad).collect()
}

#[test]
fn two_hulls_of_a_thousand_triangles() {
    for (aside, hits) in [(3.0, true), (18.0, true), (23.5, false)] {
        let turn = Turn::Quaternion([0.3, -0.5, 0.1, 0.8]);
        let a = Mover { position: at([-40.0, aside, 1.0]), velocity: at([20, 0]), turn, shapes: hull() };
        let scene = Scene::new(a, Mover { turn: Turn::Angle(0.4), ..Mover::still(hull()) }, 4.0);
        // Flight is along x, so only pairs that overlap in y and z can meet.
        let spans = |mover: &Mover| -> Vec<[f64; 4]> {
            let placed =
                mover.shapes.iter().map(|it| it.map(|point| mover.turn.apply(point) + mover.position));
            placed.map(|it| [DVec3::Y, DVec3::Z, -DVec3::Y, -DVec3::Z].map(|way| it.reach(way))).collect()
        };
        let (spans_a, spans_b) = (spans(&scene.a), spans(&scene.b));
        let time = sweep_meshes(&scene, true).map(|contact| contact.time);
        assert_eq!(time.is_some(), hits);
        let before = scene.until(time.map_or(scene.horizon, |time| time - 1e-6));
        for (i, a) in spans_a.iter().enumerate() {
            for (j, b) in spans_b.iter().enumerate() {
                if (0..4).all(|way| a[way] + b[(way + 2) % 4] >= 0.0) {
                    assert_eq!(Pair::of(&before.pair(i, j)).first_touch(), None, "triangles {i} and {j}");
                }
            }
        }
    }
}
