//! Turrets, fixed guns and missiles in space.

use std::f64::consts::FRAC_PI_2;

use leadshot::{
    BodySpec, Collider, Controls, Event, EventKind, Gun, Hardpoint, Id, Job, Launch, MissileSpec, Part, Path,
    Pilot, Placement, Rotation, ShipSpec, Targets, Team, Vector, World,
};

use crate::meshes::{mesh, surface, walls};
use crate::support::{Random, ball, engines, on_sphere, vector};
use crate::{X, Y, Z, angle, assert_each, assert_near, at_most, axes, body, ship};

pub fn gun() -> Gun {
    Gun::new(300.0, 400.0, 0.25)
}

fn shots_and_hits(events: &[Event]) -> [usize; 2] {
    let count = |is_it: fn(&EventKind) -> bool| events.iter().filter(|event| is_it(&event.kind)).count();
    [count(|it| matches!(it, EventKind::Shot { .. })), count(|it| matches!(it, EventKind::Hit { .. }))]
}

fn fort(world: &mut World, turret: Hardpoint) -> Id {
    world.add_body(BodySpec::new(Vector::ZERO, ball(5.0)).with_team(Team(1)).with_guns([turret])).unwrap()
}

fn enemy(at: Vector) -> ShipSpec {
    ship(at, engines()[1].1, Pilot::player()).with_team(Team(2)).with_health(1e6)
}

#[test]
fn a_turret_fires_within_its_traverse_and_elevation_only() {
    let turret = Hardpoint::new(gun(), Vector::ZERO)
        .with_turn_rate(2.0)
        .with_traverse(1.0)
        .with_elevation([-0.2, 0.7]);
    for (traverse, elevation, is_open) in [
        (0.0, 0.0, true),
        (0.95, 0.65, true),
        (-0.9, -0.15, true),
        (1.2, 0.0, false),
        (0.0, 0.85, false),
        (0.5, -0.4, false),
    ] {
        // It hangs under its owner, and looks along y.
        let (mut world, local) = (World::new_3d(1), on_sphere(libm::sin(elevation), traverse));
        fort(&mut world, turret.with_direction(Y).with_up(-Z));
        world.add_ship(enemy((Y * local.x + X * local.y - Z * local.z) * 250.0)).unwrap();
        let [shots, hits] = shots_and_hits(&world.step(300).unwrap());
        assert!(
            if is_open { hits >= 12 && shots - hits <= 4 } else { shots == 0 },
            "{traverse}, {elevation}: {hits} of {shots}"
        );
    }
}

#[test]
fn a_turret_follows_a_target_straight_overhead_within_its_rate() {
    for aside in [0.0, 1.0, 20.0] {
        let mut world = World::new_3d(1);
        let fort = fort(
            &mut world,
            Hardpoint::new(gun(), Vector::ZERO).with_turn_rate(0.6).with_elevation([0.0, FRAC_PI_2]),
        );
        world.add_ship(enemy(vector(300.0, aside, 150.0)).with_direction(-X).with_speed(50.0)).unwrap();
        let (mut events, direction) =
            (Vec::new(), |world: &World| world.guns(fort).unwrap()[0].direction.unwrap());
        for _ in 0..720 {
            let before = direction(&world);
            events.extend(world.step(1).unwrap());
            assert!(angle(before, direction(&world)) <= 0.6 / 60.0 + 1e-9);
        }
        // It never pauses for long enough to miss a shot.
        let ticks = Vec::from_iter(
            events.iter().filter(|it| matches!(it.kind, EventKind::Shot { .. })).map(|it| it.tick),
        );
        assert!(
            ticks.len() > 35 && ticks.windows(2).all(|pair| pair[1] - pair[0] < 30),
            "{aside}: {ticks:?}"
        );
    }
}

#[test]
fn a_turret_on_a_tumbling_body_allows_for_what_its_bullets_inherit() {
    let mut world = World::new_3d(1);
    let turret = Hardpoint::new(gun().with_inherit(true), [20.0, 30.0, 40.0]).with_turn_rate(6.0);
    let fort =
        BodySpec::new(Vector::ZERO, ball(5.0)).with_spin([0.7, -1.0, 0.4]).with_velocity([0.0, 5.0, 8.0]);
    world.add_body(fort.with_team(Team(1)).with_guns([turret])).unwrap();
    world.add_ship(enemy(vector(-200.0, 60.0, 100.0))).unwrap();
    let mut events = world.step(600).unwrap();
    // Later shots are still in flight.
    events.retain(|it| it.tick < 530 || matches!(it.kind, EventKind::Hit { .. }));
    let [shots, hits] = shots_and_hits(&events);
    assert!(shots > 30 && hits >= shots, "{hits} of {shots}");
}

#[test]
fn a_bullet_inherits_a_ships_pitch_and_roll() {
    let mut world = World::new_3d(1);
    let guns = [Hardpoint::new(gun().with_inherit(true), [8.0, 12.0, 0.0])];
    let id = world
        .add_ship(ship(Vector::ZERO, engines()[1].1.with_roll_rate(2.0), Pilot::player()).with_guns(guns))
        .unwrap();
    world.control(id, Controls::new(0.0, 0.0, true).with_pitch(0.5).with_roll(1.0)).unwrap();
    world.step(1).unwrap();
    assert_near(world.entities().last().unwrap().velocity, vector(300.0, 0.0, 8.0 * FRAC_PI_2 + 24.0), 1e-9);
}

/// Closed, hollow, and open.
fn mesh_hulls() -> [Part; 3] {
    let ring = |point: Vector| libm::hypot(libm::hypot(point.x, point.y) - 45.0, point.z) - 12.0;
    let cube = walls(X * 15.0, vector(12.0, 12.0, 12.0));
    [
        mesh(cube.clone()),
        mesh(surface(&ring, 7.0, 10)),
        mesh(walls(Vector::ZERO, vector(25.0, 25.0, 25.0)).into_iter().take(1)),
    ]
}

#[test]
fn guns_to_any_side_of_the_nose_hit_a_mesh_from_any_side() {
    let hulls = mesh_hulls();
    assert_each(0..9, |engine, seed| {
        let (mut world, mut random) = (World::new_3d(seed), Random(seed));
        let target = world
            .add_body(body([hulls[seed as usize % 3].clone()]).with_rotation(random.rotation()))
            .unwrap();
        let guns = [Hardpoint::new(gun(), random.direction() * 25.0)];
        let pilot = Pilot::remote([Job::shoot_standing(target)]);
        world.add_ship(ship(random.direction() * 280.0, engine, pilot).with_guns(guns)).unwrap();
        let [shots, hits] = shots_and_hits(&world.step(900).unwrap());
        at_most(30.0, hits as f64).and(at_most((shots - hits) as f64, 4.0))
    });
}

#[test]
fn missiles_hit_meshes_on_their_surface() {
    for (hull, way) in mesh_hulls().into_iter().flat_map(|hull| axes().map(|way| (hull.clone(), way))) {
        let (mut world, hull) = (World::new_3d(1), Collider::new([hull]).unwrap());
        let path = Path::linear(Vector::ZERO, [3.0, -20.0, 10.0]).unwrap();
        let target = world.add_body(BodySpec::on_path(path.clone(), hull.clone())).unwrap();
        let missile = world.add_missile(Launch::toward(way * 500.0, Z), target).unwrap();
        world.step(30).unwrap();
        let flying = world.get(missile).unwrap();
        assert_near(flying.direction(), flying.velocity.normalize(), 1e-9);
        let Event { tick, kind: EventKind::Hit { point, .. }, .. } = world.step(500).unwrap().remove(0)
        else {
            panic!("{way:?}")
        };
        let (probe, at) = (ball(0.5), path.at(tick as f64 / 60.0).unwrap());
        let touch =
            leadshot::Sweep::new(leadshot::Body::new(&probe, point), leadshot::Body::new(&hull, at), 0.0);
        assert!(leadshot::sweep(&touch).unwrap().is_some(), "{way:?}: {point:?}");
    }
}

#[test]
fn flak_stops_a_missile_from_any_side_and_set_turns_one() {
    for way in axes() {
        let mut world = World::new_3d(1);
        let flak = Hardpoint::new(Gun::new(900.0, 300.0, 0.05), Vector::ZERO).with_turn_rate(8.0);
        let fort = fort(&mut world, flak.with_targets(Targets::Missiles));
        let missile = MissileSpec::new(Launch::toward(Vector::ZERO, X)).with_radius(3.0).with_team(Team(2));
        let missile = world.add_missile(missile, fort).unwrap();
        world
            .set(missile, Placement::default().with_position(way * 700.0).with_velocity(way * -200.0))
            .unwrap();
        world.step(6).unwrap();
        assert_near(world.get(missile).unwrap().position, way * (700.0 - 23.0), 0.1);
        assert!(
            world.step(300).unwrap().iter().any(|it| it.kind == EventKind::Destroyed { id: missile }),
            "{way:?}"
        );
    }
}

#[test]
fn a_barrel_that_rests_raised_keeps_its_limits_about_its_up() {
    let turret = Hardpoint::new(gun(), Vector::ZERO).with_direction([1.0, 0.0, 1.0]).with_turn_rate(3.0);
    for (at, is_hit) in [(vector(100.0, 0.0, 20.0), true), (vector(-100.0, 0.0, -50.0), false)] {
        let mut world = World::new_3d(1);
        let fort = BodySpec::new(Vector::ZERO, ball(5.0)).with_team(Team(1));
        let fort = world.add_body(fort.with_guns([turret.with_elevation([0.0, FRAC_PI_2])])).unwrap();
        let direction = |world: &World| world.guns(fort).unwrap()[0].direction.unwrap();
        let (rest, target) = (vector(1.0, 0.0, 1.0) * 0.5_f64.sqrt(), world.add_ship(enemy(at)).unwrap());
        assert_near(direction(&world), rest, 1e-9);
        assert_eq!(shots_and_hits(&world.step(200).unwrap()).map(|count| count > 0), [is_hit; 2]);
        world.remove(target).unwrap();
        world.step(100).unwrap();
        assert_near(direction(&world), rest, 1e-9);
    }
}

#[test]
fn a_gun_with_a_narrow_arc_or_none_hits_a_long_hull_that_crosses_it() {
    let fixed = Hardpoint::new(Gun::new(200.0, 150.0, 0.2), Vector::ZERO).with_heading(-0.7);
    for gun in [fixed, fixed.with_turn_rate(0.0), fixed.with_turn_rate(3.0).with_traverse(0.2)] {
        for (mut world, depth, speed) in [(World::new(1), 0.0, 0.0), (World::new_3d(1), 8.0, 30.0)] {
            let hull =
                Collider::new([Part::cuboid(Vector::ZERO, [600.0, 8.0, depth], Rotation::IDENTITY)]).unwrap();
            let long = ShipSpec::new(Vector::ZERO, 0.0, hull, engines()[0].1, Pilot::player());
            world.add_ship(long.with_speed(speed).with_team(Team(2)).with_health(1e6)).unwrap();
            let fort = BodySpec::new([450.0, 60.0], ball(2.0)).with_team(Team(1));
            world.add_body(fort.with_guns([gun])).unwrap();
            let [shots, hits] = shots_and_hits(&world.step(600).unwrap());
            assert!(shots > 45 && hits + 3 >= shots, "{hits} of {shots}");
        }
    }
}
