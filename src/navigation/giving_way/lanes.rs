//! How a ship and its way lie to the lanes that others have claimed.

use glam::DVec3;

use crate::math::capsule::Capsule;
use crate::navigation::environment::Situation;
use crate::navigation::route::legs;
use crate::navigation::traffic::{Claim, Member};
use crate::navigation::tuning::LANE_ROOM;

pub(super) type Claimed<'a> = (&'a Member, &'a Claim);

/// The gap between the ship's hull and a lane, in its radii. What is behind a ship is not in its way.
pub(super) fn beside(now: &Situation, (other, claim): &Claimed) -> f64 {
    let position = now.position();
    let nearer = |a: Capsule, b: Capsule| if b.distance(position) < a.distance(position) { b } else { a };
    let leg = legs(&claim.lane, 0.0).reduce(nearer).filter(|leg| leg.nearest(position) != claim.lane[0]);
    leg.map_or(f64::INFINITY, |leg| (leg.distance(position) - other.lane_radius()) / now.agent.radius - 1.0)
}

/// Visits each leg of `way` with each leg of a lane that a ship of this `radius` on it would touch.
fn overlaps(way: &[DVec3], radius: f64, (other, claim): &Claimed, visit: &mut dyn FnMut(&Capsule, &Capsule)) {
    for theirs in legs(&claim.lane, other.lane_radius() + radius) {
        let area = theirs.area();
        legs(way, 0.0)
            .filter(|ours| ours.area().overlaps(&area) && ours.gap(&theirs) < 0.0)
            .for_each(|ours| visit(&ours, &theirs));
    }
}

/// The least cosine between `way` and a lane, if they overlap.
pub(super) fn alignment(way: &[DVec3], radius: f64, claimed: &Claimed) -> Option<f64> {
    let mut least = None::<f64>;
    overlaps(way, radius, claimed, &mut |ours, theirs| {
        least = Some(
            least.unwrap_or(1.0).min(ours.axis.normalize_or_zero().dot(theirs.axis.normalize_or_zero())),
        );
    });
    least
}

/// Whether two lanes lead through the same place in opposite directions.
pub(super) fn is_oncoming(lane: &[DVec3], radius: f64, claimed: &Claimed) -> bool {
    // A bend can turn a leg against a lane that leads the same way, so lengths are weighed.
    let mut balance = 0.0;
    overlaps(lane, radius, claimed, &mut |ours, theirs| {
        balance +=
            (ours.nearest(theirs.end()) - ours.nearest(theirs.start)).dot(ours.axis.normalize_or_zero());
    });
    balance < -radius
}

/// The points of `way` as far as the first of some lanes.
pub(super) fn short_of(way: &[DVec3], radius: f64, claims: &[Claimed]) -> Option<Vec<DVec3>> {
    let lanes = || {
        claims
            .iter()
            .flat_map(|(other, claim)| legs(&claim.lane, other.lane_radius() + (1.0 + LANE_ROOM) * radius))
    };
    legs(way, 0.0).enumerate().find_map(|(index, leg)| {
        let share = lanes().filter_map(|lane| lane.entry(leg.start, leg.axis)).reduce(f64::min)?;
        Some([&way[1..=index], &[leg.start + leg.axis * share]].concat())
    })
}
