//! What navigation can see. The world provides it.

use glam::DVec3;

use super::agent::Agent;
use super::id::Id;
use super::motion::{Goal, State};
use super::route::{Level, Space};
use super::traffic::{Member, Traffic};
use crate::math::{Dimensions, Facet};

/// A body or a ship.
#[derive(Clone, Copy)]
pub(crate) struct Obstacle {
    pub id: Id,
    pub is_ship: bool,
    pub position: DVec3,
    pub velocity: DVec3,
    /// Along its axis, in radians a second.
    pub spin: DVec3,
    /// Of a sphere about its position that holds it.
    pub radius: f64,
    pub silhouette: Silhouette,
    /// Whether it is solid and does no harm, so that a hull can lever itself off it.
    pub is_fender: bool,
}

/// Whether avoidance can rely on a hull's outline, or only on its bounding sphere.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Silhouette {
    /// It is its bounding sphere.
    Round,
    Fixed,
    /// It has an angular velocity, or has lately been turned and may go on turning.
    Spinning,
}

pub(crate) trait Environment {
    /// How many ticks have passed.
    fn tick(&self) -> u64;

    /// The bodies that stand still.
    fn level(&self) -> &Level;

    /// The ships that share their plans, with changes made earlier in this tick.
    fn traffic(&self) -> &Traffic;

    fn obstacle(&self, id: Id) -> Option<Obstacle>;

    /// Visits, in a repeatable order, every body and ship whose bounding sphere may come within `reach` of `center` in
    /// the next `seconds`. It may visit others too.
    fn obstacles_near(&self, center: DVec3, reach: f64, seconds: f64, visit: &mut dyn FnMut(&Obstacle));

    /// The same, for only those that are neither in the level nor in the traffic.
    fn hazards_near(&self, center: DVec3, reach: f64, seconds: f64, visit: &mut dyn FnMut(&Obstacle));

    /// Facets that cover the rim of a hull within `reach` of `eye`, with no detail finer than `grain`.
    fn outline(&self, id: Id, eye: DVec3, reach: f64, grain: f64) -> Vec<Facet>;

    /// The whole rim of a hull, exactly.
    fn rim(&self, id: Id) -> Vec<Facet>;

    /// Whether a ship's hull, moved and turned steadily between two states, touches `other` as it stands.
    fn touches(&self, ship: Id, between: [&State; 2], other: Id) -> bool;

    /// Whether a hull covers a point.
    fn contains(&self, id: Id, point: DVec3) -> bool;

    /// What a ship touched in the last tick.
    fn overlapping(&self, ship: Id) -> Vec<Id>;

    /// Where a body on a path will be in so many seconds. `None` for anything else.
    fn path_position(&self, id: Id, seconds: f64) -> Option<DVec3>;
}

/// What every layer starts from.
#[derive(Clone, Copy)]
pub(crate) struct Situation<'a> {
    pub agent: &'a Agent,
    pub goal: &'a Goal,
    pub world: &'a dyn Environment,
    /// What it need not avoid: a rammer's victim, the hulls that it is inside, and the small ships inside its sphere.
    pub ignored: &'a [Id],
}

impl<'a> Situation<'a> {
    pub fn position(&self) -> DVec3 {
        self.agent.state.position
    }

    pub fn tick(&self) -> f64 {
        self.world.tick() as f64
    }

    pub fn dimensions(&self) -> Dimensions {
        self.world.level().dimensions
    }

    /// The bodies that stand still.
    pub fn space(&self) -> Space<'a> {
        self.world.level().space().ignoring(self.ignored)
    }

    /// Whether it stays put for `other`, since it has its place in the same group.
    pub fn stands_firm(&self, other: &Member) -> bool {
        other.group.is_some()
            && self.world.traffic().member(self.agent.id).is_some_and(|own| own.has_gathered_with(other))
    }

    pub fn avoids(&self, id: Id) -> bool {
        id != self.agent.id && !self.ignored.contains(&id)
    }
}
