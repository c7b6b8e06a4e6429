//! Which enemy a gun picks, and which part of its hull it aims at.

use std::f64::consts::FRAC_PI_2;

use leadshot::{
    BodySpec, Collider, Engine, EventKind, Hardpoint, Id, Job, Launch, Part, Pilot, Rotation, ShipSpec, Team,
    Vector, World,
};

use crate::guns::gun;
use crate::meshes::{mesh, pipe, walls};
use crate::support::{ball, engines, vector};
use crate::{X, Y, Z, body};

fn turret() -> Hardpoint {
    Hardpoint::new(gun(), Vector::ZERO).with_turn_rate(3.0)
}

fn add_fort(world: &mut World, at: Vector, turret: Hardpoint) {
    world.add_body(BodySpec::new(at, ball(5.0)).with_team(Team(1)).with_guns([turret])).unwrap();
}

fn add_enemy(world: &mut World, at: Vector, hull: Collider) -> Id {
    let enemy = ShipSpec::new(at, 0.0, hull, Engine::new(10.0, 5.0, 0.1), Pilot::player());
    world.add_ship(enemy.with_team(Team(2)).with_health(1e6)).unwrap()
}

/// A plane and a space, each with a hull that is 600 long and 30 wide.
fn worlds() -> [(World, Collider); 2] {
    let hull = |depth| Collider::new([Part::cuboid(Vector::ZERO, [300.0, 15.0, depth], Rotation::IDENTITY)]);
    [(World::new(1), hull(0.0).unwrap()), (World::new_3d(1), hull(15.0).unwrap())]
}

/// In five seconds, which is time for 20 shots.
fn hits_on(world: &mut World, victim: Id) -> usize {
    let events = world.step(300).unwrap();
    events.iter().filter(|it| matches!(it.kind, EventKind::Hit { target, .. } if target == victim)).count()
}

#[test]
fn a_turret_passes_over_a_nearer_enemy_that_it_cannot_hit() {
    for is_long in [true, false] {
        for (mut world, long) in worlds() {
            add_fort(&mut world, Vector::ZERO, turret().with_heading(FRAC_PI_2).with_traverse(0.5));
            // The ball's edge is within the traverse, but not its bullseye.
            let (sin, cos) = libm::sincos(0.57);
            let (at, hull) = if is_long {
                (vector(180.0, -50.0, 0.0), long)
            } else {
                (vector(sin, cos, 0.0) * 100.0, ball(8.0))
            };
            add_enemy(&mut world, at, hull);
            let fighter = add_enemy(&mut world, Y * 150.0, ball(8.0));
            assert!(hits_on(&mut world, fighter) >= 15, "{is_long}, {}", world.dimensions());
        }
    }
}

#[test]
fn a_gun_fires_at_the_near_side_of_a_hull_whose_middle_is_hidden() {
    for is_turret in [true, false] {
        for (mut world, long) in worlds() {
            let (giant, at) = (add_enemy(&mut world, Vector::ZERO, long), vector(300.0, -120.0, 0.0));
            world.add_body(BodySpec::new(at * 0.7, ball(8.0))).unwrap();
            if is_turret {
                add_fort(&mut world, at, turret());
            } else {
                let pilot = Pilot::remote([Job::shoot_standing(giant)]);
                let ship = ShipSpec::new(at, 2.0, ball(5.0), Engine::new(60.0, 40.0, 3.0), pilot);
                world.add_ship(ship.with_gun(gun())).unwrap();
            }
            assert!(hits_on(&mut world, giant) >= 15, "{is_turret}, {}", world.dimensions());
        }
    }
}

#[test]
fn a_gun_that_looks_through_a_pipe_fires_at_its_wall() {
    let mut world = World::new_3d(1);
    let target = world.add_body(body([mesh(pipe(&[(X * -200.0, 20.0), (X * 200.0, 20.0)]))])).unwrap();
    let ship = crate::ship(X * -300.0, engines()[0].1, Pilot::remote([Job::shoot_standing(target)]));
    world.add_ship(ship.with_gun(gun())).unwrap();
    assert!(hits_on(&mut world, target) >= 15);
}

#[test]
fn a_missile_inside_a_mesh_flies_on_to_a_wall() {
    let mut world = World::new_3d(1);
    let room = world.add_body(body([mesh(walls(Vector::ZERO, vector(120.0, 120.0, 120.0)))])).unwrap();
    world.add_missile(Launch::toward([-20.0, 10.0, 0.0], -X), room).unwrap();
    let EventKind::Hit { point, .. } = world.step(600).unwrap().remove(0).kind else { panic!("no hit") };
    assert!((point.x.abs().max(point.y.abs()).max(point.z.abs()) - 120.0).abs() < 1e-6, "{point:?}");
}

#[test]
fn a_turret_that_rests_along_its_up_covers_that_half_of_space() {
    let raised = turret().with_direction(Z).with_elevation([0.0, FRAC_PI_2]);
    for (turret, up) in [(raised, Z), (raised.with_up(Z), Z), (raised.with_direction(X).with_up(X), X)] {
        for (aside, height) in
            [Y, -Y, X + Z - up, up - X - Z].into_iter().flat_map(|it| [(it, 50.0), (it, -50.0)])
        {
            let mut world = World::new_3d(1);
            add_fort(&mut world, Vector::ZERO, turret);
            let enemy = add_enemy(&mut world, aside * 200.0 + up * height, ball(8.0));
            assert_eq!(hits_on(&mut world, enemy) > 10, height > 0.0, "{up:?}, {aside:?}, {height}");
        }
    }
}

#[test]
fn a_turret_rises_to_a_target_that_is_overhead_and_past_its_stops() {
    let mut world = World::new_3d(1);
    add_fort(&mut world, Vector::ZERO, turret().with_traverse(1.0));
    let enemy = add_enemy(&mut world, vector(-5.0, 0.0, 200.0), ball(8.0));
    assert!(hits_on(&mut world, enemy) > 10);
}

#[test]
fn a_missile_down_the_axis_of_a_pipe_does_not_burst_in_the_air() {
    let mut world = World::new_3d(1);
    let target = world.add_body(body([mesh(pipe(&[(X * -200.0, 20.0), (X * 200.0, 20.0)]))])).unwrap();
    world.add_missile(Launch::toward(X * 300.0, -X), target).unwrap();
    let EventKind::Hit { point, .. } = world.step(600).unwrap().remove(0).kind else { panic!("no hit") };
    assert!(libm::hypot(point.y, point.z) > 19.0, "{point:?}");
}
