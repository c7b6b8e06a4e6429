//! The world as pilots see it: as it stood when the tick began.

use std::cell::OnceCell;

use glam::DVec2;

use super::World;
use super::hull::Hull;
use super::object::{Object, Role};
use super::stride::{Stride, first_touch};
use super::tree::{Item, Tree};
use crate::math::capsule::Capsule;
use crate::math::{Pose, TICKS_A_SECOND, angle};
use crate::pilot::{Course, Insight, Silhouette, Surroundings};
use crate::{Body, Collider, Entity, Id, Part, Rotation, Sweep, Vector, sweep};

/// The seconds for which the speeds of bodies on paths are bounded.
const FORESIGHT: f64 = 30.0;
/// The ticks for which a body that has been turned is taken to spin.
const SPIN: u64 = 60;

/// Where things are, worked out when a pilot first asks, and where ships plan to go.
pub(super) struct Index {
    /// One for each object. They are copied here, since reading each through its cockpit would miss the cache.
    pub courses: Vec<Option<Course>>,
    /// The bodies and ships, and whether any of them is on a path.
    solids: OnceCell<(Tree, bool)>,
    missiles: OnceCell<Tree>,
}

impl Index {
    pub fn of(world: &World) -> Self {
        let courses = world.objects.iter().map(|object| object.course().cloned()).collect();
        Self { courses, solids: OnceCell::new(), missiles: OnceCell::new() }
    }
}

pub(super) struct Lookout<'a> {
    pub world: &'a World,
    pub index: &'a Index,
}

impl Lookout<'_> {
    fn tree(&self, wanted: fn(&Object) -> bool) -> Tree {
        let mut items = Vec::with_capacity(self.world.objects.len());
        for (index, object) in self.world.objects.iter().enumerate().filter(|(_, object)| wanted(object)) {
            let Entity { position, velocity, radius, .. } = object.entity;
            let speed = velocity.xy().length();
            let speed = match &object.role {
                Role::Ship(vessel) => speed.max(vessel.engine.max_speed),
                Role::Body(Some(track)) => track.top_speed(self.world.tick, speed, FORESIGHT),
                Role::Body(None) | Role::Missile(_) | Role::Bullet(_) => speed,
            };
            items.push(Item { center: position.xy(), radius, speed, index });
        }
        Tree::new(items)
    }

    fn solids(&self) -> &(Tree, bool) {
        self.index.solids.get_or_init(|| {
            let has_paths = self.world.objects.iter().any(|object| object.track().is_some());
            (self.tree(|object| object.hull.is_some()), has_paths)
        })
    }

    fn solid(&self, id: Id) -> Option<(&Object, &Hull)> {
        self.world.living(id).and_then(|object| Some((object, object.hull.as_deref()?)))
    }

    fn missiles(&self) -> &Tree {
        self.index.missiles.get_or_init(|| self.tree(|object| matches!(object.role, Role::Missile(_))))
    }
}

impl Surroundings for Lookout<'_> {
    fn tick(&self) -> u64 {
        self.world.tick
    }

    fn entity(&self, id: Id) -> Option<Entity> {
        self.world.living(id).map(|object| object.entity)
    }

    fn solids_near(&self, center: DVec2, reach: f64, seconds: f64, visit: &mut dyn FnMut(&Entity)) {
        let (tree, has_paths) = self.solids();
        let reach = if *has_paths && seconds > FORESIGHT { f64::INFINITY } else { reach };
        tree.near(center, reach, seconds, &mut |index| visit(&self.world.objects[index].entity));
    }

    fn nearest(&self, from: DVec2, range: f64, wanted: &dyn Fn(&Entity) -> bool) -> Option<Entity> {
        let objects = &self.world.objects;
        let mut best = (range * range.abs(), usize::MAX);
        for tree in [&self.solids().0, self.missiles()] {
            tree.nearest(from, &|index| wanted(&objects[index].entity), &mut best);
        }
        objects.get(best.1).map(|object| object.entity)
    }

    fn silhouette(&self, id: Id) -> Silhouette {
        match self.solid(id).filter(|(_, hull)| hull.lever > 0.0) {
            None => Silhouette::Round,
            Some((object, _)) if object.turned_at.is_some_and(|at| self.world.tick < at + SPIN) => {
                Silhouette::Spinning
            }
            Some(_) => Silhouette::Fixed,
        }
    }

    fn outline(&self, id: Id, eye: DVec2, reach: f64, grain: f64) -> Vec<Capsule> {
        let Some((Object { entity, .. }, hull)) = self.solid(id) else { return Vec::new() };
        let (center, turn) = (entity.position.xy(), angle::unit(entity.heading));
        let mut capsules = hull.collider.outline(turn.with_y(-turn.y).rotate(eye - center), reach, grain);
        for Capsule { start, axis, .. } in &mut capsules {
            (*start, *axis) = (center + turn.rotate(*start), turn.rotate(*axis));
        }
        capsules
    }

    fn touches(&self, ship: Id, [from, to]: [Pose; 2], other: &Entity) -> bool {
        let Some(((ship, own), (_, hull))) = self.solid(ship).zip(self.solid(other.id)) else { return false };
        let stride = Stride {
            from: from.position,
            heading: from.heading,
            travel: to.position - from.position,
            swing: to.heading - from.heading,
            ..Stride::at_rest(0, &ship.entity)
        };
        first_touch([(&stride, Some(own)), (&Stride::at_rest(0, other), Some(hull))]).is_some()
    }

    fn is_armed(&self, id: Id) -> bool {
        self.world.living(id).and_then(Object::vessel).is_some_and(|vessel| vessel.gun.is_some())
    }

    fn core(&self, id: Id) -> Option<(DVec2, f64)> {
        self.world.living(id)?.hull.as_ref().map(|hull| (hull.core.center, hull.core.radius))
    }

    fn path_position(&self, id: Id, seconds: f64) -> Option<DVec2> {
        let object = self.world.living(id)?;
        let motion = object.track()?.motion(self.world.tick, seconds * TICKS_A_SECOND);
        Some(motion.map_or(object.entity.position.xy(), |(position, _)| position))
    }

    fn course(&self, id: Id) -> Option<&Course> {
        self.index.courses.get(self.world.find(id)?)?.as_ref()
    }

    fn time_to_hull(&self, id: Id, from: DVec2, velocity: DVec2, radius: f64, seconds: f64) -> Option<f64> {
        let (Object { entity, .. }, hull) = self.solid(id)?;
        let disc = Collider::new(vec![Part::sphere(Vector::ZERO, radius)]).ok()?;
        let disc = Body::new(&disc, Vector::planar(from)).with_velocity(Vector::planar(velocity));
        let hull = Body::new(&hull.collider, Vector::ZERO).with_rotation(Rotation::angle(entity.heading));
        Some(sweep(&Sweep::new(disc, hull, seconds).with_ignore_separating(true)).ok()??.time)
    }
}

impl World {
    /// What a living ship's pilot has in mind.
    pub(crate) fn insight(&self, id: Id) -> Option<Insight> {
        let object = self.living(id)?;
        let index = Index::of(self);
        Some(object.cockpit()?.insight(&object.ship()?, &Lookout { world: self, index: &index }))
    }
}
