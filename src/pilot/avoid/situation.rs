//! What every layer of a plan starts from.

use glam::DVec2;

use super::goal::Goal;
use super::scale::Scale;
use crate::pilot::route::{Girth, Space};
use crate::pilot::{Ship, Surroundings};

#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub ship: &'a Ship,
    pub goal: &'a Goal,
    pub scale: &'a Scale,
    pub world: &'a dyn Surroundings,
}

impl<'a> Situation<'a> {
    pub fn position(&self) -> DVec2 {
        self.ship.pose.position
    }

    pub fn tick(&self) -> f64 {
        self.world.tick() as f64
    }

    pub fn girth(&self) -> Girth {
        Girth::of(self.ship)
    }

    /// The bodies that stand still.
    pub fn space(&self) -> Space<'a> {
        self.world.still().walls.space()
    }
}
