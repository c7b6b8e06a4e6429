//! Meshes that spin over the ground, shots that start on it or bounce off it, and outlines that cross themselves.

use std::f64::consts::{PI, TAU};

use glam::{DQuat, DVec3};
use leadshot::{Body, Collider, ErrorKind, Part, Path, Rotation, Sweep, Vector, sweep, sweep_all};

use crate::draws::for_draws;
use crate::levels::{Site, xyz};
use crate::solids::about;

const PLAIN: Site =
    Site { planar: false, turn: DQuat::IDENTITY, origin: DVec3::ZERO, unit: 1.0, is_f32: false };

fn of(part: Part) -> Collider {
    Collider::new([part]).unwrap()
}

fn point() -> Collider {
    of(Part::sphere(Vector::ZERO, 0.0))
}

/// 4,096 triangles about the z axis, whose outline gives a radius and a height for each angle from 0 to π.
fn turned(outline: fn(f64) -> (f64, f64)) -> Collider {
    let corner = |ring: u32, spoke: u32| {
        let ((radius, z), (sin, cos)) =
            (outline(PI * f64::from(ring) / 32.0), libm::sincos(TAU * f64::from(spoke) / 64.0));
        [radius * cos, radius * sin, z]
    };
    let quad = |at: u32| {
        [[0, 0], [0, 1], [1, 0], [0, 1], [1, 1], [1, 0]].map(|[i, j]| corner(at / 64 + i, at % 64 + j))
    };
    of(Part::mesh((0..2048).flat_map(quad), None))
}

#[test]
fn a_mesh_that_spins_over_a_floor_touches_it_only_once_it_is_low_enough() {
    for shape in [turned(libm::sincos), turned(|angle| (1.0, angle - 1.5))] {
        for turn in [DQuat::IDENTITY, about(DVec3::new(0.3, 1.0, -0.5))] {
            let site = Site { turn, ..PLAIN };
            let floor = of(site.terrain([-12.0, 12.0], 1.0, |_, _| 0.0));
            let time = |fall: f64| {
                let body = Body::new(&shape, site.corner(DVec3::new(-10.0, 1.05, 0.3)))
                    .with_rotation(Rotation::quaternion(turn.to_array()))
                    .with_velocity(site.way(DVec3::new(7.0, -fall, 0.0)).to_array())
                    .with_angular_velocity(site.way(DVec3::Z * -10.0).to_array());
                sweep(&Sweep::new(body, Body::new(&floor, Vector::ZERO), 3.0)).unwrap().map(|it| it.time)
            };
            assert_eq!(time(0.0), None);
            // A corner is lowest once in each 64th of a turn.
            assert!(time(0.025).is_some_and(|time| (2.0..2.0 + TAU / 640.0).contains(&time)));
        }
    }
}

#[test]
fn a_log_rolls_over_seams_without_slipping() {
    let (log, floor) = (
        of(Part::capsule([0.0, 0.0, -1.0], [0.0, 0.0, 1.0], 0.5)),
        of(PLAIN.terrain([-12.0, 12.0], 1.0, |_, _| 0.0)),
    );
    let rolling = Body::new(&log, [-9.0, 0.5, 0.2]).with_velocity([3.0, 0.0]).with_spin(-6.0);
    let query = Sweep::new(rolling, Body::new(&floor, Vector::ZERO), 5.0).with_ignore_separating(true);
    assert_eq!(sweep(&query), Ok(None));
}

#[test]
fn running_out_of_work_is_an_error_and_no_contact() {
    let (moon, planet) = (of(Part::sphere(Vector::ZERO, 1.0)), of(Part::sphere(Vector::ZERO, 10.0)));
    let orbit = Path::circle(Vector::ZERO, 11.000_001, 1.0, 0.0).unwrap();
    let query = |horizon| Sweep::new(Body::along(&moon, &orbit), Body::new(&planet, Vector::ZERO), horizon);
    assert_eq!(sweep(&query(7.0)), Ok(None));
    for error in [sweep(&query(1e4)).unwrap_err(), sweep_all(&query(1e4)).unwrap_err()] {
        assert_eq!((error.kind(), error.field()), (ErrorKind::OverLimit, "horizon"));
    }
}

#[test]
fn a_shot_from_a_hillside_is_blocked_if_it_heads_into_the_hill() {
    for_draws(51, 1, |draws| {
        draws.planar = false;
        let (site, heights) = (Site::draw(draws), [(); 9].map(|()| draws.between(-0.5, 0.5)));
        let at_corner = move |x: f64, z: f64| heights[(x.rem_euclid(3.0) * 3.0 + z.rem_euclid(3.0)) as usize];
        let height = |DVec3 { x, z, .. }| {
            let (i, j, u, v) = (x.floor(), z.floor(), x - x.floor(), z - z.floor());
            let (corner, u, v) = if u + v < 1.0 {
                (at_corner(i, j), v, u)
            } else {
                (at_corner(i + 1.0, j + 1.0), 1.0 - u, 1.0 - v)
            };
            corner + (at_corner(i, j + 1.0) - corner) * u + (at_corner(i + 1.0, j) - corner) * v
        };
        let (hills, shot) = (of(site.terrain([-4.0, 4.0], 1.0, at_corner)), point());
        for _ in 0..10 {
            // On a corner, on an edge or on a face.
            let start = (draws.vector(2.0) * 2.0).floor() / 2.0 + draws.pick(&[0.0, 0.0, 0.13]);
            let (start, heading) =
                (start.with_y(height(start)), draws.vector(1.0).normalize_or(DVec3::Y) * 0.01);
            let above = (start + heading).y - height(start + heading);
            let path = Path::accelerating(
                site.place(start).to_array(),
                site.way(heading).to_array(),
                site.way(DVec3::Y * draws.pick(&[0.0, -1e-5])).to_array(),
            )
            .unwrap();
            let query = Sweep::new(Body::along(&shot, &path), Body::new(&hills, Vector::ZERO), 1.0);
            let contact = sweep(&query.with_ignore_separating(true)).unwrap();
            assert!(
                above.abs() < 2e-4 || contact.is_some() == (above < 0.0),
                "{start} {heading} {above} {contact:?} {site:?}"
            );
        }
    });
}

#[test]
fn a_diagonal_shot_bounces_round_a_room_of_tiles_for_ever() {
    for_draws(52, 1, |draws| {
        let (site, is_hollow) = (Site::draw(draws), draws.below(2) == 0);
        let cells = (-2..9).flat_map(|x| (-2..7).map(move |y| (x, y)));
        let walls = cells.filter(|(x, y)| !((0..7).contains(x) && (0..5).contains(y))).map(|(x, y)| {
            let [low, high] = [0, 1].map(|far| [x + far, y + far, 2 * far - 1].map(f64::from));
            if is_hollow { site.hollow(low, high) } else { site.block(low, high) }
        });
        let (room, shot) = (Collider::new(walls.collect::<Vec<_>>()).unwrap(), point());
        let start = DVec3::new(draws.below(7) as f64 + 0.5, draws.below(5) as f64 + 0.5, 0.0);
        let (mut position, mut velocity) =
            (site.place(start), site.way(DVec3::new(draws.pick(&[-1.0, 1.0]), -1.0, 0.0)));
        let mut flown = 0.0;
        for _ in 0..24 {
            let body = Body::new(&shot, position.to_array()).with_velocity(velocity.to_array());
            let query = Sweep::new(Body::new(&room, Vector::ZERO), body, 9.0).with_ignore_separating(true);
            let contact =
                sweep(&query).unwrap().unwrap_or_else(|| panic!("it left from {position}, {site:?}"));
            let normal = xyz(contact.normal);
            (position, velocity, flown) =
                (position + velocity * contact.time, velocity.reflect(normal), flown + contact.time);
            let at = site.local(position.to_array().into());
            let inward =
                DVec3::new(3.5, 2.5, 0.0) + (site.turn.conjugate() * -normal) * DVec3::new(3.5, 2.5, 0.0);
            assert!(
                (at - inward).dot(site.turn.conjugate() * normal).abs() < 1e-2,
                "{contact:?} at {at}, {site:?}"
            );
        }
        assert!(flown > 20.0, "it is stuck after {flown}, {site:?}");
    });
}

#[test]
fn a_polygon_is_refused_if_two_edges_cross_and_accepted_if_none_touch() {
    let is_refused = |corners: &[[f64; 2]]| Collider::new([Part::polygon(corners.to_vec())]).is_err();
    assert!(is_refused(&[[2.0, 7.0], [3.0, 9.0], [9.0, 8.0], [0.0, 8.0], [8.0, 8.0]]));
    let square = [[0.0, 0.0], [4.0, 0.0], [4.0, 4.0], [0.0, 4.0], [0.0, 0.0]];
    let inner = [[1.0, 1.0], [1.0, 3.0], [3.0, 3.0], [3.0, 1.0], [1.0, 1.0]];
    assert!(!is_refused(&[square, inner].concat()), "a keyhole");
    assert!(
        is_refused(&[&square[..], &[[3.0, 1.0], [3.0, 3.0], [1.0, 3.0]]].concat()),
        "a loop through a corner"
    );
    for_draws(53, 20, |draws| {
        let corners: Vec<_> =
            (0..4 + draws.below(4)).map(|_| [(); 2].map(|()| draws.below(10) as f64)).collect();
        let edge = |at: usize| [corners[at], corners[(at + 1) % corners.len()]];
        let side = |[p, q]: [[f64; 2]; 2], r: [f64; 2]| {
            (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])
        };
        let straddles = |i, j| side(edge(i), edge(j)[0]) * side(edge(i), edge(j)[1]);
        let pairs = (0..corners.len())
            .flat_map(|i| (i + 2..corners.len() - usize::from(i == 0)).map(move |j| (i, j)));
        let least = pairs.map(|(i, j)| straddles(i, j).max(straddles(j, i))).fold(f64::INFINITY, f64::min);
        assert!(least == 0.0 || is_refused(&corners) == (least < 0.0), "{corners:?}");
    });
}

#[test]
fn a_bent_line_inside_a_solid_is_in_contact_on_its_way_out() {
    let ends = [[0.0, 0.0], [0.1, 0.1], [0.2, 0.0]];
    let line = Collider::new([0, 1].map(|at| Part::capsule(ends[at], ends[at + 1], 0.0))).unwrap();
    let rock = of(Part::sphere(Vector::ZERO, 3.0));
    let leaving = Body::new(&line, [0.0, 1.0]).with_velocity([0.0, 5.0]);
    let query = Sweep::new(leaving, Body::new(&rock, Vector::ZERO), 1.0).with_ignore_separating(true);
    assert!(sweep(&query).unwrap().is_some_and(|it| it.starts_in_contact));
}

#[test]
fn a_box_slides_over_the_hub_of_a_fan() {
    let rim =
        (0..5000).map(|at| libm::sincos(TAU * f64::from(at) / 5000.0)).map(|(x, z)| [9.0 * x, 0.0, 9.0 * z]);
    let indices = (0..5000).flat_map(|at| [5000, at, (at + 1) % 5000]).collect();
    let fan = of(Part::mesh(rim.chain([[0.0; 3]]), Some(indices)));
    let block = of(PLAIN.block([-0.4, 0.0, -0.3], [0.4, 1.0, 0.3]));
    let sunk = Body::new(&block, [-5.0, -0.4, 0.1]).with_velocity([10.0, 0.0]);
    assert_eq!(
        sweep(&Sweep::new(sunk, Body::new(&fan, Vector::ZERO), 1.0).with_ignore_separating(true)),
        Ok(None)
    );
}

#[test]
fn a_point_slides_from_a_polygon_onto_a_box_whichever_side_rounding_has_put_it() {
    let (point, outline) =
        (point(), [[-5.0, 0.0, -5.0], [-5.0, 0.0, 5.0], [0.0, 0.0, 5.0], [0.0, 0.0, -5.0]]);
    for up in [1.0, -1.0] {
        let polygon = Part::polygon(outline.map(|[x, y, z]| [x, y, z * up]));
        let block = Part::cuboid([2.5, -0.5 * up, 0.0], [2.5, 0.5, 5.0], Rotation::IDENTITY);
        let level = Collider::new([polygon, block]).unwrap();
        for y in [-1e-8, 0.0, 1e-8] {
            let shot = Body::new(&point, [-2.0, y, 1.0]).with_velocity([4.0, 0.0]);
            assert_eq!(
                sweep(&Sweep::new(shot, Body::new(&level, Vector::ZERO), 1.0).with_ignore_separating(true)),
                Ok(None)
            );
        }
    }
}

#[test]
fn a_point_leaves_the_corner_of_a_room_of_closed_meshes_only_into_the_room() {
    let signs = |bits: u32| DVec3::from([0, 1, 2].map(|axis| f64::from(bits >> axis & 1) * 2.0 - 1.0));
    let cube =
        |bits| PLAIN.hollow(signs(bits).min(DVec3::ZERO).to_array(), signs(bits).max(DVec3::ZERO).to_array());
    let (point, level) = (point(), Collider::new((0..7).map(cube)).unwrap());
    for bits in 0..8 {
        let shot = Body::new(&point, Vector::ZERO).with_velocity(signs(bits).to_array());
        let found =
            sweep(&Sweep::new(shot, Body::new(&level, Vector::ZERO), 0.5).with_ignore_separating(true));
        assert_eq!(found.unwrap().map(|it| it.time), (bits < 7).then_some(0.0), "{bits}");
    }
}

#[test]
fn a_box_that_has_come_to_rest_on_hills_is_not_in_them() {
    for_draws(52, 1, |draws| {
        let heights = [(); 9].map(|()| draws.between(-0.5, 0.5));
        let height = |x: f64, z: f64| heights[(x.rem_euclid(3.0) * 3.0 + z.rem_euclid(3.0)) as usize];
        let (hills, block) = (
            of(PLAIN.terrain([-3.0, 3.0], 1.0, height)),
            of(PLAIN.block([-0.3, 0.0, -0.25], [0.3, 1.0, 0.25])),
        );
        // Its bottom edge comes down along a row of the mesh's corners.
        let (hills, start) = (
            Body::new(&hills, Vector::ZERO),
            Vector::from([draws.between(-2.0, 2.0), 1.0, draws.pick(&[-0.25, 0.25])]),
        );
        let fall = sweep(&Sweep::new(hills, Body::new(&block, start).with_velocity([0.0, -1.0]), 2.0))
            .unwrap()
            .unwrap();
        let rest = sweep(&Sweep::new(hills, Body::new(&block, start - Vector::from([0.0, fall.time])), 0.0))
            .unwrap();
        assert!(rest.is_some_and(|it| it.depth < 1e-9), "{rest:?}");
    });
}
