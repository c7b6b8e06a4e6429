//! The stage's quiet grid, with its numbers along two edges.

use glam::DVec2;

use super::{Align, Ink, Sketch};
use crate::scene::scale::{multiples, round_step};
use crate::scene::words::{decimals, fixed, trimmed};

/// The distance between numbered grid lines, given the world length of a pixel.
fn numbered_step(pixel: f64) -> f64 {
    round_step(64.0 * pixel)
}

pub(super) fn is_multiple(value: f64, of: f64) -> bool {
    (value / of - (value / of).round()).abs() < 1e-3
}

/// The distance between all grid lines. It divides that between the numbered ones.
pub(crate) fn grid_step(pixel: f64) -> f64 {
    let step = round_step(20.0 * pixel);
    if is_multiple(numbered_step(pixel), step) { step } else { step / 2.0 }
}

/// A number on an axis whose marks are `step` apart.
pub(super) fn tick_text(value: f64, step: f64) -> String {
    match (step, value.abs()) {
        _ if value.abs() < step / 2.0 => "0".into(),
        (1e4.., 1e6..1e12) => trimmed(value / 1e6, 2) + "M",
        (1e3.., 1e4..1e12) => fixed(value / 1e3, 0) + "k",
        _ => trimmed(value, decimals(step * 1.01, 1)),
    }
}

pub(crate) fn grid(stage: &mut Sketch) {
    let (visible, step) = (stage.view.visible(), grid_step(stage.pixels(1.0)));
    let major = numbered_step(stage.pixels(1.0));
    let pen = |value: f64| match is_multiple(value, major) {
        _ if value.abs() < step / 2.0 => Ink::Muted.line(1.0).faded(0.35),
        true => Ink::Grid.line(1.5),
        false => Ink::Grid.line(1.0).faded(0.6),
    };
    multiples(step, visible.min.x, visible.max.x).for_each(|x| stage.upright(x, pen(x)));
    multiples(step, visible.min.y, visible.max.y).for_each(|y| stage.level(y, pen(y)));
    let edge = stage.corner(6.0, -10.0);
    for x in multiples(major, visible.min.x, visible.max.x) {
        stage.text(DVec2::new(x, edge.y), tick_text(x, major), Align::Center, Ink::Muted);
    }
    for y in multiples(major, visible.min.y, visible.max.y) {
        stage.text(DVec2::new(edge.x, y), tick_text(y, major), Align::Left, Ink::Muted);
    }
}
