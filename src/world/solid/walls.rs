//! The solid bodies' motion through one tick, and what runs into them.

use glam::DVec3;

use crate::Vector;
use crate::math::Area;
use crate::math::tree::Tree;
use crate::world::contacts::{Cause, Incident, tree_of};
use crate::world::hull::Hull;
use crate::world::object::Object;
use crate::world::stride::{Stride, first_touch, first_touch_within};

/// A sweep in one step may take this many times less work than one through a whole tick.
const THRIFT: u32 = 32;

pub(in crate::world) struct Walls {
    strides: Vec<Stride>,
    tree: Tree,
    /// Whether all of them stand still.
    pub are_level: bool,
}

/// A solid body during one of its strides.
#[derive(Clone, Copy)]
pub(super) struct Wall<'a> {
    pub stride: &'a Stride,
    pub hull: &'a Hull,
}

impl Wall<'_> {
    /// How far it would turn in a tick. The spin of a ball moves nothing.
    pub fn swing(&self) -> DVec3 {
        if self.hull.lever > 0.0 { self.stride.swing } else { DVec3::ZERO }
    }

    pub fn is_current(&self, time: f64) -> bool {
        (self.stride.start..self.stride.end).contains(&time)
    }

    pub fn moves(&self) -> bool {
        self.stride.travel != DVec3::ZERO || self.swing() != DVec3::ZERO
    }

    /// In units a tick, of a point that is fixed to it.
    pub fn velocity_at(&self, point: DVec3, time: f64) -> DVec3 {
        self.stride.travel + self.swing().cross(point - self.stride.position(time))
    }

    pub fn first_touch(&self, stride: &Stride, hull: Option<&Hull>) -> Option<(f64, Vector)> {
        first_touch([(stride, hull), (self.stride, Some(self.hull))])
    }

    /// The same with less work at worst, for each of the many steps that a tick may be cut into.
    pub fn touch_in_step(&self, stride: &Stride, hull: &Hull) -> Option<(f64, Vector)> {
        first_touch_within([(stride, Some(hull)), (self.stride, Some(self.hull))], THRIFT)
    }
}

impl Walls {
    /// Moves the strides of solid bodies out of `strides`, if there are any.
    pub(super) fn take(objects: &[Object], strides: &mut Vec<Stride>) -> Option<Self> {
        let strides: Vec<_> = strides.extract_if(.., |stride| objects[stride.object].solid).collect();
        (!strides.is_empty()).then(|| Self {
            tree: tree_of(strides.iter().enumerate()),
            are_level: strides.iter().all(|it| it.is_level),
            strides,
        })
    }

    /// Visits each wall that may enter a sphere during the tick.
    pub(super) fn near<'a>(
        &'a self,
        objects: &'a [Object],
        (center, radius): (DVec3, f64),
        mut visit: impl FnMut(Wall<'a>),
    ) {
        self.tree.overlapping(Area::around(center, radius), &mut |index| {
            let stride = &self.strides[index];
            if let Some(hull) = &objects[stride.object].hull {
                visit(Wall { stride, hull });
            }
        });
    }

    /// `strides` are those of bullets and missiles.
    pub fn find_strikes(&self, objects: &[Object], strides: &[Stride], incidents: &mut Vec<Incident>) {
        for stride in strides {
            self.near(objects, stride.bounds(), |wall| {
                let (object, target) = (stride.object, wall.stride.object);
                if objects[object].can_touch(&objects[target])
                    && let Some((time, point)) = wall.first_touch(stride, None)
                {
                    incidents.push(Incident { time, object, cause: Cause::Strike(target, point) });
                }
            });
        }
    }
}
