//! The small pictures that scenes share.

use glam::DVec2;

use super::{Ink, Pen, Sketch};
use crate::math::angle;
use crate::scene::words::distance;

/// How long a flash lasts, in seconds.
pub(crate) const FLASH: f64 = 0.6;

pub(crate) fn turret(stage: &mut Sketch, at: DVec2, aim: DVec2) {
    stage.glyph(at, aim, &[[0.0, 3.0], [21.0, 2.2], [21.0, -2.2], [0.0, -3.0]], Ink::Text.fill(1.0));
    stage.dot(at, 10.0, Ink::Paper.fill(1.0));
    stage.dot(at, 10.0, Ink::Text.line(2.0).filled(0.12));
    stage.dot(at, 4.0, Ink::Text.fill(1.0));
}

/// A ship of fixed size on screen.
pub(crate) fn dart(stage: &mut Sketch, at: DVec2, heading: DVec2, ink: Ink, opacity: f64) {
    let corners = [[11.0, 0.0], [-8.0, 7.5], [-4.0, 0.0], [-8.0, -7.5]];
    stage.glyph(at, heading, &corners, ink.line(1.0).filled(1.0).faded(opacity));
}

/// The place to aim at.
pub(crate) fn crosshair(stage: &mut Sketch, at: DVec2, ink: Ink) {
    stage.dot(at, 7.0, ink.line(1.5));
    for side in [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y] {
        stage.line(at + side * stage.pixels(4.0), at + side * stage.pixels(11.0), ink.line(1.5));
    }
}

/// A burst that began `age` seconds ago.
pub(crate) fn flash(stage: &mut Sketch, at: DVec2, age: f64, ink: Ink) {
    if !(0.0..FLASH).contains(&age) {
        return;
    }
    let left = 1.0 - age / FLASH;
    let radius = 8.0 + 22.0 * (1.0 - left * left);
    stage.dot(at, radius, ink.line(2.0).filled(0.3).faded(left));
    for ray in angle::around(8) {
        let out = ray * stage.pixels(1.0);
        stage.line(
            at + out * (radius + 3.0),
            at + out * (radius + 3.0 + 9.0 * left),
            ink.line(2.0).faded(left),
        );
    }
}

/// An arrow that stops short of the handle at its tip.
pub(crate) fn velocity(stage: &mut Sketch, from: DVec2, handle: DVec2, ink: Ink) {
    stage.arrow(from, handle.move_towards(from, stage.pixels(6.0)), ink.line(1.5));
}

/// Where a velocity has its handle. At rest that would hide under the position's, so it stands aside.
pub(crate) fn arrow_tip(velocity: DVec2) -> DVec2 {
    if velocity == DVec2::ZERO { DVec2::new(60.0, 0.0) } else { velocity }
}

/// A missile's outline, in pixels.
pub(crate) const MISSILE: [[f32; 2]; 8] =
    [[11.0, 0.0], [6.0, 2.6], [-4.0, 2.6], [-9.0, 6.0], [-7.5, 0.0], [-9.0, -6.0], [-4.0, -2.6], [6.0, -2.6]];

pub(crate) fn missile(stage: &mut Sketch, at: DVec2, heading: DVec2, pen: Pen, boosting: bool) {
    if boosting {
        stage.glyph(at, heading, &[[-8.0, 3.5], [-24.0, 0.0], [-8.0, -3.5]], Ink::Gold.fill(0.55));
    }
    stage.glyph(at, heading, &MISSILE, pen);
}

/// A small bar under `at`, `share` full.
pub(crate) fn gauge(stage: &mut Sketch, at: DVec2, share: f64, ink: Ink) {
    for (share, pen) in [(1.0, Ink::Muted.fill(0.25)), (share as f32, ink.fill(1.0))] {
        let end = -11.0 + 22.0 * share;
        stage.glyph(at, DVec2::X, &[[-11.0, 15.0], [end, 15.0], [end, 18.0], [-11.0, 18.0]], pen);
    }
}

/// Points along an arc, which starts at the angle `from`.
pub(crate) fn arc(center: DVec2, radius: f64, from: f64, sweep: f64) -> Vec<DVec2> {
    (0..=48).map(|index| center + angle::unit(from + sweep * f64::from(index) / 48.0) * radius).collect()
}

/// The gap between a shot and its target at the closest pass.
pub(crate) fn miss(sketch: &mut Sketch, shot: DVec2, target: DVec2, by: f64, ink: Ink) {
    sketch.line(shot, target, ink.line(2.0));
    sketch.dot(shot, 2.5, ink.fill(1.0));
    sketch.label(shot.midpoint(target), format!("misses by {}", distance(by)), ink);
}
