//! One ship in empty space: its controls, and its pilot's use of them.

use std::f64::consts::{FRAC_PI_2, PI};

use leadshot::{Avoidance, Controls, Engine, Entity, Job, Pilot, Placement, Rotation, Vector, World};

use crate::support::{Random, Verdict, engines, finish, rotated, vector};
use crate::{X, Y, Z, angle, assert_each, assert_near, at_most, axes, ship};

/// A player's ship after holding its controls for so many ticks.
fn held(engine: Engine, controls: Controls, ticks: u32) -> Entity {
    let mut world = World::new_3d(1);
    let id = world.add_ship(ship(Vector::ZERO, engine, Pilot::player())).unwrap();
    world.control(id, controls).unwrap();
    world.step(ticks).unwrap();
    world.get(id).unwrap()
}

#[test]
fn the_stick_turns_pitches_and_rolls() {
    let (engine, rest) = (Engine::new(60.0, 40.0, FRAC_PI_2), Controls::default());
    for (controls, nose, top) in
        [(rest.with_turn(1.0), Y, Z), (rest.with_pitch(1.0), Z, -X), (rest.with_roll(1.0), X, -Y)]
    {
        let ship = held(engine, controls, 60);
        assert_near(ship.direction(), nose, 1e-12);
        assert_near(ship.up(), top, 1e-12);
        assert_near(rotated(ship.rotation(), X), nose, 1e-12);
    }
    assert_near(held(engine.with_roll_rate(PI), rest.with_roll(-1.0), 30).up(), Y, 1e-12);
    // Both at once turn it no faster.
    assert_near(
        held(engine, rest.with_turn(1.0).with_pitch(1.0), 60).direction(),
        (Y + Z).normalize(),
        1e-12,
    );
}

#[test]
fn a_loop_goes_over_the_top_and_closes() {
    let (engine, pull) = (Engine::new(60.0, 1e9, FRAC_PI_2), Controls::new(1.0, 0.0, false).with_pitch(1.0));
    let [top, round] = [120, 240].map(|ticks| held(engine, pull, ticks));
    assert_near(top.position, Z * (120.0 / FRAC_PI_2), 0.51);
    assert_near(top.up(), -Z, 1e-12);
    assert_near(round.position, Vector::ZERO, 0.51);
}

#[test]
fn lift_pushes_toward_the_top_and_shares_its_thrust_with_strafe() {
    let (engine, lift) = (engines()[1].1.with_strafe(12.0), Controls::default().with_lift(1.0));
    assert_near(held(engine, lift, 60).velocity, Z * 12.0, 1e-9);
    assert_near(held(engine, lift.with_strafe(-1.0), 60).velocity, (Z - Y).normalize() * 12.0, 1e-9);
    assert_near(held(Engine::walker(60.0, 600.0), lift.with_lift(-0.5), 60).velocity, Z * -30.0, 1e-9);
}

/// Flies to `to`. It must keep within its engine and never roll. Gives the seconds that it took, and how it ends.
fn watched(engine: Engine, rotation: Rotation, to: Vector, avoidance: Avoidance) -> Verdict<(f64, Entity)> {
    let mut world = World::new_3d(1);
    let pilot = Pilot::remote([Job::fly(to)]).with_avoidance(avoidance);
    let id = world.add_ship(ship(Vector::ZERO, engine, pilot).with_rotation(rotation)).unwrap();
    while !world.jobs(id).unwrap().is_empty() {
        at_most(world.tick() as f64, 1200.0)?;
        let before = world.get(id).unwrap();
        world.step(1).unwrap();
        let after = world.get(id).unwrap();
        at_most(angle(before.direction(), after.direction()), engine.turn_rate / 60.0 + 1e-9)?;
        at_most(after.velocity.length(), 60.0 + 1e-9)?;
        // A turn with no roll leaves its own axis where it was.
        let axis = before.direction().cross(after.direction()).normalize();
        let kept = if angle(before.direction(), after.direction()) > 1e-6 { axis } else { before.up() };
        at_most((kept.dot(before.up()) - kept.dot(after.up())).abs(), 1e-6)?;
        at_most(world.controls(id).unwrap().roll.abs(), 0.0)?;
    }
    Ok((world.tick() as f64 / 60.0, world.get(id).unwrap()))
}

#[test]
fn no_direction_is_special() {
    let half = 0.5_f64.sqrt();
    let starts =
        [[0.0, half, 0.0, half], [0.0, -half, 0.0, half], [half, 0.0, 0.0, half], [0.0, 0.0, 1.0, 0.0]];
    let starts = starts.map(Rotation::quaternion).into_iter().chain([Random(1).rotation()]);
    let methods = [Avoidance::Planned, Avoidance::Classic, Avoidance::None];
    let cases =
        starts.flat_map(|start| axes().into_iter().flat_map(move |way| methods.map(|it| (start, way, it))));
    assert_each(cases, |engine, (start, way, avoidance)| {
        let (level, _) = watched(engine, Rotation::IDENTITY, way * 400.0, avoidance)?;
        let (turned, _) = watched(engine, start, rotated(start, way) * 400.0, avoidance)?;
        at_most((turned - level).abs(), 0.3)
    });
}

#[test]
fn a_ship_turns_about_on_its_own_top() {
    assert_each(0..8, |engine, seed| {
        let start = Random(seed).rotation();
        let (_, end) = watched(engine, start, rotated(start, X) * -400.0, Avoidance::Planned)?;
        at_most(end.up().distance(rotated(start, Z)), 1e-5)
    });
}

#[test]
fn a_games_own_physics_flies_the_controls_past_a_rock() {
    let (engine, goal, dt) = (engines()[1].1.with_strafe(15.0), vector(-300.0, 200.0, 500.0), 1.0 / 60.0);
    let mut world = World::new_3d(1);
    let id = world.add_ship(ship(Vector::ZERO, engine, Pilot::remote([Job::fly(goal)]))).unwrap();
    let rock = leadshot::BodySpec::new(goal * 0.5, crate::support::ball(60.0));
    world.add_body(rock.with_velocity([0.0, 2.0, 0.0])).unwrap();
    let (mut at, mut velocity, mut nose, mut top) = (Vector::ZERO, Vector::ZERO, X, Z);
    while finish(&mut world, &[id], dt / 2.0).is_err_and(|fault| fault.contains("left after")) {
        assert!(world.tick() < 1200, "it is at {at:?}");
        let Controls { throttle, turn, pitch, strafe, lift, .. } = world.controls(id).unwrap();
        nose = (nose + (top.cross(nose) * turn + top * pitch) * (engine.turn_rate * dt)).normalize();
        top = (top - nose * top.dot(nose)).normalize();
        let ahead = throttle * if throttle > 0.0 { 40.0 } else { 15.0 };
        velocity += (nose * ahead + (top.cross(nose) * strafe + top * lift) * 15.0) * dt;
        at += velocity * dt;
        let placement = Placement::default().with_position(at).with_velocity(velocity);
        world.set(id, placement.with_direction(nose).with_up(top)).unwrap();
    }
    assert_near(at, goal, 11.0);
}

#[test]
fn set_turns_a_ship_the_least_way() {
    let mut world = World::new_3d(1);
    let id = world.add_ship(ship(Vector::ZERO, engines()[0].1, Pilot::player()).with_up(Y)).unwrap();
    for (placement, nose, top) in [
        (Placement::default().with_direction(Z * 5.0), Z, Y),
        (Placement::default().with_velocity(Z * -30.0), -Z, Y),
        (Placement::default().with_up(X + Z), -Z, X),
        (Placement::default().with_rotation(Rotation::quaternion([0.0, 0.0, 3.0, 3.0])), Y, Z),
    ] {
        world.set(id, placement).unwrap();
        assert_near(world.get(id).unwrap().direction(), nose, 1e-12);
        assert_near(world.get(id).unwrap().up(), top, 1e-12);
    }
    assert_near(world.get(id).unwrap().velocity, Y * 30.0, 1e-9);
}

#[test]
fn a_heading_stands_a_tilted_ship_upright_unless_it_has_an_up() {
    let level = Placement::default();
    for (placement, top) in [(level.with_heading(PI), Z), (level.with_up(Y).with_heading(PI), Y)] {
        let mut world = World::new_3d(1);
        let tilted = ship(Vector::ZERO, engines()[0].1, Pilot::player()).with_direction([1.0, 0.0, 0.01]);
        let id = world.add_ship(tilted).unwrap();
        world.set(id, placement).unwrap();
        let ship = world.get(id).unwrap();
        assert_near(ship.direction(), -X, 1e-12);
        assert_near(rotated(ship.rotation(), Z), top, 1e-12);
    }
}
