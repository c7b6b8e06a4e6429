use leadshot::{
    Airframe, BodySpec, Collider, Controls, Launch, MissileSpec, Part, Pilot, ShipSpec, Team, World,
};

use crate::support::{Dice, disc, engine, hits, player, segment, story};

#[test]
fn thin_hollow_and_tiny_hulls_are_hit() {
    let dumbbell = Collider::new([Part::sphere([60.0, 0.0], 3.0), Part::sphere([-60.0, 0.0], 3.0)]).unwrap();
    let sliver = Collider::new([Part::triangle([0.0, 40.0], [80.0, 40.0], [0.0, 41.0])]).unwrap();
    let mut dice = Dice(1);
    for (name, hull) in [
        ("dumbbell", dumbbell),
        ("sliver", sliver),
        ("line", segment([20.0, 9.0], [70.0, 9.0])),
        ("dot", disc(0.3)),
    ] {
        for case in 0..40 {
            let mut world = World::new(0);
            let ship =
                ShipSpec::new([0.0, 0.0], dice.between(-3.0, 3.0), hull.clone(), engine(), Pilot::player());
            let ship = world.add_ship(ship.with_speed(dice.between(0.0, 60.0))).unwrap();
            world.control(ship, Controls::new(0.0, f64::from(case % 3 - 1), false)).unwrap();
            let launch = Launch::new(
                [dice.between(200.0, 700.0), dice.between(-500.0, 500.0)],
                dice.between(-3.0, 3.0),
            );
            let missile = world.add_missile(launch, ship).unwrap();
            assert_eq!(hits(world.step(700)), [(missile, ship)], "{name}, case {case}");
        }
    }
}

#[test]
fn a_missile_spares_its_launcher_and_its_team() {
    for x in [0.0, 11.0] {
        let mut world = World::new(0);
        world.add_ship(player([0.0, 0.0], 0.0).with_speed(60.0)).unwrap();
        world.add_ship(player([300.0, 0.0], 0.0).with_team(Team(4))).unwrap();
        let target = world.add_ship(player([600.0, 0.0], 0.0).with_team(Team(4)).with_health(5.0)).unwrap();
        let spec = MissileSpec::new(Launch::new([x, 0.0], 0.0)).with_team(Team(4)).with_damage(2.0);
        let missile = world.add_missile(spec, target).unwrap();
        assert_eq!(hits(world.step(150)), [(missile, target)]);
        assert_eq!(world.get(target).unwrap().health, Some(3.0));
    }
}

#[test]
fn a_missile_leaves_the_body_that_it_starts_in_and_stops_at_a_wall_beside_it() {
    let mut world = World::new(0);
    world.add_body(BodySpec::new([0.0, 0.0], disc(20.0))).unwrap();
    let wall = world.add_body(BodySpec::new([50.0, 0.0], segment([0.0, -900.0], [0.0, 900.0]))).unwrap();
    let target = world.add_ship(player([600.0, 0.0], 0.0)).unwrap();
    let missile = world.add_missile(Launch::new([0.0, 0.0], 0.0), target).unwrap();
    assert_eq!(hits(world.step(700)), [(missile, wall)]);
}

#[test]
fn without_its_target_a_missile_flies_straight_until_it_is_spent() {
    let mut world = World::new(0);
    let target = world.add_ship(player([0.0, 900.0], 0.0)).unwrap();
    let mut airframe = Airframe::default();
    airframe.fuel = 2.0;
    let missile = world.add_missile(Launch::new([0.0, 0.0], 0.0).with_airframe(airframe), target).unwrap();
    world.step(10).unwrap();
    world.remove(target).unwrap();
    let heading = world.get(missile).unwrap().heading;
    world.step(100).unwrap();
    assert!(heading > 0.1 && world.get(missile).unwrap().heading == heading);
    assert_eq!(story(world.step(100)), ["120 spent 2"]);
    assert_eq!(world.entities().count(), 0);
}

#[test]
fn of_two_missiles_in_one_tick_the_second_flies_on() {
    let mut world = World::new(0);
    let target = world.add_ship(player([300.0, 0.0], 0.0).with_health(1e6)).unwrap();
    let late = world.add_missile(Launch::new([0.0, 0.0], 0.0), target).unwrap();
    let first = world.add_missile(Launch::new([0.01, 0.0], 0.0), target).unwrap();
    assert_eq!(hits(world.step(120)), [(first, target)]);
    assert!(!world.get(target).unwrap().alive && world.get(late).unwrap().position.x > 400.0);
}

#[test]
fn an_enemy_is_never_taken_for_the_launcher() {
    for x in [180.0, 50.0] {
        let mut world = World::new(0);
        let ship = ShipSpec::new([x, 0.0], 0.0, disc(100.0), engine(), Pilot::player());
        let enemy = world.add_ship(ship.with_team(Team(2))).unwrap();
        let target = world.add_ship(player([500.0, 0.0], 0.0).with_team(Team(2))).unwrap();
        let spec = MissileSpec::new(Launch::new([0.0, 0.0], 0.0)).with_team(Team(1));
        let missile = world.add_missile(spec, target).unwrap();
        assert_eq!(hits(world.step(200)), [(missile, enemy)], "{x}");
    }
}

#[test]
fn a_big_ship_beside_the_launcher_is_not_spared() {
    for x in [0.0, -15.0, 15.0] {
        let mut world = World::new(0);
        let ship = ShipSpec::new([130.0, 0.0], 0.0, disc(100.0), engine(), Pilot::player());
        let bystander = world.add_ship(ship).unwrap();
        world.add_ship(player([0.0, 0.0], 0.0)).unwrap();
        let target = world.add_ship(player([500.0, 0.0], 0.0)).unwrap();
        let missile = world.add_missile(Launch::new([x, 0.0], 0.0), target).unwrap();
        assert_eq!(hits(world.step(200)), [(missile, bystander)], "{x}");
    }
}

#[test]
fn a_missile_leaves_from_inside_a_triangle_or_from_its_edge() {
    let hull = Collider::new([Part::triangle([30.0, 0.0], [-30.0, 20.0], [-30.0, -20.0])]).unwrap();
    for start in [[0.0, 0.0], [-30.0, 0.0], [0.3, 9.9]] {
        let mut world = World::new(0);
        world.add_body(BodySpec::new([0.0, 0.0], hull.clone())).unwrap();
        let target = world.add_ship(player([500.0, 0.0], 0.0)).unwrap();
        let missile = world.add_missile(Launch::new(start, 0.0), target).unwrap();
        assert_eq!(hits(world.step(200)), [(missile, target)], "{start:?}");
    }
}
