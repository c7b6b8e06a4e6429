//! A person's controls, from the pointer or the keys, and where they should aim.

use glam::DVec3;

use crate::aiming::aim_straight;
use crate::math::{Limit, angle};
use crate::scene::recording::{Key, Recording};
use crate::{Controls, Entity, Gun, World};

/// How long a click holds the trigger.
const BURST: f64 = 0.45;
/// Within this many of its radii of the pointer the ship brakes, and only turns.
const STANDOFF: f64 = 11.0;

pub(super) fn fires(recording: &Recording, time: f64) -> bool {
    let clicked = recording.clicks_until(time).next_back().is_some_and(|click| time - click.time < BURST);
    clicked || recording.holds(time, Key::Fire)
}

pub(super) fn controls(recording: &Recording, time: f64, ship: &Entity, has_inertia: bool) -> Controls {
    let held = |key| f64::from(recording.holds(time, key));
    let fire = fires(recording, time);
    let Some(pointer) = recording.steering_pointer(time) else {
        // With the throttle let go it slows gently or, with inertia, coasts.
        let drag = if has_inertia { 0.0 } else { 0.25 };
        let throttle =
            if recording.holds(time, Key::Up) { 1.0 } else { -drag - (1.0 - drag) * held(Key::Down) };
        return Controls::new(throttle, held(Key::Left) - held(Key::Right), fire);
    };
    let offset = pointer - ship.position.xy();
    let bearing = angle::between(angle::unit(ship.heading), offset);
    let onward = offset.length() > STANDOFF * ship.radius && bearing.abs() < 1.2;
    Controls::new(if onward { 1.0 } else { -1.0 }, (bearing * 8.0).limit(-1.0, 1.0), fire)
}

pub(super) fn nearest_enemy(world: &World, ship: &Entity) -> Option<Entity> {
    let enemies = world
        .entities()
        .filter(|other| other.health.is_some() && other.team.is_some() && other.team != ship.team);
    let range = |other: &Entity| other.position.xyz().distance_squared(ship.position.xyz());
    enemies.min_by(|a, b| range(a).total_cmp(&range(b)))
}

/// Where to point the nose to hit `enemy`, if that is within range.
pub(super) fn lead(ship: &Entity, gun: Gun, enemy: &Entity) -> Option<DVec3> {
    let (from, life) = (ship.position.xyz(), gun.range / gun.speed);
    let velocity = if gun.inherit { enemy.velocity - ship.velocity } else { enemy.velocity };
    let answer = aim_straight(from, enemy.position.xyz(), velocity.xyz(), gun.speed, life)?;
    answer.hit.then_some(answer.point.xyz())
}
