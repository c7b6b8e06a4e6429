//! The ship that a pilot flies.

use glam::DVec3;

use super::armament::Armament;
use super::{Gun, Team};
use crate::math::{Attitude, Limit};
use crate::navigation::{Agent, Engine, Id};

/// The sine of the steepest angle, out of its formation's plane, at which a ship still rolls to match that.
const STEEPEST: f64 = 0.8;

#[derive(Clone, Copy)]
pub(crate) struct Ship {
    pub id: Id,
    /// Where it is and how it moves, as navigation knows it.
    pub agent: Agent,
    pub attitude: Attitude,
    pub radius: f64,
    pub engine: Engine,
    pub armament: Option<Armament>,
    pub team: Option<Team>,
    pub health: f64,
}

impl Ship {
    pub fn position(&self) -> DVec3 {
        self.agent.state.position
    }

    pub fn nose(&self) -> DVec3 {
        self.agent.state.nose
    }

    /// Its direction of travel.
    pub fn way(&self) -> DVec3 {
        self.agent.state.track
    }

    pub fn speed(&self) -> f64 {
        self.agent.state.speed
    }

    /// The stick that rolls its top toward a unit vector. It is 0 while its nose is so near to that that it would spin.
    pub fn roll_toward(&self, top: DVec3) -> f64 {
        let (local, swing) = (self.attitude.local(top), self.engine.roll_swing());
        let is_clear = local.x.abs() < STEEPEST && swing > 0.0;
        if is_clear { (libm::atan2(-local.y, local.z) / swing).limit(-1.0, 1.0) + 0.0 } else { 0.0 }
    }

    /// The one that its pilot aims.
    pub fn gun(&self) -> Option<Gun> {
        self.armament.as_ref().map(|it| it.gun)
    }
}
