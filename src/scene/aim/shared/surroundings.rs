//! Signs of the forces on a shot: gravity and wind.

use glam::DVec2;

use super::duel::Duel;
use crate::math::Limit;
use crate::scene::draw::{Align, Ink, Sketch};
use crate::scene::words::amount;

pub fn draw_forces(duel: &Duel, stage: &mut Sketch, time: f64) {
    let (gravity, wind) = (duel.shot.gravity.y, duel.shot.wind.x);
    if gravity != 0.0 && stage.worded {
        let (middle, half) = (stage.corner(66.0, 76.0), DVec2::Y * stage.pixels(18.0).copysign(gravity));
        stage.arrow(middle - half, middle + half, Ink::Text.line(1.5));
        let words = format!("gravity {}", amount(gravity.abs()));
        stage.text(stage.corner(76.0, 76.0), words, Align::Left, Ink::Text);
    }
    if wind == 0.0 || duel.orbit.spatial {
        return;
    }
    // Streaks that drift with the wind.
    let visible = stage.view.visible();
    let length =
        (0.25 * wind.abs() * stage.beat).limit(stage.pixels(14.0), stage.pixels(70.0)).copysign(wind);
    for index in (0..24).map(f64::from) {
        let across = 0.618 * index + wind * time / visible.size().x;
        let at = visible.min + visible.size() * DVec2::new(across - across.floor(), (index + 0.5) / 24.0);
        stage.arrow(at, at + DVec2::X * length, Ink::Muted.line(1.0).faded(0.25));
    }
}
