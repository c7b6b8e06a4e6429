//! Groups, formations and pilots.

use std::f64::consts::FRAC_PI_4;

use leadshot::{
    Avoidance, BodySpec, Collider, Controls, Engine, EventKind, Gun, Job, Part, Pilot, Rotation, ShipSpec,
    Team, Vector, World,
};

use crate::meshes::{mesh, room_with_door};
use crate::support::{Random, ball, engines, finish, rotated, vector};
use crate::{Z, assert_each, at_most, axes, body, position, ship};

fn squadron(world: &mut World, engine: Engine, count: u32) -> Vec<leadshot::Id> {
    let place =
        |index: u32| Vector::from([index % 4, index / 4 % 4, index / 16].map(|it| 45.0 * f64::from(it)));
    (0..count).map(|index| world.add_ship(ship(place(index), engine, Pilot::passive())).unwrap()).collect()
}

#[test]
fn a_group_gathers_in_a_ball() {
    assert_each([vector(700.0, 100.0, -200.0), Z * 800.0], |engine, goal| {
        let mut world = World::new_3d(1);
        let ships = squadron(&mut world, engine, 55);
        world.order_group(ships.clone(), [Job::fly(goal)]).unwrap();
        finish(&mut world, &ships, 150.0)?;
        // Two shells of close packing hold 55, within 46. In a disc they would reach 90.
        at_most(ships.iter().map(|id| position(&world, *id).distance(goal)).fold(0.0, f64::max), 75.0)
    });
}

#[test]
fn a_group_gathers_inside_a_hangar() {
    assert_each([30.0], |engine, door| {
        let (mut world, goal) = (World::new_3d(1), vector(-400.0, 0.0, 100.0));
        world
            .add_body(body([mesh(room_with_door(goal, vector(120.0, 70.0, 45.0), [0.0; 2], [door; 2]))]))
            .unwrap();
        let ships = squadron(&mut world, engine, 20);
        world.order_group(ships.clone(), [Job::fly(goal)]).unwrap();
        finish(&mut world, &ships, 200.0)?;
        at_most(ships.iter().map(|id| position(&world, *id).distance(goal)).fold(0.0, f64::max), 70.0)
    });
}

#[test]
fn a_formation_keeps_to_its_leaders_axes_through_a_loop_and_a_roll() {
    let offsets = [vector(-40.0, 50.0, 0.0), vector(-40.0, -50.0, 0.0), vector(-60.0, 0.0, 45.0)];
    let stick = Controls::new(1.0, 0.0, false);
    assert_each(
        [stick.with_pitch(1.0), stick.with_roll(1.0), stick.with_turn(0.5).with_roll(0.5)],
        |engine, stick| {
            let mut world = World::new_3d(1);
            let leader =
                world.add_ship(ship(Vector::ZERO, Engine::new(30.0, 20.0, 0.1), Pilot::player())).unwrap();
            world.control(leader, stick).unwrap();
            let wing = offsets.map(|it| {
                world.add_ship(ship(it, engine, Pilot::remote([Job::follow_at(leader, it)]))).unwrap()
            });
            for _ in 0..4 {
                at_most(world.step(1000).unwrap().len() as f64, 0.0)?;
                let leader = world.get(leader).unwrap();
                for (id, offset) in wing.into_iter().zip(offsets) {
                    at_most(
                        position(&world, id).distance(leader.position + rotated(leader.rotation(), offset)),
                        15.0,
                    )?;
                    // Its nose is along its own way, so only its wings can be level with the leader's.
                    let wing = rotated(world.get(id).unwrap().rotation(), crate::Y);
                    if !engine.inertia {
                        at_most(wing.dot(leader.up()).abs(), 0.02)?;
                        at_most(crate::angle(world.get(id).unwrap().up(), leader.up()), FRAC_PI_4)?;
                    }
                }
            }
            Ok(())
        },
    );
}

#[test]
fn a_wingman_holds_a_place_beside_or_ahead_of_a_player() {
    assert_each(
        [vector(0.0, 40.0, 0.0), vector(30.0, 0.0, 45.0), vector(60.0, -50.0, 20.0)],
        |engine, offset| {
            let mut world = World::new_3d(1);
            let leader =
                world.add_ship(ship(Vector::ZERO, engine, Pilot::player()).with_speed(40.0)).unwrap();
            world
                .control(leader, Controls::new(if engine.is_walker() { 2.0 / 3.0 } else { 0.0 }, 0.0, false))
                .unwrap();
            let pilot = Pilot::remote([Job::follow_at(leader, offset)]);
            let id = world.add_ship(ship(offset, engine, pilot).with_speed(40.0)).unwrap();
            (0..30).try_for_each(|_| {
                at_most(world.step(120).unwrap().len() as f64, 0.0)?;
                at_most(position(&world, id).distance(position(&world, leader) + offset), 10.0)
            })
        },
    );
}

#[test]
fn a_follower_falls_in_astern_whichever_way_its_target_goes() {
    assert_each(axes(), |engine, way| {
        let mut world = World::new_3d(1);
        let target =
            world.add_body(BodySpec::new(way * -300.0, ball(20.0)).with_velocity(way * 20.0)).unwrap();
        let id =
            world.add_ship(ship(Vector::ZERO, engine, Pilot::remote([Job::follow(target, 100.0)]))).unwrap();
        at_most(world.step(3600).unwrap().len() as f64, 0.0)?;
        let offset = position(&world, id) - position(&world, target);
        at_most((offset.length() - 100.0).abs(), 10.0).and(at_most(offset.normalize().dot(way), -0.5))
    });
}

#[test]
fn cowards_flee_and_rammers_ram_along_every_axis() {
    assert_each(axes(), |engine, way| {
        let mut world = World::new_3d(1);
        let threat = ship(way * 200.0, engine, Pilot::player()).with_gun(Gun::new(300.0, 400.0, 1.0));
        let threat = world.add_ship(threat.with_team(Team(1))).unwrap();
        let coward = world.add_ship(ship(Vector::ZERO, engine, Pilot::coward()).with_team(Team(2))).unwrap();
        world.step(1200).unwrap();
        at_most(position(&world, coward).dot(way), -280.0)?;
        world.add_ship(ship(way * 600.0, engine, Pilot::rammer()).with_team(Team(2))).unwrap();
        let is_rammed =
            world.step(1200).unwrap().iter().any(|it| it.kind == EventKind::Destroyed { id: threat });
        is_rammed.then_some(()).ok_or("it was not rammed".into())
    });
}

#[test]
fn traders_cross_each_others_routes_untouched() {
    assert_each([1], |engine, seed| {
        let (mut world, mut random) = (World::new_3d(seed), Random(seed));
        for index in 0..24 {
            let route = [(); 3].map(|()| random.point(150.0));
            world
                .add_ship(ship(Z * (30.0 * f64::from(index) - 350.0), engine, Pilot::trader(route)))
                .unwrap();
        }
        let events = world.step(3600).unwrap();
        at_most(
            events.iter().filter(|it| !matches!(it.kind, EventKind::JobDone { .. })).count() as f64,
            0.0,
        )?;
        at_most(24.0 * 4.0, events.len() as f64)
    });
}

#[test]
fn classic_avoidance_passes_a_rock_dead_ahead() {
    for way in axes() {
        let (mut world, engine) = (World::new_3d(1), engines()[0].1);
        world.add_body(BodySpec::new(way * 400.0, ball(25.0))).unwrap();
        let pilot = Pilot::remote([Job::fly(way * 800.0)]).with_avoidance(Avoidance::Classic);
        let id = world.add_ship(ship(Vector::ZERO, engine, pilot).with_direction(way)).unwrap();
        finish(&mut world, &[id], 60.0).unwrap();
    }
}

#[test]
fn attackers_do_not_run_into_a_large_ship_nor_it_into_them() {
    assert_each(crate::seeds::sampled(0..32), |mut engine, seed| {
        let (mut world, mut random) = (World::new_3d(seed), Random(seed));
        let half = [random.between(50.0, 200.0), random.between(10.0, 40.0), random.between(8.0, 30.0)];
        let hull = Collider::new([Part::cuboid(Vector::ZERO, half, Rotation::IDENTITY)]).unwrap();
        // It is parked, or stops and turns on the spot at each end of its route, or a player leaves it or drives it on.
        let pilot = match seed {
            0..16 if seed % 2 == 0 => Pilot::passive(),
            0..16 => Pilot::trader([vector(100.0, 0.0, 0.0), vector(100.0, 150.0, 0.0)]),
            _ => Pilot::player(),
        };
        let giant = ShipSpec::new(Vector::ZERO, 0.0, hull, Engine::new(7.0, 22.0, 0.15), pilot);
        let giant = world.add_ship(giant.with_team(Team(1)).with_health(1e6)).unwrap();
        let is_driven = seed >= 24;
        if is_driven {
            world.control(giant, Controls::new(0.1, 0.2, false)).unwrap();
        }
        if seed % 3 > 0 {
            (engine.max_speed, engine.acceleration) = (90.0, 110.0);
        }
        for far in [400.0, 480.0, 560.0] {
            let gun = Gun::new(300.0, random.between(150.0, 400.0), 0.5);
            let attacker = ship(random.direction() * far, engine, Pilot::aggressive());
            world.add_ship(attacker.with_team(Team(2)).with_gun(gun)).unwrap();
        }
        let events = world.step(2400).unwrap();
        match events.iter().find(|it| matches!(it.kind, EventKind::Collision { .. })) {
            Some(crash) => Err(format!("{crash:.1?}")),
            // One that is driven keeps them outside its sphere, where a short gun has few chances.
            None => at_most(
                if is_driven { 1.0 } else { 10.0 },
                events.iter().filter(|it| matches!(it.kind, EventKind::Hit { .. })).count() as f64,
            ),
        }
    });
}

#[test]
fn a_formation_rolls_with_a_leader_of_any_engine() {
    assert_each([0.0, 30.0], |engine, speed| {
        let mut world = World::new_3d(1);
        let leader = ship(Vector::ZERO, engine.with_roll_rate(FRAC_PI_4), Pilot::player()).with_speed(speed);
        let (leader, offset) = (world.add_ship(leader).unwrap(), vector(-40.0, 50.0, 0.0));
        let wing =
            world.add_ship(ship(offset, engine, Pilot::remote([Job::follow_at(leader, offset)]))).unwrap();
        let stick = Controls::new(if engine.is_walker() { speed / 60.0 } else { 0.0 }, 0.0, false);
        for (roll, ticks) in [(1.0, 120), (0.0, 1800)] {
            world.control(leader, stick.with_roll(roll)).unwrap();
            at_most(world.step(ticks).unwrap().len() as f64, 0.0)?;
        }
        at_most((position(&world, wing) - position(&world, leader)).distance(vector(-40.0, 0.0, 50.0)), 8.0)
    });
}
