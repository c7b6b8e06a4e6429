//! What a caller does to a world between ticks. Each call checks everything before it changes anything.

use std::sync::Arc;

use glam::DVec2;

use super::edge::inside;
use super::hull::Hull;
use super::object::{Homing, Object, Role, Start, Vessel, check_spin, missile_health};
use super::state::{MOST_ENTITIES, about, not_a_ship};
use super::stride::gap;
use super::track::PathFollower;
use super::{BodySpec, MissileSpec, ShipSpec, World};
use crate::math::random::mix;
use crate::math::{angle, check};
use crate::pilot::Cockpit;
use crate::{Controls, Entity, EntityKind, Error, ErrorKind, Id, Missile, Result};

/// A ship may be the launcher of a missile that starts within so many of its radii of its position.
const LAUNCH_RAIL: f64 = 2.0;

impl World {
    /// Adds a body. Its parts and its path must lie in the plane, and the path cannot be a callback.
    pub fn add_body(&mut self, spec: BodySpec) -> Result<Id> {
        let mut start = Start {
            position: inside("position", spec.position)?,
            velocity: inside("velocity", spec.velocity)?,
            heading: check::finite("heading", spec.heading)?,
            team: spec.team,
        };
        let track = spec.path.map(|path| PathFollower::new(path, self.tick)).transpose();
        let track = track.map_err(|error| error.within("path"))?;
        if let Some(track) = &track {
            if start.velocity != DVec2::ZERO {
                return Err(Error::of(ErrorKind::Unsupported, "velocity", "cannot be given with a path"));
            }
            (start.position, start.velocity) = track.motion(self.tick, 0.0).unwrap_or_default();
        }
        let hull = Hull::new(spec.collider)?;
        let mut body =
            Object::new(self.next_id()?, start, Some(hull), Role::Body(track)).fitted(spec.fittings)?;
        body.entity.angular_velocity = check_spin(spec.angular_velocity)?;
        Ok(self.admit(body.with_solid(spec.solid)))
    }

    /// Adds a ship. Its parts must lie in the plane.
    pub fn add_ship(&mut self, spec: ShipSpec) -> Result<Id> {
        let (id, position) = (self.next_id()?, inside("position", spec.position)?);
        let heading = angle::wrap(check::finite("heading", spec.heading)?);
        let cockpit = Cockpit::new(spec.pilot, mix(mix(0, self.seed), id.0.into()));
        let cockpit = cockpit.map_err(|error| error.within("pilot"))?;
        let vessel = Vessel::new(spec.speed, spec.engine, spec.gun, cockpit)?;
        let start = Start { position, velocity: angle::unit(heading) * spec.speed, heading, team: spec.team };
        let mut ship = Object::new(id, start, Some(Hull::new(spec.collider)?), Role::Ship(vessel))
            .fitted(spec.fittings)?;
        ship.entity.health = Some(check::positive("health", spec.health)?);
        Ok(self.admit(ship))
    }

    /// Launches a missile at a ship, a body, or a missile that has a radius. Once that is gone, the missile flies straight.
    pub fn add_missile(&mut self, spec: impl Into<MissileSpec>, target: Id) -> Result<Id> {
        let MissileSpec { launch, damage, team, radius, health } = spec.into();
        if launch.direction.is_some() {
            return Err(Error::of(
                ErrorKind::Unsupported,
                "direction",
                "cannot be given, since a world is planar; give a heading",
            ));
        }
        let health = missile_health(radius, health)?;
        let missile = Missile::new(launch)?;
        let state = missile.state();
        let (position, velocity) = (inside("position", state.position)?, inside("speed", state.velocity)?);
        damage.map(|damage| check::non_negative("damage", damage)).transpose()?;
        self.check_quarry(target)?;
        let (id, start) = (self.next_id()?, Start { position, velocity, heading: state.heading, team });
        let spared = self.launchers(&start.entity(id, EntityKind::Missile, 0.0));
        let role = Role::Missile(Box::new(Homing { missile, target, damage, spared }));
        let mut missile = Object::new(id, start, None, role);
        (missile.entity.radius, missile.entity.health) = (radius, health);
        Ok(self.admit(missile))
    }

    pub(super) fn check_quarry(&self, target: Id) -> Result<()> {
        self.check_issued("target", target)?;
        if self.living(target).is_some_and(|target| !target.entity.can_be_shot()) {
            let cause = "is not a ship or a body, or a missile that has a radius";
            return Err(about("target", target, cause).with_kind(ErrorKind::Unsupported));
        }
        Ok(())
    }

    /// What a new missile passes through: all that it starts inside, or else the nearest ship. Enemies never count.
    fn launchers(&self, missile: &Entity) -> Vec<Id> {
        let (mut around, mut beside, mut least) = (Vec::new(), None, f64::INFINITY);
        for Object { entity, hull, .. } in &self.objects {
            let Some(hull) = hull else { continue };
            let reach = LAUNCH_RAIL * entity.radius;
            if entity.position.xy().distance_squared(missile.position.xy()) > reach * reach
                || entity.team.zip(missile.team).is_some_and(|(theirs, ours)| theirs != ours)
            {
                continue;
            }
            match gap(missile, entity, hull) {
                0.0 => around.push(entity.id),
                gap if gap < least && entity.kind == EntityKind::Ship => {
                    (beside, least) = (Some(entity.id), gap)
                }
                _ => {}
            }
        }
        if let Some(id) = beside.filter(|_| around.is_empty()) {
            around.push(id);
        }
        around
    }

    fn next_id(&self) -> Result<Id> {
        if self.objects.len() >= MOST_ENTITIES {
            return Err(Error::of(
                ErrorKind::OverLimit,
                "",
                "the world is full: it holds at most 100000 entities",
            ));
        }
        self.issued
            .checked_add(1)
            .map(Id)
            .ok_or_else(|| Error::of(ErrorKind::OverLimit, "", "the world has run out of ids"))
    }

    fn admit(&mut self, object: Object) -> Id {
        self.issued = object.entity.id.0;
        self.objects.push(object);
        Id(self.issued)
    }

    /// Gives a body other parts. It is then as good as new, and so is not taken to spin.
    pub(crate) fn reshape(&mut self, id: Id, collider: crate::Collider) -> Result<()> {
        let (index, hull) = (self.index(id)?, Hull::new(collider)?);
        let object = &mut self.objects[index];
        if object.entity.kind != EntityKind::Body {
            return Err(about("id", id, "is not a body").with_kind(ErrorKind::Unsupported));
        }
        (object.entity.radius, object.hull, object.turned_at) = (hull.collider.radius(), Some(hull), None);
        Ok(())
    }

    /// Sets the controls of a player's or a network pilot's ship, which hold until they are set again.
    pub fn control(&mut self, id: Id, controls: Controls) -> Result<()> {
        self.hand_controls(id, controls, None)
    }

    /// Hands a network pilot the controls for the step that starts at `tick`.
    pub fn control_at(&mut self, id: Id, tick: u64, controls: Controls) -> Result<()> {
        self.hand_controls(id, controls, Some(tick))
    }

    fn hand_controls(&mut self, id: Id, controls: Controls, tick: Option<u64>) -> Result<()> {
        let engine = self.objects[self.index(id)?].vessel().map(|vessel| vessel.engine);
        self.cockpit_mut(id)?.control(controls, tick, engine.map_or(1.0, |engine| engine.most_turn()))
    }

    /// Takes an entity out, or forgets a destroyed ship. There is no event.
    pub fn remove(&mut self, id: Id) -> Result<()> {
        if self.wreck_unless_living(id).is_some() {
            Arc::make_mut(&mut self.wrecks).retain(|wreck| wreck.id != id);
        } else {
            self.objects.remove(self.index(id)?);
        }
        Ok(())
    }

    pub(super) fn cockpit_mut(&mut self, id: Id) -> Result<&mut Cockpit> {
        let index = self.index(id)?;
        self.objects[index]
            .vessel_mut()
            .and_then(|it| it.cockpit.as_deref_mut())
            .ok_or_else(|| not_a_ship(id))
    }
}
