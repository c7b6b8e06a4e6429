//! Fits each model to the sightings, and chooses between them.

use glam::DVec3;

use super::polynomial::Polynomials;
use super::turn::Turn;
use super::{Estimate, Motion, Sighting};

/// How much evidence, as χ², a curve needs over a line. Noise gives that about once in 1,000 fits.
const TURNING_EVIDENCE: f64 = 13.0;

/// More, because a parabola has one more free number than a turn.
const ACCELERATING_EVIDENCE: f64 = 16.0;

/// The best model of `sightings`, and its path from `now`.
pub(super) fn fit(sightings: &[Sighting], forced: Option<Motion>, now: f64) -> (Motion, Estimate) {
    // Measuring from the latest sighting keeps the digits that a large clock or map would take.
    let latest = sightings.last().copied().unwrap_or(Sighting { time: now, position: DVec3::ZERO });
    let relative =
        |it: &Sighting| Sighting { time: it.time - latest.time, position: it.position - latest.position };
    let samples: Vec<_> = sightings.iter().map(relative).collect();
    let polynomials = Polynomials::fit(&samples);
    let may_turn = samples.len() > 2 && matches!(forced, None | Some(Motion::Turning));
    let turn = if may_turn { Turn::fit(&samples, &polynomials) } else { None };
    let motion = forced.unwrap_or_else(|| choose(&samples, latest, &polynomials, turn.as_ref()));
    let since = now - latest.time;
    let estimate = match (motion, turn) {
        (Motion::Turning, Some(turn)) => turn.estimate(latest.position, since),
        (Motion::Straight, _) | (Motion::Turning, None) => {
            polynomials.estimate(false, latest.position, since)
        }
        (Motion::Accelerating, _) => polynomials.estimate(true, latest.position, since),
    };
    (motion, estimate)
}

/// A likelihood-ratio test. The noise is unknown, so it is judged by what a curve leaves unexplained.
fn choose(samples: &[Sighting], latest: Sighting, polynomials: &Polynomials, turn: Option<&Turn>) -> Motion {
    let extent = samples.iter().fold(DVec3::ZERO, |extent, it| extent.max(it.position.abs()));
    let axes = extent.to_array().iter().filter(|&&size| size > 0.0).count();
    let freedom = (axes * samples.len().saturating_sub(3)) as f64;
    // Misfits within the rounding of the inputs are all equally good.
    let scale =
        latest.position.length() + extent.length() + polynomials.velocity.length() * latest.time.abs();
    let rounding = 4.0 * f64::EPSILON * scale;
    let floor = samples.len() as f64 * rounding * rounding + f64::MIN_POSITIVE;
    let evidence = |misfit: f64| freedom * libm::log((polynomials.line_misfit + floor) / (misfit + floor));
    let accelerating = evidence(polynomials.parabola_misfit) - ACCELERATING_EVIDENCE;
    let turning = turn.map_or(0.0, |turn| evidence(turn.misfit) - TURNING_EVIDENCE);
    if turning > accelerating.max(0.0) {
        Motion::Turning
    } else if accelerating > 0.0 {
        Motion::Accelerating
    } else {
        Motion::Straight
    }
}
