//! What a game can choose: guns, missiles that can be shot down, touches and spin.

use std::f64::consts::{FRAC_PI_2, PI};

use leadshot::{
    BodySpec, Controls, EntityKind, Gun, Hardpoint, Id, Job, Launch, MissileSpec, Pilot, Placement, ShipSpec,
    Targets, Team, World,
};

use crate::support::*;

fn cannon() -> Gun {
    Gun::new(400.0, 300.0, 0.25)
}

/// Steps the world beside a restored copy, which must agree.
fn twinned(world: &mut World, ticks: u32) -> Vec<String> {
    let mut copy = World::restore(&world.snapshot()).unwrap();
    let told = story(world.step(ticks));
    assert_eq!((story(copy.step(ticks)), copy.hash()), (told.clone(), world.hash()));
    told
}

fn count(told: &[String], what: &str) -> usize {
    told.iter().filter(|line| line.contains(what)).count()
}

#[test]
fn fixed_guns_fire_with_the_trigger_from_their_places() {
    let mut world = World::new(1);
    let guns = [
        Hardpoint::new(cannon(), [5.0, 8.0]),
        Hardpoint::new(cannon().with_inherit(true), [0.0, -8.0]).with_heading(-FRAC_PI_2),
    ];
    let ship = world.add_ship(player([0.0, 0.0], FRAC_PI_2).with_speed(60.0).with_guns(guns)).unwrap();
    world.control(ship, Controls::default().with_fire(true)).unwrap();
    assert_eq!(story(world.step(1)), ["1 shot 1", "1 shot 1"]);
    let bullets: Vec<_> = world.entities().filter(|it| it.kind == EntityKind::Bullet).collect();
    assert_near(bullets[0].position, [-8.0, 5.0 + 400.0 / 60.0], 1e-9);
    assert_near(bullets[1].velocity, [400.0, 60.0], 1e-9);
    assert_eq!(bullets[1].by, Some(ship));
}

#[test]
fn a_turret_leads_its_enemy_within_its_limits() {
    for (inherit, spin) in [(false, 0.0), (true, 0.2)] {
        let mut world = World::new(1);
        let turret = Hardpoint::new(cannon().with_inherit(inherit), [20.0, 0.0])
            .with_turn_rate(1.5)
            .with_traverse(2.0);
        let fort =
            BodySpec::new([0.0, 0.0], disc(30.0)).with_velocity([0.0, 25.0]).with_angular_velocity(spin);
        let fort = world.add_body(fort.with_team(Team(1)).with_guns([turret])).unwrap();
        let enemy = player([180.0, -150.0], FRAC_PI_2).with_speed(60.0).with_health(1e3);
        world.add_ship(enemy.with_team(Team(2))).unwrap();
        world.add_ship(player([-150.0, 0.0], 0.0).with_team(Team(1))).unwrap();
        let (mut told, mut last) = (Vec::new(), 0.0);
        for _ in 0..60 {
            told.extend(twinned(&mut world, 10));
            let swing = (world.guns(fort).unwrap()[0].heading - world.get(fort).unwrap().heading + PI)
                .rem_euclid(2.0 * PI)
                - PI;
            assert!(swing.abs() <= 2.0 + 1e-9 && (swing - last).abs() <= 0.25 + 1e-9);
            last = swing;
        }
        let (shots, hits) = (count(&told, "shot 1"), count(&told, "hit 1 2"));
        assert!(shots > 25 && hits + 3 >= shots, "{hits} of {shots}");
    }
}

#[test]
fn point_defence_shoots_down_what_has_a_radius() {
    let mut survived = 0;
    for (seed, radius) in (0..40).map(|seed| (seed, if seed == 0 { 0.0 } else { 4.0 })) {
        let (mut world, mut dice) = (World::new(1), Dice(seed));
        let flak = Hardpoint::new(Gun::new(900.0, 300.0, 0.1), [0.0, 0.0])
            .with_turn_rate(8.0)
            .with_targets(Targets::Missiles);
        let ship = world.add_ship(player([0.0, 0.0], 0.0).with_speed(30.0).with_guns([flak])).unwrap();
        let (sin, cos) = libm::sincos(dice.between(-PI, PI));
        let launch = Launch::new([900.0 * cos, 900.0 * sin], dice.between(-PI, PI));
        world.add_missile(MissileSpec::new(launch).with_radius(radius), ship).unwrap();
        let told = [twinned(&mut world, 130), twinned(&mut world, 400)].concat();
        assert!(radius > 0.0 || count(&told, "shot") == 0 && count(&told, "destroyed 1") == 1);
        survived += count(&told, "destroyed 2");
    }
    assert_eq!(survived, 39);
}

#[test]
fn a_pilot_shoots_only_at_a_missile_that_can_be_hit() {
    for (radius, outcome) in [(0.0, "1 done 1"), (6.0, "destroyed 2")] {
        let mut world = World::new(1);
        let ship = ShipSpec::new([0.0, 0.0], 0.0, disc(10.0), engine(), Pilot::passive()).with_gun(cannon());
        let ship = world.add_ship(ship).unwrap();
        let missile = world
            .add_missile(MissileSpec::new(Launch::new([900.0, 0.0], PI)).with_radius(radius), ship)
            .unwrap();
        world.order(ship, [Job::shoot_standing(missile)]).unwrap();
        let told = story(world.step(300));
        assert!(count(&told, outcome) == 1 && (radius > 0.0 || count(&told, "shot") == 0), "{told:?}");
    }
}

#[test]
fn a_missile_can_home_on_a_missile() {
    let mut world = World::new(1);
    let ship = world.add_ship(player([0.0, 0.0], 0.0)).unwrap();
    let threat = MissileSpec::new(Launch::new([2000.0, 300.0], PI)).with_radius(5.0).with_health(3.0);
    let threat = world.add_missile(threat, ship).unwrap();
    world.add_missile(Launch::new([0.0, 0.0], 0.0).with_launcher_velocity([0.0, 50.0]), threat).unwrap();
    let told = [twinned(&mut world, 30), twinned(&mut world, 600)].concat();
    assert!(told.len() == 2 && told[0].ends_with("hit 3 2") && told[1].ends_with("destroyed 2"), "{told:?}");
}

#[test]
fn a_flare_draws_a_missile_and_spares_its_ship() {
    let mut world = World::new(1);
    let ship = world.add_ship(player([0.0, 0.0], 0.0).with_speed(60.0)).unwrap();
    let missile = world.add_missile(Launch::new([-700.0, 0.0], 0.0), ship).unwrap();
    let flare = BodySpec::new([0.0, 0.0], disc(3.0)).with_velocity([0.0, 40.0]).with_touch_damage(0.0);
    let flare = world.add_body(flare).unwrap();
    world.set(missile, Placement::default().with_target(flare)).unwrap();
    assert_eq!(world.get(missile).unwrap().target, Some(flare));
    let told = [twinned(&mut world, 3), twinned(&mut world, 300)].concat();
    assert!(told.len() == 2 && told[0] == "1 collision 1 3" && told[1].ends_with("hit 2 3"), "{told:?}");
}

#[test]
fn a_touch_does_what_the_other_party_says_once() {
    for (of_carrier, fighter_health) in [(None, 0.0), (Some(2.0), 3.0), (Some(0.0), 5.0)] {
        let mut world = World::new(1);
        let carrier =
            ShipSpec::new([0.0, 0.0], 0.0, disc(80.0), engine(), Pilot::player()).with_health(500.0);
        let carrier =
            world.add_ship(of_carrier.into_iter().fold(carrier, ShipSpec::with_touch_damage)).unwrap();
        let fighter = player([-91.0, 0.0], 0.0).with_speed(2.0).with_health(5.0).with_touch_damage(1.0);
        let fighter = world.add_ship(fighter).unwrap();
        let told = [twinned(&mut world, 100), twinned(&mut world, 200)].concat();
        assert_eq!(
            (count(&told, "collision 1 2"), count(&told, "destroyed")),
            (1, usize::from(of_carrier.is_none()))
        );
        assert_eq!(
            [carrier, fighter].map(|id| world.get(id).unwrap().health),
            [Some(499.0), Some(fighter_health)]
        );
    }
}

#[test]
fn an_arm_that_spins_strikes_on_time() {
    let mut world = World::new(1);
    world
        .add_body(BodySpec::new([0.0, 0.0], segment([0.0, 0.0], [200.0, 0.0])).with_angular_velocity(0.3))
        .unwrap();
    world.add_ship(player([0.0, 100.0], 0.0)).unwrap();
    let tick = ((FRAC_PI_2 - libm::asin(0.1)) / 0.3 * 60.0).ceil();
    assert_eq!(
        [twinned(&mut world, 50), twinned(&mut world, 400)].concat()[0],
        format!("{tick} collision 1 2")
    );
}

#[test]
fn health_and_engines_change_and_bad_changes_change_nothing() {
    let mut world = World::new(1);
    let ship = world.add_ship(player([0.0, 0.0], 0.0).with_speed(30.0)).unwrap();
    let rock = world.add_body(BodySpec::new([0.0, 900.0], disc(1.0))).unwrap();
    let put = Placement::default();
    world.set(ship, put.with_health(7.0).with_engine(engine().with_inertia(true))).unwrap();
    world.set(ship, put.with_heading(2.0)).and_then(|()| world.step(60)).unwrap();
    assert_near(world.get(ship).unwrap().position, [30.0, 0.0], 1e-9);
    assert_eq!(world.get(ship).unwrap().health, Some(7.0));
    let (hash, moved) = (world.hash(), put.with_position([1.0, 1.0]));
    refused(world.set(ship, moved.with_health(0.0)), "health");
    refused(world.set(ship, moved.with_target(rock)), "target is only for a missile");
    refused(world.set(ship, moved.with_engine(engine().with_strafe(-1.0))), "engine.strafe");
    refused(world.set(rock, moved.with_angular_velocity(f64::NAN)), "angularVelocity");
    refused(world.add_missile(Launch::toward([0.0, 0.0], [1.0, 0.0]), Id(1)), "direction");
    refused(
        world.add_ship(player([0.0, 0.0], 0.0).with_guns([Hardpoint::new(cannon(), [0.0, 0.0, 1.0])])),
        "guns[0].position",
    );
    assert_eq!(world.hash(), hash);
}

#[test]
fn the_remainder_is_what_advance_has_left() {
    let mut world = World::new(1);
    for frame in 1..=300 {
        world.advance(1.0 / 144.0).unwrap();
        assert!((world.tick() as f64 + world.remainder() - f64::from(frame) * 60.0 / 144.0).abs() < 1e-8);
        assert!((0.0..1.0).contains(&world.remainder()));
    }
}
