//! A crowd whose ways all cross at one place and time goes round that place, as traffic does, and never jams there.

use glam::DVec3;

use crate::math::{greater, lesser};
use crate::navigation::environment::Situation;
use crate::navigation::motion::left;
use crate::navigation::traffic::Roundabout;
use crate::navigation::tuning::{PLAIN_SIGHT, ROUNDABOUT_CROWD, ROUNDABOUT_LANES, ROUNDABOUT_SPACING};

/// So many other ships stand for them all.
const SAMPLES: usize = 48;

impl Roundabout {
    /// The one that ships which it will meet have agreed on, or else a new one if it will meet many at once.
    pub fn foresee(now: &Situation) -> Option<Self> {
        let (agent, position, members) = (now.agent, now.position(), now.world.traffic().members());
        let ((heading, range), speed) =
            ((now.goal.point - position).normalize_and_length(), agent.engine().max_speed);
        // Ships that are ordered together set off one by one, and the first would see too few of the rest.
        now.world.traffic().member(agent.id).filter(|own| own.intent.heading != DVec3::ZERO)?;
        let (stride, mut meetings) = (members.len().div_ceil(SAMPLES).max(1), Vec::new());
        for other in members.iter().skip(agent.id.0 as usize % stride).step_by(stride) {
            if let Some(theirs) = other.roundabout {
                let [own, others] = [(position, speed), (other.position, other.top_speed)]
                    .map(|(from, speed)| from.distance(theirs.center) / speed);
                if (own - others).abs() * speed < theirs.radius && theirs.bearing(now).is_some() {
                    return Some(theirs);
                }
                continue;
            }
            let (offset, closing) =
                (other.position - position, heading * speed - other.intent.heading * other.top_speed);
            let time = offset.dot(closing) / closing.length_squared();
            let is_met = offset.distance(closing * time) < agent.radius + other.radius;
            if is_met
                && time > 0.0
                && time * speed < range
                && time * other.top_speed < other.intent.range
                && other.intent.heading != DVec3::ZERO
            {
                meetings.push((time * speed, other.radius));
            }
        }
        // Each ship takes up its share of the rim. Meetings that are strung out along the way are no crush.
        let count = meetings.len() as f64;
        let radius = meetings.iter().map(|(_, radius)| ROUNDABOUT_SPACING * radius).sum::<f64>()
            * stride as f64
            / std::f64::consts::TAU;
        let middle = meetings.iter().map(|(distance, _)| distance).sum::<f64>() / count;
        let spread = meetings.iter().map(|(distance, _)| (distance - middle).abs()).sum::<f64>() / count;
        (count >= ROUNDABOUT_CROWD && spread < radius / 4.0).then(|| Self {
            center: position + heading * middle,
            radius: lesser(greater(radius - ROUNDABOUT_LANES * agent.radius, radius / 2.0), middle / 2.0),
        })
    }

    /// A point as far off as the goal, in the ship's [`bearing`](Self::bearing), unless a wall is in the way.
    pub fn tangent(&self, now: &Situation) -> Option<DVec3> {
        let (from, bearing) = (now.position(), self.bearing(now)?);
        let ahead = greater(self.center.distance(from), self.radius);
        let is_clear = now.space().is_clear(from, from + bearing * ahead, PLAIN_SIGHT * now.agent.radius);
        is_clear.then(|| from + bearing * from.distance(now.goal.point))
    }

    /// The direction that takes a ship round it, keeping it on the right, until the way to the goal is clear of it.
    fn bearing(&self, now: &Situation) -> Option<DVec3> {
        let (inward, distance) = (self.center - now.position()).normalize_and_length();
        let radius = lesser(self.radius, 0.7 * self.center.distance(now.goal.point));
        let sine = lesser(radius / distance, 1.0);
        let tangent = inward * greater(1.0 - sine * sine, 0.0).sqrt() + left(inward) * sine;
        let heading = (now.goal.point - now.position()).normalize_or_zero();
        (heading.dot(inward) > tangent.dot(inward)
            && now.goal.point.distance(now.position()) > distance * heading.dot(inward))
        .then_some(tangent)
    }
}
