//! One test for each kind of fault that collision code is known for.

use glam::DVec3;

use crate::contract::{assert_separates, assert_time, require};
use crate::scene::{Mover, Scene, Shape, Turn, at, ball, triangle, xyz};

const HERE: DVec3 = DVec3::ZERO;
const STILL: DVec3 = DVec3::ZERO;

/// The scene either way round, with both bodies drifting, far away, and turned in the plane and in space.
fn views(scene: &Scene) -> Vec<Scene> {
    let turns = [Turn::Angle(0.7), Turn::Quaternion([0.5; 4]), Turn::Quaternion([0.3, -0.5, 0.1, 0.8])];
    let drifting = scene.with_both(|mover| mover.velocity += at([3, -2]));
    let mut views = vec![scene.clone(), drifting, scene.shifted(8e3), scene.shifted(1e6)];
    views.extend(turns.map(|turn| scene.turned(turn)));
    views.into_iter().flat_map(|view| [view.swapped(), view]).collect()
}

fn expect(scene: &Scene, time: Option<f64>) {
    for view in views(scene) {
        assert_time(&view, time);
    }
}

/// For contacts that have only one normal.
fn expect_normal(scene: &Scene, time: f64, normal: DVec3) {
    expect(scene, Some(time));
    require!(xyz(scene.sweep().unwrap().normal).distance(normal) < 1e-6, scene, "expected {normal}");
}

/// Every pair of shapes, in 2D and 3D. `a` fills x from −2 to 0, `b` from 0 to 2, and they touch only
/// at the origin.
fn tip_to_tip() -> Vec<(Shape, Shape)> {
    let left = |z: i32| [ball([-1, 0], 1.0), triangle([[0, 0, 0], [-2, 1, z], [-2, -1, -z]])];
    let right = |z: i32| [ball([1, 0], 1.0), triangle([[0, 0, 0], [2, 1, -z], [2, -1, z]])];
    [0, 1].into_iter().flat_map(|z| left(z).into_iter().flat_map(move |a| right(z).map(|b| (a, b)))).collect()
}

/// An edge and a face in the plane x = 0, from y = −8 to 8.
fn walls() -> [Shape; 2] {
    [triangle([[0, -8], [0, 8], [3, 0]]), triangle([[0, -8, -1], [0, 8, -1], [0, 0, 9]])]
}

#[test]
fn touching_at_the_start() {
    for (a, b) in tip_to_tip() {
        for velocity in [[1, 0], [-1, 0], [0, 1], [0, 0]] {
            let scene = Scene::cast(a, HERE, at(velocity), b);
            expect(&scene, Some(0.0));
            expect(&scene.until(0.0), Some(0.0));
            assert_separates(&scene, 0.0, xyz(scene.sweep().unwrap().normal));
        }
        assert_time(&Scene::cast(a, HERE, at([1, 0]), b).ignoring_separation(), Some(0.0));
        expect(&Scene::cast(a, HERE, at([-1, 0]), b).ignoring_separation(), None);
    }
}

#[test]
fn overlapping_at_the_start() {
    for (a, b) in tip_to_tip() {
        for velocity in [[1, 0], [-1, 0], [0, 0]].map(at) {
            for depth in [0.25, 1.0, 2.0] {
                expect(&Scene::cast(a, at([depth, 0.0]), velocity, b), Some(0.0));
            }
            expect(&Scene::cast(a, HERE, velocity, a), Some(0.0));
            for around in [ball([0, 0], 9.0), triangle([[-20, -9], [20, -9], [0, 20]])] {
                expect(&Scene::cast(a, HERE, velocity, around), Some(0.0));
            }
        }
        let shallow = |speed| Scene::cast(a, at([0.25, 0.0]), at([speed, 0]), b).ignoring_separation();
        assert_time(&shallow(1), Some(0.0));
        assert_time(&shallow(-1), None);
    }
}

#[test]
fn touching_exactly_at_the_horizon() {
    for (a, b) in tip_to_tip() {
        let scene = Scene::cast(a, at([-4, 0]), at([1, 0]), b);
        expect(&scene, Some(4.0));
        expect(&scene.until(3.999_999), None);
    }
}

#[test]
fn sliding_along_a_surface() {
    for (a, _) in tip_to_tip() {
        for wall in walls() {
            let sliding = Scene::cast(a, HERE, at([0, 1]), wall);
            expect(&sliding, Some(0.0));
            assert_separates(&sliding, 0.0, xyz(sliding.sweep().unwrap().normal));
            expect(&sliding.ignoring_separation(), None);
            assert_time(&Scene::cast(a, HERE, at([1e-4, 1.0]), wall).ignoring_separation(), Some(0.0));
            expect(&Scene::cast(a, at([-1e-6, 0.0]), at([0, 1]), wall), None);
        }
        expect(&Scene::cast(a, at([0, -10]), at([0, 1]), walls()[0]), Some(2.0));
    }
}

#[test]
fn no_relative_motion_and_denormal_speeds() {
    for (a, b) in tip_to_tip() {
        for speed in [0.0, 5e-324, -5e-324, 1e-310, 1e-200, 1e-160, 1e-154, 1e-100] {
            let velocity = at([speed, -speed]);
            expect(&Scene::cast(a, at([-1e-6, 0.0]), velocity, b), None);
            expect(&Scene::cast(a, at([-3, 0]), velocity, b), None);
            expect(&Scene::cast(a, HERE, velocity, b), Some(0.0));
            expect(&Scene::cast(a, at([0.5, 0.0]), velocity, b), Some(0.0));
        }
        let creeping = Scene::cast(a, at([-1, 0]), at([1e-25, 0.0]), b).until(1e26);
        require!(creeping.sweep().is_some_and(|it| (it.time / 1e25 - 1.0).abs() < 1e-8), creeping, "slow");
    }
}

#[test]
fn coplanar_and_parallel_triangles() {
    let flat = triangle([[0, 0], [4, 0], [0, 4]]);
    let star = triangle([[3, 3], [-1, 3], [3, -1]]);
    for other in [flat, star, triangle([[1, 1], [2, 1], [1, 2]])] {
        expect_normal(&Scene::cast(other, at([0, 0, 3]), at([0, 0, -2]), flat), 1.5, -DVec3::Z);
        expect(&Scene::cast(other, at([-8.0, 0.0, 1e-6]), at([4, 0]), flat), None);
        expect(&Scene::cast(other, at([9, 0, 3]), at([0, 0, -2]), flat), None);
    }
    expect(&Scene::cast(flat, at([-7, 1]), at([2, 0]), flat), Some(1.5));
    expect(&Scene::cast(flat, at([-7, 5]), at([4, 0]), flat), None);
    expect(&Scene::cast(ball([0, 0], 1.0), at([-4, 1]), at([2, 0]), flat), Some(1.5));
}

#[test]
fn edge_along_edge() {
    let right = triangle([[0, -1], [0, 1], [2, 0]]);
    for z in [0, 2] {
        let left = triangle([[0, -1, 0], [0, 1, 0], [-2, 0, z]]);
        for y in [0.0, 0.5, 2.0] {
            expect(&Scene::cast(left, at([-3.0, y]), at([2, 0]), right), Some(1.5));
        }
        expect(&Scene::cast(left, at([0, -5]), at([0, 2]), right), Some(1.5));
        expect(&Scene::cast(left, at([-1e-6, -5.0]), at([0, 2]), right), None);
    }
    let crossed = triangle([[0, 0, -1], [0, 0, 1], [-2, 0, 0]]);
    expect_normal(&Scene::cast(crossed, at([-3, 0]), at([2, 0]), right), 1.5, DVec3::X);
}

#[test]
fn corner_exactly_on_corner() {
    for (a, b) in tip_to_tip() {
        for velocity in [[2, 0, 0], [3, 1, 0], [1, -7, 0], [1, 2, 3]].map(at) {
            let scene = Scene::cast(a, -1.5 * velocity, velocity, b);
            expect(&scene, Some(1.5));
            require!(xyz(scene.sweep().unwrap().point).length() < 1e-7, scene, "not at the tips");
        }
    }
}

#[test]
fn collapsed_triangles_and_zero_radii() {
    let collapsed = [
        ball([0, 0], 0.0),
        triangle([[0, 0]; 3]),
        triangle([[0, -1], [0, 1], [0, 1]]),
        triangle([[0, -1], [0, 2], [0, 1]]),
        triangle([[0, 0], [2, 0], [1, 0]]),
        triangle([[0, 0, -1], [0, 0, 1], [0, 0, -1]]),
    ];
    let solid = tip_to_tip().into_iter().map(|(_, b)| b);
    for a in collapsed.map(|shape| shape.map(|point| -point)) {
        for b in collapsed.into_iter().chain(solid.clone()) {
            expect(&Scene::cast(a, at([-3, 0]), at([2, 0]), b), Some(1.5));
            expect(&Scene::cast(a, HERE, STILL, b), Some(0.0));
            expect(&Scene::cast(a, at([0, -6]), at([0, 0]), b), None);
            expect(&Scene::cast(a, at([-1e-6, -6.0]), at([0, 3]), b), None);
        }
    }
}

#[test]
fn grazing_passes_and_their_normals() {
    for (a, b) in tip_to_tip() {
        for velocity in [[0, 4, 0], [0, 3, 4]].map(at) {
            let grazing = Scene::cast(a, -1.5 * velocity, velocity, b);
            // Many planes separate two corners.
            if a.radius() + b.radius() > 0.0 {
                expect_normal(&grazing, 1.5, DVec3::X);
            } else {
                expect(&grazing, Some(1.5));
            }
            expect(&Scene::cast(a, at([-1e-6, 0.0]) - 1.5 * velocity, velocity, b), None);
        }
    }
    let descent = 1.0 / 65536.0;
    for ((a, _), wall) in tip_to_tip().into_iter().flat_map(|pair| walls().map(|wall| (pair, wall))) {
        expect(&Scene::cast(a, at([-descent, -2.0]), at([descent, 2.0]), wall), Some(1.0));
    }
}

#[test]
fn a_small_ball_against_a_huge_triangle() {
    let radius = 1.0 / 1024.0;
    for size in [1e3, 1e5, 1e6] {
        let edge = triangle([[0.0, -size], [0.0, size], [size, 0.0]]);
        let face = triangle([[0.0, -size, -size], [0.0, size, -size], [0.0, 0.0, size]]);
        for huge in [edge, face, ball([size, 0.0], size)] {
            for small in [ball([-radius, 0.0], radius), triangle([[0.0; 2], [-radius, radius], [-radius; 2]])]
            {
                expect_normal(&Scene::cast(small, at([-3, 0]), at([2, 0]), huge), 1.5, DVec3::X);
                expect(&Scene::cast(small, at([-0.01, -2.0]), at([0, 1]), huge), None);
            }
        }
    }
}

#[test]
fn casts_thousands_of_radii_long() {
    for (a, b) in tip_to_tip() {
        for length in [4e3, 1e5, 1e7] {
            expect(&Scene::cast(a, at([-length, 0.0]), at([length / 2.0, 0.0]), b), Some(2.0));
            let passing = |x| Scene::cast(a, at([x, -length]), at([0.0, length / 2.0]), b);
            expect(&passing(0.0), Some(2.0));
            expect(&passing(-1e-8 * length), None);
        }
    }
}

#[test]
fn far_from_the_origin() {
    for (a, b) in tip_to_tip() {
        for distance in [8e3, 1e6] {
            let (hit, miss) = ((at([-0.3, 0.0]), at([0.2, 0.0])), (at([-1e-6, -2.0]), at([0, 1])));
            for ((position, velocity), time) in [(hit, Some(1.5)), (miss, None)] {
                assert_time(&Scene::cast(a, position, velocity, b).shifted(distance), time);
                // A level is often one body at the origin, with its parts far from it.
                let far = at([distance, -distance]);
                assert_time(&Scene::cast(a, position + far, velocity, b.map(|point| point + far)), time);
            }
        }
    }
}

#[test]
fn rotated_bodies() {
    // Each of these carries +y to −x.
    let quarter_turns = [
        Turn::Angle(std::f64::consts::FRAC_PI_2),
        Turn::Quaternion([0.0, 0.0, 1.0, 1.0]),
        Turn::Quaternion([1.0, -1.0, 0.0, 0.0]),
    ];
    for turn in quarter_turns {
        for arm in [ball([0, 4], 1.0), triangle([[-1, 0], [1, 0], [0, 5]])] {
            for (a, _) in tip_to_tip() {
                let mut scene = Scene::cast(a, at([-8, 0]), at([2, 0]), arm);
                scene.b.turn = turn;
                assert_time(&scene, Some(1.5));
                assert_time(&scene.swapped(), Some(1.5));
            }
        }
    }
}

#[test]
fn a_point_fired_at_the_seam_between_two_triangles() {
    let (p, q) = ([0.1, -0.7, 0.3], [-0.2, 0.9, 1.1]);
    let sheet = [triangle([p, q, [1.3, 0.2, 0.1]]), triangle([q, p, [-1.7, 0.3, 0.6]])];
    let halves = [triangle([[0, 0], [3, 0], [0, 2]]), triangle([[0, 0], [0, -2], [3, 0]])];
    for point in [ball([0, 0], 0.0), triangle([[0, 0]; 3])] {
        let fire = |target: DVec3, velocity: DVec3, shapes| {
            let shot = Mover { position: target - 1.5 * velocity, velocity, ..Mover::still([point]) };
            expect(&Scene::new(shot, Mover::still(shapes), 4.0), Some(1.5));
        };
        fire(HERE, at([2, 0]), halves);
        for step in 1..50 {
            fire(at(p).lerp(at(q), f64::from(step) / 50.0), at([0.3, 0.7, -2.1]), sheet);
        }
    }
}
