//! Outlines, and how much room they leave a point or a straight flight.

use std::sync::Arc;

use glam::DVec2;

use crate::math::capsule::Capsule;
use crate::math::tree::{Item, Tree};
use crate::math::{Area, greater, lesser};
use crate::pilot::Id;

/// One thing's rim, where it stands.
pub(crate) struct Outline {
    pub owner: Id,
    capsules: Vec<Capsule>,
    tree: Tree,
}

impl Outline {
    pub fn new(owner: Id, capsules: Vec<Capsule>) -> Arc<Self> {
        let items = capsules.iter().enumerate().map(|(index, capsule)| Item::still(index, capsule.area()));
        Arc::new(Self { owner, tree: Tree::new(items.collect()), capsules })
    }

    pub fn area(&self) -> Area {
        self.tree.area()
    }
}

#[derive(Default)]
pub(crate) struct Walls {
    pub outlines: Vec<Arc<Outline>>,
    tree: Tree,
}

impl Walls {
    pub fn new(outlines: Vec<Arc<Outline>>) -> Self {
        let items = outlines.iter().enumerate().map(|(index, outline)| Item::still(index, outline.area()));
        Self { tree: Tree::new(items.collect()), outlines }
    }

    pub fn space(&self) -> Space<'_> {
        Space { walls: self, more: None, ignored: None }
    }
}

/// The walls that count for one question.
#[derive(Clone, Copy)]
pub(crate) struct Space<'a> {
    walls: &'a Walls,
    more: Option<&'a Walls>,
    ignored: Option<Id>,
}

impl<'a> Space<'a> {
    pub fn and(self, more: &'a Walls) -> Self {
        Self { more: Some(more), ..self }
    }

    pub fn without(self, ignored: Option<Id>) -> Self {
        Self { ignored, ..self }
    }

    fn layers(&self) -> impl Iterator<Item = &'a Walls> {
        [self.walls].into_iter().chain(self.more)
    }

    pub fn area(&self) -> Area {
        self.layers().fold(Area::NOWHERE, |area, walls| area.union(walls.tree.area()))
    }

    /// Visits the capsules in `area` that may be within `reach` of the line through `point` with this `normal`.
    fn visit(
        &self,
        area: Area,
        (point, normal): (DVec2, DVec2),
        reach: f64,
        visit: &mut dyn FnMut(Id, &Capsule),
    ) {
        let is_near = |other: &Area, _| other.overlaps(&area) && other.is_near_line(point, normal, reach);
        for walls in self.layers() {
            walls.tree.search(is_near, &mut |index| {
                let Outline { owner, capsules, tree } = &*walls.outlines[index];
                if Some(*owner) != self.ignored {
                    tree.search(is_near, &mut |index| visit(*owner, &capsules[index]));
                }
            });
        }
    }

    pub fn within(&self, area: Area, visit: &mut dyn FnMut(Id, &Capsule)) {
        self.visit(area, (DVec2::ZERO, DVec2::ZERO), 0.0, visit);
    }

    /// The distance to the nearest wall, up to `most`, and the unit vector away from it. It is negative in a disc.
    pub fn nearest(&self, point: DVec2, most: f64) -> (f64, DVec2) {
        let (mut room, mut away, mut bound) = (most, DVec2::ZERO, most * most);
        for walls in self.layers() {
            walls.tree.nearest(point, &mut bound, &mut |index, bound| {
                let Outline { capsules, tree, .. } = &*walls.outlines[index];
                tree.nearest(point, bound, &mut |index, bound| {
                    let offset = point - capsules[index].nearest(point);
                    let distance = offset.length() - capsules[index].radius;
                    // Ties go by direction, so that a change to a far wall, which reorders the tree, changes nothing.
                    if (distance, offset.x, offset.y) < (room, away.x, away.y) {
                        (room, away, *bound) =
                            (distance, offset, greater(distance * distance.abs(), 0.0) * (1.0 + 1e-9));
                    }
                });
            });
        }
        (room, away.normalize_or(DVec2::X))
    }

    /// The least distance, up to `most`, from a straight flight to a wall. One that it only leaves does not count.
    pub fn room(&self, from: DVec2, to: DVec2, most: f64) -> f64 {
        let (flight, mut room) = (Capsule { start: from, axis: to - from, radius: 0.0 }, most);
        let normal = flight.axis.perp().normalize_or_zero();
        self.visit(flight.area().grown(most), (from, normal), most, &mut |_, wall| {
            if (wall.nearest(from) - from).dot(flight.axis) > 0.0 {
                room = lesser(wall.gap(&flight), room);
            }
        });
        room
    }

    pub fn is_clear(&self, from: DVec2, to: DVec2, room: f64) -> bool {
        self.room(from, to, room) >= room
    }
}
