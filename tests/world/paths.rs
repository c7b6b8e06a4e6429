use leadshot::{BodySpec, Path, Vector, Waypoints, World};

use crate::support::{assert_near, disc, player, refused, story};

fn on(path: leadshot::Result<Path>) -> BodySpec {
    BodySpec::on_path(path.unwrap(), disc(1.0))
}

#[test]
fn a_path_starts_when_its_body_is_added() {
    let mut world = World::new(0);
    world.step(77).unwrap();
    let body = world.add_body(on(Path::formula_3d("t^2", "3t", "0", &[]))).unwrap();
    world.step(120).unwrap();
    assert_near(world.get(body).unwrap().position, [4.0, 6.0], 1e-12);
    assert_near(world.get(body).unwrap().velocity, [4.0, 3.0], 1e-12);
}

#[test]
fn a_curve_is_followed_within_a_tick() {
    // Half a lap a tick: the chord would cross the centre and miss the top.
    let mut world = World::new(0);
    world.add_body(on(Path::circle([0.0, 0.0], 100.0, 60.0 * std::f64::consts::PI, 0.0))).unwrap();
    world.add_ship(player([0.0, 0.0], 0.0)).unwrap();
    world.add_ship(player([0.0, 110.0], 0.0)).unwrap();
    assert_eq!(story(world.step(9)), ["1 collision 1 3", "1 destroyed 3"]);
}

#[test]
fn a_jump_sweeps_nothing() {
    for x in ["200 floor(t)", "200 floor(t + 0.004)", "mod(20t, 40) + 200 floor(t/2)"] {
        let mut world = World::new(0);
        let body = world.add_body(on(Path::formula(x, "0", &[]))).unwrap();
        world.add_ship(player([100.0, 0.0], 0.0)).unwrap();
        assert_eq!(world.step(200).unwrap(), [], "{x}");
        assert!(world.get(body).unwrap().position.x > 200.0);
    }
}

#[test]
fn a_body_waits_while_its_formula_is_undefined() {
    let mut world = World::new(0);
    let body = world.add_body(on(Path::formula("sqrt((t - 1)(t - 3))", "100t", &[]))).unwrap();
    world.add_ship(player([0.0, 200.0], 0.0)).unwrap();
    world.step(120).unwrap();
    assert_near(world.get(body).unwrap().position, [0.0, 100.0], 1e-9);
    assert_eq!(world.get(body).unwrap().velocity, Vector::ZERO);
    assert_eq!(world.step(120).unwrap(), []);
    assert_near(world.get(body).unwrap().position, [3_f64.sqrt(), 400.0], 1e-9);
}

#[test]
fn paths_that_a_world_cannot_hold_are_refused() {
    let mut world = World::new(0);
    let mut add = |path| world.add_body(on(path));
    refused(add(Path::callback(|_| Vector::ZERO, None, None)), "path cannot be a callback");
    refused(add(Path::linear([0.0, 0.0], [0.0, 0.0, 1.0])), "path.velocity.z must be 0");
    refused(add(Path::circle_about([0.0, 0.0], 1.0, 1.0, 0.0, [0.0, 1.0, 1.0])), "path.axis must be along z");
    refused(add(Path::formula_3d("t", "t", "max(0, t - 900)", &[])), "path.z must be 0");
    refused(add(Path::formula("ln(t - 1)", "t", &[])), "path.x is undefined at t = 0");
    let climbing = Waypoints::at_speed([[0.0, 0.0, 0.0], [1.0, 0.0, 2.0]], 1.0);
    refused(add(Path::waypoints(climbing)), "path.points[1].z must be 0");
}

#[test]
fn a_snapshot_keeps_a_formula_that_new_text_may_not_have() {
    let (plain, doubtful) = ("t/2", "remap(1, 0, 2, 0, t)");
    assert!(Path::formula(doubtful, "0", &[]).is_err());
    let mut world = World::new(0);
    let body = world.add_body(on(Path::formula(plain, "0", &[]))).unwrap();
    let mut restored = World::restore(&world.snapshot().replace(plain, doubtful)).unwrap();
    restored.step(120).unwrap();
    assert_near(restored.get(body).unwrap().position, [1.0, 0.0], 1e-12);
}
