//! The stage's quiet grid, and the round numbers that it shares with the plots' axes.

use super::{Ink, Sketch};

/// The least of 1, 2 and 5 times a power of ten that is at least `least`.
pub(super) fn round_step(least: f64) -> f64 {
    let power = libm::exp10(libm::log10(least).floor());
    [1.0, 2.0, 5.0].into_iter().map(|digit| digit * power).find(|step| *step >= least).unwrap_or(10.0 * power)
}

/// The multiples of `step` from `from` to `to`.
pub(super) fn multiples(step: f64, from: f64, to: f64) -> impl Iterator<Item = f64> {
    let first = (from / step - 1e-9).ceil();
    (0..400)
        .map(move |index| (first + f64::from(index)) * step)
        .take_while(move |value| *value <= to + step * 1e-9)
}

pub(crate) fn grid(stage: &mut Sketch) {
    let visible = stage.view.visible();
    let step = round_step(stage.pixels(40.0));
    let pen = |value: f64| if value == 0.0 { Ink::Muted.line(1.0).faded(0.3) } else { Ink::Grid.line(1.0) };
    for x in multiples(step, visible.min.x, visible.max.x) {
        stage.upright(x, pen(x));
    }
    for y in multiples(step, visible.min.y, visible.max.y) {
        stage.level(y, pen(y));
    }
}
