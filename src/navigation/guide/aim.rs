//! What a ship steers for, in place of its goal.

use glam::DVec3;

use crate::math::{greater, lesser};
use crate::navigation::environment::Situation;
use crate::navigation::motion::{Goal, Manner};
use crate::navigation::tuning::{CORNER_SWING, LEAST_ROOM, PRECISION, SWING};

/// What the ship steers for until it next looks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Aim {
    #[default]
    Goal,
    /// Nothing: it waits for a route, or has come as near as it can.
    Halt,
    /// Its target itself, to within this distance, since its station is behind a wall.
    Target { within: f64 },
    /// A point on the way. It may pass so fast that it could stop `overrun` beyond, and swing `spare` off its line.
    Waypoint { point: DVec3, overrun: f64, spare: f64 },
    /// A point far along a tangent of its roundabout.
    Tangent { point: DVec3 },
    /// A point at which to stop.
    Spot { point: DVec3 },
}

impl Aim {
    /// The goal that stands in for the job's.
    pub fn errand(self, now: &Situation) -> Goal {
        let goal = now.goal;
        match self {
            Self::Goal => *goal,
            Self::Halt => Goal { manner: Manner::Rest, aims: false, ..*goal },
            Self::Target { within } => match goal.target.and_then(|id| now.world.obstacle(id)) {
                Some(target) => Goal {
                    point: target.position,
                    velocity: target.velocity,
                    manner: Manner::Arrive { within },
                    ..*goal
                },
                None => *goal,
            },
            Self::Waypoint { point, overrun, .. } => goal.diverted(
                point + (point - now.position()).normalize_or_zero() * overrun,
                PRECISION * now.agent.radius,
            ),
            Self::Tangent { point } => goal.diverted(point, 0.0),
            Self::Spot { point } => goal.diverted(point, PRECISION * now.agent.radius),
        }
    }
}

/// The aim for the second point of a way, at a speed that leaves the ship able to take the corners after it.
pub(super) fn toward(now: &Situation, way: &[DVec3]) -> Aim {
    let (motion, radius, space) = (&*now.agent.motion, now.agent.radius, now.space());
    if way.len() < 3 {
        return Aim::Spot { point: way[way.len() - 1] };
    }
    let far = motion.stopping_distance(motion.engine().max_speed);
    let spare_at = |point: DVec3| greater(space.nearest(point, radius + far).0 - radius, SWING * radius);
    let (mut flown, mut overrun) = (0.0, f64::INFINITY);
    for corner in way.windows(3).take(8) {
        let [before, after] = [corner[1] - corner[0], corner[2] - corner[1]];
        let speed = motion.cornering_speed(
            before.normalize_or_zero().dot(after.normalize_or_zero()),
            CORNER_SWING * spare_at(corner[1]),
        );
        overrun =
            lesser(flown + motion.stopping_distance(lesser(speed, 2.0 * motion.engine().max_speed)), overrun);
        flown += after.length();
        if flown > lesser(overrun, far) {
            break;
        }
    }
    Aim::Waypoint { point: way[1], overrun: lesser(overrun, flown), spare: CORNER_SWING * spare_at(way[0]) }
}

/// What an escort makes for: its station or, if a wall parts that from the target, the target itself.
pub(super) fn station(now: &Situation) -> Aim {
    let Some(target) = now.goal.target.and_then(|id| now.world.obstacle(id)) else { return Aim::Goal };
    let (space, radius, point) = (now.space().toward(Some(target.id)), now.agent.radius, now.goal.point);
    let sees = |point: DVec3| {
        space.is_clear(target.position, point, 0.9 * lesser(radius, target.radius).max(0.01 * radius))
    };
    if sees(point) && space.nearest(point, LEAST_ROOM * radius).0 >= LEAST_ROOM * radius {
        return Aim::Goal;
    }
    // Out of sight it aims so near that no wall fits between them. It sees the target long before it gets there.
    Aim::Target {
        within: if sees(now.position()) { point.distance(target.position) } else { radius + target.radius },
    }
}
