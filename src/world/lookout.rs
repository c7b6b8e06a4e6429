//! The world as pilots see it: as it stood when the tick began.

use std::cell::OnceCell;
use std::sync::Arc;

use glam::DVec2;

use super::World;
use super::hull::Hull;
use super::object::{Object, Role};
use super::stride::{Stride, first_touch, gap};
use crate::math::capsule::Capsule;
use crate::math::tree::{Item, Tree};
use crate::math::{Area, Pose, TICKS_A_SECOND, angle};
use crate::pilot::avoid::guide::Guide;
use crate::pilot::route::Still;
use crate::pilot::traffic::Traffic;
use crate::pilot::{Insight, Silhouette, Surroundings};
use crate::{Body, Collider, Engine, Entity, EntityKind, Id, Part, Rotation, Sweep, Targets, Vector, sweep};

/// The seconds for which the speeds of bodies on paths are bounded.
const FORESIGHT: f64 = 30.0;

/// Where things are, worked out when a pilot first asks, and where ships plan to go.
pub(super) struct Index {
    pub traffic: Traffic,
    pub still: OnceCell<Arc<Still>>,
    has_paths: bool,
    solids: OnceCell<Tree>,
    loose: OnceCell<Tree>,
    missiles: OnceCell<Tree>,
}

impl Index {
    pub fn of(world: &World) -> Self {
        let ships = world.objects.iter().filter(|object| object.vessel().is_some()).count();
        let mut members = Vec::with_capacity(ships);
        members.extend(world.objects.iter().filter_map(Object::member));
        Self {
            traffic: Traffic::new(members, ships as u32),
            still: OnceCell::new(),
            has_paths: world.objects.iter().any(|object| object.track().is_some()),
            solids: OnceCell::new(),
            loose: OnceCell::new(),
            missiles: OnceCell::new(),
        }
    }
}

pub(super) struct Lookout<'a> {
    pub world: &'a World,
    pub index: &'a Index,
}

impl Lookout<'_> {
    fn tree(&self, wanted: &dyn Fn(&Object) -> bool) -> Tree {
        let mut items = Vec::new();
        for (index, object) in self.world.objects.iter().enumerate().filter(|(_, object)| wanted(object)) {
            let Entity { position, velocity, radius, .. } = object.entity;
            let speed = velocity.xy().length();
            let speed = match &object.role {
                Role::Ship(vessel) => speed.max(vessel.engine.max_speed),
                Role::Body(Some(track)) => track.top_speed(self.world.tick, speed, FORESIGHT),
                Role::Body(None) | Role::Missile(_) | Role::Bullet(_) => speed,
            };
            items.push(Item { area: Area::around(position.xy(), radius), speed, index });
        }
        Tree::new(items)
    }

    fn solids(&self) -> &Tree {
        self.index.solids.get_or_init(|| self.tree(&|object| object.hull.is_some()))
    }

    fn near(&self, tree: &Tree, center: DVec2, reach: f64, seconds: f64, visit: &mut dyn FnMut(&Entity)) {
        let reach = if self.index.has_paths && seconds > FORESIGHT { f64::INFINITY } else { reach };
        tree.near(center, reach, seconds, &mut |index| visit(&self.world.objects[index].entity));
    }

    fn solid(&self, id: Id) -> Option<(&Object, &Hull)> {
        self.world.living(id).and_then(|object| Some((object, object.hull.as_deref()?)))
    }

    fn missiles(&self) -> &Tree {
        self.index.missiles.get_or_init(|| self.tree(&|object| matches!(object.role, Role::Missile(_))))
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
        self.near(self.solids(), center, reach, seconds, visit);
    }

    fn loose_near(&self, center: DVec2, reach: f64, seconds: f64, visit: &mut dyn FnMut(&Entity)) {
        let is_loose = |object: &Object| match &object.role {
            Role::Body(_) => !object.is_still(self.world.tick),
            Role::Ship(_) => self.traffic().member(object.entity.id).is_none(),
            Role::Missile(_) | Role::Bullet(_) => false,
        };
        self.near(self.index.loose.get_or_init(|| self.tree(&is_loose)), center, reach, seconds, visit);
    }

    fn still(&self) -> &Still {
        self.index.still.get_or_init(|| {
            let (old, objects) = (&self.world.still, self.world.objects.iter());
            let bodies = objects.filter(|object| object.is_still(self.world.tick));
            if old.is_of(bodies.clone().map(|body| &body.entity)) {
                return old.clone();
            }
            Arc::new(
                old.revised(bodies.filter_map(|body| Some((&body.entity, &body.hull.as_ref()?.collider)))),
            )
        })
    }

    fn traffic(&self) -> &Traffic {
        &self.index.traffic
    }

    fn nearest(&self, from: DVec2, range: f64, wanted: &dyn Fn(&Entity) -> bool) -> Option<Entity> {
        let (objects, mut bound, mut best) = (&self.world.objects, range * range.abs(), usize::MAX);
        for tree in [self.solids(), self.missiles()] {
            tree.nearest(from, &mut bound, &mut |index, bound| {
                let entity = &objects[index].entity;
                let offer = (entity.position.xy().distance_squared(from), index);
                if offer < (*bound, best) && wanted(entity) {
                    (*bound, best) = offer;
                }
            });
        }
        objects.get(best).map(|object| object.entity)
    }

    fn silhouette(&self, id: Id) -> Silhouette {
        match self.solid(id).filter(|(_, hull)| hull.lever > 0.0) {
            None => Silhouette::Round,
            Some((object, _)) if object.spins(self.world.tick) => Silhouette::Spinning,
            Some(_) => Silhouette::Fixed,
        }
    }

    fn outline(&self, id: Id, eye: DVec2, reach: f64, grain: f64) -> Vec<Capsule> {
        let Some((Object { entity, .. }, hull)) = self.solid(id) else { return Vec::new() };
        let (center, turn) = (entity.position.xy(), angle::unit(entity.heading));
        let capsules = hull.collider.outline(turn.with_y(-turn.y).rotate(eye - center), reach, grain);
        capsules.iter().map(|capsule| capsule.placed(center, turn)).collect()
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
        self.world.living(id).is_some_and(|object| {
            object.vessel().is_some_and(|vessel| vessel.gun.is_some())
                || object.batteries.iter().any(|it| it.hardpoint.targets != Targets::Missiles)
        })
    }

    fn engine(&self, id: Id) -> Option<Engine> {
        Some(self.world.living(id)?.vessel()?.engine)
    }

    fn core(&self, id: Id) -> Option<(DVec2, f64)> {
        self.world.living(id)?.hull.as_ref().map(|hull| (hull.core.center, hull.core.radius))
    }

    fn path_position(&self, id: Id, seconds: f64) -> Option<DVec2> {
        let object = self.world.living(id)?;
        let motion = object.track()?.motion(self.world.tick, seconds * TICKS_A_SECOND);
        Some(motion.map_or(object.entity.position.xy(), |(position, _)| position))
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
    /// A planning ship's dealings with the others.
    pub(crate) fn guide(&self, id: Id) -> Option<&Guide> {
        Some(&self.living(id)?.cockpit()?.planner()?.guide)
    }

    /// A body that covers this point.
    pub(crate) fn body_at(&self, position: Vector) -> Option<Id> {
        let covers = |Object { entity, hull, .. }: &&Object| {
            let is_inside = |hull| gap(&Entity { position, ..*entity }, entity, hull) == 0.0;
            entity.kind == EntityKind::Body && hull.as_deref().is_some_and(is_inside)
        };
        self.objects.iter().find(covers).map(|body| body.entity.id)
    }

    /// What a living ship's pilot has in mind.
    pub(crate) fn insight(&self, id: Id) -> Option<Insight> {
        let object = self.living(id)?;
        let index = Index::of(self);
        Some(object.cockpit()?.insight(&object.ship()?, &Lookout { world: self, index: &index }))
    }
}
