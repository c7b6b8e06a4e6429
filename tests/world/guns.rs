use leadshot::{BodySpec, Controls, Gun, Id, Team, World};

use crate::support::{disc, hits, player, segment, story};

fn firing(gun: Gun) -> (World, Id) {
    let mut world = World::new(0);
    let ship = world.add_ship(player([0.0, 0.0], 0.0).with_gun(gun).with_team(Team(1))).unwrap();
    world.control(ship, Controls::new(0.0, 0.0, true)).unwrap();
    (world, ship)
}

#[test]
fn reloads_take_whole_ticks() {
    for (reload, ticks) in [(0.0, 1), (0.1, 6), (0.11, 7), (0.35, 21), (0.5, 30), (4.15, 249)] {
        let shots = firing(Gun::new(300.0, 10.0, reload)).0.step(6000).unwrap();
        let expected: Vec<_> = (1..=6000).step_by(ticks).collect();
        assert_eq!(shots.iter().map(|shot| shot.tick).collect::<Vec<_>>(), expected, "{reload}");
    }
}

#[test]
fn the_range_is_exact_at_any_speed() {
    for speed in [70.0, 300.0, 1e7] {
        for (wall, count) in [(400.0 - 1e-6, 1), (400.0 + 1e-6, 0)] {
            let (mut world, _) = firing(Gun::new(speed, 400.0, 100.0));
            world.add_body(BodySpec::new([wall, 0.0], segment([0.0, -5.0], [0.0, 5.0]))).unwrap();
            assert_eq!(hits(world.step(400)).len(), count, "{speed}, {wall}");
            assert_eq!(world.entities().count(), 2);
        }
    }
}

#[test]
fn a_bullet_passes_friends_and_stops_at_the_first_other_thing() {
    let (mut world, ship) = firing(Gun::new(1e6, 400.0, 100.0));
    world.add_ship(player([300.0, 0.0], 0.0)).unwrap();
    let cover = world.add_body(BodySpec::new([200.0, 0.0], disc(5.0)).with_team(Team(1))).unwrap();
    world.add_ship(player([100.0, 0.0], 0.0).with_team(Team(1))).unwrap();
    assert_eq!(hits(world.step(5)), [(ship, cover)]);
}

#[test]
fn damage_adds_up_to_destruction() {
    let mut gun = Gun::new(6000.0, 400.0, 0.0);
    gun.damage = 0.1;
    let (mut world, _) = firing(gun);
    let target = world.add_ship(player([50.0, 0.0], 0.0)).unwrap();
    world.step(9).unwrap();
    assert!((world.get(target).unwrap().health.unwrap() - 0.1).abs() < 1e-12);
    assert_eq!(story(world.step(2)), ["10 shot 1", "10 hit 1 2", "10 destroyed 2", "11 shot 1"]);
}

#[test]
fn a_bullet_outlives_its_ship() {
    let (mut world, ship) = firing(Gun::new(300.0, 400.0, 100.0));
    let target = world.add_ship(player([300.0, 0.0], 0.0)).unwrap();
    world.step(1).unwrap();
    world.remove(ship).unwrap();
    assert_eq!(hits(world.step(60)), [(ship, target)]);
}
