//! `World::set`: mirroring a game's own physics, and changing what an entity has.

use glam::DVec3;

use super::edge::{EDGE, confined, inside};
use super::object::{Object, Role, check_engine, check_spin};
use super::{Placement, World};
use crate::math::turn::angle_between;
use crate::math::{Attitude, Limit, TICK, check};
use crate::pilot::Facing;
use crate::{Engine, Entity, EntityKind, Error, ErrorKind, Id, Result, Vector};

impl World {
    /// Mirrors something that the game's own physics moves, or changes what it has. It may be called at every tick.
    ///
    /// A body that is given a position or a velocity leaves its path. A ship that goes where it points keeps the part of a
    /// velocity that is not along its nose for one tick.
    pub fn set(&mut self, id: Id, placement: Placement) -> Result<()> {
        let (index, dimensions) = (self.index(id)?, self.level.dimensions);
        let position =
            placement.position.map(|position| inside("position", position, dimensions)).transpose()?;
        let velocity =
            placement.velocity.map(|velocity| inside("velocity", velocity, dimensions)).transpose()?;
        let present = Some(self.objects[index].entity.attitude);
        let facing = Some(placement.facing).filter(|facing| *facing != Facing::default());
        let attitude = facing.map(|facing| facing.attitude(dimensions, present)).transpose()?;
        self.check_changes(&self.objects[index].entity, &placement)?;
        let object = &mut self.objects[index];
        object.change(&placement);
        if position.or(velocity).is_some() || attitude.is_some() {
            object.place(position, velocity, attitude, self.tick);
        }
        Ok(())
    }

    fn check_changes(&self, entity: &Entity, placement: &Placement) -> Result<()> {
        let Placement { angular_velocity, health, engine, target, .. } = *placement;
        for (field, is_given, applies, owner) in [
            ("angularVelocity", angular_velocity.is_some(), entity.kind == EntityKind::Body, "a body"),
            ("health", health.is_some(), entity.health.is_some(), "a ship, or a missile that has a radius"),
            ("engine", engine.is_some(), entity.kind == EntityKind::Ship, "a ship"),
            ("target", target.is_some(), entity.kind == EntityKind::Missile, "a missile"),
        ] {
            if is_given && !applies {
                return Err(Error::of(ErrorKind::Unsupported, field, format!("is only for {owner}")));
            }
        }
        if target == Some(entity.id) {
            return Err(Error::of(ErrorKind::Unsupported, "target", "must not be the missile itself"));
        }
        check_spin(angular_velocity.unwrap_or_default(), self.level.dimensions)?;
        check::positive("health", health.unwrap_or(1.0))?;
        engine.iter().try_for_each(check_engine)?;
        target.map_or(Ok(()), |target| self.check_quarry(target))
    }
}

impl Object {
    fn change(&mut self, placement: &Placement) {
        let entity = &mut self.entity;
        entity.set_spin(placement.angular_velocity.map_or(entity.spin, Vector::xyz));
        entity.health = placement.health.or(entity.health);
        match (&mut self.role, placement.engine, placement.target) {
            (Role::Ship(vessel), Some(engine), _) if engine != vessel.engine => {
                if vessel.engine.can_slip() && !engine.can_slip() {
                    let nose = entity.attitude.nose();
                    vessel.speed = entity.velocity.xyz().dot(nose).limit(0.0, EDGE);
                    entity.velocity = Vector::of(nose * vessel.speed);
                }
                vessel.engine = engine;
                vessel.cockpit.iter_mut().for_each(|cockpit| cockpit.displaced());
            }
            (Role::Missile(homing), _, Some(target)) if target != homing.target => {
                (homing.target, entity.target) = (target, Some(target));
                homing.missile.watch = Default::default();
            }
            _ => {}
        }
    }

    fn place(
        &mut self,
        position: Option<DVec3>,
        velocity: Option<DVec3>,
        attitude: Option<Attitude>,
        tick: u64,
    ) {
        let Self { entity, role, turned_at, .. } = self;
        let before = *entity;
        let (steers, carried) = match role {
            Role::Body(_) => (false, DVec3::ZERO),
            Role::Ship(vessel) => (!vessel.engine.can_slip(), DVec3::ZERO),
            Role::Missile(homing) => (true, homing.missile.carried),
            Role::Bullet(_) => (true, DVec3::ZERO),
        };
        let old = before.velocity.xyz();
        let facing = velocity.filter(|&velocity| steers && velocity != carried && velocity != old);
        let attitude =
            attitude.or(facing.map(|it| before.attitude.facing(it - carried))).unwrap_or(before.attitude);
        // Scaling a quaternion to length 1 again may change its last bits, which is no turn.
        let has_turned = before.attitude.turn_to(&attitude).length() > attitude.dimensions().pick(0.0, 1e-12);
        entity.set_attitude(if has_turned { attitude } else { before.attitude });
        let nose = entity.attitude.nose();
        let turned = if steers && has_turned { nose * old.distance(carried) + carried } else { old };
        entity.velocity = Vector::of(confined(velocity.unwrap_or(turned)));
        entity.position = position.map_or(before.position, Vector::of);
        let speed = (entity.velocity.xyz() - carried).dot(nose).limit(0.0, EDGE);
        match role {
            Role::Body(track) => {
                *turned_at = has_turned.then_some(tick).or(*turned_at);
                *track = track.take().filter(|_| position.or(velocity).is_none());
            }
            _ if *entity == before => {}
            Role::Ship(vessel) => {
                vessel.speed = speed;
                if vessel.slip.is_some() || !obeys(&vessel.engine, &before, entity) {
                    vessel.slip = Some(if steers {
                        confined(entity.velocity.xyz() - nose * speed)
                    } else {
                        DVec3::ZERO
                    });
                    vessel.cockpit.iter_mut().for_each(|cockpit| cockpit.displaced());
                }
            }
            Role::Missile(homing) => {
                homing.missile.place(entity.position.xyz(), &entity.attitude, speed);
                entity.velocity = Vector::of(nose * speed + carried);
            }
            Role::Bullet(_) => {}
        }
    }
}

/// Whether a ship is put within half a tick's effort of where its own engine took it. Then the game flies its
/// pilot's controls with another integrator, and the pilot's plan still holds.
fn obeys(engine: &Engine, flown: &Entity, put: &Entity) -> bool {
    let (change, speed) = (engine.acceleration * TICK, flown.velocity.length());
    let swing = engine.swing();
    flown.velocity.distance(put.velocity) <= change / 2.0
        && angle_between(flown.attitude.nose(), put.attitude.nose()) <= swing / 2.0
        && flown.position.distance(put.position) <= (change + speed * swing) * TICK
}
