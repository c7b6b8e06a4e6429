//! Shortens the long sweeps over seeds and sizes, but for a release.

use std::iter::StepBy;

/// Every eighth case from the first, or all of them under `LEADSHOT_SEEDS=all`, which `scripts/test release` sets.
pub fn sampled<Cases: Iterator>(cases: Cases) -> StepBy<Cases> {
    let is_whole = std::env::var("LEADSHOT_SEEDS").is_ok_and(|seeds| seeds == "all");
    cases.step_by(if is_whole { 1 } else { 8 })
}
