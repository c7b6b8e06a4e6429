//! Finds all that may happen within a tick, and then lets it happen in the order of time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use super::edge::confined;
use super::object::{Object, Role};
use super::stride::{Stride, first_touch};
use super::{Event, EventKind, MOST_WRECKS, World};
use crate::math::Area;
use crate::math::capsule;
use crate::math::tree::{Item, Tree};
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
    pub(super) fn can_touch(&self, other: &Self) -> bool {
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

pub(super) fn tree_of<'a>(strides: impl Iterator<Item = (usize, &'a Stride)>) -> Tree {
    let item = |(index, stride): (usize, &Stride)| {
        let (center, radius) = stride.bounds();
        Item::still(index, Area::around(center, radius))
    };
    Tree::new(strides.map(item).collect())
}

impl World {
    /// The first `solids` of the strides are those of bodies and ships.
    pub(super) fn find_contacts(&self, strides: &[Stride], solids: usize, incidents: &mut Vec<Incident>) {
        let tree = tree_of(strides[..solids].iter().enumerate());
        // Ships that overlap from the start. A heap of them needs one collision each, not one for each pair.
        let (mut doomed, mut tried) = (vec![false; self.objects.len()], vec![false; self.objects.len()]);
        let is_near =
            tree.crowded(&|a, b| a != b && !strides[a].is_level && strides[a].may_touch(&strides[b]));
        for (_, stride) in
            strides.iter().enumerate().filter(|(index, _)| is_near.get(*index).is_none_or(|it| *it))
        {
            let (object, at) = (&self.objects[stride.object], stride.object);
            if object.entity.kind == EntityKind::Body || doomed[at] && object.touch_damage.is_none() {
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
                    doomed[at] |= other.touch_damage.is_none();
                    doomed[other_at] |=
                        other.entity.kind == EntityKind::Ship && object.touch_damage.is_none();
                }
                let cause =
                    if crash { Cause::Crash(other_at, point) } else { Cause::Strike(other_at, point) };
                incidents.push(Incident { time, object: at, cause });
            });
        }
    }

    /// Bullets that meet missiles. `strides` are those of both, of which only missiles can have a radius.
    pub(super) fn find_interceptions(&self, strides: &[Stride], incidents: &mut Vec<Incident>) {
        if strides.iter().all(|stride| stride.radius == 0.0) {
            return;
        }
        let tree = tree_of(strides.iter().enumerate().filter(|(_, stride)| stride.radius > 0.0));
        for stride in strides {
            let Object { entity, role: Role::Bullet(bullet), .. } = &self.objects[stride.object] else {
                continue;
            };
            let (center, radius) = stride.bounds();
            tree.overlapping(Area::around(center, radius), &mut |index| {
                let against = &strides[index];
                let Object { entity: missile, role: Role::Missile(homing), .. } =
                    &self.objects[against.object]
                else {
                    return;
                };
                let is_own = if missile.team.is_some() {
                    missile.team == entity.team
                } else {
                    homing.spared.contains(&bullet.owner)
                };
                let touch = capsule::first_touch(
                    against.from - stride.from,
                    against.travel - stride.travel,
                    against.radius,
                );
                if let Some(time) = touch.filter(|&time| !is_own && time <= stride.end.min(against.end)) {
                    let cause = Cause::Strike(against.object, Vector::of(stride.position(time)));
                    incidents.push(Incident { time, object: stride.object, cause });
                }
            });
        }
    }

    /// `strides` are those of bodies and ships.
    pub(super) fn settle(&mut self, incidents: Vec<Incident>, strides: &[Stride], events: &mut Vec<Event>) {
        let touched = std::mem::take(&mut self.touching);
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
                    let ships = parties.map(|at| Some(at).filter(|&at| self.is_living_ship(at)));
                    if ships == [None; 2] || parties.iter().any(|&at| ended[at] < time - TOGETHER) {
                        continue;
                    }
                    let other_id = self.objects[other].entity.id;
                    let pair @ [a, b] = [id.min(other_id), id.max(other_id)];
                    if !self.touching.insert(pair) || touched.contains(&pair) {
                        continue;
                    }
                    self.report(EventKind::Collision { a, b, point }, events);
                    let damage = [other, object].map(|at| self.objects[at].touch_damage);
                    lost = [0, 1].map(|side| ships[side].filter(|&at| self.harm(at, damage[side])));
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
                if self.objects[at].hull.is_some() {
                    // A ship that slides has several strides.
                    let is_earlier = |stride: &Stride| (stride.object, stride.end) < (at, time.min(1.0));
                    self.wreck(&strides[strides.partition_point(is_earlier)], time);
                }
                self.objects[at].entity.alive = false;
                self.report(EventKind::Destroyed { id: self.objects[at].entity.id }, events);
            }
        }
        self.objects.retain(|object| object.entity.alive);
        let mut touching = std::mem::take(&mut self.touching);
        touching.retain(|pair| pair.iter().all(|&id| self.find(id).is_some()));
        self.touching = touching;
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
        self.harm(target, damage)
    }

    /// Without a `damage` it takes all. Returns whether that was the last of its health.
    fn harm(&mut self, target: usize, damage: Option<f64>) -> bool {
        let Some(health) = &mut self.objects[target].entity.health else { return false };
        let damage = damage.unwrap_or(*health);
        *health -= damage;
        // Ten hits of 0.1 must destroy a ship of health 1, despite rounding.
        *health <= 1e-9 * damage
    }

    /// Leaves a ship's wreck where it was at `time`.
    fn wreck(&mut self, stride: &Stride, time: f64) {
        let wreck = &mut self.objects[stride.object].entity;
        wreck.position = Vector::of(confined(stride.position(time)));
        wreck.set_attitude(stride.attitude(time));
        (wreck.velocity, wreck.alive, wreck.health) = (Vector::ZERO, false, Some(0.0));
        let wreck = *wreck;
        Arc::make_mut(&mut self.wrecks).push(wreck);
    }
}
