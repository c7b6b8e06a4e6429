//! The fixed guns that a pilot can aim.

use glam::DVec3;

use super::Gun;
use super::battery::Battery;
use crate::math::{Attitude, greater};

/// A pilot can aim a fixed gun if the cosine of its angle to the nose is above this, which allows for toe-in.
const AHEAD: f64 = 0.95;

/// In the world's axes.
#[derive(Clone, Copy)]
pub(crate) struct Armament {
    pub gun: Gun,
    /// From the ship's centre to the gun.
    pub arm: DVec3,
    pub barrel: DVec3,
    /// From the ship's centre to the middle of all its guns whose bullets fly as that one's do.
    pub middle: DVec3,
    /// How far to the side of that the furthest of them is.
    pub spread: f64,
}

impl Armament {
    /// The first gun that a pilot can aim.
    pub fn first_ahead(batteries: &[Battery]) -> Option<usize> {
        batteries.iter().position(|it| it.hardpoint.turn_rate.is_none() && it.rest.x > AHEAD)
    }

    pub fn of(batteries: &[Battery], aimed: usize, attitude: &Attitude) -> Option<Self> {
        let Battery { hardpoint, rest, .. } = batteries.get(aimed)?;
        let [arm, barrel] = [hardpoint.position.xyz(), *rest].map(|it| attitude.apply(it));
        if batteries.len() == 1 {
            return Some(Self { gun: hardpoint.gun, arm, barrel, middle: arm, spread: 0.0 });
        }
        let flight = |Battery { hardpoint: it, rest, .. }: &Battery| {
            (it.turn_rate, it.gun.speed, it.gun.inherit, *rest)
        };
        let alike = batteries.iter().filter(|it| flight(it) == flight(&batteries[aimed]));
        let places = alike.map(|it| it.hardpoint.position.xyz());
        let middle = places.clone().sum::<DVec3>() / places.clone().count() as f64;
        let spread = places.map(|place| (place - middle).cross(*rest).length()).fold(0.0, greater);
        Some(Self { gun: hardpoint.gun, arm, barrel, middle: attitude.apply(middle), spread })
    }
}
