//! Flying in space: the camera behind the player's ship, the stick, and the gunsight.

use glam::{DVec2, DVec3, dvec3};

use super::super::cast::Cast;
use super::super::inks::{ENEMY, SHIP};
use super::super::stick;
use crate::scene::draw::{Bounds, Lens, Sketch, glyphs};
use crate::scene::recording::{Key, Recording};
use crate::{Controls, Entity, World};

/// Where the eye is, in a usual ship's own axes.
const EYE: DVec3 = dvec3(-80.0, 0.0, 23.0);
/// The picture plane's distance from the eye, and half of what the stage shows of it.
const FOCUS: f64 = 400.0;
const FRAME: DVec2 = DVec2::new(170.0, 140.0);
/// The pointer turns the ship at its full rate from this far off the stage's middle.
const THROW: f64 = 220.0;
/// A key turns it at this share of that rate, so that a tap is fine enough to aim with.
const KEY_RATE: f64 = 0.45;

/// It looks along the nose, and rolls with the ship.
pub(super) fn lens(ship: &Entity, unit: f64) -> Lens {
    let eye = ship.position.xyz() + ship.attitude.apply(EYE * unit);
    Lens::perspective(eye, ship.attitude.nose(), ship.attitude.top(), FOCUS * unit)
}

pub(super) fn frame(unit: f64) -> Bounds {
    Bounds::around(DVec2::ZERO, FRAME * unit)
}

pub(super) fn controls(cast: &Cast, recording: &Recording, time: f64, _: &Entity) -> Controls {
    let axis = |less, more| f64::from(recording.holds(time, more)) - f64::from(recording.holds(time, less));
    let keys = DVec2::new(axis(Key::Left, Key::Right), axis(Key::Down, Key::Up)) * KEY_RATE;
    // The response grows with the offset, which keeps the middle calm.
    let pointed = |at: DVec2| {
        let offset = (at / (THROW * cast.unit)).clamp_length_max(1.0);
        offset * (0.25 + 0.74 * offset.length())
    };
    let stick = recording.steering_pointer(time).map_or(keys, pointed);
    Controls::new(axis(Key::Slower, Key::Faster), -stick.x, stick::fires(recording, time))
        .with_pitch(stick.y)
        .with_roll(axis(Key::RollLeft, Key::RollRight) * KEY_RATE)
}

/// A lead marker for each enemy in range, a beacon for each out of view, and the sight.
pub(super) fn gunsight(stage: &mut Sketch, lens: &Lens, ship: &Entity, cast: &Cast, world: &World) {
    let (at, nose) = (ship.position.xyz(), ship.attitude.nose());
    // The eye is above the gun, so the sight is true at one range only: that of the marker nearest to the nose.
    let mut aimed = (0.0, cast.gun.range);
    for enemy in world.entities().filter(|it| it.health.is_some() && it.is_enemy_of(ship.team)) {
        let (place, own) = (lens.flat(enemy.position.xyz()), ship.attitude.local(enemy.position.xyz() - at));
        let behind = DVec2::new(-own.y, own.z).normalize_or(DVec2::X) * stage.pixels(1e5);
        glyphs::beacon(stage, if place.is_finite() { place } else { behind }, ENEMY);
        if let Some(lead) = stick::lead(ship, cast.gun, &enemy) {
            lens.curve(stage, &[enemy.position.xyz(), lead], ENEMY.line(1.0).faded(0.5));
            glyphs::crosshair(stage, lens.flat(lead), ENEMY);
            let alignment = (lead - at).normalize_or_zero().dot(nose);
            if alignment > aimed.0 {
                aimed = (alignment, lead.distance(at));
            }
        }
    }
    let sight = lens.flat(at + nose * aimed.1);
    stage.dot(sight, 14.0, SHIP.line(1.5));
    stage.dot(sight, 1.5, SHIP.fill(1.0));
}
