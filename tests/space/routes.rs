//! Ways that are tight, vast or missing.

use leadshot::{Blockage, EventKind, Part, Rotation, Vector, World};

use crate::levels::Level;
use crate::meshes::{mesh, pipe, room_with_door, surface, walls};
use crate::seeds::sampled;
use crate::support::{Random, Verdict, engines, finish, send, vector};
use crate::{X, assert_each, at_most, body};

const ROOM: Vector = Vector::new(100.0, 80.0, 60.0);

/// Nothing may happen before it says so.
fn has_no_way(world: &mut World, seconds: u32) -> Verdict {
    match (0..60 * seconds).find_map(|_| world.step(1).unwrap().pop()) {
        Some(leadshot::Event { kind: EventKind::Blocked { cause: Blockage::NoWay, .. }, .. }) => Ok(()),
        other => Err(format!("{other:.1?}")),
    }
}

fn in_or_out(seed: u64) -> Vec<[Vector; 2]> {
    let ends = [vector(-30.0, 20.0, 10.0), vector(-250.0, 0.0, 50.0)];
    vec![if seed.is_multiple_of(2) { ends } else { [ends[1], ends[0]] }]
}

#[test]
fn a_door_is_a_way_if_it_is_a_little_wider_than_the_ship() {
    assert_each(sampled(0..48), |engine, seed| {
        let level = Level {
            quads: room_with_door(Vector::ZERO, ROOM, [17.0, -9.0], [12.0; 2]),
            trips: in_or_out(seed / 8),
        };
        let (mut world, ships) = level.build(engine, &mut Random(seed));
        finish(&mut world, &ships, 90.0)
    });
}

#[test]
fn so_is_a_long_pipe() {
    let rings = [
        (-300.0, 0.0),
        (-300.0, 80.0),
        (-150.0, 80.0),
        (-150.0, 12.5),
        (150.0, 12.5),
        (150.0, 80.0),
        (300.0, 80.0),
        (300.0, 0.0),
    ];
    assert_each(sampled(0..24), |engine, seed| {
        let trips = vec![[vector(-240.0, 30.0, 0.0), vector(240.0, 0.0, -30.0)]];
        let level = Level { quads: pipe(&rings.map(|(x, radius)| (X * x, radius))), trips };
        let (mut world, ships) = level.build(engine, &mut Random(seed));
        finish(&mut world, &ships, 90.0)
    });
}

#[test]
fn a_slit_or_a_closed_room_is_no_way() {
    let slit = room_with_door(Vector::ZERO, ROOM, [0.0; 2], [60.0, 9.9]);
    for quads in [slit, walls(Vector::ZERO, ROOM)] {
        assert_each(0..2, |engine, seed| {
            let (mut world, _) =
                Level { quads: quads.clone(), trips: in_or_out(seed) }.build(engine, &mut Random(seed));
            has_no_way(&mut world, 5)?;
            at_most(world.step(1800).unwrap().len() as f64, 0.0)
        });
    }
}

#[test]
fn a_ship_finds_the_door_from_any_corner_or_fold_of_a_large_room() {
    let half = vector(900.0, 700.0, 600.0);
    for seed in sampled(0..32) {
        let mut random = Random(seed);
        let tucked = vector(
            random.between(-700.0, 700.0),
            -random.between(670.0, 688.0),
            random.between(570.0, 588.0),
        );
        let ends = [if seed % 3 == 0 { Vector { x: -887.0, ..tucked } } else { tucked }, X * 1100.0];
        let trips = vec![if seed % 16 < 8 { ends } else { [ends[1], ends[0]] }];
        let level = Level { quads: room_with_door(Vector::ZERO, half, [200.0, 0.0], [13.0; 2]), trips };
        let (mut world, ships) = level.build(engines()[2].1, &mut random);
        finish(&mut world, &ships, 90.0).unwrap_or_else(|fault| panic!("{seed}: {fault}"));
    }
}

#[test]
fn a_goal_inside_a_solid_is_no_way() {
    let block = Part::cuboid(Vector::ZERO, [150.0; 3], Random(3).rotation());
    for part in [block, Part::sphere(Vector::ZERO, 200.0)] {
        let mut world = World::new_3d(1);
        world.add_body(body([part])).unwrap();
        send(&mut world, engines()[0].1, [X * 500.0, Vector::ZERO]);
        has_no_way(&mut world, 5).unwrap();
    }
}

/// Flies a ship that must arrive. Gives the largest snapshot on the way, which holds all that its search does.
fn memory(mut world: World, trip: [Vector; 2]) -> usize {
    let (id, empty) = (send(&mut world, engines()[0].1, trip), world.snapshot().len());
    let mut most = 0;
    while world.get(id).unwrap().velocity == Vector::ZERO {
        assert!(world.step(5).unwrap().is_empty() && world.tick() < 1200);
        most = most.max(world.snapshot().len().saturating_sub(empty));
    }
    finish(&mut world, &[id], 120.0).unwrap();
    most
}

#[test]
fn a_search_does_not_grow_with_the_level() {
    let used = [1e3, 1e7].map(|half| {
        let mut world = World::new_3d(1);
        let room = room_with_door(X * -half, vector(half, half, half), [300.0, -200.0], [25.0; 2]);
        world.add_body(body([mesh(room)])).unwrap();
        memory(world, [X * 200.0, X * -200.0])
    });
    assert!(used[0] > 0 && used[1] < 2 * used[0], "{used:?}");
}

#[test]
fn ships_go_round_what_is_vast() {
    let planet = mesh(surface(&|point| point.length() - 1500.0, 150.0, 12));
    let slab = Part::cuboid(Vector::ZERO, [200.0, 1500.0, 1500.0], Rotation::IDENTITY);
    for (part, far) in [(planet, 1600.0), (Part::sphere(Vector::ZERO, 1500.0), 1600.0), (slab, 260.0)] {
        let mut world = World::new_3d(1);
        world.add_body(body([part])).unwrap();
        assert!(memory(world, [X * far, X * -far]) < 4_000_000);
    }
}

#[test]
fn a_world_that_is_restored_in_mid_search_goes_on_identically() {
    let mut random = Random(5);
    let (mut world, _) = crate::levels::KINDS[0].1(&mut random).build(engines()[0].1, &mut random);
    world.step(2).unwrap();
    assert!(world.snapshot().contains("layers"));
    for ticks in [1, 2, 7, 100, 400, 400] {
        let mut copy = World::restore(&world.snapshot()).unwrap();
        assert_eq!((copy.step(ticks).unwrap(), copy.hash()), (world.step(ticks).unwrap(), world.hash()));
    }
}

/// Round numbers put cells exactly as far from two sides of a door.
#[test]
fn a_door_that_is_square_to_the_axes_is_a_way() {
    assert_each(sampled(0..72), |engine, case| {
        let (half, door) = (80.0 + 10.0 * (case % 9) as f64, 12.0 + 0.7 * (case / 9) as f64);
        let mut world = World::new_3d(1);
        let room = room_with_door(Vector::ZERO, vector(half, half, half), [0.0; 2], [door; 2]);
        world.add_body(body([mesh(room)])).unwrap();
        let ship = send(&mut world, engine, [vector(half + 60.0, 90.0, 0.0), Vector::ZERO]);
        finish(&mut world, &[ship], 60.0)
    });
}
