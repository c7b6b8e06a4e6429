//! What a sliding ship touches, and what that does.

use super::*;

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
