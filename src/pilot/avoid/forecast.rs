//! Where everything near a ship will be, step by step, and whether a move touches any of it.

use glam::DVec2;

use super::goal::Goal;
use super::scale::{MOVING, Scale, WATCHED};
use crate::math::Limit;
use crate::pilot::{Entity, EntityKind, Ship, Surroundings, TICK};

/// The seconds of its own travel that a ship without a shared plan is given for swerving.
const SWERVE: f64 = 0.75;
/// How many times as long as the watch a drifting body's lane is followed.
const LANE: f64 = 5.0;

/// One thing's move over one step, with the ship shrunk to a point.
struct Pass {
    from: DVec2,
    travel: DVec2,
    /// The distance at which they touch.
    radius: f64,
    /// The room wanted beyond that.
    margin: f64,
    /// Whether it is what the goal points at.
    is_target: bool,
}

/// A predicted contact.
#[derive(Clone, Copy)]
pub(super) struct Conflict {
    /// In steps from now.
    pub when: f64,
    pub is_target: bool,
    /// Where the ship is then, and the other's centre.
    #[cfg(feature = "playground")]
    pub places: [DVec2; 2],
}

pub(super) struct Forecast {
    origin: DVec2,
    /// For each step, and then for the lanes beyond the watch.
    passes: [Vec<Pass>; WATCHED + 1],
    /// The move that leaves the bounding circles of the bodies that the ship is inside, straight outward.
    pub exit: Option<DVec2>,
    /// How many ships plan to be in the way ahead, other than by going the same way.
    pub crowd: u32,
}

impl Forecast {
    pub(super) fn gather(ship: &Ship, goal: &Goal, scale: &Scale, world: &dyn Surroundings) -> Self {
        let origin = ship.pose.position;
        let passes = std::array::from_fn(|_| Vec::new());
        let mut forecast = Self { origin, passes, exit: None, crowd: 0 };
        let reach = scale.reach() + ship.radius + scale.margin;
        world.solids_near(origin, reach, scale.time(WATCHED), &mut |other| {
            if other.id != ship.id && Some(other.id) != goal.ignore {
                forecast.add(other, ship, goal, scale, world);
            }
        });
        forecast
    }

    fn add(&mut self, other: &Entity, ship: &Ship, goal: &Goal, scale: &Scale, world: &dyn Surroundings) {
        let (start, velocity) = (other.position.xy(), other.velocity.xy());
        let (offset, speed) = (self.origin - start, velocity.length());
        let (distance, touching) = (offset.length(), other.radius + ship.radius);
        let is_ship = other.kind == EntityKind::Ship;
        let course = if is_ship { world.course(other.id) } else { None };
        let on_path = !is_ship && world.path_position(other.id, 0.0).is_some();
        if !is_ship && distance < touching {
            let outward = offset.normalize_or(DVec2::X) * (touching - distance + 2.0 * scale.margin);
            self.exit = Some(self.exit.unwrap_or_default() + outward);
        }
        // What is already too close may stay as close, or no move would be clear.
        let allowed = distance * (1.0 - 1e-9);
        let radius = touching.min(allowed);
        // A gunner's goal leads its target by a second or two.
        let is_target = start.distance(goal.point) <= touching + 2.0 * speed;
        // A ship cannot soon turn into what is behind it.
        let exposure = if is_ship && course.is_none() && speed > 0.0 {
            (0.7 + velocity.dot(offset) / (speed * distance)).limit(0.0, 1.0)
        } else {
            0.0
        };
        if speed > 0.0 && course.is_some_and(|course| crosses(start, course.end(), self.origin, goal, scale))
        {
            self.crowd += 1;
        }
        let now = world.tick() as f64;
        let place = |time: f64| match course {
            Some(course) => course.position(now + time / TICK),
            None if on_path => world.path_position(other.id, time).unwrap_or(start),
            None => start + velocity * time,
        };
        let fastest = scale.top_speed.max(ship.pose.speed);
        let mut from = start;
        for index in 0..WATCHED {
            let time = scale.time(index + 1);
            let to = place(time);
            let mut margin = scale.margin;
            if on_path {
                margin += place((scale.time(index) + time) / 2.0).distance(from.midpoint(to));
            }
            margin += exposure * speed * (scale.engine.turn_rate * time * time / 2.0).min(SWERVE);
            let margin = margin.min(allowed - radius);
            let reach = fastest * scale.time(MOVING.min(index + 1)) + radius + margin;
            if entry(from - self.origin, to - from, reach).is_some() {
                self.passes[index].push(Pass { from, travel: to - from, radius, margin, is_target });
            }
            from = to;
        }
        if !is_ship && !on_path && !goal.travels() {
            let travel = velocity * (scale.time(WATCHED) * LANE);
            self.passes[WATCHED].push(Pass { from, travel, radius, margin: scale.margin, is_target });
        }
    }

    /// The first contact of a ship that flies straight over step `index`, keeping `care` times the margins.
    pub(super) fn conflict(&self, index: usize, from: DVec2, to: DVec2, care: f64) -> Option<Conflict> {
        let travel = to - from;
        let mut first: Option<Conflict> = None;
        for pass in &self.passes[index] {
            let radius = pass.radius + pass.margin * care;
            if let Some(share) = entry(pass.from - from, pass.travel - travel, radius)
                && first.is_none_or(|first| index as f64 + share < first.when)
            {
                first = Some(Conflict {
                    when: index as f64 + share,
                    is_target: pass.is_target,
                    #[cfg(feature = "playground")]
                    places: [from + travel * share, pass.from + pass.travel * share],
                });
            }
        }
        first
    }

    /// Whether a ship that stopped here would have to move again after the watch.
    pub(super) fn in_lane(&self, place: DVec2) -> bool {
        self.conflict(WATCHED, place, place, 1.0).is_some()
    }
}

/// Whether a flight from `start` to `end` ends well ahead of a ship at `origin`, and not by going its way.
fn crosses(start: DVec2, end: DVec2, origin: DVec2, goal: &Goal, scale: &Scale) -> bool {
    let way = (goal.point - origin).clamp_length_max(scale.reach());
    end.distance_squared(origin + way * 0.75) < way.length_squared() * 0.3
        && (end - start).normalize_or_zero().dot(way.normalize_or_zero()) < 0.7
}

/// The share of `travel` after which a point at `offset` is first within `radius` of the origin.
#[inline]
pub(super) fn entry(offset: DVec2, travel: DVec2, radius: f64) -> Option<f64> {
    let excess = offset.length_squared() - radius * radius;
    let closing = -offset.dot(travel);
    if excess > 2.0 * closing.max(0.0) {
        return None;
    }
    if excess < 0.0 {
        return Some(0.0);
    }
    let discriminant = closing * closing - excess * travel.length_squared();
    if discriminant <= 0.0 {
        return None;
    }
    Some(excess / (closing + discriminant.sqrt())).filter(|share| (0.0..=1.0).contains(share))
}
