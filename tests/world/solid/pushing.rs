//! Walls that move into ships, and ships that start inside walls.

use super::*;

#[test]
fn a_moving_wall_pushes_a_ship_at_any_speed() {
    for speed in [30.0, 6e3, 6e6] {
        for inertia in [false, true] {
            let mut world = world_of([pane(-10.25).with_velocity([speed, 0.0])]);
            let ship =
                ShipSpec::new([0.0, 0.0], 1.0, dart(), engine().with_inertia(inertia), Pilot::player());
            let id = world.add_ship(ship).unwrap();
            assert_eq!(story(world.step(60)), ["1 collision 1 2"]);
            let (ship, stern) = (world.get(id).unwrap(), turn(1.0, [-8.0, 7.0])[0]);
            assert_near(ship.position, [speed - 10.25 - stern, 0.0], 1e-5);
            assert_near(ship.velocity, [speed, 0.0], 1e-6 * speed);
        }
    }
}

#[test]
fn a_piston_pushes_a_ship_up_a_ramp() {
    for speed in [60.0, 6e3] {
        let ramp = solid([0.0, 0.0], segment([-100.0, 0.0], [1e4, 0.0])).with_heading(0.5);
        let mut world = world_of([ramp, pane(-20.0).with_velocity([speed, 0.0])]);
        let id = world.add_ship(player([0.0, 20.0], 0.0)).unwrap();
        assert_eq!(story(world.step(60)).len(), 2);
        let (ship, x, slope) = (world.get(id).unwrap(), speed - 10.0, libm::tan(0.5));
        assert_near(ship.position, [x, x * slope + 10.0 / libm::cos(0.5)], 1e-5);
        assert_near(ship.velocity, [speed, speed * slope], 1e-5);
    }
}

#[test]
fn a_wall_on_a_path_pushes_a_ship_as_far_as_it_goes() {
    for rate in ["2", "200"] {
        let path = Path::formula(&format!("100 sin({rate} t)"), "0", &[]).unwrap();
        let mut world = world_of([BodySpec::on_path(path, slab([2.0, 30.0])).with_solid(true)]);
        let id = world.add_ship(player([50.0, 0.0], 0.0)).unwrap();
        assert_near(after(&mut world, 120, id).position, [112.0, 0.0], 0.1);
    }
}

#[test]
fn a_spinning_arm_sweeps_a_ship_before_it_and_flings_it_off() {
    for spin in [1.0, 30.0, 600.0] {
        let arm = solid([0.0, 0.0], segment([0.0, 0.0], [200.0, 0.0])).with_angular_velocity(spin);
        let mut world = world_of([arm]);
        let id = puck(&mut world, [100.0, 20.0], [0.0, 0.0]);
        let ship = after(&mut world, 180, id);
        // A bead that slides off a rod gains the speed of its tip, and nearly as much again outward.
        let share = ship.velocity.length() / (200.0 * spin);
        assert!((1.2..1.45).contains(&share), "{share} at {spin}");
        assert!(ship.position.x * ship.velocity.y > ship.position.y * ship.velocity.x);
    }
}

#[test]
fn a_crushed_ship_is_unharmed_and_never_goes_through_a_still_wall() {
    for speed in [20.0, 600.0, 6e5] {
        for hull in [disc(10.0), dart()] {
            let press = solid([-60.0, 0.0], slab([30.0, 200.0])).with_velocity([speed, 0.0]);
            let mut world = world_of([pane(20.0), press]);
            let id = world
                .add_ship(ShipSpec::new([0.0, 0.0], 0.0, hull.clone(), engine(), Pilot::player()))
                .unwrap();
            for _ in 0..600 {
                let ship = after(&mut world, 1, id);
                assert!(ship.position.x <= 20.0 - hull.radius() + 1e-6, "{:?} at {speed}", ship.position);
            }
            let ship = world.get(id).unwrap();
            assert_eq!((ship.health, ship.velocity), (Some(1.0), Vector::ZERO));
            assert_near(ship.position, [0.0, 0.0], 80.0);
        }
    }
}

#[test]
fn a_ship_inside_a_level_is_pushed_out() {
    let cells: Vec<_> = (0..20).flat_map(|column| (0..20).map(move |row| [column, row])).collect();
    for bodies in tilings(&cells, 0.0) {
        let mut world = world_of(bodies);
        let id = world.add_ship(player([-5.0, 100.0], 0.0)).unwrap();
        assert_near(after(&mut world, 1, id).position, [-18.0, 100.0], 1e-6);
        for (inside, outside) in [([150.0, 40.0], [150.0, -18.0]), ([200.0, 152.0], [322.0, 152.0])] {
            world.set(id, Placement::default().with_position(inside)).unwrap();
            let ship = after(&mut world, 1, id);
            assert_near(ship.position, outside, 1e-6);
            assert_eq!((ship.velocity, ship.alive), (Vector::ZERO, true));
        }
    }
}

#[test]
fn a_pilot_that_starts_in_a_wall_still_arrives() {
    let mut world = world_of([solid([0.0, 0.0], slab([30.0, 100.0]))]);
    let pilot = Pilot::remote([Job::fly([200.0, 0.0])]);
    let id = world
        .add_ship(ShipSpec::new([-25.0, 0.0], 0.0, disc(10.0), Engine::new(60.0, 40.0, PI), pilot))
        .unwrap();
    assert_near(after(&mut world, 1800, id).position, [200.0, 0.0], 10.0);
}
