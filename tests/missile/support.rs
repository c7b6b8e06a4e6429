use glam::DVec2;
use leadshot::{Launch, Missile, MissileState, MissileTarget, Vector};

use crate::engagement::Engagement;

pub fn xy(vector: Vector) -> DVec2 {
    DVec2::new(vector.x, vector.y)
}

pub fn straight(position: [f64; 2], velocity: [f64; 2]) -> Engagement {
    Engagement { position: position.into(), velocity: velocity.into(), ..Engagement::default() }
}

/// Every state of a flight, from the launch on.
pub fn trace(engagement: &Engagement, launch: Launch, rate: u32) -> Vec<MissileState> {
    let mut states = vec![Missile::new(launch).unwrap().state()];
    engagement.fly(launch, rate, |state| states.push(state));
    states
}

pub fn one_step(launch: Launch, target: MissileTarget, dt: f64) -> MissileState {
    Missile::new(launch).unwrap().step(Some(target), dt).unwrap()
}

/// The shorter turn from one state's heading to the next.
pub fn turned(from: &MissileState, to: &MissileState) -> f64 {
    libm::remainder(to.heading - from.heading, std::f64::consts::TAU)
}

#[track_caller]
pub fn near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not near {expected}");
}
