//! Bodies that spin, follow paths or stop ships, and hulls that are not round.

use leadshot::{
    BodySpec, Collider, Controls, EventKind, Job, Part, Path, Pilot, Rotation, ShipSpec, Vector, World,
};

use crate::meshes::{mesh, room_with_door, walls};
use crate::seeds::sampled;
use crate::support::{Random, ball, engines, finish, rotated, send, vector};
use crate::{X, Y, Z, assert_each, assert_near, at_most, body, position, ship};

#[test]
fn a_body_spins_about_the_worlds_axes() {
    let mut world = World::new_3d(1);
    let quarter = std::f64::consts::FRAC_PI_2;
    let arm = body([Part::capsule(Vector::ZERO, X * 100.0, 2.0)]).with_direction(Y).with_spin(X * quarter);
    let arm = world.add_body(arm).unwrap();
    world.add_ship(ship(Z * 80.0, engines()[0].1, Pilot::player())).unwrap();
    let events = world.step(60).unwrap();
    assert_near(world.get(arm).unwrap().direction(), Z, 1e-12);
    // It touches at an angle of asin(12/80) before it points along z.
    assert_eq!(events[0].tick, (60.0 * (1.0 - libm::asin(12.0 / 80.0) / quarter)).ceil() as u64);
}

#[test]
fn ships_pass_tumbling_meshes_and_bodies_on_tilted_orbits() {
    assert_each(sampled(0..16), |engine, seed| {
        let (mut world, mut random) = (World::new_3d(seed), Random(seed));
        for index in 0..60 {
            let half = random.point(20.0) + vector(25.0, 25.0, 25.0);
            let hull = Collider::new([mesh(walls(Vector::ZERO, half))]).unwrap();
            let rock = match index % 4 {
                0 => BodySpec::on_path(
                    Path::circle_about(random.point(200.0), 100.0, 0.12, 0.0, random.direction()).unwrap(),
                    hull,
                ),
                _ => BodySpec::new(random.point(300.0), hull).with_velocity(random.point(5.0)),
            };
            world.add_body(rock.with_spin(random.point(0.7))).unwrap();
        }
        let ships = [X, Y, -Z].map(|way| send(&mut world, engine, [way * -700.0, way * 700.0]));
        finish(&mut world, &ships, 90.0)
    });
}

#[test]
fn ships_dock_in_a_hangar_that_turns_or_drifts() {
    let hangar = body([mesh(room_with_door(Vector::ZERO, vector(120.0, 90.0, 70.0), [0.0; 2], [45.0; 2]))]);
    assert_each(sampled(0..16), |engine, seed| {
        let (mut world, mut random) = (World::new_3d(seed), Random(seed));
        let moving = match seed / 8 {
            0 => hangar.clone().with_spin(random.direction() * 0.03),
            _ => hangar.clone().with_velocity(random.direction() * 0.8),
        };
        world.add_body(moving.with_rotation(random.rotation())).unwrap();
        let far = random.direction() * 450.0;
        let pilot = Pilot::remote([Job::fly(Vector::ZERO), Job::fly(far)]);
        let id = world.add_ship(ship(far, engine, pilot)).unwrap();
        finish(&mut world, &[id, id], 150.0)
    });
}

#[test]
fn long_hulls_leave_a_rack_in_which_they_cannot_turn() {
    let hull = Collider::new([Part::cuboid(Vector::ZERO, [25.0, 5.0, 4.0], Rotation::IDENTITY)]).unwrap();
    assert_each(0..3, |engine, seed| {
        let (mut world, rack) = (World::new_3d(seed), Random(seed).rotation());
        let add = |index: u32| {
            let at = rotated(rack, vector(0.0, f64::from(index % 2) * 20.0, f64::from(index / 2) * 16.0));
            let pilot = Pilot::remote([Job::fly(at * 8.0 - rotated(rack, X) * 400.0)]);
            world.add_ship(ShipSpec::new(at, 0.0, hull.clone(), engine, pilot).with_rotation(rack)).unwrap()
        };
        let ships = Vec::from_iter((0..6).map(add));
        finish(&mut world, &ships, 120.0)
    });
}

#[test]
fn a_parked_ship_steps_out_of_a_rocks_way_and_goes_back() {
    assert_each(crate::axes(), |engine, way| {
        let mut world = World::new_3d(1);
        let id = world.add_ship(ship(Vector::ZERO, engine, Pilot::passive())).unwrap();
        world.add_body(BodySpec::new(way * -400.0, ball(30.0)).with_velocity(way * 20.0)).unwrap();
        at_most(world.step(5400).unwrap().len() as f64, 0.0)?;
        at_most(position(&world, id).length(), 5.0)
    });
}

#[test]
fn a_solid_slope_turns_a_ship_along_itself() {
    let (mut world, normal) = (World::new_3d(1), vector(-1.0, 2.0, 2.0) / 3.0);
    let wall = body([Part::cuboid(X * -50.0, [50.0, 900.0, 900.0], Rotation::IDENTITY)]);
    world.add_body(wall.with_direction(normal).with_solid(true)).unwrap();
    let id = world.add_ship(ship(normal * 30.0, engines()[1].1, Pilot::player()).with_speed(60.0)).unwrap();
    let events = world.step(180).unwrap();
    assert!(matches!(events[..], [leadshot::Event { kind: EventKind::Collision { .. }, .. }]), "{events:?}");
    let (ship, along) = (world.get(id).unwrap(), (X - normal * normal.x) * 60.0);
    assert_near(ship.velocity, along, 1e-6);
    assert_near(ship.position, normal * 10.0 + along * 3.0, 1e-3);
}

#[test]
fn no_stick_takes_a_ship_out_of_a_solid_room() {
    let half = vector(70.0, 60.0, 50.0);
    let [nose, left, right, fin] =
        [X * 14.0, vector(-8.0, 9.0, -2.0), vector(-8.0, -9.0, -2.0), vector(-8.0, 0.0, 5.0)];
    let dart = Part::mesh([nose, left, right, fin], Some(vec![0, 1, 2, 0, 2, 3, 0, 3, 1, 1, 3, 2]));
    let hulls = [
        Part::sphere(Vector::ZERO, 10.0),
        Part::cuboid(Vector::ZERO, [14.0, 8.0, 3.0], Rotation::IDENTITY),
        dart,
    ];
    assert_each((0..3).flat_map(|hull| [0.0, 0.3].map(|spin| (hull, spin))), |engine, (hull, spin)| {
        let (mut world, mut random) = (World::new_3d(1), Random(hull as u64));
        let room = body([mesh(walls(Vector::ZERO, half))]).with_rotation(random.rotation()).with_solid(true);
        let room = world.add_body(room.with_spin(random.direction() * spin)).unwrap();
        let hull = Collider::new([hulls[hull].clone()]).unwrap();
        let id = world.add_ship(ShipSpec::toward(Vector::ZERO, X, hull, engine, Pilot::player())).unwrap();
        for _ in 0..20 {
            let stick = random.point(0.4);
            world
                .control(id, Controls::new(1.0, stick.x, false).with_pitch(stick.y).with_roll(stick.z))
                .unwrap();
            world.step(45).unwrap();
            let (at, room) = (position(&world, id), world.get(room).unwrap().rotation());
            for (axis, half) in [(X, half.x), (Y, half.y), (Z, half.z)] {
                at_most(at.dot(rotated(room, axis)).abs(), half - 1.0)?;
            }
        }
        Ok(())
    });
}
