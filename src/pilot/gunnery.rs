//! Where a target will be, where to aim, and whether a shot fired now would land.

use glam::DVec2;

use super::{Entity, EntityKind, Id, Ship, Surroundings};
use crate::aiming::aim_straight;
use crate::math::capsule::first_touch;
use crate::math::{TICK, angle};

/// A shot must pass within this share of the target's radius, which leaves room for it to swerve.
const BULLSEYE: f64 = 0.7;
/// The weight of each tick's observed turn in an exponential moving average. More is quicker, and noisier.
const SMOOTHING: f64 = 0.2;
/// The most tangents to a curved track that are aimed at.
const REFINEMENTS: usize = 5;
/// The straight pieces that stand for the path of a body near the line of fire.
const CHORDS: u32 = 16;
/// The least disc to aim at, as a share of the target's radius. A hull of thin lines holds none.
const LEAST_CORE: f64 = 1.0 / 16.0;

/// What has been seen of a target's turning.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TurnEstimate {
    pub tick: u64,
    pub bearing: f64,
    /// In radians a second. It takes two ticks to know.
    pub turn: Option<f64>,
}

impl TurnEstimate {
    pub(super) fn after(last: Option<Self>, tick: u64, bearing: f64) -> Self {
        let turn = last.filter(|last| last.tick + 1 == tick).map(|last| {
            let seen = angle::wrap(bearing - last.bearing) / TICK;
            last.turn.map_or(seen, |turn| turn + (seen - turn) * SMOOTHING)
        });
        Self { tick, bearing, turn }
    }
}

/// A target's future: its path if it has one, and otherwise its present speed and turn.
#[derive(Clone, Copy)]
pub(super) struct Prediction<'a> {
    pub target: Entity,
    world: &'a dyn Surroundings,
    turn: Option<f64>,
    /// From its position to the solid place to aim at, since the middle of a hull may be hollow.
    arm: DVec2,
    /// The radius of the solid disc at that place.
    radius: f64,
    /// The velocity of whoever it is seen by.
    observer: DVec2,
}

/// Why a ship would hold its fire even with its nose on the lead.
#[derive(Clone, Copy)]
pub(crate) enum NoShot {
    OutOfRange,
    /// This would stop the bullet.
    Screened(Id),
}

/// The target as something thrown at it arrives.
pub(super) struct Meeting {
    pub time: f64,
    pub point: DVec2,
    pub velocity: DVec2,
}

impl<'a> Prediction<'a> {
    /// A prediction from this tick alone, so with no rate of turn.
    pub fn glimpsed(world: &'a dyn Surroundings, target: Entity) -> Self {
        let (center, radius) = world.core(target.id).unwrap_or((DVec2::ZERO, target.radius));
        let arm = angle::unit(target.heading).rotate(center);
        Self {
            target,
            world,
            turn: None,
            arm,
            radius: radius.max(target.radius * LEAST_CORE),
            observer: DVec2::ZERO,
        }
    }

    pub fn watching(world: &'a dyn Surroundings, target: Entity, watch: &mut Option<TurnEstimate>) -> Self {
        let (tick, velocity) = (world.tick(), target.velocity.xy());
        if velocity == DVec2::ZERO || world.path_position(target.id, 0.0).is_some() {
            *watch = None;
            return Self { turn: Some(0.0), ..Self::glimpsed(world, target) };
        }
        let turn = watch.insert(TurnEstimate::after(*watch, tick, angle::of(velocity))).turn;
        Self { turn, ..Self::glimpsed(world, target) }
    }

    /// The prediction that left this `watch`.
    pub fn recalled(world: &'a dyn Surroundings, target: Entity, watch: Option<TurnEstimate>) -> Self {
        Self { turn: watch.and_then(|watch| watch.turn), ..Self::glimpsed(world, target) }
    }

    fn position(&self, time: f64) -> DVec2 {
        let spin = self.target.angular_velocity;
        let arm = if spin == 0.0 { self.arm } else { angle::unit(spin * time).rotate(self.arm) };
        let drift = self.observer * time;
        if let Some(position) = self.world.path_position(self.target.id, time) {
            return position.truncate() + arm - drift;
        }
        // The chord of an arc lies at half its angle, and is shorter by sin(x)/x.
        let half = self.turn.unwrap_or(0.0) * time / 2.0;
        let along = angle::unit(half);
        let share = if half == 0.0 { 1.0 } else { along.y / half };
        let swing = if self.target.kind == EntityKind::Ship { along.rotate(along) } else { DVec2::X };
        let travel = along.rotate(self.target.velocity.xy()) * (time * share);
        self.target.position.xy() + travel + swing.rotate(arm) - drift
    }

    fn at(&self, time: f64) -> Meeting {
        let point = self.position(time);
        Meeting { time, point, velocity: (self.position(time + TICK) - point) / TICK }
    }

    /// Where something that leaves after `delay` and flies for at most `horizon` meets the target, or else passes
    /// closest. Each round aims at the track's tangent at the last answer, which is Newton's method.
    pub fn meeting(&self, from: DVec2, speed: f64, delay: f64, horizon: f64) -> Meeting {
        let mut meeting = self.at(delay + (from.distance(self.target.position.xy()) / speed).min(horizon));
        for _ in 0..REFINEMENTS {
            let start = meeting.point - meeting.velocity * (meeting.time - delay);
            let [from, start, velocity] = [from, start, meeting.velocity].map(|it| it.extend(0.0));
            let Some(answer) = aim_straight(from, start, velocity, speed, horizon) else { break };
            let change = delay + answer.time - meeting.time;
            meeting = self.at(delay + answer.time);
            if change.abs() < TICK / 16.0 {
                break;
            }
        }
        meeting
    }

    /// Where to point the nose. Out of range, that is where the target is when a bullet falls short.
    pub fn lead(&self, ship: &Ship) -> Meeting {
        // The place to aim at may lie this far beyond a part that is in range.
        let depth = 2.0 * (self.target.radius - self.radius).max(0.0);
        match ship.gun {
            // Bullets that inherit its velocity fly as if it stood still, and the target had that much less.
            Some(gun) => Self { observer: ship.carried(), ..*self }.meeting(
                ship.pose.position,
                gun.speed,
                0.0,
                (gun.range + depth) / gun.speed,
            ),
            None => self.at(0.0),
        }
    }

    /// Whether a bullet fired now, along the nose, reaches the target with nothing in its way.
    pub fn would_hit(&self, ship: &Ship, lead: &Meeting) -> bool {
        self.turn.is_some() && self.target.can_be_shot() && self.shot(ship, lead).is_ok()
    }

    /// What would keep [`would_hit`](Self::would_hit) false once the ship has turned to the lead.
    pub fn no_shot(&self, ship: &Ship) -> Option<NoShot> {
        let (lead, mut aimed) = (self.lead(ship), *ship);
        aimed.pose.heading = angle::of(lead.point - ship.pose.position);
        self.shot(&aimed, &lead).err()
    }

    /// A bullet fired along the nose. One that passes wide never reaches the target, and so is out of range.
    fn shot(&self, ship: &Ship, lead: &Meeting) -> Result<(), NoShot> {
        let gun = ship.gun.ok_or(NoShot::OutOfRange)?;
        let bullet = angle::unit(ship.pose.heading) * gun.speed;
        let start = lead.point - lead.velocity * lead.time - ship.pose.position;
        let radius = (self.radius * BULLSEYE).max(gun.range * 1e-4);
        let (closing, life) = (bullet - lead.velocity, gun.range / gun.speed);
        let bullseye =
            first_touch(start.extend(0.0), -closing.extend(0.0), radius).ok_or(NoShot::OutOfRange)?;
        // The bullet stops at the surface, which may be long before the bullseye.
        let surface = self.world.time_to_hull(self.target.id, self.arm - start, closing, 0.0, life);
        let time =
            Some(surface.unwrap_or(bullseye)).filter(|&time| time <= life).ok_or(NoShot::OutOfRange)?;
        self.screen(ship, bullet + ship.carried(), time).map_or(Ok(()), |id| Err(NoShot::Screened(id)))
    }

    /// Whether nothing would stop a bullet fired at `lead`.
    pub fn is_in_view(&self, ship: &Ship, lead: &Meeting) -> bool {
        lead.time == 0.0
            || self
                .screen(ship, (lead.point - ship.pose.position) / lead.time + ship.carried(), lead.time)
                .is_none()
    }

    /// A body, or a ship that is no enemy, that would stop a bullet within `seconds`.
    fn screen(&self, ship: &Ship, bullet: DVec2, seconds: f64) -> Option<Id> {
        let (from, half) = (ship.pose.position, bullet * (seconds / 2.0));
        let mut screen = None;
        self.world.solids_near(from + half, half.length() + ship.radius, seconds, &mut |other| {
            let is_body = other.kind == EntityKind::Body;
            if screen.is_some()
                || [ship.id, self.target.id].contains(&other.id)
                || (!is_body && is_enemy(ship, other))
            {
                return;
            }
            // A ship may swerve while the bullet flies. The cap lets an escort fire from beside a large one.
            let margin = if is_body { 0.0 } else { (other.radius / 2.0).min(ship.radius) };
            screen = self.crosses(other, from, bullet, margin, seconds).then_some(other.id);
        });
        screen
    }

    /// Whether a bullet comes within `margin` of another entity's parts within `seconds`.
    fn crosses(&self, other: &Entity, from: DVec2, bullet: DVec2, margin: f64, seconds: f64) -> bool {
        let on_path = |time| self.world.path_position(other.id, time).map(|at| at.truncate());
        let chords = if on_path(0.0).is_some() { CHORDS } else { 1 };
        let (span, mut start) = (seconds / f64::from(chords), from - other.position.xy());
        (1..=chords).any(|chord| {
            let time = span * f64::from(chord);
            let there = on_path(time).unwrap_or(other.position.xy() + other.velocity.xy() * time);
            let end = from + bullet * time - there;
            let start = std::mem::replace(&mut start, end);
            // Time is counted in chords, to spare a division by a span that may be 0.
            first_touch(start.extend(0.0), (end - start).extend(0.0), other.radius + margin)
                .is_some_and(|share| share <= 1.0)
                && self.world.time_to_hull(other.id, start, end - start, margin, 1.0).is_some()
        })
    }
}

pub(super) fn is_enemy(ship: &Ship, other: &Entity) -> bool {
    ship.team.is_some() && other.team.is_some() && ship.team != other.team
}
