//! The shot of a given age that heads for a given point, and so the gap between that point and the true front.

use glam::DVec3;

use super::air::Air;
use crate::aiming::front::Sphere;

const MOST_FLIGHTS: u32 = 24;
/// Away from the front, the aim need only settle the gap to this share.
const GAP_SHARE: f64 = 2e-3;

/// A shot, and how it stands to a point.
#[derive(Clone, Copy)]
pub(in crate::aiming) struct Reach {
    pub aim: DVec3,
    pub sphere: Sphere,
    /// How far the point is outside the shot's sphere.
    pub gap: f64,
    /// How far it is from the shot.
    pub miss: f64,
}

impl Reach {
    pub fn new(aim: DVec3, sphere: Sphere, point: DVec3) -> Self {
        let offset = point - sphere.center;
        Self { aim, sphere, gap: offset.length() - sphere.radius, miss: offset.distance(aim * sphere.radius) }
    }
}

impl Air {
    fn try_aim(&self, aim: DVec3, age: f64, point: DVec3) -> Reach {
        Reach::new(aim, self.fly(aim, age), point)
    }

    /// Aims from the centre of the last shot's sphere, over and over, until the aim is off by under `precision`
    /// at the point. The secant rule (Anderson acceleration) makes that converge where drag is heavy.
    pub fn reach(&self, guess: DVec3, age: f64, point: DVec3, precision: f64) -> Reach {
        let mut reach = self.try_aim(guess, age, point);
        let mut last: Option<(DVec3, DVec3)> = None;
        for _ in 1..MOST_FLIGHTS {
            let better = (point - reach.sphere.center).normalize_or(reach.aim);
            let error = better - reach.aim;
            let wanted = precision.max(GAP_SHARE * reach.gap.abs());
            if error.length() * reach.sphere.radius <= wanted || reach.gap.is_nan() || self.is_spent() {
                break;
            }
            let secant = last.replace((better, error)).map(|(last_better, last_error)| {
                let change = error - last_error;
                better - (better - last_better) * (error.dot(change) / change.length_squared())
            });
            reach = self.try_aim(secant.unwrap_or(better).normalize_or(better), age, point);
        }
        reach
    }
}
