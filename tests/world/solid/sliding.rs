//! Ships that fly into still walls.

use super::*;

#[test]
fn a_ship_stops_unharmed_at_a_thin_wall_at_any_speed() {
    for speed in [30.0, 60.0, 6e3, 6e6, 6e9] {
        for inertia in [false, true] {
            let mut world = world_of([pane(20.0)]);
            let engine = Engine::new(speed, 40.0, 1.0).with_inertia(inertia);
            let id = charge(&mut world, [0.0, 0.0], 0.0, disc(10.0), engine);
            assert_eq!(story(world.step(120)).len(), 1, "at {speed}");
            let ship = world.get(id).unwrap();
            assert_near(ship.position, [10.0, 0.0], 1e-6);
            assert_eq!((ship.velocity, ship.health), (Vector::ZERO, Some(1.0)));
        }
    }
}

#[test]
fn inertia_keeps_the_velocity_along_the_wall_and_loses_the_rest() {
    let mut world = world_of([pane(20.0)]);
    let id = puck(&mut world, [0.0, 0.0], [60.0, 30.0]);
    // It arrives just as the tenth tick ends.
    assert_near(after(&mut world, 10, id).velocity, [0.0, 30.0], 1e-9);
    assert!(story(world.step(50)).is_empty());
    assert_near(world.get(id).unwrap().position, [10.0, 30.0], 1e-9);
}

#[test]
fn a_ship_held_at_an_angle_keeps_sliding_and_one_held_square_stalls() {
    let mut world = world_of([pane(10.0)]);
    let slanted = charge(&mut world, [0.0, 0.0], FRAC_PI_4, disc(10.0), engine());
    let square = charge(&mut world, [0.0, -100.0], 0.0, disc(10.0), engine());
    let (ship, along) = (after(&mut world, 600, slanted), 60.0 * libm::sin(FRAC_PI_4));
    assert_near(ship.velocity, [0.0, along], 1e-9);
    assert_near(ship.position, [0.0, 10.0 * along], 1e-6);
    world.remove(Id(1)).unwrap();
    assert_near(after(&mut world, 1, square).velocity, [40.0 / 60.0, 0.0], 1e-9);
}

#[test]
fn no_seam_between_tiles_catches_any_hull() {
    let floor: Vec<_> = (-3..80).flat_map(|column| [[column, 0], [column, -1]]).collect();
    for angle in [0.0, 0.3, FRAC_PI_2, 4.0] {
        for bodies in tilings(&floor, angle) {
            for (hull, speed, ticks) in
                [(disc(10.0), 60.0, 600), (dart(), 600.0, 60), (slab([9.0, 5.0]), 18e3, 2)]
            {
                let mut world = world_of(bodies.clone());
                let engine = Engine::new(speed, 40.0, 1.0);
                let id = charge(&mut world, turn(angle, [0.0, 25.0]), angle - 0.5, hull, engine);
                let ship = after(&mut world, ticks, id);
                let [along, height] = turn(-angle, [ship.position.x, ship.position.y]);
                assert!((along - 600.0 * libm::cos(0.5)).abs() < 1e-4 && height > 8.0, "{along}, {height}");
                assert_near(ship.velocity, turn(angle, [speed * libm::cos(0.5), 0.0]), 1e-6 * speed);
            }
            // A box that lies flat on the tiles meets each seam corner to corner.
            let mut world = world_of(bodies);
            let engine = Engine::new(1e3, 40.0, 1.0).with_inertia(true).with_strafe(40.0);
            let ship =
                ShipSpec::new(turn(angle, [0.0, 13.0]), angle, slab([9.0, 5.0]), engine, Pilot::player());
            let id = world.add_ship(ship.with_speed(60.0)).unwrap();
            world.control(id, Controls::default().with_strafe(-1.0)).unwrap();
            assert_near(after(&mut world, 600, id).position, turn(angle, [600.0, 13.0]), 1e-4);
        }
    }
}

#[test]
fn a_ship_comes_to_rest_in_corners_and_wedges() {
    for half_angle in [0.1, 0.4, FRAC_PI_4, 1.3] {
        for (hull, inertia) in [(disc(10.0), false), (disc(10.0), true), (dart(), false), (dart(), true)] {
            let side = |sign: f64| {
                solid([0.0, 0.0], segment([0.0, 0.0], [-900.0, 0.0])).with_heading(sign * half_angle)
            };
            let mut world = world_of([side(1.0), side(-1.0)]);
            let id = charge(&mut world, [-200.0, 3.0], 0.03, hull, engine().with_inertia(inertia));
            // With inertia it first rocks from side to side, as a marble does in a gutter.
            let rest = after(&mut world, 3000, id).position;
            assert!(rest.x < 0.0 && rest.x > -101.0, "{rest:?}");
            for _ in 0..60 {
                assert!(story(world.step(1)).is_empty());
                let ship = world.get(id).unwrap();
                assert_near(ship.position, [rest.x, rest.y], 1e-9);
                assert_eq!(ship.velocity, Vector::ZERO);
            }
        }
    }
}

#[test]
fn a_hull_that_turns_against_a_wall_is_levered_off_it() {
    let (hull, wall) = (slab([20.0, 4.0]), segment([0.0, -1e3], [0.0, 1e3]));
    for turn_rate in [1.0, 12.0, 90.0] {
        let mut world = world_of([solid([4.0, 0.0], wall.clone())]);
        let ship = ShipSpec::new(
            [0.0, 0.0],
            FRAC_PI_2,
            hull.clone(),
            Engine::new(60.0, 40.0, turn_rate),
            Pilot::player(),
        );
        let id = world.add_ship(ship).unwrap();
        world.control(id, Controls::new(0.0, 1.0, false)).unwrap();
        for _ in 0..200 {
            world.step(1).unwrap();
            assert!(overlap(&world, [(id, &hull), (Id(1), &wall)]) < 1e-6);
        }
        assert_near(world.get(id).unwrap().position, [4.0 - hull.radius(), 0.0], 0.05);
    }
}

#[test]
fn a_hull_with_no_room_to_turn_keeps_its_heading() {
    let mut world = world_of([pane(-8.0), pane(8.0)]);
    let id = world
        .add_ship(ShipSpec::new([0.0, 0.0], FRAC_PI_2, slab([20.0, 4.0]), engine(), Pilot::player()))
        .unwrap();
    world.control(id, Controls::new(0.0, 1.0, false)).unwrap();
    assert_eq!(story(world.step(300)).len(), 2);
    let lean = world.get(id).unwrap().heading - FRAC_PI_2;
    let half_width = 20.0 * libm::sin(lean) + 4.0 * libm::cos(lean);
    assert!((7.8..=8.0 + 1e-4).contains(&half_width), "{half_width}");
}
