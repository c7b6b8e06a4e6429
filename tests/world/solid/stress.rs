//! Random flying among walls, extremes, and snapshots.

use super::*;

/// A closed room of tiles with pillars, and ships of every kind that pass through each other.
fn arena(dice: &mut Dice, tiling: usize, angle: f64) -> (World, Vec<(Id, Collider)>, Collider) {
    let is_wall = |&[x, y]: &[i32; 2]| x.abs().max(y.abs()) == 8 || x % 4 == 2 && y % 3 == 1;
    let cells: Vec<_> = (-8..=8).flat_map(|x| (-8..=8).map(move |y| [x, y])).filter(is_wall).collect();
    let tile = |cell: &[i32; 2]| {
        Part::cuboid(
            turn(angle, cell.map(|it| f64::from(it) * TILE)),
            [TILE / 2.0; 2],
            Rotation::angle(angle),
        )
    };
    let mut world = world_of(tilings(&cells, angle)[tiling].clone());
    let hulls = [disc(7.0), dart(), slab([12.0, 3.0])];
    let add = |index: usize| {
        let speed = [90.0, 9e3][index / 6];
        let engine = Engine::new(speed, 8.0 * speed, dice.between(1.0, 20.0)).with_inertia(index % 2 == 1);
        let hull = hulls[index % 3].clone();
        let ship = ShipSpec::new([0.0, 0.0], dice.between(-PI, PI), hull.clone(), engine, Pilot::player());
        (world.add_ship(ship.with_touch_damage(0.0)).unwrap(), hull)
    };
    let ships = (0..12).map(add).collect();
    (world, ships, Collider::new(cells.iter().map(tile)).unwrap())
}

fn steer_at_random(world: &mut World, ships: &[(Id, Collider)], dice: &mut Dice) {
    for (id, _) in ships {
        world.control(*id, Controls::new(dice.between(0.0, 1.0), dice.between(-1.0, 1.0), false)).unwrap();
    }
}

#[test]
fn wild_flying_never_ends_a_tick_in_a_wall_or_outside_the_room() {
    for seed in 0..4 {
        let (mut dice, angle) = (Dice(seed), (seed / 2) as f64);
        let (mut world, ships, level) = arena(&mut dice, seed as usize % 2, angle);
        for tick in 0..400 {
            if tick % 20 == 0 {
                steer_at_random(&mut world, &ships, &mut dice);
            }
            world.step(1).unwrap();
            for (id, hull) in &ships {
                let Entity { position, heading, .. } = world.get(*id).unwrap();
                let ship = Body::new(hull, position).with_rotation(Rotation::angle(heading));
                let contact = sweep(&Sweep::new(Body::new(&level, [0.0, 0.0]), ship, 0.0)).unwrap();
                let depth = contact.map_or(0.0, |it| it.depth);
                let is_inside = turn(-angle, [position.x, position.y]).iter().all(|it| it.abs() < 120.0);
                assert!(depth < 1e-3 && is_inside, "seed {seed}, tick {tick}, {id:?}: {depth}, {position:?}");
            }
        }
    }
}

#[test]
fn no_paddle_throws_a_ship_out_of_a_closed_room() {
    for seed in 0..6 {
        let mut dice = Dice(seed);
        let (mut world, ships, _) = arena(&mut dice, 0, 0.0);
        let paddle = solid(dice.point(30.0), slab([130.0, 20.0]));
        world.add_body(paddle.with_angular_velocity(dice.between(2.0, 40.0))).unwrap();
        steer_at_random(&mut world, &ships, &mut dice);
        for tick in 0..40 {
            world.step(1).unwrap();
            for (id, _) in &ships {
                let Vector { x, y, .. } = world.get(*id).unwrap().position;
                assert!(x.abs().max(y.abs()) < 120.0, "seed {seed}, tick {tick}, {id:?}: {x}, {y}");
            }
        }
    }
}

#[test]
fn a_snapshot_replays_bit_for_bit() {
    let mut dice = Dice(9);
    let (mut world, ships, _) = arena(&mut dice, 1, 0.4);
    world.add_body(solid([0.0, 50.0], slab([40.0, 2.0])).with_angular_velocity(2.0)).unwrap();
    for _ in 0..5 {
        steer_at_random(&mut world, &ships, &mut dice);
        let mut copy = World::restore(&world.snapshot()).unwrap();
        assert_eq!(world.step(30).unwrap(), copy.step(30).unwrap());
        assert_eq!(world.snapshot(), copy.snapshot());
    }
}

#[test]
fn a_snapshot_names_solid_only_where_it_is_true() {
    let [plain, wall] =
        [false, true].map(|is_solid| world_of([pane(0.0).with_touch_damage(0.0).with_solid(is_solid)]));
    assert!(!plain.snapshot().contains("solid") && wall.snapshot().contains(r#""solid":true"#));
    assert_ne!(plain.hash(), wall.hash());
}

#[test]
fn extreme_sizes_and_speeds_leave_a_world_that_restores() {
    let mut dice = Dice(3);
    let mut pick = |choices: &[f64]| choices[dice.between(0.0, choices.len() as f64) as usize];
    for _ in 0..100 {
        let [wall, hull] = [(); 2].map(|()| slab([pick(&[0.0, 1e-9, 10.0, 1e14]), pick(&[0.0, 10.0, 1e29])]));
        let [push, spin, speed, turn_rate] = [(); 4].map(|()| pick(&[1e-9, 60.0, 1e15]));
        let mover = solid([-5.0, 0.0], wall).with_velocity([push, 0.0]).with_angular_velocity(spin);
        let mut world = world_of([pane(20.0), mover]);
        let engine = Engine::new(speed, speed, turn_rate).with_inertia(pick(&[0.0, 1.0]) > 0.0);
        let id = charge(&mut world, [0.0, 0.0], 0.3, hull, engine);
        world.control(id, Controls::new(1.0, 1.0, false)).unwrap();
        assert!(after(&mut world, 2, id).alive);
        assert_eq!(World::restore(&world.snapshot()).unwrap().hash(), world.hash());
    }
}
