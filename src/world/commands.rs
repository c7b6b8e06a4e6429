//! What a caller does to a world between ticks. Each call checks everything before it changes anything.

use std::sync::Arc;

use glam::DVec3;

use super::edge::inside;
use super::hull::Hull;
use super::object::{Homing, Object, Role, Start, Vessel, check_spin, missile_health};
use super::state::{MOST_ENTITIES, about, not_a_ship};
use super::track::PathFollower;
use super::{BodySpec, MissileSpec, ShipSpec, World};
use crate::math::random::mix;
use crate::math::{Dimensions, angle, check};
use crate::pilot::{Cockpit, Facing, needs_space};
use crate::{Controls, EntityKind, Error, ErrorKind, Id, Missile, Result, Vector};

/// A ship may be the launcher of a missile that starts within so many of its radii of its position.
const LAUNCH_RAIL: f64 = 2.0;

impl World {
    /// Adds a body. Its path cannot be a callback. In a planar world, its parts and its path must lie in the plane.
    pub fn add_body(&mut self, spec: BodySpec) -> Result<Id> {
        let dimensions = self.level.dimensions;
        let mut start = Start {
            position: inside("position", spec.position, dimensions)?,
            velocity: inside("velocity", spec.velocity, dimensions)?,
            attitude: spec.facing.attitude(dimensions, None)?,
            team: spec.team,
        };
        let track = spec.path.map(|path| PathFollower::new(path, self.tick, dimensions)).transpose();
        let track = track.map_err(|error| error.within("path"))?;
        if let Some(track) = &track {
            if start.velocity != DVec3::ZERO {
                return Err(Error::of(ErrorKind::Unsupported, "velocity", "cannot be given with a path"));
            }
            (start.position, start.velocity) = track.motion(self.tick, 0.0).unwrap_or_default();
        }
        let hull = Hull::new(spec.collider, dimensions)?;
        let mut body =
            Object::new(self.next_id()?, start, Some(hull), Role::Body(track)).fitted(spec.fittings)?;
        body.entity.set_spin(check_spin(spec.angular_velocity, dimensions)?);
        Ok(self.admit(body.with_solid(spec.solid)))
    }

    /// Adds a ship. In a planar world, its parts must lie in the plane.
    pub fn add_ship(&mut self, spec: ShipSpec) -> Result<Id> {
        let dimensions = self.level.dimensions;
        let (id, position) = (self.next_id()?, inside("position", spec.position, dimensions)?);
        if spec.facing == (Facing { up: spec.facing.up, ..Facing::default() }) {
            return Err(Error::new(dimensions.pick("heading", "direction"), "is missing"));
        }
        let attitude = spec.facing.attitude(dimensions, None)?;
        let cockpit = Cockpit::new(spec.pilot, mix(mix(0, self.seed), id.0.into()), dimensions);
        let cockpit = cockpit.map_err(|error| error.within("pilot"))?;
        let vessel = Vessel::new(spec.speed, spec.engine, cockpit)?;
        let start = Start { position, velocity: attitude.nose() * spec.speed, attitude, team: spec.team };
        let mut ship =
            Object::new(id, start, Some(Hull::new(spec.collider, dimensions)?), Role::Ship(vessel))
                .fitted(spec.fittings)?
                .with_gun(spec.gun)?;
        ship.entity.health = Some(check::positive("health", spec.health)?);
        Ok(self.admit(ship))
    }

    /// Launches a missile at a ship, a body, or a missile that has a radius. Once that is gone, the missile flies straight.
    pub fn add_missile(&mut self, spec: impl Into<MissileSpec>, target: Id) -> Result<Id> {
        let MissileSpec { mut launch, damage, team, radius, health, launcher } = spec.into();
        let dimensions = self.level.dimensions;
        if dimensions == Dimensions::Three {
            let level = Vector::planar(angle::unit(check::finite("heading", launch.heading)?));
            launch.direction = launch.direction.or(Some(level));
        } else if launch.direction.is_some() {
            return Err(needs_space("direction", "a heading"));
        }
        let health = missile_health(radius, health)?;
        let missile = Missile::new(launch)?;
        let state = missile.state();
        let (position, velocity) =
            (inside("position", state.position, dimensions)?, inside("speed", state.velocity, dimensions)?);
        damage.map(|damage| check::non_negative("damage", damage)).transpose()?;
        self.check_quarry(target)?;
        launcher.map_or(Ok(()), |launcher| self.check_issued("launcher", launcher))?;
        let facing =
            state.direction.map_or(Facing::heading(state.heading), |it| Facing::default().with_direction(it));
        let (id, start) = (
            self.next_id()?,
            Start { position, velocity, attitude: facing.attitude(dimensions, None)?, team },
        );
        let spared = launcher.map_or_else(|| self.likely_launchers(&start), |launcher| vec![launcher]);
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

    /// For a missile whose launcher is not stated: all that it starts inside, or else the nearest ship. Enemies never count.
    fn likely_launchers(&self, missile: &Start) -> Vec<Id> {
        let (mut around, mut beside, mut least) = (Vec::new(), None, f64::INFINITY);
        for object @ Object { entity, .. } in self.objects.iter().filter(|object| object.hull.is_some()) {
            let reach = LAUNCH_RAIL * entity.radius;
            if entity.position.xyz().distance_squared(missile.position) > reach * reach
                || entity.is_enemy_of(missile.team)
            {
                continue;
            }
            match object.gap(missile.position) {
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
        let (index, hull) = (self.index(id)?, Hull::new(collider, self.level.dimensions)?);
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
