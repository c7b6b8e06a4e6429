//! The half-spaces that a ship's velocity should lie in, and the best velocity among them.

use glam::DVec3;

use super::corridor::Corridor;
use super::outlook::Outlook;
use super::priority::Priority;
use super::velocity_obstacle::Encounter;
use crate::math::capsule::Capsule;
use crate::math::order::{rank, sort_by_key};
use crate::math::planes::{Bound, nearest};
use crate::math::{Limit, greater, lesser};
use crate::navigation::environment::Obstacle;
use crate::navigation::id::Id;
use crate::navigation::route::legs;
use crate::navigation::shapes::{bears_down_on, hazard_notice, outlined_ship, visit_facets};
use crate::navigation::traffic::Member;
use crate::navigation::tuning::{COMFORT, LANE_ROOM, LOOKOUT, QUEUE_ROOM, SHIP_MARGIN, SLOW};

pub(super) struct Bounds<'a> {
    pub outlook: &'a Outlook<'a>,
    /// Those of walls and lanes. Standing still keeps them all, so they are always kept.
    pub fixed: Vec<Bound>,
    /// Those that keep it off bodies that move, the most urgent first.
    pub hazards: Vec<Bound>,
    /// Those that take it round hazards, and then those of ships that it gives way to.
    pub moving: Vec<Bound>,
    /// Those of parked ships, which it may push instead.
    pub parked: Vec<Bound>,
    /// The share of its wanted velocity that its place in a queue allows.
    pace: f64,
}

impl<'a> Bounds<'a> {
    pub fn new(outlook: &'a Outlook<'a>) -> Self {
        Self {
            outlook,
            fixed: Vec::new(),
            hazards: Vec::new(),
            moving: Vec::new(),
            parked: Vec::new(),
            pace: 1.0,
        }
    }

    /// The velocity by which it chooses a side to pass on. What it does now counts too, so that it does not dither.
    fn leaning(&self) -> DVec3 {
        self.outlook.wanted.midpoint(self.outlook.now.agent.state.velocity())
    }

    /// Dodges what moves without sharing a plan, and keeps the corridor clear of where that is now.
    pub fn dodge_hazards(&mut self, corridor: &mut Corridor) {
        let Outlook { now, horizon, commitment, wanted, .. } = *self.outlook;
        // A hazard does nothing to help, so it is seen twice as early.
        let (position, radius, seconds) = (now.position(), now.agent.radius, 2.0 * horizon);
        let top = now.agent.engine().max_speed;
        let reach = top * seconds + LOOKOUT * radius;
        let mut dodge = |other: &Obstacle| {
            if !now.avoids(other.id) {
                return;
            }
            let is_in_lane = wanted == DVec3::ZERO && bears_down_on(now, other, position);
            let turns_away =
                wanted == DVec3::ZERO && !is_in_lane && now.world.path_position(other.id, 0.0).is_some();
            visit_facets(now, other, reach + other.velocity.length() * seconds, &mut |shape| {
                corridor.exclude(shape.grown(SHIP_MARGIN * radius));
                let (point, is_round) = (shape.nearest(position), shape.is_sphere());
                let velocity = other.velocity + other.spin.cross(point - other.position);
                let margin = (lesser(velocity.length() / (SLOW * top), 1.0) + SHIP_MARGIN) * radius;
                let encounter =
                    Encounter { offset: point - position, velocity, reach: shape.radius + margin };
                // The ways round two bodies may contradict each other, where backing off from both does not.
                if is_round && !other.is_ship || velocity.dot(encounter.offset) < 0.0 {
                    self.hazards.push(encounter.frontal_bound(commitment + horizon / 2.0));
                }
                // With no horizon, it steps aside and does not flee ahead.
                if is_round && !turns_away {
                    self.moving.push(match is_in_lane {
                        true => encounter.bound(DVec3::ZERO, f64::INFINITY),
                        false => encounter.bound(self.leaning(), seconds),
                    });
                }
            });
        };
        let notice = if wanted == DVec3::ZERO { hazard_notice(now.agent).max(seconds) } else { seconds };
        now.world.hazards_near(position, reach, notice, &mut dodge);
        outlined_ship(now).iter().for_each(dodge);
        for bounds in [&mut self.hazards, &mut self.moving] {
            bounds.retain(|bound| bound.least > -top);
            sort_by_key(bounds, |bound| rank(-bound.least));
        }
    }

    /// The speed that the hazards ask of it. One that is under way passes most of them with no help.
    pub fn urgency(&self) -> f64 {
        let aside = self.moving.first().filter(|_| self.outlook.wanted == DVec3::ZERO);
        self.hazards.first().into_iter().chain(aside).map(|bound| bound.least).fold(0.0, greater)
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
        let parked = if heeds_parked { &self.parked[..] } else { &[] };
        self.solve(self.outlook.wanted * self.pace, &self.fixed, [&self.hazards, &self.moving, parked])
    }

    /// The velocity nearest to the `intended` one that keeps the `firm` bounds, and still dodges hazards if it can.
    pub fn possible(&self, intended: DVec3, firm: &[Bound]) -> DVec3 {
        self.solve(intended, firm, [&self.hazards, &[], &[]])
    }

    fn solve(&self, wanted: DVec3, firm: &[Bound], soft: [&[Bound]; 3]) -> DVec3 {
        let top = self.outlook.now.agent.engine().max_speed;
        let (mut best, count) =
            (nearest(wanted, firm).unwrap_or_default(), soft.iter().map(|it| it.len()).sum::<usize>());
        if count == 0 {
            return best;
        }
        let mut kept = Vec::with_capacity(firm.len() + count);
        kept.extend_from_slice(firm);
        for mut bound in soft.into_iter().flatten().copied() {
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
