//! One ship's way through a tick in which it meets a wall. Times are shares of the tick, and velocities are per tick.

use glam::DVec3;

use super::level::{Run, Survey};
use super::step::{Setting, Step};
use super::touches::Touches;
use super::walls::{Wall, Walls};
use crate::Collider;
use crate::collide::{Support, deflect};
use crate::math::{Attitude, TICK};
use crate::world::edge::confined;
use crate::world::object::Object;
use crate::world::stride::Stride;

/// An overlap under this share of a ship's radius is rounding.
const LEAST_SQUEEZE: f64 = 1e-6;
/// A change under this share of a ship's radius and travel is rounding, and does not count as a deflection.
const LEAST_CHANGE: f64 = 1e-9;
/// A slide starts no later than this, so that a ship which arrives as the tick ends has lost its velocity too.
const LATEST: f64 = 1.0 - 1e-6;
/// Walls that close like scissors shoot a ship out at no more than this many times their speed. Beyond that they crush it.
const FASTEST_SQUIRT: f64 = 64.0;

pub(super) struct Passage {
    /// The rest of the tick, if it met nothing more. In the end it says where the ship is.
    pub ahead: Stride,
    /// Whether its velocity is free of its nose.
    pub drifts: bool,
    /// The velocity that it would end the tick with, if it met nothing more.
    coasting: DVec3,
    pub velocity: DVec3,
    pub legs: Vec<Stride>,
    pub touches: Touches,
    pub is_deflected: bool,
}

impl Passage {
    /// It gives nothing unless `free` is the stride of a ship, and meets a wall.
    pub fn of(objects: &[Object], walls: &Walls, free: Stride) -> Option<Self> {
        // A slide may leave the clearing that the free stride stays in.
        let (object, free) = (&objects[free.object], Stride { is_clear_of_level: false, ..free });
        let (vessel, hull) = object.vessel().zip(object.hull.as_deref())?;
        let setting = Setting { objects, walls, hull };
        let (touches, time) = Touches::first(&setting, &free)?;
        let (start, velocity) = (time.min(LATEST), object.entity.velocity.xyz() * TICK);
        let mut passage = Self {
            ahead: Stride { start, from: free.position(start), attitude: free.attitude(start), ..free },
            drifts: vessel.engine.can_slip(),
            coasting: velocity,
            velocity,
            legs: Vec::from_iter((start > 0.0).then_some(Stride { end: start, ..free })),
            touches,
            is_deflected: false,
        };
        while passage.ahead.start < 1.0 {
            passage.take(&setting, &setting.first_step(&passage.ahead));
        }
        let change = passage.ahead.from.distance(free.position(1.0))
            + passage.velocity.distance(velocity)
            + passage.ahead.attitude.turn_to(&free.attitude(1.0)).length() * hull.lever;
        passage.is_deflected = change > LEAST_CHANGE * (free.radius + free.travel.length());
        Some(passage)
    }

    fn take(&mut self, setting: &Setting, step: &Step) {
        let mut course = Stride { end: step.end, ..self.ahead };
        let mut shape = turned(setting, &course.attitude(step.end));
        let slide = |shape: &Collider| step.level.slide(shape, step.from, course.position(course.end));
        let Some(mut run) = slide(&shape) else {
            self.legs.push(course);
            self.velocity = self.coasting;
            return self.advance(&course, course.position(step.end));
        };
        let rounding = LEAST_SQUEEZE * course.radius;
        // Where there is no room to turn, it keeps its attitude.
        if run.squeeze() > rounding && course.swing * setting.hull.lever != DVec3::ZERO {
            let unturned = turned(setting, &course.attitude);
            if let Some(straight) = slide(&unturned).filter(|it| it.squeeze() < run.squeeze() - rounding) {
                self.touches.note(&run, &course);
                (run, shape, course.swing) = (straight, unturned, DVec3::ZERO);
            }
        }
        self.touches.note(&run, &course);
        let mut bearings: Vec<_> = run.bearings().collect();
        // A wall that moves never drives it into one that is still, or through it.
        if run.owners.iter().any(Wall::moves)
            && let center = course.from.midpoint(run.end())
            && let reach = center.distance(course.from) + course.radius + setting.leeway()
            && let still = (Survey { center, reach, only_still: true, ..step.level.survey }).gather()
            && let Some(held) = still.slide(&shape, course.from, run.end())
            && (run.squeeze() > rounding || held.end().distance(run.end()) > setting.leeway())
        {
            self.touches.note(&held, &course);
            bearings.extend(held.bearings());
            run = held;
        }
        self.add_legs(setting, &run, &course);
        self.lose_velocity(&bearings, step.end);
        self.advance(&course, run.end());
    }

    fn advance(&mut self, course: &Stride, to: DVec3) {
        self.ahead = Stride {
            start: course.end,
            from: confined(to),
            attitude: course.attitude(course.end),
            ..self.ahead
        };
    }

    fn add_legs(&mut self, setting: &Setting, run: &Run, course: &Stride) {
        let pushed = run.trail.legs.first().map_or(run.from, |it| it.position);
        // Being carried or nudged is spread over the step. A ship that was deep in a wall jumps out, and sweeps nothing.
        let is_jump = pushed.distance(run.from) > 2.0 * setting.leeway();
        let shift = if is_jump { run.from } else { pushed } - course.from;
        for (first, second) in run.trail.waypoints().zip(run.trail.waypoints().skip(1)) {
            let [(start, from), (end, to)] =
                [first, second].map(|it| (course.time_at(it.share), it.position - shift * (1.0 - it.share)));
            if end > start {
                let (travel, attitude) = (confined((to - from) / (end - start)), course.attitude(start));
                let leg = Stride { start, end, from, travel, attitude, ..*course };
                self.touches.scrape(setting, &leg, &first.supports);
                self.legs.push(leg);
            }
        }
    }

    fn lose_velocity(&mut self, bearings: &[(Support, Wall)], time: f64) {
        let moving = bearings.iter().map(|(it, wall)| (*it, wall.velocity_at(it.point, time)));
        let fastest = moving.clone().fold(0.0, |most, (_, velocity)| velocity.length().max(most));
        let deflected = |wanted: DVec3| {
            let most = wanted.length() + FASTEST_SQUIRT * fastest;
            let pushed = deflect(wanted, moving.clone()).filter(|it| it.length() <= most);
            // A ship that is crushed can still slide along the walls.
            let crushed = || deflect(wanted, moving.clone().map(|(it, _)| (it, Default::default())));
            confined(pushed.or_else(crushed).unwrap_or_default())
        };
        self.velocity = deflected(self.coasting);
        if self.drifts {
            (self.coasting, self.ahead.travel) = (self.velocity, deflected(self.ahead.travel));
        }
    }
}

/// The ship's hull at an attitude.
fn turned(Setting { hull, .. }: &Setting, attitude: &Attitude) -> Collider {
    let parts = || hull.collider.excerpt(DVec3::ZERO, attitude, DVec3::ZERO, f64::INFINITY);
    let turned = (hull.lever > 0.0).then(|| Collider::of_stored(parts()).ok());
    turned.flatten().unwrap_or_else(|| hull.collider.clone())
}
