//! Motion within one tick, and the first touch of two hulls that move and turn. Times are shares of the tick.

use std::sync::LazyLock;

use glam::DVec2;

use super::hull::Hull;
use crate::collide::closest;
use crate::{Body, Collider, Entity, Part, Rotation, Sweep, Vector, sweep};

/// Turning hulls touch once their gap is less than their rims turn in this share of a tick.
const GRAIN: f64 = 1.0 / 1024.0;

/// The shape of a bullet or a missile.
static POINT: LazyLock<Option<Collider>> =
    LazyLock::new(|| Collider::new(vec![Part::sphere(Vector::ZERO, 0.0)]).ok());

/// A stretch of steady motion and steady turning.
#[derive(Clone, Copy)]
pub(super) struct Stride {
    /// Which of the world's objects moves.
    pub object: usize,
    pub start: f64,
    pub end: f64,
    /// Where it is at `start`.
    pub from: DVec2,
    pub heading: f64,
    /// How far it would move and turn in a whole tick.
    pub travel: DVec2,
    pub swing: f64,
    pub radius: f64,
}

impl Stride {
    /// A whole tick of standing still.
    pub fn at_rest(object: usize, entity: &Entity) -> Self {
        let Entity { position, heading, radius, .. } = *entity;
        let (from, travel) = (position.xy(), DVec2::ZERO);
        Self { object, start: 0.0, end: 1.0, from, heading, travel, swing: 0.0, radius }
    }

    pub fn position(&self, time: f64) -> DVec2 {
        self.from + self.travel * (time - self.start)
    }

    pub fn heading(&self, time: f64) -> f64 {
        self.heading + self.swing * (time - self.start)
    }

    /// A circle that holds all of it, with room for rounding.
    pub fn bounds(&self) -> (DVec2, f64) {
        let center = self.position((self.start + self.end) / 2.0);
        let radius = self.radius + self.travel.length() * (self.end - self.start) / 2.0;
        (center, radius * (1.0 + 1e-9) + 1e-15 * center.abs().element_sum())
    }

    fn body<'a>(&self, hull: Option<&'a Hull>, time: f64) -> Option<Body<'a>> {
        let collider = hull.map(|hull| &hull.collider).or(POINT.as_ref())?;
        let body = Body::new(collider, Vector::planar(self.position(time)));
        let body = body.with_velocity(Vector::planar(self.travel));
        Some(if lever(hull) > 0.0 { body.with_rotation(Rotation::angle(self.heading(time))) } else { body })
    }
}

/// How far a point is from a hull that stands as `entity` does. It is 0 inside.
pub(super) fn gap(point: &Entity, entity: &Entity, hull: &Hull) -> Option<f64> {
    let body = |entity, hull| Stride::at_rest(0, entity).body(hull, 0.0);
    Some(closest(&body(point, None)?, &body(entity, Some(hull))?, 0.0).distance)
}

fn lever(hull: Option<&Hull>) -> f64 {
    hull.map_or(0.0, |hull| hull.lever)
}

/// When and where two strides first touch. A side without a hull is a point.
///
/// This is conservative advancement. No gap closes faster than the relative speed plus the speeds of the two
/// rims, so a step of the gap over that sum passes no contact. Where that is under `GRAIN`, a sweep without
/// rotation covers one grain instead.
pub(super) fn first_touch(sides: [(&Stride, Option<&Hull>); 2]) -> Option<(f64, Vector)> {
    let [(a, hull_a), (b, hull_b)] = sides;
    let (mut time, end) = (a.start.max(b.start), a.end.min(b.end));
    let rims = a.swing.abs() * lever(hull_a) + b.swing.abs() * lever(hull_b);
    let speed = a.travel.distance(b.travel);
    let bodies = |time| a.body(hull_a, time).zip(b.body(hull_b, time));
    let unturned = |time: f64, length: f64| {
        let (a, b) = bodies(time)?;
        let contact = sweep(&Sweep::new(a, b, length)).ok()??;
        Some((time + contact.time, contact.point))
    };
    if rims == 0.0 && time <= end {
        return unturned(time, end - time);
    }
    while time <= end {
        // However fast they spin, they stay inside their circles.
        let mut clear = (a.position(time).distance(b.position(time)) - a.radius - b.radius) / speed;
        if clear < GRAIN || clear.is_nan() {
            let nearest = bodies(time).map(|(a, b)| closest(&a, &b, 0.0))?;
            if nearest.distance <= rims * GRAIN {
                return Some((time, Vector::of((nearest.on_a + nearest.on_b) / 2.0)));
            }
            clear = nearest.distance / (speed + rims);
        }
        if clear >= GRAIN {
            time += clear;
        } else if let touch @ Some(_) = unturned(time, GRAIN.min(end - time)) {
            return touch;
        } else if time < end {
            time = end.min(time + GRAIN);
        } else {
            break;
        }
    }
    None
}
