//! The ship that a pilot flies.

use glam::DVec3;

use super::armament::Armament;
use super::{Gun, Team};
use crate::math::Attitude;
use crate::navigation::{Agent, Engine, Id};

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

    /// The one that its pilot aims.
    pub fn gun(&self) -> Option<Gun> {
        self.armament.as_ref().map(|it| it.gun)
    }
}
