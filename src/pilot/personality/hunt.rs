//! Choosing whom to attack.

use crate::pilot::{Entity, Id, View};

/// Another enemy takes over only when it is this much nearer, so that a run is not given up lightly.
const LOYALTY: f64 = 0.7;
/// A target is kept this many seconds of flight beyond the range, since a break-off may carry the ship that far.
const LEEWAY: f64 = 4.0;

/// The `current` target while it lives. The search, which may cover the whole world, runs only when
/// `looking`, or when that target has just gone.
pub(in crate::pilot) fn quarry(
    view: &View,
    current: Option<Id>,
    range: f64,
    looking: bool,
) -> Option<Entity> {
    let distance = |other: &Entity| view.world.gap(other, view.ship.position());
    let kept = current.and_then(|id| view.entity(id)).filter(|target| target.is_enemy_of(view.ship.team));
    let reach = range + LEEWAY * view.ship.engine.max_speed;
    match kept.filter(|target| reach.is_infinite() || distance(target) <= reach) {
        Some(target) if looking => {
            view.nearest_enemy(range.min(distance(&target) * LOYALTY)).or(Some(target))
        }
        None if looking || current.is_some() => view.nearest_enemy(range),
        kept => kept,
    }
}
