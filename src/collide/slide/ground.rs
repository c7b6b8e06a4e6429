//! What a character can stand on, and how high a ledge is.

use glam::DVec3;

use super::Slide;
use crate::collide::collider::POINT;
use crate::collide::seams::Meeting;
use crate::collide::{Body, Collider, Contact, Sweep, sweep};
use crate::math::angle;
use crate::{Result, Vector};

/// A face counts as no steeper than `max_slope` if it is within so many radians of that.
const SLOPE_ROUNDING: f64 = 1e-4;
/// Whatever `max_slope` is, a face that leans less than this many radians is a wall.
pub(super) const UPRIGHT: f64 = 1e-2;
/// The shape of a ledge is probed this share of the character's size from its edge.
const PROBE: f64 = 1e-2;

/// The first thing in the level that a shape meets in a move, apart from what it slides along.
pub(super) fn cast(level: &Collider, shape: &Collider, from: DVec3, by: DVec3) -> Result<Option<Contact>> {
    let body = Body::new(shape, Vector::of(from)).with_velocity(Vector::of(by));
    sweep(&Sweep::new(Body::new(level, Vector::ZERO), body, 1.0).with_ignore_separating(true))
}

/// A walkable face, and a point of it that holds the character up.
#[derive(Clone, Copy)]
pub(super) struct Ground {
    pub point: DVec3,
    pub normal: DVec3,
}

/// The rules of a character that has an `up`.
pub(super) struct Gait<'a> {
    level: &'a Collider,
    /// Of length 1.
    pub up: DVec3,
    pub step: f64,
    /// The least `up` share of a walkable normal, which is the cosine of the steepest slope, and that slope's tangent.
    pub least_up: f64,
    pub gradient: f64,
    /// The height of the character's lowest point over its position.
    pub sole: f64,
    probe: f64,
}

impl<'a> Gait<'a> {
    pub fn new(query: &Slide<'a>, size: f64) -> Option<Self> {
        let (up, slope) = (query.up?.normalize().xyz(), angle::unit(query.max_slope + SLOPE_ROUNDING));
        let least_up = slope.x.max(UPRIGHT);
        let sole =
            query.collider.0.pieces.iter().fold(f64::INFINITY, |sole, piece| sole.min(-piece.most(-up)));
        let (level, step) = (query.level, query.step);
        Some(Self { level, up, step, least_up, gradient: slope.y / least_up, sole, probe: PROBE * size })
    }

    /// The part of a vector that is across `up`.
    pub fn flat(&self, vector: DVec3) -> DVec3 {
        vector.reject_from_normalized(self.up)
    }

    pub fn is_walkable(&self, normal: DVec3) -> bool {
        normal.dot(self.up) >= self.least_up
    }

    /// How high a point is above the plane of some ground.
    pub fn above(&self, ground: &Ground, point: DVec3) -> f64 {
        (point - ground.point).dot(ground.normal) / self.up.dot(ground.normal)
    }

    /// How high a step from some ground to a point is. A slope that leads up toward the point does not count.
    pub fn rise(&self, from: &Ground, to: DVec3) -> f64 {
        self.above(from, to).min((to - from.point).dot(self.up))
    }

    /// The ground that a touch stands on, if any, for a character at `position`.
    ///
    /// On the edge of a stair, a round foot has a normal that is neither the tread's nor the riser's. So what counts is
    /// the top of the ledge. A foot that spans two stairs may be up to two steps below the higher.
    pub fn ground(&self, meeting: &Meeting, normal: DVec3, position: DVec3) -> Result<Option<Ground>> {
        let point = meeting.point;
        let own = self.is_walkable(normal).then_some(Ground { point, normal });
        let is_plain = || {
            meeting.pieces()[0].radius() > 0.0 || meeting.faces(0).any(|it| it.cross(normal).length() < 1e-6)
        };
        let is_low = |point: DVec3| (point - position).dot(self.up) - self.sole <= 2.0 * self.step;
        if normal.dot(self.up) <= UPRIGHT / 10.0 || if own.is_some() { is_plain() } else { !is_low(point) } {
            return Ok(own);
        }
        let is_peak = meeting.pieces()[0].most(self.up) <= point.dot(self.up) + meeting.tolerance;
        Ok(self.top(point, normal, is_peak)?.filter(|top| own.is_some() || is_low(top.point)).or(own))
    }

    /// The walkable top of a ledge that is touched at `point`, on its edge or else on a slanting riser.
    fn top(&self, point: DVec3, normal: DVec3, is_peak: bool) -> Result<Option<Ground>> {
        let (out, run) = self.flat(normal).normalize_and_length();
        if run < 1e-6 {
            return Ok(None);
        }
        let over_edge = [self.probe * (self.gradient + 1e-3), self.probe];
        // A straight riser would have ended by the first of these places. The others find the top of a pipe or a dome.
        let shares = [normal.dot(self.up) / run, 0.06, 0.125, 0.25, 0.5, 1.0];
        let over_riser = shares.map(|share| [self.step + self.probe, share * self.step + self.probe]);
        let has_riser = self.step > 0.0 && !self.is_walkable(normal);
        for [rise, inward] in [over_edge].into_iter().chain(over_riser.into_iter().filter(|_| has_riser)) {
            let over = point + self.up * rise;
            if self.ray(over + out * self.probe, -out * (self.probe + inward))?.is_none() {
                let top = self.ray(over - out * inward, -self.up * (rise + over_edge[0]))?;
                let top = top.map(|it| Ground { point: it.point.xyz(), normal: it.normal.xyz() });
                // A fence or a spike has no top to find.
                let peak = is_peak.then_some(Ground { point, normal: self.up });
                if let Some(top) = top.filter(|top| self.is_walkable(top.normal)).or(peak) {
                    return Ok(Some(top));
                }
            } else if rise > self.step {
                break;
            }
        }
        Ok(None)
    }

    /// Whether the level falls away under a touch more steeply than a slope could.
    pub fn is_ledge(&self, point: DVec3, normal: DVec3) -> Result<bool> {
        let outside = point + self.flat(normal).normalize_or_zero() * self.probe;
        Ok(self
            .ray(outside + self.up * self.probe, -self.up * self.probe * (1.01 + self.gradient))?
            .is_none())
    }

    fn ray(&self, from: DVec3, by: DVec3) -> Result<Option<Contact>> {
        cast(self.level, &POINT, from, by)
    }
}
