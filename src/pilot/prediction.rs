//! Where a target will be, and where something thrown at it meets it.

use glam::DVec3;

use super::{Core, Entity, EntityKind, Surroundings};
use crate::aiming::aim_straight;
use crate::math::turn::{Turn, turned};
use crate::math::{Attitude, TICK, angle};

/// The weight of each tick's observed turn in an exponential moving average. More is quicker, and noisier.
const SMOOTHING: f64 = 0.2;
/// The most tangents to a curved track that are aimed at.
const REFINEMENTS: usize = 5;
/// The least ball to aim at, as a share of the target's radius. A hull of thin lines holds none.
const LEAST_CORE: f64 = 1.0 / 16.0;

/// What has been seen of a target's turning.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TurnEstimate {
    pub tick: u64,
    pub bearing: Attitude,
    /// Along its axis, in radians a second. It takes two ticks to know.
    pub turn: Option<DVec3>,
}

impl TurnEstimate {
    pub(super) fn after(last: Option<Self>, tick: u64, bearing: Attitude) -> Self {
        let turn = last.filter(|last| last.tick + 1 == tick).map(|last| {
            let seen = last.bearing.turn_to(&bearing) / TICK;
            last.turn.map_or(seen, |turn| turn + (seen - turn) * SMOOTHING)
        });
        Self { tick, bearing, turn }
    }
}

/// A target's future: its path if it has one, and otherwise its present speed and turn.
#[derive(Clone, Copy)]
pub(super) struct Prediction<'a> {
    pub target: &'a Entity,
    pub world: &'a dyn Surroundings,
    /// Of its course, in a second.
    turn: Option<Turn>,
    /// From its position to the solid place to aim at, since the middle of a hull may be hollow.
    pub arm: DVec3,
    /// The radius of the ball at that place.
    pub radius: f64,
    /// Whether that ball is solid, and most of the target. Then no other place is worth a try.
    pub is_whole: bool,
    /// The velocity of whoever it is seen by.
    observer: DVec3,
}

/// The target as something thrown at it arrives.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    pub time: f64,
    pub point: DVec3,
    pub velocity: DVec3,
}

impl<'a> Prediction<'a> {
    /// A prediction from this tick alone, so with no rate of turn.
    pub fn glimpsed(world: &'a dyn Surroundings, target: &'a Entity) -> Self {
        let whole = Self {
            target,
            world,
            turn: None,
            arm: DVec3::ZERO,
            radius: target.radius,
            is_whole: true,
            observer: DVec3::ZERO,
        };
        world.core(target.id).map_or(whole, |core| whole.aimed_at(core))
    }

    pub fn watching(
        world: &'a dyn Surroundings,
        target: &'a Entity,
        watch: &mut Option<TurnEstimate>,
    ) -> Self {
        let (tick, velocity) = (world.tick(), target.velocity.xyz());
        if velocity == DVec3::ZERO || world.path_position(target.id, 0.0).is_some() {
            *watch = None;
            return Self { turn: Some(Turn::of(DVec3::ZERO)), ..Self::glimpsed(world, target) };
        }
        let course = watch.map_or(target.attitude, |last| last.bearing).facing(velocity);
        let turn = watch.insert(TurnEstimate::after(*watch, tick, course)).turn.map(Turn::of);
        Self { turn, ..Self::glimpsed(world, target) }
    }

    /// The prediction that left this `watch`.
    pub fn recalled(world: &'a dyn Surroundings, target: &'a Entity, watch: Option<TurnEstimate>) -> Self {
        Self { turn: watch.and_then(|watch| watch.turn).map(Turn::of), ..Self::glimpsed(world, target) }
    }

    /// The same for another place of its hull.
    pub fn aimed_at(self, core: Core) -> Self {
        let radius = core.radius.max(self.target.radius * LEAST_CORE);
        let is_whole = core.is_solid && 2.0 * radius >= self.target.radius;
        Self { arm: self.target.attitude.apply(core.center), radius, is_whole, ..self }
    }

    pub fn with_arm(self, arm: DVec3) -> Self {
        Self { arm, ..self }
    }

    /// The same, as seen from something that moves at this velocity.
    pub fn seen_at(self, observer: DVec3) -> Self {
        Self { observer, ..self }
    }

    /// Whether the target has been watched for long enough to know its turn.
    pub fn is_settled(&self) -> bool {
        self.turn.is_some()
    }

    fn position(&self, time: f64) -> DVec3 {
        let (Entity { id, kind, spin, .. }, drift) = (*self.target, self.observer * time);
        let arm = if spin == DVec3::ZERO { self.arm } else { Turn::of(spin * time).apply(self.arm) };
        if let Some(position) =
            (kind == EntityKind::Body).then(|| self.world.path_position(id, time)).flatten()
        {
            return position + arm - drift;
        }
        let (start, velocity) = (self.target.position.xyz() - drift, self.target.velocity.xyz());
        let Some(Turn { axis, angle: rate }) = self.turn.filter(|turn| turn.angle * time != 0.0) else {
            return start + velocity * time + arm;
        };
        // The chord of an arc lies at half its angle, and is shorter by sin(x)/x. What is along the axis makes a helix.
        let (half, climb) = (rate * time / 2.0, axis * axis.dot(velocity));
        let along = angle::unit(half);
        let travel = turned(velocity - climb, axis, along) * (time * along.y / half) + climb * time;
        let swings = kind == EntityKind::Ship && arm != DVec3::ZERO;
        start + travel + if swings { turned(arm, axis, along.rotate(along)) } else { arm }
    }

    pub fn at(&self, time: f64) -> Meeting {
        let point = self.position(time);
        Meeting { time, point, velocity: (self.position(time + TICK) - point) / TICK }
    }

    /// Where something that leaves after `delay` and flies for at most `horizon` meets the target, or else passes
    /// closest. Each round aims at the track's tangent at the last answer, which is Newton's method.
    pub fn meeting(&self, from: DVec3, speed: f64, delay: f64, horizon: f64) -> Meeting {
        let mut meeting = self.at(delay + (from.distance(self.target.position.xyz()) / speed).min(horizon));
        for _ in 0..REFINEMENTS {
            let start = meeting.point - meeting.velocity * (meeting.time - delay);
            let Some(answer) = aim_straight(from, start, meeting.velocity, speed, horizon) else { break };
            let change = delay + answer.time - meeting.time;
            meeting = self.at(delay + answer.time);
            if change.abs() < TICK / 16.0 {
                break;
            }
        }
        meeting
    }
}
