//! Which of two ships that meet must give way. Both work it out alike, from what they have published.

use glam::DVec3;

use crate::navigation::traffic::{Claim, Intent, Member, Reason};
use crate::navigation::tuning::{HEAD_ON, SAME_WAY};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Priority {
    Ours,
    Theirs,
    /// Theirs, since a hazard bears down on the other, or on those behind it.
    Urgent,
    /// Both are bound through one narrow place, and the other is nearer to it.
    Queue,
    /// Each does half.
    Shared,
    /// The other has nowhere to go, so it is gone round if that is easy, and pushed aside if not.
    Parked,
}

/// `intent` and `claim` are the ship's own.
pub(super) fn priority(position: DVec3, intent: &Intent, claim: Option<&Claim>, other: &Member) -> Priority {
    let first = |is_ours: bool| if is_ours { Priority::Ours } else { Priority::Theirs };
    let is_shuffling = |claim: Option<&Claim>| claim.is_some_and(|claim| claim.reason == Reason::Shuffling);
    let (ours, theirs) = (intent.heading, other.intent.heading);
    if intent.urgency != other.intent.urgency && other.flight.course().is_none() {
        return if intent.urgency > other.intent.urgency { Priority::Ours } else { Priority::Urgent };
    } else if is_shuffling(claim) || is_shuffling(other.claim.as_ref()) {
        return first(is_shuffling(claim));
    } else if ours == DVec3::ZERO {
        return first(other.intent.push.is_none_or(|push| intent.push.is_some_and(|own| own <= push)));
    } else if other.flight.course().is_some() {
        return Priority::Theirs;
    }
    // One that waits its turn at a narrow place is not parked: it keeps its place in the queue.
    if let Some(focus) =
        claim.zip(other.claim.as_ref()).and_then(|(ours, theirs)| ours.reason.merge_point(theirs.reason))
    {
        return if position.distance_squared(focus) < other.position.distance_squared(focus) {
            Priority::Ours
        } else {
            Priority::Queue
        };
    } else if theirs == DVec3::ZERO {
        return Priority::Parked;
    }
    let ranks = [claim, other.claim.as_ref()].map(|claim| claim.map(|claim| claim.rank));
    match (ours.dot(theirs), ranks) {
        (..SAME_WAY, [Some(ours), Some(theirs)]) if ours != theirs => first(ours < theirs),
        (..HEAD_ON, [None, None]) => Priority::Shared,
        (..HEAD_ON, [ours, _]) => first(ours.is_some()),
        // Of two ships bound for one point, this is the one that is nearer to it.
        _ => first((position - other.position).dot(ours + theirs) > 0.0),
    }
}
