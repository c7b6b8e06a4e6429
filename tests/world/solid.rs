//! Solid bodies: ships stop at them, slide along them, and are pushed by them.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use leadshot::{
    Body, BodySpec, Collider, Controls, Engine, Entity, Gun, Id, Job, Launch, Part, Path, Pilot, Placement,
    Rotation, ShipSpec, Sweep, Vector, World, sweep,
};

use crate::support::{Dice, assert_near, disc, engine, hits, player, segment, story};

const TILE: f64 = 16.0;

fn block(center: [f64; 2], half: [f64; 2]) -> Part {
    Part::cuboid(center, half, Rotation::IDENTITY)
}

fn slab(half: [f64; 2]) -> Collider {
    Collider::new([block([0.0, 0.0], half)]).unwrap()
}

fn solid(position: [f64; 2], collider: Collider) -> BodySpec {
    BodySpec::new(position, collider).with_solid(true)
}

/// A wall with no thickness, across the x axis.
fn pane(x: f64) -> BodySpec {
    solid([x, 0.0], segment([0.0, -1e4], [0.0, 1e4]))
}

fn dart() -> Collider {
    Collider::new([Part::triangle([14.0, 0.0], [-8.0, 7.0], [-8.0, -7.0])]).unwrap()
}

fn world_of(bodies: impl IntoIterator<Item = BodySpec>) -> World {
    let mut world = World::new(1);
    for body in bodies {
        world.add_body(body).unwrap();
    }
    world
}

/// A player's ship that starts at its top speed, with its throttle open.
fn charge(world: &mut World, position: [f64; 2], heading: f64, hull: Collider, engine: Engine) -> Id {
    let ship = ShipSpec::new(position, heading, hull, engine, Pilot::player()).with_speed(engine.max_speed);
    let id = world.add_ship(ship).unwrap();
    world.control(id, Controls::new(1.0, 0.0, false)).unwrap();
    id
}

/// A ship of radius 10 with inertia, whose engine is off.
fn puck(world: &mut World, position: [f64; 2], velocity: [f64; 2]) -> Id {
    let engine = Engine::new(1e9, 40.0, 1.0).with_inertia(true);
    let id = world.add_ship(ShipSpec::new(position, 0.0, disc(10.0), engine, Pilot::player())).unwrap();
    world.set(id, Placement::default().with_velocity(velocity)).unwrap();
    id
}

fn after(world: &mut World, ticks: u32, id: Id) -> Entity {
    world.step(ticks).unwrap();
    world.get(id).unwrap()
}

fn turn(angle: f64, [x, y]: [f64; 2]) -> [f64; 2] {
    let (sin, cos) = libm::sincos(angle);
    [x * cos - y * sin, x * sin + y * cos]
}

/// Tiles by column and row, as one body and as one body each, all turned about the origin.
fn tilings(cells: &[[i32; 2]], angle: f64) -> [Vec<BodySpec>; 2] {
    let centers = || cells.iter().map(|cell| cell.map(|index| f64::from(index) * TILE));
    let whole = Collider::new(centers().map(|center| block(center, [TILE / 2.0; 2]))).unwrap();
    let tile = |center| solid(turn(angle, center), slab([TILE / 2.0; 2])).with_heading(angle);
    [vec![solid([0.0, 0.0], whole).with_heading(angle)], centers().map(tile).collect()]
}

/// How far two entities overlap.
fn overlap(world: &World, sides: [(Id, &Collider); 2]) -> f64 {
    let [a, b] = sides.map(|(id, hull)| {
        let entity = world.get(id).unwrap();
        Body::new(hull, entity.position).with_rotation(Rotation::angle(entity.heading))
    });
    sweep(&Sweep::new(a, b, 0.0)).unwrap().map_or(0.0, |contact| contact.depth)
}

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

#[test]
fn other_contacts_follow_the_way_that_it_slid() {
    // In one tick it would fly to (200, 200), but the wall turns it at (40, 40), and it ends at (40, 200).
    let flight = |mine: [f64; 2]| {
        let mut world = world_of([pane(50.0), BodySpec::new(mine, disc(2.0))]);
        let id = puck(&mut world, [0.0, 0.0], [12e3, 12e3]);
        (story(world.step(1)), world.get(id).unwrap().position)
    };
    for missed in [[150.0, 150.0], [20.0, 100.0]] {
        assert_eq!(flight(missed).0, ["1 collision 1 3"]);
    }
    let (events, wreck) = flight([40.0, 150.0]);
    assert_eq!(events, ["1 collision 1 3", "1 collision 2 3", "1 destroyed 3"]);
    assert_near(wreck, [40.0, 138.0], 1e-9);

    let mut world = world_of([pane(50.0)]);
    puck(&mut world, [0.0, 0.0], [12e3, 12e3]);
    for parked in [[150.0, 150.0], [35.0, 150.0]] {
        world.add_ship(player(parked, 0.0)).unwrap();
    }
    assert_eq!(
        story(world.step(1)),
        ["1 collision 1 2", "1 collision 2 4", "1 destroyed 2", "1 destroyed 4"]
    );
}

#[test]
fn a_bullet_meets_a_ship_where_it_has_slid_to() {
    let mut world = world_of([pane(50.0)]);
    let target = puck(&mut world, [0.0, 0.0], [12e3, 12e3]);
    // Three quarters into the tick, both are at (40, 150).
    let gunner = world.add_ship(player([-260.0, 150.0], 0.0).with_gun(Gun::new(24e3, 1e3, 1.0))).unwrap();
    world.control(gunner, Controls::new(0.0, 0.0, true)).unwrap();
    assert_eq!(hits(world.step(1)), [(gunner, target)]);
}

#[test]
fn bullets_and_missiles_stop_at_it() {
    let mut world = world_of([pane(100.0)]);
    let target = world.add_ship(player([200.0, 0.0], 0.0)).unwrap();
    let gunner = world.add_ship(player([0.0, 0.0], 0.0).with_gun(Gun::new(600.0, 1e3, 99.0))).unwrap();
    world.control(gunner, Controls::new(0.0, 0.0, true)).unwrap();
    let missile = world.add_missile(Launch::new([0.0, 40.0], 0.0), target).unwrap();
    assert_eq!(hits(world.step(300)), [(gunner, Id(1)), (missile, Id(1))]);
}

#[test]
fn a_missile_hits_a_ship_that_slides() {
    let mut world = world_of([pane(10.0)]);
    let target = charge(&mut world, [0.0, 0.0], FRAC_PI_4, disc(10.0), engine());
    let missile = world.add_missile(Launch::new([-300.0, 0.0], 0.0), target).unwrap();
    assert_eq!(hits(world.step(300)), [(missile, target)]);
}

#[test]
fn a_touch_is_reported_and_does_its_damage_once() {
    let mut world = world_of([solid([0.0, 0.0], disc(100.0)).with_touch_damage(0.25)]);
    let id = charge(&mut world, [-120.0, 5.0], 0.0, disc(10.0), engine().with_inertia(true));
    // It slides a good way round the disc before it leaves.
    assert_eq!(story(world.step(900)), ["11 collision 1 2"]);
    assert!(world.get(id).unwrap().position.x > 100.0);
    assert_eq!(world.get(id).unwrap().health, Some(0.75));
    world.set(id, Placement::default().with_position([-105.0, 0.0])).unwrap();
    assert_eq!(after(&mut world, 60, id).health, Some(0.5));
}

#[test]
fn a_deadly_tile_that_is_level_with_the_wall_destroys_a_ship_that_slides_over_it() {
    let tile = |row: i32| {
        let tile = solid(turn(0.3, [18.0, f64::from(row) * TILE]), slab([TILE / 2.0; 2])).with_heading(0.3);
        if row == 10 { tile.with_touch_damage(1.0) } else { tile }
    };
    let mut world = world_of((0..40).map(tile));
    let id = puck(&mut world, [0.0, 0.0], turn(0.3, [600.0, 30e3]));
    let wreck = after(&mut world, 1, id);
    assert!(!wreck.alive);
    assert_near(wreck.position, turn(0.3, [0.0, 152.0]), 1.0);
}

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
