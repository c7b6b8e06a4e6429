//! The jobs that shoot. Without the helm they still fire whenever the nose happens to bear.

use super::Wish;
use crate::pilot::gunnery::Track;
use crate::pilot::{Entity, Manner, Ship, View};

/// The nearest that a job asks a ship to come, centre to centre. Avoidance would refuse it much less.
pub(in crate::pilot) fn closest_approach(ship: &Ship, target: &Entity) -> f64 {
    ship.radius + target.radius + ship.engine.max_speed / 4.0
}

pub(super) fn until_close(view: &View, track: &Track, distance: f64) -> Wish {
    if view.ship.pose.position.distance(track.target.position.xy()) <= distance {
        return Wish::done();
    }
    shoot(view, track, Manner::Pass)
}

pub(super) fn standing(view: &View, track: &Track) -> Wish {
    if view.ship.gun.is_none() { Wish::done() } else { shoot(view, track, Manner::Face) }
}

fn shoot(view: &View, track: &Track, manner: Manner) -> Wish {
    let lead = track.lead(view.ship);
    Wish::steer(lead.point, lead.velocity, manner).with_fire(track.would_hit(view.ship, &lead))
}
