//! Outlines, and how much room they leave a point or a straight flight.

use std::cell::Cell;
use std::sync::Arc;

use glam::DVec3;

use crate::math::capsule::Capsule;
use crate::math::tree::{Item, Tree};
use crate::math::turn::left;
use crate::math::{Area, Dimensions, Facet, greater, lesser};
use crate::navigation::id::Id;

/// One thing's rim, where it stands. In the plane, an edge of no thickness has the solid on its left.
pub(crate) struct Outline {
    pub owner: Id,
    facets: Vec<Facet>,
    tree: Tree,
}

impl Outline {
    pub fn new(owner: Id, facets: Vec<Facet>) -> Arc<Self> {
        let items = facets.iter().enumerate().map(|(index, facet)| Item::still(index, facet.area()));
        Arc::new(Self { owner, tree: Tree::new(items.collect()), facets })
    }
}

#[derive(Default)]
pub(crate) struct Walls {
    pub outlines: Vec<Arc<Outline>>,
    tree: Tree,
}

impl Walls {
    pub fn new(outlines: Vec<Arc<Outline>>) -> Self {
        let items =
            outlines.iter().enumerate().map(|(index, outline)| Item::still(index, outline.tree.area()));
        Self { tree: Tree::new(items.collect()), outlines }
    }

    /// Walls that belong to nothing.
    pub fn of(shapes: impl IntoIterator<Item: Into<Facet>>) -> Self {
        Self::new(vec![Outline::new(Id(0), shapes.into_iter().map(Into::into).collect())])
    }

    pub fn space(&self, dimensions: Dimensions) -> Space<'_> {
        Space { dimensions, walls: self, more: None, ignored: &[], target: None }
    }
}

/// The walls that count for one question.
#[derive(Clone, Copy)]
pub(crate) struct Space<'a> {
    pub dimensions: Dimensions,
    walls: &'a Walls,
    more: Option<&'a Walls>,
    ignored: &'a [Id],
    target: Option<Id>,
}

impl<'a> Space<'a> {
    pub fn and(self, more: &'a Walls) -> Self {
        Self { more: Some(more), ..self }
    }

    pub fn ignoring(self, ignored: &'a [Id]) -> Self {
        Self { ignored, ..self }
    }

    /// The same, in which a target's own hull does not hide it.
    pub fn toward(self, target: Option<Id>) -> Self {
        Self { target, ..self }
    }

    fn layers(&self) -> impl Iterator<Item = &'a Walls> {
        [self.walls].into_iter().chain(self.more)
    }

    pub fn area(&self) -> Area {
        self.layers().fold(Area::NOWHERE, |area, walls| area.union(walls.tree.area()))
    }

    fn counts(&self, owner: Id) -> bool {
        Some(owner) != self.target && !self.ignored.contains(&owner)
    }

    #[inline(always)]
    fn visit(&self, is_near: impl Fn(&Area) -> bool, visit: &mut dyn FnMut(Id, &Facet)) {
        let is_near = |area: &Area, _| is_near(area);
        for walls in self.layers() {
            walls.tree.search(is_near, &mut |index| {
                let Outline { owner, facets, tree } = &*walls.outlines[index];
                if self.counts(*owner) {
                    tree.search(is_near, &mut |index| visit(*owner, &facets[index]));
                }
            });
        }
    }

    /// Visits the facets that reach into `area`, until a visit gives false.
    pub fn within(&self, area: Area, visit: &mut dyn FnMut(Id, &Facet) -> bool) {
        let goes_on = Cell::new(true);
        self.visit(|other| other.overlaps(&area) && goes_on.get(), &mut |owner, wall| {
            goes_on.set(visit(owner, wall))
        });
    }

    /// The distance to the nearest wall, up to `most`, and the unit vector away from it. It is negative in a sphere or a capsule.
    pub fn nearest(&self, point: DVec3, most: f64) -> (f64, DVec3) {
        let (mut room, mut away, mut bound) = (most, DVec3::ZERO, most * most);
        for walls in self.layers() {
            walls.tree.nearest(point, &mut bound, &mut |index, bound| {
                let Outline { owner, facets, tree } = &*walls.outlines[index];
                if !self.counts(*owner) {
                    return;
                }
                tree.nearest(point, bound, &mut |index, bound| {
                    let offset = point - facets[index].nearest(point);
                    let distance = offset.length() - facets[index].radius;
                    if distance < room {
                        (room, away, *bound) = (distance, offset, greater(distance * distance.abs(), 0.0));
                    }
                });
            });
        }
        (room, away.normalize_or(DVec3::X))
    }

    /// The least distance, up to `most`, from a straight flight to a wall. One that it only leaves does not count.
    pub fn room(&self, from: DVec3, to: DVec3, most: f64) -> f64 {
        self.room_down_to(from, to, [f64::NEG_INFINITY, most])
    }

    pub fn is_clear(&self, from: DVec3, to: DVec3, room: f64) -> bool {
        self.room_down_to(from, to, [room, room]) >= room
    }

    /// It stops looking once the room is under `least`.
    fn room_down_to(&self, from: DVec3, to: DVec3, [least, most]: [f64; 2]) -> f64 {
        let (flight, room) = (Capsule::between(from, to, 0.0), Cell::new(most));
        let (area, normal) = (flight.area().grown(most), left(flight.axis).normalize_or_zero());
        // A level flight's box is already thin in the third direction.
        let binormal = (flight.axis.z != 0.0).then(|| flight.axis.cross(normal).normalize_or_zero());
        let is_near = |other: &Area| {
            other.overlaps(&area)
                && other.is_near_line(from, normal, most)
                && binormal.is_none_or(|binormal| other.is_near_line(from, binormal, most))
                && room.get() >= least
        };
        self.visit(is_near, &mut |_, wall| {
            if (wall.nearest(from) - from).dot(flight.axis) > 0.0 {
                room.set(lesser(wall.gap(&flight), room.get()));
            }
        });
        room.get()
    }
}
