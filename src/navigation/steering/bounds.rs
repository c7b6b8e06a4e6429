//! The half-spaces that a ship's velocity should lie in, and the best velocity among them.

use glam::DVec3;

use super::corridor::Corridor;
use super::outlook::Outlook;
use super::priority::Priority;
use super::velocity_obstacle::Encounter;
use crate::math::capsule::Capsule;
use crate::math::planes::{Bound, nearest};
use crate::math::{Limit, lesser};
use crate::navigation::environment::Obstacle;
use crate::navigation::id::Id;
use crate::navigation::motion::left;
use crate::navigation::route::legs;
use crate::navigation::shapes::{outlined_ship, visit_capsules};
use crate::navigation::traffic::Member;
use crate::navigation::tuning::{COMFORT, LANE_ROOM, LOOKOUT, QUEUE_ROOM, SHIP_MARGIN, SLOW};

pub(super) struct Bounds<'a> {
    pub outlook: &'a Outlook<'a>,
    /// Those of walls and lanes. Standing still keeps them all, so they are always kept.
    pub fixed: Vec<Bound>,
    /// Those of things that it gives way to, the most urgent first.
    pub moving: Vec<Bound>,
    /// Those of parked ships, which it may push instead.
    pub parked: Vec<Bound>,
    /// The share of its wanted velocity that its place in a queue allows.
    pace: f64,
}

impl<'a> Bounds<'a> {
    pub fn new(outlook: &'a Outlook<'a>) -> Self {
        Self { outlook, fixed: Vec::new(), moving: Vec::new(), parked: Vec::new(), pace: 1.0 }
    }

    /// The velocity by which it chooses a side to pass on. What it does now counts too, so that it does not dither.
    fn leaning(&self) -> DVec3 {
        self.outlook.wanted.midpoint(self.outlook.now.agent.state.velocity())
    }

    /// Dodges what moves without sharing a plan, and keeps the corridor clear of where that is now.
    pub fn dodge_hazards(&mut self, corridor: &mut Corridor) {
        let Outlook { now, horizon, commitment, .. } = *self.outlook;
        // A hazard does nothing to help, so it is seen twice as early.
        let (position, radius, seconds) = (now.position(), now.agent.radius, 2.0 * horizon);
        let reach = now.agent.engine().max_speed * seconds + LOOKOUT * radius;
        let mut dodge = |other: &Obstacle| {
            if !now.avoids(other.id) {
                return;
            }
            visit_capsules(now, other, reach + other.velocity.length() * seconds, &mut |shape| {
                corridor.exclude(Capsule { radius: shape.radius + SHIP_MARGIN * radius, ..shape });
                let point = shape.nearest(position);
                let velocity = other.velocity + left(point - other.position) * other.spin;
                let margin = lesser(velocity.length() * horizon * SLOW, radius) + SHIP_MARGIN * radius;
                let encounter =
                    Encounter { offset: point - position, velocity, reach: shape.radius + margin };
                if shape.axis == DVec3::ZERO {
                    self.moving.push(encounter.bound(self.leaning(), seconds));
                } else if velocity.dot(encounter.offset) < 0.0 {
                    self.moving.push(encounter.frontal_bound(commitment + horizon / 2.0));
                }
            });
        };
        now.world.hazards_near(position, reach, seconds, &mut dodge);
        outlined_ship(now).iter().for_each(dodge);
    }

    pub fn keep_out_of_lanes(&mut self, claimants: &[Id]) {
        let now = self.outlook.now;
        for other in claimants.iter().filter_map(|id| now.world.traffic().member(*id)) {
            let reach = other.lane_radius() + (1.0 + LANE_ROOM) * now.agent.radius;
            for leg in other.claim.iter().flat_map(|claim| legs(&claim.lane, reach)) {
                self.fixed.extend(self.short_of(leg));
            }
        }
    }

    /// The bound that stops it, with time in hand, before it enters `shape`. There is none if that is too far to matter.
    fn short_of(&self, shape: Capsule) -> Option<Bound> {
        let Outlook { now, commitment, .. } = *self.outlook;
        let (normal, distance) = (now.position() - shape.nearest(now.position())).normalize_and_length();
        let least = lesser(shape.radius - distance, 0.0) / (1.5 * commitment);
        (least > -now.agent.engine().max_speed).then_some(Bound { normal, least, tilt: 0.0 })
    }

    /// Slows to keep off another ship, and off the place that it moves into next. Otherwise the two would wedge into
    /// an arch before a door.
    pub fn stay_behind(&mut self, other: &Member) {
        let (reach, wanted) =
            ((1.0 + COMFORT) * (self.outlook.now.agent.radius + other.radius), self.outlook.wanted);
        let next = other.intent.heading * lesser(other.intent.range, QUEUE_ROOM * other.radius);
        for end in [other.flight.end(), other.position + next] {
            let bound = self.short_of(Capsule::between(other.position, end, reach));
            if let Some(Bound { normal, least, .. }) = bound.filter(|it| it.normal.dot(wanted) < it.least) {
                self.pace = lesser(least / normal.dot(wanted), self.pace);
            }
        }
    }

    /// The bound by which it gives way to another ship.
    pub fn owed(&self, other: &Member, priority: Priority) -> Bound {
        let (Outlook { now, horizon, commitment, range, wanted, .. }, intent) = (*self.outlook, other.intent);
        // Nobody flies on past the end of their way.
        let (velocity, seconds) = match priority {
            Priority::Parked => (other.velocity, range / wanted.length()),
            Priority::Shared => (other.velocity, horizon),
            _ if intent.heading == DVec3::ZERO => (intent.velocity, horizon),
            _ => (intent.velocity, intent.range / intent.velocity.length()),
        };
        let reach = now.agent.radius + other.radius + COMFORT * now.agent.radius.min(other.radius);
        let encounter = Encounter { offset: other.position - now.position(), velocity, reach };
        let bound = encounter.bound(self.leaning(), seconds.limit(commitment, horizon.max(commitment)));
        let least = match priority {
            Priority::Shared => bound.least.midpoint(bound.normal.dot(now.agent.state.velocity())),
            Priority::Parked => lesser(bound.least, 0.0),
            _ => bound.least,
        };
        Bound { least, ..bound }
    }

    /// The velocity nearest to the wanted one that keeps every fixed bound, and as many of the rest as it can.
    pub fn best(&self, heeds_parked: bool) -> DVec3 {
        let (wanted, top) = (self.outlook.wanted * self.pace, self.outlook.now.agent.engine().max_speed);
        let mut kept = Vec::with_capacity(self.fixed.len() + self.moving.len() + self.parked.len());
        kept.extend_from_slice(&self.fixed);
        let mut best = nearest(wanted, &kept).unwrap_or_default();
        for mut bound in self.moving.iter().chain(self.parked.iter().filter(|_| heeds_parked)).copied() {
            // It meets a bound half way, or a quarter, if it cannot meet it whole at about its top speed.
            for _ in 0..3 {
                let has = bound.normal.dot(best);
                kept.push(bound);
                if has >= bound.least {
                    break;
                } else if let Some(found) = nearest(wanted, &kept).filter(|it| it.length() < 1.5 * top) {
                    best = found;
                    break;
                }
                kept.pop();
                bound.least = bound.least.midpoint(has);
            }
        }
        best.clamp_length_max(top)
    }
}
