//! The small pictures that scenes share.

use glam::DVec2;

use super::{Ink, Pen, Sketch};
use crate::math::angle;
use crate::scene::words::amount;

/// How long a flash lasts, in beats.
pub(crate) const FLASH: f64 = 0.6;

pub(crate) fn turret(stage: &mut Sketch, at: DVec2, aim: DVec2) {
    beacon(stage, at, Ink::Text);
    stage.glyph(at, aim, &[[0.0, 3.0], [21.0, 2.2], [21.0, -2.2], [0.0, -3.0]], Ink::Text.fill(1.0));
    stage.dot(at, 10.0, Ink::Paper.fill(1.0));
    stage.dot(at, 10.0, Ink::Text.line(2.0).filled(0.12));
    stage.dot(at, 4.0, Ink::Text.fill(1.0));
}

/// A ship of fixed size on screen.
pub(crate) fn dart(stage: &mut Sketch, at: DVec2, heading: DVec2, ink: Ink, opacity: f64) {
    beacon(stage, at, ink);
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
    let age = age / stage.beat;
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
pub(crate) fn velocity(stage: &mut Sketch, from: DVec2, handle: DVec2, is_still: bool, ink: Ink) {
    let tip = handle + (from - handle).clamp_length_max(stage.pixels(6.0));
    if is_still {
        stage.line(from, tip, ink.line(1.0).faded(0.35));
    } else {
        stage.arrow(from, tip, ink.line(1.5));
    }
}

/// An arrowhead at the edge of the view, toward something that has left it.
pub(crate) fn beacon(stage: &mut Sketch, at: DVec2, ink: Ink) {
    let (frame, pixel) = (stage.view.frame, stage.view.pixel(at));
    if frame.grown(6.0).contains(pixel) || !pixel.is_finite() {
        return;
    }
    let (center, out) = (frame.center(), pixel - frame.center());
    let share = ((frame.size() / 2.0 - 12.0) / out.abs()).min_element();
    let edge = stage.view.world(center + out * share);
    stage.glyph(edge, at - edge, &[[7.0, 0.0], [-5.0, 6.0], [-5.0, -6.0]], ink.line(1.5).filled(0.25));
}

/// A missile's outline, in pixels.
pub(crate) const MISSILE: [[f32; 2]; 8] =
    [[11.0, 0.0], [6.0, 2.6], [-4.0, 2.6], [-9.0, 6.0], [-7.5, 0.0], [-9.0, -6.0], [-4.0, -2.6], [6.0, -2.6]];

pub(crate) fn missile(stage: &mut Sketch, at: DVec2, heading: DVec2, pen: Pen, boosting: bool) {
    if boosting {
        stage.glyph(at, heading, &[[-10.0, 4.5], [-30.0, 0.0], [-10.0, -4.5]], Ink::Gold.fill(0.55));
    }
    stage.glyph(at, heading, &MISSILE.map(|corner| corner.map(|axis| 1.25 * axis)), pen);
}

/// A small bar under `at`, `share` full.
pub(crate) fn gauge(stage: &mut Sketch, at: DVec2, share: f64, ink: Ink) {
    for (share, pen) in [(1.0, Ink::Muted.fill(0.25)), (share as f32, ink.fill(1.0))] {
        let end = -11.0 + 22.0 * share.min(1.0);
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
    sketch.label(shot.midpoint(target), format!("misses by {}", amount(by)), ink);
}
