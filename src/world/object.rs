//! The living things of a world.

use std::sync::Arc;

use glam::DVec2;

use super::edge::EDGE;
use super::hull::Hull;
use super::track::PathFollower;
use crate::math::{Pose, angle, check};
use crate::pilot::traffic::Member;
use crate::pilot::{Cockpit, Ship};
use crate::{Engine, Entity, EntityKind, Gun, Id, Missile, Result, Team, Vector};

/// The ticks for which a body that has been turned is taken to spin.
const SPIN: u64 = 60;

#[derive(Clone)]
pub(crate) struct Object {
    /// What callers and pilots see of it.
    pub entity: Entity,
    /// Bodies and ships have one. Missiles and bullets are points.
    pub hull: Option<Arc<Hull>>,
    pub role: Role,
    /// For a body, the tick at which the game last turned it.
    pub turned_at: Option<u64>,
}

#[derive(Clone)]
pub(crate) enum Role {
    Body(Option<Arc<PathFollower>>),
    Ship(Box<Vessel>),
    Missile(Box<Homing>),
    Bullet(Bullet),
}

#[derive(Clone)]
pub(crate) struct Vessel {
    pub speed: f64,
    pub engine: Engine,
    pub gun: Option<Gun>,
    /// The first tick at which the gun can fire.
    pub loaded_at: u64,
    /// If it was placed since the last tick, the part of its velocity that is not along its nose.
    pub slip: Option<DVec2>,
    /// `None` only while its pilot thinks, when it is taken out so that the world can be borrowed.
    pub cockpit: Option<Box<Cockpit>>,
}

impl Vessel {
    pub fn new(speed: f64, engine: Engine, gun: Option<Gun>, cockpit: Cockpit) -> Result<Box<Self>> {
        engine.check().map_err(|error| error.within("engine"))?;
        for (field, value) in [
            ("speed", speed),
            ("engine.maxSpeed", engine.max_speed),
            ("engine.acceleration", engine.acceleration),
            ("engine.turnRate", engine.turn_rate),
        ] {
            if check::non_negative(field, value)? > EDGE {
                return Err(check::refuse(field, "at most 1e15", value));
            }
        }
        gun.as_ref().map(Gun::check).transpose().map_err(|error| error.within("gun"))?;
        Ok(Box::new(Self { speed, engine, gun, loaded_at: 0, slip: None, cockpit: Some(Box::new(cockpit)) }))
    }
}

#[derive(Clone)]
pub(crate) struct Homing {
    pub missile: Missile,
    pub target: Id,
    /// Without it, a hit takes all health.
    pub damage: Option<f64>,
    /// What it was launched from, and passes through.
    pub spared: Vec<Id>,
}

#[derive(Clone, Copy)]
pub(crate) struct Bullet {
    pub owner: Id,
    pub damage: f64,
    /// The ticks that it has left, which need not be whole.
    pub life: f64,
}

/// Where something starts, once checked.
#[derive(Clone, Copy)]
pub(crate) struct Start {
    pub position: DVec2,
    pub velocity: DVec2,
    pub heading: f64,
    pub team: Option<Team>,
}

impl Start {
    pub fn entity(self, id: Id, kind: EntityKind, radius: f64) -> Entity {
        Entity {
            id,
            kind,
            position: Vector::planar(self.position),
            velocity: Vector::planar(self.velocity),
            heading: angle::wrap(self.heading),
            radius,
            team: self.team,
            alive: true,
            health: None,
            fuel: None,
            blocked: None,
        }
    }
}

impl Object {
    pub fn new(id: Id, start: Start, hull: Option<Arc<Hull>>, role: Role) -> Self {
        let (kind, fuel) = match &role {
            Role::Body(_) => (EntityKind::Body, None),
            Role::Ship(_) => (EntityKind::Ship, None),
            Role::Missile(homing) => (EntityKind::Missile, Some(homing.missile.state().fuel)),
            Role::Bullet(_) => (EntityKind::Bullet, None),
        };
        let radius = hull.as_ref().map_or(0.0, |hull| hull.collider.radius());
        Self { entity: Entity { fuel, ..start.entity(id, kind, radius) }, hull, role, turned_at: None }
    }

    pub fn vessel(&self) -> Option<&Vessel> {
        if let Role::Ship(vessel) = &self.role { Some(vessel) } else { None }
    }

    pub fn vessel_mut(&mut self) -> Option<&mut Vessel> {
        if let Role::Ship(vessel) = &mut self.role { Some(vessel) } else { None }
    }

    pub fn cockpit(&self) -> Option<&Cockpit> {
        self.vessel()?.cockpit.as_deref()
    }

    /// The plan that it shares. A ship that the game moves does not keep to its pilot's.
    pub fn member(&self) -> Option<Member> {
        let planner = self.vessel().filter(|vessel| vessel.slip.is_none())?.cockpit.as_ref()?.planner()?;
        let Entity { id, position, radius, .. } = self.entity;
        let (course, claim) = (planner.course.clone()?, planner.guide.courtesy.claim.clone());
        Some(Member { id, position: position.xy(), radius, course, claim })
    }

    /// Whether the game has lately turned it, and may go on doing so.
    pub fn spins(&self, tick: u64) -> bool {
        self.turned_at.is_some_and(|at| tick < at + SPIN)
            && self.hull.as_ref().is_some_and(|hull| hull.lever > 0.0)
    }

    pub fn is_still(&self, tick: u64) -> bool {
        matches!(self.role, Role::Body(None)) && self.entity.velocity == Vector::ZERO && !self.spins(tick)
    }

    /// Brings the entity's `blocked` up to date.
    pub fn note_blockage(&mut self) {
        self.entity.blocked = self.cockpit().and_then(Cockpit::blockage).map(|(cause, _)| cause);
    }

    pub fn track(&self) -> Option<&PathFollower> {
        if let Role::Body(track) = &self.role { track.as_deref() } else { None }
    }

    /// This as its pilot knows it.
    pub fn ship(&self) -> Option<Ship> {
        let &Vessel { speed, engine, gun, .. } = self.vessel()?;
        let Entity { id, position, heading, radius, team, health, .. } = self.entity;
        let pose = Pose { position: position.xy(), heading, speed };
        Some(Ship { id, pose, radius, engine, gun, team, health: health? })
    }
}
