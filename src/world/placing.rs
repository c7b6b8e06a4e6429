//! `World::set`: mirroring a game's own physics, and changing what an entity has.

use glam::DVec2;

use super::edge::{EDGE, confined, inside};
use super::object::{Object, Role, check_engine, check_spin};
use super::{Placement, World};
use crate::math::{Limit, TICK, angle, check};
use crate::navigation::Motion;
use crate::{Engine, Entity, EntityKind, Error, ErrorKind, Id, Result, Vector};

impl World {
    /// Mirrors something that the game's own physics moves, or changes what it has. It may be called at every tick.
    ///
    /// A body that is given a position or a velocity leaves its path. A ship that goes where it points keeps the part of a
    /// velocity that is not along its nose for one tick.
    pub fn set(&mut self, id: Id, placement: Placement) -> Result<()> {
        let index = self.index(id)?;
        let position = placement.position.map(|position| inside("position", position)).transpose()?;
        let velocity = placement.velocity.map(|velocity| inside("velocity", velocity)).transpose()?;
        let heading = placement.heading.map(|heading| check::finite("heading", heading)).transpose()?;
        self.check_changes(&self.objects[index].entity, &placement)?;
        let object = &mut self.objects[index];
        object.change(&placement);
        if position.or(velocity).is_some() || heading.is_some() {
            object.place(position, velocity, heading, self.tick);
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
        check_spin(angular_velocity.unwrap_or(0.0))?;
        check::positive("health", health.unwrap_or(1.0))?;
        engine.iter().try_for_each(check_engine)?;
        target.map_or(Ok(()), |target| self.check_quarry(target))
    }
}

impl Object {
    fn change(&mut self, placement: &Placement) {
        let entity = &mut self.entity;
        entity.angular_velocity = placement.angular_velocity.unwrap_or(entity.angular_velocity);
        entity.health = placement.health.or(entity.health);
        match (&mut self.role, placement.engine, placement.target) {
            (Role::Ship(vessel), Some(engine), _) if engine != vessel.engine => {
                if Motion::of(vessel.engine).can_slip() && !Motion::of(engine).can_slip() {
                    let nose = angle::unit(entity.heading);
                    vessel.speed = entity.velocity.xy().dot(nose).limit(0.0, EDGE);
                    entity.velocity = Vector::planar(nose * vessel.speed);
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

    fn place(&mut self, position: Option<DVec2>, velocity: Option<DVec2>, heading: Option<f64>, tick: u64) {
        let Self { entity, role, turned_at, .. } = self;
        let before = *entity;
        let (steers, carried) = match role {
            Role::Body(_) => (false, DVec2::ZERO),
            Role::Ship(vessel) => (!Motion::of(vessel.engine).can_slip(), DVec2::ZERO),
            Role::Missile(homing) => (true, homing.missile.carried.truncate()),
            Role::Bullet(_) => (true, DVec2::ZERO),
        };
        let old = before.velocity.xy();
        let facing = velocity.filter(|&velocity| steers && velocity != carried && velocity != old);
        entity.heading =
            heading.map(angle::wrap).or(facing.map(|it| angle::of(it - carried))).unwrap_or(before.heading);
        let (nose, has_turned) = (angle::unit(entity.heading), entity.heading != before.heading);
        let turned = if steers && has_turned { nose * old.distance(carried) + carried } else { old };
        entity.velocity = Vector::planar(confined(velocity.unwrap_or(turned)));
        entity.position = position.map_or(before.position, Vector::planar);
        let speed = (entity.velocity.xy() - carried).dot(nose).limit(0.0, EDGE);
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
                        confined(entity.velocity.xy() - nose * speed)
                    } else {
                        DVec2::ZERO
                    });
                    vessel.cockpit.iter_mut().for_each(|cockpit| cockpit.displaced());
                }
            }
            Role::Missile(homing) => {
                homing.missile.place(entity.position.xy(), entity.heading, speed);
                entity.velocity = Vector::planar(nose * speed + carried);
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
        && angle::wrap(flown.heading - put.heading).abs() <= swing / 2.0
        && flown.position.distance(put.position) <= (change + speed * swing) * TICK
}
