//! Finds all that may happen within a tick, and then lets it happen in the order of time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use super::edge::confined;
use super::object::{Object, Role};
use super::stride::{Stride, first_touch};
use super::{Event, EventKind, MOST_WRECKS, World};
use crate::math::tree::{Item, Tree};
use crate::math::{Area, angle};
use crate::{EntityKind, Vector};

/// Collisions within this share of a tick happen together, so rounding spares no ship of a pile-up.
const TOGETHER: f64 = 1e-9;

/// What will happen to an object, unless it or the other party is gone by then.
pub(super) struct Incident {
    /// As a share of the tick.
    pub time: f64,
    pub object: usize,
    pub cause: Cause,
}

#[derive(Clone, Copy)]
pub(super) enum Cause {
    /// A ship meets this object, at this point.
    Crash(usize, Vector),
    /// A bullet or a missile does.
    Strike(usize, Vector),
    /// A bullet or a missile has flown as far as it can.
    Expiry,
}

impl Incident {
    /// A total order, by time and then by object, so that it does not depend on the order of discovery.
    fn rank(&self) -> (u64, usize, usize) {
        let other = if let Cause::Crash(other, _) | Cause::Strike(other, _) = self.cause {
            other
        } else {
            usize::MAX
        };
        ((self.time + 0.0).to_bits(), self.object, other)
    }
}

impl Object {
    fn can_touch(&self, other: &Self) -> bool {
        let (id, team) = (other.entity.id, other.entity.team);
        let is_ship = other.entity.kind == EntityKind::Ship;
        let friend = is_ship && team.is_some() && team == self.entity.team;
        match &self.role {
            Role::Body(_) => false,
            Role::Ship(_) => self.entity.id != id,
            Role::Missile(homing) => id == homing.target || !(friend || homing.spared.contains(&id)),
            Role::Bullet(bullet) => !friend && id != bullet.owner,
        }
    }
}

impl World {
    /// The first `solids` of the strides are those of bodies and ships.
    pub(super) fn find_contacts(&self, strides: &[Stride], solids: usize, incidents: &mut Vec<Incident>) {
        let item = |(index, stride): (usize, &Stride)| {
            let (center, radius) = stride.bounds();
            Item::still(index, Area::around(center, radius))
        };
        let tree = Tree::new(strides[..solids].iter().enumerate().map(item).collect());
        // Ships that overlap from the start. A heap of them needs one collision each, not one for each pair.
        let (mut doomed, mut tried) = (vec![false; self.objects.len()], vec![false; self.objects.len()]);
        for stride in strides {
            let (object, at) = (&self.objects[stride.object], stride.object);
            if object.entity.kind == EntityKind::Body || doomed[at] {
                continue;
            }
            tried[at] = true;
            let (center, radius) = stride.bounds();
            tree.overlapping(Area::around(center, radius), &mut |index| {
                let (against, other_at) = (&strides[index], strides[index].object);
                let other = &self.objects[other_at];
                let is_repeat = object.hull.is_some() && tried[other_at];
                if is_repeat || doomed[at] && doomed[other_at] || !object.can_touch(other) {
                    return;
                }
                let sides = [(stride, object.hull.as_deref()), (against, other.hull.as_deref())];
                let Some((time, point)) = first_touch(sides) else { return };
                let crash = object.hull.is_some();
                if crash && time == 0.0 {
                    (doomed[at], doomed[other_at]) = (true, other.entity.kind == EntityKind::Ship);
                }
                let cause =
                    if crash { Cause::Crash(other_at, point) } else { Cause::Strike(other_at, point) };
                incidents.push(Incident { time, object: at, cause });
            });
        }
    }

    /// `strides` are those of bodies and ships.
    pub(super) fn settle(&mut self, incidents: Vec<Incident>, strides: &[Stride], events: &mut Vec<Event>) {
        if incidents.is_empty() {
            return;
        }
        // A heap adds far less code to the wasm than a sort does.
        let ranked = incidents.iter().enumerate().map(|(at, it)| Reverse((it.rank(), at)));
        let mut queue: BinaryHeap<_> = ranked.collect();
        let mut ended = vec![f64::INFINITY; self.objects.len()];
        while let Some(Reverse((_, next))) = queue.pop() {
            let Incident { time, object, cause } = incidents[next];
            let id = self.objects[object].entity.id;
            let mut lost = [None; 2];
            match cause {
                Cause::Crash(other, point) => {
                    let parties = [object, other];
                    lost = parties.map(|at| Some(at).filter(|&at| self.is_living_ship(at)));
                    if lost == [None; 2] || parties.iter().any(|&at| ended[at] < time - TOGETHER) {
                        continue;
                    }
                    let other = self.objects[other].entity.id;
                    self.report(EventKind::Collision { a: id.min(other), b: id.max(other), point }, events);
                }
                _ if !self.objects[object].entity.alive => {}
                Cause::Strike(other, point) if self.objects[other].entity.alive => {
                    lost[0] = self.strike(object, other, point, events).then_some(other);
                }
                Cause::Strike(..) => {}
                Cause::Expiry => {
                    self.objects[object].entity.alive = false;
                    if self.objects[object].entity.kind == EntityKind::Missile {
                        self.report(EventKind::Spent { id }, events);
                    }
                }
            }
            for at in lost.into_iter().flatten() {
                ended[at] = time;
                self.destroy(&strides[strides.partition_point(|stride| stride.object < at)], time, events);
            }
        }
        self.objects.retain(|object| object.entity.alive);
        if let Some(surplus @ 1..) = self.wrecks.len().checked_sub(MOST_WRECKS) {
            Arc::make_mut(&mut self.wrecks).drain(..surplus);
        }
    }

    fn is_living_ship(&self, at: usize) -> bool {
        let entity = &self.objects[at].entity;
        entity.alive && entity.kind == EntityKind::Ship
    }

    /// Returns whether the hit took the last of the target's health.
    fn strike(&mut self, projectile: usize, target: usize, point: Vector, events: &mut Vec<Event>) -> bool {
        let Object { entity, role, .. } = &mut self.objects[projectile];
        entity.alive = false;
        let (by, damage) = match role {
            Role::Bullet(bullet) => (bullet.owner, Some(bullet.damage)),
            Role::Missile(homing) => (entity.id, homing.damage),
            Role::Body(_) | Role::Ship(_) => return false,
        };
        self.report(EventKind::Hit { by, target: self.objects[target].entity.id, point }, events);
        let Some(health) = &mut self.objects[target].entity.health else { return false };
        let damage = damage.unwrap_or(*health);
        *health -= damage;
        // Ten hits of 0.1 must destroy a ship of health 1, despite rounding.
        *health <= 1e-9 * damage
    }

    /// Leaves a ship's wreck where it was at `time`.
    fn destroy(&mut self, stride: &Stride, time: f64, events: &mut Vec<Event>) {
        let wreck = &mut self.objects[stride.object].entity;
        wreck.position = Vector::planar(confined(stride.position(time)));
        wreck.heading = angle::wrap(stride.heading(time));
        (wreck.velocity, wreck.alive, wreck.health) = (Vector::ZERO, false, Some(0.0));
        let wreck = *wreck;
        Arc::make_mut(&mut self.wrecks).push(wreck);
        self.report(EventKind::Destroyed { id: wreck.id }, events);
    }
}
