//! The walls about one ship, joined into one collider, so that there are no seams between bodies.

use glam::DVec3;

use super::walls::{Wall, Walls};
use crate::collide::{Support, Trail, trail};
use crate::world::object::Object;
use crate::{Collider, Part, Slide, Vector};

/// A ship that is buried in a level looks so many times for a way out, each time at least twice as far.
const MOST_WIDENINGS: usize = 12;

/// Which walls to gather: those that enter a sphere between two times of the tick, as they lie at the second.
#[derive(Clone, Copy)]
pub(super) struct Survey<'a> {
    pub objects: &'a [Object],
    pub walls: &'a Walls,
    pub center: DVec3,
    pub reach: f64,
    pub start: f64,
    pub end: f64,
    pub only_still: bool,
}

pub(super) struct Level<'a> {
    pub survey: Survey<'a>,
    parts: Vec<Part>,
    /// The wall of each part.
    pub owners: Vec<Wall<'a>>,
}

/// A slide through a level.
pub(super) struct Run<'a> {
    pub from: DVec3,
    pub trail: Trail,
    /// The wall of each part of the level.
    pub owners: Vec<Wall<'a>>,
}

impl<'a> Survey<'a> {
    pub fn gather(self) -> Level<'a> {
        let (mut parts, mut owners) = (Vec::new(), Vec::new());
        self.walls.near(self.objects, (self.center, self.reach), |wall| {
            let stride = wall.stride;
            if !wall.is_current(self.start) || self.only_still && wall.moves() {
                return;
            }
            let (position, span) = (stride.position(self.end), self.end - self.start);
            let shift = stride.travel.length() * span;
            let lever = wall.hull.lever.min(position.distance(self.center) + self.reach + shift);
            let reach = self.reach + shift + lever * (wall.swing().length() * span).min(2.0);
            parts.extend(wall.hull.collider.excerpt(
                position,
                &stride.attitude(self.end),
                self.center,
                reach,
            ));
            owners.resize(parts.len(), wall);
        });
        Level { survey: self, parts, owners }
    }
}

impl<'a> Level<'a> {
    /// Slides a shape from one place toward another. It gives nothing if there is no wall about.
    pub fn slide(&self, shape: &Collider, from: DVec3, to: DVec3) -> Option<Run<'a>> {
        let mut wider: Option<Self> = None;
        for round in 0.. {
            let Self { survey, parts, owners } = wider.as_ref().unwrap_or(self);
            let level = Collider::of_stored(parts.clone()).ok()?;
            let query = Slide::new(shape, Vector::of(from), Vector::of(to - from), &level);
            let trail = trail(&query).ok()?;
            let distances = trail.waypoints().map(|it| it.position.distance(survey.center));
            let needed = distances.fold(0.0, f64::max) + shape.radius();
            if needed <= survey.reach || round == MOST_WIDENINGS {
                return Some(Run { from, trail, owners: owners.clone() });
            }
            // It was pushed out of what had been gathered, and so perhaps into other walls.
            wider = Some(Survey { reach: 2.0 * needed, ..*survey }.gather());
        }
        None
    }
}

impl<'a> Run<'a> {
    pub fn end(&self) -> DVec3 {
        self.trail.end.position
    }

    pub fn wall(&self, support: &Support) -> Wall<'a> {
        self.owners[support.part]
    }

    /// How deep in a wall it ends, for want of room.
    pub fn squeeze(&self) -> f64 {
        self.trail.end.supports.iter().fold(0.0, |deepest, it| it.depth.max(deepest))
    }

    /// The surfaces that decide its velocity: those that steered its last leg, and those that it ends on.
    pub fn bearings(&self) -> impl Iterator<Item = (Support, Wall<'a>)> {
        let waypoints = self.trail.legs.last().into_iter().chain([&self.trail.end]);
        waypoints.flat_map(|it| &it.supports).map(|support| (*support, self.wall(support)))
    }
}
