//! Round numbers that suit a scene's size and pace, whatever its units.

use crate::math::Limit;

/// About how wide the presets are. The sliders' usual ranges suit a scene of this size.
pub(super) const USUAL_SIZE: f64 = 700.0;

/// Ten to a whole power, exact or correctly rounded. `libm::exp10` would add a table of 4 kB to the download.
pub(super) fn power_of_ten(exponent: f64) -> f64 {
    let power = libm::pow(10.0, exponent.abs());
    if exponent < 0.0 { 1.0 / power } else { power }
}

/// The greatest power of ten that is at most `value`.
pub(super) fn power_below(value: f64) -> f64 {
    power_of_ten(libm::log10(value).floor())
}

/// The power of ten nearest to `value`, by ratio.
pub(super) fn nearest_power(value: f64) -> f64 {
    power_of_ten(libm::log10(value).round())
}

/// The least of 1, 2 and 5 times a power of ten that is at least `least`.
pub(super) fn round_step(least: f64) -> f64 {
    let power = power_below(least);
    [1.0, 2.0, 5.0].into_iter().map(|digit| digit * power).find(|step| *step >= least).unwrap_or(10.0 * power)
}

/// The multiple of a round `step` nearest to `value`, as it would be typed: 0.3, and not 0.30000000000000004.
pub(super) fn round_to(value: f64, step: f64) -> f64 {
    let parts = (1.0 / power_below(step)).round().max(1.0);
    // Adding 0 turns −0 into 0.
    let rounded = (value / step).round() * (step * parts).round() / parts + 0.0;
    if rounded.is_finite() { rounded } else { value }
}

/// `value`, rounded to about so many digits.
pub(super) fn tidy(value: f64, digits: i32) -> f64 {
    round_to(value, power_below(value.abs()) * power_of_ten((1 - digits).into()))
}

/// The scene's beat: the seconds that pass in one of real time, and that a velocity's arrow spans.
/// It is 1 unless the action, which takes about `seconds`, would be a blink or a long wait.
pub(super) fn beat(seconds: f64) -> f64 {
    if seconds > 0.0 && seconds.is_finite() && !(0.12..=40.0).contains(&seconds) {
        nearest_power(seconds / 3.0).limit(1e-9, 1e6)
    } else {
        1.0
    }
}

/// A round horizon that holds `time` with a little to spare.
pub(super) fn horizon_for(time: f64) -> f64 {
    let step = power_below(time / 2.0);
    round_to((1.05 * time / step).ceil() * step, step)
}

/// The multiples of `step` from `from` to `to`.
pub(super) fn multiples(step: f64, from: f64, to: f64) -> impl Iterator<Item = f64> {
    let first = (from / step - 1e-9).ceil();
    (0..400)
        .map(move |index| (first + f64::from(index)) * step)
        .take_while(move |value| *value <= to + step * 1e-9)
}
