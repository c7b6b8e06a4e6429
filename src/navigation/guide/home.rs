//! The place of a parked ship, which it goes back to once it has made way.

use glam::DVec3;

use crate::math::Area;
use crate::math::capsule::Capsule;
use crate::navigation::environment::Situation;
use crate::navigation::progress::patience;
use crate::navigation::route::legs;
use crate::navigation::shapes::{bears_down_on, hazard_notice};
use crate::navigation::tuning::{LINGER, NEARBY, PLACE_TOLERANCE};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Home {
    pub point: DVec3,
    /// The last tick at which another ship wanted that place.
    pub wanted_at: f64,
}

impl Home {
    /// Where the ship would have stopped.
    pub(super) fn here(now: &Situation) -> Self {
        Self { point: now.agent.motion.stop(&now.agent.state), wanted_at: 0.0 }
    }

    pub(super) fn is_reached(&self, now: &Situation) -> bool {
        self.point.distance(now.position()) < PLACE_TOLERANCE * now.agent.radius
            && now.agent.state.speed == 0.0
    }

    /// Whether another ship is going back the same way, and past this place. The one that has further to go is first, so
    /// that a corridor fills from its middle.
    fn would_shut_out(&self, now: &Situation) -> bool {
        let (radius, own) = (now.agent.radius, self.point.distance(now.position()));
        now.world.traffic().near(Area::around(self.point, own + 2.0 * NEARBY * radius), 32).iter().any(
            |other| {
                let Some(home) = other.home.filter(|_| other.velocity != DVec3::ZERO) else { return false };
                let way = Capsule { start: other.position, axis: home - other.position, radius: 0.0 };
                way.axis.length() > own
                    && way.axis.dot(self.point - now.position()) > 0.0
                    && way.axis.dot(home - self.point) > 0.0
                    && way.distance(self.point) < 2.0 * (other.radius + radius)
            },
        )
    }

    /// Whether the ship may go back. It lets a moment pass, in case the other has only stepped aside itself.
    pub(super) fn is_free(&mut self, now: &Situation, is_giving_way: bool) -> bool {
        let (point, radius, traffic) = (self.point, now.agent.radius, now.world.traffic());
        let is_claimed = traffic.claiming(Area::around(point, radius)).iter().any(|(other, claim)| {
            now.avoids(other.id)
                && legs(&claim.lane, 0.0).any(|leg| leg.distance(point) < other.lane_radius() + radius)
        });
        // One that has been pushed there can be pushed on. One that has come to stay is left in peace.
        let is_taken = traffic.near(Area::around(point, radius), 16).iter().any(|other| {
            now.avoids(other.id)
                && other.home.is_none()
                && other.position.distance(point) < other.radius + radius
        });
        let mut is_swept = traffic.member(now.agent.id).is_some_and(|own| own.intent.urgency > 0.0);
        now.world.hazards_near(point, 3.0 * radius, hazard_notice(now.agent), &mut |other| {
            is_swept |= now.avoids(other.id) && bears_down_on(now, other, point);
        });
        if is_swept || is_claimed || is_taken || is_giving_way || self.would_shut_out(now) {
            self.wanted_at = now.tick();
        }
        now.tick() - self.wanted_at > LINGER * patience(now.agent)
    }
}
