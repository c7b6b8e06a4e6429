//! A crowd whose ways all cross at one place and time goes round that place, as traffic does, and never jams there.
//!
//! In space it is a ball. Each ship passes on a side and at a distance of its own, which spreads the crowd through it.

use glam::DVec3;

use crate::math::turn::{left, turned};
use crate::math::{Dimensions, angle, greater, lesser};
use crate::navigation::environment::Situation;
use crate::navigation::traffic::Roundabout;
use crate::navigation::tuning::{
    BALL_FAN, BALL_SPACING, PLAIN_SIGHT, ROUNDABOUT_CROWD, ROUNDABOUT_LANES, ROUNDABOUT_SPACING,
};

/// So many other ships stand for them all.
const SAMPLES: usize = 48;
/// A ship has begun to pass on one side once the sine of the angle from the centre to its goal is over this.
const BEGUN: f64 = 0.05;
/// Its multiples spread evenly between whole numbers.
const GOLDEN_RATIO: f64 = 1.618_033_988_749_895;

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
        // Each ship takes up its share of the rim, or of a ball's cross-section.
        let (count, stride) = (meetings.len() as f64, stride as f64);
        let total =
            |size: fn(f64) -> f64| meetings.iter().map(|(_, radius)| size(*radius)).sum::<f64>() * stride;
        let (radius, lanes) = match now.dimensions() {
            Dimensions::Two => {
                (total(|it| ROUNDABOUT_SPACING * it) / std::f64::consts::TAU, ROUNDABOUT_LANES)
            }
            Dimensions::Three => (BALL_SPACING * total(|it| it * it).sqrt(), 0.0),
        };
        // Meetings that are strung out along the way are no crush.
        let middle = meetings.iter().map(|(distance, _)| distance).sum::<f64>() / count;
        let spread = meetings.iter().map(|(distance, _)| (distance - middle).abs()).sum::<f64>() / count;
        (count >= ROUNDABOUT_CROWD && spread < radius / 4.0).then(|| Self {
            center: position + heading * middle,
            radius: lesser(greater(radius - lanes * agent.radius, radius / 2.0), middle / 2.0),
        })
    }

    /// A point as far off as the goal, in the ship's [`bearing`](Self::bearing), unless a wall is in the way.
    pub fn tangent(&self, now: &Situation) -> Option<DVec3> {
        let (from, bearing) = (now.position(), self.bearing(now)?);
        let ahead = greater(self.center.distance(from), self.radius);
        let is_clear = now.space().is_clear(from, from + bearing * ahead, PLAIN_SIGHT * now.agent.radius);
        is_clear.then(|| from + bearing * from.distance(now.goal.point))
    }

    /// The direction that takes a ship round it, until the way to the goal is clear of it. In the plane, all keep it on
    /// their right.
    fn bearing(&self, now: &Situation) -> Option<DVec3> {
        let (inward, distance) = (self.center - now.position()).normalize_and_length();
        let (outward, beyond) = (now.goal.point - self.center).normalize_and_length();
        let heading = (now.goal.point - now.position()).normalize_or_zero();
        let (side, share) = match now.dimensions() {
            Dimensions::Two => (left(inward), 1.0),
            Dimensions::Three => lane(now, [inward, outward], heading),
        };
        let sine = lesser(lesser(self.radius, 0.7 * beyond) * share / distance, 1.0);
        let tangent = inward * greater(1.0 - sine * sine, 0.0).sqrt() + side * sine;
        (heading.dot(inward) > tangent.dot(inward)
            && now.goal.point.distance(now.position()) > distance * heading.dot(inward))
        .then_some(tangent)
    }
}

/// The side on which a ship passes a ball, and at what share of its radius.
fn lane(now: &Situation, [inward, outward]: [DVec3; 2], heading: DVec3) -> (DVec3, f64) {
    // It keeps to the side that it has begun on, or it could circle the equator for ever.
    let begun = Some(heading.reject_from_normalized(inward)).filter(|side| side.length() > BEGUN);
    let tilt = BALL_FAN * ((f64::from(now.agent.id.0) * GOLDEN_RATIO).fract() - 0.5);
    let side = begun.map_or_else(|| turned(left(inward), inward, angle::unit(tilt)), DVec3::normalize);
    // Lambert's equal-area projection, which spreads ways out in all directions evenly over a disc.
    (side, greater(0.5 + 0.5 * outward.z, 0.0).sqrt())
}
