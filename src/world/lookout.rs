//! The world as pilots see it: as it stood when the tick began.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use glam::DVec3;

use super::hull::Hull;
use super::object::{Object, Role};
use super::stride::{Stride, first_touch};
use super::{World, cores};
use crate::math::order::inserted;
use crate::math::random::mix;
use crate::math::tree::{Item, Tree};
use crate::math::turn::Turn;
use crate::math::{Area, Attitude, Facet, TICKS_A_SECOND};
use crate::navigation::guide::Guide;
use crate::navigation::route::{Level, name};
use crate::navigation::traffic::Traffic;
use crate::navigation::{Environment, Obstacle, Silhouette, State};
use crate::pilot::{Core, Insight, Surroundings};
use crate::{Body, Collider, Engine, Entity, EntityKind, Id, Part, Sweep, Targets, Vector, sweep};

/// The seconds for which the speeds of bodies on paths are bounded.
const FORESIGHT: f64 = 30.0;

/// Where things are, worked out when a pilot first asks, and where ships plan to go.
pub(super) struct Index {
    pub traffic: Traffic,
    level: Arc<Level>,
    has_paths: bool,
    solids: OnceCell<Tree>,
    hazards: OnceCell<Tree>,
    missiles: OnceCell<Tree>,
    /// The pairs that touch, with the higher id first.
    reversed_touches: OnceCell<BTreeSet<[Id; 2]>>,
}

impl Index {
    pub fn new(world: &World, traffic: Traffic, level: Arc<Level>) -> Self {
        Self {
            traffic,
            level,
            has_paths: world.objects.iter().any(|object| object.track().is_some()),
            solids: OnceCell::new(),
            hazards: OnceCell::new(),
            missiles: OnceCell::new(),
            reversed_touches: OnceCell::new(),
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
            let speed = velocity.length();
            let speed = match &object.role {
                Role::Ship(vessel) => speed.max(vessel.engine.max_speed),
                Role::Body(Some(track)) => track.top_speed(self.world.tick, speed, FORESIGHT),
                Role::Body(None) | Role::Missile(_) | Role::Bullet(_) => speed,
            };
            items.push(Item { area: Area::around(position.xyz(), radius), speed, index });
        }
        Tree::new(items)
    }

    fn solids(&self) -> &Tree {
        self.index.solids.get_or_init(|| self.tree(&|object| object.hull.is_some()))
    }

    fn near(&self, tree: &Tree, center: DVec3, reach: f64, seconds: f64, visit: &mut dyn FnMut(&Object)) {
        let reach = if self.index.has_paths && seconds > FORESIGHT { f64::INFINITY } else { reach };
        tree.near(center, reach, seconds, &mut |index| visit(&self.world.objects[index]));
    }

    fn as_obstacle(&self, object: &Object) -> Obstacle {
        let Entity { id, kind, position, velocity, spin, radius, .. } = object.entity;
        let silhouette = match object.hull.as_ref().filter(|hull| hull.lever > 0.0) {
            None => Silhouette::Round,
            Some(_) if object.spins(self.world.tick) => Silhouette::Spinning,
            Some(_) => Silhouette::Fixed,
        };
        Obstacle {
            id,
            is_ship: kind == EntityKind::Ship,
            position: position.xyz(),
            velocity: velocity.xyz(),
            spin,
            radius,
            silhouette,
            is_fender: object.solid && object.touch_damage == Some(0.0),
        }
    }

    fn solid(&self, id: Id) -> Option<(&Object, &Hull)> {
        self.world.living(id).and_then(|object| Some((object, object.hull.as_deref()?)))
    }

    fn missiles(&self) -> &Tree {
        self.index.missiles.get_or_init(|| self.tree(&|object| matches!(object.role, Role::Missile(_))))
    }
}

impl Environment for Lookout<'_> {
    fn tick(&self) -> u64 {
        self.world.tick
    }

    fn level(&self) -> &Level {
        &self.index.level
    }

    fn traffic(&self) -> &Traffic {
        &self.index.traffic
    }

    fn obstacle(&self, id: Id) -> Option<Obstacle> {
        self.world.living(id).map(|object| self.as_obstacle(object))
    }

    fn obstacles_near(&self, center: DVec3, reach: f64, seconds: f64, visit: &mut dyn FnMut(&Obstacle)) {
        self.near(self.solids(), center, reach, seconds, &mut |object| visit(&self.as_obstacle(object)));
    }

    fn hazards_near(&self, center: DVec3, reach: f64, seconds: f64, visit: &mut dyn FnMut(&Obstacle)) {
        let is_hazard = |object: &Object| match &object.role {
            Role::Body(_) => !object.is_still(self.world.tick),
            Role::Ship(_) => self.traffic().member(object.entity.id).is_none(),
            Role::Missile(_) | Role::Bullet(_) => false,
        };
        let hazards = self.index.hazards.get_or_init(|| self.tree(&is_hazard));
        self.near(hazards, center, reach, seconds, &mut |object| visit(&self.as_obstacle(object)));
    }

    fn outline(&self, id: Id, eye: DVec3, reach: f64, grain: f64) -> Vec<Facet> {
        let Some((Object { entity, .. }, hull)) = self.solid(id) else { return Vec::new() };
        let (center, attitude) = (entity.position.xyz(), &entity.attitude);
        let outline =
            hull.collider.outline(attitude.local(eye - center), [reach, grain], attitude.dimensions());
        outline.iter().map(|facet| facet.placed(center, attitude)).collect()
    }

    fn rim(&self, id: Id) -> Vec<Facet> {
        self.world.rim(id)
    }

    fn touches(&self, ship: Id, [from, to]: [&State; 2], other: Id) -> bool {
        let Some(((ship, own), (other, hull))) = self.solid(ship).zip(self.solid(other)) else {
            return false;
        };
        let attitude = ship.entity.attitude.facing(from.nose);
        let stride = Stride {
            from: from.position,
            attitude,
            travel: to.position - from.position,
            swing: Turn::between(from.nose, to.nose, attitude.top()).vector(),
            ..Stride::at_rest(0, &ship.entity)
        };
        first_touch([(&stride, Some(own)), (&Stride::at_rest(0, &other.entity), Some(hull))]).is_some()
    }

    fn contains(&self, id: Id, point: DVec3) -> bool {
        self.world.living(id).is_some_and(|object| object.covers(point))
    }

    fn overlapping(&self, ship: Id) -> Vec<Id> {
        let touching = &self.world.touching;
        let reversed =
            self.index.reversed_touches.get_or_init(|| inserted(touching.iter().map(|&[a, b]| [b, a])));
        [reversed, touching]
            .iter()
            .flat_map(|pairs| pairs.range([ship, Id(0)]..=[ship, Id(u32::MAX)]))
            .map(|pair| pair[1])
            .collect()
    }

    fn path_position(&self, id: Id, seconds: f64) -> Option<DVec3> {
        let object = self.world.living(id)?;
        let motion = object.track()?.motion(self.world.tick, seconds * TICKS_A_SECOND);
        Some(motion.map_or(object.entity.position.xyz(), |(position, _)| position))
    }
}

impl Surroundings for Lookout<'_> {
    fn entity(&self, id: Id) -> Option<&Entity> {
        self.world.living(id).map(|object| &object.entity)
    }

    fn solids_near(&self, center: DVec3, reach: f64, seconds: f64, visit: &mut dyn FnMut(&Entity)) {
        self.near(self.solids(), center, reach, seconds, &mut |object| visit(&object.entity));
    }

    fn gap(&self, entity: &Entity, from: DVec3) -> f64 {
        self.world.living(entity.id).map_or(f64::INFINITY, |object| object.gap(from))
    }

    fn nearest(&self, from: DVec3, range: f64, wanted: &dyn Fn(&Entity) -> bool) -> Option<&Entity> {
        let (objects, mut bound, mut best) = (&self.world.objects, range * range.abs(), usize::MAX);
        for tree in [self.solids(), self.missiles()] {
            tree.nearest(from, &mut bound, &mut |index, bound| {
                let (object, offer) = (&objects[index], |gap: f64| (gap * gap, index));
                let least = (object.entity.position.xyz().distance(from) - object.entity.radius).max(0.0);
                if offer(least) < (*bound, best)
                    && wanted(&object.entity)
                    && offer(object.gap(from)) < (*bound, best)
                {
                    (*bound, best) = offer(object.gap(from));
                }
            });
        }
        objects.get(best).map(|object| &object.entity)
    }

    fn is_armed(&self, id: Id) -> bool {
        self.world
            .living(id)
            .is_some_and(|object| object.batteries.iter().any(|it| it.hardpoint.targets != Targets::Missiles))
    }

    fn engine(&self, id: Id) -> Option<Engine> {
        Some(self.world.living(id)?.vessel()?.engine)
    }

    fn core(&self, id: Id) -> Option<Core> {
        Some(self.solid(id)?.1.core())
    }

    fn near_side(&self, id: Id, gun: DVec3, range: f64) -> Option<Core> {
        let (Object { entity, .. }, hull) = self.solid(id).filter(|(_, hull)| hull.lever > 0.0)?;
        let gun = entity.attitude.local(gun - entity.position.xyz());
        cores::near_side(&hull.collider, entity.attitude.dimensions(), gun, range)
    }

    fn time_to_hull(&self, id: Id, from: DVec3, velocity: DVec3, radius: f64, seconds: f64) -> Option<f64> {
        let (Object { entity, .. }, hull) = self.solid(id)?;
        let ball = Collider::new(vec![Part::sphere(Vector::ZERO, radius)]).ok()?;
        let ball = Body::new(&ball, Vector::of(from)).with_velocity(Vector::of(velocity));
        let hull = Body::new(&hull.collider, Vector::ZERO).with_rotation(entity.rotation());
        Some(sweep(&Sweep::new(ball, hull, seconds).with_ignore_separating(true)).ok()??.time)
    }
}

impl World {
    /// A planning ship's dealings with the others.
    pub(crate) fn guide(&self, id: Id) -> Option<&Guide> {
        Some(&self.living(id)?.cockpit()?.planner()?.guide)
    }

    /// A body that covers this point.
    pub(crate) fn body_at(&self, position: Vector) -> Option<Id> {
        self.objects
            .iter()
            .find(|it| it.entity.kind == EntityKind::Body && it.covers(position.xyz()))
            .map(|body| body.entity.id)
    }

    /// The bodies that stand still now. It is the level of the last tick unless one of them has changed.
    pub(super) fn current_level(&self) -> Arc<Level> {
        // A body's parts change only along with its radius.
        let stamp =
            |&Object { entity: Entity { id, position, heading, attitude, radius, .. }, .. }: &Object| {
                let bits = |number: f64| (number + 0.0).to_bits();
                let stamp =
                    name(&[id.0.into(), bits(position.x), bits(position.y), bits(heading), bits(radius)]);
                let Attitude::Free(turn) = attitude else { return (id, stamp) };
                (id, [position.z, turn.x, turn.y, turn.z, turn.w].map(bits).into_iter().fold(stamp, mix))
            };
        let bodies = self.objects.iter().filter(|object| object.is_still(self.tick)).map(stamp);
        if bodies.clone().map(|(_, stamp)| stamp).eq(self.level.stamps.iter().copied()) {
            return self.level.clone();
        }
        Arc::new(self.level.revised(&Vec::from_iter(bodies), &|id| self.rim(id)))
    }

    fn rim(&self, id: Id) -> Vec<Facet> {
        let Some(Object { entity, hull: Some(hull), .. }) = self.living(id) else { return Vec::new() };
        hull.rim().iter().map(|facet| facet.placed(entity.position.xyz(), &entity.attitude)).collect()
    }

    /// What a living ship's pilot has in mind.
    pub(crate) fn insight(&self, id: Id) -> Option<Insight> {
        let member = |object: &Object| {
            object
                .vessel()
                .filter(|it| it.slip.is_none())?
                .cockpit
                .as_ref()?
                .planner()?
                .member(&object.vessel()?.agent(&object.entity))
        };
        let (object, traffic) =
            (self.living(id)?, Traffic::new(self.objects.iter().filter_map(member).collect()));
        let index = Index::new(self, traffic, self.current_level());
        Some(object.cockpit()?.insight(&object.ship()?, &Lookout { world: self, index: &index }))
    }
}

impl Object {
    fn covers(&self, point: DVec3) -> bool {
        self.hull.is_some() && self.gap(point) == 0.0
    }
}
