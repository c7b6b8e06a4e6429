use leadshot::{
    Avoidance, BodySpec, Collider, Controls, Engine, EventKind, Gun, Job, JobKind, Part, Path, Pilot,
    Rotation, ShipSpec, Team, World,
};

use crate::duel::{QUARRIES, Quarry, duel};
use crate::support::*;

#[test]
fn lands_a_shot_on_every_kind_of_target_without_crashing() {
    for quarry in QUARRIES {
        let failed: Vec<_> =
            (0..150).filter(|&seed| !duel(quarry, Avoidance::Planned, seed).is_success()).collect();
        // A target that moves can start on top of the attacker, who is allowed to fail 1% of the time.
        let allowed = usize::from(!matches!(quarry, Quarry::StillBody | Quarry::StillShip));
        assert!(failed.len() <= allowed, "{quarry:?}: {failed:?}");
    }
}

#[test]
fn classic_circles_a_target_that_ours_hits() {
    let hits = |avoidance| {
        let (mut world, _) = alone(Pilot::aggressive().with_avoidance(avoidance));
        let target = world.add_body(rock([40.0, 110.0], 10.0).with_team(Team(2))).unwrap();
        let outcome = watch(&mut world, target, 60);
        assert!(!outcome.crashed);
        outcome.hits
    };
    assert_eq!(hits(Avoidance::Classic), 0);
    assert!(hits(Avoidance::Planned) >= 10);
}

#[test]
fn makes_run_after_run_and_never_strays_far() {
    for avoidance in [Avoidance::Planned, Avoidance::None] {
        let (mut world, attacker) = alone(Pilot::aggressive().with_avoidance(avoidance));
        let target = world.add_body(rock([220.0, 0.0], 10.0).with_team(Team(2))).unwrap();
        let mut runs = 0;
        for _ in 0..360 {
            let done = finished(&mut world, 10);
            runs += done.iter().filter(|job| matches!(job.kind(), JobKind::ShootUntilClose { .. })).count();
            assert!(distance(&world, attacker, target) < 240.0);
        }
        assert!(runs >= 4, "{runs}");
    }
}

#[test]
fn goes_round_a_rock_that_hides_its_target() {
    for radius in [20.0, 60.0, 100.0] {
        let (mut world, _) = alone(Pilot::aggressive());
        world.add_body(rock([150.0, 0.0], radius)).unwrap();
        let target = world.add_body(rock([300.0, 0.0], 10.0).with_team(Team(2))).unwrap();
        let outcome = watch(&mut world, target, 40);
        assert!(outcome.is_success(), "{radius}: {outcome:?}");
    }
}

#[test]
fn takes_enemies_nearest_first_and_spares_the_rest() {
    let (mut world, _) = alone(Pilot::aggressive());
    let mut add = |at, team: Option<u32>| {
        let spec = ship(at, 0.0, Pilot::passive()).with_health(2.0);
        world.add_ship(team.map_or(spec.clone(), |team| spec.with_team(Team(team)))).unwrap()
    };
    let (far, near) = (add([600.0, 0.0], Some(2)), add([-200.0, 100.0], Some(3)));
    add([0.0, -80.0], Some(1));
    add([60.0, -150.0], None);
    let events = world.step(3600).unwrap();
    let destroyed = events.iter().filter_map(|event| match event.kind {
        EventKind::Destroyed { id, .. } => Some(id),
        _ => None,
    });
    assert_eq!(destroyed.collect::<Vec<_>>(), [near, far]);
}

#[test]
fn ignores_enemies_beyond_its_range() {
    let (mut world, attacker) = alone(Pilot::aggressive().with_range(200.0));
    let target = world.add_body(rock([250.0, 0.0], 10.0).with_team(Team(2))).unwrap();
    assert_eq!(watch(&mut world, target, 5).shots, 0);
    assert_eq!(speed(&world, attacker), 0.0);
}

#[test]
fn orders_come_before_the_attack() {
    let (mut world, attacker) = alone(Pilot::aggressive());
    let target = world.add_body(rock([600.0, 0.0], 10.0).with_team(Team(2))).unwrap();
    world.step(60).unwrap();
    world.order(attacker, vec![Job::fly([300.0, 0.0]), Job::wait(5.0)]).unwrap();
    assert_eq!(watch(&mut world, target, 9).shots, 0);
    assert!(watch(&mut world, target, 10).is_success());
}

#[test]
fn two_attackers_shoot_it_out_without_colliding() {
    for step in 0..12_u32 {
        let mut world = World::new(step.into());
        let spec = |at, heading| gunship(at, heading, Pilot::aggressive()).with_health(1e6);
        world.add_ship(spec([0.0, 0.0], 0.0)).unwrap();
        let other = spec([80.0 + 40.0 * f64::from(step), 0.0], f64::from(step)).with_team(Team(2));
        let other = world.add_ship(other).unwrap();
        let outcome = watch(&mut world, other, 40);
        assert!(outcome.is_success(), "{step}: {outcome:?}");
    }
}

#[test]
fn a_rammer_hits_its_victim_and_nothing_else() {
    for step in 0..24 {
        let (mut world, rammer) = alone(Pilot::rammer());
        let (angle, range) = (f64::from(step), 100.0 + 15.0 * f64::from(step));
        let at = |share: f64| [share * range * libm::cos(angle), share * range * libm::sin(angle)];
        world.add_body(rock(at(0.45), 15.0)).unwrap();
        let victim = match step % 3 {
            0 => world.add_body(rock(at(1.0), 10.0).with_velocity([0.0, 30.0]).with_team(Team(2))),
            1 => {
                let path = Path::circle([0.0, 0.0], range, 30.0 / range, angle).unwrap();
                world.add_body(BodySpec::on_path(path, disc(10.0)).with_team(Team(2)))
            }
            _ => world.add_ship(ship(at(1.0), 0.0, Pilot::player()).with_team(Team(2))),
        };
        let victim = victim.unwrap();
        if step % 3 == 2 {
            world.control(victim, Controls::new(0.02, 0.1, false)).unwrap();
        }
        let collision = world.step(2400).unwrap().into_iter().find_map(|event| match event.kind {
            EventKind::Collision { a, b, .. } => Some((a.min(b), a.max(b))),
            _ => None,
        });
        assert_eq!(collision, Some((rammer, victim)), "{step}");
    }
}

#[test]
fn a_ship_that_needs_more_than_its_range_to_stop_still_fires() {
    for (speed, acceleration, range) in [(200.0, 50.0, 200.0), (400.0, 100.0, 400.0), (700.0, 500.0, 130.0)] {
        let mut world = World::new(1);
        let engine = leadshot::Engine::new(speed, acceleration, 2.0);
        let attacker = leadshot::ShipSpec::new([0.0, 0.0], 0.0, disc(10.0), engine, Pilot::aggressive());
        world.add_ship(attacker.with_gun(leadshot::Gun::new(800.0, range, 0.3)).with_team(Team(1))).unwrap();
        let target = world.add_body(rock([900.0, 100.0], 10.0).with_team(Team(2))).unwrap();
        let outcome = watch(&mut world, target, 40);
        assert!(outcome.hits >= 5 && !outcome.crashed, "at {speed}: {} hits", outcome.hits);
    }
}

#[test]
fn stops_short_of_a_large_ship_that_a_player_drives_at_it() {
    let engines = [Engine::walker(90.0, 110.0), Engine::new(90.0, 110.0, 2.27).with_inertia(true)];
    for (engine, start) in engines.into_iter().flat_map(|it| (0..12).map(move |start| (it, start))) {
        let (mut world, start) = (World::new(1), f64::from(start));
        let hull = Part::cuboid([0.0, 0.0], [90.0 + 7.0 * start, 30.0], Rotation::IDENTITY);
        let (hull, slow) = (Collider::new([hull]).unwrap(), Engine::new(7.0, 22.0, 0.15));
        let giant = ShipSpec::new([0.0, 0.0], 0.0, hull, slow, Pilot::player());
        let giant = world.add_ship(giant.with_team(Team(1)).with_health(1e6)).unwrap();
        world.control(giant, Controls::new(1.0, 0.0, false)).unwrap();
        let attacker =
            ShipSpec::new([450.0 + 11.0 * start, 5.0 * start], 3.0, disc(10.0), engine, Pilot::aggressive());
        world.add_ship(attacker.with_team(Team(2)).with_gun(Gun::new(300.0, 240.0, 0.5))).unwrap();
        assert!(watch(&mut world, giant, 25).is_success(), "{engine:?}, start {start}");
    }
}

#[test]
fn a_ship_with_inertia_that_has_turned_to_brake_does_not_turn_back_to_fire() {
    for far in (160..180).map(f64::from) {
        let mut world = World::new(1);
        let hull = Collider::new([Part::cuboid([0.0, 0.0], [180.0, 28.0], Rotation::IDENTITY)]).unwrap();
        let giant = ShipSpec::new([0.0, 0.0], 0.0, hull, Engine::new(7.0, 22.0, 0.15), Pilot::passive());
        let giant = world.add_ship(giant.with_team(Team(1)).with_health(1e6)).unwrap();
        let engine = Engine::new(60.0, 40.0, std::f64::consts::PI).with_inertia(true);
        let attacker = ShipSpec::new([0.6 * far, -far], 2.1, disc(10.0), engine, Pilot::aggressive());
        world.add_ship(attacker.with_team(Team(2)).with_gun(Gun::new(300.0, 160.0, 0.5))).unwrap();
        assert!(watch(&mut world, giant, 7).is_success(), "from {far}");
    }
}
